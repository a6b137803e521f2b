import math

import numpy as np
import pytest
from scipy.special import logsumexp

from orbitcheck.claims.evidence import Attempt, Kind
from orbitcheck.errors import InputError
from orbitcheck.methods.agreement import compare

LOG_COSH = "log(cosh(t)) + log(2) == 0 | t in R"
MIXTURE = "log(sum(w[j]*exp(-(x - m[j])^2) for j in 1..k)) == 0 | k in 1..oo; w in simplex(k); m in R^k; x in R"
MOMENT = "integral(x^2*exp(-x/s) for x in (0, oo)) == 0 | s in (0, oo)"


def refusing_past(limit, t):
    if abs(t) > limit:
        raise InputError("too large")
    return t


@pytest.mark.parametrize(
    ("definition", "implementation", "kind"),
    [
        (LOG_COSH, lambda t: np.logaddexp(t, -t), Kind.SUPPORT),
        (LOG_COSH, lambda t: np.logaddexp(t, -t) * (1 + 1e-12), Kind.FAULT),
        (LOG_COSH, lambda t: np.log(2 * np.cosh(t)), Kind.FAULT),
        (LOG_COSH, lambda t: math.log(t), Kind.FAULT),
        (LOG_COSH, lambda t: math.nan, Kind.FAULT),
        ("exp(x) - 1 == 0 | x in R", lambda x: np.expm1(x), Kind.SUPPORT),
        ("exp(x) - 1 == 0 | x in R", lambda x: np.exp(x) - 1, Kind.FAULT),
        ("sin(x/3) == 0 | x in R", lambda x: math.sin(x / 3), Kind.SUPPORT),
        ("n*x == 0 | n in 1..oo; x in R", lambda n, x: n.bit_length() and n * x, Kind.SUPPORT),
        (MIXTURE, lambda w, m, x: logsumexp(np.log(w) - (x - m) ** 2), Kind.SUPPORT),
        (MIXTURE, lambda k, m, x: logsumexp(-((x - m) ** 2)) - math.log(k), Kind.FAULT),
        ("log(exp(t)) == 0 | t in R", lambda t: refusing_past(710, t), Kind.SUPPORT),
        ("log(exp(t)) == 0 | t in R", lambda t: refusing_past(3, t), Kind.FAULT),
        (MOMENT, lambda s: 2 * s**3, Kind.SUPPORT),
        (MOMENT, lambda s: 2.000001 * s**3, Kind.FAULT),
        ("log(x) == 0 | x in (-oo, 0)", lambda x: 0.0, Kind.INCONCLUSIVE),
    ],
)
def test_agreement(sentence, definition, implementation, kind):
    built = sentence(definition)
    evidence = compare(built.relation.left, built.declarations, implementation, Attempt())
    assert evidence.kind is kind
    assert (evidence.witness is not None) == (kind is Kind.FAULT)


def test_a_misnamed_argument_is_named(sentence):
    built = sentence("mu_0 == 0 | mu_0 in R")
    evidence = compare(built.relation.left, built.declarations, lambda mu0: mu0, Attempt())
    assert evidence.kind is Kind.FAULT and "takes mu0" in evidence.summary
