"""The result of a run, on standard output."""

from collections import Counter
from pathlib import Path

from orbitcheck.claims.results import Run
from orbitcheck.claims.verdicts import Verdict


def show(run: Run, folder: Path, *, verbose: bool = False) -> None:
    for statement in run.statements:
        print(f"{statement.verdict:10} {statement.label}")
        for each in statement.checks:
            if each.selected and (verbose or each.verdict not in (Verdict.PROVED, Verdict.TESTED)):
                evidence = each.evidence
                print(
                    f"  {each.verdict:10} {each.check.id} [{evidence.method}, {each.seconds:.2f} s] {evidence.summary}"
                )
                if evidence.witness:
                    print(f"             {dict(evidence.witness)} {dict(evidence.values)}")
                if each.verdict is Verdict.ERROR:
                    print(*evidence.argument, sep="\n")
    for stop in run.stops:
        print(f"{stop.place or ''} {stop.message}")
    print(dict(Counter(str(each.verdict) for each in run.checks)), f"{len(run.broken)} broken. Report in {folder}.")
