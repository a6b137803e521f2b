import json


def test_each_kind_of_mutant_is_settled(project):
    project.claims('lemma.claim("bound", "x^2 - x <= 2*x^2", where="x in [0, oo)", assume="x != 5")')
    assert project.run("mutate", "--all", "--json", "--jobs", "1") == 0
    trials = [json.loads(line) for line in project.out.splitlines()]
    assert {each["kind"] for each in trials} == {"sign", "constant", "exponent", "strictness", "hypothesis"}
    outcomes = {each["mutant"]: each["outcome"] for each in trials}
    assert outcomes["x^2 + x <= 2*x^2"] == outcomes["x^2 - x < 2*x^2"] == outcomes["for x in (-oo, oo)"] == "refuted"
    assert outcomes["x^2 - x <= 3*x^2"] == outcomes["without x != 5"] == "still true"
    assert project.run("mutate", "--most", "2") == 0
    assert "2 mutants" in project.out
    assert "Resolved: 100.0%" in project.out


def test_a_suite_with_nothing_to_alter_says_so(project):
    project.claims("")
    assert project.run("mutate") == 0
    assert "No mutants" in project.err


def test_an_infinite_limit_has_its_sign_turned(project):
    project.claims('lemma.claim("diverges", "limit(exp(t) for t -> oo) == oo")')
    project.run("mutate", "--all", "--json")
    assert [json.loads(line)["outcome"] for line in project.out.splitlines()] == ["refuted"]
