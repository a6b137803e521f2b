import pytest

PAPER = """
Lemma 1 (Squares).

For all real $x$, $$x^2 \\geq 0.$$

Proof.

We have $x^2 \\geq x$, and also $2x \\leq x^2 + 1$. ∎
"""


@pytest.fixture
def revised(project):
    project.claims(
        'lemma.claim("square", "x^2 >= 0"); lemma.step("slip", "x^2 >= x"); lemma.step("mean", "2*x <= x^2 + 1")'
    )
    project.write("old.txt", PAPER)

    def diff(old, new):
        assert old in PAPER
        project.write("new.txt", PAPER.replace(old, new))
        return project.run("diff", "old.txt", "new.txt", "--jobs", "1"), project.out

    return diff


@pytest.mark.parametrize(
    ("old", "new", "status", "said"),
    [
        ("x^2 + 1", "x^2 - 1", 1, "Broke: Lemma 1, bounds/mean"),
        ("x^2 + 1", "x^2 + 2", 0, "Changed: Lemma 1, bounds/mean"),
        ("\\geq x$", "\\geq x - 1$", 0, "Fixed: Lemma 1, bounds/slip"),
        ("x^2 \\geq x$", "x(x - 1) \\geq 0$", 0, "Respelled, and still false"),
        ("For all real", "For some real", 1, "To review"),
        ("Lemma 1", "Lemma 7", 0, "Renumbered: Lemma 1 is now Lemma 7"),
        ("We have", "Clearly", 0, "Nothing that the suite relies on has changed"),
    ],
)
def test_it_says_what_a_revision_did(revised, old, new, status, said):
    found, out = revised(old, new)
    assert (found, said in out) == (status, True), out
