"""What the commands that run a suite have in common: their options, and progress on standard error."""

import argparse
import dataclasses
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from orbitcheck.claims.evidence import Effort
from orbitcheck.errors import InputError
from orbitcheck.runner.settings import Settings

SECONDS_BETWEEN_LINES = 5


def add_run_options(parser: argparse.ArgumentParser, *, paper: bool = True) -> None:
    add = parser.add_argument
    add(
        "suite",
        nargs="?",
        type=Path,
        metavar="SUITE",
        help="a folder of claims (default: ./lemmas, else the bundled one)",
    )
    if paper:
        add("--paper", type=Path, metavar="FILE", help="check what this manuscript prints")
    add(
        "--only",
        action="append",
        default=[],
        metavar="LABEL",
        help="a label, name, id, file or folder; may be repeated",
    )
    add("--effort", choices=[each.value for each in Effort], default="standard", help="default: standard")
    add("--seed", type=at_least(0), default=0, metavar="N", help="default: 0")
    add("--jobs", type=at_least(1), metavar="N", help="worker processes (default: one a core)")
    add("--no-cache", dest="cache", action="store_false", help="neither read nor write cached results")
    add("--timeout", type=at_least(1), metavar="S", help="kill a stuck check after this many seconds")
    add("--baseline", type=Path, metavar="FILE", help="default: baseline.json in the suite")
    add("--scheduler", metavar="ADDRESS", help="run the simulations on this Dask cluster")


def settings_from(options: argparse.Namespace, *, accepting: bool = False) -> Settings:
    if options.baseline and not (accepting or options.baseline.exists()):
        raise InputError(f"the baseline {options.baseline} does not exist; `orbitcheck accept` writes one")
    given: dict[str, Any] = vars(options) | {"only": tuple(options.only), "effort": Effort(options.effort)}
    return Settings(**{field.name: given[field.name] for field in dataclasses.fields(Settings) if field.name in given})


def announce(folder: Path) -> None:
    from orbitcheck.runner.loading import bundled_suite

    is_bundled = folder == bundled_suite().resolve() and not folder.is_relative_to(Path.cwd())
    print(
        "Using the bundled suite." if is_bundled else f"Using the suite in {os.path.relpath(folder)}.", file=sys.stderr
    )


@contextmanager
def progress() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal; in a log, a line now and then."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

        columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Checks", total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    last_line = time.monotonic()

    def line(done: int, total: int) -> None:
        nonlocal last_line
        if time.monotonic() - last_line > SECONDS_BETWEEN_LINES:
            print(f"{done} of {total} checks", file=sys.stderr)
            last_line = time.monotonic()

    yield line


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"expected a whole number from {least}, not {text!r}")
        return int(text)

    return whole_number
