"""Sums, products, extrema, integrals and limits. Each takes the product that follows it."""

from functools import reduce

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import INFINITY, ONE, Expr, Interval, Limit, Over, Variable, apply
from orbitcheck.manuscript.formulas.arithmetic import Arithmetic, Cursor
from orbitcheck.manuscript.formulas.atoms import Atom, Row, Unreadable, all_atoms, split
from orbitcheck.manuscript.formulas.patterns import BRACKETS
from orbitcheck.manuscript.formulas.ranges import Range, as_integers, bound_variable, interval, ranges
from orbitcheck.manuscript.formulas.symbols import ARROWS

_CONTINUOUS = {"max": "sup", "min": "inf"}


def big_operator(reader: Arithmetic, cursor: Cursor) -> Expr:
    operator = cursor.take()
    if operator.primes:
        raise Unreadable(operator, "has a prime")
    if operator.text == "int":
        return _integral(reader, cursor, operator)
    if operator.text == "lim" and not operator.sup:
        variable, target, side = approach(reader, operator.sub)
        return Limit(_operand(reader, cursor, [variable]), variable, target, side)
    if operator.text in _CONTINUOUS and not operator.has_scripts:
        return _extreme_of_list(reader, cursor, operator)
    spans = ranges(reader, operator) if operator.has_scripts else [_implied_index(reader, cursor, operator)]
    body = _operand(reader, cursor, [variable for variable, _ in spans])
    for variable, span in reversed(spans):
        body = _over(reader, operator, body, variable, span)
    return body


def approach(reader: Arithmetic, row: Row) -> tuple[Variable, Expr, str]:
    """The variable, target and side of `x → 0⁺` or `x ↓ 0`."""
    cells, arrows = split(row, ARROWS)
    if len(arrows) != 1 or arrows[0].has_scripts or not cells[1]:
        raise Unreadable(row, "does not say what tends to what")
    variable, (*start, last), side = bound_variable(cells[0]), cells[1], ARROWS[arrows[0].text]
    if last.is_sign("+-"):
        side, written_target = last.text, tuple(start)
    elif len(last.sup) == 1 and last.sup[0].is_sign("+-"):
        side, written_target = last.sup[0].text, (*start, last._replace(sup=()))
    else:
        written_target = cells[1]
    target = reader.expression(written_target)
    return variable, target, "" if target in (INFINITY, -INFINITY) else side


def _operand(reader: Arithmetic, cursor: Cursor, variables: list[Variable]) -> Expr:
    with reader.binding(variables):
        body = reader.product(cursor)
    cursor.indices.update(each.name for each in variables if each.name not in reader.bound)
    return body


def _over(reader: Arithmetic, operator: Atom, body: Expr, variable: Variable, span: Interval | None) -> Expr:
    if operator.text in ("sum", "prod") and span:
        return Over(operator.text, body, variable, as_integers(span, operator))
    families, declared = reader.vocabulary.index_ranges(body, variable), reader.vocabulary.domain(variable.name)
    if span is None:
        candidates = families or ({declared} if isinstance(declared, Interval) else set())
        if len(candidates) != 1:
            raise Unreadable(operator, f"does not say where {variable} runs")
        (span,) = candidates
    if span.integer or families or (isinstance(declared, Interval) and declared.integer):
        if operator.text in ("sup", "inf"):
            raise Unreadable(operator, "runs over integers")
        return Over(operator.text, body, variable, as_integers(span, operator))
    if operator.text in ("sup", "inf"):
        return Over(operator.text, body, variable, span)
    if operator.text in _CONTINUOUS and declared and span.includes_low and span.includes_high:
        return Over(_CONTINUOUS[operator.text], body, variable, span)
    raise Unreadable(operator, "needs a range of integers, or a declared variable on a closed interval")


def _implied_index(reader: Arithmetic, cursor: Cursor, operator: Atom) -> Range:
    """The one letter that stands alone as a subscript in the term, and is not bound yet."""
    term = split(cursor.row[cursor.position :], "+-")[0][0]
    letters = {
        atom.sub[0].text
        for atom in all_atoms(term)
        if len(atom.sub) == 1 and atom.sub[0].kind == "letter" and not reader.vocabulary.names_whole(atom)
    }
    if operator.text not in ("sum", "prod") or len(letters - reader.bound) != 1:
        raise Unreadable(operator, "does not say what it runs over")
    return Variable(min(letters - reader.bound)), None


def _extreme_of_list(reader: Arithmetic, cursor: Cursor, operator: Atom) -> Expr:
    brackets = cursor.take()
    cells = split(brackets.parts[0])[0] if brackets.text in BRACKETS else []
    if len(cells) < 2:
        raise Unreadable(operator, "does not say what it runs over")
    extreme = reduce(lambda left, right: apply(operator.text, left, right), map(reader.expression, cells))
    return reader.scripted(extreme, brackets)


def _integral(reader: Arithmetic, cursor: Cursor, operator: Atom) -> Expr:
    start, still_open = cursor.position, 1
    while still_open:
        atom, following = cursor.take(), cursor.peek()
        if cursor.position >= len(cursor.row):
            raise Unreadable(operator, "has no differential after its integrand")
        still_open += (atom.text == "int") - (atom == Atom("letter", "d") and following.kind == "letter")
    integrand, variable = cursor.row[start : cursor.position - 1], bound_variable((cursor.take(),))
    if operator.sup:
        span = Interval(reader.expression(operator.sub), reader.expression(operator.sup), False, False, False)
    elif operator.sub:
        span = interval(reader, operator.sub, variable)
    else:
        raise Unreadable(operator, "has no limits")
    if span.integer or variable.name in free_names(span):
        raise Unreadable(operator, "does not run over a fixed interval")
    with reader.binding([variable]):
        return Over("integral", reader.expression(integrand) if integrand else ONE, variable, span)
