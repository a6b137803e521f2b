from fractions import Fraction

import pytest

from orbitcheck.claims.evidence import Attempt, Kind
from orbitcheck.formula.parse import parse_declarations
from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.tree import number
from orbitcheck.kernel import replay
from orbitcheck.methods.elementary import confirm, find_member, find_proof, settle

TRUE = {
    "tight to sixth order": "abs(log(cosh(t)) - t^2/2 + t^4/12) <= t^6/45 | t in R",
    "removable singularity": "sin(x)/x < (2 + cos(x))/3 | x in (0, pi/2)",
    "limit at infinity": "erf(x) < sqrt(1 - exp(-4*x^2/pi)) | x in (0, oo)",
    "limit of logarithms": "E < (1 + 1/x)^(x + 1/2) | x in (0, oo)",
    "arctangent's tail": "pi/2 - atan(x) < 1/x | x in (0, oo)",
    "oscillating tail": "sin(x) < x | x in (0, oo)",
    "periodic": "sin(x) + cos(x) <= sqrt(2) | x in R",
    "periodic, nested": "sin(cos(x)) < cos(sin(x)) | x in R",
    "tie found by bisection": "(pi^2 - x^2)/(pi^2 + x^2) <= sin(x)/x | x in (0, oo)",
    "root at an end": "asin(x) <= pi*x/(2 + sqrt(1 - x^2)) | x in [0, 1]",
    "tiny margin": "log(1 + exp(-x)) > exp(-2*x) | x in [100, 101]",
    "tight along a curve": "x*y <= exp(x) + y*log(y) - y | x in R; y in (0, oo)",
    "homogeneous": "(x - y)/(log(x) - log(y)) < (x + y)/2 | x, y in (0, oo) | x != y",
    "symmetric": "(a + b - c)*(b + c - a)*(c + a - b) <= a*b*c | a, b, c in (0, oo)",
    "discriminant": "(a*x + b*y + c*z)^2 <= (a^2 + b^2 + c^2)*(x^2 + y^2 + z^2) | a, b, c, x, y, z in R",
    "base that may be 0": "(1 + s)^p <= 1 + p*s | s in [-1, oo); p in (0, 1]",
    "equality constraint": "a*b + b*c + c*a <= 1/3 | a, b, c in [0, 1] | a + b + c == 1",
    "two-sided hypotheses": "abs(u - w) <= v + z | u, v, w, z in R | abs(u) <= v | abs(w) <= z",
    "dependent domains": "abs(x - u)/exp(t)^2 <= exp(2*m)*(abs(x) + m) | m in [1, oo); u, t in [-m, m]; x in R",
    "side conditions": "x^2 + y^2 < 5/4 | t, x, y in [0, 2] | abs(x - sin(t)) <= 1/20 | abs(y - cos(t)) <= 1/20",
    "Gaussian factors": "log((exp(-(y - m)^2/s) + exp(-(y + m)^2/s))/s) <= log(2/s) | y, m in R; s in (0, oo)",
    "term by term": "abs(u/s^3 - y*u^2/s) <= L/l^3 + y*L^2/l | L, l, y in (0, oo); u in [-L, L]; s in [l, oo)",
    "linear program": "a < d | a, b, c, d in R | 2*a + b < c + d | c - b <= 2*d - a | c + a < b + 2*d | a + c <= b + d",
    "symbolic powers": "(n^(-1/4)*t)^4*s^(-d) == t^4*exp(-d*log(s))/n | n, d in 1..oo; t in R; s in (0, oo)",
    "identity by derivative": "atan(x) + atan(1/x) == pi/2 | x in (0, oo)",
    "identity by squaring": "sqrt(3 + 2*sqrt(2)) == 1 + sqrt(2)",
    "half angle": "tan(x/2) == sin(x)/(1 + cos(x)) | x in (-pi, pi)",
    "derivative": "diff(log(cosh(a*x)), x, 2) == a^2*sech(a*x)^2 | a, x in R",
    "squared factor across a hole": "x^2*exp(x)/(exp(x) - 1)^2 < 1 | x in R | x != 0",
    "denominator across a hole": "x^3/(x - sin(x)) > 6 | x in R | x != 0",
    "not equal": "exp(x) != x | x in R",
    "single point": "x^2 == 2 | x in [sqrt(2), sqrt(2)]",
    "irrational multiplier": "x + y <= sqrt(2) | x, y in R | x^2 + y^2 <= 1",
    "irrational multiplier of an equality": "x + y + z <= sqrt(3) | x, y, z in R | x^2 + y^2 + z^2 == 1",
    "sum of squares": "a^4 + b^4 + c^4 + d^4 >= 4*a*b*c*d | a, b, c, d in R",
    "sum of squares, strict": "x^4 + y^4 + 3 > 4*x*y | x, y in R",
    "sum of squares, singular": "(a^2 + b^2 + c^2)^2 >= 3*(a^3*b + b^3*c + c^3*a) | a, b, c in R",
    "Motzkin": "x^4*y^2 + x^2*y^4 + 1 >= 3*x^2*y^2 | x, y in R",
    "squares under two hypotheses": "a*x + b*y <= 1 | a, b, x, y in R | a^2 + b^2 <= 1 | x^2 + y^2 <= 1",
    "squares of a higher degree": "x + y <= 2 | x, y in R | x^3 + y^3 == 2",
    "squares times variables": "a/(b + c) + b/(c + d) + c/(d + a) + d/(a + b) >= 2 | a, b, c, d in (0, oo)",
    "squares with waves": "x*cos(t) + y*sin(t) <= 1 | x, y, t in R | x^2 + y^2 <= 1",
    "midpoint concavity": "(sin(x) + sin(y))/2 <= sin((x + y)/2) | x, y in [0, pi]",
    "Machin": "4*atan(1/5) - atan(1/239) == pi/4",
    "four angles": "12*atan(1/18) + 8*atan(1/57) - 5*atan(1/239) == pi/4",
    "tie between constants": "atan(1/2) + atan(1/3) <= pi/4",
    "odd part of pi": "cos(pi/7) - cos(2*pi/7) + cos(3*pi/7) == 1/2",
    "even part of pi": "tan(pi/8) == sqrt(2) - 1",
    "cube roots": "(2 + sqrt(5))^(1/3) - (sqrt(5) - 2)^(1/3) == 1",
    "estimates pull 22": "x^2 <= x | x in [0, 1]",
    "sympy 21315, lower": "0 <= 1 - cos(2/n) | n in 1..oo",
    "sympy 21315, upper": "1 - cos(2/n) <= 2/n^2 | n in 1..oo",
    "sympy 29792, integrand": "sqrt(3 - x)*sqrt(1/(3 - x)) == 1 | x in [0, 2]",
}

