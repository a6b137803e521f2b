"""The command line. Each command is a module with `configure(parser)` and `run(options) -> exit status`."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from orbitcheck.errors import InputError

COMMANDS = {
    "verify": "check a suite and write the report",
    "accept": "record the current verdicts and wording as the baseline",
    "prove": "prove or refute one inequality, or a batch",
    "recheck": "replay a report's certificates and witnesses in the kernel",
    "mutate": "alter each claim and see whether the checks notice",
    "init": "draft a suite from a manuscript",
    "diff": "say what a revision changed, broke and fixed",
    "lint": "find editorial defects in a manuscript",
    "fit": "fit a folded normal or a Gaussian mixture to a column of data",
}
BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def program() -> int:
    """`main`, for a process that does nothing else. Sparing it most garbage collection saves a fifth of a short run."""
    gc.set_threshold(100_000)
    try:
        status = main()
        sys.stdout.flush()
    except BrokenPipeError:  # The reader has seen enough, as with `| head`. Python would flush once more on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = PIPE_CLOSED
    gc.freeze()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    parser = argparse.ArgumentParser(prog="orbitcheck", description="Check a mathematical paper lemma by lemma.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        subparser = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        if arguments[:1] == [name]:
            command = import_module(f"{__name__}.{name}")
            command.configure(subparser)
    options = parser.parse_args(arguments)
    try:
        return int(command.run(options))
    except InputError as error:
        print(f"orbitcheck: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("orbitcheck: interrupted", file=sys.stderr)
        return INTERRUPTED
