"""`orbitcheck init`."""

import argparse
import shlex
from pathlib import Path

DEFAULT_SUITE = Path("lemmas")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paper", type=Path, metavar="PAPER", help="the main .tex file, or a text or Markdown file with LaTeX math")
    add("--suite", type=Path, default=DEFAULT_SUITE, metavar="DIR", help="a new or empty folder (default: lemmas)")


def run(options: argparse.Namespace) -> int:
    from orbitcheck.report.phrases import counted
    from orbitcheck.workflows.init import draft_suite

    drafted = draft_suite(options.paper, options.suite)
    suite = [] if options.suite == DEFAULT_SUITE else [str(options.suite)]
    arguments = shlex.join([*suite, "--paper", str(options.paper)])
    print(
        f"Wrote {options.suite}: {counted(drafted.statements, 'statement')}, "
        f"{counted(drafted.definitions, 'definition')} and {counted(drafted.claims, 'draft claim')}."
    )
    if drafted.unread:
        print(f"Not read: {counted(drafted.unread, 'formula')}. Comments in the files say why.")
    print(
        "\nNext:",
        f"  1. Run the drafts: orbitcheck verify {arguments}",
        f"  2. Tie each claim to its place in the paper: orbitcheck accept {arguments}",
        "  3. Compare each claim's hypotheses with the paper, then remove its draft=True.",
        sep="\n",
    )
    return 0
