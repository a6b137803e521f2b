"""Puts the macro language together, for a whole project or for the math of a Markdown file."""

from orbitcheck.errors import InputError
from orbitcheck.manuscript.latex.expansion.conditionals import CONDITIONALS
from orbitcheck.manuscript.latex.expansion.definitions import DEFINITIONS
from orbitcheck.manuscript.latex.expansion.expander import Expander
from orbitcheck.manuscript.latex.expansion.mathematics import read_math
from orbitcheck.manuscript.latex.expansion.primitives import COUNTER_COMMANDS, EXPANDABLE
from orbitcheck.manuscript.latex.expansion.tokens import PARAGRAPH, source_of, tokenize


def new_expander() -> Expander:
    return Expander({**CONDITIONALS, **EXPANDABLE}, {**DEFINITIONS, **COUNTER_COMMANDS})


def expand_math(tex: Expander, latex: str, file: str, line: int) -> str:
    """One formula with its macros expanded. What it defines holds for the formulas after it, as in MathJax."""
    tokens = [(text, file, line + row - 1) for text, _, row in tokenize(latex, file) if text != PARAGRAPH]
    try:
        with tex.only(tokens):
            return source_of(read_math(tex, ())[0], ("", file, line))
    except RecursionError:
        raise InputError(f"{file}:{line}: a macro expands without end") from None
