"""certificates.json: what the kernel needs to replay a run's proofs and witnesses, and nothing else."""

from typing import Any

from orbitcheck.claims.results import Exhibit, Run
from orbitcheck.claims.verdicts import Verdict
from orbitcheck.formula.storage import encode

FORMAT = 1
FILE_NAME = "certificates.json"


def certificates(run: Run) -> dict[str, Any]:
    settled = [each for each in run.checks if each.verdict in (Verdict.PROVED, Verdict.REFUTED) and each.exhibits]
    return {"format": FORMAT, "checks": {each.check.id: list(map(_exhibit, each.exhibits)) for each in settled}}


def _exhibit(exhibit: Exhibit) -> dict[str, Any]:
    return {"sentence": encode(exhibit.sentence), "cites": exhibit.cited, "certificate": exhibit.evidence.certificate}
