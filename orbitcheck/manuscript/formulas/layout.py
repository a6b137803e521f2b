"""From LaTeX to rows of atoms. Spacing, sizes, synonyms and the order of scripts leave no trace."""

import re
from functools import lru_cache

from orbitcheck.formula.tokens import MOST_CHARACTERS
from orbitcheck.manuscript.formulas import symbols
from orbitcheck.manuscript.formulas.atoms import Atom, Row, sign
from orbitcheck.manuscript.formulas.fences import DELIMITERS, paired

MOST_NESTING = 24

_TOKEN = re.compile(
    r"\\(?:text(?:rm|it|bf|sf|up|normal)?|[mh]box|begin|end)\s*\{[^{}]*\}"
    r"|\\(?:mathrm|mathit|mathsf|operatorname\*?)\s*\{(?:[A-Za-z. -]|\\[,;! ])+\}|\{\\rm [A-Za-z. ]+\}"
    r"|\\[A-Za-z]+|\\\\(?:\[[-0-9. ]+[a-z]{2}\])?|\\\S|\.\.\.|[0-9]*\.[0-9]+|[0-9]+|:=|=:|[<>]=|\S"
)
_SPACES = re.compile(r"\\[,;! ]|~")
_TOO_DEEP = f"nested over {MOST_NESTING} deep"
_INDICATORS = ("1_bf", "1_bb")
_PRIME = sign(r"\prime")
_PLAIN_ATOMS = {token: Atom("letter", name) for token, name in symbols.LETTERS.items()}
_PLAIN_ATOMS |= {f"\\{name}": Atom("word", symbols.FUNCTION_SYNONYMS.get(name, name)) for name in symbols.WORDS}
_PLAIN_ATOMS |= {token: sign(text) for token, text in symbols.SIGNS.items()}
_PLAIN_ATOMS |= {token: Atom("sign", bar, lean=side) for token, (bar, side) in symbols.SIDED_BARS.items()}
_PLAIN_ATOMS |= {token: sign(token) for token in "+-=<>()[]|,;/"} | {r"\forall": Atom("prose", "for all")}


class _Malformed(Exception):
    pass


@lru_cache(maxsize=1 << 14)
def lay_out(latex: str) -> Row:
    """Never fails: what TeX itself would reject becomes one atom that no reader accepts."""
    try:
        if len(latex) > MOST_CHARACTERS:
            raise _Malformed(f"over {MOST_CHARACTERS:,} characters")
        row = paired(_Typesetter(latex).row(""))
        return _shallow(row) if len(latex) > MOST_NESTING else row
    except _Malformed as error:
        source = Atom("other", "".join(latex.split()))
        return (Atom("other", str(error), ((source,),)),)


def _shallow(row: Row) -> Row:
    level = list(row)
    for _ in range(MOST_NESTING):
        if not (level := [each for atom in level for inner in (*atom.parts, atom.sub, atom.sup) for each in inner]):
            return row
    raise _Malformed(_TOO_DEEP)


