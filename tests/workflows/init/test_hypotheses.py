"""What init makes of the ways in which papers state hypotheses."""

import pytest

from orbitcheck.claims.checks import resolve
from orbitcheck.formula.text import text
from orbitcheck.manuscript import read_manuscript
from orbitcheck.manuscript.binding import bind
from orbitcheck.runner.loading import load_suite
from orbitcheck.workflows.init import draft_suite

PAPER = r"""\documentclass{article}
\newtheorem{lemma}{Lemma}\newcommand{\R}{\mathbb{R}}
\begin{document}\section{Bounds}
%s
\begin{lemma} %s \end{lemma}
\begin{proof} %s \end{proof}
\end{document}
"""


def drafted(folder, statement, proof="Omitted.", before=""):
    """Each link with its hypotheses, as the suite has them once it is loaded and bound."""
    paper = folder / "paper.tex"
    paper.write_text(PAPER % (before, statement, proof))
    draft_suite(paper, folder / "suite")
    suite = load_suite(folder / "suite")
    binding = bind(suite, read_manuscript(paper))
    assert not binding.stops
    assert all(claim.draft and claim.id in binding.places for claim in suite.claims)
    links = [(each.written, sorted(map(text, each.hypotheses))) for each in resolve(suite, binding)]
    return [f"{link} for {'; '.join(given)}".replace("(-oo, oo)", "R").removesuffix(" for ") for link, given in links]


LOG = "log(x) <= x - 1 for x in (0, oo)"
SQUARES = "sum(a[i]^2 for i in 1..n) <= sum(a[i] for i in 1..n)^2 for a in [0, oo)^n; n in 1..oo"
SQUARES_LATEX = r"$\sum_{i=1}^n a_i^2 \le (\sum_{i=1}^n a_i)^2$"


@pytest.mark.parametrize(
    "statement",
    [
        r"For all $x > 0$, $\log x \le x - 1$.",
        r"For $x > 0$ we have $\log x \le x - 1$.",
        r"For any $x>0$ \[ \log x \le x - 1 \]",
        r"$\log x \le x - 1$ for every $x \in (0, \infty)$.",
        r"$\log x \le x - 1$ whenever $0 < x$.",
        r"If $x > 0$, then $\log x \le x - 1$.",
        r"If $x > 0$, $\log x \le x - 1$.",
        r"Let $x > 0$. Then $\log x \le x - 1$, with equality if and only if $x = 1$.",
        r"Let $x$ be a positive real number. Then $\log x \le x - 1$.",
        r"Suppose that $x \in \R_{>0}$; then $\log x \le x - 1$.",
        r"Every positive $x$ satisfies $\log x \le x - 1$.",
        r"The bound $\log x \le x - 1$ holds for all positive $x$.",
        r"\[ \log x \le x - 1, \qquad x > 0. \]",
        r"\[ \log x \le x - 1 \quad \text{for all } x > 0. \]",
        r"\[ \log x \le x - 1 \quad \forall x > 0. \]",
        r"\[ \log x \le x - 1 \qquad (x > 0). \]",
        r"\[ \forall x > 0, \quad \log x \le x - 1. \]",
        r"\[ \forall x > 0: \log x \le x - 1. \]",
        r"\[ x > 0 \implies \log x \le x - 1. \]",
        r"We have \[ \log x \le x - 1, \] where $x > 0$.",
        r"Let $x > 0$. In this case, $\log x \le x - 1$.",
        r"Let $x > 0$. Putting everything together, \[ \log x \le x - 1. \]",
        r"Take $x > 0$. Consider the first term: \[ \log x \le x - 1. \]",
        r"Fix $x > 0$. We can write $\log x \le x - 1$.",
        r"Given $x > 0$, one has $\log x \le x - 1$.",
    ],
)
def test_ways_to_say_that_x_is_positive(tmp_path, statement):
    assert drafted(tmp_path, statement) == [LOG]


