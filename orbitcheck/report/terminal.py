"""The result of a run, on standard output."""

from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.text import Text

from orbitcheck.claims.results import CheckResult, Run, Standing, StatementResult
from orbitcheck.claims.verdicts import Verdict
from orbitcheck.report import phrases
from orbitcheck.report.escaping import printable

_COLOURS = {
    Verdict.PROVED: "green",
    Verdict.TESTED: "blue",
    Verdict.REFUTED: "bold red",
    Verdict.UNDECIDED: "yellow",
    Verdict.UNCHECKED: "dim",
    Verdict.ERROR: "bold magenta",
}
_CHANGES = {Standing.FIXED: ("Fixed: ", "bold green"), Standing.BROKEN: ("Broken: ", "bold red")}


def show(run: Run, page: Path, *, verbose: bool = False) -> None:
    """What matters most comes last, where it stays on the screen."""
    lines = [line for statement in run.statements for line in _statement(statement, verbose or run.partial)]
    lines += [*_findings(run), *_changes(run), *_summary(run, page)]
    Console().print(Text("\n").join(lines), soft_wrap=True)


def _findings(run: Run) -> Iterator[Text]:
    for severity, findings in phrases.by_severity(run).items():
        yield Text()
        yield Text(phrases.HEADINGS[severity], "bold")
        for statement, result in findings:
            yield _line("  ", _label(statement), phrases.claim_text(result))


def _changes(run: Run) -> Iterator[Text]:
    """What differs from the baseline."""
    results = [(statement, result) for statement in run.statements for result in statement.checks]
    for standing, heading in _CHANGES.items():
        for statement, result in results:
            if result.standing is standing:
                yield Text()
                yield _line(heading, f"{statement.label}, {result.check.id}")
                yield from (_line("  ", line) for line in phrases.account(result))
    if run.stops:
        yield Text()
    for stop in run.stops:
        yield _line(("To review: ", "bold yellow"), str(stop))


def _summary(run: Run, page: Path) -> Iterator[Text]:
    yield Text()
    yield _line(f"{phrases.counted(len(run.statements), 'statement')}: {phrases.tally_text(run.statements)}.")
    yield _line(f"{phrases.counted(len(run.checks), 'check')}: {phrases.tally_text(run.checks)}.")
    if run.binding.formulas:
        yield _line(phrases.coverage(run))
    yield _line((phrases.status(run), "bold green" if run.passed else "bold red"), f" Report: {page}")
    if not run.passed:
        yield _line("Mend what is listed above or, if it is meant, record it with `orbitcheck accept`.")


def _statement(statement: StatementResult, with_checks: bool) -> list[Text]:
    flag = ("  false step", "yellow") if statement.has_false_step else ""
    counts = phrases.tally_text(statement.checks) if statement.checks else next(iter(statement.gaps.values()), "")
    heading = _line(_verdict(statement.verdict), _label(statement), (counts, "dim"), flag)
    shown = [each for each in statement.checks if each.selected and (with_checks or each.verdict is Verdict.UNDECIDED)]
    return [heading, *(line for each in shown for line in _check(each))]


def _check(result: CheckResult) -> list[Text]:
    evidence = result.evidence
    how = f" [{evidence.method}, {result.seconds:.2f} s] {evidence.summary}"
    figures = [evidence.witness_text, *(f"{name}: {value}" for name, value in evidence.values.items())]
    witness = [_line(" " * 12, "; ".join(figures))] if evidence.witness else []
    return [_line("  ", _verdict(result.verdict), result.check.id, (how, "dim")), *witness]


def _label(statement: StatementResult) -> str:
    return f"{statement.label:<16} "


def _verdict(verdict: Verdict) -> tuple[str, str]:
    return f"{verdict:<10}", _COLOURS[verdict]


def _line(*pieces: str | tuple[str, str]) -> Text:
    styled = [(piece, "") if isinstance(piece, str) else piece for piece in pieces]
    return Text.assemble(*((printable(text).replace("\n", " "), style) for text, style in styled))
