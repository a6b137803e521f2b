"""Whatever is typed, reading ends in a manuscript or a clear refusal."""

import random
from contextlib import suppress

import pytest

from orbitcheck import InputError
from orbitcheck.manuscript import read_manuscript
from orbitcheck.manuscript.lint import lint

FRAGMENTS = r"""{ } { } [ ] ( ) $ $$ \[ \] \( \) \\ & # #1 * ** > % ~ \ a b 1 2 ² . , = - ∎ é \a \b \def \edef \let
\newcommand \newenvironment \newtheorem \declaretheorem \NewDocumentCommand \DeclarePairedDelimiter \csname \endcsname
\expandafter \ifx \if \ifnum \else \fi \ifthenelse \equal \newif \foreach in \begin \end \begin{lemma} \end{lemma}
\begin{proof} \end{proof} \begin{align} \end{align} \begin{enumerate} \item \begin{restatable} \end{restatable}
\begin{subequations} \section \chapter \appendix \label \ref \cref \cite \tag \input \usepackage \setcounter \arabic
\numberwithin \caption \' \verb \footnote \noexpand \documentclass \frac Lemma Proof. Remark ## (1) [1] ```"""


@pytest.mark.parametrize("name", ["paper.tex", "paper.md"])
def test_random_sources_never_crash(tmp_path, name):
    generator, read = random.Random(0), 0
    for _ in range(400):
        parts = generator.choices(FRAGMENTS.split(), k=generator.randint(1, 30))
        text = "".join(part + generator.choice(["", "", " ", "\n", "\n\n"]) for part in parts)
        (tmp_path / name).write_text(text, encoding="utf-8")
        with suppress(InputError):
            assert all(finding.line >= 1 for finding in lint(read_manuscript(tmp_path / name))), text
            read += 1
    assert read > 200
