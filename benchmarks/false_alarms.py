"""Run every limit law of a suite under many seeds, and count the verdicts that depend on the seed.

A smoke test: the bound on false alarms comes from the tests themselves, and is far below what 20 seeds can see.
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from orbitcheck.claims.evidence import Attempt, Effort
from orbitcheck.claims.laws import Law
from orbitcheck.claims.verdicts import Verdict, judge
from orbitcheck.methods.simulation import conclude, plan, simulate
from orbitcheck.methods.simulation.trial import FALSE_ALARM
from orbitcheck.runner.loading import find_suite, load_suite


def verdicts(laws: dict[str, Law], attempt: Attempt) -> dict[str, Verdict]:
    plans = {name: plan(law, attempt) for name, law in laws.items()}
    distinct = {chunk.key: (laws[name], chunk) for name, chunks in plans.items() for chunk in chunks}
    results = {key: simulate(law, chunk) for key, (law, chunk) in distinct.items()}
    return {
        name: judge([conclude(laws[name], [results[chunk.key] for chunk in chunks], attempt)])[0]
        for name, chunks in plans.items()
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", nargs="?", type=Path)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--effort", type=Effort, default=Effort.STANDARD)
    options = parser.parse_args()

    claims = load_suite(find_suite(options.suite)).claims
    laws = {claim.id: claim.content for claim in claims if isinstance(claim.content, Law)}
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    start = time.process_time()
    for seed in range(options.seeds):
        for name, verdict in verdicts(laws, Attempt(seed, options.effort)).items():
            tallies[name][verdict.value] += 1
    seconds = (time.process_time() - start) / options.seeds

    for name, tally in tallies.items():
        if set(tally) != {"tested"}:
            print(f"{name}: {dict(tally)}")
    unsteady = sum(len(tally) > 1 for tally in tallies.values())
    total = dict(sum(tallies.values(), Counter()))
    print(f"{len(laws)} laws, {options.seeds} seeds, {seconds:.1f} CPU-seconds a seed: {total}")
    print(f"Union bound on a false alarm in one run: {len(laws) * FALSE_ALARM:.1e}")
    print(f"Verdicts that depend on the seed: {unsteady}")
    return int(unsteady > 0)


if __name__ == "__main__":
    sys.exit(main())
