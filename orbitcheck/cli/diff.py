"""`orbitcheck diff`."""

import argparse
from pathlib import Path

from orbitcheck.cli.runs import add_run_options, progress, settings_from


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD", help="the earlier manuscript")
    parser.add_argument("new", type=Path, metavar="NEW", help="the revision")
    add_run_options(parser, paper=False)


def run(options: argparse.Namespace) -> int:
    from orbitcheck.claims.results import Standing
    from orbitcheck.report.phrases import account
    from orbitcheck.workflows.diff import diff

    with progress() as advance:
        difference = diff(options.old, options.new, settings_from(options), advance)
    headings = {
        Standing.BROKEN: "Broke",
        Standing.FIXED: "Fixed",
        Standing.KNOWN: "Respelled, and still false",
        Standing.SOUND: "Changed",
    }
    for standing, heading in headings.items():
        for change in difference.changes:
            before, after = change.before, change.after
            if after.standing is standing:
                print(f"{heading}: {change.label}, {after.check.id}")
                if before and before.check.written and before.check.written is not after.check.written:
                    print(f"  Was {before.verdict}: {before.check.written}")
                print(*(f"  {line}" for line in account(after)), sep="\n")
    for stop in difference.stops:
        print(f"To review: {stop}")
    for old, new in difference.renumbered:
        print(f"Renumbered: {old} is now {new}")
    if not (difference.changes or difference.stops or difference.renumbered):
        print("Nothing that the suite relies on has changed.")
    return 0 if difference.passed else 1
