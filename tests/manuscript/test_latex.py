import os

import pytest

from orbitcheck import InputError
from orbitcheck.manuscript import read_manuscript

THEOREMS = r"\newtheorem{theorem}{Theorem}[section] \newtheorem{lemma}[theorem]{Lemma}"
THEOREM, LEMMA = r"\begin{theorem}T\end{theorem}", r"\begin{lemma}L\end{lemma}"


@pytest.fixture
def read(tmp_path):
    def read(body, preamble=THEOREMS, *, kind="{article}", files=None):
        main = f"\\documentclass{kind}\n{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"
        for name, text in {"paper/main.tex": main, ".git/HEAD": "", **(files or {})}.items():
            path = tmp_path / "repository" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_manuscript(tmp_path / "repository/paper/main.tex")

    return read


def labels(paper):
    return [statement.label for statement in paper.statements]


@pytest.mark.parametrize(
    ("kind", "preamble", "expected"),
    [
        ("{amsart}", THEOREMS, "1.1 1.2 2.1 A.1"),
        (
            "{article}",
            r"\newtheorem{theorem}{Theorem}\newtheorem{lemma}{Lemma}\numberwithin{lemma}{section}",
            "1 1.1 2 A.1",
        ),
        (
            "{article}",
            r"\declaretheorem[parent=section]{theorem}\declaretheorem[sibling=theorem]{lemma}",
            "1.1 1.2 2.1 A.1",
        ),
        ("{article}", THEOREMS + r"\renewcommand{\thetheorem}{\Roman{theorem}}\setcounter{section}{4}", "I II I I"),
        (
            "{article}",
            r"\newtheorem{theorem}{Theorem}\newaliascnt{lemma}{theorem}\newtheorem{lemma}[lemma]{Lemma}",
            "1 2 3 4",
        ),
        ("{article}", r"\@ifundefined{chapter}{" + THEOREMS + "}{}", "1.1 1.2 2.1 A.1"),
        ("{llncs}", "", "1 1 2 2"),
        ("[envcountsame,envcountsect]{svjour3}", "", "1.1 1.2 2.1 A.1"),
        ("{colt2024}", "", "1 2 3 4"),
        ("{siamart220329}", "", "1.1 1.2 2.1 A.1"),
        ("{acmart}", "", "1.1 1.2 2.1 A.1"),
        ("{lipics-v2021}", "", "1 2 3 4"),
        ("{IEEEtran}", THEOREMS, "1.1 1.2 2.1 A.1"),
        ("{IEEEtran}", r"\usepackage{amsthm}" + THEOREMS, "I.1 I.2 II.1 A.1"),
    ],
)
def test_numbering(read, kind, preamble, expected):
    paper = read(
        rf"\section{{A}}{THEOREM}{LEMMA}\section{{B}}{THEOREM}\appendix\section{{C}}{LEMMA}", preamble, kind=kind
    )
    assert [statement.number for statement in paper.statements] == expected.split()
    assert paper.problems == ()


@pytest.mark.parametrize("kind", ["{book}", "{unknownthesis}"])
def test_chapters(read, kind):
    paper = read(
        rf"\chapter{{A}}\chapter{{B}}\section{{C}}{LEMMA}\appendix\chapter{{D}}\section{{E}}{LEMMA}", kind=kind
    )
    assert labels(paper) == ["Lemma 2.1.1", "Lemma A.1.1"]


