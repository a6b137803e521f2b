"""Random formulas, typeset in random ways, must read as what they were."""

import random
from contextlib import suppress
from fractions import Fraction

import pytest

from orbitcheck import Notation
from orbitcheck.errors import InputError
from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import ONE, Apply, Item, Number, Over, Variable, apply, integers, number
from orbitcheck.manuscript.formulas.canonical import canonical
from orbitcheck.manuscript.formulas.gist import gist
from orbitcheck.manuscript.formulas.links import clauses
from orbitcheck.manuscript.formulas.reading import read_formula

SYMBOLS = {"x": ["x"], "sigma_0": [r"\sigma_0", r"{\sigma}_{0}", "σ_0"], "mu_hat": [r"\hat\mu", r"\widehat{\mu}"]}
BRACKETS = [("(", ")"), (r"\left(", r"\right)"), (r"\Bigl[", r"\Bigr]"), (r"\big\{", r"\big\}")]
table = Notation()
table.let("x, sigma_0, mu_hat in R; n in 1..oo; y in R^n")


def tree(generator, depth, operators="+ - * / ^ neg abs sqrt exp log cosh max sum", summed=False):
    if depth == 0:
        leaves = [*map(Variable, SYMBOLS), number(generator.randint(0, 12)), number(1)]
        return generator.choice(leaves + [Item(Variable("y"), Variable("i"))] * summed)
    operator = generator.choice(operators.split())
    left, right = (tree(generator, generator.randrange(depth), operators, summed) for _ in range(2))
    if operator == "sum":
        body = Item(Variable("y"), Variable("i")) * tree(generator, depth - 1, operators, True)
        return Over("sum", body, Variable("i"), integers(ONE, Variable("n")))
    if operator == "^":
        return left ** generator.choice([number(2), number(3), -number(1), -number(2)])
    return apply(operator, left, right) if operator in ("+", "-", "*", "/", "max") else apply(operator, left)


def typeset(expr, generator):
    pick = generator.choice

    def plain(part):
        return typeset(part, generator)

    def closed(part, always=False):
        opening, closing = pick(BRACKETS)
        return plain(part) if isinstance(part, Variable | Item) and not always else f"{opening} {plain(part)} {closing}"

    match expr:
        case Number(value):
            return str(value)
        case Variable(name):
            return pick(SYMBOLS[name])
        case Item():
            return pick(["y_i", "y_{i}"])
        case Over(_, body):
            limits = pick(["_{i=1}^{n}", r"\limits^n_{i=1}", "_i", r"_{1\le i\leq n}"])
            return rf"\left(\sum{limits} {closed(body)}\right)"
        case Apply("+", (left, right)):
            return pick([f"{plain(left)}+{closed(right)}", rf"{plain(right)} \;+\; {closed(left)}"])
        case Apply("-", (left, right)):
            return pick([f"{plain(left)}-{closed(right)}", f"-{closed(right)}+{closed(left)}"])
        case Apply("*", operands):
            return pick([" ", r"\,", r"\cdot ", r"\times "]).join(map(closed, generator.sample(operands, 2)))
        case Apply("/", (top, bottom)):
            command = pick([r"\frac", r"\tfrac", r"\dfrac"])
            slashed = [f"{closed(top)}/{closed(bottom)}", f"{closed(top)} {closed(bottom)}^{{-1}}"]
            return pick([f"{command}{{{plain(top)}}}{{{plain(bottom)}}}", *slashed])
        case Apply("^", (base, exponent)):
            return f"{closed(base)}^{{{exponent}}}"
        case Apply("neg", (operand,)):
            return f"-{closed(operand)}"
        case Apply("abs", (operand,)):
            return pick([r"\left|%s\right|", r"\lvert %s\rvert", r"\bigl|%s\bigr|"]) % plain(operand)
        case Apply("sqrt", (operand,)):
            return pick([rf"\sqrt{{{plain(operand)}}}", f"{closed(operand)}^{{1/2}}", rf"{closed(operand)}^\frac12"])
        case Apply("exp", (operand,)):
            return pick([f"e^{{{plain(operand)}}}", rf"\exp\!{closed(operand, True)}"])
        case Apply("max", operands):
            return r"\max\{%s,\ %s\}" % tuple(map(plain, generator.sample(operands, 2)))  # noqa: UP031
    name = pick([rf"\{expr.operator}", rf"\operatorname{{{expr.operator}}}"]).replace("log", pick(["log", "ln"]))
    return f"{name} {closed(expr.arguments[0])}"