FALSE = {
    "tie": ("x + 1 < exp(x) | x in R", {"x": "0"}),
    "tie at e": ("log(x) < x/E | x in (0, oo)", {"x": "E"}),
    "irrational tie": ("(x^2 - 2)^2 > 0 | x in [0, 10]", {"x": "sqrt(2)"}),
    "tie on a circle": ("x*y < 1/2 | x, y in (0, 1) | x^2 + y^2 == 1", {"x": "sqrt(1/2)", "y": "sqrt(1/2)"}),
    "below floats": ("exp(x) >= 1 + x + 1e-400 | x in R", {"x": "0"}),
    "at an irrational end": ("(2/pi + 1e-15)*x <= sin(x) | x in [0, pi/2]", {"x": "pi/2"}),
    "hole": ("(x^2 - 9/49)/(x - 3/7) == x + 3/7 | x in [0, 1]", {"x": "3/7"}),
    "pole": ("tan(x)^2 >= 0 | x in [0, 2]", {"x": "pi/2"}),
    "spike": ("exp(-10^12*(x - 377/1000)^2) < 1/2 + x^2 | x in R", {"x": "377/1000"}),
    "far out": ("log(log(x)) < 4 | x in [3, oo)", {"x": "10**24"}),
    "power too large to write out": ("(1 + 1/x)^x < 2.718281828 | x in (0, oo)", {"x": "10**10"}),
    "curved valley": ("100*(y - x^2)^2 + (17/10 - x)^2 >= 1e-9 | x, y in R", None),
    "on a sphere": ("x + 2*y + 3*z <= sqrt(14) - 1e-12 | x, y, z in R | x^2 + y^2 + z^2 <= 1", None),
    "just inside a circle": ("2*x + 3*y <= sqrt(13) - 1e-15 | x, y in R | x^2 + y^2 < 1", None),
    "unrelated periods": ("sin(x) + sin(sqrt(2)*x) < 1.99999 | x in [0, oo)", None),
    "body of a derivative undefined": ("diff(log(x), x) == 1/x | x in [-2, -1]", {"x": "-1"}),
    "sympy 29850": ("sec(pi/7 + 100020) > 0", {}),
    "sympy 19997": ("cos(x) >= 0 | x in [7, 12]", {"x": "8"}),
    "dreal2 54": ("x^4 + y^5 >= 0 | x, y in (-1, 1)", {"x": "0", "y": "-1/2"}),
    "cvc5 10534": ("tan(sin(sin(m))) <= m | m in -5..-2", {"m": "-2"}),
    "estimates 4": ("x < y | x, y in (0, oo) | x < 2*y", {"x": "1", "y": "1"}),
}


