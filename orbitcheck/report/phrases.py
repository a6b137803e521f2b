"""Wording that several kinds of report share."""

import shlex
from collections import Counter
from collections.abc import Iterable

from orbitcheck.claims.laws import Law
from orbitcheck.claims.results import CheckResult, Run, Standing, StatementResult
from orbitcheck.claims.statement import Claim, Note, Role, Severity
from orbitcheck.claims.verdicts import Verdict

Finding = tuple[StatementResult, CheckResult]

HEADINGS = {
    Severity.CONCLUSION: "False conclusions",
    Severity.STEP: "False steps in proofs",
    Severity.HYPOTHESIS: "Missing hypotheses",
    Severity.WORDING: "Wording",
}
SEVERITIES = {
    Severity.CONCLUSION: "a conclusion is false",
    Severity.STEP: "a proof step is false",
    Severity.HYPOTHESIS: "a hypothesis is missing",
    Severity.WORDING: "wording",
}
MEANINGS = {
    Verdict.PROVED: "Holds on its whole domain, for every n. A kernel replayed the certificate, unless sympy is named.",
    Verdict.TESTED: "No counterexample in the stated effort.",
    Verdict.REFUTED: "False, by a confirmed point, a proved negation or a simulation.",
    Verdict.UNDECIDED: "The effort was not enough to say.",
    Verdict.UNCHECKED: "Nothing was run, for the reason given.",
    Verdict.ERROR: "The check itself failed, which says nothing about the paper.",
}
_COUNTED = {
    Severity.CONCLUSION: ("a false conclusion", "false conclusions"),
    Severity.STEP: ("a false proof step", "false proof steps"),
    Severity.HYPOTHESIS: ("a missing hypothesis", "missing hypotheses"),
    Severity.WORDING: ("inexact wording", "inexact wording"),
}


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def tally(results: Iterable[CheckResult | StatementResult]) -> dict[Verdict, int]:
    counts = Counter(each.verdict for each in results)
    return {verdict: counts[verdict] for verdict in Verdict if counts[verdict]}


def tally_text(results: Iterable[CheckResult | StatementResult]) -> str:
    return ", ".join(f"{count} {verdict}" for verdict, count in tally(results).items()) or "none"


def by_severity(run: Run) -> dict[Severity, list[Finding]]:
    grouped: dict[Severity, list[Finding]] = {}
    for statement, result in run.findings:
        grouped.setdefault(result.check.claim.severity, []).append((statement, result))
    return grouped


def headline(run: Run) -> str:
    """Errors and lesser points, kept apart, each counted once for a statement."""
    places = {severity: len({each.label for each, _ in found}) for severity, found in by_severity(run).items()}

    def described(severity: Severity) -> str:
        singular, plural = _COUNTED[severity]
        return f"{singular if places[severity] == 1 else plural} in {counted(places[severity], 'place')}"

    def listed(*severities: Severity) -> str:
        return " and ".join(described(each) for each in severities if each in places)

    errors, lesser = listed(Severity.CONCLUSION, Severity.STEP), listed(Severity.HYPOTHESIS, Severity.WORDING)
    opening = f"Found {errors}." if errors else "No false conclusion or proof step was found."
    return f"{opening} Less serious: {lesser}." if lesser else opening


def status(run: Run) -> str:
    standings = Counter(each.standing for each in run.checks)
    known = f" {counted(standings[Standing.KNOWN], 'known error')}." if standings[Standing.KNOWN] else ""
    fixed = f" {standings[Standing.FIXED]} fixed." if standings[Standing.FIXED] else ""
    if run.passed:
        return f"Passed: nothing new is wrong.{known}{fixed}"
    causes = []
    if run.broken:
        causes.append(counted(len(run.broken), "broken check"))
    if run.stops:
        causes.append(f"{counted(len(run.stops), 'change')} to review")
    return f"Failed: {' and '.join(causes)}.{known}{fixed}"


def coverage(run: Run) -> str:
    def statuses(display: bool) -> str:
        counts = Counter(each.status for each in run.binding.formulas if each.display is display)
        return ", ".join(f"{count} {status}" for status, count in counts.most_common()) or "none"

    return f"Displays: {statuses(True)}. Inline formulas: {statuses(False)}."


def role(claim: Claim) -> str:
    ours = {Role.STATEMENT: "crosscheck", Role.STEP: "our own step", Role.REPAIR: "repair"}
    name = ours[claim.role] if claim.ours else str(claim.role)
    return f"{name} (draft)" if claim.draft else name


def claim_text(result: CheckResult) -> str:
    """In words if the suite gave any for the whole of it, else as a formula."""
    check = result.check
    claim = check.claim
    if check.written is not None and (check.revised or not claim.says):
        return str(check.written)
    part = claim.statement.parts.get(claim.part or "") if claim.role is Role.STATEMENT else None
    last_resort = str(check.content) if isinstance(check.content, Law) else claim.name.replace("_", " ")
    return claim.says or part or last_resort


def note_source(note: Note, run: Run) -> str:
    backing = [each for claim in note.backed_by for each in run.results_of(claim)]
    if backing:
        return "Backed by " + ", ".join(f"{each.check.id} ({each.verdict})" for each in backing) + "."
    return f"No run backs this note{f'; it is {run.suite.notes_by}' if run.suite.notes_by else ''}."


def rerun_command(run: Run, name: str) -> str:
    return shlex.join([*run.command, "--only", name])


def account(result: CheckResult) -> list[str]:
    """A few plain lines: what was checked, where, and what came of it."""
    check, evidence = result.check, result.evidence
    prefix = f"{check.place}: " if check.place else ""
    lines = [f"{prefix}{result.verdict.capitalize()}: {check.written or claim_text(result)}", evidence.summary]
    lines += [f"It uses the definition changed at {place}." for place in check.redefined_at]
    if evidence.witness_text not in evidence.summary:
        lines.append(f"At {evidence.witness_text}")
    lines += [f"{name}: {value}" for name, value in evidence.values.items()]
    if result.verdict is Verdict.ERROR:
        lines += evidence.argument
    if result.complaint:
        lines.append(result.complaint)
    return lines
