"""Counterexamples and members of a domain, each confirmed by the kernel."""

import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction

from flint import arb, ctx

from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import OPPOSITE, Relation, Sentence
from orbitcheck.formula.text import text
from orbitcheck.formula.tree import ONE, ZERO, Expr, number
from orbitcheck.kernel import FORMAT, Rejected, replay
from orbitcheck.kernel.balls import enclose
from orbitcheck.kernel.context import HIGHER_PRECISIONS, PRECISION
from orbitcheck.kernel.points import Undefined, at_point, check_member, read_point, sign
from orbitcheck.methods.elementary.regions import Region, as_stated, opened
from orbitcheck.methods.elementary.samples import Samples
from orbitcheck.methods.elementary.simplest import identified, simplest
from orbitcheck.methods.elementary.terrain import Terrain
from orbitcheck.methods.elementary.witnesses import closer_look, first_look

METHOD = "counterexample search"
MOST_PRECISION = 4_000


def confirm(
    sentence: Sentence, point: Mapping[str, str | int | Fraction | Expr], method: str = METHOD
) -> Evidence | None:
    """The evidence, if the kernel accepts the point as a counterexample."""
    try:
        witness = {name: _written(value) for name, value in point.items()}
        certificate = {"format": FORMAT, "kind": "witness", "point": witness}
        replay(sentence, certificate)
    except (Rejected, ValueError, TypeError):
        return None
    problem, values = _what_fails(at_point(sentence, read_point(witness)))
    place = " at " + ", ".join(f"{name} = {value}" for name, value in witness.items()) if witness else ""
    summary = f"{problem}{place}."
    return Evidence(Kind.COUNTEREXAMPLE, method, summary, "kernel", (), witness, values, certificate)


def _written(value: str | int | Fraction | Expr) -> str:
    return value if isinstance(value, str) else text(value if isinstance(value, Expr) else number(value), power="**")


def _what_fails(relation: Relation) -> tuple[str, dict[str, str]]:
    try:
        tied = sign(relation.left - relation.right) == 0
    except Undefined as reason:
        return "The claim is undefined", {"reason": str(reason)}
    for precision in (PRECISION, *HIGHER_PRECISIONS):
        with ctx.workprec(precision):
            left, right = enclose(relation.left, {}), enclose(relation.right, {})
            gap = arb(0) if tied else left - right
        if tied or gap.rel_accuracy_bits() > 40:
            break
    values = {"left": _decimal(left), "right": _decimal(right), "left - right": _decimal(gap)}
    return "The two sides are equal" if tied else "The claim fails", values


def _decimal(value: arb) -> str:
    if value.contains(0):
        return "0"
    digits, mark, exponent = value.str(10, radius=False).partition("e")
    return (digits.rstrip("0").rstrip(".") if "." in digits else digits) + mark + exponent


class Refuter:
    """Looks briefly before a proof is tried, and closely once that has failed."""

    def __init__(self, sentence: Sentence, region: Region, attempt: Attempt) -> None:
        self._terrain, self._attempt = Terrain(sentence, region), attempt
        self._batches = closer_look(self._terrain, attempt.seed)
        self._tried: set[tuple[Expr, ...]] = set()

    def briefly(self) -> Evidence | None:
        for point in self._attempt.known_witnesses:
            if evidence := confirm(self._terrain.sentence, point):
                return evidence
        return self._among(first_look(self._terrain, self._attempt.seed), ties=0)

    def closely(self, points: int) -> Evidence | None:
        """Each call goes on from where the last one stopped."""
        strict = 0 not in self._terrain.wanted
        with ctx.workprec(min(MOST_PRECISION, 320 + 24 * self._terrain.digits)):
            while points > 0 and time.monotonic() < self._attempt.deadline and (batch := next(self._batches, None)):
                samples, is_minimum = batch
                points -= 150 * len(self._terrain.names) if is_minimum else samples.size
                with suppress(Rejected, InputError):
                    if found := self._among(samples, 6 if strict else 1):
                        return found
                    for tolerance in (2.0**-16, 2.0**-36) if is_minimum and strict else ():
                        if found := self._exactly(samples, 0, tolerance):
                            return found
        return None

    def _among(self, samples: Samples, ties: int) -> Evidence | None:
        terrain = self._terrain
        grades = terrain.grades(samples)
        for index in _plainest(samples, [i for i, grade in enumerate(grades) if grade == 2])[:3]:
            values = simplest(terrain, samples.point(index), lambda trials: [g == 2 for g in terrain.grades(trials)])
            if evidence := self._confirm(values) or self._exactly(samples, index, 2.0**-150):
                return evidence
        unsure = _plainest(samples, [i for i, grade in enumerate(grades) if grade == 1]) if ties else []
        holes = [index for index in unsure if not samples(terrain.margin)[index].is_finite()]
        for index in dict.fromkeys(holes[:4] + unsure[:ties]):
            if evidence := self._exactly(samples, index, 2.0**-150):
                return evidence
        return None

    def _exactly(self, samples: Samples, index: int, tolerance: float) -> Evidence | None:
        return self._confirm(identified(self._terrain, samples.point(index), tolerance))

    def _confirm(self, values: Mapping[str, Expr] | None) -> Evidence | None:
        if values is None or tuple(values.values()) in self._tried:
            return None
        self._tried.add(tuple(values.values()))
        return confirm(self._terrain.sentence, values)


def _plainest(samples: Samples, indices: list[int]) -> list[int]:
    """Those with few binary digits and a moderate size first."""

    def length(index: int) -> int:
        parts = [each.mid().man_exp() for each in samples.point(index).values() if each.is_finite()]
        return sum(
            min(m.bit_length(), 12) + min(abs(int(e) + m.bit_length() - (m != 0)), 10**6) + (m < 0) for m, e in parts
        )

    return sorted(indices, key=length)


def member(sentence: Sentence, region: Region) -> dict[str, str] | None:
    """A point of the domain that the kernel accepts."""
    for point in _likely_members(sentence, region):
        with suppress(Rejected, ValueError):
            written = {name: _written(value) for name, value in point.items()}
            check_member(sentence, read_point(written))
            return written
    return None


def _likely_members(sentence: Sentence, region: Region) -> Iterator[Mapping[str, str | Expr]]:
    terrain = Terrain(Sentence(sentence.declarations, sentence.assumptions, Relation("<", ONE, ZERO)), region)
    for drawn in (False, True):
        samples = (
            terrain.settled(list(map(region.samples.point, range(region.samples.size))))
            if drawn
            else first_look(terrain, 0)
        )
        for index in [i for i, admitted in enumerate(region.admits(samples)) if admitted][:4]:
            if (values := identified(terrain, samples.point(index), 2.0**-150)) is not None:
                yield values
    # A thin domain is found as a counterexample to the opposite of one assumption.
    for last in reversed(sentence.assumptions):
        others = tuple(each for each in sentence.assumptions if each is not last)
        denial = Sentence(sentence.declarations, others, Relation(OPPOSITE[last.operator], last.left, last.right))
        if found := Refuter(denial, opened(as_stated(denial)), Attempt()).closely(2_000):
            yield found.witness or {}
