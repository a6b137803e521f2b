import re

import pytest

from orbitcheck import Notation
from orbitcheck.errors import InputError
from orbitcheck.formula.parse import parse_chain
from orbitcheck.manuscript.formulas.canonical import canonical
from orbitcheck.manuscript.formulas.reading import read_formula

table = Notation()
table.let("a, b, c, t, x, mu, x_bar, C_prime_K in R; s, sigma in (0, oo); n, k in 1..oo; j, j_star in 1..k")
table.let("y in R^n; w in simplex(k); nu_0, u in R^k; pi_0 in R; p in [0, 1]")
table.define("h(t) = log(2*cosh(t))")
table.define("f(x, mu, sigma) = exp(-(x - mu)^2/sigma)")
table.define("r[j] = exp(u[j])")
table.define("g(x, mu) = x*mu", latex=r"g_{\mu}(x)")
table.define("v = s^2", latex="s_n^2")
table.define("mean(q for X) = integral(q*exp(-X) for X in (0, oo))", latex=[r"\mathbb{E}[q]", r"\mathbb{E} q"])
table.spell(r"\mathbf{1}\{x>0\}", "p")
table.spell(r"\pi_j", "w[j]")
table.spell(r"\sup_{\theta\in S} q", "q")
table.spell(r"\|\theta-\theta'\|", "s")


def meanings(chains):
    return [[canonical.relation(link) for link in chain] for chain in chains]


@pytest.mark.parametrize(
    ("latex", "meaning"),
    [
        (r"2ab-\tfrac12t^2", "2*a*b - t^2/2"),
        (r"\dfrac{a}{b}\cdot c", "a*c/b"),
        (r"{a+b\over c}", "(a + b)/c"),
        (r"a/b\cdot c", "a/b*c"),
        (r"-a^2", "-(a^2)"),
        (r"2^3a", "8*a"),
        (r"0.25a", "a/4"),
        (r"\frac{t^4}{4!}+a/3!+\mathbf{1}_{\{x>0\}}", "t^4/24 + a/6 + p"),
        (r"\sigma(a+b)", "sigma*(a + b)"),
        (r"\Big\{a+\bigl[b-c\bigr]\Big\}^{2}", "(a + b - c)^2"),
        (r"\big{(}a+b\big{)}^2", "(a + b)^2"),
        (r"\log\cosh t", "log(cosh(t))"),
        (r"\ln 2\pi", "log(2*pi)"),
        (r"\log t^2", "log(t^2)"),
        (r"\log_2 s", "log(s)/log(2)"),
        (r"\sin x\cos x", "sin(x)*cos(x)"),
        (r"\mathrm{sech}^2(t)+\operatorname{sech}(t)^2+\text{sech}^2t", "sech(t)^2 + sech(t)^2 + sech(t)^2"),
        (r"e^{-x^2/2}\exp\{a\}\mathrm{e}", "exp(-x^2/2)*exp(a)*E"),
        (r"\sqrt2\sqrt[4]{s}\sqrt[3]{s}", "sqrt(2)*s^(1/4)*s^(1/3)"),
        (r"\sqrt[3]{x}", "max(x, 0)^(1/3) - max(-x, 0)^(1/3)"),
        (r"|a||b|+\lvert c\rvert", "|a|*|b| + |c|"),
        (r"||a|-|b||", "abs(abs(a) - abs(b))"),
        (r"\bigl|a|b|-c\bigr|", "abs(a*abs(b) - c)"),
        (r"(a-b)_+^2+c_{+}+x^+", "max(a - b, 0)^2 + max(c, 0) + max(x, 0)"),
        (r"\max\{a,b,c\}-\min(a,0)", "max(a, b, c) - min(a, 0)"),
        (r"\bar x+\overline{x}^{\,2}+C'_K+C_K^{\prime}", "x_bar + x_bar^2 + C_prime_K + C_prime_K"),
        (r"y_1^2+u_{j^\star}+\nu_{0j}+(\nu_0)_j+r_j(a+b)", "y[1]^2 + u[j_star] + nu_0[j] + nu_0[j] + r[j]*(a + b)"),
        (r"\pi_j^2+\pi_0+\pi", "w[j]^2 + pi_0 + pi"),
        (r"f(x;a+b,1)^2+h^2(t)", "f(x, a + b, 1)^2 + h(t)^2"),
        (r"g_{a+1}(2x)+s^2_n", "g(2*x, a + 1) + v"),
        (r"\mathbb{E}\big(X^2\big)-\mathbb{E}[X]^2+\mathbb E X", "mean(X^2) - mean(X)^2 + mean(X)"),
        (r"2\lVert\theta-\theta^{\prime}\rVert", "2*s"),
        (r"\sum_{i=1}^n y_i^2-n\mu", "sum(y[i]^2 for i in 1..n) - n*mu"),
        (r"\sum_i y_i+\sum y_m^2", "sum(y[i] for i in 1..n) + sum(y[i]^2 for i in 1..n)"),
        (r"\prod_{1\le i<n}y_i", "prod(y[i] for i in 1..n - 1)"),
        (r"\max_j r_j\sum_{l\in\{1,\dots,k\}}\pi_l", "max(r[j]*sum(w[l] for l in 1..k) for j in 1..k)"),
        (r"\sup_\sigma f(0;0,\sigma)", "sup(f(0, 0, sigma) for sigma in (0, oo))"),
        (r"\sup_{|z|\le s}h(z)", "sup(h(z) for z in [-s, s])"),
        (r"\inf_{z\in\mathbb R,\ q>0}zq", "inf(inf(z*q for q in (0, oo)) for z in R)"),
        (r"\max_{p\in[0,1]}p(1-p)", "sup(p*(1 - p) for p in [0, 1])"),
        (r"\int_0^\infty z+e^{-z}\,\mathrm{d}z", "integral(z + exp(-z) for z in (0, oo))"),
        (r"\int_0^1\int_{\mathbb R}zq\,dz\,dq", "integral(integral(z*q for z in R) for q in (0, 1))"),
        (r"\lim_{z\to0^+}z\log z", "limit(z*log(z) for z -> 0+)"),
        (r"h'(t)+h^{\prime\prime}(0)+h^{(4)}(a)", "h'(t) + h''(0) + h''''(a)"),
        (r"\partial_\mu\log f(x;\mu,s)", "diff(log(f(x, mu, s)), mu)"),
        (r"\partial^2_{\mu\mu}g_\mu(x)+\partial_x^2h(x)", "diff(g(x, mu), mu, 2) + diff(h(x), x, 2)"),
        (r"\frac{d}{dt}h(2t)+(d/dt)h(t)", "diff(h(2*t), t) + diff(h(t), t)"),
        (r"\frac{\partial^2 f}{\partial\mu\,\partial\sigma}(x;\mu,\sigma)", "diff(f(x, mu, sigma), sigma, mu)"),
        (r"\partial g_\mu(x)/\partial x", "diff(g(x, mu), x)"),
        (r"\partial_{\pi_j}\log\pi_j", "diff(log(w[j]), w[j])"),
        (r"\tanh'(x)+g_\mu'(x)", "diff(tanh(x), x) + diff(g(x, mu), x)"),
        (r"(\sech^2)'+2\sech^2\tanh+\cosh(\cdot)", "diff(sech(t)^2, t) + 2*sech(t)^2*tanh(t) + cosh(t)"),
        ("μ·σ − 1", "mu*sigma - 1"),
    ],
)
def test_expressions(latex, meaning):
    assert meanings(read_formula(f"{latex} = 0", table).chains) == meanings([parse_chain(f"{meaning} == 0")])


