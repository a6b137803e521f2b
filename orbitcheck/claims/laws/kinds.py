"""The kinds of limit law. Their formulas may use `n`, the simulation's setting, and the statistics that it returns."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, ClassVar

from orbitcheck.claims.arguments import require
from orbitcheck.claims.laws.simulation import Simulation
from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import suggestion
from orbitcheck.formula.parse import parse_chain, parse_expression
from orbitcheck.formula.substitution import free_names


@dataclass(frozen=True)
class Variate:
    """The random variable in which a limit is written, by its quantile function on arrays."""

    name: str
    says: str
    quantile: Callable[[Any], Any]


@dataclass(frozen=True, eq=False)
class Law:
    """A claim about large samples, checked by simulation. `str` gives it in symbols."""

    simulation: Simulation
    statistic: str
    _: KW_ONLY
    rivals: Mapping[str, str] = field(default_factory=dict)
    """Wrong alternatives by name, each written in place of the claimed limit. The run must reject them all."""

    WIDEST_ALLOWANCE: ClassVar[float] = float("inf")

    def __post_init__(self) -> None:
        require(isinstance(self.simulation, Simulation), "the first argument of a law must be a Simulation")
        require(isinstance(self.statistic, str), "a law's statistic must be a formula in a string")
        (parse_chain if isinstance(self, Probability) else parse_expression)(self.statistic)
        allowance, widest = getattr(self, "allowance", 0), self.WIDEST_ALLOWANCE
        require(0 <= allowance < widest, f"the allowance must lie in [0, {widest:g}), not {allowance!r}")
        require(isinstance(self.rivals, Mapping), "rivals must map the name of each wrong alternative to its formula")
        self._check()

    def _check(self) -> None:
        raise InputError("Law is only the base of LimitLaw, TendsTo, Diverges, Rate, Probability, Mean and Independent")

    def _check_claimed(self, *claimed: str, random: str = "") -> None:
        """What is claimed must be fixed beforehand, so it cannot mention a simulated statistic."""
        require(random not in self.simulation.setting, f"{random} is the limit's variate, so it cannot name a setting")
        known = ["n", *self.simulation.setting, *random.split()]
        for formula in (*claimed, *self.rivals.values()):
            require(isinstance(formula, str), f"write {formula!r} as a formula in a string")
            if unknown := free_names(parse_expression(formula)) - set(known):
                name = min(unknown)
                raise InputError(f"{formula!r} may use only {', '.join(known)}, not {name}{suggestion(name, known)}")

    def _check_one_of(self, *names: str) -> None:
        given = [formula for name in names if (formula := getattr(self, name)) is not None]
        require(len(given) == 1, f"{type(self).__name__} takes exactly one of {', '.join(names)}")
        self._check_claimed(*given)


@dataclass(frozen=True, eq=False, kw_only=True)
class LimitLaw(Law):
    """The statistic converges in distribution to a function of a standard normal W, or of another `variate`.

    The default rivals have half, and one and a half times, the limit's variance.
    """

    to: str
    allowance: float
    """How far the two distribution functions may differ at the largest size."""
    variate: Variate | None = None

    WIDEST_ALLOWANCE = 0.5

    def _check(self) -> None:
        self._check_claimed(self.to, random=self.variate.name if self.variate else "W")

    def __str__(self) -> str:
        variate = f"{self.variate.name} {self.variate.says}" if self.variate else "W standard normal"
        return f"{self.statistic} ⇒ {self.to}, for {variate}"


@dataclass(frozen=True, eq=False, kw_only=True)
class TendsTo(Law):
    """The statistic converges in probability. Beside any named rivals, the run must show that it keeps closing in."""

    to: str = "0"
    allowance: float
    """How far from the limit nine in ten replications may lie at the largest size."""

    def _check(self) -> None:
        require(self.allowance > 0, "TendsTo needs a positive allowance")
        self._check_claimed(self.to)

    def __str__(self) -> str:
        return f"{self.statistic} → {self.to} in probability"


@dataclass(frozen=True, eq=False, kw_only=True)
class Diverges(Law):
    """The statistic tends to +∞ in probability. The run must show that it keeps growing."""

    beyond: float
    """What nine in ten replications exceed at the largest size."""

    def _check(self) -> None:
        self._check_claimed()

    def __str__(self) -> str:
        return f"{self.statistic} → ∞ in probability"


@dataclass(frozen=True, eq=False, kw_only=True)
class Rate(Law):
    """The statistic's size has exactly this `order` in probability, or is O_p of `at_most`.

    The default rivals are off by a factor of n^(1/4).
    """

    order: str | None = None
    at_most: str | None = None
    allowance: float
    """How far the exponent of n may be off between the simulated sizes."""
    quantile: float = 0.75
    """The quantile of the absolute value that stands for its size. It must lie above any atom at 0."""

    WIDEST_ALLOWANCE = 1

    def _check(self) -> None:
        require(len(self.simulation.sizes) > 2, "a Rate needs three sizes, to see whether a rejection persists")
        require(0 < self.quantile < 1, f"the quantile must lie between 0 and 1, not {self.quantile!r}")
        self._check_one_of("order", "at_most")

    def __str__(self) -> str:
        if self.order:
            return f"{self.statistic} ≍ {self.order} in probability"
        return f"{self.statistic} = O_p({self.at_most})"


@dataclass(frozen=True, eq=False, kw_only=True)
class Average(Law):
    """What `Probability` and `Mean` share: a number that tends `to` a limit, or ends `at_most` or `at_least` one."""

    to: str | None = None
    at_most: str | None = None
    at_least: str | None = None
    allowance: float
    """How far it may be off at the largest size."""

    def _check(self) -> None:
        require(bool(self.rivals), f"{type(self).__name__} needs rivals: the wrong values that the run must reject")
        self._check_one_of("to", "at_most", "at_least")

    def __str__(self) -> str:
        average = f"{'P' if isinstance(self, Probability) else 'E'}({self.statistic})"
        if self.to:
            return f"{average} → {self.to}"
        return f"lim sup {average} ≤ {self.at_most}" if self.at_most else f"lim inf {average} ≥ {self.at_least}"


@dataclass(frozen=True, eq=False, kw_only=True)
class Probability(Average):
    """The limiting probability of an event, written as a relation: `"mu_hat == 0"`."""

    WIDEST_ALLOWANCE = 0.5


@dataclass(frozen=True, eq=False, kw_only=True)
class Mean(Average):
    """A limiting moment. No test of a mean is valid for every distribution, so values are clipped to `within`."""

    within: tuple[float, float]

    def _check(self) -> None:
        require(0 < self.within[1] - self.within[0] < float("inf"), "within must be two finite numbers, rising")
        super()._check()


@dataclass(frozen=True, eq=False, kw_only=True)
class Independent(Law):
    """The statistic is asymptotically independent `of` another.

    Dependence is the most that the chance of one passing a quartile shifts with the other passing one. A rival is a
    size of that shift, by default 1/4.
    """

    of: str
    allowance: float
    """How large the shift may be at the largest size."""

    WIDEST_ALLOWANCE = 1

    def _check(self) -> None:
        parse_expression(self.of)
        self._check_claimed()

    def __str__(self) -> str:
        return f"{self.statistic} and {self.of} are independent in the limit"