@pytest.mark.parametrize("name", TRUE)
def test_a_true_claim_is_proved(name, sentence):
    claim = sentence(TRUE[name])
    evidence = settle(claim, Attempt())
    assert evidence.kind is Kind.PROOF and 0 < len(evidence.argument) <= 10
    assert replay(claim, evidence.certificate) == "proved"


@pytest.mark.parametrize("name", FALSE)
def test_a_false_claim_is_refuted_simply(name, sentence):
    line, witness = FALSE[name]
    evidence = settle(sentence(line), Attempt())
    assert replay(sentence(line), evidence.certificate) == "refuted"
    assert witness is None or evidence.witness == witness


@pytest.mark.parametrize(
    "line",
    ["x < 0 | x in (1, 1)", "x < 0 | x in [2, 1]", "x < y | x, y in R | x < y | y < x", "x < 0 | x in R | exp(x) < x"],
)
def test_an_empty_domain_is_named(line, sentence):
    assert settle(sentence(line), Attempt()).kind is Kind.EMPTY_DOMAIN
    assert find_member(sentence(line)) is None


@pytest.mark.parametrize(
    "line", ["n > 0 | n in 1..3 | 2*n == 3", "x^x > 0 | x in [0, 1]", "diff(x*abs(x), x) == 2*abs(x) | x in R"]
)
def test_no_verdict_without_a_point_or_on_a_convention(line, sentence):
    assert settle(sentence(line), Attempt()).kind is Kind.INCONCLUSIVE


def test_a_bound_nudged_past_a_value_is_never_proved(oracle):
    """Each bound is off by 1e-25 at one point of the domain, so the samples rarely warn the search."""
    proved_looser = 0
    for _ in range(70):
        expr, point = oracle.expression(3), {name: oracle.rational() for name in "xy"}
        if (value := oracle.value(expr, point)) is None:
            continue
        ends = [(name, each, oracle.random.choice(("oo", f"{each} + 1/9"))) for name, each in point.items()]
        declarations = parse_declarations("; ".join(f"{name} in [{low}, {high}]" for name, low, high in ends))
        bound = Fraction(int(value * 10**40), 10**40)
        for operator, side in (("<=", -1), (">=", 1)):
            false, looser = (bound + side * nudge for nudge in (Fraction(1, 10**25), -1))
            assert find_proof(Sentence(declarations, (), Relation(operator, expr, number(false))), 40) is None
            proved_looser += bool(find_proof(Sentence(declarations, (), Relation(operator, expr, number(looser))), 40))
    assert proved_looser > 20


@pytest.mark.parametrize(
    "line",
    [
        "x^4 + y^4 + 2 >= 4*x*y + 1e-80 | x, y in R",
        "x + y < sqrt(2) | x, y in R | x^2 + y^2 <= 1",
        "x + y <= 1e200 | x, y in R | x^2 + y^2 <= 1e400*(1/2 + 1e-80)",
        "atan(1) + atan(2) + atan(3) == 0",
        "cos(pi/5) == (1 - sqrt(5))/4",
    ],
)
def test_a_near_miss_or_a_conjugate_has_no_proof(line, sentence):
    assert find_proof(sentence(line)) is None


def test_confirm_takes_a_point_of_a_sentence_about_every_n(sentence):
    claim = sentence("sum(y[i] for i in 1..n)^2 <= sum(y[i]^2 for i in 1..n) | n in 1..oo; y in R^n")
    assert confirm(claim, {"n": 2, "y[1]": 1, "y[2]": "1"}).values == {"left": "4", "right": "2", "left - right": "2"}
    assert confirm(claim, {"n": 1, "y[1]": 1}) is None
    assert confirm(claim, {"n": 2, "y[1]": "((("}) is None


def test_a_passed_deadline_is_reported(sentence):
    evidence = settle(sentence(TRUE["tight to sixth order"]), Attempt(deadline=0))
    assert evidence.kind is Kind.INCONCLUSIVE and evidence.incomplete
