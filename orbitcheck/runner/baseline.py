"""The verdicts last accepted, and how a run compares with them. A baseline never sets a verdict."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from orbitcheck.claims.evidence import Effort
from orbitcheck.claims.printing import Stop
from orbitcheck.claims.results import CheckResult, Run, Standing
from orbitcheck.claims.suite import Suite
from orbitcheck.claims.verdicts import Verdict
from orbitcheck.errors import InputError
from orbitcheck.files import json_text, read_json, write_text
from orbitcheck.formula.storage import digest

FORMAT = 1
_STRENGTH = {Verdict.PROVED: 3, Verdict.TESTED: 2, Verdict.UNDECIDED: 1, Verdict.UNCHECKED: 0}


@dataclass(frozen=True)
class Accepted:
    verdict: Verdict
    digest: str
    witness: Mapping[str, str] | None


@dataclass(frozen=True)
class Baseline:
    effort: Effort = Effort.STANDARD
    checks: Mapping[str, Accepted] = field(default_factory=dict)
    anchors: Any = None

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        if not path.exists():
            return cls()
        stored = read_json(path, "baseline", FORMAT)
        try:
            checks = {
                name: Accepted(
                    Verdict(each["verdict"]), each["hash"], dict(each["witness"]) if "witness" in each else None
                )
                for name, each in stored["checks"].items()
            }
            return cls(Effort(stored["effort"]), checks, stored["manuscript"])
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise InputError(f"{path} is damaged ({error!r}); restore it, or delete it and accept again") from None

    def write(self, path: Path) -> None:
        checks = {
            name: {"verdict": each.verdict, "hash": each.digest}
            | ({} if each.witness is None else {"witness": each.witness})
            for name, each in sorted(self.checks.items())
        }
        stored = {"format": FORMAT, "effort": self.effort, "checks": checks, "manuscript": self.anchors}
        write_text(path, json_text(stored, levels=3))

    @property
    def witnesses(self) -> dict[str, Mapping[str, str]]:
        return {name: each.witness for name, each in self.checks.items() if each.witness is not None}

    def after(self, run: Run) -> "Baseline":
        """The baseline that accepts this run. What the run did not look at stays as it was."""
        present = {claim.id for claim in run.suite.claims}
        rerun = [each for each in run.checks if each.selected and (each.check.content is not None or run.binding.paper)]
        replaced = {each.check.claim.id for each in rerun}
        untouched, passed_over = present - replaced, {each.check.id for each in run.checks if not each.selected}
        checks = {
            name: each for name, each in self.checks.items() if _claim_id(name) in untouched or name in passed_over
        }
        for each in rerun:
            witness = each.evidence.witness if each.verdict is Verdict.REFUTED and each.check.written else None
            checks[each.check.id] = Accepted(each.verdict, each.check.digest, witness)
        return Baseline(run.effort, checks, run.binding.anchors if run.binding.paper else self.anchors)

    def removed_from(self, suite: Suite) -> Iterator[Stop]:
        for name in sorted(self._by_claim.keys() - {claim.id for claim in suite.claims}):
            yield Stop(f"The check {name} was accepted, but is no longer in the suite.")

    def compare(self, results: Sequence[CheckResult], effort: Effort, with_paper: bool) -> list[CheckResult]:
        by_id = {each.check.id: each for each in results}

        def footing_changed(result: CheckResult) -> bool:
            cited = [by_id[name] for name in result.check.cites]
            return any(self._same_claim(each) is None or footing_changed(each) for each in cited)

        def compared(result: CheckResult) -> CheckResult:
            if (result.check.claim.draft and result.acceptable) or (result.check.content is None and not with_paper):
                return result
            comparable = effort is self.effort and not (result.verdict is Verdict.TESTED and footing_changed(result))
            standing, complaint = self._standing(result, comparable)
            return replace(result, standing=standing, complaint=complaint)

        return list(map(compared, results))

    @cached_property
    def _by_claim(self) -> dict[str, list[Accepted]]:
        grouped: dict[str, list[Accepted]] = {}
        for name, each in self.checks.items():
            grouped.setdefault(_claim_id(name), []).append(each)
        return grouped

    def _same_claim(self, result: CheckResult) -> Accepted | None:
        """Looked up among all links of the chain, since an edit may add or drop one."""
        digests = (result.check.digest, result.respells)
        return next((each for each in self._by_claim.get(result.check.claim.id, []) if each.digest in digests), None)

    def _is_only_redefined(self, result: CheckResult) -> bool:
        """A known error stays known if a definition behind it is respelled. One that changes in meaning is a stop."""
        check = result.check
        as_copied = isinstance(check.claim.content, tuple) and check.written in check.claim.content
        return bool(as_copied and check.copy and digest(check.copy) == self.checks[check.id].digest)

    def _standing(self, result: CheckResult, comparable: bool) -> tuple[Standing, str]:
        verdict, same = result.verdict, self._same_claim(result)
        in_its_place = self.checks.get(result.check.id)
        was_false = in_its_place is not None and in_its_place.verdict is Verdict.REFUTED
        if verdict is Verdict.ERROR:
            return Standing.BROKEN, "The check itself failed, which says nothing about the paper."
        if result.evidence.incomplete:
            return Standing.BROKEN, "The clock stopped it, so this run is incomplete."
        if verdict is Verdict.REFUTED:
            if (same and same.verdict is Verdict.REFUTED) or (was_false and self._is_only_redefined(result)):
                return Standing.KNOWN, ""
            return Standing.BROKEN, "It was false, has changed, and is still false." if was_false else "Newly refuted."
        if same is None and result.check.claim.id in self._by_claim:
            if verdict in (Verdict.PROVED, Verdict.TESTED):
                return Standing.FIXED if was_false else Standing.SOUND, ""
            return Standing.BROKEN, f"It has changed, and is now {verdict}."
        if same and comparable and _STRENGTH[verdict] < _STRENGTH.get(same.verdict, 4):
            return Standing.BROKEN, f"It has not changed, but was {same.verdict} and is now {verdict}."
        return Standing.SOUND, ""


def _claim_id(check_id: str) -> str:
    return check_id.partition(".")[0]
