"""Splitting the notation into tokens, and saying where it goes wrong."""

import re
import unicodedata
from typing import NoReturn

from orbitcheck.errors import InputError

MOST_CHARACTERS = 10_000
END = ""

_TOKEN = re.compile(
    r"(?:[0-9]+(?:\.(?!\.)[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|[^\W\d]\w*|\*\*|\.\.|->|[<>=!]=|\S",
)
_SPELLINGS = {"**": "^", "=": "==", "≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "·": "*", "×": "*", "∈": "in"}
_SPELLINGS |= {"π": "pi", "∞": "oo", "→": "->"}


class Tokens:
    def __init__(self, text: str) -> None:
        if len(text) > MOST_CHARACTERS:
            raise InputError(f"the formula is too long (the limit is {MOST_CHARACTERS:,} characters)")
        self.text = unicodedata.normalize("NFC", text)
        matches = list(_TOKEN.finditer(self.text))
        self._tokens = [_SPELLINGS.get(match[0], match[0]) for match in matches]
        self._columns = [match.start() + 1 for match in matches]
        self._position = 0

    def peek(self, ahead: int = 0) -> str:
        position = self._position + ahead
        return self._tokens[position] if position < len(self._tokens) else END

    def take(self) -> str:
        self._position += 1
        return self.peek(-1)

    def skip(self, *choices: str) -> str:
        """The next token if it is one of these, else nothing."""
        return self.take() if self.peek() in choices else ""

    def expect(self, *choices: str) -> str:
        if self.peek() not in choices:
            self.fail("expected " + " or ".join(repr(choice) if choice else "the end" for choice in choices))
        return self.take()

    def name(self) -> str:
        if not self.peek().isidentifier():
            self.fail("expected a name")
        return self.take()

    def fail(self, problem: str) -> NoReturn:
        place = f"{self.peek()!r} (column {self._columns[self._position]})" if self.peek() else "the end"
        excerpt = self.text if len(self.text) <= 200 else self.text[:200] + "…"
        raise InputError(f"{problem} at {place} of {excerpt!r}")
