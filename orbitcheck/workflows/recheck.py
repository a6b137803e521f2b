"""Replaying a report's certificates in the kernel, with no search and no suite."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from orbitcheck import kernel
from orbitcheck.claims.verdicts import KERNEL, Verdict
from orbitcheck.errors import InputError
from orbitcheck.files import read_json
from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.storage import decode, digest
from orbitcheck.report import certificates, data

_SETTLED = (Verdict.PROVED, Verdict.REFUTED)


class Outcome(StrEnum):
    CONFIRMED = "confirmed"
    OUTSIDE = "outside the kernel"
    """It rests on sympy, on the suite's own code or on a simulation."""
    REJECTED = "rejected"


@dataclass(frozen=True)
class Replayed:
    id: str
    verdict: str
    outcome: Outcome
    reason: str = ""


def recheck(folder: Path) -> Iterator[Replayed]:
    """A result for each check that the report calls proved or refuted."""
    if folder.is_file():
        raise InputError(f"{folder} is a file; give the folder that holds {data.FILE_NAME}")
    report = read_json(folder / data.FILE_NAME, "report", data.FORMAT)
    stored = read_json(folder / certificates.FILE_NAME, "file of certificates", certificates.FORMAT)
    try:
        checks = [check for statement in report["statements"] for check in statement["checks"]]
        settled = {check["id"]: check for check in checks if Verdict(check["verdict"]) in _SETTLED}
        replayer = _Replayer(settled, dict(stored["checks"]))
    except (LookupError, TypeError, ValueError) as error:
        raise InputError(f"the report in {folder} is damaged ({error!r})") from None
    return map(replayer.replay, settled)


class _Replayer:
    def __init__(self, checks: dict[str, Any], exhibits: dict[str, Any]) -> None:
        self._checks, self._exhibits = checks, exhibits
        self._results: dict[str, Replayed] = {}

    def replay(self, name: str) -> Replayed:
        if name not in self._results:
            verdict = self._checks[name]["verdict"]
            self._results[name] = Replayed(name, verdict, Outcome.REJECTED, "it cites itself")
            try:
                self._results[name] = Replayed(name, verdict, *self._outcome(self._checks[name]))
            except (kernel.Rejected, InputError) as error:
                self._results[name] = Replayed(name, verdict, Outcome.REJECTED, str(error))
            except (LookupError, TypeError, AttributeError):
                self._results[name] = Replayed(name, verdict, Outcome.REJECTED, "its certificate is missing or damaged")
        return self._results[name]

    def _outcome(self, check: dict[str, Any]) -> tuple[Outcome, str]:
        if check["trust"] != KERNEL:
            return Outcome.OUTSIDE, str(check["trust"])
        exhibits = self._exhibits[check["id"]]
        sentences = [decode(exhibit["sentence"]) for exhibit in exhibits]
        if not sentences or list(map(digest, sentences)) != check["sentence_hashes"]:
            raise kernel.Rejected("the certificate is for another claim than the report's")
        if data.sentence_text(sentences[0]) != check["expanded"]:
            raise kernel.Rejected("the report shows another claim than the certificate's")
        if check["verdict"] == "refuted" and exhibits[0]["certificate"].get("constants", {}) != check["constants"]:
            raise kernel.Rejected("the certificate defeats other constants than the report's")
        for sentence, exhibit in zip(sentences, exhibits, strict=True):
            cited = tuple(map(self._proved_sentence, exhibit["cites"]))
            if kernel.replay(sentence, exhibit["certificate"], cited) != check["verdict"]:
                raise kernel.Rejected("the certificate shows the opposite verdict")
        return Outcome.CONFIRMED, ""

    def _proved_sentence(self, name: str) -> Sentence:
        cited = self.replay(name)
        if cited.verdict != "proved" or cited.outcome is not Outcome.CONFIRMED:
            raise kernel.Rejected(f"it cites {name}, which is not confirmed")
        return decode(self._exhibits[name][0]["sentence"])
