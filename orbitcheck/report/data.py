"""report.json."""

from typing import Any

from orbitcheck.claims.results import CheckResult, Run, StatementResult
from orbitcheck.formula.storage import digest

FORMAT = 1
FILE_NAME = "report.json"


def report(run: Run) -> dict[str, Any]:
    return {"format": FORMAT, "passed": run.passed, "statements": list(map(_statement, run.statements))}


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
        "sentences": [digest(exhibit.sentence) for exhibit in result.exhibits],
    }
