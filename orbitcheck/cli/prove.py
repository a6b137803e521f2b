"""`orbitcheck prove`."""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from orbitcheck.errors import InputError
from orbitcheck.files import read_text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("claim", nargs="?", help='such as "log(1+x) <= x"')
    parser.add_argument(
        "--for", dest="domains", action="append", default=[], metavar="DOMAIN", help='such as "x in (-1, oo)"'
    )
    parser.add_argument("--assume", action="append", default=[], metavar="RELATION", help='such as "x < y"')
    parser.add_argument("--json", action="store_true", help="print the answer as JSON, with its certificates")
    parser.add_argument("--batch", type=Path, metavar="FILE", help="a JSON object a line: id, vars, assume, claim")
    parser.add_argument("--seconds", type=float, default=3.0, help="the time limit for each claim (default: 3)")


def run(options: argparse.Namespace) -> int:
    if options.batch and (options.claim or options.domains or options.assume):
        raise InputError("--batch takes the claims, domains and assumptions from its file, so give no others")
    if options.batch:
        return _run_batch(options.batch, options.seconds)
    if options.claim is None:
        raise InputError('give a claim, as in: orbitcheck prove "log(1+x) <= x" --for "x in (-1, oo)"')
    from orbitcheck.workflows.prove import prove

    answer = prove(options.claim, options.domains, options.assume, seconds=options.seconds)
    print(json.dumps(answer.as_json() | {"certificates": answer.certificates}) if options.json else answer)
    return int(answer.verdict != "proved")


def _run_batch(path: Path, seconds: float) -> int:
    from orbitcheck.workflows.prove_batch import INVALID, prove_batch

    verdicts: Counter[str] = Counter()

    def report(row: dict[str, Any]) -> None:
        verdicts[row["verdict"]] += 1
        print(json.dumps(row), flush=True)
        if row["verdict"] == INVALID:
            print(f"orbitcheck: {path}, {row['summary']}", file=sys.stderr)

    prove_batch(read_text(path), seconds, report)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.items()), file=sys.stderr)
    return 2 if INVALID in verdicts else int(set(verdicts) != {"proved"})