def test_includes_and_local_styles(read):
    files = {
        "paper/house.cls": b"% caf\xe9\n\\DeclareOption{thm}{\\input{../shared/setup}}\\ProcessOptions",
        "shared/setup.tex": THEOREMS + "\\endinput\n\\newtheorem{lemma}{Wrong}",
        "paper/parts/a.tex": f"\n{LEMMA}\\subimport{{deep/}}{{b}}",
        "paper/parts/deep/b.tex": THEOREM,
        "paper/c.tex": f"\\documentclass[main]{{subfiles}}\n\n\\begin{{document}}{LEMMA}\\end{{document}}",
    }
    paper = read(
        rf"\section{{A}}\import{{parts/}}{{a}}\subfile{{c}}{LEMMA}\input gone ", "", kind="[thm]{house}", files=files
    )
    assert [(statement.label, statement.file, statement.line) for statement in paper.statements] == [
        ("Lemma 1.1", "parts/a.tex", 2),
        ("Theorem 1.2", "parts/deep/b.tex", 1),
        ("Lemma 1.3", "c.tex", 3),
        ("Lemma 1.4", "main.tex", 4),
    ]
    assert [problem.rule for problem in paper.problems] == ["missing-file"]


@pytest.mark.parametrize(
    "hidden",
    [
        "% LEMMA",
        r"\iffalse \ifx\a\b \fi $a \iff b$ LEMMA \fi",
        r"\newif\iflong \longtrue \iflong \else LEMMA \fi",
        r"\begin{verbatim} { $ LEMMA \end{verbatim}",
        r"\begin{comment} LEMMA \end{comment}",
        r"\verb|LEMMA|",
        r"\newcommand{\cut}[1]{} \cut{LEMMA}",
        r"\newtoggle{full} \iftoggle{full}{LEMMA}{}",
        r"\excludecomment{old} \begin{old} LEMMA \end{old}",
    ],
)
def test_what_is_not_printed_is_not_counted(read, hidden):
    assert labels(read(hidden.replace("LEMMA", LEMMA) + "\n50\\% " + THEOREM)) == ["Theorem 0.1"]


@pytest.mark.parametrize(
    ("definition", "typed", "expanded"),
    [
        (r"\newcommand{\f}[2][n]{#2_{#1}}", r"\f x+\f[k]{y}", "x_{n}+y_{k}"),
        (r"\def\pair(#1,#2){#1+#2}", r"\pair(a,{b,c})", "a+{b,c}"),
        (r"\def\s{a+b}", r"\frac\s2", r"\frac{a+b}2"),
        (r"\let\old\phi \let\phi\varphi \let\varphi\old", r"\phi\varphi", r"\varphi\phi"),
        (r"\DeclareMathOperator*{\argmax}{arg\,max}", r"\argmax x", r"\operatorname*{arg\,max}x"),
        (r"\DeclarePairedDelimiter\abs{\lvert}{\rvert}", r"\abs*{x}", r"\left\lvert x\right\rvert"),
        (r"\NewDocumentCommand\E{o m}{E\IfValueT{#1}{_#1}[#2]}", r"\E{x}\E[p]{y}", "E[x]E_p[y]"),
        (r"\def\n{\@ifstar\@a\@b} \def\@a{a} \def\@b{b}", r"\n*+\n", "a+b"),
        (r"\newcommand\n[1][]{N\ifx\relax#1\relax\else_#1\fi}", r"\n+\n[\infty]", r"N+N_\infty"),
        (r"\newcommand\n[1]{N\if\relax\detokenize{#1}\relax\else_#1\fi}", r"\n{}+\n\infty", r"N+N_\infty"),
        (r"\newcommand\n[1]{\ifthenelse{\equal{#1}{}}{0}{#1}}", r"\n{}+\n{x}", "0+x"),
        (
            r"\def\all#1{\ifx\all#1\else\expandafter\def\csname b#1\endcsname{B_#1}\expandafter\all\fi}\all XY\all",
            r"\bY",
            "B_Y",
        ),
        (
            r"\foreach\x in {A,...,C}{\expandafter\xdef\csname c\x\endcsname{\noexpand\mathcal{\x}}}",
            r"\cB",
            r"\mathcal{B}",
        ),
        (r"\newcommand\R{\ensuremath{\mathbb{R}}\xspace}", r"x\in\R", r"x\in\mathbb{R}"),
        (r"\def\({\left(} \def\){\right)}", r"\(x\)", r"\left(x\right)"),
        (r"\newcommand\wide[1]{\setbox0\hbox{#1}}", r"\wide{x}", r"\wide{x}"),
        (r"\def\w{\ifdim\wd0>1pt a\else b\fi}", r"\w", r"b\undecidedconditional"),
        (r"\def\again{\link[\again]} \register{\again}", "x", "x"),
    ],
)
def test_macros_are_expanded(read, definition, typed, expanded):
    assert [formula.latex for formula in read(f"${typed}$", definition).formulas] == [expanded]


