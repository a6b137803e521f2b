"""What a limit law is checked on."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from numbers import Integral, Real
from typing import Any

from orbitcheck.claims.arguments import require
from orbitcheck.claims.origin import Origin, caller
from orbitcheck.formula.parse import CONSTANTS

RESERVED = frozenset({"n", *CONSTANTS})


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
    """The most replications in one call. The default comes to 200,000 observations."""
    caveat: str = ""
    """A sentence that every result carries, such as that a maximum is not certified."""
    origin: Origin = field(default_factory=caller, init=False)

    def __post_init__(self) -> None:
        require(callable(self.draw), "a Simulation takes a description, then a function of (rng, n, replications)")
        require(
            _are_counts(self.sizes) and len(self.sizes) > 1 and list(self.sizes) == sorted(set(self.sizes)),
            f"sizes must be two or more whole numbers, rising, not {self.sizes!r}",
        )
        require(
            _are_counts(self.counts) and len(self.counts) == len(self.sizes),
            f"replications must be a positive whole number, or one for each size, not {self.replications!r}",
        )
        require(self.batch is None or _are_counts([self.batch]), "batch must be a positive whole number")
        for name, value in self.setting.items():
            require(name not in RESERVED, f"{name} is the sample size or a constant, so it cannot name a setting")
            require(isinstance(value, Real), f"the setting {name} must be a number, not {value!r}")

    @property
    def counts(self) -> Sequence[int]:
        return self.replications if isinstance(self.replications, Collection) else [self.replications] * len(self.sizes)


def _are_counts(values: Any) -> bool:
    return isinstance(values, Collection) and all(isinstance(each, Integral) and int(each) > 0 for each in values)
