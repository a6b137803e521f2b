"""Binding against an accepted revision."""

import random

import pytest

from orbitcheck.formula.parse import parse_chain

STATED, IN_PROOF, RECALLED = r"$$\log t\leq t-1", r"so $\log t\leq t-1", r"2.1, $\log t\leq t-1"


def between(project, start, end):
    return project.text[project.text.index(start) : project.text.index(end)]


def messages(binding):
    return " ".join(stop.message for stop in binding.stops)


@pytest.mark.parametrize(
    "edit",
    [
        (r"\leq", r"\leqslant "),
        (r"0<\frac{1}{q(t)}\leq 1", r"1\ge q(t)^{-1}>0"),
        (r"0<\frac{1}{q(t)}\leq 1", r"1/q(t)\in(0,1]"),
        (r"q(t):=t^{2}+1", "1+s^2 = q(s)"),
        (r"\sum_{i=1}^{n}x_{i},", r"\sum x_i,"),
        (r"\eta/2", r"\tfrac12\eta"),
        ("$t>0$", r"$t\in(0,\infty)$"),
        ("Next,", "After that, as one sees,"),
        ("Next,", "By some algebra it is not hard to see that"),
        ("Expand the squares.", "One expands $x$. It is routine."),
        ("which we shall not need", "a fact of no use here"),
        ("The mean is", "Clearly, an average is"),
        ("if $n", "if\n$n"),
        ("(A tangent line)", "(Concavity)"),
        ("Lemma 2.2", "Proposition 2.2"),
        ("Assumption 1", "Assumption 3"),
        ("(2) $$", "(7) $$"),
        ("Averages settle", "1.1. Rates\n\nAverages settle"),
    ],
)
def test_harmless_edits_change_nothing(project, edit):
    before, after = project.bind(), project.revise(edit)
    assert not after.stops
    assert (after.chains, len(after.definitions)) == (before.chains, 2)
    assert all(definition is each.definition for each, (definition, _) in after.definitions.items())


@pytest.mark.parametrize("printing", [STATED, IN_PROOF, RECALLED])
def test_an_edit_to_any_printing_is_what_gets_checked(project, printing):
    binding = project.revise((printing, printing.replace("t-1", "t-2")))
    assert binding.chains["tangent/line"] == parse_chain("log(t) <= t - 2")
    assert binding.places["tangent/line"].line == project.line(printing)
    assert not binding.stops


def test_printings_edited_in_different_ways_are_all_checked(project):
    binding = project.revise((STATED, STATED + "+1"), (IN_PROOF, IN_PROOF + "0"))
    assert binding.chains["tangent/line"] == parse_chain("log(t) <= t - 1 + 1") + parse_chain("log(t) <= t - 10")


@pytest.mark.parametrize(
    ("new", "chain"),
    [
        (r"\frac{1}{q(t)}\leq 1", "1/q(t) <= 1"),
        (r"0<\frac{1}{q(t)}\leq 1<t", "0 < 1/q(t) <= 1 < t"),
        (r"0<\frac{1}{q(t)}\leq t\leq 1", "0 < 1/q(t) <= t <= 1"),
        ("t=2", "t == 2"),
    ],
)
def test_a_chain_may_gain_and_lose_links(project, new, chain):
    binding = project.revise((r"0<\frac{1}{q(t)}\leq 1", new))
    assert binding.chains["tangent/reciprocal"] == parse_chain(chain)
    assert not binding.stops


def test_an_edit_is_followed_through_moving_renumbering_and_rewording(project):
    first, second = between(project, "Lemma 2.1 (", "Lemma 2.2 ("), between(project, "Lemma 2.2 (", "Remark 2.3")
    moved = second.replace("2.2", "2.1").replace("By Lemma 2.1", "By Lemma 2.2").replace("(3)", "(2)")
    moved += (
        first.replace("2.1", "2.2").replace("(2)", "(3)").replace(r"Next, $q(t)\geq 1$ settles", r"So $q(t)\geq 2$ is")
    )
    binding = project.revise((first + second, moved))
    assert not binding.stops
    assert binding.labels == {"setting": "Section 1", "tangent": "Lemma 2.2", "squares": "Lemma 2.1"}
    assert binding.chains["tangent/least"] == parse_chain("q(t) >= 2")
    assert binding.chains["squares/chain"] == project.bind().chains["squares/chain"]
    again = project.bind(project.edited((first + second, moved)), binding.anchors)
    assert (again.chains, again.labels, again.stops) == (binding.chains, binding.labels, ())


