"""A picture of the fitted density over a histogram of the data."""

from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from orbitcheck.cli.fit.summary import title
from orbitcheck.errors import InputError
from orbitcheck.models import folded, mixture

SUFFIXES = (".png", ".svg", ".pdf")


def draw(values: np.ndarray, result: dict[str, Any], path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"cannot write {path}: a plot's name must end in {', '.join(SUFFIXES)}")
    figure = Figure(figsize=(7.5, 4.5), layout="constrained")
    axes = figure.subplots()
    edges = _bin_edges(values)
    counts, width = np.histogram(values, edges)[0], edges[1] - edges[0]
    axes.stairs(counts, edges, fill=True, color="#c9d3df", label="data")
    x, total, parts = _curves(result, edges[0] - width, edges[-1] + width)
    scale = len(values) * width
    for index, part in enumerate(parts):
        axes.plot(x, scale * part, "--", linewidth=1.2, color=f"C{index + 1}", label=f"component {index + 1}")
    axes.plot(x, scale * total, color="#16324f", linewidth=2, label="fit", zorder=1.9)
    # A spike may be millions of times taller than the histogram.
    axes.set_ylim(0, 1.08 * np.clip(scale * total.max(), counts.max(), 2 * counts.max()))
    axes.set_title(title(result), parse_math=False, wrap=True)
    axes.set_ylabel("count in each bin")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    try:
        figure.savefig(path, dpi=150)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def _bin_edges(values: np.ndarray) -> np.ndarray:
    """Each bin is a whole number of the data's smallest steps wide, so that rounded data show no false comb."""
    distinct = np.unique(values)
    span, count = distinct[-1] - distinct[0], np.clip(2 * np.sqrt(len(values)), 8, 120)
    step = max(np.diff(distinct).min(), span * 1e-6)
    width = step * np.ceil(span / count / step)
    return distinct[0] - step / 2 + width * np.arange((span + step / 2) // width + 2)


def _curves(result: dict[str, Any], low: float, high: float) -> tuple[np.ndarray, np.ndarray, list[np.ndarray]]:
    if result["model"] == "folded":
        x = np.linspace(max(low, 0), high, 600)
        return x, folded.density(x, result["mu"], result["sigma"]), []
    components = list(zip(result["weights"], result["means"], result["sigmas"], strict=True))
    close_ups = [mean + sigma * np.linspace(-6, 6, 121) for _, mean, sigma in components]
    x = np.union1d(np.linspace(low, high, 600), np.clip(close_ups, low, high))
    parts = [weight * mixture.density(x, [1], [mean], [sigma]) for weight, mean, sigma in components]
    return x, np.sum(parts, axis=0), parts if len(parts) > 1 else []
