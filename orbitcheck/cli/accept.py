"""`orbitcheck accept`."""

import argparse
import os

from orbitcheck.cli.runs import add_run_options, announce, progress, settings_from


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_options(parser)


def run(options: argparse.Namespace) -> int:
    from orbitcheck.files import require_writable
    from orbitcheck.runner.session import Session

    session = Session(settings_from(options, accepting=True))
    require_writable(session.baseline_path.parent)
    announce(session.suite.folder)
    with progress() as advance:
        result = session.run(advance)
    session.accept(result)
    for stop in result.stops:
        print(f"Accepted: {stop.message}")
    for each in result.broken:
        print(f"Accepted as {each.verdict}: {each.check.id}")
    print(f"Wrote {os.path.relpath(session.baseline_path)}. Commit it with the suite.")
    return 0
