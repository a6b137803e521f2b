"""What a formula says, as far as can be told with no notation table: a text that respelling leaves alone.

Any formula has one, also those about sets and probabilities, so it shows whether an unchecked formula has changed.
"""

from functools import lru_cache

from orbitcheck.errors import InputError
from orbitcheck.formula.tree import FUNCTIONS, Call, Expr, Variable, apply
from orbitcheck.manuscript.formulas.arithmetic import Arithmetic, Cursor, is_function
from orbitcheck.manuscript.formulas.atoms import Atom, Row, split, written
from orbitcheck.manuscript.formulas.canonical import Canonical
from orbitcheck.manuscript.formulas.derivatives import derivative
from orbitcheck.manuscript.formulas.links import Link
from orbitcheck.manuscript.formulas.operators import big_operator
from orbitcheck.manuscript.formulas.patterns import BRACKETS
from orbitcheck.manuscript.formulas.symbols import GAP, RELATIONS, WORDS
from orbitcheck.manuscript.formulas.vocabulary import Vocabulary

# The factors may be group elements or matrices.
_ordered = Canonical(commutative=False)
_SEPARATORS = RELATIONS | {",", ";", ":", "&", r"\\", r"\setminus", r"\cap", r"\cup", r"\circ", "‖", "|", "×", "±"}
_SAME = {":=": "=", "=:": "=", ";": ",", "|": ":"}
_MIRRORED = {">": "<", "≥": "≤", r"\supset": r"\subset", r"\supseteq": r"\subseteq", r"\gtrsim": r"\lesssim"}
_OPERATORS = WORDS - FUNCTIONS


def gist(link: Link) -> str:
    text = _joined([link.left, link.right], [link.relation]) if link.asserts else _gist(link.left)
    return f"{text} as {_gist(link.approach)}" if link.approach else text


def side_gists(link: Link) -> list[str]:
    return [_gist(link.left), _gist(link.right)]


@lru_cache(maxsize=1 << 14)
def _gist(row: Row) -> str:
    row = tuple(atom for atom in row if atom.text != GAP)
    cells, separators = split(row, _SEPARATORS)
    if separators:
        return _joined(cells, separators)
    try:
        return _ordered.text(_Opaque(_NO_NOTATION).expression(row))
    except InputError:
        return " ".join(_symbol(atom) + _script("^", atom.sup) for atom in row)


def _joined(cells: list[Row], separators: list[Atom]) -> str:
    texts = [_gist(cell) for cell in cells]
    marks = [_SAME.get(atom.text, atom.text) + _labels(atom) for atom in separators]
    if marks == ["→"] and written(cells[1]) in ("0^{+}", "0 +"):
        texts[1], marks = _gist((Atom("number", "0"),)), ["↓"]
    elif len(marks) == 1 and marks[0] in _MIRRORED:
        texts, marks = texts[::-1], [_MIRRORED[marks[0]]]
    elif marks in (["="], ["≠"]):
        texts.sort()
    return "".join(text + mark for text, mark in zip(texts, [*marks, ""], strict=True))


def _labels(relation: Atom) -> str:
    if not relation.has_scripts:
        return ""
    label = written(relation.sub + relation.sup).replace(" ", "").replace(".", "").lower()
    return {"def": "", "p_bb": "p"}.get(label, label)


def _symbol(atom: Atom) -> str:
    parts = "".join(f"{{{_gist(part)}}}" for part in atom.parts)
    return atom.text.replace("_over", "_bar") + parts + _script("_", atom.sub) + "'" * atom.primes


def _script(mark: str, row: Row) -> str:
    return f"{mark}{{{_gist(row)}}}" if row else ""


class _Opaque(Arithmetic):
    """Every symbol stands for itself, and brackets after a symbol hold its arguments."""

    def special(self, cursor: Cursor) -> Expr | None:
        atom = cursor.peek()
        if atom.text in ("max", "min") and not atom.has_scripts and cursor.peek(1).text in BRACKETS:
            return big_operator(self, cursor)
        if atom.text in ("partial", r"\frac") and (value := derivative(self, cursor)) is not None:
            return value
        if atom.kind == "word" and atom.text in _OPERATORS and (atom.has_scripts or cursor.peek(1).kind != "fence"):
            name = _symbol(cursor.take()) + _script("^", atom.sup)
            return Call(name, (self.product(cursor),), 0) if cursor.at_factor else Variable(name)
        if atom.text == "e" and atom.sup and not atom.sub:
            return apply("exp", self.expression(cursor.take().sup))
        if atom.kind in ("number", "fraction", "root", "sign") or is_function(atom) or _is_grouping(atom):
            return None
        cursor.take()
        if atom.kind == "letter" and len(atom.sub) == 1 and atom.sub[0].is_sign("+"):
            return self.scripted(Variable(atom.text), atom)
        is_call = atom.kind != "fence" and cursor.peek().text in BRACKETS and not _is_root(atom, cursor.peek())
        brackets = cursor.take() if is_call else None
        if brackets is None:
            if atom.text.endswith("_bb") and not atom.sup and cursor.at_factor:  # E X is E[X].
                return Variable(f"{_symbol(atom)}({_ordered.text(self.product(cursor))})")
            return self._raised(_symbol(atom), atom.sup)
        name = f"{_symbol(atom)}{_script('^', atom.sup)}({_gist(brackets.parts[0])})"
        return self._raised(name + _script("_", brackets.sub) + "'" * brackets.primes, brackets.sup)

    def _raised(self, name: str, power: Row) -> Expr:
        if not power:
            return Variable(name)
        if len(power) == 1 and power[0].kind in ("sign", "word", "prose"):
            return Variable(f"{name}^{power[0].text}")
        return Variable(name) ** self.expression(power)

    def placeholder(self, function: Atom) -> Expr:
        return Variable("·")

    def differentiated(self, atom: Atom, value: Expr, argument: Expr, order: int) -> Expr:
        return Call("'", (value,), order)


def _is_root(*atoms: Atom) -> bool:
    """In `n^{1/2}(a - b)` and `σ(2π)^{1/2}` the brackets hold a factor, as they do beside a radical."""
    scripts = (written(each.sup).replace(" ", "") for each in atoms)
    return any(script.removeprefix("-") in ("1/2", r"\frac{1}{2}") for script in scripts)


def _is_grouping(atom: Atom) -> bool:
    """As opposed to a pair, a set or an orbit."""
    if atom.kind != "fence" or atom.text not in BRACKETS | {"||"} or atom.primes:
        return False
    inside = atom.parts[0]
    if written(atom.sub) not in ("", "+") or any(each.is_sign(_SEPARATORS) for each in inside):
        return False
    return atom.text in ("()", "||") or any(each.is_sign("+-") for each in inside[1:])


_NO_NOTATION = Vocabulary()
