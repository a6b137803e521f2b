"""orbitcheck beside z3, cvc5 and sympy, in one run: python benchmarks/prover.py [CASES.jsonl] [--tools ...]

A cases file is a batch for `orbitcheck prove` in which each line also has "truth".
"""

import argparse
import asyncio
import json
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import median

import prover_cases
import prover_peers

from orbitcheck.files import read_text
from orbitcheck.formula.sentence import Sentence
from orbitcheck.runner.tasks import Task
from orbitcheck.runner.workers import Workers
from orbitcheck.workflows.prove import SECONDS, answer, sentences

TOOLS = {
    "orbitcheck": lambda sentence, seconds: answer((sentence,), seconds).verdict,
    "z3": prover_peers.with_z3,
    "cvc5": prover_peers.with_cvc5,
    "sympy": prover_peers.with_sympy,
}
GRACE_SECONDS = 1


@dataclass(frozen=True)
class Case:
    name: str
    sentence: Sentence
    truth: bool


@dataclass(frozen=True)
class Trial(Task):
    """Without a sentence, it only imports the tool, so that no claim pays for that."""

    tool: str
    sentence: Sentence | None = None

    def perform(self, deadline: float) -> str:
        import_module(self.tool)
        return "" if self.sentence is None else str(TOOLS[self.tool](self.sentence, SECONDS))


def read_cases(path: Path | None) -> Iterator[Case]:
    if path:
        for row in map(json.loads, filter(str.strip, read_text(path).split("\n"))):
            yield Case(row["id"], sentences(row["claim"], row["vars"], row["assume"])[0], row["truth"])
        return
    for table, truth in ((prover_cases.TRUE, True), (prover_cases.FALSE, False)):
        for name, claim, domains, *assume in (line.split(" | ") for line in table.strip().split("\n")):
            yield Case(name, sentences(claim, domains, assume)[0], truth)


async def run(tool: str, cases: list[Case]) -> list[tuple[str, float]]:
    """Each verdict, with its processor time. A tool that stalls, or cannot read a claim, leaves it open."""
    workers, results = Workers(1, SECONDS + GRACE_SECONDS), []
    for case in cases:
        try:
            await workers.perform(Trial(tool))
            results.append(await workers.perform(Trial(tool, case.sentence)))
        except Exception:
            results.append(("open", SECONDS))
    workers.close()
    return results


def summary(tool: str, cases: list[Case], results: list[tuple[str, float]]) -> str:
    outcomes = [(case.truth, verdict) for case, (verdict, _) in zip(cases, results, strict=True)]
    true = sum(case.truth for case in cases)
    proved, refuted = outcomes.count((True, "proved")), outcomes.count((False, "refuted"))
    wrong = outcomes.count((False, "proved")) + outcomes.count((True, "refuted"))
    seconds = median(seconds for _, seconds in results)
    return f"| {tool} | {proved}/{true} | {refuted}/{len(cases) - true} | {wrong} | {seconds:.3f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path)
    parser.add_argument("--tools", nargs="+", choices=TOOLS, default=list(TOOLS))
    options = parser.parse_args()
    cases, missed = list(read_cases(options.cases)), []
    print("| Tool | Proved | Refuted | Wrong | Median CPU seconds |\n|---|---|---|---|---|")
    for tool in options.tools:
        results = asyncio.run(run(tool, cases))
        print(summary(tool, cases, results), flush=True)
        for case, (verdict, _) in zip(cases, results, strict=True):
            if tool == "orbitcheck" and verdict != ("proved" if case.truth else "refuted"):
                missed.append(f"{case.name} ({verdict})")
    print("\norbitcheck did not settle:", "; ".join(missed) or "none")


if __name__ == "__main__":
    main()
