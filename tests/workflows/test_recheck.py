import json

import pytest


@pytest.fixture
def verified(project):
    project.claims("""
        base = lemma.claim("base", "1 + x <= exp(x)")
        lemma.claim("summed", "n + sum(y[i] for i in 1..n) <= sum(exp(y[i]) for i in 1..n)",
                    where="n in 1..oo; y in R^n", cites=[base])
        lemma.step("false", "1 + x < exp(x)")
    """)
    project.verify()
    return project


def altered(project, name, change):
    original = project.output(name)
    stored = json.loads(original)
    change(stored)
    project.write(f"orbitcheck-report/{name}", json.dumps(stored))
    status = project.run("recheck", "orbitcheck-report")
    (project.folder / "orbitcheck-report" / name).write_text(original, encoding="utf-8")
    return status


def test_a_report_is_confirmed_and_a_forged_one_rejected(verified):
    assert verified.run("recheck", "orbitcheck-report") == 0
    assert "2 proofs and 1 refutation." in verified.out

    def swap_certificates(stored):
        stored["checks"]["bounds/false"][0]["certificate"] = stored["checks"]["bounds/base"][0]["certificate"]

    def swap_claims(stored):
        stored["checks"]["bounds/summed"] = stored["checks"]["bounds/base"]

    for forgery in (
        swap_certificates,
        swap_claims,
        lambda stored: stored["checks"].pop("bounds/base"),
        lambda stored: stored["checks"]["bounds/base"][0].update(cites=["bounds/summed"]),
        lambda stored: stored["checks"]["bounds/summed"][0].update(cites=["bounds/false"]),
    ):
        assert altered(verified, "certificates.json", forgery) == 1
    for field in ({"verdict": "proved"}, {"expanded": "1 < 0"}, {"constants": {"x": []}}):
        assert altered(verified, "report.json", lambda stored: stored["statements"][0]["checks"][2].update(field)) == 1  # noqa: B023


def test_a_misspelled_verdict_is_not_passed_over(verified):
    def misspell(stored):
        stored["statements"][0]["checks"][1]["verdict"] = "Proved"

    assert altered(verified, "report.json", misspell) == 2
    assert "'Proved'" in verified.err


def test_a_folder_without_a_report_is_named(project):
    assert project.run("recheck", ".") == 2
    assert "report.json" in project.err
    project.write("report.json", "{}")
    assert project.run("recheck", "report.json") == 2
    assert "give the folder" in project.err
