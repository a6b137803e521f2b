"""Reads one side of a relation under a notation table."""

from functools import reduce

from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import PI, Call, Derivative, E, Expr, Item, Variable, apply
from orbitcheck.manuscript.formulas.arithmetic import Arithmetic, Cursor, derivative_order, is_function
from orbitcheck.manuscript.formulas.atoms import Atom, Row, Unreadable, split
from orbitcheck.manuscript.formulas.derivatives import derivative
from orbitcheck.manuscript.formulas.names import name_of
from orbitcheck.manuscript.formulas.operators import big_operator
from orbitcheck.manuscript.formulas.patterns import BRACKETS, Pattern
from orbitcheck.manuscript.formulas.symbols import BIG_OPERATORS


class Reader(Arithmetic):
    bounded_side: Row = ()
    """A side whose leading supremum or infimum says no more than "everywhere"."""

    _placeholder: Variable | None = None

    def special(self, cursor: Cursor) -> Expr | None:
        atom = cursor.peek()
        if atom.text in self.vocabulary.patterns and (value := self._spelled(cursor)) is not None:
            return value
        if atom.kind == "word" and atom.text in BIG_OPERATORS:
            return big_operator(self, cursor)
        if atom.kind == "number" or is_function(atom):
            return None
        if (value := derivative(self, cursor)) is not None:
            return value
        if atom.kind in ("letter", "word"):
            return self._symbol(cursor.take(), cursor)
        return self._marked_brackets(cursor) if atom.text == "()" and (atom.sub or atom.primes) else None

    def placeholder(self, function: Atom) -> Expr:
        declared = [name for name in "tx" if name in self.vocabulary.scope.declarations]
        if not declared:
            raise Unreadable(function, "has no argument, and neither t nor x is declared to stand for one")
        self._placeholder = Variable(declared[0])
        return self._placeholder

    def differentiated(self, atom: Atom, value: Expr, argument: Expr, order: int) -> Expr:
        if not isinstance(argument, Variable | Item) or self._is_defined(argument):
            raise Unreadable(atom, "is differentiated, and then taken at something else than a variable")
        return reduce(Derivative, [argument] * order, value)

    def _is_defined(self, value: Variable | Item) -> bool:
        name = value.name if isinstance(value, Variable) else value.family.name
        return name in self.vocabulary.scope.definitions and name not in self.bound

    def _spelled(self, cursor: Cursor) -> Expr | None:
        atom = cursor.peek()
        for pattern in self.vocabulary.patterns[atom.text]:
            match = pattern.match(cursor.row, cursor.position)
            if match is None or self._is_hidden(pattern, atom):
                continue
            start = cursor.position
            cursor.take(match.length)
            values = {hole: self.expression(row) for hole, row in match.fillings.items()}
            if pattern.operand:
                values[pattern.operand] = self.product(cursor)
                self._refuse_dropping(pattern, cursor, start)
            return self.scripted(self._filled(pattern, values, atom, match.rest.primes), match.rest._replace(primes=0))
        return None

    def _is_hidden(self, pattern: Pattern, atom: Atom) -> bool:
        """A bound variable hides a spelling, and the name π_0 comes before the pattern π_j."""
        name = name_of(atom._replace(sup=()))
        if name in self.bound and len(pattern.atoms) == 1 and not pattern.atoms[0].sup:
            return True
        if atom.text != pattern.atoms[0].text:
            return name in self.vocabulary.scope.entries
        return pattern.has_index and name != pattern.name and self.vocabulary.names_whole(atom)

    def _refuse_dropping(self, pattern: Pattern, cursor: Cursor, start: int) -> None:
        whole_side = cursor.row is self.bounded_side and start == 0 and cursor.position == len(cursor.row)
        if pattern.meaning is Variable(pattern.operand) and not whole_side:
            raise Unreadable(pattern.atoms, "can be left out only where it is the whole side that the relation bounds")

    def _filled(self, pattern: Pattern, values: dict[str, Expr], atom: Atom, primes: int) -> Expr:
        value = substitute(pattern.meaning, values)
        if not primes:
            return value
        if isinstance(value, Call) and len(value.arguments) == 1:
            return Call(value.name, value.arguments, value.primes + primes)
        inside = pattern.atoms[-1].parts[0] if pattern.atoms[-1].parts else ()
        if len(inside) != 1 or name_of(inside[0]) not in values:
            raise Unreadable(atom, "has a prime, but not one argument")
        return self.differentiated(atom, value, values[name_of(inside[0])], primes)

    def _symbol(self, atom: Atom, cursor: Cursor) -> Expr:
        """The longest name wins: x_0^* before x_0 to some power, and that before a member of the family x."""
        readings = [(atom, atom.bare)]
        if atom.has_scripts:
            readings += [
                (atom._replace(sup=()), atom._replace(sub=(), primes=0)),
                (atom._replace(sup=(), primes=0), atom._replace(sub=())),
            ]
        for named, rest in readings:
            if name := self._known(name_of(named)):
                return self._named(name, rest, cursor)
        for cut in range(len(atom.sub)):
            name = self._known(name_of(atom._replace(sub=atom.sub[:cut], sup=())))
            if name and atom.sub[cut].is_sign("+"):
                return self._named(name, atom._replace(sub=atom.sub[cut:], primes=0), cursor)
            if name and self.vocabulary.takes_index(name) and (cut == 0 or cut == len(atom.sub) - 1):
                item = Item(Variable(name), self.expression(atom.sub[cut:]))
                return self.scripted(item, atom._replace(sub=(), primes=0))
        if atom.kind == "letter" and atom.text in ("e", "pi") and not (atom.sub or atom.primes):
            if atom.text == "e" and atom.sup:
                return apply("exp", self.expression(atom.sup))
            return self.scripted(E if atom.text == "e" else PI, atom)
        return self._unknown(atom, cursor)

    def _known(self, name: str) -> str:
        return name if name in self.bound else name and self.vocabulary.known(name)

    def _named(self, name: str, scripts: Atom, cursor: Cursor) -> Expr:
        """`scripts` has what is left of the symbol's scripts, once its name is taken out."""
        parameters = () if name in self.bound else self.vocabulary.parameters(name)
        if not parameters or cursor.peek().text not in BRACKETS:
            if cursor.peek().text in BRACKETS and len(split(cursor.peek().parts[0])[0]) > 1:
                raise Unreadable(scripts.bare, "is given arguments, but is not a function here")
            return self.scripted(Variable(name), scripts)
        brackets, (order, scripts) = cursor.take(), derivative_order(scripts)
        cells, _ = split(brackets.parts[0])
        if len(cells) != len(parameters) or (order and len(cells) > 1):
            raise Unreadable(brackets, f"does not fit {self.vocabulary.scope.definitions[name].head}")
        if scripts.sup and brackets.sup:
            raise Unreadable((scripts, brackets), "has two powers")
        if scripts.sup[:1] and scripts.sup[0].is_sign("-"):
            raise Unreadable(scripts, "may be an inverse or a reciprocal")
        call = Call(name, tuple(map(self.expression, cells)), order)
        return self.scripted(self.scripted(call, scripts), brackets)

    def _unknown(self, atom: Atom, cursor: Cursor) -> Expr:
        stem = atom if name_of(atom) else atom._replace(sup=())
        name = name_of(stem)
        if not self.vocabulary.open or atom.kind != "letter" or not name or not name.isidentifier():
            raise Unreadable(stem, "is not in the notation")
        if cursor.peek().text in BRACKETS:
            raise Unreadable(stem, "is not in the notation, and may be a function or a factor")
        power = atom.bare if stem is atom else atom._replace(sub=(), primes=0)
        if any(name_of(each) in self.bound for each in atom.sub):
            return self.scripted(Item(Variable(name_of(stem._replace(sub=()))), self.expression(atom.sub)), power)
        return self.scripted(Variable("E_" if name == "E" else name), power)

    def _marked_brackets(self, cursor: Cursor) -> Expr | None:
        """`(μ_0)_j`, and `(sech²)'`."""
        atom = cursor.peek()
        inside = atom.parts[0]
        if atom.primes:
            self._placeholder = None
            value = self.expression(cursor.take().parts[0])
            if self._placeholder is None or cursor.peek().text in BRACKETS:
                raise Unreadable(atom, "has a prime, but names no variable")
            value = self.differentiated(atom, value, self._placeholder, atom.primes)
            return self.scripted(value, atom._replace(primes=0))
        name = self._known(name_of(inside[0])) if len(inside) == 1 else ""
        if name and self.vocabulary.takes_index(name):
            return self.scripted(Item(Variable(name), self.expression(cursor.take().sub)), atom._replace(sub=()))
        return None
