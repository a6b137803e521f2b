"""Limit laws, as a suite states them. docs/simulations.md has the statistical rules.

A law's formulas may use `n`, the simulation's setting, and the statistics that it returns.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from numbers import Integral
from typing import Any, ClassVar

from orbitcheck.claims.origin import Origin, caller
from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import suggestion
from orbitcheck.formula.parse import parse_chain, parse_expression
from orbitcheck.formula.substitution import free_names


@dataclass(frozen=True, eq=False)
class Simulation:
    """A model with its estimator. Laws that share one share its runs.

    `draw(rng, n, replications, **setting)` returns statistics by name, each an array with one number for each
    independent replication. It must take all its randomness from `rng`, a NumPy generator.
    """

    says: str
    draw: Callable[..., Mapping[str, Any]]
    _: KW_ONLY
    sizes: Sequence[int]
    replications: int | Sequence[int]
    """At standard effort: one number, or one for each size."""
    setting: Mapping[str, float] = field(default_factory=dict)
    batch: int | None = None
    """The most replications in one call. The default comes to about half a million observations."""
    caveat: str = ""
    """A sentence that every result carries, such as that a maximum is not certified."""
    origin: Origin = field(default_factory=caller, init=False)

    def __post_init__(self) -> None:
        _require(callable(self.draw), "a Simulation takes a description, then a function of (rng, n, replications)")
        _require(
            _are_counts(self.sizes) and len(self.sizes) > 1 and list(self.sizes) == sorted(set(self.sizes)),
            f"sizes must be two or more whole numbers, rising, not {self.sizes!r}",
        )
        _require(
            _are_counts(self.counts) and len(self.counts) == len(self.sizes),
            f"replications must be a positive whole number, or one for each size, not {self.replications!r}",
        )
        _require(self.batch is None or _are_counts([self.batch]), "batch must be a positive whole number")
        _require("n" not in self.setting, "n is the sample size, so a setting cannot have that name")

    @property
    def counts(self) -> Sequence[int]:
        return self.replications if isinstance(self.replications, Sequence) else [self.replications] * len(self.sizes)


@dataclass(frozen=True)
class Variate:
    """The random variable in which a limit is written, by its quantile function on arrays."""

    name: str
    says: str
    quantile: Callable[[Any], Any]


@dataclass(frozen=True, eq=False)
class Law:
    """A claim about large samples, checked by simulation."""

    simulation: Simulation
    statistic: str
    _: KW_ONLY
    rivals: Mapping[str, str] = field(default_factory=dict)
    """Wrong alternatives by name, each written in place of the claimed limit. The run must reject them all."""

    WIDEST_ALLOWANCE: ClassVar[float] = float("inf")

    def __post_init__(self) -> None:
        _require(isinstance(self.simulation, Simulation), "the first argument of a law must be a Simulation")
        _require(isinstance(self.statistic, str), "a law's statistic must be a formula in a string")
        (parse_chain if isinstance(self, Probability) else parse_expression)(self.statistic)
        allowance, widest = getattr(self, "allowance", 0), self.WIDEST_ALLOWANCE
        _require(0 <= allowance < widest, f"the allowance must lie in [0, {widest:g}), not {allowance!r}")
        _require(isinstance(self.rivals, Mapping), "rivals must map the name of each wrong alternative to its formula")
        self._check()

    def _check(self) -> None:
        raise InputError("Law is only the base of LimitLaw, TendsTo, Diverges, Rate, Probability, Mean and Independent")

    def _check_claimed(self, *claimed: str, random: str = "") -> None:
        """What is claimed must be fixed beforehand, so it cannot mention a simulated statistic."""
        known = ["n", *self.simulation.setting, *random.split()]
        for formula in (*claimed, *self.rivals.values()):
            _require(isinstance(formula, str), f"write {formula!r} as a formula in a string")
            for name in sorted(free_names(parse_expression(formula)) - set(known)):
                raise InputError(f"{formula!r} may use only {', '.join(known)}, not {name}{suggestion(name, known)}")

    def _check_one_of(self, *names: str) -> None:
        given = [formula for name in names if (formula := getattr(self, name)) is not None]
        _require(len(given) == 1, f"{type(self).__name__} takes exactly one of {', '.join(names)}")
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


@dataclass(frozen=True, eq=False, kw_only=True)
class TendsTo(Law):
    """The statistic converges in probability. Beside any named rivals, the run must show that it keeps closing in."""

    to: str = "0"
    allowance: float
    """How far from the limit nine in ten replications may lie at the largest size."""

    def _check(self) -> None:
        _require(self.allowance > 0, "TendsTo needs a positive allowance")
        self._check_claimed(self.to)


@dataclass(frozen=True, eq=False, kw_only=True)
class Diverges(Law):
    """The statistic tends to +∞ in probability. The run must show that it keeps growing."""

    beyond: float
    """What nine in ten replications exceed at the largest size."""

    def _check(self) -> None:
        self._check_claimed()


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
        _require(len(self.simulation.sizes) > 2, "a Rate needs three sizes, to see whether a rejection persists")
        _require(0 < self.quantile < 1, f"the quantile must lie between 0 and 1, not {self.quantile!r}")
        self._check_one_of("order", "at_most")


@dataclass(frozen=True, eq=False, kw_only=True)
class Average(Law):
    """What `Probability` and `Mean` share: a number that tends `to` a limit, or ends `at_most` or `at_least` one."""

    to: str | None = None
    at_most: str | None = None
    at_least: str | None = None
    allowance: float
    """How far it may be off at the largest size."""

    def _check(self) -> None:
        _require(bool(self.rivals), f"{type(self).__name__} needs rivals: the wrong values that the run must reject")
        self._check_one_of("to", "at_most", "at_least")


@dataclass(frozen=True, eq=False, kw_only=True)
class Probability(Average):
    """The limiting probability of an event, written as a relation: `"mu_hat == 0"`."""

    WIDEST_ALLOWANCE = 0.5


@dataclass(frozen=True, eq=False, kw_only=True)
class Mean(Average):
    """A limiting moment. No test of a mean is valid for every distribution, so values are clipped to `within`."""

    within: tuple[float, float]

    def _check(self) -> None:
        _require(0 < self.within[1] - self.within[0] < float("inf"), "within must be two finite numbers, rising")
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


def _are_counts(values: Any) -> bool:
    return isinstance(values, Sequence) and all(isinstance(each, Integral) and int(each) > 0 for each in values)


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise InputError(complaint)
