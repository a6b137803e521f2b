"""`orbitcheck mutate`."""

import argparse
import json
import sys
from collections import Counter

from orbitcheck.cli.runs import add_run_options, announce, at_least, progress, settings_from


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_options(parser)
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("--most", type=at_least(1), default=3, metavar="N", help="mutants of each formula (default: 3)")
    amount.add_argument("--all", dest="most", action="store_const", const=None, help="every mutant")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each mutant")


def run(options: argparse.Namespace) -> int:
    from orbitcheck.claims.verdicts import Verdict
    from orbitcheck.report.phrases import counted
    from orbitcheck.runner.session import Session
    from orbitcheck.workflows.mutate import mutate

    session = Session(settings_from(options))
    announce(session.suite.folder)
    with progress() as advance:
        trials = mutate(session, options.most, advance)
    for trial in trials:
        mutant, evidence = trial.mutant, trial.result.evidence
        if options.json:
            described = {"id": trial.check.id, "kind": mutant.kind, "mutant": mutant.description}
            print(json.dumps(described | {"outcome": trial.outcome, "witness": evidence.witness}))
        else:
            remark = evidence.summary if trial.outcome == "unresolved" else evidence.witness_text
            line = f"{trial.outcome:<11}{trial.check.id} ({mutant.kind}): {mutant.description}"
            print(f"{line}  [{remark}]" if remark else line)
    if not trials:
        print("No mutants: none of the chosen checks is a formula that holds.", file=sys.stderr)
    elif not options.json:
        counts = Counter(trial.outcome for trial in trials)
        resolved = 1 - counts["unresolved"] / len(trials)
        tally = ", ".join(f"{counts[outcome]} {outcome}" for outcome in ("refuted", "still true", "unresolved"))
        print(f"{counted(len(trials), 'mutant')}: {tally}. Resolved: {resolved:.1%}.")
    return 1 if any(trial.result.verdict is Verdict.ERROR for trial in trials) else 0
