import pytest


def test_each_kind_of_claim_gets_its_verdict(project):
    project.claims("""
        lemma.claim("chain", "1 + x <= exp(x) <= exp(|x|)")
        false = lemma.step("false", "x^2 >= x")
        lemma.repair("mended", "x^2 >= x", of=false, where="x in [1, oo)")
        lemma.step("undefined", "x/x == 1")
        lemma.crosscheck("floats", Property(lambda x: x * x >= 0, {"x": st.floats(-9, 9)}))
        lemma.step("exact", Property(lambda n: n * n != 49, {"n": st.integers(0, 9)}, exact=True))
        lemma.step("vacuous", Property(lambda n: None, {"n": st.integers()}))
        lemma.step("printed_only", printed="(3)")
    """)
    assert project.verify() == 1
    assert project.verdicts == {
        "chain.1": "proved",
        "chain.2": "proved",
        "false": "refuted",
        "mended": "proved",
        "undefined": "refuted",
        "floats": "tested",
        "exact": "refuted",
        "vacuous": "undecided",
        "printed_only": "unchecked",
    }
    assert project.checks["exact"]["witness"] == {"n": "7"}
    assert project.statements["Lemma 1"]["verdict"] == "proved"


def test_a_statement_is_proved_only_if_every_part_is(project):
    project.claims("""
        two = Statement("two", label="Lemma 2", parts={"easy": "One part.", "hard": "Another."}, notation=lemma)
        two.claim("easy", "x^2 >= 0")
        two.skip("hard", "No finite content.")
        lemma.claim("first", "x^2 + 1 > 0")
        lemma.claim("second", "x^2 + 2 > 0")
        Statement("three", label="Lemma 3", notation=lemma).crosscheck("special_case", "1 < 2")
    """)
    assert project.verify() == 0
    assert [each["verdict"] for each in project.statements.values()] == ["proved", "tested", "tested"]
    assert project.statements["Lemma 2"]["gaps"] == {"hard": "No finite content."}
    assert project.verify("--only", "bounds/first") == 0
    assert {label: each["verdict"] for label, each in project.statements.items()} == {"Lemma 1": "tested"}


def test_only_pulls_in_what_is_cited(project):
    project.claims("""
        base = lemma.claim("base", "x^2 >= 0")
        lemma.claim("other", "x^4 >= 0")
        Statement("user", label="Lemma 2", notation=lemma).claim("uses", "x^2 + 1 >= 1", cites=[base])
    """)
    assert project.verify("--only", "lemma 2") == 0
    assert project.verdicts == {"base": "proved", "other": "unchecked", "uses": "proved"}


def test_a_failed_constant_refutes_only_if_none_can_work(project):
    project.claims("""
        lemma.constant("C = 1/2")
        lemma.claim("enough", "|x| <= C*(1 + x^2)")
        lemma.constant("D = 1/x^2", depends_on="x")
        lemma.claim("where_assumed", "D*x^2 == 1", assume="x != 0")
        lemma.claim("too_small", "|sin(x)| <= C")
        lemma.claim("hopeless", "C*x^2 >= 1")
    """)
    assert project.verify() == 1
    assert project.verdicts == {
        "enough": "proved",
        "where_assumed": "proved",
        "too_small": "undecided",
        "hopeless": "refuted",
    }


def test_a_draft_never_counts_against_the_paper(project):
    project.claims("""
        lemma.claim("guess", "x^2 >= x", draft=True)
        lemma.claim("empty", "x > 0", where="x in (1, 0)", draft=True)
    """)
    assert project.verify() == 0
    assert project.verdicts == {"guess": "undecided", "empty": "undecided"}
    assert project.statements["Lemma 1"]["verdict"] == "unchecked"
    project.claims('lemma.claim("guess", "x^2 >= x", draft=True); lemma.claim("confirmed", "x^2 >= 0")')
    project.verify()
    assert project.statements["Lemma 1"]["verdict"] == "tested"


def test_faults_are_ours_and_cannot_be_accepted(project):
    project.claims("""
        import os, time
        lemma.claim("stuck", Property(lambda n: time.sleep(600), {"n": st.just(1)}))
        lemma.claim("dies", Property(lambda n: os._exit(1), {"n": st.just(1)}))
        lemma.claim("raises", Property(lambda n: 1 / 0, {"n": st.just(1)}), draft=True)
        lemma.claim("floats", Property(lambda x: x + 0.1 - 0.1 == x, {"x": st.floats(0, 1)}))
        lemma.claim("sound", "x^2 >= 0")
    """)
    assert project.verify("--timeout", "5") == 1
    assert project.verdicts == {
        "stuck": "undecided",
        "dies": "error",
        "raises": "error",
        "floats": "error",
        "sound": "proved",
    }
    assert project.checks["stuck"]["incomplete"]
    assert project.checks["raises"]["standing"] == "broken"
    assert project.run("accept", "--only", "bounds/raises") == 2
    assert "ZeroDivisionError" in project.err
    assert not (project.folder / "lemmas/baseline.json").exists()


@pytest.mark.parametrize(
    ("claims", "arguments", "cause"),
    [
        ("import no_such_module", [], "bounds.py:5: ModuleNotFoundError"),
        ("def (", [], "bounds.py:5: SyntaxError"),
        ("lemma.claim('typo', 'y > 0')", [], "bounds.py:5: bounds/typo: 'y' is not declared"),
        ("lemma.claim('empty', 'x > 0', where='x in (1, 0)')", [], "empty"),
        ("lemma.claim('a', 'x > 0', verdict='proved')", [], "unknown option 'verdict'"),
        ("lemma.constant('C = x^2 + 1'); lemma.claim('a', 'x < C')", [], "C may depend on nothing"),
        ("lemma.constant('C = -1'); lemma.claim('a', 'x^2 > C')", [], "out of its range"),
        ("Statement('again', label='Lemma 1')", [], "already taken"),
        ("", ["--only", "Lemma 9"], "did you mean 'Lemma 1'"),
        ("", ["--out", "lemmas/bounds.py/report"], "cannot write to the folder"),
        ("", ["--paper", "missing.tex"], "missing.tex"),
        ("", ["nowhere"], "not a folder"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(project, claims, arguments, cause):
    project.claims(claims)
    assert project.verify(*arguments) == 2
    assert cause in project.err
    assert "Traceback" not in project.err


def test_results_do_not_depend_on_jobs_or_ci(project, monkeypatch):
    project.claims("""
        lemma.claim("false", "exp(x) <= 1 + x + x^2")
        lemma.claim("property", Property(lambda n: n % 1000 < 990, {"n": st.integers(0, 10**6)}, exact=True))
    """)
    monkeypatch.delenv("CI", raising=False)
    project.verify("--no-cache")
    alone = project.output("report.json")
    monkeypatch.setenv("CI", "true")
    project.run("verify", "--no-cache", "--jobs", "2")
    assert project.output("report.json") == alone
