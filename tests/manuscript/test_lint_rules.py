import pytest

from orbitcheck.manuscript import read_manuscript
from orbitcheck.manuscript.lint import lint

OPENING = "1. Results\n\nLemma 1. It holds that\n\n(1) $$a=b.$$\n\nProof. Clear. ∎\n\n"
FIRST_LINE = OPENING.count("\n") + 1
PREAMBLE = r"\documentclass{llncs}\begin{document}\begin{lemma}\label{a}L\end{lemma}"


def findings(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return [(finding.rule, finding.line) for finding in lint(read_manuscript(tmp_path / name))]


@pytest.mark.parametrize(
    ("text", "rule", "offset"),
    [
        ("See Lemma 4.", "missing-target", 0),
        ("We use\nLemmas 1 and 7.", "missing-target", 1),
        ("By (2.6) we are done.", "missing-target", 0),
        ("See Section 3.", "missing-target", 0),
        ("By Theorem 1 we are done.", "wrong-kind", 0),
        ("Lemma 2. B.\n\nProof. Apply Lemma 2. ∎", "circular-proof", 2),
        ("Lemma 2. B.\n\nProof. By Lemma 3. ∎\n\nLemma 3. C.\n\nProof. Lemma 2 gives it. ∎", "circular-proof", 2),
        ("Lemma 2. B.\n\nProof. First:\n\nLemma 3. C.\n\nProof. D. ∎\n\nDone. ∎", "nested-statement", 4),
        (r"So $E\big[x^2\big)$.", "mismatched-brackets", 0),
        (r"So $f(g(x) \le 1$.", "mismatched-brackets", 0),
        (r"So $\frac{a}{b + c$.", "mismatched-brackets", 0),
        ("So $x + y.", "unclosed-math", 0),
        ("One line,\nthen the\nthe next.", "doubled-word", 2),
        ("Use the key lemma Lemma 1.", "doubled-word", 0),
        ("Lemma 1. Again.", "duplicate-number", 0),
        ("(1) $$c=d$$", "duplicate-number", 0),
        ("As in [3].", "missing-citation", 0),
        ("As in [1, 3].\n\nReferences\n\n[1] A book.", "missing-citation", 0),
    ],
)
def test_defects_in_text(tmp_path, text, rule, offset):
    assert findings(tmp_path, "paper.txt", OPENING + text) == [(rule, FIRST_LINE + offset)]


@pytest.mark.parametrize(
    "text",
    [
        r"On $[0,1)$, $(f(a),\infty]$, $]0,1[$ and $\left]a,b\right]$.",
        r"$$\left\{\begin{array}{l} a \\ b \end{array}\right.$$",
        r"The pair $(a$, $b)$ and $x \text{ as in i) }$.",
        "We (as usual) proceed: (1) bound it, (2) sum, and (3) conclude (2004), under (A1).",
        "Theorem 5 of van der Berg [1] and [1, Lemma 9] apply.\n\nReferences\n\n[1] A book.",
        "Lemma 2. B.\n\nProof. Under the assumptions of Lemma 2, fine. This completes the proof of Lemma 2. ∎",
        "Lemma 2. B.\n\nProof. First:\n\nClaim 1. C.\n\nProof. D. ∎\n\nDone. ∎",
        "We know that that holds for $5 or $6, on [0, 1].",
    ],
)
def test_sound_text_is_left_alone(tmp_path, text):
    assert findings(tmp_path, "paper.txt", OPENING + text) == []


@pytest.mark.parametrize(
    ("body", "rules"),
    [
        (r"\ref{b}", ["missing-target"]),
        (r"$\stackrel{\eqref{b}}{=}$", ["missing-target"]),
        (r"Theorem~\ref{a}", ["wrong-kind"]),
        (r"\section{S}\label{a}", ["duplicate-label"]),
        (r"\begin{proof}By \cref{a}.\end{proof}", ["circular-proof"]),
        (r"\begin{proof} P", ["unmatched-environment"]),
        (r"\begin{fact}F\end{fact}", ["undeclared-environment"]),
        (r"\cite{x,y}\begin{thebibliography}{9}\bibitem{x} X\end{thebibliography}", ["missing-citation"]),
        (r"\cite{x}\bibliography{elsewhere}", []),
        (r"Lemma~\ref{a} and \cref{a} sharpen their Theorem 12.", []),
        (r"Condition~\ref{e}: \begin{equation}\label{e} x \end{equation}", []),
        (r"\externaldocument{supplement} \ref{b}", []),
    ],
)
def test_latex(tmp_path, body, rules):
    assert findings(tmp_path, "paper.tex", f"{PREAMBLE}\n{body}\n\\end{{document}}") == [(rule, 2) for rule in rules]
