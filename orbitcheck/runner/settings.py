"""What the user asked of a run."""

from dataclasses import dataclass
from pathlib import Path

from orbitcheck.claims.evidence import Effort


@dataclass(frozen=True, kw_only=True)
class Settings:
    suite: Path | None = None
    paper: Path | None = None
    baseline: Path | None = None
    """By default, the one in the suite."""
    only: tuple[str, ...] = ()
    seed: int = 0
    effort: Effort = Effort.STANDARD
    jobs: int | None = None
    cache: bool = True
    strict: bool = False
    timeout: float | None = None
    """Seconds after which one task is killed."""
    scheduler: str | None = None
    """The address of a Dask scheduler, for the simulations."""

    @property
    def seconds_for_a_task(self) -> float:
        return self.timeout or float(self.effort.pick(60, 120, 1200))
