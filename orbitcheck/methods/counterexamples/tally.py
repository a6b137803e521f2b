"""What a search that found no counterexample has shown."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from orbitcheck.claims.evidence import Effort, Evidence, Kind
from orbitcheck.methods.counterexamples.assess import CALCULUS_DIGITS, DIGITS
from orbitcheck.methods.counterexamples.space import Space
from orbitcheck.methods.counterexamples.witness import METHOD


@dataclass
class Tally:
    """The distinct valid points at which the claim held, by space."""

    screened: dict[Space, set[Hashable]] = field(default_factory=dict)
    precise: dict[Space, set[Hashable]] = field(default_factory=dict)
    doubt: str = ""
    """Why the search cannot support the claim, whatever the count."""

    def count(self) -> int:
        """The two kinds of point may overlap, so only the more numerous count."""
        return sum(max(len(points), len(self.precise.get(space, ()))) for space, points in self.screened.items())

    def needed(self, effort: Effort) -> int:
        """Fewer where each point is costly, and never more than the domain has."""
        spaces = list(self.screened)
        costly = max((space.depth + space.needs_mpmath for space in spaces), default=0)
        by_cost = (effort.pick(20, 40, 200), effort.pick(8, 16, 60), effort.pick(4, 6, 20), effort.pick(2, 3, 9))
        least = by_cost[min(costly, 3)]
        return max(1, int(min(least, sum(space.count_points() for space in spaces))))

    def conclusion(self, effort: Effort) -> Evidence:
        count, needed = self.count(), self.needed(effort)
        if self.doubt:
            return Evidence(Kind.INCONCLUSIVE, METHOD, self.doubt)
        if count < needed:
            summary = f"Only {count} valid points could be found and evaluated, and a test needs {needed}."
            return Evidence(Kind.INCONCLUSIVE, METHOD, summary)
        spaces = [space for space, points in self.screened.items() if points or self.precise.get(space)]
        values = {"valid points": f"{count:,}", "precision": self._precision(spaces)}
        values |= {"scope": _scope(spaces)} if spaces[0].shape else {}
        points = f"{count:,} distinct valid point{'s' * (count > 1)}" + f" with {_scope(spaces)}" * bool(
            spaces[0].shape
        )
        return Evidence(Kind.SUPPORT, METHOD, f"No counterexample at {points} ({values['precision']}).", values=values)

    def _precision(self, spaces: Sequence[Space]) -> str:
        precise = sum(map(len, self.precise.values()))
        digits = CALCULUS_DIGITS if spaces[0].depth else DIGITS
        parts = ["double precision with error estimates"] * any(self.screened.values())
        return ", and ".join(parts + [f"{precise:,} checked in mpmath to {digits} digits or more"] * bool(precise))


def _scope(spaces: Sequence[Space]) -> str:
    tried = {name: sorted({space.shape[name] for space in spaces}) for name in spaces[0].shape}
    return " and ".join(f"{name} in {{{', '.join(map(str, values))}}}" for name, values in tried.items())
