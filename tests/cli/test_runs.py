import pytest


def test_a_named_baseline_must_exist_until_it_is_accepted(project):
    project.claims('lemma.claim("false", "x > 0")')
    assert project.verify("--baseline", "other.json") == 2
    assert "other.json does not exist" in project.err
    assert project.run("accept", "--baseline", "other.json") == 0
    assert project.verify("--baseline", "other.json") == 0
    assert "--baseline other.json --only" in project.output("report.html")


def test_a_format_that_is_no_number_asks_for_no_upgrade(project):
    project.claims("")
    project.write("lemmas/baseline.json", '{"format": null}')
    assert project.verify() == 2
    assert "no format number" in project.err


@pytest.mark.parametrize(("option", "wanted"), [("--effort", "choose from"), ("--seed", "a whole number from 0")])
def test_a_bad_option_says_what_is_wanted(project, capsys, option, wanted):
    with pytest.raises(SystemExit):
        project.verify(option, "x")
    assert wanted in capsys.readouterr().err


def test_a_long_label_stays_apart_from_what_follows(project):
    project.claims('Statement("long", label="Proposition 10.12", unchecked="Commentary.")')
    project.verify()
    assert "Proposition 10.12 Commentary." in project.out
