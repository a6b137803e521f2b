"""The kernel accepts what the search found, and nothing that is false, however a certificate is altered."""

import copy
import json
from random import Random

import pytest

from orbitcheck.claims.evidence import Attempt
from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.tree import Expr
from orbitcheck.kernel import Rejected, replay
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.proofs import check_proof
from orbitcheck.methods.elementary import settle
from orbitcheck.methods.elementary.proving import stored

# A true claim, and a false one of the same shape.
TWINS = [
    ("log(1 + x) <= x | x in (-1, oo)", "log(1 + x) < x | x in (-1, oo)"),
    ("log(1 + x) <= x | x in (-1, oo)", "log(1 + x) <= x | x in [-1, oo)"),
    ("exp(-x) < 1 - x/2 | x in (0, 1.5936]", "exp(-x) < 1 - x/2 | x in (0, 1.5937]"),
    ("cos(x) <= 1 - x^2/2 + x^4/24 | x in R", "cos(x) <= 1 - x^2/2 + x^4/24.0001 | x in R"),
    ("(1 + 1/x)^x < E | x in (0, oo)", "(1 + 1/x)^x < 2.718281828 | x in (0, oo)"),
    ("abs(u + w) <= v | u, v, w in R | abs(u) <= v | w == 0", "abs(u + w) <= v | u, v, w in R | abs(u) <= v | w >= 0"),
    ("x*log(x/y) >= x - y | x, y in (0, oo)", "x*log(x/y) >= x - y | x, y in (-oo, 0)"),
    ("sqrt(x*y) <= (x + y)/2 | x, y in [0, oo)", "sqrt(x*y) <= (x + y)/2 | x, y in (-oo, 0]"),
]


def places(part):
    for key in range(len(part)) if isinstance(part, list) else part if isinstance(part, dict) else ():
        yield part, key
        yield from places(part[key])


def altered(certificate, random):
    certificate = copy.deepcopy(certificate)
    everywhere = list(places(certificate["proof"][random.choice(("steps", "steps", "terms"))]))
    (holder, key), (other, other_key) = random.choice(everywhere), random.choice(everywhere)
    replacements = [copy.deepcopy(other[other_key]), None, [], ["evident"], [1], [0, 1], [-1], -1, 0, 1, 2, "x"]
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = random.choice(replacements)
    return certificate


@pytest.mark.parametrize(("true", "false"), TWINS)
def test_a_certificate_proves_its_claim_and_no_alteration_proves_a_false_one(true, false, sentence):
    certificate = json.loads(json.dumps(settle(sentence(true), Attempt()).certificate))
    assert replay(sentence(true), certificate) == "proved"
    random, twin = Random(true), sentence(false)
    for proof in [certificate["proof"], *(altered(certificate, random)["proof"] for _ in range(40))]:
        with pytest.raises(Rejected):
            check_proof(twin, proof)


@pytest.mark.parametrize(
    "change",
    [{"format": 2}, {"kind": "trust me"}, {"point": {"x": "-2"}}, {"point": {}}, {"proof": None}, {"point": 3}],
)
def test_a_damaged_certificate_is_rejected(change, sentence):
    claim = sentence("log(1 + x) <= x | x in (-1, oo)")
    with pytest.raises(Rejected):
        replay(claim, settle(claim, Attempt()).certificate | change)


def read(part):
    """Text between backquotes is a term."""
    if isinstance(part, list | dict):
        return [*map(read, part)] if isinstance(part, list) else {key: read(each) for key, each in part.items()}
    is_term = isinstance(part, str) and part.startswith("`")
    return primitive(parse_expression(part.strip("`"))) if is_term else part