@pytest.mark.parametrize(
    "hypothesis",
    [
        r"Let $n \ge 1$ and $a_1, \dots, a_n \geq 0$.",
        r"Let $a_1, a_2, \ldots, a_n$ be non-negative reals.",
        r"Let $a \in [0, \infty)^n$.",
        r"Let $a = (a_1, \dots, a_n) \in \R_+^n$.",
        r"Suppose $a_i \ge 0$ for $i = 1, \dots, n$.",
    ],
)
def test_ways_to_introduce_a_family(tmp_path, hypothesis):
    assert drafted(tmp_path, f"{hypothesis} Then {SQUARES_LATEX}.") == [SQUARES]


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        (r"Let $p\in(0,1)$. Then $p(1-p) \le 1/4$.", ["p*(1 - p) <= 1/4 for p in (0, 1)"]),
        (r"For every real $t$, $\cos t \le 1$.", ["cos(t) <= 1 for t in R"]),
        (r"For $n\ge 2$, $2^n > n + 1$.", ["2^n > n + 1 for n in 2..oo"]),
        (r"For every integer $m > 2$, $m^2 > 2m$.", ["m^2 > 2*m for m in 3..oo"]),
        (r"For $m \in \mathbb{N}$, $m^2 \ge m$.", ["m^2 >= m for m in 1..oo"]),
        (r"For $m \ge 1$, $m^2 \ge m$.", ["m^2 >= m for m in [1, oo)"]),
        (r"For $|x| \le 1/2$, $x^2 \le 1/4$.", ["x^2 <= 1/4 for x in [-(1/2), 1/2]"]),
        (r"For $x \ne 0$, $x^2 > 0$.", ["x^2 > 0 for x != 0; x in R"]),
        (r"Let $a$ and $b$ be positive. Then $ab > 0$.", ["a*b > 0 for a in (0, oo); b in (0, oo)"]),
        (r"For $a, b > 0$, $ab > 0$.", ["a*b > 0 for a in (0, oo); b in (0, oo)"]),
        (r"If $0 < a < b$ then $a^2 < b^2$.", ["a^2 < b^2 for a in (0, b); b in (0, oo)"]),
        (r"For $b > 0$ and $0 < t < 1/b$, $tb < 1$.", ["t*b < 1 for b in (0, oo); t in (0, 1/b)"]),
        (r"For integers $1 \le k \le n$, $k^2 \le kn$.", ["k^2 <= k*n for k in 1..n; n in 1..oo"]),
        (
            r"For $(a, b) \in \R \times (0, 1]$, $a^2 b \le a^2$.",
            ["a^2*b <= a^2 for a in R; b in (0, 1]"],
        ),
        (
            r"If $x^2 + y^2 \le 1$ and $xy > 0$, then $x + y < 2$.",
            ["x + y < 2 for x in R; x*y > 0; x^2 + y^2 <= 1; y in R"],
        ),
        (
            r"For all $x, y \ge 0$ such that $x + y \le 1$, \[ 4xy \le 1. \]",
            ["4*x*y <= 1 for x + y <= 1; x in [0, oo); y in [0, oo)"],
        ),
        (
            r"Assume that \[ x^2 + x \le 2. \] Then $x^3 \le 1$.",
            ["x^3 <= 1 for x in R; x^2 + x <= 2"],
        ),
        (
            r"We have $x^3 > 0$ for $x > 0$, and $x^3 < 0$ for $x < 0$.",
            ["x^3 > 0 for x in (0, oo)", "x^3 < 0 for x in (-oo, 0)"],
        ),
        (
            r"For $x \ge 0$, $\sin x \le x$. For $x > -1$, $\log(1+x) \le x$.",
            ["sin(x) <= x for x in [0, oo)", "log(1 + x) <= x for x in (-1, oo)"],
        ),
        (
            r"Let $x > 0$. \begin{enumerate} \item If $x < 1$, then $x^2 < x$. \item $x^3 > 0$. \end{enumerate}",
            ["x^2 < x for x in (0, 1)", "x^3 > 0 for x in (0, oo)"],
        ),
        (
            r"Let $p_1, \dots, p_k \ge 0$ with $\sum_{j=1}^k p_j = 1$. Then $\sum_j p_j^2 \le 1$.",
            ["sum(p[j]^2 for j in 1..k) <= 1 for k in 1..oo; p in simplex(k)"],
        ),
        (r"Let $a_n := n^2$. Then $a_{n+1} > a_n$.", ["a[n + 1] > a[n] for n in 1..oo"]),
        (r"Let $S_n := n^2$. Then $S_{n+1} > S_n$.", ["S_(n + 1) > S_(n) for n in 1..oo"]),
        (r"We have \[ x^2 \ge 0 \] Now suppose that $x^3 = 2$.", ["x^2 >= 0 for x in R"]),
        (r"We set $b$ later. Then $b^2 \ge 0$.", ["b^2 >= 0 for b in R"]),
        (r"Let $F_t(x) := x/t$. For $t > 1$, $F_{t-1}(1) > F_t(1)$.", ["F_(t - 1, 1) > F_(t, 1) for t in (1, oo)"]),
        (r"$\sin(x)/x \to 1$ as $x \to 0$.", ["limit(sin(x)/x for x -> 0) == 1"]),
        (r"Let $f(x) = x^2$. Then $f'(x) = 2x$.", ["f'(x) == 2*x for x in R"]),
        (r"For $x>0$, $f(x) > 0$, where $f(x) = g(x) + 1$ and $g(x) = x^2$.", ["f(x) > 0 for x in (0, oo)"]),
        (r"Let $S(x) := x^2$. Then $S(x) \ge 0$.", ["S_(x) >= 0 for x in R"]),
        (
            r"Let $\mathrm{kl}(p \| q) := p \log(p/q)$. For $p > 0$, $\mathrm{kl}(p \| p) = 0$.",
            ["kl_(p, p) == 0 for p in (0, oo)"],
        ),
        (
            r"Let $s_n^2 := \sum_{i=1}^n x_i^2$. Then $s_n^2 \ge 0$.",
            ["s_n_2 >= 0 for n in 1..oo; x in R^n"],
        ),
        (
            r"Let $w_i := e^{x_i}$. Then $\sum_{i=1}^n w_i > 0$.",
            ["sum(w[i] for i in 1..n) > 0 for n in 1..oo; x in R^n"],
        ),
    ],
)
def test_proposed_hypotheses(tmp_path, statement, expected):
    assert drafted(tmp_path, statement) == expected


