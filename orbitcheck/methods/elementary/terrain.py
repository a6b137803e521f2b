"""A sentence as a function of a point, for the search for witnesses."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import islice

from flint import arb

from orbitcheck.errors import InputError
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Apply, Expr, Interval, Variable, walk
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.polynomials import term, tree
from orbitcheck.kernel.primitives import conditions, primitive
from orbitcheck.kernel.proofs import as_fact
from orbitcheck.kernel.signs import NULL
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.samples import Samples, sign_of
from orbitcheck.methods.elementary.solving import names_in, roots

Point = dict[str, arb]


class Terrain:
    """How far the sentence is from failing, at points given as balls."""

    def __init__(self, sentence: Sentence, region: Region) -> None:
        self.sentence, self.region, self.names = sentence, region, region.names
        self.margin, self.wanted = as_fact(sentence.relation)
        self.integers = {name for name, each in sentence.domains.items() if isinstance(each, Interval) and each.integer}

    def settled(self, points: Sequence[Mapping[str, arb]]) -> Samples:
        """The points, with each coordinate moved to the nearer bound if it is outside them."""

        def place(name: str, index: int, low: arb | None, high: arb | None) -> arb:
            return self.clamped(name, points[index][name], low, high)

        return self.region.placed(len(points), place)

    def clamped(self, name: str, value: arb, low: arb | None, high: arb | None) -> arb:
        if name in self.integers:
            value, low, high = (value.mid() + 0.5).floor(), low and low.ceil(), high and high.floor()
        return low if low is not None and value < low else high if high is not None and value > high else value

    def grades(self, samples: Samples) -> list[int]:
        """2 where it plainly fails, 1 where only exact arithmetic can tell, and 0 where it holds or is outside."""
        values = samples(self.margin)
        failing = [2 * (sign not in self.wanted) if (sign := sign_of(each)) else self._tie(each) for each in values]
        if not any(failing):
            return failing
        return [grade * admitted for grade, admitted in zip(failing, self.region.admits(samples), strict=True)]

    def _tie(self, value: arb) -> int:
        return 2 * (0 not in self.wanted) if value.is_zero() else 1

    def heights(self, samples: Samples, relative: bool) -> list[arb]:
        """What to make small. It is infinite outside the domain."""
        values = samples(self.margin)
        if relative:
            sides = zip(values, *map(samples, (self.sentence.relation.left, self.sentence.relation.right)), strict=True)
            values = [value / (abs(left) + abs(right)) for value, left, right in sides]
        if len(self.wanted - {0}) != 1:
            values = [abs(each) if self.wanted != {0} else -abs(each) for each in values]
        usable = zip(values, self.region.admits(samples), strict=True)
        return [value.upper() if admitted and value.is_finite() else arb.pos_inf() for value, admitted in usable]

    @cached_property
    def rim(self) -> "Terrain | None":
        """Just inside the curved inequalities. A descent from further in would stall on meeting them."""
        region, hair = self.region, term(Fraction(1, 10 ** (20 + 2 * self.digits)))
        for relation, signs, _ in self.region.curved:
            if signs != NULL and len(names_in(relation)) > 1:
                region = region.where((tree(relation - hair), NULL))
        return None if region is self.region else Terrain(self.sentence, region)

    @cached_property
    def landmarks(self) -> dict[str, list[Expr]]:
        """For each variable, its bounds and the values at which a part of the claim vanishes."""
        parts: list[Expr] = [
            node for node in walk(self.margin) if is_call(node, "+", "-", "sin", "cos") and len(walk(node)) < 40
        ]
        parts += [
            part for node in walk(primitive(self.margin)) if isinstance(node, Apply) for part, _ in conditions(node)
        ]
        found = {}
        for name in self.names:
            values = [bound.value for bound in self.region.bounds(Variable(name))]
            for part in islice((each for each in dict.fromkeys(parts) if name in free_names(each)), 16):
                with suppress(InputError):
                    values += roots(self.region.form, part, Variable(name)) if len(walk(part)) < 60 else ()
            found[name] = list(dict.fromkeys(values))
        return found

    @cached_property
    def digits(self) -> int:
        """Of the longest number in the sentence, which suggests how fine a scale can matter."""
        values = [rational_value(node) for node in walk(self.sentence) if isinstance(node, Expr)]
        return max([max(abs(each.numerator), each.denominator).bit_length() for each in values if each] + [0]) * 3 // 10
