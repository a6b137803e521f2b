"""One-sided limits at a finite end of an interval, by continuity and l'Hôpital's rule."""

from functools import cache

from orbitcheck.formula.derivative import differentiate
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import INFINITY, PI, ZERO, Apply, Expr, Number, Variable, number, walk
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.context import Context
from orbitcheck.kernel.polynomials import term, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.rejection import Rejected, require
from orbitcheck.kernel.signs import NEGATIVE, NONZERO, NULL, POSITIVE, Signs, of_power, of_product

MOST_DERIVATIVES = 14
_INFINITE = {INFINITY: POSITIVE, -INFINITY: NEGATIVE}
_AT_INFINITY = {"exp": (ZERO, INFINITY), "atan": (-PI / 2, PI / 2), "erfc": (number(2), ZERO), "log": (None, INFINITY)}
_AT_INFINITY |= {"neg": (INFINITY, -INFINITY), "abs": (INFINITY, INFINITY)}


def finite_limit(context: Context, expr: Expr, variable: Variable, end: Expr) -> Expr:
    """The context leaves the variable an open interval, of which `end` is an end."""
    require(context.is_defined(expr), "the expression is not evidently defined near the end")
    value = _Limits(context, variable, end).of(expr)
    require(value not in _INFINITE, "the limit is infinite")
    return primitive(value)


class _Limits:
    """`of` returns only for an expression that is defined near the end, given that its logs and roots are."""

    def __init__(self, context: Context, variable: Variable, end: Expr) -> None:
        self._context, self._variable, self._end, self._derivatives = context, variable, end, 0
        self.of = cache(self._of)

    def _of(self, expr: Expr) -> Expr:
        if self._variable.name not in free_names(expr):
            return expr
        if not isinstance(expr, Apply):
            return self._end
        values = tuple(map(self.of, expr.arguments))
        value = primitive(Apply(expr.operator, values)) if _INFINITE.keys().isdisjoint(values) else None
        if value and self._context.is_defined(value):
            return value
        return self._singular(expr, [self._signs(each) for each in values], [each in _INFINITE for each in values])

    def _singular(self, expr: Expr, signs: list[Signs], infinite: list[bool]) -> Expr:
        match expr:
            case Apply("+", (left, right)) if all(infinite) and signs[0] != signs[1]:
                return _infinity(of_product(signs[0], self._signs(self.of(1 + right / left))))
            case Apply("+"):
                return _infinity(signs[infinite.index(True)])
            case Apply("-", (left, right)):
                return self.of(left + -right)
            case Apply("*", (left, right)) if NULL in signs:
                return self._indeterminate(*((left, right) if signs[0] == NULL else (right, left)))
            case Apply("*"):
                return _infinity(of_product(*signs))
            case Apply("/", (top, bottom)) if signs == [NULL, NULL] and not self._has_essential_part(expr):
                return self._lhopital(top, bottom)
            case Apply("/", (top, bottom)) if all(infinite):
                return self._lhopital(top, bottom)
            case Apply("/", (top, bottom)):
                return self.of(top * bottom**-1)
            case Apply("^", (_, Number(exponent))) if infinite[0] and exponent:
                return _infinity(of_power(signs[0], exponent)) if exponent > 0 else ZERO
            case Apply("^", (base, Number(exponent))) if signs[0] == NULL and exponent < 0:
                require(self._context.shows(base, NONZERO), "a denominator may vanish")
                return _infinity(of_power(self._context.signs(base), exponent))
            case Apply("log") if signs[0] == NULL:
                return -INFINITY
            case Apply(name) if name in _AT_INFINITY and infinite[0]:
                if value := _AT_INFINITY[name][signs[0] == POSITIVE]:
                    return value
        raise Rejected("the limit is not evident")

    def _indeterminate(self, small: Expr, large: Expr) -> Expr:
        if self._has_essential_part(small * large):
            return self._lhopital(large, self._simplified(1 / small))
        return self._lhopital(small, self._simplified(1 / large))

    def _has_essential_part(self, expr: Expr) -> bool:
        """Only a guess at which way up l'Hôpital's rule will end."""
        logs = [node for node in walk(expr) if is_call(node, "log")]
        exponents = [node.arguments[0] for node in walk(expr) if is_call(node, "exp")]
        return any(self.of(each) in _INFINITE for each in logs + exponents)

    def _lhopital(self, top: Expr, bottom: Expr) -> Expr:
        """Both tend to 0, or both to infinity."""
        self._derivatives += 1
        require(self._derivatives <= MOST_DERIVATIVES, "the limit takes too many derivatives")
        top, bottom = (self._simplified(differentiate(self._defined(each), self._variable)) for each in (top, bottom))
        cancels = self._context.shows(bottom, NONZERO)
        return self.of(self._simplified(top / bottom) if cancels else top / bottom)

    def _simplified(self, expr: Expr) -> Expr:
        form = self._context.form
        return self._defined(tree(term(*form.factored(form.of(self._defined(primitive(expr)))))))

    def _defined(self, expr: Expr) -> Expr:
        require(self._context.is_defined(expr), "a derivative is not evidently defined")
        return expr

    def _signs(self, value: Expr) -> Signs:
        return _INFINITE.get(value) or self._context.signs(value)


def _infinity(signs: Signs) -> Expr:
    require(signs in (POSITIVE, NEGATIVE), "the sign of an infinite limit is not evident")
    return INFINITY if signs == POSITIVE else -INFINITY
