"""Keeping text as text in each format. HTML is left to Jinja, and XML to ElementTree."""

import re
import unicodedata
from functools import cache
from typing import Any

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_ACCENTS = {"\u0302": "hat", "\u0304": "bar", "\u0303": "tilde", "\u0332": "underline"}


def printable(text: object) -> str:
    """Without the control characters that a terminal would obey and XML forbids."""
    return _CONTROLS.sub("\ufffd", str(text))


def markdown(text: object) -> str:
    one_line = " ".join(printable(text).split())
    escaped = re.sub(r"([\\`*\[\]<>|$&~#!@]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", one_line)
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)](?= ))", r"\1\\\2", escaped)


def markdown_code(text: object) -> str:
    one_line = " ".join(printable(text).split())
    fence = "`" * (1 + max(map(len, re.findall("`+", one_line)), default=0))
    return f"{fence} {one_line} {fence}" if len(fence) > 1 else f"`{one_line}`"


def latex(text: object) -> str:
    """For pdfLaTeX, which reads few characters beyond ASCII."""
    return str(_latex_encoder().unicode_to_latex(" ".join(printable(text).split())))


@cache
def _latex_encoder() -> Any:
    from pylatexenc.latexencode import RULE_REGEX, UnicodeToLatexConversionRule, UnicodeToLatexEncoder

    def accented(base: str, accent: str) -> str:
        return rf"\ensuremath{{\{_ACCENTS[accent]}{{\mbox{{{latex(base)}}}}}}}"

    def unlisted(character: str) -> str:
        kind, _, plain = unicodedata.decomposition(character).partition(" ")
        if kind in ("<sub>", "<super>"):
            return rf"\text{kind[1:-1]}script{{{latex(chr(int(plain.split()[0], 16)))}}}"
        base, *accents = list(unicodedata.normalize("NFD", character))
        if len(accents) == 1 and accents[0] in _ACCENTS:
            return accented(base, accents[0])
        return f"[U+{ord(character):04X}]"

    own = [
        (re.compile(f"(.)([{''.join(_ACCENTS)}])"), lambda match: accented(*match.groups())),
        (re.compile(r"[|\[\]]"), lambda match: r"\ensuremath{|}" if match[0] == "|" else f"{{{match[0]}}}"),
    ]
    rules = [UnicodeToLatexConversionRule(RULE_REGEX, own), "defaults"]
    return UnicodeToLatexEncoder(conversion_rules=rules, unknown_char_policy=unlisted, unknown_char_warning=False)