@pytest.mark.parametrize(
    "statement",
    [
        r"Suppose that $x^2 \le x$ and $\sin x > 0$. Then the method converges.",
        r"Assume that for all $x > 0$, \[ x^2 \le ax. \] Then the method converges.",
        r"The method converges if $x^2 \le x$.",
        r"The method converges provided that \[ x^2 \le x. \]",
        r"$x^2 \le x$ if and only if $\sqrt{x} \le 1$.",
        r"\[ x^2 \le x \iff \sqrt{x} \le 1. \]",
        r"There is a constant $K > 0$ such that $\sin x \le K x^2 + x$.",
        r"There exists $x \in (0, 1)$ such that $\cos x = x^2$.",
        r"With probability at least $1/2$, $x^2 \le x$.",
        r"For all sufficiently large $x$, $x^2 \le e^{x/9}$.",
        r"The fixed point is the unique solution of \[ \cos x = x^2. \]",
        r"Let $A \in \R^{n \times n}$ and $B \in \R^{n \times n}$. Then $AB = BA$.",
        r"Let $A$ and $B$ be symmetric matrices. Then $AB = BA$.",
        r"Let $f$ be convex. Then $f(x) + f(y) \ge 2 f(x + y)$.",
        r"For $x \in \mathbb{Z}_p$, $x^p = x$.",
        r"The running time satisfies $T \le n \log n$.",
        r"Let $b_m = 2 p_m$. Then $\sum_{m=1}^n b_m \le n^2$.",
        r"We have $\sum_{i=1}^\infty c_i x^i \le x^2$.",
    ],
)
def test_what_is_not_asserted_of_all_numbers_gets_no_claim(tmp_path, statement):
    assert drafted(tmp_path, statement) == []


def test_a_proof_has_the_hypotheses_of_its_statement_and_of_its_case(tmp_path):
    proof = r"Case 1: $x \le 1$. Here we have $x^2 \le x$. Case 2: $x > 1$. Then $x^2 > x$."
    assert drafted(tmp_path, r"For $x > 0$ the method converges.", proof) == [
        "x^2 <= x for x in (0, 1]",
        "x^2 > x for x in (1, oo)",
    ]


def test_a_substitution_ends_with_its_sentence(tmp_path):
    proof = r"It is clear for $x = 0$. The minimum is in $x = 1$. Hence $x^3 \ge 0$."
    assert drafted(tmp_path, r"For $x \ge 0$ the method converges.", proof) == ["x^3 >= 0 for x in [0, oo)"]


def test_a_hypothesis_that_is_left_out_is_named(tmp_path):
    drafted(tmp_path, r"\label{order} If $a_i \le b_i$, then $\sum_{i=1}^n a_i \le \sum_{i=1}^n b_i$.")
    assert "# paper.tex:5: it relates the members of two families" in (tmp_path / "suite/order.py").read_text()


def test_the_running_text_sets_the_notation_until_a_statement_says_otherwise(tmp_path):
    before = r"Throughout, fix $\sigma > 0$ and $x > 5$, and write $v(t) = \sigma t^2$."
    assert drafted(tmp_path, r"For all $x < 1$, $v(x) \ge 0$.", before=before) == [
        "v(x) >= 0 for sigma in (0, oo); x in (-oo, 1)"
    ]


def test_a_letter_that_was_once_a_vector_is_a_number_in_an_inequality(tmp_path):
    before = r"Throughout, let $x \in \mathcal{X}$ be an input."
    assert drafted(tmp_path, r"We have $1 + x \le e^x$ and $x^2 = x^3$.", before=before) == [
        "1 + x <= exp(x) for x in R"
    ]


def test_an_unreadable_side_blocks_only_its_own_link(tmp_path):
    assert drafted(tmp_path, r"For $x > 0$, $\Pr(A) \le \log x \le x - 1$.") == [LOG]


def test_a_letter_can_be_defined_twice_in_one_proof(tmp_path):
    proof = r"Let $g(x) = x^2$, so $g(1) = 1$. Now let $g(x) = 2x$, so $g(1) = 2$."
    assert drafted(tmp_path, "It converges.", proof) == ["g(1) == 1", "g(1) == 2"]
    claims = load_suite(tmp_path / "suite").claims
    assert [str(each.notation.entries()["g"].definition.body) for each in claims] == ["x^2", "2*x"]