def test_a_definition_stops_the_run_only_if_its_values_change(project):
    same, changed = project.revise(("t^{2}+1", "(t+1)^2-2t")), project.revise(("t^{2}+1", "t^{2}+1.000001"))
    assert not same.stops
    assert messages(changed) == "The definition of q(t) has changed in meaning."
    for binding in (same, changed):
        assert [
            each.definition.name for each, (new, _) in binding.definitions.items() if new is not each.definition
        ] == ["q"]


def test_a_respelled_definition_may_pass_through_huge_values(project):
    project.text = project.edited(("Averages", r"Put $g(t):=\mathrm{sech}^2(99t^3)$. Averages"))
    project.setting.define("g(t) = sech(99*t^3)^2")
    assert not project.revise((r"\mathrm{sech}^2(99t^3)", r"1/\cosh^2(99t^3)")).stops


def test_a_parameter_takes_the_values_of_the_quantity_that_it_is_named_after(project):
    project.text = project.edited(("Averages", r"Put $g(s):=2s$. Averages"))
    project.setting.define("s[i] = exp(x[i])", printed=False)
    project.setting.let("i in 1..n")
    project.setting.define("g(s) = 2*s")
    assert not project.revise((":=2s", r":=\sqrt{4s^2}")).stops
    assert "definition of g" in messages(project.revise((":=2s", r":=\sqrt{2s^2}")))


def test_brackets_beside_a_square_root_hold_a_factor(project):
    project.text = project.edited((r"\bar{X}>", r"\sqrt{n}(\bar{X}-m)>"))
    assert not project.revise((r"\sqrt{n}", "n^{1/2}")).stops


@pytest.mark.parametrize(
    ("old", "new"), [("upper", "lower"), ("finite ", ""), ("if and only if", "if"), ("i.i.d.", "dependent")]
)
def test_a_word_that_is_reversed_or_dropped_beside_a_formula_stops_the_run(project, old, new):
    sentence = "An upper bound $B$ holds for a finite i.i.d. sample if and only if it is sorted."
    project.text = project.edited(("That is all.", sentence))
    assert "replaced or dropped in Lemma 2.2" in messages(project.revise((old, new)))


def test_a_formula_may_be_changed_in_the_paper_and_the_suite_at_once(project):
    anchors = project.bind().anchors
    del project.tangent.claims["least"]
    project.tangent.step("least", "q(t) > 1")
    assert not project.bind(project.edited((r"q(t)\geq 1", "q(t)>1")), anchors).stops


def test_an_edit_to_a_recalled_definition_goes_to_the_claim_that_reads_it(project):
    project.text = project.edited(("Next,", "Recall that $q(t)=1+t^{2}$. Next,"))
    project.tangent.step("recalled", "q(t) == 1 + t^2")
    binding = project.revise(("=1+t^{2}", "=2+t^{2}"))
    assert binding.chains["tangent/recalled"] == parse_chain("q(t) == 2 + t^2")
    assert all(definition is each.definition for each, (definition, _) in binding.definitions.items())


