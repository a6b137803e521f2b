"""`orbitcheck recheck`."""

import argparse
from collections import Counter
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where `verify` wrote the report")


def run(options: argparse.Namespace) -> int:
    from orbitcheck.report.phrases import counted
    from orbitcheck.workflows.recheck import Outcome, recheck

    results = list(recheck(options.folder))
    rejected = [each for each in results if each.outcome is Outcome.REJECTED]
    for each in rejected:
        print(f"rejected: {each.id}: {each.reason}")
    confirmed = Counter(each.verdict for each in results if each.outcome is Outcome.CONFIRMED)
    proofs, refutations = counted(confirmed["proved"], "proof"), counted(confirmed["refuted"], "refutation")
    print(f"The kernel confirmed {proofs} and {refutations}. It rejected {len(rejected)}.")
    for trust, count in Counter(each.reason for each in results if each.outcome is Outcome.OUTSIDE).items():
        print(f"Not replayed, since they rest on {trust}: {count}.")
    return 1 if rejected else 0
