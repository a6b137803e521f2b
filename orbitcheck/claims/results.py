"""What a run found. The runner fills these in, and the reports only show them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from orbitcheck.claims.checks import Check
from orbitcheck.claims.evidence import Effort, Evidence, Kind
from orbitcheck.claims.printing import Binding, Place, Stop
from orbitcheck.claims.statement import Claim, Role, Severity, Statement
from orbitcheck.claims.suite import Suite
from orbitcheck.claims.verdicts import Verdict, combine
from orbitcheck.formula.sentence import Sentence


class Standing(StrEnum):
    """How a verdict compares with the baseline."""

    SOUND = "sound"
    KNOWN = "known"
    """Refuted, as accepted."""
    FIXED = "fixed"
    """Accepted as refuted, and now holds."""
    BROKEN = "broken"
    """It fails the run."""


@dataclass(frozen=True)
class Exhibit:
    """A sentence and the evidence about it, with the ids of the checks that the evidence may use."""

    sentence: Sentence
    evidence: Evidence
    cited: tuple[str, ...] = ()


@dataclass(frozen=True)
class CheckResult:
    check: Check
    verdict: Verdict
    evidence: Evidence
    """What decided the verdict."""
    exhibits: tuple[Exhibit, ...] = ()
    """For a formula: the claim itself, then the ranges of its constants."""
    selected: bool = True
    respells: str | None = None
    """The hash of the suite's copy, where the print is a false formula that says the same in other terms."""
    seconds: float = 0.0
    cached: bool = False
    standing: Standing = Standing.SOUND
    complaint: str = ""
    """Why it is broken."""

    @classmethod
    def not_run(cls, check: Check, reason: str, selected: bool = True) -> "CheckResult":
        return cls(check, Verdict.UNCHECKED, Evidence(Kind.INCONCLUSIVE, "none", reason), selected=selected)

    @property
    def acceptable(self) -> bool:
        return self.verdict is not Verdict.ERROR and not self.evidence.incomplete

    @property
    def is_finding(self) -> bool:
        """Whether it shows an error in the paper, and not in a claim of the suite's own."""
        claim = self.check.claim
        return self.verdict is Verdict.REFUTED and (claim.role is Role.STATEMENT or not claim.ours)


@dataclass(frozen=True)
class StatementResult:
    label: str
    statement: Statement | None
    """None if only the manuscript has it."""
    checks: tuple[CheckResult, ...] = ()
    place: Place | None = None
    cites: tuple[str, ...] = ()
    """Labels of the statements that its proof relies on."""

    @cached_property
    def parts(self) -> Mapping[str, Verdict]:
        return {part: self._part_verdict(part) for part in self.statement.parts} if self.statement else {}

    @property
    def verdict(self) -> Verdict:
        return combine(list(self.parts.values()))

    @property
    def gaps(self) -> Mapping[str, str]:
        """Why each unchecked part is so."""
        if self.statement is None:
            return {"whole": "The suite does not list this statement."}
        unchecked = [part for part, verdict in self.parts.items() if verdict is Verdict.UNCHECKED]
        return {part: self.statement.gaps.get(part) or self._why_unchecked(part) for part in unchecked}

    @property
    def findings(self) -> list[CheckResult]:
        return [each for each in self.checks if each.is_finding]

    @property
    def has_false_step(self) -> bool:
        claims = [each.check.claim for each in self.findings]
        return any(claim.role is Role.STEP and claim.severity is not Severity.WORDING for claim in claims)

    def _own_checks(self, part: str) -> list[CheckResult]:
        return [
            each for each in self.checks if each.check.claim.role is Role.STATEMENT and each.check.claim.part == part
        ]

    def _part_verdict(self, part: str) -> Verdict:
        own = self._own_checks(part)
        counted = [each for each in own if not each.check.claim.draft]
        printed = [each.verdict for each in counted if not each.check.claim.ours]
        # A crosscheck covers less than its part: it can refute or test it, never prove it.
        crosschecks = [each.verdict for each in counted if each.check.claim.ours]
        if not printed:
            return combine([*crosschecks, Verdict.UNCHECKED])
        has_gap = len(counted) < len(own) or (self.statement is not None and part in self.statement.gaps)
        failures = [each for each in crosschecks if each in (Verdict.REFUTED, Verdict.ERROR)]
        gap = [Verdict.UNCHECKED] if has_gap else []
        return combine(printed + failures + gap)

    def _why_unchecked(self, part: str) -> str:
        reasons = (
            "Its claims are drafts." if each.check.claim.draft else each.evidence.summary
            for each in self._own_checks(part)
        )
        return next(reasons, "No claim covers it yet.")


@dataclass(frozen=True)
class Run:
    suite: Suite
    binding: Binding
    statements: tuple[StatementResult, ...]
    stops: tuple[Stop, ...]
    """Besides broken checks: changed wording, removed checks and the like."""
    seed: int
    effort: Effort
    command: tuple[str, ...] = ("orbitcheck", "verify")
    """With `--only ID` added, it runs one check again."""
    partial: bool = False
    """Only some checks were asked for."""

    @cached_property
    def checks(self) -> list[CheckResult]:
        return [check for statement in self.statements for check in statement.checks]

    @property
    def findings(self) -> list[tuple[StatementResult, CheckResult]]:
        """Worst first."""
        found = [(statement, check) for statement in self.statements for check in statement.findings]
        return sorted(found, key=lambda pair: list(Severity).index(pair[1].check.claim.severity))

    @property
    def broken(self) -> list[CheckResult]:
        return [each for each in self.checks if each.standing is Standing.BROKEN]

    @property
    def passed(self) -> bool:
        return not self.stops and not self.broken

    def results_of(self, claim: Claim) -> list[CheckResult]:
        return [each for each in self.checks if each.check.claim is claim]

    def repairs_of(self, result: CheckResult) -> list[CheckResult]:
        return [each for each in self.checks if each.check.claim.repairs is result.check.claim]

    def citing(self, statement: StatementResult) -> list[str]:
        """Labels of the statements that cite this one, directly or not."""
        return [each.label for each in self.statements if statement.label in self._ancestors(each)]

    def refuted_ancestors(self, statement: StatementResult) -> list[str]:
        """Labels of the refuted statements that this one cites, directly or not."""
        return [label for label in self._ancestors(statement) if self._by_label[label].verdict is Verdict.REFUTED]

    def _ancestors(self, statement: StatementResult) -> list[str]:
        reached = [statement.label]
        for label in reached:
            reached += [each for each in self._by_label[label].cites if each in self._by_label and each not in reached]
        return reached[1:]

    @cached_property
    def _by_label(self) -> dict[str, StatementResult]:
        return {each.label: each for each in self.statements}
