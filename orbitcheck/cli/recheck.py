"""`orbitcheck recheck`."""

import argparse
from collections import Counter
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where `verify` wrote the report")


def run(options: argparse.Namespace) -> int:
    from orbitcheck.workflows.recheck import Outcome, recheck

    results = list(recheck(options.folder))
    rejected = [each for each in results if each.outcome is Outcome.REJECTED]
    for each in rejected:
        print(f"rejected: {each.id}: {each.reason}")
    confirmed = Counter(each.verdict for each in results if each.outcome is Outcome.CONFIRMED)
    print(f"The kernel confirmed {confirmed['proved']} proofs and {confirmed['refuted']} refutations.", end=" ")
    print(f"It rejected {len(rejected)}.")
    for trust, count in Counter(each.reason for each in results if each.outcome is Outcome.OUTSIDE).items():
        print(f"Not replayed, since they rest on {trust}: {count}.")
    return 1 if rejected else 0
