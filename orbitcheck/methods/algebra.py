"""Identities that the kernel's normal form misses, by a fixed list of sympy's rewritings.

sympy erases holes in a domain, so the kernel first shows that both sides are defined, and that the domain has a point.
It also misjudges the signs of constants, and acts on them unasked. So it sees `abs`, `min` and `max` as unknown
functions, and all but the plainest constants as symbols.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Interval, Relation, Sentence, is_elementary
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ZERO, Apply, Constant, Expr, Number, Variable, walk
from orbitcheck.kernel import FORMAT, Rejected, replay
from orbitcheck.kernel.points import sign
from orbitcheck.methods.elementary import find_member, find_proof

MOST_NODES, MOST_POWER = 150, 12
_NAMES = {"+": "Add", "*": "Mul", "^": "Pow"}


class _HiddenConstant(Exception):
    """Variables cancelled, and left a constant whose sign sympy might guess."""


def prove_identity(sentence: Sentence, attempt: Attempt) -> Evidence | None:
    relation = sentence.relation
    if relation.operator != "==" or not is_elementary(sentence) or not _is_affordable(relation):
        return None
    if not _is_defined(sentence, attempt):
        return None
    try:
        difference = _translated(relation.left - relation.right, sentence)
    except _HiddenConstant:
        return None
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
    return len(nodes) <= MOST_NODES and all(abs(each) <= MOST_POWER for each in powers if each)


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
        if isinstance(expr, Apply) and not free_names(expr) and not _is_plain(expr):
            return sympy.Dummy(real=True, positive=sign(expr) == 1 or None)
        result = translate(expr)
        if free_names(expr) and result.is_number and not result.is_Rational:
            raise _HiddenConstant
        return result

    def translate(expr: Expr) -> Any:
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
            case Apply("abs" | "min" | "max" as name, arguments):
                return sympy.Function(f"some_{name}", real=True)(*map(visit, arguments))
        assert isinstance(expr, Apply)
        return getattr(sympy, _NAMES.get(expr.operator, expr.operator))(*map(visit, expr.arguments))

    return visit(root)


def _is_plain(constant: Expr) -> bool:
    """A rational, the logarithm of an integer, or a product of powers of those, pi and E."""
    match constant:
        case Apply("log", (Number(value),)):
            return value.denominator == 1
        case Apply("*" | "/" | "neg" | "sqrt", arguments):
            return all(map(_is_plain, arguments))
        case Apply("^", (base, exponent)):
            return _is_plain(base) and rational_value(exponent) is not None
    return isinstance(constant, Constant) or rational_value(constant) is not None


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
