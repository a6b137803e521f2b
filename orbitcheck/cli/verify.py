"""`orbitcheck verify`."""

import argparse
from pathlib import Path

from orbitcheck.cli.runs import add_run_options, announce, progress, settings_from


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_options(parser)
    parser.add_argument(
        "--out", type=Path, default=Path("orbitcheck-report"), metavar="DIR", help="default: orbitcheck-report"
    )
    parser.add_argument("--strict", action="store_true", help="fail on known errors too")
    parser.add_argument("--verbose", "-v", action="store_true", help="list every check")


def run(options: argparse.Namespace) -> int:
    from orbitcheck import report
    from orbitcheck.files import require_writable
    from orbitcheck.runner.session import Session
    from orbitcheck.runner.workers import head_start

    with head_start():
        session = Session(settings_from(options))
        session.select()
        require_writable(options.out)
        announce(session.suite.folder)
        with progress() as advance:
            result = session.run(advance)
    report.publish(result, options.out, verbose=options.verbose)
    return 0 if result.passed else 1