def test_a_definition_ends_with_its_group(read):
    paper = read(r"{\def\x{b} $\x$} $\x$ {\gdef\x{c}} $\x$", r"\def\x{a}")
    assert [formula.latex for formula in paper.formulas] == ["b", "a", "c"]


def test_rows_keep_their_numbers_and_lines(read):
    body = r"""\begin{align}
        a &= b \label{first} \\ % a comment
          &\le c \nonumber \\[2pt]
          &\quad - d \intertext{and}
        -x &= \begin{cases} 1 & p \\ 2 & q \end{cases} & y &= 3 \tag{K}
    \end{align}
    \be \begin{split} u &= v \\ &= w \end{split} \label{second} \ee
    \begin{subequations}\begin{gather} p \\ q \end{gather}\end{subequations}
    \begin{align*} r \\ s \numberthis \end{align*} \begin{eqnarray} t &=& 1 \end{eqnarray} \eqref{second}"""
    preamble = (
        r"\def\be{\begin{equation}}\def\ee{\end{equation}}\def\numberthis{\stepcounter{equation}\tag{\theequation}}"
    )
    paper = read(body, preamble)
    first, second, *others = paper.formulas
    assert [(row.number, row.line) for row in first.rows] == [("1", 5), ("", 6), ("2", 7), ("K", 8)]
    assert [chain.latex for chain in first.chains] == [
        r"a = b \le c \quad- d",
        r"-x = \begin{cases} 1 & p \\ 2 & q \end{cases} \qquad y = 3",
    ]
    assert (first.key, first.rows[3].intertext) == ("first", "and")
    assert (second.latex, second.number, second.key) == ("u = v = w", "3", "second")
    assert [row.number for formula in others for row in formula.rows] == ["4a", "4b", "", "5", "6"]
    assert next(paper.paragraphs).text.endswith("(3)")


def test_references_and_late_proofs(read):
    paper = read(
        r"""\section{One}\label{s}
        \begin{lemma}[Caf\'e $x$]\label{a} \begin{enumerate}[(i)] \item A \item\label{part} B \end{enumerate}\end{lemma}
        \begin{theorem}\label{b} T \end{theorem}
        \begin{proofof}{b} Lemmas~\ref{a} and~\ref{b}; \cref{a,s}; \ref{part}; \ref{gone}. \end{proofof}
        \section{Proof of \Cref{a}} \begin{proof} Late. \end{proof}""",
        THEOREMS + r"\newenvironment{proofof}[1]{\noindent\textbf{Proof of Theorem \ref{#1}.}}{\qed}",
    )
    lemma, theorem = paper.statements
    assert (lemma.title, lemma.key, [part.marker for part in lemma.text]) == ("Café $x$", "a", ["(i)", "(ii)"])
    assert theorem.proof[0].text == "Lemmas 1.1 and 1.2; Lemma 1.1, Section 1; (ii); ??."
    assert [reference.kind for reference in theorem.proof[0].references][:3] == ["Lemmas", "Lemmas", ""]
    assert (lemma.proof[0].text, paper.sections[-1].title) == ("Late.", "Proof of Lemma 1.1")


