"""Pieces of Python source. Whatever text goes in comes out as a string or a comment, and never as code."""

import textwrap
from collections.abc import Sequence

WIDTH = 120
INDENT = " " * 4


def string(text: str) -> str:
    if "\\" in text and text.isprintable() and '"' not in text and not text.endswith("\\"):
        return f'r"{text}"'
    return '"' + "".join(r"\"" if each == '"' else repr(each)[1:-1] for each in text) + '"'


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
        return f"{keyword}[\n" + "".join(f"{INDENT * 2}{string(each)},\n" for each in value) + f"{INDENT}]"
    pieces = [""]
    for word in value.replace(" ", " \0").split("\0") if "\0" not in value else [value]:
        fits = len(f"{INDENT}{keyword}{string(pieces[-1] + word)},") <= WIDTH or not pieces[-1]
        pieces[-1:] = [pieces[-1] + word] if fits else [pieces[-1], word]
    return keyword + f"\n{INDENT}".join(map(string, pieces))
