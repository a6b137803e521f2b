import pytest

from orbitcheck.claims.evidence import Attempt, Kind
from orbitcheck.kernel import Rejected, replay
from orbitcheck.methods.lifting import prove

# These tests take citations on trust, and choose ones that the search would not find by itself.
HARD = "erf(sin(c^3) + cos(c^5))"
ASSUMED = f"{HARD} <= 199/200"


def at(value):
    return HARD.replace("c^", f"({value})^")


USES = [
    (f"{at('2*mu')} <= 199/200", [ASSUMED]),
    (f"total({at('a[j]')}) <= 199/200*n", [ASSUMED]),
    (f"total(p[j]*exp({at('a[j]')})) <= exp(199/200)", [ASSUMED]),
    (f"sup({at('t')} for t in R) <= 199/200", [ASSUMED]),
    (f"total({at('a[j]')}) < n", [f"total({at('a[j]')}) <= 199/200*n"]),
    (
        f"2*total({at('a[j]')}) <= 2*n",
        [f"total({at('a[j]')}) <= total(1 - 1/(250 + a[j]^2))", "total(1 - 1/(250 + a[j]^2)) <= n"],
    ),
    (f"limit({at('t')} - t for t -> oo) == -oo", [ASSUMED]),
    (
        "abs(total(sin(a[j])) - total(sin(b[j]))) <= sqrt(n)*sqrt(total((a[j] - b[j])^2))",
        ["sqrt(sum(diff(total(sin(a[j])), a[l])^2 for l in 1..n)) <= sqrt(n)"],
    ),
    ("integral(log(1 + exp(t))*exp(-t^2) for t in R) >= 0", ["abs(log(1 + exp(c))) <= 1 + c^2"]),
]


@pytest.mark.parametrize(("claim", "cites"), USES)
def test_a_citation_is_used_and_named(claim, cites, sentence):
    cited = tuple(map(sentence, cites))
    evidence = prove(sentence(claim), Attempt(cited=cited))
    assert evidence.kind is Kind.PROOF
    assert sum(line.startswith("Cites") for line in evidence.argument) == len(cites)
    assert replay(sentence(claim), evidence.certificate, cited) == "proved"
    with pytest.raises(Rejected):
        replay(sentence(claim), evidence.certificate, cited[1:])


@pytest.mark.parametrize(
    "narrower",
    [f"{ASSUMED} where c in [0, oo)", f"{ASSUMED} where c in -oo..oo", f"{ASSUMED} if c != 1/7", f"{HARD} <= 999/1000"],
)
def test_a_citation_must_cover_its_use(narrower, sentence):
    claim = sentence(f"total({at('a[j]')}) <= 199/200*n")
    certificate = prove(claim, Attempt(cited=(sentence(ASSUMED),))).certificate
    with pytest.raises(Rejected):
        replay(claim, certificate, [sentence(narrower)])
    evidence = prove(claim, Attempt(cited=(sentence(narrower),)))
    assert not any(line.startswith("Cites") for line in evidence.argument)


def test_a_citation_that_is_not_needed_is_not_named(sentence):
    evidence = prove(sentence("total(a[j]^2) >= 0"), Attempt(cited=(sentence(ASSUMED),)))
    assert evidence.kind is Kind.PROOF
    assert not any(line.startswith("Cites") for line in evidence.argument)
