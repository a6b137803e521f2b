import pytest

from orbitcheck import InputError
from orbitcheck.manuscript import read_manuscript
from orbitcheck.manuscript.document import Prose

PLAIN = r"""Tails of Sums

Abstract.

We bound tails.

1. Introduction

We do two things:

1. A bound for $e^x$.

2. A bound for sums

3. A last point.

2. Bounds

Notation.

Write $m(t)$ for the moment generating function.

Assumption 1 (Bounded terms).

Each term satisfies

(1) $$|X_i|\leq 1.$$

When this holds, all moments exist.

Lemma 2.1 (Bound (sharp) on $\cosh$).

Let $t$ be real.

We have

(2) $$\cosh t\leq e^{t^2/2}.$$

Remark (on sharpness). The constant is best.

Proof.

Compare series, using

Lemma 2.2.

For all $k$, $2^k k!\leq(2k)!$.

Proof. By induction. ∎

This finishes the comparison. ∎

Lemmas 2.1 and 2.2 give (1)–(2); see also Theorem 9 of Hoeffding [3] and [4, Lemma 7].

2.1. Sums

Theorem 2.3.

The tail is small.

We prove it below.

Appendix A Proofs

Proof of Theorem 2.3. Use Lemma 2.1. ∎
"""

MARKDOWN = r"""# Tails of Sums

\newcommand{\half}{\frac{1}{2}}

## 2 Bounds

**Lemma 2.1** (Title). For \(x > 0\),
$$
\begin{aligned}
f(x) &= \half x \\
     &\le x
\end{aligned} \tag{7}
$$
*Proof.* Clear, by **Lemma 2.2**. $\square$

It costs $5 and $6. <!-- **Lemma 8.** -->

```
**Lemma 9.** $x$
```

> **Lemma 2.2 (Quoted).** First.
>
> Second:
> \[ a
> > b \]

Outside.

### Theorem 2.3: Heading form

Short.

**Proof**: Done.

## Problem setting

Lemma 2.1 shows this.
"""


@pytest.fixture
def read(tmp_path):
    def read(text, name="paper.md"):
        (tmp_path / name).write_bytes(text.encode())
        return read_manuscript(tmp_path / name)

    return read


def texts(paragraphs):
    return [paragraph.text for paragraph in paragraphs]


def test_sections_are_told_from_list_items(read):
    paper = read(PLAIN)
    assert paper.title == "Tails of Sums"
    labels = [section.label for section in paper.sections]
    assert labels == ["Front matter", "Abstract", "Section 1", "Section 2", "Section 2.1", "Appendix A"]
    assert [paragraph.marker for paragraph in paper.paragraphs if paragraph.marker] == ["1.", "2.", "3."]
    assert texts(paragraph for paragraph in paper.paragraphs if paragraph.heading) == ["Notation."]


def test_where_statements_end(read):
    assumption, lemma, remark, _, theorem = read(PLAIN).statements
    assert texts(assumption.text) == ["Each term satisfies", r"$$|X_i|\leq 1.$$"]
    assert texts(lemma.text) == ["Let $t$ be real.", "We have", r"$$\cosh t\leq e^{t^2/2}.$$"]
    assert (lemma.label, lemma.title, lemma.line) == ("Lemma 2.1", r"Bound (sharp) on $\cosh$", 31)
    assert (remark.number, remark.proof) == ("", ())
    assert texts(theorem.text) == ["The tail is small."]


def test_an_outer_proof_resumes_and_a_late_proof_is_attached(read):
    paper = read(PLAIN)
    _, outer, _, inner, theorem = paper.statements
    assert texts(outer.proof) == ["Compare series, using", "This finishes the comparison."]
    assert (inner.inside_proof_of, texts(inner.proof)) == (outer, ["By induction."])
    assert paper.citations(theorem) == (outer,)


def test_a_proof_without_an_end_mark_stops_at_the_next_statement(read):
    first, second = read("Lemma 1. A.\n\nProof. B.\n\nLemma 2. C.\n\nProof. D. ∎\n").statements
    assert (texts(first.proof), second.inside_proof_of) == (["B."], None)


def test_references_are_apart_from_the_prose(read):
    paragraph = next(each for each in read(PLAIN).paragraphs if each.text.startswith("Lemmas"))
    resolved = [reference.resolved and reference.resolved.label for reference in paragraph.references]
    assert resolved == ["Lemma 2.1", "Lemma 2.2", "(1)", "(2)", None]
    assert not any(
        character.isdigit() for piece in paragraph.pieces if isinstance(piece, Prose) for character in piece.text
    )


def test_markdown(read):
    paper = read(MARKDOWN)
    lemma, quoted, theorem = paper.statements
    assert [statement.title for statement in paper.statements] == ["Title", "Quoted", "Heading form"]
    inline, display = lemma.text[0].formulas
    assert (inline.latex, display.number, [row.line for row in display.rows]) == ("x > 0", "7", [10, 11])
    assert [chain.latex for chain in display.chains] == [r"f(x) = \frac{1}{2}x \le x"]
    assert texts(lemma.proof) == ["Clear, by Lemma 2.2."]
    assert texts(quoted.text) == ["First.", "Second: $$a > b$$"]
    assert (texts(theorem.text), texts(theorem.proof)) == (["Short."], ["Done."])
    assert len(list(paper.formulas)) == 3
    assert [section.label for section in paper.sections[1:]] == ["Section 2", "Problem setting"]


@pytest.mark.parametrize("text", [PLAIN, MARKDOWN], ids=["plain", "markdown"])
def test_line_ends_marks_and_spaces_change_nothing(read, text):
    saved = "\ufeff" + text.replace("\n", "\r\n").replace("Lemma ", "Lemma\u00a0")
    assert read(saved) == read(text) == read(text.replace("\n", "\r"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "Lemma".encode("utf-16"), "UTF-8"),
        ("a.tex", "Lemma".encode("utf-16"), "UTF-8"),
        ("a.pdf", b"%PDF", "is a PDF"),
        ("a.md", b" \n", "is empty"),
        ("a.tex", b"", "is empty"),
        ("a.md", rb"$\def\a{\a}\a$", "without end"),
        ("a.tex", None, "cannot read"),
    ],
)
def test_unusable_files_are_refused(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_manuscript(tmp_path / name)
