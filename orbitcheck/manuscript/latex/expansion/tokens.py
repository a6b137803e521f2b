"""LaTeX source as tokens that remember their place, and the ways in which a command takes its arguments."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from orbitcheck.errors import InputError

Token = tuple[str, str, int]  # text, file, line: a plain tuple, as a book has a million of them
PARAGRAPH, END = r"\par", ""

_TOKEN = re.compile(
    r"\\(?:verb\*?|lstinline(?:\[[^\]]*\])?)(?P<fence>[^A-Za-z\s{]).*?(?P=fence)|\\(?:url|href)\s*\{[^{}#]*%[^{}]*\}"
    r"|(?P<command>\\[A-Za-z@]+)\s*|(?P<space>\s+)|(?P<comment>%.*)"
    r"|(?P<other>[^\W\d_]+(?: [^\W\d_]+)*|\\.?|.)"
)


def tokenize(source: str, file: str) -> list[Token]:
    """As in TeX, a line ends in a space unless it ends in a comment or a command. A run of words is one token."""
    tokens: list[Token] = []
    for line, text in enumerate(source.split("\n"), 1):
        text = text.strip()
        if not text:
            tokens.append((PARAGRAPH, file, line))
            continue
        for _, command, space, _, other in (matches := _TOKEN.findall(text)):
            if piece := command or other or (space and " "):
                tokens.append((r"\ " if piece == "\\" else piece, file, line))
        if not (matches[-1][1] or matches[-1][3]):
            tokens.append((" ", file, line))
    return tokens


def placed(source: str, at: Token) -> list[Token]:
    """The tokens of a snippet, as if it were typed where `at` stands."""
    return [(text, at[1], at[2]) for text, _, _ in tokenize(" ".join(source.split()) + "%", "")]


def commands(names: str) -> frozenset[str]:
    """`"frac sqrt"` as the tokens `\\frac` and `\\sqrt`."""
    return frozenset(f"\\{name}" for name in names.split())


def braced(tokens: Sequence[Token], at: Token) -> list[Token]:
    return [("{", at[1], at[2]), *tokens, ("}", at[1], at[2])]


def is_word_command(text: str) -> bool:
    return text[:1] == "\\" and (text[-1].isalpha() or text[-1] == "@")


def source_of(tokens: Iterable[Token], start: Token | None = None) -> str:
    """The tokens as source text. Given a start, line breaks are put back so that lines can be counted from it."""
    parts, previous, line = [], "", start[2] if start else 0
    for text, file, token_line in tokens:
        if start and token_line > line and file == start[1]:
            parts.append("\n" * (token_line - line))
            line = token_line
        elif text[:1].isalpha() and is_word_command(previous):
            parts.append(" ")
        parts.append(text)
        previous = text
    return "".join(parts)


class Tokens:
    """The tokens still to be read. Nothing here expands a macro."""

    def __init__(self) -> None:
        self.stack: list[Token] = []

    def push(self, tokens: Sequence[Token]) -> None:
        self.stack.extend(reversed(tokens))

    @contextmanager
    def only(self, tokens: Sequence[Token]) -> Iterator[None]:
        """Read these tokens as if nothing followed them."""
        outer, self.stack = self.stack, list(reversed(tokens))
        try:
            yield
        finally:
            self.stack = outer

    def pop(self) -> Token:
        return self.stack.pop() if self.stack else (END, "", 0)

    def peek(self) -> str:
        """The next token that is not a space."""
        return next((token[0] for token in reversed(self.stack) if token[0] != " "), END)

    def skip_spaces(self) -> None:
        while self.stack and self.stack[-1][0] == " ":
            self.stack.pop()

    def take(self, text: str) -> bool:
        if self.peek() != text:
            return False
        self.skip_spaces()
        self.pop()
        return True

    def single(self) -> Token:
        """One token in TeX's sense: a single letter out of a run of words."""
        token = text, file, line = self.pop()
        if len(text) < 2 or text[0] == "\\":
            return token
        self.push([(part, file, line) for part in ((" ", text[2:]) if text[1] == " " else (text[1:],))])
        return text[0], file, line

    def argument(self) -> list[Token]:
        self.skip_spaces()
        if self.peek() in ("}", END):
            return []
        opening = self.single()
        if opening[0] != "{":
            return [opening]
        stack, depth = self.stack, 1
        for position in range(len(stack) - 1, -1, -1):
            text = stack[position][0]
            depth += (text == "{") - (text == "}")
            if depth == 0:
                return self._cut(position, 1)
        raise InputError(f"{opening[1]}:{opening[2]}: this brace is never closed")

    def until(
        self, delimiter: Sequence[str], *, within: int = 20_000, across_paragraphs: bool = False
    ) -> list[Token] | None:
        """The tokens up to a delimiter outside braces, which is dropped. None, and nothing read, if there is none."""
        stack, depth, size = self.stack, 0, len(delimiter)
        for position in range(len(stack) - 1, max(size - 2, len(stack) - within), -1):
            text = stack[position][0]
            if depth == 0 and text == delimiter[0] and self._reads(position, delimiter):
                return self._cut(position, size)
            depth += (text == "{") - (text == "}")
            if depth < 0 or (text == PARAGRAPH and depth == 0 and not across_paragraphs):
                break
        return None

    def _reads(self, position: int, texts: Sequence[str]) -> bool:
        return position + 1 >= len(texts) and all(
            self.stack[position - offset][0] == text for offset, text in enumerate(texts)
        )

    def _cut(self, position: int, dropped: int) -> list[Token]:
        """Take the tokens before a position, and drop so many from there on."""
        tokens = self.stack[:position:-1]
        del self.stack[position - dropped + 1 :]
        return tokens

    def optional(self, opening: str = "[", closing: str = "]") -> list[Token] | None:
        if self.peek() != opening:
            return None
        self.skip_spaces()
        bracket = self.pop()
        tokens = self.until([closing], within=1000)
        if tokens is None:
            self.stack.append(bracket)
        return tokens

    def name(self) -> str:
        return source_of(self.argument()).strip()

    def skip(self, signature: str) -> None:
        """Drop arguments: `*` is a star, `[` an optional argument and `{` a required one."""
        for form in signature:
            if form == "*":
                self.take("*")
            elif form == "[":
                self.optional()
            else:
                self.argument()

    def environment_body(self, name: str, at: Token) -> list[Token]:
        """Everything up to `\\end{name}`, whatever its braces."""
        ending = [token[0] for token in placed(rf"\end{{{name}}}", at)]
        for position in range(len(self.stack) - 1, -1, -1):
            if self.stack[position][0] == r"\end" and self._reads(position, ending):
                return self._cut(position, len(ending))
        raise InputError(rf"{at[1]}:{at[2]}: \begin{{{name}}} is never ended")
