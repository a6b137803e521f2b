import json

from orbitcheck.cli import main

PAPER = "Lemma 1 (First). It holds.\n\nRemark. It is sharp.\n"


def test_a_clean_paper_passes(tmp_path, capsys):
    (tmp_path / "paper.md").write_text(PAPER)
    assert main(["lint", str(tmp_path / "paper.md")]) == 0
    assert capsys.readouterr().out == "1 numbered statement, 0 findings\n"


def test_findings_name_their_place(tmp_path, capsys):
    paper = tmp_path / "paper.md"
    paper.write_text(PAPER + "\nSee Lemma 2.")
    assert main(["lint", str(paper)]) == 1
    assert capsys.readouterr().out.startswith(f"{paper}:5: Lemma 2 does not exist [missing-target]\n")
    assert main(["lint", str(paper), "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert report["statements"] == [
        {"label": "Lemma 1", "number": "1", "file": "paper.md", "line": 1, "kind": "Lemma", "title": "First", "key": ""}
    ]
    assert [entry["label"] for entry in report["unnumbered"]] == ["Remark"]
    assert [(finding["file"], finding["line"]) for finding in report["findings"]] == [("paper.md", 5)]


def test_a_missing_paper_is_bad_input(tmp_path, capsys):
    assert main(["lint", str(tmp_path / "gone.tex")]) == 2
    assert "gone.tex" in capsys.readouterr().err
