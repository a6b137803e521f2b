"""Runs every check of a suite as a pytest item. pytest loads this in every project, so it imports little until then."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from orbitcheck.errors import InputError

if TYPE_CHECKING:
    from orbitcheck.claims.results import CheckResult

_SUITES = pytest.StashKey[dict[Path, "SuiteRun | None"]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("orbitcheck").addoption
    add("--orbitcheck-paper", type=Path, metavar="FILE", help="check what this manuscript prints")
    add("--orbitcheck-effort", choices=["quick", "standard", "thorough"], default="standard", help="default: standard")
    add("--orbitcheck-seed", type=int, default=0, metavar="N", help="default: 0")
    add("--orbitcheck-jobs", type=int, metavar="N", help="worker processes (default: one a core)")
    add("--orbitcheck-strict", action="store_true", help="fail on known errors too")
    add("--orbitcheck-no-cache", action="store_true", help="neither read nor write cached results")
    parser.addini("orbitcheck_suites", "names of the folders that hold suites", type="args", default=["lemmas"])


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Any:
    others = yield
    suite = _suite_around(file_path, parent.config) if file_path.suffix == ".py" else None
    if suite is None or file_path not in suite.files:
        return others
    return [SuiteFile.from_parent(parent, path=file_path, suite=suite)]


def _suite_around(file: Path, config: pytest.Config) -> "SuiteRun | None":
    suites = config.stash.setdefault(_SUITES, {})
    for folder in file.parents:
        if folder.name in config.getini("orbitcheck_suites"):
            if folder not in suites:
                is_ours = any(b"orbitcheck" in each.read_bytes() for each in folder.rglob("*.py"))
                suites[folder] = SuiteRun(folder, config) if is_ours else None
            return suites[folder]
    return None


@contextmanager
def _exiting_on_bad_input() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        pytest.exit(f"orbitcheck: {error}", returncode=2)


class SuiteRun:
    """The first item to run starts all the selected ones together, so that they share the cores."""

    def __init__(self, folder: Path, config: pytest.Config) -> None:
        from orbitcheck.runner.loading import suite_files

        self.folder, self.config, self.files = folder, config, suite_files(folder)
        self.under_xdist = hasattr(config, "workerinput")
        self._results: dict[str, CheckResult] = {}

    @cached_property
    def session(self) -> Any:
        from orbitcheck.claims.evidence import Effort
        from orbitcheck.runner.session import Session
        from orbitcheck.runner.settings import Settings

        option = self.config.option
        settings = Settings(
            suite=self.folder,
            paper=option.orbitcheck_paper,
            effort=Effort(option.orbitcheck_effort),
            seed=option.orbitcheck_seed,
            jobs=option.orbitcheck_jobs or (1 if self.under_xdist else None),
            strict=option.orbitcheck_strict,
            cache=not option.orbitcheck_no_cache,
        )
        with _exiting_on_bad_input():
            return Session(settings)

    def result(self, item: "CheckItem") -> "CheckResult":
        if item.name not in self._results:
            ours = [each for each in item.session.items if isinstance(each, CheckItem) and each.suite is self]
            together = [each.name for each in ours if each.path == item.path or not self.under_xdist]
            with _exiting_on_bad_input():
                run = self.session.run(only=together)
            self._results |= {each.check.id: each for each in run.checks if each.selected}
        return self._results[item.name]


class SuiteFile(pytest.File):
    def __init__(self, *, suite: SuiteRun, **options: Any) -> None:
        super().__init__(**options)
        self.suite = suite

    def collect(self) -> Iterator[pytest.Item]:
        session, path = self.suite.session, self.path.resolve()
        if self.path == self.suite.files[0]:
            yield BaselineItem.from_parent(self, name="nothing_to_accept", suite=self.suite)
        for check in session.checks:
            if check.claim.origin.file == path:
                item = CheckItem.from_parent(self, name=check.id, suite=self.suite, line=check.claim.origin.line)
                item.extra_keyword_matches.add(session.labels[check.claim.statement.name])
                yield item


class SuiteItem(pytest.Item):
    def __init__(self, *, suite: SuiteRun, line: int = 1, **options: Any) -> None:
        super().__init__(**options)
        self.suite, self.line = suite, line

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, self.name


class BaselineItem(SuiteItem):
    """Fails on changed wording, a removed check, and whatever else stops a run outside any one check."""

    def runtest(self) -> None:
        if stops := self.suite.session.stops:
            pytest.fail("\n".join(map(str, stops)), pytrace=False)


class CheckItem(SuiteItem):
    def runtest(self) -> None:
        from orbitcheck.claims.results import Standing
        from orbitcheck.claims.verdicts import Verdict
        from orbitcheck.report.phrases import account

        result = self.suite.result(self)
        self.user_properties.append(("verdict", str(result.verdict)))
        if result.standing is Standing.BROKEN:
            pytest.fail("\n".join(account(result)), pytrace=False)
        if result.standing is Standing.KNOWN:
            pytest.xfail(f"known error: {result.evidence.witness_text or result.evidence.summary}")
        if result.verdict in (Verdict.UNDECIDED, Verdict.UNCHECKED):
            pytest.skip(f"{result.verdict}: {result.evidence.summary}")
