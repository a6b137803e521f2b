"""Theorem 1.4 is about a probability, which no formula here can state. Small cases can be counted exactly."""

from fractions import Fraction
from itertools import product

from flint import arb, fmpq
from hypothesis import strategies as st

from orbitcheck import Property, Statement

theorem = Statement(
    "hoeffding",
    label="Theorem 1.4",
    anchor="thm:hoeffding",
    says="A weighted sum of fair signs has Gaussian tails.",
    cites=["Lemma 1.2", "Lemma 1.3"],
)


def tail_is_small(weights: list[int], level: int) -> bool | None:
    variance = sum(weight**2 for weight in weights)
    if not variance:
        return None
    sums = [sum(signed) for signed in product(*((weight, -weight) for weight in weights))]
    tail = Fraction(sum(abs(each) >= level for each in sums), len(sums))
    bound = 2 * arb(fmpq(-(level**2), 2 * variance)).exp()
    # A comparison of balls is true only if it is certain, so rounding cannot refute the theorem.
    return not arb(fmpq(tail.numerator, tail.denominator)) > bound


cases = {"weights": st.lists(st.integers(-9, 9), min_size=1, max_size=8), "level": st.integers(1, 40)}
theorem.claim("tail", Property(tail_is_small, cases, exact=True, scope="up to 8 whole weights between -9 and 9"))