@pytest.mark.parametrize(
    ("latex", "chains"),
    [
        (r"0<a\leqslant b=c.", ["0 < a <= b == c"]),
        (r"a\le b,\qquad b\ge c\quad\text{for all }t\in\mathbb{R},\ s>0", ["a <= b", "b >= c", "s > 0"]),
        (r"a\quad\le\quad b\qquad -c\ne 1", ["a <= b", "-c != 1"]),
        (r"a=b\in(0,1]", ["a == b", "0 < b <= 1"]),
        (r"a\in[c,\infty)", ["c <= a"]),
        (r"a\overset{(i)}{\le}b \quad\text{if $c > 0$}", ["a <= b", "c > 0"]),
        (r"a\le b\qquad(s>0,\ c\ge.5)", ["a <= b", "s > 0", "c >= 1/2"]),
        (r"\forall s>0:\ a\le b\qedhere", ["a <= b", "s > 0"]),
        (r"a\le b\qquad\text{(by Markov)}\le c\quad(\text{from above})=t", ["a <= b <= c == t"]),
        (r"a\le b\qquad\text{for }s>0", ["a <= b", "s > 0"]),
        (r"a\le b\text{ using }s>0", ["a <= b", "s > 0"]),
        (r"h(\pm a)\ge0", ["h(a) >= 0", "h(-a) >= 0"]),
        (r"\log s\to-\infty\quad\text{as }s\downarrow0", ["limit(log(s) for s -> 0+) == -oo"]),
        (r"\sup_{\theta\in S}|a|\le 1", ["|a| <= 1"]),
    ],
)
def test_clauses(latex, chains):
    reading = read_formula(latex, table)
    links = [link for chain in meanings([*reading.chains, reading.conditions]) for link in chain]
    assert links == [link for chain in meanings(map(parse_chain, chains)) for link in chain]


