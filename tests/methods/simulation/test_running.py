"""Chunks, bad input, and estimating a rate."""

import pickle
import subprocess
import sys

import numpy as np
import pytest

from orbitcheck import InputError, LimitLaw, Mean, Probability, Rate, Simulation, TendsTo, estimate_rate
from orbitcheck.claims.evidence import Attempt, Effort, Kind
from orbitcheck.claims.laws import Law
from orbitcheck.methods.simulation import conclude, examine, plan, simulate
from orbitcheck.methods.simulation.trial import FALSE_ALARM
from orbitcheck.runner.loading import bundled_suite, load_suite


def largest_uniform(rng, n, replications):
    return {"largest": rng.beta(n, 1, replications)}


def uniform(draw=largest_uniform, **changes):
    return Simulation("a uniform sample", draw, **{"sizes": (10, 100, 1000), "replications": 1200} | changes)


def rate(simulation):
    return Rate(simulation, "1 - largest", order="1/n", allowance=0.02)


def keys(law, seed=0):
    return [chunk.key for chunk in plan(law, Attempt(seed))]


def test_the_order_of_chunks_changes_nothing():
    law, attempt = rate(uniform(batch=100)), Attempt(seed=-3)
    chunks = pickle.loads(pickle.dumps(plan(law, attempt)))
    backwards = {chunk.key: simulate(law, chunk) for chunk in reversed(chunks)}
    assert len(backwards) == 18 == len({result["largest"][0] for result in backwards.values()})
    assert conclude(law, [backwards[chunk.key] for chunk in chunks], attempt) == examine(law, attempt)


def test_laws_share_chunks_only_if_they_share_the_simulation_and_the_seed():
    shared = uniform()
    assert keys(rate(shared)) == keys(TendsTo(shared, "largest", to="1", allowance=0.1))
    assert not set(keys(rate(shared))) & set(keys(rate(shared), seed=1))


def test_closures_made_on_one_line_do_not_share_chunks():
    def scaled(factor):
        return lambda rng, n, replications: {"largest": factor * rng.random(replications)}

    first, second = (set(keys(rate(uniform(scaled(factor))))) for factor in (1, 2))
    assert not first & second


def test_effort_scales_the_replications():
    law = rate(uniform(replications=(4, 40, 400)))
    totals = [sum(chunk.replications for chunk in plan(law, Attempt(effort=effort))) for effort in Effort]
    assert totals == [111, 444, 6660]


def test_a_huge_sample_size_does_not_make_a_chunk_of_each_replication():
    assert len(keys(rate(uniform(sizes=np.array([10**6, 10**9, 10**12]))))) < 100


def test_a_law_reads_as_mathematics():
    assert str(rate(uniform())) == "1 - largest ≍ 1/n in probability"
    assert (
        str(Probability(uniform(), "largest > 0", to="1", allowance=0, rivals={"never": "0"})) == "P(largest > 0) → 1"
    )


def test_a_rate_is_estimated_with_an_interval():
    estimate = estimate_rate(uniform(), "1 - largest")
    assert -1.05 < estimate.low < estimate.exponent < estimate.high < -0.93


def test_a_caveat_reaches_the_summary():
    assert examine(rate(uniform(caveat="It is not certified."))).summary.endswith(". It is not certified.")


def test_a_replication_that_is_not_a_number_is_our_fault():
    evidence = examine(TendsTo(uniform(), "log(0.9 - largest)", allowance=0.1))
    assert evidence.kind is Kind.FAULT and "not a number" in evidence.summary


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: uniform(sizes=(100,)), "two or more"),
        (lambda: uniform(sizes=(100, 10)), "rising"),
        (lambda: uniform(sizes=(10, 1e4)), "whole numbers"),
        (lambda: uniform(replications=(5, 5)), "one for each size"),
        (lambda: uniform(replications=0), "positive"),
        (lambda: uniform(batch=0), "batch"),
        (lambda: uniform(setting={"n": 3}), "sample size"),
        (lambda: uniform(setting={"E": 3}), "a constant"),
        (lambda: uniform(setting={"loss": "huber"}), "must be a number"),
        (lambda: LimitLaw(uniform(setting={"W": 1}), "largest", to="W", allowance=0.1), "the limit's variate"),
        (lambda: examine(rate(uniform(lambda rng, n, count: {f"x{count}": rng.random(count)}, batch=500))), "the same"),
        (lambda: uniform(draw=None), "a function"),
        (lambda: rate(uniform(sizes=(10, 100))), "three sizes"),
        (lambda: rate(largest_uniform), "must be a Simulation"),
        (lambda: Law(uniform(), "largest"), "only the base"),
        (lambda: Rate(uniform(), "largest", allowance=0.1), "exactly one of order, at_most"),
        (lambda: Rate(uniform(), "largest", order="largest", allowance=0.1), "may use only n"),
        (lambda: Rate(uniform(), "largest", order=0.5, allowance=0.1), "in a string"),
        (lambda: LimitLaw(uniform(), "largest", to="Z", allowance=0.1), "may use only n, W"),
        (lambda: LimitLaw(uniform(), "largest", to="W", allowance=5), "allowance"),
        (lambda: Probability(uniform(), "largest > 0", to="1", allowance=0), "needs rivals"),
        (lambda: Mean(uniform(), "largest", to="1", allowance=0, within=(0, np.inf)), "finite"),
        (lambda: examine(LimitLaw(uniform(), "largest", to="1", allowance=0.1)), "TendsTo"),
        (lambda: examine(TendsTo(uniform(), "largets", allowance=0.1)), "did you mean 'largest'"),
        (lambda: examine(Rate(uniform(), "largest", order="-n", allowance=0.1)), "positive"),
        (lambda: examine(rate(uniform(lambda rng, n, count: rng.random(count)))), "dict of arrays"),
        (lambda: examine(rate(uniform(lambda rng, n, count: {"largest": rng.random((count, 2))}))), "has shape"),
        (lambda: examine(rate(uniform(lambda rng, n, count: {"n": rng.random(count)}))), "would hide"),
        (lambda: estimate_rate(uniform(), "0*largest"), "another quantile"),
        (lambda: estimate_rate(uniform(), "largest", effort="huge"), "effort is one of"),
    ],
)
def test_bad_input_is_named(make, complaint):
    with pytest.raises(InputError, match=complaint):
        make()


def test_stating_a_law_does_not_import_numpy():
    code = "import sys; from orbitcheck import LimitLaw; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_run_of_the_bundled_suite_refutes_a_true_law_less_than_once_in_ten_thousand():
    laws = [claim for claim in load_suite(bundled_suite()).claims if isinstance(claim.content, Law)]
    assert FALSE_ALARM <= 1e-6 and 0 < len(laws) * FALSE_ALARM < 1e-4