@pytest.mark.parametrize("seed", range(10))
def test_every_spelling_reads_as_the_same_formula(seed):
    generator = random.Random(seed)
    for _ in range(60):
        expr = tree(generator, 4)
        latex = typeset(expr, generator)
        ((relation,),) = read_formula(rf"{latex} \leq 0", table).chains
        assert canonical.text(relation.left) == canonical.text(expr), latex


def test_formulas_with_one_canonical_form_have_one_value_and_one_domain():
    generator = random.Random(0)
    points = [{name: number(Fraction(generator.randint(-2, 2), 2)) for name in SYMBOLS} for _ in range(8)]
    points.append(dict.fromkeys(SYMBOLS, number(0)))
    first_with, compared = {}, 0
    for _ in range(4000):
        expr = tree(generator, 3, "+ - * / ^ neg abs")
        if (other := first_with.setdefault(canonical.text(expr), expr)) is not expr:
            compared += 1
            for point in points:
                assert rational_value(substitute(expr, point)) == rational_value(substitute(other, point)), (
                    expr,
                    other,
                )
    assert compared > 500


@pytest.mark.parametrize(
    ("one", "other"),
    [("x/x", "1"), ("1/(1/x)", "x"), ("sqrt(x)^2", "x"), ("sqrt(x^2)", "x"), ("0*log(x)", "0"), ("x^0", "1")],
)
def test_nothing_is_cancelled(one, other):
    assert canonical.text(parse_expression(one)) != canonical.text(parse_expression(other))


def gists(latex):
    return sorted(gist(link) for clause in clauses(latex) for link in clause)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (r"\sup_{K}|q_n-q|\leq\eta(\delta)/3", r"\tfrac13\eta(\delta)\ge\sup_K\lvert q-q_n\rvert"),
        (r"\frac{1}{\sqrt n}\sum_i Z_i\xrightarrow{d}W", r"n^{-1/2}\sum_{i}Z_{i}\overset{d}{\to}W"),
        (r"A\subseteq B\cap C", r"B\cap C\supseteq A"),
        (r"s\in(0,\infty)", "s>0"),
        (
            r"\mathbb{E}[X^2]<\infty\quad\text{for all }\theta\in\Theta",
            r"\mathbb E X^2<+\infty,\ \forall\theta\in\Theta",
        ),
        (r"T\sim\sqrt{W_+}", r"T\sim\max(W,0)^{1/2}"),
    ],
)
def test_a_gist_survives_respelling(one, other):
    assert gists(one) == gists(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (r"X_n\xrightarrow{p}0", r"X_n\xrightarrow{a.s.}0"),
        (r"d(\theta,gh\theta)=0", r"d(\theta,hg\theta)=0"),
        (r"f(2x)=1", "2f(x)=1"),
        (r"[\theta]=[\eta]", r"\theta=\eta"),
        (r"R=o_p(1)", "R=O_p(1)"),
        (r"a>0\text{ and }b>0", r"a>0\text{ or }b>0"),
        (r"\frac{a}{b=1", r"\frac{a}{b=2"),
    ],
)
def test_a_gist_changes_with_the_meaning(one, other):
    assert gists(one) != gists(other)


PIECES = r"""
x y_i n 2 0.5 e d f + - / = < \le := : \to \in \pm , ; . ( ) [ ] { } { } \{ \} | | \| ^ ^ _ _ ' ! & \\ $ \frac \sqrt
\sum \max \sup \int \lim \log \exp \tanh \partial \left \right \big \hat \mathbb \mathrm{d} \text{as} \text{$x$}
\text{$} \text{(by} \text{x)} \infty \cdot \quad \over \not \overset \xrightarrow \begin{cases} \end{cases} \dots
\downarrow \forall ² ٣ \
"""


@pytest.mark.parametrize("seed", range(5))
def test_noise_is_read_or_refused(seed):
    generator = random.Random(seed)
    for _ in range(1500):
        tokens = typeset(tree(generator, 2), generator).split() if generator.random() < 0.5 else []
        for _ in range(generator.randint(1, 6)):
            tokens.insert(generator.randint(0, len(tokens)), generator.choice(PIECES.split()))
        latex = " ".join(tokens) + generator.choice(["", "= 1"])
        gists(latex)
        for notation in (table, None):
            with suppress(InputError):
                assert read_formula(latex, notation)
