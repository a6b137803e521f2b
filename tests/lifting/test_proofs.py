"""True sentences are proved, and the kernel accepts each certificate after a trip through JSON."""

import json

import pytest

from orbitcheck.claims.evidence import Attempt, Kind
from orbitcheck.kernel import replay
from orbitcheck.methods.lifting import prove

SUMS = """
total(c*a[j] + 3) == c*total(a[j]) + 3*n
total((a[j] - total(a[j])/n)^2) == total(a[j]^2) - total(a[j])^2/n
total(a[j] - total(a[j])/n) == 0
total((a[j] - c)^2) >= total((a[j] - total(a[j])/n)^2)
total(p[j]*(a[j] - total(p[j]*a[j]))^2) == total(p[j]*a[j]^2) - total(p[j]*a[j])^2
total(sum((a[j] - a[l])^2 for l in 1..n)) == 2*n*total(a[j]^2) - 2*total(a[j])^2
total(a[j]*b[j])^2 <= total(a[j]^2)*total(b[j]^2)
abs(total(a[j]*b[j])) <= sqrt(total(a[j]^2))*sqrt(total(b[j]^2))
sqrt(total((a[j] + b[j])^2)) <= sqrt(total(a[j]^2)) + sqrt(total(b[j]^2))
total(a[j])^2 <= n*total(a[j]^2)
total(x[j])*total(1/x[j]) >= n^2
total(a[j]^2/x[j]) >= total(a[j])^2/total(x[j])
exp(total(p[j]*a[j])) <= total(p[j]*exp(a[j]))
total(p[j]*log(x[j])) <= log(total(p[j]*x[j]))
total(log(x[j]))/n <= log(total(x[j])/n)
prod(x[j] for j in 1..n)^(1/n) <= total(x[j])/n
log(prod(x[j] for j in 1..n)) == total(log(x[j]))
prod(1 + z[j] for j in 1..n) <= exp(total(z[j]))
total(p[j]*log(p[j]/q[j])) >= 0 if min(p[j] for j in 1..n) > 0 if min(q[j] for j in 1..n) > 0
total(x[j]*log(x[j]/y[j])) >= 0 if total(x[j]) == 1 if total(y[j]) == 1
-total(p[j]*log(p[j])) <= log(n) if min(p[j] for j in 1..n) > 0
total(x[j]*log(x[j]/y[j])) >= total(x[j])*log(total(x[j])/total(y[j]))
abs(total(a[j])) <= total(abs(a[j]))
total(p[j]*a[j]) <= max(a[j] for j in 1..n)
total(a[j])/n >= min(a[j] for j in 1..n)
log(total(exp(a[j]))) <= max(a[j] for j in 1..n) + log(n)
log(total(exp(a[j]))) >= max(a[j] for j in 1..n)
log(total(exp(a[j] - c))) == log(total(exp(a[j]))) - c
total(exp(a[j])/total(exp(a[j]))) == 1
max(a[j] + b[j] for j in 1..n) <= max(a[j] for j in 1..n) + max(b[j] for j in 1..n)
max(-a[j] for j in 1..n) == -min(a[j] for j in 1..n)
max(abs(a[j]) for j in 1..n) <= sqrt(total(a[j]^2))
total(z[j]^2) <= total(z[j])^2
total(p[j]^2) <= 1
total(p[j]^2) >= 1/n
z[i] <= total(z[j])
total(exp(a[j])) > total(a[j])
total(p[j]*exp(a[j])) > 0
total(z[j]*tanh(z[j])) > 0 if total(z[j]) > 0
n/total(1/x[j]) <= exp(total(log(x[j]))/n)
total(sqrt(p[j]*q[j])) <= 1
total(min(p[j], q[j])) == 1 - total(abs(p[j] - q[j]))/2
total(x[j]*log(x[j]/y[j])) <= total((x[j] - y[j])^2/y[j]) if total(x[j]) == 1 if total(y[j]) == 1
prod(cosh(s*a[j]) for j in 1..n) <= exp(s^2*total(a[j]^2)/2)
abs(max(a[j] for j in 1..n) - max(b[j] for j in 1..n)) <= max(abs(a[j] - b[j]) for j in 1..n)
total(p[j]*a[j]) - total(p[j]*log(p[j])) <= log(total(exp(a[j]))) if min(p[j] for j in 1..n) > 0
total(j) == n*(n + 1)/2
total(j^2) == n*(n + 1)*(2*n + 1)/6
total(1/(j*(j + 1))) == 1 - 1/(n + 1)
total(1/j) >= log(n + 1)
sum(r^j for j in 0..n) == (r^(n + 1) - 1)/(r - 1) where r in (0, 1)
sum(a[j]^2 for j in 2..n) >= 0
sum(total(a[j]*l) for l in 1..k) == total(sum(a[j]*l for l in 1..k))
"""
EXTREMES = """
sup(c*t - s*t^2 for t in R) == c^2/(4*s)
inf(total((a[j] - t)^2) for t in R) == total(a[j]^2) - total(a[j])^2/n
sup(s*t - exp(t) + 1 for t in R) == s*log(s) - s + 1
sup(c*t^2 - s*t^4 for t in R) == max(c, 0)^2/(4*s)
sup(tanh(t) for t in R) == 1
inf(t + 1/t for t in (0, oo)) == 2
inf(exp(t) for t in R) == 0
sup(t*exp(-s*t) for t in [0, oo)) == 1/(E*s)
sup(sup(-log(t) - (c - u)^2/t^2 for u in R) for t in (0, oo)) == oo
inf(log(t) for t in (0, 1)) == -oo
sup(sin(t) for t in [0, r]) < oo
"""
LIMITS = """
limit(sin(t)/t for t -> 0) == 1
limit((log(cosh(t)) - t^2/2 + t^4/12)/t^6 for t -> 0) == 1/45
limit((1 + c/t)^t for t -> oo) == exp(c)
limit(t*log(t) for t -> 0+) == 0
limit(t^t for t -> 0+) == 1
limit(t^3*exp(-s*t) for t -> oo) == 0
limit(log(t)/t^s for t -> oo) == 0
limit(1/t - 1/sin(t) for t -> 0) == 0
limit(sqrt(t^2 + t) - t for t -> oo) == 1/2
limit(sin(t)/t for t -> oo) == 0
limit((3*t^2 + c)/(s*t^2 + t) for t -> oo) == 3/s
limit(log(1 + exp(t))/t for t -> oo) == 1
limit(log(cosh(t)) - t for t -> oo) == -log(2)
limit(total(exp(-t*x[j])) for t -> oo) == 0
limit(total(z[j]*tanh(z[j]*t)) - n*t for t -> oo) == -oo
limit(t^3 - c*t for t -> -oo) == -oo
limit(abs(t)/t for t -> 0-) == -1
"""
INTEGRALS = """
integral(exp(-(t - mu)^2/(2*s^2)) for t in R) == s*sqrt(2*pi)
integral(t^4*exp(-t^2/2) for t in R) == 3*sqrt(2*pi)
integral(t^2*s*exp(-s*t) for t in (0, oo)) == 2/s^2
integral(log(t) for t in (0, 1)) == -1
integral(1/(1 + t^2) for t in R) == pi
integral(1/sqrt(t) for t in (0, 1)) == 2
integral(abs(t)*exp(-t^2/2) for t in R) == 2
integral(exp(c*t)*exp(-t^2/2) for t in R) == sqrt(2*pi)*exp(c^2/2)
integral(sin(t) for t in [0, pi]) == 2
"""


@pytest.mark.parametrize("line", [line for line in (SUMS + EXTREMES + LIMITS + INTEGRALS).splitlines() if line])
def test_is_proved(line, sentence):
    evidence = prove(sentence(line), Attempt())
    assert evidence.kind is Kind.PROOF, evidence.summary
    assert replay(sentence(line), json.loads(json.dumps(evidence.certificate))) == "proved"


def test_the_certificate_does_not_depend_on_earlier_work(sentence):
    claim = sentence("log(total(exp(a[j]))) <= max(a[j] for j in 1..n) + log(n)")
    first = prove(claim, Attempt()).certificate
    prove(sentence("total(exp(a[j])) > total(a[j])"), Attempt())
    assert prove(claim, Attempt()).certificate == first


def test_an_empty_domain_is_not_proved(sentence):
    evidence = prove(sentence("total(z[j]) >= 0 if total(z[j]) < 0"), Attempt())
    assert evidence.kind is Kind.INCONCLUSIVE


def test_a_passed_deadline_is_reported(sentence):
    evidence = prove(sentence("total(a[j]^2) >= 0"), Attempt(deadline=0))
    assert evidence.kind is Kind.INCONCLUSIVE
    assert evidence.incomplete
