"""report.json."""

from typing import Any

from orbitcheck.claims.results import CheckResult, Run, StatementResult
from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.storage import digest
from orbitcheck.formula.tree import Node, children, walk

FORMAT = 1
FILE_NAME = "report.json"
MOST_NODES_SHOWN = 1_000


def report(run: Run) -> dict[str, Any]:
    return {"format": FORMAT, "passed": run.passed, "statements": list(map(_statement, run.statements))}


def sentence_text(sentence: Sentence) -> str | None:
    """The sentence as the kernel saw it, unless derivatives make it too long to read."""
    lengths: dict[Node, int] = {}
    for node in walk(sentence):
        lengths[node] = 1 + sum(lengths[child] for child in children(node))
    return str(sentence) if lengths[sentence] <= MOST_NODES_SHOWN else None


def _statement(result: StatementResult) -> dict[str, Any]:
    return {"label": result.label, "verdict": result.verdict, "checks": list(map(_check, result.checks))}


def _check(result: CheckResult) -> dict[str, Any]:
    return {
        "id": result.check.id,
        "role": result.check.claim.role,
        "method": result.evidence.method,
        "verdict": result.verdict,
        "witness": result.evidence.witness,
        "trust": result.evidence.trust,
        "summary": result.evidence.summary,
        "expanded": sentence_text(result.exhibits[0].sentence) if result.exhibits else None,
        "sentence_hashes": [digest(exhibit.sentence) for exhibit in result.exhibits],
    }
