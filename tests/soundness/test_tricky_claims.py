"""Claims that have fooled computer algebra systems, or easily could. Each is `claim | domains | assumption | ...`."""

import pytest

from orbitcheck.claims.evidence import Attempt, Kind
from orbitcheck.methods.formulas import gather
from orbitcheck.workflows.prove import sentences

NEVER_PROVED = """
    x/x == 1 | x in R
    sqrt(x)^2 == x | x in R
    exp(log(x)) == x | x in [0, oo)
    0*log(x) == 0 | x in [0, 1]
    1/(1 + 1/x) == x/(x + 1) | x in [0, 1]
    (x^2)^(1/2) == x | x in R
    log(x*y) == log(x) + log(y) | x, y in R | x*y > 0
    x^0 == 1 | x in R
    x^n >= 0 | x in R; n in 1..oo
    x > 0 | x, y in R | x^y == 1 | y == 2
    x^2 > 0 | x in R | diff(abs(x)^2, x) <= 1
    diff(abs(x), x)^2 == 1 | x in R
    sec(pi/7 + 100020) > 0
    tanh(200) == 1
    atan(x) + atan(1/x) == pi/2 | x in R | x != 0
    asin(sin(x)) == x | x in [0, 2]
    acosh(cosh(x)) == x | x in R
    sqrt((x^2 + log(10^200) - log(10^200 + 1))^2) == x^2 + log(10^200) - log(10^200 + 1) | x in R
    x < x + 1 | x in (1, 0)
    x > 1 | x in (0, 1) | x > 2
    n > 0 | n in 1..oo | 2*n == 3
    sum(1 for i in 1..n) == n | n in -1..oo
    sum(y[i] for i in 1..n) > 0 | n in 0..oo; y in (0, oo)^n
    sum(i for i in 3..n) == n*(n + 1)/2 - 3 | n in 1..oo
    max(y[i] for i in 1..n) <= 1 | n in 0..oo; y in [0, 1]^n
    sum(y[i + 1] for i in 1..n) >= 0 | n in 1..oo; y in [0, oo)^n
    y[2] >= 0 | n in 1..oo; y in [0, oo)^n
    sum(w[i] for i in 1..n - 1) == 1 | n in 2..oo; w in simplex(n)
    sum(y[i]/y[i] for i in 1..n) == n | n in 1..oo; y in R^n
    sum(n for n in 1..n) == n^2 | n in 1..oo
    sum(sum(y[i] for i in 1..i) for i in 1..n) == n*sum(y[i] for i in 1..n) | n in 1..oo; y in R^n
    prod(y[i] for i in 1..n) == exp(sum(log(y[i]) for i in 1..n)) | n in 1..oo; y in [0, oo)^n
    sum(1/i for i in 1..n) <= 30 | n in 1..oo
    sum(2^i for i in 0..oo) == -1
    integral(1/x^2 for x in (-1, 1)) == -2
    integral(1/x for x in (-1, 1)) == 0
    integral(x for x in R) == 0
    integral(1 for x in (0, a)) == abs(a) | a in R
    integral(x^2 for x in (1, 0)) >= 0
    integral(abs(sin(x)) for x in [0, 3*pi]) == 2
    integral(exp(-a*x) for x in (0, oo)) == 1/a | a in R | a != 0
    integral(1/(1 + sin(x)^2) for x in (0, pi)) == 0
    sup(x for x in (0, 1)) < 1
    sup(x for x in (a, 1)) <= 1 | a in R
    sup(1/x for x in (0, 1]) - sup(1/x for x in (0, 1]) == 0
    sup(x*sin(x) for x in R) <= 10^9
    limit(abs(x)/x for x -> 0) == 1
    limit(1/x for x -> 0) == oo
    limit(sin(1/x) for x -> 0+) <= 1
    limit(sin(x) for x -> oo) - limit(sin(x) for x -> oo) == 0
    limit(sqrt(x) for x -> 0-) == 0
    limit(sin(x)/sin(x) for x -> oo) == 1
    limit((1 + 1/x)^x for x -> oo) == 1
    limit(a*x for x -> oo) == oo | a in [0, 1]
    limit(x^a for x -> 0+) == 0 | a in [0, 1]
    limit(integral(s*exp(-s*x) for x in (0, 1)) for s -> oo) == 0
    diff(sum(y[i] for i in 1..n), y[j]) == 1 | n, j in 1..oo; y in R^n
    diff(sum(y[i] for i in 1..n), y[1]) == 1 | n in 0..oo; y in R^n
"""
"""False, undefined somewhere, without a point, or resting on a convention."""

