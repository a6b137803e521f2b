"""What is written under a big operator: its variables and where they run."""

from orbitcheck.formula.tree import INFINITY, ONE, REALS, ZERO, Expr, Interval, Variable
from orbitcheck.manuscript.formulas.arithmetic import Arithmetic
from orbitcheck.manuscript.formulas.atoms import Atom, Row, Unreadable, split, written
from orbitcheck.manuscript.formulas.names import name_of
from orbitcheck.manuscript.formulas.symbols import RELATIONS

Range = tuple[Variable, Interval | None]
"""None where the print leaves the range to be understood."""

_INTERVALS = ("()", "(]", "[)", "[]")


def ranges(reader: Arithmetic, operator: Atom) -> list[Range]:
    cells, _ = split(operator.sub, (",", ";", r"\\"))
    sides, relations = split(operator.sub, RELATIONS)
    if operator.sup:
        if [each.text for each in relations] != ["="] or len(cells) > 1:
            raise Unreadable(operator, "has an upper limit but no lower one")
        return [(bound_variable(sides[0]), _counting(reader.expression(sides[1]), reader.expression(operator.sup)))]
    found: list[Range] = []
    for cell in cells:
        with reader.binding(variable for variable, _ in found):
            variable, span = _range(reader, cell)
        # In `x, y > 0` the condition is on both.
        found = [(each, known or span) for each, known in found] + [(variable, span)]
    return found


def bound_variable(row: Row) -> Variable:
    if len(row) != 1 or row[0].kind != "letter" or not (name := name_of(row[0])):
        raise Unreadable(row, "is not a variable that an operator can bind")
    return Variable(name)


def _range(reader: Arithmetic, cell: Row) -> Range:
    sides, atoms = split(cell, RELATIONS)
    relations = "".join(each.text for each in atoms)
    if relations and set(relations) <= set(">≥"):
        sides, relations = sides[::-1], relations[::-1].translate(str.maketrans(">≥", "<≤"))
        variable_is_last = True
    else:
        variable_is_last = bool(sides[0]) and sides[0][0].kind in ("number", "sign")
    closed = [relation == "≤" for relation in relations]
    if not relations:
        return bound_variable(cell), None
    if relations == "∈":
        return bound_variable(sides[0]), interval(reader, sides[1], bound_variable(sides[0]))
    if not set(relations) <= set("<≤") or len(relations) > 2:
        raise Unreadable(cell, "is not an interval")
    if len(relations) == 2:
        return bound_variable(sides[1]), _between(reader.expression(sides[0]), reader.expression(sides[2]), *closed)
    if variable_is_last:
        return bound_variable(sides[1]), _between(reader.expression(sides[0]), INFINITY, closed[0], False)
    end = reader.expression(sides[1])
    if len(sides[0]) == 1 and sides[0][0].text == "||" and not sides[0][0].has_scripts:
        return bound_variable(sides[0][0].parts[0]), _between(-end, end, closed[0], closed[0])
    return bound_variable(sides[0]), _between(-INFINITY, end, False, closed[0])


def interval(reader: Arithmetic, row: Row, variable: Variable) -> Interval:
    if written(row) in ("R_bb", "R_bf"):
        return REALS
    declared = reader.vocabulary.domain(variable.name)
    if written(row) in ("R_bb_{+}", "R_bb^{+}") and isinstance(declared, Interval):
        # Authors differ on whether it has 0, so only the notation can say.
        if declared is _between(ZERO, INFINITY, declared.includes_low, False):
            return declared
    elif len(row) == 1 and row[0].kind == "fence" and not row[0].has_scripts:
        brackets, (cells, _) = row[0].text, split(row[0].parts[0])
        if brackets in _INTERVALS and len(cells) == 2:
            low, high = map(reader.expression, cells)
            return _between(low, high, brackets[0] == "[", brackets[1] == "]")
        if brackets == "{}" and [written(cell) for cell in cells[:-1]] in (["1", "…"], ["1", "2", "…"]):
            return _counting(ONE, reader.expression(cells[-1]))
    raise Unreadable(row, "is not an interval")


def as_integers(span: Interval, operator: Atom) -> Interval:
    """`i ≤ n` counts from 1."""
    low = ONE if span.low is -INFINITY else span.low if span.includes_low else span.low + 1
    if span is REALS:
        raise Unreadable(operator, "runs over the reals")
    return (
        span
        if span.integer
        else _counting(low, span.high if span.includes_high or span.high is INFINITY else span.high - 1)
    )


def _counting(low: Expr, high: Expr) -> Interval:
    return _between(low, high, True, True, integer=True)


def _between(low: Expr, high: Expr, includes_low: bool, includes_high: bool, integer: bool = False) -> Interval:
    return Interval(low, high, includes_low and low is not -INFINITY, includes_high and high is not INFINITY, integer)