@pytest.mark.parametrize(
    ("preamble", "again"),
    [
        ("", r"\main*"),
        ("", r"{\renewcommand{\thetheorem}{\ref{m}}\begin{theorem}T\end{theorem}\addtocounter{theorem}{-1}}"),
        (r"\newenvironment{rtheorem}[1]{\textbf{Theorem #1}}{}", r"\begin{rtheorem}{\ref{m}}T\end{rtheorem}"),
        (
            r"""\newtheorem*{rep@theorem}{\rep@title}\newcommand{\newreptheorem}[2]{\newenvironment{rep#1}[1]{
            \def\rep@title{#2 \ref{##1}}\begin{rep@theorem}}{\end{rep@theorem}}}\newreptheorem{theorem}{Theorem}""",
            r"\begin{reptheorem}{m}T\end{reptheorem}",
        ),
    ],
)
def test_a_restatement_is_not_a_new_statement(read, preamble, again):
    first = r"\begin{restatable}[Main]{theorem}{main}\label{m}T\end{restatable}"
    paper = read(rf"{first}{LEMMA}{again}\begin{{proof}}P\end{{proof}}{LEMMA}", THEOREMS + preamble)
    assert labels(paper) == ["Theorem 0.1", "Lemma 0.2", "Lemma 0.3"]
    assert [part.text for part in paper.statements[0].proof] == ["P"]


def test_wrappers_and_handmade_environments(read):
    preamble = (
        THEOREMS
        + r"""\newenvironment{boxed}[1]{\begin{center}\begin{lemma}[#1]}{\end{lemma}\end{center}}
        \newcounter{fact}\newenvironment{myfact}{\refstepcounter{fact}\par\textbf{Fact \thefact.}}{}
        \newtheorem*{main}{Theorem B}"""
    )
    paper = read(r"\begin{boxed}{N}x\end{boxed}\begin{myfact}y\end{myfact}\begin{main}z\end{main}", preamble)
    assert labels(paper) == ["Lemma 0.1", "Fact 1", "Theorem B"]


def test_an_aux_settles_numbers_unless_it_is_stale(read, tmp_path):
    files = {"paper/main.aux": r"\newlabel{a}{{7.4}{1}}"}
    body = rf"\begin{{lemma}}\label{{a}}L\end{{lemma}}{THEOREM}"
    assert labels(read(rf"\setcounter{{section}}{{7}}{body}", files=files)) == ["Lemma 7.4", "Theorem 7.5"]
    assert labels(read(rf"\begin{{lemma}}\label{{new}}\end{{lemma}}{body}"))[1] == "Lemma 0.2"
    os.utime(tmp_path / "repository/paper/main.aux", (0, 0))
    assert labels(read(body)) == ["Lemma 0.1", "Theorem 0.2"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (r"\input{a}", "cycle: main.tex → a.tex → b.tex → a.tex"),
        (r"\input{../../outside}", "outside the paper's repository"),
        (r"\input{link}", "outside the paper's repository"),
        (r"\def\a{\a}\a", r"main.tex:4: the macro \\a expands without end"),
        (r"\def\a#1{\a{#1#1}}$\a x$", "without end"),
        (r"\def\a{\section{\a}}\a", "without end"),
        (r"\newenvironment{e}{\begin{e}}{}\begin{e}", "without end"),
        (r"\section{A", "never closed"),
        (r"\iffalse", r"no \\fi"),
    ],
)
def test_refusals(read, tmp_path, body, cause):
    (tmp_path / "outside.tex").write_text(LEMMA)
    (tmp_path / "repository/paper").mkdir(parents=True)
    (tmp_path / "repository/paper/link.tex").symlink_to(tmp_path / "outside.tex")
    with pytest.raises(InputError, match=cause):
        read(body, files={"paper/a.tex": r"\input{b}", "paper/b.tex": r"\input{a}"})


def test_line_ends_marks_and_spaces_change_nothing(read):
    part = "\\begin{lemma}\\label{a} % note\nBy Lemma \\ref{a},\n\n$a\n+ b$\\end{lemma}\n"
    saved = "\ufeff" + part.replace("\n", "\r\n").replace(" ", "\u00a0")
    assert read(r"\input{a}", files={"paper/a.tex": saved}) == read(r"\input{a}", files={"paper/a.tex": part})
