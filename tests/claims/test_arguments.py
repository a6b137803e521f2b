import pytest


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('Statement("other", label=2)', "label must be a string, not int"),
        ('Statement("other", label="Lemma 2", anchor=3)', "anchor must be a string"),
        ('Statement("other", label="Lemma 2", cites=[lemma])', "cites must be the names or labels of statements"),
        ('Statement("other", label="Lemma 2", notation="x in R")', "notation must be a Notation"),
        ('Statement("other", label="Lemma 2", parts=["ab"])', "parts must be a dict"),
        ('Notation("x in R")', "notation must be a Notation"),
        ('lemma.claim("a", "x < 1", using="x in R")', "using must be a Notation"),
        ('lemma.claim("a", "x < 1", printed=38)', "printed must be a string"),
        ('lemma.define("f(x) = x", printed=38)', "printed must be a string"),
        ('lemma.claim("a", "x < 1", cites=["b"])', "cites must be claims"),
        ('lemma.repair("a", "x < 1", of="b")', "of must be a claim"),
        ('lemma.note("A gap.", backed_by=["a"])', "backed_by must be claims"),
        ('lemma.constant("C = 1", depends_on=["x"])', "depends_on must be a string"),
        ('lemma.claim("a", Property(bool, [1]))', "given must be a dict"),
    ],
)
def test_a_mistyped_argument_is_named_with_its_line(project, line, cause):
    project.claims(line)
    assert project.run("mutate") == 2
    assert f"bounds.py:5: {cause}" in project.err