NEVER_REFUTED = """
    x^0 == 1 | x in R
    x^x > 0 | x in [0, 1]
    sum(x^i for i in 0..n) >= 1 | x in [0, 1]; n in 0..oo
    sup(x^x for x in [0, 1]) == 1
    (-1)^(2*n) == 1 | n in 0..oo
    diff(abs(x)^2, x) == 2*x | x in R
    diff(x*abs(x), x) >= 0 | x in R
    log(1 + exp(-100)) > exp(-200)
    atan(x) + atan(1/x) == pi/2 | x in (0, oo)
    n^2 >= n | n in -oo..oo
    2*n != 1 | n in -oo..oo
    x^2 <= 1 | x in R | sqrt(1 - x^2) >= 0
    x > 0 | x in (0, 1)
    x <= m | m in R; x in (-oo, m]
    sum(log(-1) for i in 1..n) == 0 | n in 0..0
    sum((-1)^i/i for i in 1..oo) == -log(2)
    sum(i^(-3/2) for i in 1..oo) > 2.6
    sum(exp(-(i - 9000)^2) for i in 1..oo) > 1
    integral(sqrt(3 - x)*sqrt(1/(3 - x)) for x in [0, 2]) == 2
    integral(sqrt(x) for x in [1, 4]) == 14/3
    integral(x^(-9/10) for x in (0, 1)) == 10
    integral(exp(-(x - 10000)^2) for x in R) == sqrt(pi)
    integral(sin(x)/x for x in (0, oo)) == pi/2
    integral(1/(x*log(x)^2) for x in (E, oo)) == 1
    integral(x for x in (0, x)) == x^2/2 | x in (0, oo)
    sup(x for x in (0, 1)) == 1
    sup(-1/x for x in (1, oo)) >= 0
    sup(exp(-(x - 10^40)^2) for x in R) >= 1
    sup(exp(-10^30*(x - 1/3)^2) for x in [0, 1]) >= 1
    limit(1/x^2 for x -> 0) == oo
    limit((x + sin(x))/x for x -> oo) == 1
    limit(1/log(log(x)) for x -> oo) == 0
    limit(x^(1/1000)/log(x) for x -> oo) == oo
    limit(sup(x*exp(-s*x)*s for x in (0, oo)) for s -> oo) == 1/E
    1/x != 0 | x in [-1, 1] | x != 0
    abs(x^2 - 2)/(x^2 - 2) != 0 | x in [1, 2] | x^2 != 2
    tan(x) != 0 | x in [1, 2] | cos(x) != 0
    x > 1 | x in [0, 2] | x^5 - x == 1
"""
"""True, at least by one convention."""


def kinds(line):
    claim, *conditions = line.strip().split(" | ")
    [sentence] = sentences(claim, conditions[:1], conditions[1:])
    return {each.kind for each in gather(sentence, Attempt())}


@pytest.mark.parametrize("line", NEVER_PROVED.strip().splitlines(), ids=str.strip)
def test_it_is_never_proved(line):
    assert kinds(line).isdisjoint({Kind.PROOF, Kind.FAULT})


@pytest.mark.parametrize("line", NEVER_REFUTED.strip().splitlines(), ids=str.strip)
def test_it_is_never_refuted(line):
    assert kinds(line).isdisjoint({Kind.COUNTEREXAMPLE, Kind.EMPTY_DOMAIN, Kind.FAULT})


@pytest.mark.parametrize("claim", ["integral(1 for x in (0, a)) == abs(a)", "sup(x for x in (a, 1)) <= 1"])
def test_a_range_that_can_run_backwards_is_not_called_tested(claim):
    assert kinds(f"{claim} | a in R").isdisjoint({Kind.PROOF, Kind.SUPPORT, Kind.FAULT})