class _Typesetter:
    def __init__(self, latex: str) -> None:
        self.tokens = _TOKEN.findall(latex)[::-1]
        self.depth = 0

    def row(self, closing: str) -> list[Atom]:
        """The atoms up to the closing token, with brackets not yet paired."""
        atoms: list[Atom] = []
        while (token := self.tokens.pop() if self.tokens else "") != closing:
            if token in _PLAIN_ATOMS and token not in (r"\max", r"\min"):
                atoms.append(_PLAIN_ATOMS[token])
            elif token in ("_", "^", "'"):
                self.attach(token, atoms)
            elif token in symbols.IGNORED:
                if atoms and atoms[-1].kind == "number" and token != r"\!":
                    atoms[-1] = atoms[-1]._replace(lean="space")
            elif token == r"\over" and closing:
                return [Atom("fraction", r"\frac", (paired(atoms), paired(self.nested(closing))))]
            elif token in (r"\max", r"\min") and atoms[-1:] == [_PLAIN_ATOMS[r"\arg"]]:
                atoms[-1] = Atom("word", "arg" + token[1:])
            else:
                atoms += self.piece(token)
        return atoms

    def nested(self, closing: str) -> list[Atom]:
        self.deepen(1)
        atoms = self.row(closing)
        self.deepen(-1)
        return atoms

    def deepen(self, step: int) -> None:
        self.depth += step
        if self.depth > MOST_NESTING:
            raise _Malformed(_TOO_DEEP)

    def attach(self, mark: str, atoms: list[Atom]) -> None:
        base = atoms.pop() if atoms else Atom("other", "")
        script = (_PRIME,) if mark == "'" else self.argument()
        primes = base.primes
        while mark != "_" and script[:1] == (_PRIME,):
            primes, script = primes + 1, script[1:]
        if (
            base.text in _INDICATORS
            and mark == "_"
            and not base.has_scripts
            and [each.text for each in script] == ["{}"]
        ):
            atoms += [base, *script]
            return
        if script and (base.sub if mark == "_" else base.sup):
            base, primes = Atom("other", "", ((base,),)), 0
        sub, sup = (script or base.sub, base.sup) if mark == "_" else (base.sub, script or base.sup)
        atoms.append(Atom(base.kind, base.text, base.parts, sub, sup, primes, base.lean))

    def argument(self) -> Row:
        token = self.tokens.pop() if self.tokens else ""
        if token == "{":
            return paired(self.nested("}"))
        if len(token) > 1 and token[0] in "0123456789":  # TeX takes one digit: \frac12.
            self.tokens += _TOKEN.findall(token[1:])[::-1]
            token = token[0]
        self.deepen(1)
        atoms = tuple(self.piece(token, scripted=False))
        self.deepen(-1)
        return atoms

    def piece(self, token: str, scripted: bool = True) -> list[Atom]:
        if token in _PLAIN_ATOMS:
            return [_PLAIN_ATOMS[token]]
        if token in ("", "}"):
            raise _Malformed("unbalanced braces")
        if token.isascii() and token[0] in ".0123456789" and token[-1].isdigit():
            return [Atom("number", token)]
        if token == "{" or token in symbols.TRANSPARENT:
            return self.group(self.nested("}") if token == "{" else list(self.argument()), scripted)
        if token[-1] == "}" and len(token) > 2:
            return self.words(token)
        if token in symbols.DELIMITER_SIDES:
            return self.delimiter(symbols.DELIMITER_SIDES[token])
        return self.command(token)

    def group(self, atoms: list[Atom], scripted: bool) -> list[Atom]:
        """Braces are invisible, so `{a+b}^2` prints as something else than it was typed."""
        if scripted and self.tokens[-1:] in (["^"], ["_"]) and len(row := paired(atoms)) != 1:
            return [Atom("other", "", (row,))]
        return atoms

    def delimiter(self, side: str) -> list[Atom]:
        atoms = [atom for atom in self.argument() if atom.text != "."]
        return [atom._replace(lean=atom.lean or side) if atom.text in DELIMITERS else atom for atom in atoms]

    def words(self, token: str) -> list[Atom]:
        command, _, content = token.replace(r"{\rm ", r"\mathrm{").partition("{")
        content = " ".join(_SPACES.sub(" ", content[:-1]).split())
        if command.strip() == r"\begin":
            return [Atom("other", content, (paired(self.nested(rf"\end{{{content}}}")),))]
        if "$" in content:
            parts = enumerate(content.split("$"))
            self.tokens += _TOKEN.findall("".join(part if at % 2 else rf"\text{{{part}}}" for at, part in parts))[::-1]
            return []
        name = content.replace("arg m", "argm")
        if len(name) == 1 and name in symbols.LETTERS:
            return [Atom("letter", name)]
        is_text = command.startswith((r"\text", r"\mbox", r"\hbox"))
        if name.isalpha() and (name in symbols.WORDS or not (is_text and name.islower())):
            return [Atom("word", symbols.FUNCTION_SYNONYMS.get(name, name))]
        return [sign(content) if content in (",", ".", ";") else Atom("prose", content)] if content else []

    def command(self, token: str) -> list[Atom]:
        if token in symbols.FRACTIONS:
            return [Atom("fraction", r"\frac", (self.argument(), self.argument()))]
        if token in symbols.ACCENTS:
            return [_accented(token, self.argument())]
        if token == r"\sqrt":
            degree = (paired(self.nested("]")),) if self.tokens[-1:] == ["["] and self.tokens.pop() else ()
            return [Atom("root", token, (self.argument(), *degree))]
        if token == r"\xrightarrow":
            return [Atom("sign", "→", sup=self.argument())]
        if token in (r"\overset", r"\stackrel", r"\underset"):
            script, base = self.argument(), self.argument()
            if len(base) != 1 or base[0].has_scripts:
                return [Atom("other", token, (script, base))]
            return [base[0]._replace(sub=script) if token == r"\underset" else base[0]._replace(sup=script)]
        if token == r"\not":
            negated = "".join(atom.text for atom in self.argument())
            return [sign({"=": "≠", "∈": r"\notin"}.get(negated, token + negated))]
        if token in symbols.INVISIBLE:
            self.argument()
            return []
        return [sign(r"\\" if token.startswith(r"\\") else token)]


def _accented(command: str, row: Row) -> Atom:
    if len(row) == 1 and row[0].kind in ("letter", "number") and not row[0].sup:
        return row[0]._replace(kind="letter", text=f"{row[0].text}_{symbols.ACCENTS[command]}")
    return Atom("other", command, (row,))
