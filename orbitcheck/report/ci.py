"""Output for continuous integration: JUnit XML, and GitHub's annotations and job summary."""

import os
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

from orbitcheck.claims.printing import Place
from orbitcheck.claims.results import CheckResult, Run, Standing
from orbitcheck.claims.verdicts import Verdict
from orbitcheck.report import pages
from orbitcheck.report.escaping import printable
from orbitcheck.report.phrases import account


def junit(run: Run) -> str:
    """Known errors count as skipped, as pytest's own file has its expected failures."""
    suite = ElementTree.Element("testsuite", name="orbitcheck")

    def case(group: str, name: str, seconds: float, outcome: str | None, lines: list[str]) -> None:
        element = ElementTree.SubElement(
            suite, "testcase", classname=printable(group), name=name, time=f"{seconds:.3f}"
        )
        if outcome:
            ElementTree.SubElement(element, outcome, message=printable(lines[0])).text = printable("\n".join(lines))

    for statement in run.statements:
        for result in statement.checks:
            case(statement.label, result.check.id, result.seconds, _outcome(result), account(result))
    for serial, stop in enumerate(run.stops, start=1):
        case("To review", f"change {serial}", 0, "failure", [str(stop)])
    outcomes = Counter(outcome.tag for element in suite for outcome in element)
    counts = {
        "tests": len(suite),
        "failures": outcomes["failure"],
        "errors": outcomes["error"],
        "skipped": outcomes["skipped"],
    }
    suite.attrib |= {name: str(count) for name, count in counts.items()}
    root = ElementTree.Element("testsuites")
    root.append(suite)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="utf-8", xml_declaration=True).decode() + "\n"


def _outcome(result: CheckResult) -> str | None:
    if result.standing is Standing.BROKEN:
        return "error" if result.verdict is Verdict.ERROR else "failure"
    return None if result.verdict in (Verdict.PROVED, Verdict.TESTED) else "skipped"


@contextmanager
def on_github(run: Run) -> Iterator[None]:
    """Fences off what is printed inside, since GitHub obeys commands in a log. Then annotates and sums up the run."""
    token = secrets.token_hex()
    print(f"::stop-commands::{token}", flush=True)
    yield
    print(f"::{token}::", *annotations(run), sep="\n")
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write(pages.markdown(run, summary_only=True))


def annotations(run: Run) -> Iterator[str]:
    for statement in run.statements:
        for result in statement.checks:
            if result.standing is Standing.BROKEN:
                place = next(iter(result.check.redefined_at), result.check.place)
                yield _annotation(f"{statement.label}: {result.verdict}", "\n".join(account(result)), place)
    for stop in run.stops:
        yield _annotation("To review", stop.message, stop.place)


def _annotation(title: str, message: str, place: Place | None) -> str:
    properties = {"title": title} | ({"file": place.file, "line": str(place.line)} if place else {})
    listed = ",".join(
        f"{name}={_data(value).replace(':', '%3A').replace(',', '%2C')}" for name, value in properties.items()
    )
    return f"::error {listed}::{_data(message)}"


def _data(text: str) -> str:
    return printable(text).replace("%", "%25").replace("\n", "%0A")
