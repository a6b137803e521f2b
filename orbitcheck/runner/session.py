"""One run from start to finish: the suite, the manuscript, the checks and the baseline."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from orbitcheck.claims.checks import Check, resolve
from orbitcheck.claims.printing import Binding, Stop
from orbitcheck.claims.results import CheckResult, Run, Standing, StatementResult
from orbitcheck.claims.statement import Statement
from orbitcheck.claims.suite import reading_order
from orbitcheck.errors import InputError
from orbitcheck.runner.baseline import Baseline
from orbitcheck.runner.loading import BASELINE_FILE, LOCAL_SUITE, bundled_suite, find_suite, load_suite
from orbitcheck.runner.schedule import Progress, run_checks
from orbitcheck.runner.selection import select
from orbitcheck.runner.settings import Settings


class Session:
    """Making one loads and resolves everything, so bad input shows before any check runs."""

    def __init__(self, settings: Settings, baseline: Baseline | None = None) -> None:
        self.settings = settings
        self.suite = load_suite(find_suite(settings.suite))
        self.baseline_path = settings.baseline or self.suite.folder / BASELINE_FILE
        self.baseline = baseline or Baseline.read(self.baseline_path)
        self.binding = self._bind(settings.paper) if settings.paper else Binding()
        self.checks = resolve(self.suite, self.binding)
        self.labels = {each.name: self.binding.labels.get(each.name, each.label) for each in self.suite.statements}

    @property
    def stops(self) -> tuple[Stop, ...]:
        return (*self.binding.stops, *self.baseline.removed_from(self.suite))

    def select(self, only: Sequence[str] | None = None) -> tuple[list[Statement], list[Check]]:
        return select(self.suite, self.checks, self.labels, self.settings.only if only is None else only)

    def run(self, progress: Progress = lambda done, total: None, only: Sequence[str] | None = None) -> Run:
        settings = self.settings
        statements, checks = self.select(only)
        results = run_checks(checks, settings, self.suite.folder, self.baseline.witnesses, progress)
        results = self.baseline.compare(results, settings.effort, with_paper=settings.paper is not None)
        if settings.strict:
            results = list(map(_strictly, results))
        partial = len(statements) < len(self.suite.statements) or len(checks) < len(self.checks)
        listed = self._statement_results(statements, results, partial)
        return Run(
            self.suite, self.binding, listed, self.stops, settings.seed, settings.effort, self._command(), partial
        )

    def accept(self, run: Run) -> None:
        obstacles = [f"{each.check.id}: {each.evidence.summary}" for each in run.checks if not each.acceptable]
        obstacles += [stop.message for stop in run.stops if not stop.acceptable]
        if run.partial and self.baseline.checks and run.effort is not self.baseline.effort:
            obstacles.append(f"the rest of the baseline is at {self.baseline.effort} effort")
        if obstacles:
            raise InputError(f"cannot accept this run ({len(obstacles)} to mend): {obstacles[0]}")
        self.baseline.after(run).write(self.baseline_path)

    def _bind(self, paper: Path) -> Binding:
        from orbitcheck.manuscript import read_manuscript
        from orbitcheck.manuscript.binding import bind

        return bind(self.suite, read_manuscript(paper), self.baseline.anchors)

    def _statement_results(
        self, statements: Sequence[Statement], results: Sequence[CheckResult], partial: bool
    ) -> tuple[StatementResult, ...]:
        by_id = {each.check.id: each for each in results}
        grouped: dict[Statement, list[CheckResult]] = {statement: [] for statement in statements}
        for check in self.checks:
            result = by_id.get(check.id) or CheckResult.not_run(check, "It was not selected.", selected=False)
            grouped.get(check.claim.statement, []).append(result)
        labels = self.labels | {each.label: self.labels[each.name] for each in self.suite.statements}
        listed = [
            StatementResult(
                self.labels[statement.name],
                statement,
                tuple(checks),
                self.binding.places.get(statement.name),
                tuple(labels[cited] for cited in statement.cites),
            )
            for statement, checks in grouped.items()
        ]
        if not partial:
            listed += [StatementResult(label, None, place=place) for label, place in self.binding.unlisted.items()]
        return tuple(sorted(listed, key=lambda each: reading_order(each.label)))

    def _command(self) -> tuple[str, ...]:
        settings, defaults = self.settings, Settings()
        words = ["orbitcheck", "verify"]
        if self.suite.folder not in (LOCAL_SUITE.resolve(), bundled_suite().resolve()):
            words.append(os.path.relpath(self.suite.folder))
        if settings.paper:
            words += ["--paper", os.path.relpath(settings.paper)]
        if settings.baseline:
            words += ["--baseline", os.path.relpath(settings.baseline)]
        for option in ("effort", "seed"):
            if getattr(settings, option) != getattr(defaults, option):
                words += [f"--{option}", str(getattr(settings, option))]
        return tuple(words)


def _strictly(result: CheckResult) -> CheckResult:
    if result.standing is not Standing.KNOWN:
        return result
    return replace(result, standing=Standing.BROKEN, complaint="A known error, which a strict run does not allow.")