def test_the_range_of_a_defining_sum_matters(project):
    assert "definition of x_bar" in messages(project.revise((r"^{n}x_{i},", r"^{n-1}x_{i},")))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("$t>0$", r"$t\neq 0$", "A hypothesis of Lemma 2.1"),
        ("For all $t", "For some $t", "The wording of Lemma 2.1"),
        ("This is old", "This is new", "The wording of Remark 2.3"),
        (r"if $n\geq 2$, then", "if so, then", "The wording of Lemma 2.2"),
        ("Under Assumption 1", "Under Assumption 2", "other assumptions"),
        ("Lemma 2.2 (", "Conjecture 2.2 (", "another kind"),
        (r"$n\geq 1$", r"$n\geq 0$", "changed in meaning"),
        (r"Fix an integer $n\geq 1$ and numbers", "Fix numbers", "A formula is gone"),
        ("Fix an integer", "Fix a real", "words that qualify"),
        ("Next, $q", "Next, it is not true that $q", "words that qualify"),
        ("is increasing", "is decreasing", "words that qualify"),
        ("never larger than", "larger than", "setting/largest relies on"),
        ("than the largest", "than the least", "setting/largest relies on"),
        (r"\subseteq", r"\supseteq", "changed in meaning"),
        (r"\eta/2", r"\eta/3", "changed in meaning"),
        ("n^{-1/2}", "n^{-1/4}", "changed in meaning"),
        ("settle at the rate $n^{-1/2}$, which", "have rate $n^{-1/4}$, and that", "changed in meaning"),
        (r"$t\geq 2$, then $t^{2}\geq 2t$, and if $t<2$", r"$t<2$, then $t^{2}\geq 2t$, and if $t\geq 2$", "changed"),
        ("That is all.", "Also $1=2$.", "A formula is new"),
        ("Remark 2.3", "Lemma 2.4.\n\nAll is well.\n\nRemark 2.3", "Lemma 2.4 is new"),
        ("Remark 2.3 (History).\n\nThis is old.", "", "Remark 2.3 was accepted"),
    ],
)
def test_what_no_check_answers_for_stops_the_run_until_accepted(project, old, new, cause):
    binding = project.revise((old, new))
    assert cause in messages(binding)
    assert all(stop.acceptable for stop in binding.stops)
    assert not project.bind(project.edited((old, new)), binding.anchors).stops


@pytest.mark.parametrize(
    ("new", "cause"),
    [(r"$q(t)\geq\zeta$", "'zeta'"), (r"$q(t)\geq 1/2t$", "'t' may or may not"), ("nothing", "no longer printed")],
)
def test_a_bound_formula_that_is_lost_is_not_run(project, new, cause):
    text = project.edited((r"$q(t)\geq 1$", new))
    binding = project.bind(text, project.bind().anchors)
    assert cause in binding.unreadable["tangent/least"] and cause in messages(binding)
    assert "tangent/least" not in binding.chains
    accepted = project.bind(text, binding.anchors)
    assert "tangent/least" in accepted.unreadable and not accepted.stops
    assert "tangent/least" in project.bind(anchors=accepted.anchors).chains


def test_a_removed_lemma_does_not_pass_its_claims_to_the_heir_of_its_number(project):
    text = project.edited((between(project, "Lemma 2.1 (", "Lemma 2.2 ("), ""), ("Lemma 2.2", "Lemma 2.1"))
    binding = project.bind(text, project.bind().anchors)
    assert "Lemma 2.1 was accepted" in messages(binding)
    accepted = project.bind(text, binding.anchors)
    assert not accepted.stops
    assert accepted.labels == {"setting": "Section 1", "squares": "Lemma 2.1"}


def test_a_removed_equation_does_not_pass_its_claim_to_the_heir_of_its_number(project):
    text = project.edited((between(project, "(3) $$", "Proof.\n\nExpand"), "it holds.\n\n"), ("(2) $$", "(3) $$"))
    accepted = project.bind(text, project.bind(text, project.bind().anchors).anchors)
    assert "squares/chain" in accepted.unreadable and not accepted.stops


def test_a_claim_added_to_the_suite_is_found_without_a_stop(project):
    anchors = project.bind().anchors
    project.tangent.step("large", "t^2 >= 2*t", assume="t >= 2")
    binding = project.bind(anchors=anchors)
    assert "tangent/large" in binding.chains and not binding.stops


def test_an_edit_is_not_let_through_by_a_claim_that_has_left_the_suite(project):
    anchors = project.bind().anchors
    del project.tangent.claims["least"]
    assert "changed in meaning" in messages(project.bind(project.edited((r"q(t)\geq 1", r"q(t)\geq 2")), anchors))


@pytest.mark.parametrize("seed", range(3))
def test_any_damage_is_judged_and_can_be_accepted(project, seed):
    generator, anchors = random.Random(seed), project.bind().anchors
    for _ in range(20):
        text = project.text
        for _ in range(generator.randint(1, 4)):
            at, source = generator.randrange(len(text)), generator.randrange(len(text))
            size = generator.choice([1, 1, 3, 20, 200])
            text = text[:at] + text[source : source + generator.choice([0, size])] + text[at + size :]
        binding = project.bind(text, anchors)
        accepted = project.bind(text, binding.anchors)
        assert not accepted.stops, text
        assert accepted.chains == binding.chains, text
