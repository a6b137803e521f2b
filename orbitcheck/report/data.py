"""report.json."""

from dataclasses import asdict
from typing import Any

from orbitcheck.claims.printing import Place
from orbitcheck.claims.results import CheckResult, Run, StatementResult
from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.storage import digest
from orbitcheck.formula.tree import Node, children, walk
from orbitcheck.report.phrases import note_source

FORMAT = 1
FILE_NAME = "report.json"
MOST_NODES_SHOWN = 1_000


def report(run: Run) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "title": run.suite.title,
        "paper": run.binding.paper or None,
        "effort": run.effort,
        "seed": run.seed,
        "partial": run.partial,
        "passed": run.passed,
        "to_review": [{"message": stop.message, "place": _place(stop.place)} for stop in run.stops],
        "statements": [_statement(each, run) for each in run.statements],
        "printed": {"formulas": [asdict(each) for each in run.binding.formulas]},
    }


def sentence_text(sentence: Sentence) -> str | None:
    """The sentence as the kernel saw it, unless derivatives make it too long to read."""
    lengths: dict[Node, int] = {}
    for node in walk(sentence):
        lengths[node] = 1 + sum(lengths[child] for child in children(node))
    return str(sentence) if lengths[sentence] <= MOST_NODES_SHOWN else None


def _statement(result: StatementResult, run: Run) -> dict[str, Any]:
    source = result.statement
    return {
        "label": result.label,
        "name": source and source.name,
        "says": source and source.says,
        "verdict": result.verdict,
        "place": _place(result.place),
        "parts": dict(result.parts),
        "gaps": dict(result.gaps),
        "cites": result.cites,
        "cites_refuted": tuple(run.refuted_ancestors(result)),
        "notes": [
            {"text": note.text, "severity": note.severity, "source": note_source(note, run)}
            for note in (source.notes if source else [])
        ],
        "checks": list(map(_check, result.checks)),
    }


def _check(result: CheckResult) -> dict[str, Any]:
    check, claim, evidence = result.check, result.check.claim, result.evidence
    depends_on = check.constants.depends_on if check.constants else {}
    return {
        "id": check.id,
        "role": claim.role,
        "method": evidence.method,
        "verdict": result.verdict,
        "witness": evidence.witness,
        "values": evidence.values,
        "summary": evidence.summary,
        "trust": evidence.trust or None,
        "standing": result.standing,
        "incomplete": evidence.incomplete,
        "part": claim.part,
        "ours": claim.ours,
        "draft": claim.draft,
        "severity": claim.severity if result.is_finding else None,
        "says": claim.says,
        "reading": claim.reading,
        "repairs": claim.repairs and claim.repairs.id,
        "cites": check.cites,
        "place": _place(check.place),
        "formula": check.written and str(check.written),
        "expanded": sentence_text(result.exhibits[0].sentence) if result.exhibits else None,
        "constants": {name: sorted(names) for name, names in depends_on.items()},
        "sentence_hashes": [digest(exhibit.sentence) for exhibit in result.exhibits],
    }


def _place(place: Place | None) -> dict[str, Any] | None:
    return {"file": place.file, "line": place.line} if place else None