@pytest.mark.parametrize(
    ("latex", "symbol"),
    [
        (r"a/bc=1", "'c' may or may not be under the /"),
        (r"1/2\log s=1", "'log'"),
        (r"\log s/2=1", "'/'"),
        (r"\log 2\,n=1", "'n'"),
        (r"\log 2\cosh t=1", "'cosh'"),
        (r"\log(s)^2=1", "power of the function or of its argument"),
        (r"\sin^{-1}x=1", "inverse or a reciprocal"),
        (r"h^{-1}(x)=1", "inverse or a reciprocal"),
        (r"x^23=1", "one number or a product"),
        (r"2\frac12=a", "mixed number"),
        (r"a\le1,000", "','"),
        (r"a=0{,}5", "','"),
        (r"{a+b}^2=1", "not understood"),
        (r"|2|x|-1|=0", "'|'"),
        (r"(a+b=1", "'('"),
        (r"\frac{a}{b=1", "unbalanced braces"),
        (r"\sum_j u_j+w_j=1", "under the operator before it"),
        (r"\sum_i a=1", "does not say where i runs"),
        (r"\sum y_iu_l=1", "does not say what it runs over"),
        (r"\max_{z>0}h(z)=1", "closed interval"),
        (r"\int_0^1 a=1", "no differential"),
        (r"\partial_\mu f(x;0,s)=0", "evaluates it elsewhere"),
        (r"\partial_x h(x)\,x=0", "under the derivative"),
        (r"\tanh'(2x)=1", "something else than a variable"),
        (r"f(x)=1", "does not fit f(x, mu, sigma)"),
        (r"a(x,t)=1", "not a function"),
        (r"\zeta=1", "'zeta' is not in the notation"),
        (r"\Big a\oplus b=1", r"\\oplus"),
        (r"x^{(t+1)}=1", "an iterate"),
        (r"\ln s\prod_i y_i=1", "may or may not be in the argument of log"),
        (r"a\le b\quad\text{(for odd $k$)}\le c", "odd"),
        (r"n!=1", "'!'"),
        (r"x=\pm1", "'±'"),
        (r"a\xrightarrow{p}0", "not a relation between numbers"),
        (r"a\stackrel{d}{=}b", "not a relation between numbers"),
        (r"a\to0", "what tends to what"),
        (r"\sup_{\theta\in S}a\ge1", "can be left out only"),
        (r"\sup_{\theta\in S}a<1", "can be left out only"),
        (r"a+b", "not a relation"),
        ("(" * 30 + "a" + ")" * 30 + "=1", "nested over"),
        ("{" * 3000 + "a=1", "nested over"),
        (r"\log" * 500 + " s=1", "nested too deeply"),
        ("a+" * 400 + "a=1", "too many symbols"),
        ("a+" * 6000 + "a=1", "10,000 characters"),
        (r"10^{10^{10}}=a", "too large"),
    ],
    ids=lambda text: text[:30],
)
def test_refusals_name_their_cause(latex, symbol):
    with pytest.raises(InputError, match=re.escape(symbol)):
        read_formula(latex, table)


def test_without_a_table_letters_become_variables():
    reading = read_formula(r"q(z):=z(1-z),\qquad \sum_{i=1}^n q(p_i)\le n\lambda_0e^{\pi},\quad n\ge2")
    assert reading.conditions == [*parse_chain("n >= 2")]
    assert list(map(str, reading.definitions)) == ["q(z) = z*(1 - z)"]
    assert reading.chains == [parse_chain("sum(q(p[i]) for i in 1..n) <= n*lambda_0*exp(pi)")]
    assert (reading.variables, reading.families) == (["lambda_0", "n"], ["p"])


def test_without_a_table_a_function_is_not_taken_for_a_factor():
    with pytest.raises(InputError, match="may be a function or a factor"):
        read_formula(r"f(x+y)\le x")


def test_an_inner_spelling_hides_an_outer_one():
    inner = Notation(table)
    inner.spell(r"\pi_j", "u[j]")
    assert read_formula(r"\pi_1>0", inner).chains == [parse_chain("u[1] > 0")]


def test_a_malformed_spelling_is_named():
    broken = Notation()
    broken.spell(r"\frac{a", "1")
    with pytest.raises(InputError, match="not well-formed"):
        read_formula("1=1", broken)
