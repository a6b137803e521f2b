"""The trusted part. It replays certificates with exact and ball arithmetic alone, and searches for nothing."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from orbitcheck.formula.sentence import Sentence
from orbitcheck.kernel.points import check_member, check_witness, read_point
from orbitcheck.kernel.proofs import check_proof
from orbitcheck.kernel.rejection import Rejected, malformed_is_rejected, require

__all__ = ["FORMAT", "Rejected", "replay"]

FORMAT = 1


def replay(sentence: Sentence, certificate: Any, cited: Sequence[Sentence] = ()) -> str:
    """Return "proved" or "refuted", or raise `Rejected`. The `cited` sentences are taken as proved."""
    with malformed_is_rejected():
        require(certificate["format"] == FORMAT, "the certificate is in another format")
        match certificate["kind"]:
            case "witness":
                check_witness(sentence, read_point(certificate["point"]))
                return "refuted"
            case "elementary":
                check_member(sentence, read_point(certificate["point"]))
                check_proof(sentence, certificate["proof"])
                return "proved"
            case "lifting" | "analysis" as kind:
                return str(import_module(f"{__name__}.{kind}").replay(sentence, certificate, cited))
    raise Rejected("the certificate is of an unknown kind")
