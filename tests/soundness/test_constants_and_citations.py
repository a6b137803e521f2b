import pytest


def test_a_constant_that_only_a_domain_mentions_is_still_a_choice(project):
    project.claims("""
        lemma.constant("delta = 2")
        lemma.claim("near_zero", "t^2 <= t", where="t in (0, delta)")
    """)
    project.verify()
    assert project.verdicts == {"near_zero": "undecided"}


def test_a_constant_may_vary_with_a_defined_name(project):
    project.claims("""
        lemma.define("square = x^2")
        lemma.constant("C = 1", depends_on="square")
        lemma.claim("bounded", "square <= C")
    """)
    project.verify()
    assert project.verdicts == {"bounded": "undecided"}


@pytest.mark.parametrize(
    ("constant", "claim", "problem"),
    [
        ('"C = 1", within="(2, oo)"', '"t^2 <= t", where="t in (0, C)"', "out of its range"),
        ('"C = x", depends_on="x"', '"x + t > 0", where="t in R", assume="|t| < C"', "out of its range"),
        ('"C = k", depends_on="k"', '"g(-k) < 0"', "cannot stand where"),
        ('"C = 1", depends_on="k"', '"x <= g(x)"', "cannot stand where"),
        ('"C = k", depends_on="k"', '"sup(C for k in (-2, -1)) < 0"', "cannot stand where"),
        ('"C = 1", depends_on="k"', '"diff(C*k, k) == 0"', "cannot stand where"),
        ('"C = 1", depends_on="xx"', '"x <= C"', "not declared"),
    ],
)
def test_a_constant_cannot_leave_its_range_or_its_dependence(project, constant, claim, problem):
    project.claims(f"""
        lemma.let("k in (0, oo)")
        lemma.define("g(k) = C")
        lemma.constant({constant})
        lemma.claim("claim", {claim})
    """)
    assert project.verify() == 2
    assert problem in project.err


def test_a_refutation_inherits_the_trust_of_what_it_can_cite(project):
    project.claims("""
        identity = lemma.aid("identity", "sin(13*x) == sin(6*x)*cos(7*x) + cos(6*x)*sin(7*x)")
        lemma.claim("at_a_point", "x^2 > 0", cites=[identity])
        lemma.claim("by_the_contrary", "limit(1/log(log(t)) for t -> oo) > 0", cites=[identity])
    """)
    project.verify()
    trust = {name: check["trust"] for name, check in project.checks.items()}
    assert trust == {"identity": "sympy", "at_a_point": "kernel", "by_the_contrary": "sympy"}
    assert project.run("recheck", "orbitcheck-report") == 0


def test_an_ignored_argument_must_still_have_a_value(project):
    project.claims('lemma.define("f(t) = 1"); lemma.claim("hole", "f(1/x) == 1")')
    project.verify()
    assert project.verdicts == {"hole": "refuted"}
