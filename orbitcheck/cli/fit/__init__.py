"""`orbitcheck fit`: fit a model to one column of a file."""

import argparse
import json
import re
import sys
from pathlib import Path
from typing import Any

from orbitcheck.errors import InputError

FORMAT = 1


def configure(parser: argparse.ArgumentParser) -> None:
    models = parser.add_subparsers(title="models", dest="model", metavar="MODEL", required=True)
    folded = models.add_parser("folded", help="a folded normal, at the global maximum of the likelihood")
    mixture = models.add_parser("mixture", help="a mixture of normal components")
    for model in (folded, mixture):
        model.add_argument("file", type=Path, metavar="FILE", help="a CSV or text file")
        model.add_argument("--column", metavar="NAME", help="the column's name, or its position from 1")
        model.add_argument("--decimal", choices=[".", ","], metavar="MARK", help="'.' or ',', if the file is ambiguous")
        model.add_argument("--json", action="store_true", help="print JSON")
        model.add_argument("--plot", type=Path, metavar="IMAGE", help="draw the fit over the data (.png, .svg or .pdf)")
    folded.add_argument("--level", type=float, default=0.95, help="of the confidence intervals (default 0.95)")
    mixture.add_argument("-k", type=_sizes, required=True, help="how many components; a range, as in 1-5, picks by BIC")
    mixture.add_argument("--effort", choices=["quick", "standard", "thorough"], default="standard")
    limits = mixture.add_mutually_exclusive_group()
    limits.add_argument("--min-sigma", type=float, metavar="S", help="the least sigma of a component")
    limits.add_argument(
        "--sieve", type=float, nargs=2, metavar=("M", "EPS"), help="weights >= EPS; means and log sigmas in [-M, M]"
    )
    limits.add_argument("--ridge", type=float, metavar="LAMBDA", help="subtract n*LAMBDA*sum(mean^2 + log(sigma)^2)")


def run(options: argparse.Namespace) -> int:
    from orbitcheck.cli.fit import results, summary
    from orbitcheck.cli.fit.column import read_column
    from orbitcheck.models.samples import BadValueError

    column = read_column(options.file, options.column, options.decimal)
    if column.header_row > 1:
        print(f"Took row {column.header_row} as the header, and skipped what is above it.", file=sys.stderr)
    result: dict[str, Any] = {"format": FORMAT, "model": options.model, "column": column.name, "n": len(column.values)}
    try:
        result |= (results.folded if options.model == "folded" else results.mixture)(column.values, options)
    except BadValueError as error:
        raise InputError(f"{options.file}, row {column.rows[error.position[0]]}: {error.cause}") from None
    except InputError as error:
        raise InputError(f"cannot fit {options.file}: {error}") from None
    if options.plot:
        from orbitcheck.cli.fit.plot import draw

        draw(column.values, result, options.plot)
        print(f"Wrote {options.plot}", file=sys.stderr)
    print(json.dumps(result, indent=2, allow_nan=False) if options.json else summary.describe(result))
    return 0


def _sizes(text: str) -> range:
    match = re.fullmatch(r"(\d{1,9})(?:(?:-|\.\.)(\d{1,9}))?", text)
    if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, or a range such as 1-5, not {text!r}")
    return range(int(match[1]), int(match[2] or match[1]) + 1)
