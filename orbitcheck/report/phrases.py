"""Wording that several kinds of report share."""

from orbitcheck.claims.results import CheckResult


def account(result: CheckResult) -> list[str]:
    """A few plain lines: what was checked, where, and what came of it."""
    check, evidence = result.check, result.evidence
    place = f"{check.place}: " if check.place else ""
    lines = [f"{place}{result.verdict.capitalize()}: {check.written or check.claim.says or check.id}", evidence.summary]
    lines += [f"It uses the definition changed at {place}." for place in check.redefined_at]
    lines += [f"At {evidence.witness_text}"] if evidence.witness else []
    lines += [f"{name}: {value}" for name, value in evidence.values.items()]
    return lines + ([result.complaint] if result.complaint else [])
