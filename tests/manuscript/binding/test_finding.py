"""Binding with no accepted revision."""

import json

import pytest

from orbitcheck import Statement
from orbitcheck.errors import InputError
from orbitcheck.formula.parse import parse_chain


def test_an_agreeing_print_gives_back_the_copy_itself(project):
    binding = project.bind()
    assert not binding.stops and not binding.unreadable
    for claim in project.tangent.claims.values():
        assert binding.chains[claim.id] is claim.content
    assert {each.definition.name for each in binding.definitions} == {"x_bar", "q"}
    assert all(definition is each.definition for each, (definition, _) in binding.definitions.items())
    place = binding.places["tangent/reciprocal"]
    assert (place.file, place.line, place.number) == (str(project.path), project.line("(2) $$"), "(2)")


def test_a_claim_without_a_copy_takes_the_print(project):
    assert project.bind().chains["squares/chain"] == parse_chain(
        "x_bar^2 <= 1/n*sum(x[i]^2 for i in 1..n) <= max(x[i]^2 for i in 1..n)"
    )


def test_a_trailing_condition_is_no_part_of_the_claim(project):
    binding = project.bind(project.edited((r"\max_{i}x_{i}^{2}.", r"\max_{i}x_{i}^{2},\qquad n\geq 2.")))
    assert len(binding.chains["squares/chain"]) == 2


def test_a_piece_of_latex_finds_its_clause_however_it_is_spaced(project):
    project.tangent.step("piece", printed=r"0 < \dfrac1{q")
    assert project.bind().chains["tangent/piece"] == parse_chain("0 < 1/q(t) <= 1")


def test_what_is_pointed_at_overrides_the_copy(project):
    binding = project.bind(project.edited((r"{q(t)}\leq 1", r"{q(t)}\leq 1/2"), ("t^{2}+1", "t^{2}-1")))
    assert binding.chains["tangent/reciprocal"] == parse_chain("0 < 1/q(t) <= 1/2")
    assert "q(t) = t^2 - 1" in [str(definition) for definition, _ in binding.definitions.values()]


def test_a_copy_that_interprets_the_print_only_points_at_it(project):
    project.squares.step("tail", "1/n > 0", printed=r"\mathbb{P}(\bar{X}", reading="As a bound.")
    binding = project.bind()
    assert "squares/tail" not in binding.chains and not binding.stops
    assert [each.status for each in binding.formulas if "squares/tail" in each.claims] == ["pointed at"]


@pytest.mark.parametrize(
    ("content", "printed", "cause"),
    [
        (None, "(9)", "nothing is printed as '(9)'"),
        (None, r"t^{2}", "fits different formulas"),
        ("t > -1", "(3)", "is nothing like"),
    ],
)
def test_a_bad_pointer_cannot_be_accepted(project, content, printed, cause):
    project.tangent.step("astray", content, printed=printed)
    binding = project.bind()
    assert [(cause in stop.message, stop.acceptable) for stop in binding.stops] == [(True, False)]
    assert "tangent/astray" in binding.unreadable


def test_a_hypothesis_is_never_taken_for_a_claim(project):
    project.tangent.step("large", "t >= 2", where="t in [2, oo)")
    assert "tangent/large" not in project.bind().chains


def test_a_formula_after_a_condition_is_still_a_claim(project):
    assert "tangent/least" in project.bind(project.edited(("Next,", "This holds for $t>1$, and"))).chains


def test_a_copy_that_is_printed_nowhere_stops_the_first_run_only(project):
    text = project.edited((r"q(t)\geq 1", r"q(t)\geq 2"))
    binding = project.bind(text)
    assert ["does not print the formula of tangent/least" in stop.message for stop in binding.stops] == [True]
    assert not project.bind(text, binding.anchors).stops


def test_a_supremum_that_is_bounded_agrees_with_the_bound_everywhere(project):
    project.tangent.step("everywhere", "1/q(t) <= 2")
    project.tangent.step("somewhere", "1/q(t) <= 3")
    added = r"So $\sup_{t>0}1/q(t)\le 2$, thus $\sup_{t>1}1/q(t)\le 3$. Next,"
    chains = project.bind(project.edited(("Next,", added))).chains
    assert "tangent/everywhere" in chains and "tangent/somewhere" not in chains


def test_a_name_stands_for_its_body_in_the_next_link(project):
    project.setting.claim("positive", "q(t) > 0")
    assert "setting/positive" in project.bind(project.edited(("t^{2}+1.", "t^{2}+1>0."))).chains


def test_statements_are_found_by_label_or_anchor_and_the_rest_is_listed(project):
    project.statements += [Statement("history", label="Remark 7", anchor="history"), Statement("x", label="Lemma 9")]
    binding = project.bind()
    assert binding.labels["history"] == "Remark 2.3"
    assert list(binding.unlisted) == ["Assumption 1", "Assumption 2"]
    assert [stop.message for stop in binding.stops] == ["The suite has Lemma 9, which the manuscript lacks."]


def test_every_formula_is_accounted_for(project):
    fates = {each.place.latex: (each.status, each.reason) for each in project.bind().formulas}
    assert fates[r"q(t)\geq 1"] == ("read", "")
    assert fates["t>0"] == ("out of scope", "It is a condition, and asserts nothing.")
    assert fates[r"t^{2}\geq 2t"] == ("unread", "It reads as t^2 >= 2*t, but no claim checks it.")
    assert fates[r"\mathbb{P}(\bar{X}>\eta/2)\to 0."][0] == "out of scope"
    assert "n^{-1/2}" not in fates


def test_anchors_are_the_same_every_time_and_hold_no_text(project):
    anchors = project.bind().anchors
    assert project.bind(anchors=anchors).anchors == anchors
    assert not any(word in json.dumps(anchors) for word in ("logarithm", "A tangent line", "frac", "Means"))


@pytest.mark.parametrize(
    "damage", [{"format": 99}, {"blocks": []}, {"blocks": [["", "", "", [], "?"]]}, {"anchors": {"a": "b c"}}]
)
def test_damaged_anchors_are_refused(project, damage):
    with pytest.raises(InputError, match="accept again"):
        project.bind(anchors=project.bind().anchors | damage)


def test_a_latex_project_is_bound_by_labels_and_row_by_row(project):
    project.path = project.path.with_suffix(".tex")
    project.text = r"""\documentclass{article}\newtheorem{lemma}{Lemma}\newcommand{\one}{1}
\begin{document}
\begin{lemma}\label{lem:log} For $t>0$,
\begin{align}
  \log t &\le t - \one \label{eq:log}\\
         &\le t^2 \nonumber\\
  t &> 0 \label{eq:other}
\end{align}
\end{lemma}
\end{document}"""
    lemma = Statement("logarithm", label="Lemma 5", anchor="lem:log")
    lemma.let("t in (0, oo)")
    lemma.claim("chain", printed="eq:log")
    project.statements = [lemma]
    assert project.bind().chains["logarithm/chain"] == parse_chain("log(t) <= t - 1 <= t^2")
    revised = project.revise(("t^2", "t^3"))
    assert revised.labels == {"logarithm": "Lemma 1"} and not revised.stops
    assert revised.places["logarithm/chain"].line == 6
