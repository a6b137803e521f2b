"""The bundled suite must notice faults planted in the estimators that it checks the paper against."""

import numpy as np
import pytest

from orbitcheck.claims.evidence import Attempt, Kind
from orbitcheck.claims.experiments import Property
from orbitcheck.methods.properties import search
from orbitcheck.models.folded import search as folded_search
from orbitcheck.models.mixture import steps
from orbitcheck.runner.loading import bundled_suite, load_suite

EXACT_SIEVE_STEP, EXACT_RIDGE_STEP = steps.sieve_step, steps.ridge_step


def first_peak(heights):
    return np.zeros(len(heights), int)


def projected_sieve_step(counts, means, deviations, m, eps):
    weights, clipped_means, _ = EXACT_SIEVE_STEP(counts, means, deviations, m, eps)
    return weights, clipped_means, np.clip(np.log(np.maximum(deviations, 1e-300)), -m, m)


def half_ridge_step(counts, means, deviations, penalty):
    return EXACT_RIDGE_STEP(counts, means, deviations, penalty / 2)


@pytest.mark.parametrize(
    ("module", "name", "fault", "folder"),
    [
        (folded_search, "highest_peak", first_peak, "folded"),
        (steps, "sieve_step", projected_sieve_step, "mixtures"),
        (steps, "ridge_step", half_ridge_step, "mixtures"),
    ],
    ids=["a local maximum", "a projected M-step", "half the penalty"],
)
def test_a_planted_fault_is_noticed_and_not_blamed_on_the_paper(monkeypatch, module, name, fault, folder):
    monkeypatch.setattr(module, name, fault)
    claims = [claim for claim in load_suite(bundled_suite()).claims if claim.origin.file.parent.name == folder]
    floating = [claim.content for claim in claims if isinstance(claim.content, Property) and not claim.content.exact]
    assert any(search(each, Attempt()).kind is Kind.FAULT for each in floating)
