"""Comparing two revisions of a manuscript. Only the checks that differ are run."""

from dataclasses import dataclass, replace
from pathlib import Path

from orbitcheck.claims.printing import Stop
from orbitcheck.claims.results import CheckResult, Standing
from orbitcheck.runner.baseline import Baseline
from orbitcheck.runner.schedule import Progress
from orbitcheck.runner.session import Session
from orbitcheck.runner.settings import Settings


@dataclass(frozen=True)
class Change:
    label: str
    before: CheckResult | None
    after: CheckResult


@dataclass(frozen=True)
class Difference:
    changes: tuple[Change, ...]
    stops: tuple[Stop, ...]
    renumbered: tuple[tuple[str, str], ...]

    @property
    def passed(self) -> bool:
        return not self.stops and all(change.after.standing is not Standing.BROKEN for change in self.changes)


def diff(old_paper: Path, new_paper: Path, settings: Settings, progress: Progress) -> Difference:
    old = Session(replace(settings, paper=old_paper))
    new = Session(replace(settings, paper=new_paper), Baseline(settings.effort, anchors=old.binding.anchors))
    renumbered = tuple((label, new.labels[name]) for name, label in old.labels.items() if label != new.labels[name])
    versions = {(check.id, check.digest) for check in old.checks}
    changed = [check for check in new.select()[1] if (check.id, check.digest) not in versions]
    if not changed:
        return Difference((), new.stops, renumbered)
    claims = [check.claim.id for check in changed]
    old_run = old.run(progress, only=claims)
    new.baseline = new.baseline.after(old_run)
    before = {each.check.id: each for each in old_run.checks}
    after = {each.check.id: each for each in new.run(progress, only=claims).checks}
    changes = (
        Change(new.labels[check.claim.statement.name], before.get(check.id), after[check.id]) for check in changed
    )
    return Difference(tuple(changes), new.stops, renumbered)
