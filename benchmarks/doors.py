"""Wall time of each command, on small and large inputs. Usage: doors.py [GROUP]..."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

PROSE = "The argument is routine, and we give it only so that the constants can be followed. " * 24

LEMMA = r"""
\begin{lemma}\label{lem:bound%(i)d}
For all $x > 0$, $$\log(1 + %(c)d x) \le %(c)d x.$$
\end{lemma}
\begin{proof}
As in Lemma~\ref{lem:bound%(before)d}, $$1 + %(c)d x \le e^{%(c)d x}.$$ %(prose)s
\end{proof}
"""

STATEMENT = """
lemma = Statement("bound_{i}", label="Lemma {i}")
lemma.let("x in (0, oo); n in 1..oo; y in R^n")
lemma.claim("logarithm", "log(1 + {i}*x) <= {i}*x < exp({i}*x) <= exp({i}*x + x^2)")
lemma.step("square", "(x + {i})^2 == x^2 + 2*{i}*x + {i}^2 >= 4*{i}*x")
lemma.step("sum", "sum(y[i]^2 + {i} for i in 1..n) >= {i}*n")
"""


def timed(what: str, *arguments: str, module: str = "orbitcheck") -> None:
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", module, *arguments], capture_output=True, text=True, check=False)
    print(
        f"| {what} | {time.perf_counter() - start:.2f} |" + f" exit {done.returncode}" * bool(done.returncode),
        flush=True,
    )


def manuscript(pages: int) -> str:
    body = "".join(LEMMA % {"i": i, "c": i + 2, "before": max(i - 1, 0), "prose": PROSE} for i in range(1, pages + 1))
    first = r"\begin{lemma}\label{lem:bound0}Squares are not negative.\end{lemma}"
    preamble = r"\documentclass{article}\newtheorem{lemma}{Lemma}\begin{document}"
    return "\n".join([preamble, first, body, r"\end{document}"])


def small_doors() -> None:
    timed("`--help`", "--help")
    timed("`prove`, one claim", "prove", "log(1+x) <= x", "--for", "x in (-1, oo)")
    for rows in (10**3, 10**6):
        values = np.abs(np.random.default_rng(0).normal([1, 5], 1, (rows // 2, 2))).ravel()
        np.savetxt("data.csv", values, fmt="%.6f", header="y", comments="")
        timed(f"`fit folded`, {rows:,} rows", "fit", "folded", "data.csv")
        timed(f"`fit mixture -k 2`, {rows:,} rows", "fit", "mixture", "data.csv", "-k", "2")


def manuscripts() -> None:
    for pages in (30, 300):
        paper, suite = Path(f"paper{pages}.tex"), f"drafted{pages}"
        paper.write_text(text := manuscript(pages), encoding="utf-8")
        timed(f"`lint`, {pages} pages", "lint", str(paper))
        timed(f"`init`, {pages} pages", "init", str(paper), "--suite", suite)
        timed(f"`accept --paper`, {pages} pages, cold", "accept", suite, "--paper", str(paper))
        paper.write_text(text.replace(r"\le 7 x", r"\le 8 x"), encoding="utf-8")
        timed(f"`verify --paper`, {pages} pages, one formula edited", "verify", suite, "--paper", str(paper))


def generated_suites() -> None:
    for statements in (100, 1000):
        folder = Path(f"suite{statements}")
        folder.mkdir()
        for i in range(statements + 1, 2 * statements + 1):
            (folder / f"bound_{i}.py").write_text("from orbitcheck import Statement\n" + STATEMENT.format(i=i))
        for state in ("cold", "cached"):
            timed(f"`verify`, {6 * statements:,} checks, {state}", "verify", str(folder))
        timed(f"`recheck`, {6 * statements:,} checks", "recheck", "orbitcheck-report")


def bundled_suite() -> None:
    from orbitcheck.runner.loading import bundled_suite

    timed("`verify --effort quick`, bundled suite, cold", "verify", "--effort", "quick")
    for state in ("cold", "cached"):
        timed(f"`verify`, bundled suite, {state}", "verify")
    timed("`recheck`, bundled suite", "recheck", "orbitcheck-report")
    timed("`pytest`, bundled suite, cached", "-q", str(bundled_suite()), module="pytest")


if __name__ == "__main__":
    groups = {each.__name__: each for each in (small_doors, bundled_suite, manuscripts, generated_suites)}
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["ORBITCHECK_CACHE"] = str(Path(scratch, "cache"))
        print("| Command | Seconds |\n|---|---|")
        for name in sys.argv[1:] or groups:
            groups[name]()