EVIDENT = ["evident"]
FORGERIES = {
    "hole": ("x/x == 1 | x in R", EVIDENT),
    "hole rewritten away": ("x/x == 1 | x in R", ["rewrite", "`0`", EVIDENT]),
    "wrong rewriting": ("sqrt(x^2) == x | x in R", ["rewrite", "`0`", EVIDENT]),
    "unproved lemma": ("x > 0 | x in R", ["have", [["`x`", [1], EVIDENT]], EVIDENT]),
    "undefined lemma": ("x >= 0 | x in R", ["have", [["`sqrt(x)`", [0, 1], EVIDENT]], EVIDENT]),
    "case left out": ("x^2 > 0 | x in R", ["cases", "`x`", [[[1], EVIDENT], [[-1], EVIDENT]]]),
    "undefined test": ("x >= 0 | x in R", ["cases", "`sqrt(x)`", [[[0, 1], EVIDENT]]]),
    "not equal": ("x > 0 | x in [0, 1]", ["equal", "x", "`1`", EVIDENT]),
    "unmet hypothesis": ("x > 0 | x in R", ["instance", {"u": "`x`"}, [["`u`", [1]]], "`u`", EVIDENT]),
    "stale fact": ("x - 2 > 0 | x in (0, 1)", ["instance", {"x": "`x - 2`"}, [], "`x`", EVIDENT]),
    "across a pole": ("1 - 1/x <= 2 | x in (-1/2, 0)", ["monotone", "x", ["`1`"], None, EVIDENT, EVIDENT]),
    "across a jump": ("abs(x)/x == 1 | x in (-oo, 0)", ["monotone", "x", ["`1`"], None, EVIDENT, EVIDENT]),
    "either side": ("x^3 >= 0 | x in R", ["monotone", "x", ["`0`"], None, EVIDENT, EVIDENT]),
    "past a wall": ("x - x^2 >= 0 | x in [0, 2]", ["monotone", "x", ["`0`", "`1/2`"], None, EVIDENT, EVIDENT]),
    "moving start": ("x >= 0 | x in R", ["monotone", "x", ["`x`"], None, EVIDENT, EVIDENT]),
    "empty segment": ("x < 0 | x in [0, 0]", ["monotone", "x", ["`0`", "`0`"], None, EVIDENT, EVIDENT]),
    "strict at the start": ("x > 0 | x in [0, 1]", ["monotone", "x", ["`0`"], None, EVIDENT, EVIDENT]),
    "infinite limit": ("log(x) > 0 | x in (0, 2)", ["monotone", "x", ["`0`"], [], EVIDENT, EVIDENT]),
    "not periodic": ("x <= 7 | x in R", ["periodic", "x", "`2*pi`", EVIDENT]),
    "not the period": ("sin(x) >= 0 | x in R", ["periodic", "x", "`pi`", EVIDENT]),
    "no period": ("x <= 0 | x in R", ["periodic", "x", "`0`", EVIDENT]),
    "box left out": ("x < 2 | x in [0, 4]", ["boxes", ["x"], [["x", 1, 0], None]]),
    "no box": ("x < 2 | x in [0, 4]", ["boxes", ["x"], []]),
    "zero to the zero": ("x^0 == 1 | x in R", EVIDENT),
    "zero to the zero, assumed": ("x > 0 | x in [0, 1] | x^x > 0", EVIDENT),
    "negative base, assumed": ("x >= 0 | x in R; n in 2..2 | x^n > 0", EVIDENT),
    "derivative, assumed": ("x != 0 | x in R | diff(x*abs(x), x) >= 0", EVIDENT),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_each_side_condition_of_a_rule_is_enforced(name, sentence):
    line, steps = FORGERIES[name]
    with pytest.raises(Rejected) as rejection:
        check_proof(sentence(line), stored(read(steps)))
    assert "malformed" not in str(rejection.value)


def test_a_hand_written_proof_is_accepted(sentence):
    steps = read(["monotone", "x", ["`0`"], None, EVIDENT, EVIDENT])
    assert isinstance(steps[2][0], Expr)
    check_proof(sentence("exp(x) > 1 + x | x in (0, oo)"), stored(steps))


@pytest.mark.parametrize(
    ("line", "point"),
    [
        ("x < 1 | x in (0, 1)", {"x": "1"}),
        ("x < 1 | x in R | x < 0", {"x": "2"}),
        ("x < 1 | x in R | sqrt(x - 3) >= 0", {"x": "2"}),
        ("x <= 1 | x in R", {"x": "1"}),
        ("x == x | x in R", {"x": "1/0"}),
        ("x < 1 | x in R", {"x": "oo"}),
        ("x < 1 | x in R", {"x": "y"}),
        ("n^2 >= n | n in 0..oo", {"n": "1/2"}),
        ("x^x == 1 | x in [0, 0]", {"x": "0"}),
        ("diff(x*abs(x), x) >= 0 | x in R", {"x": "0"}),
        ("sin(x)^2 + cos(x)^2 == 1 | x in R", {"x": "1"}),
    ],
)
def test_a_point_that_refutes_nothing_is_rejected(line, point, sentence):
    with pytest.raises(Rejected):
        replay(sentence(line), {"format": 1, "kind": "witness", "point": point})
