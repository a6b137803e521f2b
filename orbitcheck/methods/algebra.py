"""Identities that the kernel's normal form misses, by a fixed list of sympy's rewritings.

sympy erases holes in a domain, so the kernel first shows that both sides are defined, and that the domain has a point.
It is told that a variable is real or positive, and nothing else, and is never asked for a sign or a limit.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Interval, Relation, Sentence, is_elementary
from orbitcheck.formula.tree import ZERO, Apply, Constant, Expr, Number, Variable, walk
from orbitcheck.kernel import FORMAT, Rejected, replay
from orbitcheck.methods.elementary import find_member, find_proof

MOST_NODES, MOST_POWER = 150, 12
_NAMES = {"+": "Add", "*": "Mul", "^": "Pow", "abs": "Abs", "min": "Min", "max": "Max"}


def prove_identity(sentence: Sentence, attempt: Attempt) -> Evidence | None:
    relation = sentence.relation
    if relation.operator != "==" or not is_elementary(sentence) or not _is_affordable(relation):
        return None
    if not _is_defined(sentence, attempt):
        return None
    difference = _translated(relation.left - relation.right, sentence)
    for name, rewrite in _rewritings():
        if rewrite(difference) == 0:
            argument = ("The kernel shows that both sides are defined, and that the domain has a point.",)
            summary = f"The difference of the two sides is 0 after {name}."
            return Evidence(Kind.PROOF, "algebra", summary, "sympy", argument)
    return None


def _is_affordable(relation: Relation) -> bool:
    """sympy has no step budget, so what might expand without end is kept from it."""
    nodes = walk(relation)
    powers = (rational_value(each.arguments[1]) for each in nodes if isinstance(each, Apply) and each.operator == "^")
    return len(nodes) <= MOST_NODES and all(abs(each or 0) <= MOST_POWER for each in powers)


def _is_defined(sentence: Sentence, attempt: Attempt) -> bool:
    difference = sentence.relation.left - sentence.relation.right
    defined = Sentence(sentence.declarations, sentence.assumptions, Relation("==", 0 * difference, ZERO))
    proof = find_proof(defined, deadline=attempt.deadline)
    if proof is None or (point := find_member(defined)) is None:
        return False
    try:
        return replay(defined, {"format": FORMAT, "kind": "elementary", "proof": proof, "point": point}) == "proved"
    except Rejected:
        return False


def _translated(root: Expr, sentence: Sentence) -> Any:
    import sympy

    @cache
    def visit(expr: Expr) -> Any:
        match expr:
            case Number(value):
                return sympy.Rational(value.numerator, value.denominator)
            case Constant(name):
                return getattr(sympy, name)
            case Variable(name):
                return sympy.Symbol(name, **dict.fromkeys(_facts(sentence.domains[name]), True))
            case Apply("-", (left, right)):
                return visit(left) - visit(right)
            case Apply("/", (left, right)):
                return visit(left) / visit(right)
            case Apply("neg", (operand,)):
                return -visit(operand)
            case Apply("derivative", (rule, _)):
                return visit(rule)
        assert isinstance(expr, Apply)
        return getattr(sympy, _NAMES.get(expr.operator, expr.operator))(*map(visit, expr.arguments))

    return visit(root)


def _facts(domain: object) -> list[str]:
    assert isinstance(domain, Interval)
    low = rational_value(domain.low)
    facts = ["integer" if domain.integer else "real"]
    if low is not None and low >= 0:
        facts.append("positive" if low > 0 or not domain.includes_low else "nonnegative")
    return facts


def _rewritings() -> Iterator[tuple[str, Callable[[Any], Any]]]:
    """Each holds for all complex values at which the expression is defined, or uses only the facts given."""
    from sympy import cancel, erf, exp, expand, expand_log, expand_trig, factor, log, together
    from sympy.functions.elementary.hyperbolic import InverseHyperbolicFunction

    def numerator(expr: Any) -> Any:
        return expand(together(expr).as_numer_denom()[0])

    def by_logarithms(expr: Any) -> Any:
        inverses = {each: each.rewrite(log) for each in expr.atoms(InverseHyperbolicFunction)}
        return expand_log(expr.xreplace(inverses).rewrite(erf).replace(log, lambda each: log(factor(each))))

    yield "expanding", numerator
    yield "expanding sums of angles", lambda expr: numerator(expand_trig(expr))
    yield "writing it with exponentials", lambda expr: numerator(expr.rewrite(exp))
    yield "splitting logarithms", lambda expr: cancel(numerator(by_logarithms(expr).rewrite(exp)))
