"""Expands macros under a budget, and keeps their meanings within TeX's groups."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from orbitcheck.errors import InputError
from orbitcheck.manuscript.latex.expansion.counters import Counters
from orbitcheck.manuscript.latex.expansion.tokens import END, Token, Tokens, commands, placed, source_of

MAX_TOKENS_FROM_ONE_LINE = 100_000
MAX_TOKENS = 3_000_000
UNDEFINED = (r"\undefined", r"\@undefined", r"\UnDeFiNeD")
NO_VALUE, TRUE, FALSE = r"\NoValue", r"\BooleanTrue", r"\BooleanFalse"

# A macro that uses these is typesetting, not notation. It is left unexpanded, under its own name.
_TYPESETTING = commands(
    """setbox sbox ooalign mathpalette mathaccent futurelet afterassignment catcode loop advance halign ialign vcenter
    raisebox rotatebox scalebox tikz mathchardef lccode uccode @startsection"""
)
_STRUCTURE = commands("newtheorem begin end newenvironment input setcounter")


@dataclass(frozen=True, slots=True)
class Parameter:
    form: str  # "required", "optional", "flag", "delimited", or "literal" for text that must follow the name
    marks: tuple[str, ...] = ()  # the brackets, the flag or the delimiter
    default: tuple[str, ...] = (NO_VALUE,)


@dataclass(frozen=True, slots=True)
class Macro:
    body: tuple[str | int | Token, ...]  # text, an argument's position, or a token that keeps its own place
    parameters: tuple[Parameter, ...] = ()
    from_package: bool = False


Meaning = Macro | str  # a string is the built-in command or character that \let made it stand for
Handler = Callable[["Expander", Token], None]


class Expander(Tokens):
    def __init__(self, expandable: Mapping[str, Handler], commands: Mapping[str, Handler]) -> None:
        super().__init__()
        self.expandable, self.commands = expandable, commands
        self.reserved: Collection[str] = ()  # commands whose redefinition only changes their looks
        self.meanings: dict[str, Meaning] = {}
        self.counters = Counters()
        self.packages: set[str] = set()
        self.in_math = self.in_package = self.next_is_global = False
        self.guesses: list[tuple[str, int]] = []  # where a conditional could not be decided
        self.preamble_depth = 0  # inside the preamble's braces, TeX may never expand what we do
        self.built_names: set[str] = set()  # by \csname
        self._groups: list[dict[str, Meaning | None]] = []
        self._spent_at: Counter[tuple[str, int]] = Counter()
        self._spent = 0

    def define(self, name: str, meaning: Meaning | None, *, globally: bool = False) -> None:
        globally, self.next_is_global = globally or self.next_is_global, False
        if self._is_built_in(name) or name[:1] != "\\" or (self.in_package and name in (r"\[", r"\]", r"\(", r"\)")):
            return
        if globally:
            for group in self._groups:
                group.pop(name, None)
        elif self._groups:
            self._groups[-1].setdefault(name, self.meanings.get(name))
        self._assign(name, meaning)

    def define_text(self, name: str, source: str, *, globally: bool = True) -> None:
        self.define(name, Macro(tuple(token[0] for token in placed(source, (name, "", 0)))), globally=globally)

    def _assign(self, name: str, meaning: Meaning | None) -> None:
        if meaning is None:
            self.meanings.pop(name, None)
        else:
            self.meanings[name] = meaning

    def is_defined(self, name: str) -> bool:
        if name.startswith(r"\c@") or name == r"\chapter":
            return name[1:].removeprefix("c@") in self.counters
        return self._is_built_in(name) or self.meanings.get(name, r"\relax") not in (r"\relax", *UNDEFINED)

    def _is_built_in(self, name: str) -> bool:
        return name in self.reserved or name in self.expandable or name in self.commands

    def begin_group(self) -> None:
        self._groups.append({})

    def end_group(self) -> None:
        for name, meaning in (self._groups.pop() if self._groups else {}).items():
            self._assign(name, meaning)

    def next(self) -> Token:
        """The next token that cannot be expanded."""
        while self.stack:
            token = self.stack.pop()
            if token[0][0] != "\\":
                return token
            if (unexpandable := self.expand(token)) is not None:
                return unexpandable
        return END, "", 0

    def expand(self, token: Token) -> Token | None:
        """Put a token's expansion in its place, or else give it back."""
        meaning = self.meanings.get(token[0])
        if isinstance(meaning, Macro):
            return None if not self._is_opaque(meaning) and self.call(meaning, token) else token
        if meaning is not None:
            token = (meaning, token[1], token[2])
        handler = self.expandable.get(token[0]) or (
            self.is_conditional(token[0], self.peek()) and self.expandable["if"]
        )
        if not handler:
            return token
        handler(self, token)
        return None

    def is_conditional(self, name: str, following: str) -> bool:
        """Whether it awaits a \\fi. An unknown \\ifsomething does, unless arguments in braces follow."""
        meaning = self.meanings.get(name, name)
        if not isinstance(meaning, str) or not meaning.startswith(r"\if") or meaning == r"\iff":
            return False
        handler = self.expandable.get(meaning)
        return handler is self.expandable["if"] if handler else following != "{"

    def _is_opaque(self, macro: Macro) -> bool:
        if not _STRUCTURE.isdisjoint(macro.body) and r"\loop" not in macro.body:
            return False
        if not _TYPESETTING.isdisjoint(macro.body):
            return True
        return (macro.from_package or self.in_math) and any(
            isinstance(part, str) and "@" in part and len(part) > 2 and not self.is_defined(part) for part in macro.body
        )

    def call(self, macro: Macro, token: Token) -> bool:
        """Replace a macro and its arguments by its body; false if the arguments are not there."""
        _, file, line = token
        if self._spent_at[file, line] > MAX_TOKENS_FROM_ONE_LINE:
            return False
        arguments = []
        for parameter in macro.parameters:
            argument = self._read(parameter, token)
            if argument is None:
                return False
            if parameter.form != "literal":
                arguments.append(argument)
        tokens: list[Token] = []
        for part in macro.body:
            if isinstance(part, int):
                tokens += arguments[part] if part < len(arguments) else []
            else:
                tokens.append((part, file, line) if isinstance(part, str) else part)
        self._charge(len(tokens) + 10, token)
        self.push(tokens)
        return True

    def _read(self, parameter: Parameter, at: Token) -> list[Token] | None:
        if parameter.form == "required":
            return self.argument()
        if parameter.form == "flag":
            return placed(TRUE if self.take(parameter.marks[0]) else FALSE, at)
        if parameter.form == "optional":
            given = self.optional(*parameter.marks)
            return [(text, at[1], at[2]) for text in parameter.default] if given is None else given
        if parameter.form == "literal":
            return [] if all(self.take(mark) for mark in parameter.marks if mark != " ") else None
        return self.until(parameter.marks)

    def _charge(self, amount: int, token: Token) -> None:
        name, file, line = token
        self._spent_at[file, line] += amount
        self.spend(amount, token)
        # After a guess, the loop may be ours alone. Then `call` just stops expanding that line.
        exhausted = self._spent_at[file, line] > MAX_TOKENS_FROM_ONE_LINE
        if exhausted and not self.preamble_depth and (file, line) not in self.guesses:
            raise InputError(f"{file}:{line}: the macro {name} expands without end")

    def spend(self, amount: int, token: Token) -> None:
        self._spent += amount
        if self._spent > MAX_TOKENS:
            raise InputError(
                f"{token[1]}:{token[2]}: macros and includes expand past the limit of {MAX_TOKENS:,} tokens"
            )

    def expanded(self, tokens: Sequence[Token]) -> list[Token]:
        result = []
        with self.only(tokens):
            while (token := self.next())[0] != END:
                result.append(self.single() if token[0] == r"\noexpand" and self.stack else token)
        return result

    def text(self, tokens: Sequence[Token] | None) -> str:
        return source_of(self.expanded(tokens or ())).strip()

    def word(self) -> str:
        """The next argument, expanded: the name of a counter, a label or a file."""
        return self.text(self.argument())

    def integer(self, tokens: Sequence[Token]) -> int | None:
        """The value of a sum of whole numbers, if the tokens expand to one."""
        text = re.sub(r"\\(?:numexpr|relax)|[\s{}]", "", self.text(tokens))
        return sum(map(int, re.findall(r"[+-]?\d+", text))) if re.fullmatch(r"-?\d{1,9}([+-]\d{1,9})*", text) else None
