"""Small general inequalities. The search proves each once, and a certificate that uses one holds that proof."""

from collections.abc import Mapping
from functools import cache

from orbitcheck.formula.parse import parse_chain
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import Expr, Variable
from orbitcheck.kernel.context import Context, Fact
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.proofs import as_fact
from orbitcheck.kernel.signs import NULL, POSITIVE
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.steps import Site, Step

DISCRIMINANT = "a*x^2 + b*x + c >= 0 if a >= 0; c >= 0; 4*a*c >= b^2"


@cache
def read_lemma(text: str) -> tuple[Fact, tuple[Fact, ...]]:
    """`conclusion if hypothesis; hypothesis`."""
    claim, _, given = text.partition(" if ")
    facts = [as_fact(parse_chain(each)[0]) for each in (claim, *filter(None, given.split(";")))]
    conclusion, *hypotheses = [(primitive(expr), signs) for expr, signs in facts]
    return conclusion, tuple(hypotheses)


def by_lemma(expr: Expr, text: str, values: Mapping[str, Expr], site: Site) -> Step:
    """The expression is the lemma's larger side less its smaller one, at these values."""
    (claim, _), given = read_lemma(text)
    return site.instance(expr, values, given, claim, lambda _: _proof(text))


def conclusion(text: str, values: Mapping[str, Expr]) -> Fact:
    claim, signs = read_lemma(text)[0]
    return primitive(substitute(claim, values)), signs


@cache
def _proof(text: str) -> Step:
    from orbitcheck.methods.elementary.search import Search  # Its plans use this module.

    (claim, signs), given = read_lemma(text)
    region = Region(Context(), tuple(sorted(free_names(claim))), ())
    for fact in given:
        region = region.where(fact)
    site = Search(steps=500).site(region, slack=2)
    if text == DISCRIMINANT:
        return site.cases(Variable("a"), (POSITIVE, NULL), lambda inner: inner.prove(claim, signs))
    return site.prove(claim, signs)
