"""Each kind of law: true, false and underpowered."""

import numpy as np
import pytest
from scipy.special import chdtri

from orbitcheck import Diverges, Independent, LimitLaw, Mean, Probability, Rate, Simulation, TendsTo, Variate
from orbitcheck.claims.evidence import Attempt, Kind
from orbitcheck.methods.simulation import examine


def normal_sample(rng, n, replications, sigma):
    return {
        "mean": rng.normal(0, sigma / n**0.5, replications),
        "variance": sigma**2 * rng.chisquare(n - 1, replications) / n,
    }


def simulation(replications):
    sizes = (100, 1000, 10_000)
    return Simulation(
        "a normal sample", normal_sample, sizes=sizes, replications=replications, setting={"sigma": 2}, batch=5000
    )


CHI_SQUARED = Variate("Q", "chi-squared", lambda p: chdtri(1, 1 - p))
ROOT_N_MEAN = "sqrt(n)*mean"

TRUE = {
    "normal": lambda s: LimitLaw(s, ROOT_N_MEAN, to="sigma*W", allowance=0.005),
    "atom": lambda s: LimitLaw(s, "max(sqrt(n)*mean, 0)", to="sigma*max(W, 0)", allowance=0.005),
    "smeared atom": lambda s: LimitLaw(
        s, "max(sqrt(n)*mean, 0) + variance - sigma^2", to="sigma*max(W, 0)", allowance=0.005
    ),
    "two atoms": lambda s: LimitLaw(
        s, "mean/abs(mean)", to="W/abs(W)", allowance=0, rivals={"a shift": "W/abs(W) + 1"}
    ),
    "not monotone": lambda s: LimitLaw(s, "n*mean^2", to="sigma^2*W^2", allowance=0.005),
    "other variate": lambda s: LimitLaw(s, "n*mean^2", to="sigma^2*Q", variate=CHI_SQUARED, allowance=0.005),
    "rate": lambda s: Rate(s, "mean", order="n^(-1/2)", allowance=0.02),
    "rate with a logarithm": lambda s: Rate(s, "mean*log(n)", order="log(n)/sqrt(n)", allowance=0.02),
    "loose bound": lambda s: Rate(s, "mean", at_most="1", allowance=0.02),
    "limit": lambda s: TendsTo(s, "variance", to="sigma^2", allowance=0.2, rivals={"the deviation": "sigma"}),
    "divergence": lambda s: Diverges(s, "n*abs(mean)", beyond=15),
    "probability": lambda s: Probability(s, "-2 < sqrt(n)*mean <= 2", to="0.6827", allowance=0.01, rivals={"½": "1/2"}),
    "at most": lambda s: Probability(s, "mean > 0", at_most="0.6", allowance=0, rivals={"most": "0.7"}),
    "at least": lambda s: Probability(s, "mean > 0", at_least="0.4", allowance=0, rivals={"few": "0.3"}),
    "moment": lambda s: Mean(s, "n*mean^2", to="4", within=(0, 80), allowance=0.01, rivals={"half": "2"}),
    "independence": lambda s: Independent(s, "mean", of="variance", allowance=0.01),
    "independence at an atom": lambda s: Independent(s, "min(mean, 0)", of="variance", allowance=0.01),
}
FALSE = {
    "variance": lambda s: LimitLaw(s, ROOT_N_MEAN, to="sqrt(3/2)*sigma*W", allowance=0.005),
    "missing atom": lambda s: LimitLaw(s, "max(sqrt(n)*mean, 0)", to="sigma*abs(W)", allowance=0.005),
    "spurious atom": lambda s: LimitLaw(s, "abs(sqrt(n)*mean)", to="sigma*max(W, 0)", allowance=0.005),
    "rate too fast": lambda s: Rate(s, "mean", order="n^(-2/3)", allowance=0.02),
    "rate too slow": lambda s: Rate(s, "mean", order="n^(-1/3)", allowance=0.02),
    "bound": lambda s: Rate(s, "n*mean", at_most="1", allowance=0.02),
    "limit": lambda s: TendsTo(s, ROOT_N_MEAN, allowance=0.2),
    "divergence": lambda s: Diverges(s, ROOT_N_MEAN, beyond=15),
    "probability": lambda s: Probability(s, "mean > 0", to="0.55", allowance=0.01, rivals={"the truth": "1/2"}),
    "at most": lambda s: Probability(s, "mean > 0", at_most="0.4", allowance=0, rivals={"most": "0.7"}),
    "moment": lambda s: Mean(s, "n*mean^2", to="6", within=(0, 80), allowance=0.01, rivals={"half": "3"}),
    "independence": lambda s: Independent(s, "mean", of="sqrt(n)*(mean + variance)", allowance=0.01),
    "uncorrelated": lambda s: Independent(s, "mean", of="mean^2", allowance=0.01),
}


