import json

import pytest

KNOWN = 'lemma.step("known", "x^2 >= x")\n'
TRUE = 'lemma.claim("true", "x^2 >= 0")\n'


@pytest.fixture
def accepted(project):
    project.claims(KNOWN + TRUE)
    assert project.run("accept", "--jobs", "1") == 0
    return project


def edit_baseline(project, change):
    path = project.folder / "lemmas/baseline.json"
    stored = json.loads(path.read_text())
    change(stored)
    path.write_text(json.dumps(stored))


def test_a_known_error_passes_unless_strict(accepted):
    assert accepted.verify() == 0
    assert "1 known error" in accepted.out
    assert accepted.verify("--strict") == 1


@pytest.mark.parametrize(
    ("claims", "status", "said"),
    [
        (KNOWN.replace(">= x", ">= x - 1") + TRUE, 0, "1 fixed"),
        (KNOWN + TRUE.replace(">= 0", ">= 0 > -1"), 0, "Passed"),
        (KNOWN.replace(">= x", ">= 2*x") + TRUE, 1, "is still false"),
        (KNOWN + TRUE.replace(">=", ">"), 1, "Newly refuted"),
        (KNOWN + 'lemma.constant("C = 1"); lemma.claim("true", "2*sin(x) <= C")', 1, "now undecided"),
        (KNOWN, 1, "no longer in the suite"),
    ],
    ids=["fixed", "link added", "another falsehood", "new error", "undecided", "removed"],
)
def test_an_edit_is_judged_against_the_baseline(accepted, claims, status, said):
    accepted.claims(claims)
    assert accepted.verify() == status
    assert said in accepted.out


def test_the_baseline_sets_no_verdict(accepted):
    edit_baseline(accepted, lambda stored: stored["checks"]["bounds/known"].update(verdict="proved"))
    edit_baseline(
        accepted, lambda stored: stored["checks"]["bounds/true"].update(verdict="refuted", witness={"x": "1"})
    )
    assert accepted.verify() == 1
    assert accepted.verdicts == {"known": "refuted", "true": "proved"}


def test_a_weaker_verdict_fails_only_at_the_same_effort(project):
    project.claims('lemma.claim("sampled", Property(lambda n: n >= 0, {"n": st.integers(0)}))')
    project.run("accept")
    edit_baseline(project, lambda stored: stored["checks"]["bounds/sampled"].update(verdict="proved"))
    assert project.verify() == 1
    assert project.verify("--effort", "quick") == 0


def test_accepting_a_selection_keeps_the_rest(accepted):
    accepted.claims(KNOWN + TRUE + 'lemma.step("new", "x > 0")')
    assert accepted.run("accept", "--only", "bounds/new") == 0
    assert accepted.verify() == 0
    assert "2 known errors" in accepted.out


@pytest.mark.parametrize(
    ("text", "cause"),
    [("<<<<<<< HEAD", "not valid JSON"), ('{"format": 99}', "format 99"), ('{"format": 1, "checks": 3}', "damaged")],
)
def test_a_damaged_baseline_is_named(project, text, cause):
    project.claims(TRUE)
    project.write("lemmas/baseline.json", text)
    assert project.verify() == 2
    assert cause in project.err


@pytest.mark.parametrize(("body", "status"), [("x(x+1)", 0), ("x^2+2x", 1)])
def test_a_known_error_survives_the_respelling_of_a_definition_behind_it(project, body, status):
    paper = "Lemma 1 (Bounds).\n\nPut $q:={}$.\n\nProof.\n\nWe have $q\\geq 0$. ∎\n"
    project.claims('lemma.define("q = x^2 + x"); lemma.step("known", "q >= 0", assume="q <= 1")')
    project.write("paper.txt", paper.format("x^2+x"))
    assert project.run("accept", "--jobs", "1", "--paper", "paper.txt") == 0
    project.write("paper.txt", paper.format(body))
    assert project.verify("--paper", "paper.txt") == status
