"""The part of a domain that the search is working on: the kernel's context, with bounds and sample points."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, reduce
from random import Random
from typing import NamedTuple

from flint import arb

from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Apply, Expr, Variable
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.context import Context, Fact
from orbitcheck.kernel.polynomials import Polynomial, term, tree
from orbitcheck.kernel.proofs import hypotheses
from orbitcheck.kernel.rejection import Rejected
from orbitcheck.kernel.signs import NEGATIVE, NONNEGATIVE, NONPOSITIVE, NULL, POSITIVE, Signs, opposite
from orbitcheck.methods.elementary.samples import Samples, sign_of
from orbitcheck.methods.elementary.solving import bases, coefficients, names_in, roots

SAMPLES, MOST_DRAWN = 32, 512
"""For each of up to four variables; and in all, where the hypotheses rule most points out."""

Placer = Callable[[str, int, arb | None, arb | None], arb]
"""Chooses a variable's value at the point with some index, given its lower and upper bounds there."""


class Bound(NamedTuple):
    """`signs` are those of the bounded thing less `value`."""

    value: Expr
    signs: Signs

    @property
    def side(self) -> int:
        """1 for a lower bound, -1 for an upper one, and 0 for an equality."""
        return sum(self.signs)


class Region:
    """`hypotheses` are the facts that cut the region out. Those that were derived are in the context alone."""

    def __init__(
        self, context: Context, names: tuple[str, ...], hypotheses: tuple[Fact, ...], same: "Region | None" = None
    ) -> None:
        self.context, self.names, self.hypotheses, self._same = context, names, hypotheses, same
        self.form = context.form
        self.knowing, self.where, self.bounds = cache(self._knowing), cache(self._where), cache(self._bounds)
        self.earlier_bounds, self.ignoring = cache(self._earlier_bounds), cache(self._ignoring)

    def _knowing(self, *facts: Fact) -> "Region":
        return Region(self.context.assuming(*facts), self.names, self.hypotheses, self._same or self)

    def _where(self, fact: Fact) -> "Region":
        return Region(self.context.assuming(fact), self.names, (*self.hypotheses, fact))

    def _ignoring(self, fact: Fact) -> "Region":
        return Region(self.context, self.names, tuple(each for each in self.hypotheses if each != fact))

    def changed(self, context: Context, dropped: Sequence[str], added: Sequence[str]) -> "Region":
        """For a context that the kernel made from this one without some variables, and then gave further facts."""
        kept = [fact for fact in self.context.facts if free_names(fact[0]).isdisjoint(dropped)]
        names = (*(name for name in self.names if name not in dropped), *added)
        old = tuple(fact for fact in self.hypotheses if fact in kept)
        return Region(context, names, old + context.facts[len(kept) :])

    @cached_property
    def relations(self) -> list[tuple[Polynomial, Signs]]:
        """What the hypotheses say of their factors, each turned so that it is not negative."""
        found: dict[Polynomial, Signs] = {}
        for expr, signs in self.hypotheses:
            with suppress(Rejected):
                parts = [each for each in bases(self.form, expr) if free_names(each) and not is_call(each, "exp")]
                for part, known in [(each, self.context.signs(each)) for each in parts] + [(expr, signs)]:
                    if known <= NONNEGATIVE or known <= NONPOSITIVE:
                        turn = 1 if known <= NONNEGATIVE else -1
                        if part is not expr or len(parts) != 1 or parts == [expr]:
                            found[self.form.of(part) * term(turn)] = known if turn > 0 else opposite(known)
        return list(found.items())

    def _bounds(self, base: Expr) -> list[Bound]:
        """On an atom, from the hypotheses that are linear in it; the latest first."""
        found = {}
        for polynomial, signs in reversed(self.relations):
            unit, parts = coefficients(polynomial, base, most=1) if base in polynomial.atoms() else (1, [])
            if unit != 1 or len(parts) != 2 or (isinstance(base, Variable) and _hides(polynomial, base)):
                continue
            with suppress(Rejected):
                slope = self.context.signs(tree(parts[1]))
                if slope in (POSITIVE, NEGATIVE):
                    value = tree(self.form.of(tree(-parts[0]) / tree(parts[1])))
                    found[value] = Bound(value, signs if slope == POSITIVE else opposite(signs))
        return list(found.values())

    @cached_property
    def samples(self) -> Samples:
        if self._same:
            return self._same.samples
        wanted = SAMPLES * min(max(len(self.names), 1), 4)
        found = self.inside(self.placed(wanted, _scattered, snap=False))
        if found.size < wanted // 2:
            count = min(MOST_DRAWN, wanted * wanted // (found.size + 1))
            found = self.inside(self.placed(count, _scattered, snap=not found.size))
        return found.where([index < wanted for index in range(found.size)])

    def _earlier_bounds(self, name: str) -> list[Bound]:
        """Those that depend only on the variables before this one."""
        earlier = set(self.names[: self.names.index(name)])
        return [bound for bound in self.bounds(Variable(name)) if free_names(bound.value) <= earlier]

    def placed(self, count: int, place: Placer, snap: bool = True) -> Samples:
        """Points chosen one variable at a time. With `snap`, one that fails a curved condition moves onto its edge."""
        columns: dict[str, list[arb]] = {}
        samples = Samples(columns, count)
        for name in self.names:
            bounds, ends = self.earlier_bounds(name), list[Sequence[arb | None]]()
            for side, tighter in ((1, arb.max), (-1, arb.min)):
                values = [samples(bound.value) for bound in bounds if bound.side == side]
                ends.append([reduce(tighter, each) for each in zip(*values, strict=True)] or [None] * count)
            fixed = [samples(bound.value) for bound in bounds if bound.side == 0]
            column = fixed[0] if fixed else list(map(place, [name] * count, range(count), *ends))
            for relation, signs, edges in self._curves[name] if snap else ():
                rows = zip(
                    column, Samples(columns | {name: column}, count)(relation), *map(samples, edges), strict=True
                )
                column = [own if sign_of(value) in signs else _nearest(own, near) for own, value, *near in rows]
            columns[name] = column
        return samples

    @cached_property
    def curved(self) -> list[tuple[Polynomial, Signs, Variable]]:
        """The conditions that give their last variable no bound, each with that variable."""
        found = []
        for relation, signs in self.relations:
            if len(relation.terms) <= 8 and (names := names_in(relation)):
                last = Variable(max(names, key=self.names.index))
                if _hides(relation, last) or len(coefficients(relation, last, whole=True)[1]) != 2:
                    found.append((relation, signs, last))
        return found

    @cached_property
    def _curves(self) -> dict[str, list[tuple[Polynomial, Signs, list[Expr]]]]:
        """By their last variable, the closed ones among those, with their roots."""
        found: dict[str, list[tuple[Polynomial, Signs, list[Expr]]]] = {name: [] for name in self.names}
        for relation, signs, last in self.curved:
            if 0 in signs:
                found[last.name].append((relation, signs, list(roots(self.form, tree(relation), last))))
        return found

    def admits(self, samples: Samples) -> list[bool]:
        """At each point, whether the hypotheses seem to hold. A tie counts as 0."""
        kept = [True] * samples.size
        for expr, signs in self.hypotheses:
            kept = [k and sign_of(v) in signs and v.is_finite() for k, v in zip(kept, samples(expr), strict=True)]
        return kept

    def inside(self, samples: Samples) -> Samples:
        kept = self.admits(samples)
        return samples if all(kept) else samples.where(kept)

    def equalities(self) -> Iterator[tuple[str, Expr]]:
        """Variables that a hypothesis fixes, with their values."""
        if any(signs == NULL for _, signs in self.relations):
            for name in reversed(self.names):
                yield from ((name, bound.value) for bound in self.bounds(Variable(name)) if bound.side == 0)


def as_stated(sentence: Sentence) -> Region:
    context = reduce(lambda wider, hypothesis: wider.given(*hypothesis), hypotheses(sentence), Context())
    return Region(context, tuple(sentence.domains), context.facts)


def two_sided(region: Region) -> dict[Fact, tuple[Fact, Expr, Expr]]:
    """From each hypothesis |u| <= v, the facts u <= v and -u <= v, each with its source, its ±u and its v."""
    found: dict[Fact, tuple[Fact, Expr, Expr]] = {}
    for fact in region.hypotheses:
        match fact:
            case (Apply("-", (bound, Apply("abs", (inner,)))), signs) if signs <= NONNEGATIVE and signs != NULL:
                found |= {(bound - each, signs): (fact, each, bound) for each in (inner, -inner)}
    return found


def opened(region: Region) -> Region:
    """With the `two_sided` facts in place of their sources."""
    if not (facts := two_sided(region)):
        return region
    sources = [source for source, _, _ in facts.values()]
    kept = [each for each in region.hypotheses if each not in sources]
    return Region(region.context.assuming(*facts), region.names, (*kept, *facts))


def _nearest(value: arb, others: Sequence[arb]) -> arb:
    return min((each for each in others if each.is_finite()), key=lambda each: abs(each - value).mid(), default=value)


def _hides(polynomial: Polynomial, variable: Variable) -> bool:
    return any(each is not variable and variable.name in free_names(each) for each in polynomial.atoms())


def _scattered(name: str, index: int, low: arb | None, high: arb | None) -> arb:
    """Half at moderate scales, and half in corners, where bounds on several variables are tight at once."""
    return at_odds(*_odds(name)[index], low, high)


def at_odds(odds: arb, turned: bool, low: arb | None, high: arb | None) -> arb:
    """The point whose distance from the lower end, or whose ratio of distances from both ends, is `odds`."""
    if low is None:
        return (-odds if turned else odds) if high is None else high - odds
    return low + odds if high is None else low + (high - low) * odds / (1 + odds)


@cache
def _odds(name: str) -> list[tuple[arb, bool]]:
    random = Random(name)
    centres = [random.choice((-40, -12, -12, -5, 0, 0, 5, 5, 12)) * (index % 2) for index in range(MOST_DRAWN)]
    spreads = [1 if index % 2 else random.choice((1, 1.5, 3, 6)) for index in range(MOST_DRAWN)]
    return [(arb(2 ** random.gauss(*each)), random.random() < 0.5) for each in zip(centres, spreads, strict=True)]
