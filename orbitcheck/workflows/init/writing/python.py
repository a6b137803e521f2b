"""Pieces of Python source. Whatever text goes in comes out as a string or a comment, and never as code."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import accumulate

WIDTH = 120
INDENT = " " * 4
_CUTS = re.compile(r"(?P<relation> [<>=!]=? )|(?P<sum> [-+] )|[*/]| ")


def string(text: str) -> str:
    if "\\" in text and text.isprintable() and '"' not in text and not text.endswith("\\"):
        return f'r"{text}"'
    return '"' + "".join(r"\"" if each == '"' else repr(each)[1:-1] for each in text) + '"'


def assignment(name: str, text: str) -> str:
    line = f"{name} = {string(text)}"
    return line if len(line) <= WIDTH else f"{name} = (\n{INDENT}{_long_string(text, INDENT)}\n)"


def strings(texts: Sequence[str]) -> str:
    return f"[{', '.join(map(string, texts))}]"


def comment(text: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in text)
    return "\n".join(textwrap.wrap(printable, WIDTH, initial_indent="# ", subsequent_indent="#   ")) or "#"


def call(function: str, *arguments: str, **options: str | Sequence[str] | bool) -> str:
    """A call on texts, laid out as a formatter would. Options that are empty are left out."""
    given = [("", each) for each in arguments] + [(f"{name}=", value) for name, value in options.items() if value]
    line = ", ".join(keyword + _value(value) for keyword, value in given)
    if len(f"{function}({line})") <= WIDTH:
        return f"{function}({line})"
    if len(INDENT + line) <= WIDTH:
        return f"{function}(\n{INDENT}{line}\n)"
    return f"{function}(\n" + "".join(f"{INDENT}{_spread(*each)},\n" for each in given) + ")"


class Name(str):
    """A variable of the file, as opposed to a text."""


def _value(value: str | Sequence[str] | bool) -> str:
    if isinstance(value, Name | bool):
        return str(value)
    return string(value) if isinstance(value, str) else strings(value)


def _spread(keyword: str, value: str | Sequence[str] | bool) -> str:
    if isinstance(value, bool) or len(f"{INDENT}{keyword}{_value(value)},") <= WIDTH:
        return keyword + _value(value)
    if not isinstance(value, str):
        members = "".join(f"{INDENT * 2}{_long_string(each, INDENT * 2)},\n" for each in value)
        return f"{keyword}[\n{members}{INDENT}]"
    return _long_string(value, INDENT, keyword)


def _long_string(text: str, indent: str, keyword: str = "") -> str:
    width = WIDTH - len(f'{indent}{keyword}r"",')
    return keyword + f"\n{indent}".join(map(string, _lines(text, width)))


def _lines(text: str, width: int) -> Iterator[str]:
    """A long formula is cut before a relation if it can be, and otherwise as far outside brackets as it can."""
    while len(text) > width:
        depths = list(accumulate((each in "([") - (each in ")]") for each in text[:width]))
        cuts = [match for match in _CUTS.finditer(text, 1, width) if match["relation"] or match.start() > width // 3]
        if not cuts:
            break
        cut = max(
            cuts, key=lambda at: (bool(at["relation"]), -depths[at.start() - 1], bool(at["sum"]), at.start())
        ).start()
        yield text[:cut]
        text = text[cut:]
    yield text
