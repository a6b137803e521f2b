import asyncio
import json

import pytest

import orbitcheck
from orbitcheck.claims.evidence import Evidence, Kind
from orbitcheck.cli import main
from orbitcheck.runner.workers import Workers


def test_a_proof_is_outlined(capsys):
    assert main(["prove", "log(1+x) <= x", "--for", "x in (-1, oo)"]) == 0
    assert capsys.readouterr().out.startswith("proved: ")


def test_a_refutation_names_its_link_and_gives_both_sides(capsys):
    assert main(["prove", "0 < x < 1", "--for", "x in (0, 1]", "--json"]) == 1
    answer = json.loads(capsys.readouterr().out)
    assert (answer["verdict"], answer["witness"]) == ("refuted", {"x": "1"})
    assert answer["summary"].startswith("Link x < 1") and answer["values"]["left"] == answer["values"]["right"] == "1"


def test_the_python_call_takes_domains_as_text_or_a_mapping():
    assert orbitcheck.prove("x*y <= x", {"x": "[0, oo)", "y": "R"}, "0 <= y <= 1").verdict == "proved"
    assert orbitcheck.prove("0.1 + 0.2 == 0.3").verdict == "proved"
    answer = orbitcheck.prove("x > 0", ["x in [0, 1]", "unused in (2, 4)"])
    assert answer.witness == {"x": "0", "unused": "3"}
    with pytest.raises(TypeError):
        bool(answer)


def test_a_claim_that_is_not_elementary_goes_to_the_other_methods():
    answer = orbitcheck.prove("sum(y[i]^2 for i in 1..n) >= 0", "n in 1..oo; y in R^n", seconds=60)
    assert answer.verdict == "proved"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sine(x) <= 1", "--for", "x in R"], "did you mean 'sin'"),
        (["x <= y", "--for", "x in R"], "'y' is not declared"),
        (["x <= 1", "--for", "x in (1, 0)"], "The domain is empty"),
        (["x <= 1", "--for", "x in R", "--for", "x in (0, 1)"], "declared twice"),
        (["1 < 2", "--seconds", "nan"], "time limit"),
        (["__import__('os') > 0"], "expected"),
        ([], "give a claim"),
        (["--batch", "absent.jsonl"], "cannot read"),
        (["1 < 2", "--batch", "claims.jsonl"], "give no others"),
    ],
)
def test_bad_input_is_named(arguments, message, capsys):
    assert main(["prove", *arguments]) == 2
    assert message in capsys.readouterr().err


def batch(tmp_path, capsys, *lines):
    path = tmp_path / "claims.jsonl"
    path.write_text("\r\n".join(each if isinstance(each, str) else json.dumps(each) for each in lines), "utf-8-sig")
    status = main(["prove", "--batch", str(path), "--seconds", "60"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_bad_line_loses_no_other(tmp_path, capsys):
    true = {"id": "a", "vars": {"x": "(0, oo)"}, "assume": [], "claim": "sin(x) < x"}
    bad = ["{", "", "[]", {"id": "b"}, {"claim": 1}, {"claim": "x > 0", "vars": {"x": [0, 1]}}]
    bad += [{"claim": "x > 0", "vars": {"x": ""}}]
    status, rows = batch(tmp_path, capsys, true, *bad, {"id": "z", "vars": {"x": "R"}, "claim": "x**2 > 0"})
    assert status == 2
    assert [row["id"] for row in rows] == ["a", 2, 4, "b", 6, 7, 8, "z"]
    assert [row["verdict"] for row in rows] == ["proved", *["invalid"] * 6, "refuted"]
    assert rows[-1]["witness"] == {"x": "0"}


def test_a_killed_worker_leaves_its_claim_undecided(tmp_path, capsys, monkeypatch):
    async def killed(self, task):
        await asyncio.sleep(0)
        raise TimeoutError

    monkeypatch.setattr(Workers, "perform", killed)
    status, rows = batch(tmp_path, capsys, {"claim": "1 < 2"}, {"claim": "2 < 3"})
    assert (status, [row["verdict"] for row in rows]) == (1, ["undecided"] * 2)


def test_an_identity_that_the_prover_misses_goes_on_to_sympy(monkeypatch):
    missed = Evidence(Kind.INCONCLUSIVE, "certificate", "No proof was found.")
    monkeypatch.setattr("orbitcheck.workflows.prove.settle", lambda *_: missed)
    answer = orbitcheck.prove("sin(13*x) == sin(6*x)*cos(7*x) + cos(6*x)*sin(7*x)", "x in R", seconds=120)
    assert (answer.verdict, answer.trust) == ("proved", "sympy")