@pytest.mark.parametrize("name", TRUE)
def test_a_true_law_is_supported(name):
    evidence = examine(TRUE[name](simulation(20_000)))
    assert evidence.kind is Kind.SUPPORT, evidence.summary
    assert "rejects" in evidence.summary and evidence.witness is None
    assert evidence.values["replications"] == "20,000; 20,000; 20,000"
    assert all(np.isfinite([series.x, series.y]).all() for series in evidence.figures[0].series)


@pytest.mark.parametrize("name", FALSE)
def test_a_false_law_is_refuted_with_a_witness(name):
    evidence = examine(FALSE[name](simulation(20_000)))
    assert evidence.kind is Kind.COUNTEREXAMPLE, evidence.summary
    assert evidence.trust == "simulation"
    assert evidence.witness.keys() == {"sigma", "n", "seed", "observed", "claimed"}


@pytest.mark.parametrize("replications", [1, 3])
@pytest.mark.parametrize("name", TRUE)
def test_an_underpowered_run_decides_nothing(name, replications):
    evidence = examine(TRUE[name](simulation(replications)))
    assert evidence.kind is Kind.INCONCLUSIVE and "more effort" in evidence.summary


@pytest.mark.parametrize("name", FALSE)
def test_a_false_law_is_not_supported_at_any_effort(name):
    assert all(examine(FALSE[name](simulation(count))).kind is not Kind.SUPPORT for count in (5, 50, 2000))


@pytest.mark.parametrize(
    "law",
    [
        lambda s: LimitLaw(s, "sqrt(n)*mean + 4/n^(1/6)", to="sigma*W", allowance=0.005),
        lambda s: TendsTo(s, "mean + 1/log(log(n))", allowance=0.01),
        lambda s: Diverges(s, "mean + log(log(n))", beyond=100),
        lambda s: Rate(s, "mean*(1 + 30/sqrt(n))", order="n^(-1/2)", allowance=0.02),
        lambda s: Probability(s, "sqrt(n)*mean < 4/n^(1/6)", to="1/2", allowance=0, rivals={"all": "1"}),
        lambda s: Mean(s, "n*mean^2", to="4", within=(0, 1), allowance=0.01, rivals={"half": "2"}),
        lambda s: Rate(s, "max(mean, 0)", order="n^(-1/2)", quantile=0.25, allowance=0.02),
    ],
)
def test_a_true_law_that_the_run_cannot_see_is_never_refuted(law):
    assert examine(law(simulation(20_000))).kind is Kind.INCONCLUSIVE


def test_a_rejection_at_the_largest_size_alone_does_not_refute():
    law = LimitLaw(simulation(20_000), "sqrt(n)*mean + (n/10000)^4", to="sigma*W", allowance=0.005)
    assert "does not show at n = 1,000" in examine(law).summary


def test_a_small_error_that_does_not_shrink_is_not_supported():
    evidence = examine(TendsTo(simulation(2000), "sqrt(n)*mean/100", allowance=0.2))
    assert evidence.kind is Kind.INCONCLUSIVE and "does not shrink" in evidence.summary


def test_a_statistic_that_is_exactly_its_limit_is_supported():
    assert examine(TendsTo(simulation(2000), "mean - mean", allowance=0.2)).kind is Kind.SUPPORT


def test_a_true_law_on_the_edge_of_its_allowance_is_rarely_even_undecided():
    law = Probability(simulation(500), "mean > 0", to="0.55", allowance=0.05, rivals={"few": "0.3"})
    kinds = [examine(law, Attempt(seed)).kind for seed in range(300)]
    assert Kind.COUNTEREXAMPLE not in kinds and kinds.count(Kind.SUPPORT) >= 298
