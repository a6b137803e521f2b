"""Derivatives written with ∂ or d."""

from functools import reduce

from orbitcheck.formula.parse import MOST_DERIVATIVES
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Call, Derivative, Expr, Item, Variable, walk
from orbitcheck.manuscript.formulas.arithmetic import Arithmetic, Cursor
from orbitcheck.manuscript.formulas.atoms import COMMAS, Atom, Row, Unreadable, split
from orbitcheck.manuscript.formulas.names import name_of

_MARKS = ("partial", "d")


def derivative(reader: Arithmetic, cursor: Cursor) -> Expr | None:
    """The derivative that starts here, if one does."""
    atom = cursor.peek()
    if atom.text == "partial" and atom.sub:
        variables = [each for each in cursor.take().sub if not each.is_sign(COMMAS)]
        if len(variables) == 1:
            variables *= _order(atom)
        return _applied(reader, cursor, atom, variables, ())
    top, bottom, length = _quotient(reader, cursor)
    if not top or top[0].text not in _MARKS or not bottom or _differentials(bottom, top[0].text) < len(bottom):
        return None
    if length == 1 and atom.has_scripts:
        return None
    cursor.take(length)
    variables = [each._replace(sup=()) for each in bottom[1::2] for _ in range(_order(each))]
    if len(variables) != _order(top[0]):
        raise Unreadable(atom, "has orders that do not agree")
    return _applied(reader, cursor, top[0], variables[::-1], top[1:])


def _quotient(reader: Arithmetic, cursor: Cursor) -> tuple[Row, Row, int]:
    """The top and bottom of what may be Leibniz's notation, and how many atoms it takes up."""
    atom = cursor.peek()
    if atom.kind == "fraction":
        return atom.parts[0], atom.parts[1], 1
    if atom.text == "()" and atom.parts[0][:1] and atom.parts[0][0].text in _MARKS:
        cells, _ = split(atom.parts[0], "/")
        return (cells[0], cells[1], 1) if len(cells) == 2 else ((), (), 0)
    if atom.text == "partial" or (atom.text == "d" and not reader.vocabulary.known("d")):
        cells, separators = split(cursor.row[cursor.position :], "/+-")
        if separators and separators[0].text == "/":
            bottom = cells[1][: _differentials(cells[1], atom.text)]
            return cells[0], bottom, len(cells[0]) + 1 + len(bottom)
    return (), (), 0


def _differentials(row: Row, mark: str) -> int:
    """How many atoms at the start of the row are like `dx dy`."""
    length = 0
    while length + 1 < len(row) and row[length].text == mark and not row[length].has_scripts:
        length += 2
    return length


def _order(atom: Atom) -> int:
    digits = "".join(each.text for each in atom.sup) or "1"
    if not (digits.isascii() and digits.isdigit() and len(digits) < 3 and 1 <= int(digits) <= MOST_DERIVATIVES):
        raise Unreadable(atom, f"needs an order from 1 to {MOST_DERIVATIVES}")
    return int(digits)


def _applied(reader: Arithmetic, cursor: Cursor, mark: Atom, atoms: list[Atom], operand: Row) -> Expr:
    if (mark.sup and _order(mark) != len(atoms)) or not 1 <= len(atoms) <= MOST_DERIVATIVES:
        raise Unreadable(mark, "has orders that do not agree")
    variables = [_variable(reader, atom) for atom in atoms]
    if len(operand) == 1 and cursor.peek().text == "()" and reader.vocabulary.parameters(name_of(operand[0])):
        operand += (cursor.take(),)
    body = reader.expression(operand) if operand else reader.factor(cursor)
    if not operand and (cursor.at_factor or cursor.peek().is_sign("/")):
        raise Unreadable(cursor.peek(), "may or may not be under the derivative before it")
    for variable in variables:
        _refuse_evaluated(reader, mark, body, variable)
    return reduce(Derivative, variables, body)


def _variable(reader: Arithmetic, atom: Atom) -> Variable | Item:
    variable = reader.expression((atom,))
    if not isinstance(variable, Variable | Item):
        raise Unreadable(atom, "is not a variable to differentiate in")
    return variable


def _refuse_evaluated(reader: Arithmetic, mark: Atom, body: Expr, variable: Variable | Item) -> None:
    """In ∂_μ f(0), the author differentiates first and then puts 0 for μ. The tree would do it the other way round."""
    for call in walk(body):
        if isinstance(call, Call):
            for parameter, argument in zip(reader.vocabulary.parameters(call.name), call.arguments, strict=False):
                moved = (
                    argument is not variable if mark.text == "partial" else parameter.name not in free_names(argument)
                )
                if parameter is variable and moved:
                    raise Unreadable(mark, f"differentiates {call.name} in {variable} and evaluates it elsewhere")
