"""A fit in words and a small table."""

import math
from collections.abc import Sequence
from typing import Any


def title(result: dict[str, Any]) -> str:
    if result["model"] == "folded":
        model = "Folded normal"
    else:
        model = "Normal law" if result["k"] == 1 else f"Mixture of {result['k']} normal components"
    return f"{model}, fitted to {result['n']:,} values" + (f" of {result['column']!r}" if result["column"] else "")


def describe(result: dict[str, Any]) -> str:
    table, notes = (_folded if result["model"] == "folded" else _mixture)(result)
    quality = f"Log-likelihood {result['loglik']:.4f}, BIC {result['bic']:.2f}."
    return "\n".join([title(result), "", *_aligned(table), "", quality, *notes])


def _folded(result: dict[str, Any]) -> tuple[list[list[str]], list[str]]:
    errors, intervals, sigma = result["standard_errors"], result["intervals"], result["sigma"]
    table = [["", "estimate", "standard error", f"{100 * intervals['level']:g}% interval"]]
    for name in ("mu", "sigma"):
        interval = " to ".join(_number(end, sigma) for end in intervals[name])
        table.append([name, _number(result[name], sigma), f"{errors[name]:.3g}" if errors else "none", interval])
    notes = ["This is the global maximum; -mu fits equally well."]
    if not errors or result["mu"] < min(2 * sigma, 10 * errors["mu"]):
        notes.append("With mu this near 0, standard errors mislead: use the likelihood-ratio intervals.")
    for peak in result["other_maxima"]:
        place = f"mu = {peak['mu']:.6g}, sigma = {peak['sigma']:.6g}"
        notes.append(f"Another maximum at {place} is lower by {result['loglik'] - peak['loglik']:.3g}.")
    return table, notes


def _mixture(result: dict[str, Any]) -> tuple[list[list[str]], list[str]]:
    errors = result["standard_errors"]
    table = [["component", "weight", "mean", "sigma", ""]]
    for index, sigma in enumerate(result["sigmas"]):
        cells = [
            _number(result[name][index], scale) + (f" ({errors[name][index]:.2g})" if errors else "")
            for name, scale in (("weights", 1), ("means", sigma), ("sigmas", sigma))
        ]
        table.append([str(index + 1), *cells, "on a bound" if result["at_bound"][index] else ""])
    notes = ["Standard errors are in brackets." if errors else "Standard errors do not apply to this fit."]
    if result["ridge"]:
        notes.append(f"With the penalty, the criterion is {result['objective']:.4f}.")
    if any(result["at_bound"]):
        notes.append("A component on a bound is empty, or held by a limit and not by the data; try fewer components.")
    if not result["converged"]:
        notes.append("The search stopped before it converged.")
    if result["k"] > 1:
        notes.append("This is the highest maximum found; it is not certified to be the global one.")
    if len(result["candidates"]) > 1:
        notes += ["", *_aligned(_comparison(result))]
    return table, notes


def _comparison(result: dict[str, Any]) -> list[list[str]]:
    rows = [["k", "log-likelihood", "BIC", ""]]
    for one in result["candidates"]:
        remarks = ["chosen"] if one["k"] == result["k"] else []
        if one["at_bound"]:
            remarks.append("on a bound")
        rows.append([str(one["k"]), f"{one['loglik']:.4f}", f"{one['bic']:.2f}", ", ".join(remarks)])
    return rows


def _number(value: float, scale: float) -> str:
    """Six digits, and more for a location that is large beside its scale."""
    extra = math.log10(abs(value)) - math.log10(scale) - 2 if value else 0
    return f"{value:.{min(17, 6 + max(0, int(extra)))}g}"


def _aligned(table: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return ["  " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in table]
