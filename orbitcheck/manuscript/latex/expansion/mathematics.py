"""Reads math up to its closing delimiter, expanding the author's macros."""

import re
from collections.abc import Collection

from orbitcheck.manuscript.displays import NEXT_NUMBER
from orbitcheck.manuscript.latex.expansion.expander import Expander, Macro
from orbitcheck.manuscript.latex.expansion.tokens import END, PARAGRAPH, Token, braced, commands, placed

_FONTS = commands("boldsymbol bm text mathbf mathrm mathcal mathbb mathsf mathit mathfrak mathscr operatorname")
_ARITY = {
    **dict.fromkeys(_FONTS | commands("sqrt hat widehat tilde widetilde bar overline underline vec dot ddot check"), 1),
    **dict.fromkeys(commands("frac tfrac dfrac nicefrac binom tbinom dbinom overset underset stackrel"), 2),
}
_PRINTS_NOTHING = {r"\xspace", r"\relax", r"\begingroup", r"\endgroup", r"\ignorespaces", r"\unskip", r"\noexpand"}
# Left in a formula whose macros hold a test that we had to guess, so that nothing takes it for exact.
UNDECIDED = r"\undecidedconditional"
REFERENCE = re.compile(r"\\(?:eq|c|C|auto)?ref\*?\{([^{}]*)\}")


def read_math(tex: Expander, closers: Collection[str]) -> tuple[list[Token], bool]:
    """The tokens of a formula, and whether it was closed before its paragraph ended."""
    tokens: list[Token] = []
    depth, stepped, guesses = 0, False, len(tex.guesses)
    tex.in_math = True
    while True:
        token = tex.next()
        text = token[0]
        if text in closers and (depth <= 0 or text != "$"):
            break
        if text == END or (text == PARAGRAPH and (depth <= 0 or "$" in closers)):
            break
        if text[0] != "\\":
            depth += (text == "{") - (text == "}")
        elif text in (r"\stepcounter", r"\refstepcounter", r"\addtocounter") and tex.peek() == "{":
            stepped = _step_in_row(tex, token) or stepped
            continue
        elif text in tex.commands:
            tex.commands[text](tex, token)
            continue
        elif text in _PRINTS_NOTHING:
            continue
        elif text in _ARITY:
            _brace_macros(tex, _ARITY[text], token)
        elif text == r"\tag" and stepped:
            tex.argument()
            tokens += placed(rf"\tag{{{NEXT_NUMBER}}}", token)
            stepped = False
            continue
        tokens.append(token)
    tex.in_math = False
    if len(tex.guesses) > guesses:
        tokens += placed(UNDECIDED, token)
    return tokens, text in closers


def _step_in_row(tex: Expander, token: Token) -> bool:
    """Rows get their numbers later, in order, so a step of the equation counter waits for the \\tag that shows it."""
    name = tex.word()
    amount = (tex.integer(tex.argument()) or 0) if token[0] == r"\addtocounter" else 1
    if (name, amount) != ("equation", 1):
        tex.counters[name] += amount
    return (name, amount) == ("equation", 1)


def _brace_macros(tex: Expander, count: int, at: Token) -> None:
    """In `\\frac\\a\\b` each macro is one whole argument, so its expansion needs braces."""
    arguments: list[Token] = []
    for _ in range(count):
        following = tex.peek()
        if following == "{" or isinstance(tex.meanings.get(following), Macro):
            arguments += braced(tex.argument(), at)
        elif following not in ("[", "*", "$", PARAGRAPH):
            arguments += tex.argument()
    tex.push(arguments)
