"""Conditionals. One that cannot be decided without typesetting takes its false branch."""

import operator
import re
from collections.abc import Callable

from orbitcheck.errors import InputError
from orbitcheck.manuscript.latex.expansion.expander import NO_VALUE, TRUE, UNDEFINED, Expander, Handler, Macro
from orbitcheck.manuscript.latex.expansion.tokens import END, Token, source_of

Test = Callable[[Expander], bool | None]
_COMPARISONS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}


def _skip_branch(tex: Expander, token: Token, *, to_else: bool) -> None:
    stack, depth = tex.stack, 0
    for position in range(len(stack) - 1, -1, -1):
        text = stack[position][0]
        if text[0] != "\\" or (position + 1 < len(stack) and stack[position + 1][0] in (r"\newif", r"\let")):
            continue
        meaning = tex.meanings.get(text, text)
        if depth == 0 and (meaning == r"\fi" or (to_else and meaning == r"\else")):
            del stack[position:]
            return
        depth += tex.is_conditional(text, stack[position - 1][0]) - (meaning == r"\fi")
    tex.spend(len(stack), token)
    if token[0] == r"\iffalse" and not tex.in_package and not tex.in_math:
        raise InputError(rf"{token[1]}:{token[2]}: this conditional has no \fi")


def _same_meaning(tex: Expander) -> bool:
    """A name that we do not know may be TeX's own, such as \\infty. Only a test for being undefined says it is not."""
    names = tex.single()[0], tex.single()[0]
    for name, other in (names, names[::-1]):
        if other in UNDEFINED or (other == r"\relax" and name in tex.built_names):
            return name[:1] == "\\" and not tex.is_defined(name)
    first, second = (tex.meanings.get(name, name) for name in names)
    if isinstance(first, Macro) and isinstance(second, Macro):
        return (first.body, first.parameters) == (second.body, second.parameters)
    return first == second


def _character(tex: Expander) -> str:
    token = tex.next()
    if token[0] != END:
        tex.stack.append(token)
    text = tex.single()[0]
    return text if len(text) == 1 else "\\"


def _number(tex: Expander) -> int | None:
    digits = ""
    tex.skip_spaces()
    while len(digits) < 10 and ((token := tex.next())[0].isdecimal() or (token[0] == "-" and not digits)):
        digits += token[0]
    if not digits and token[0].startswith(r"\c@"):
        return tex.counters[token[0][3:]]
    if digits and token[0] not in (" ", END):
        tex.stack.append(token)
    return int(digits) if digits.strip("-") else None


def _compare(tex: Expander) -> bool | None:
    left = _number(tex)
    relation = next((sign for sign in _COMPARISONS if tex.take(sign)), None)
    right = _number(tex) if relation else None
    return None if left is None or right is None or relation is None else _COMPARISONS[relation](left, right)


_PRIMITIVE: dict[str, Test] = {
    r"\iftrue": lambda tex: True,
    r"\iffalse": lambda tex: False,
    r"\ifmmode": lambda tex: tex.in_math,
    r"\ifx": _same_meaning,
    r"\if": lambda tex: _character(tex) == _character(tex),
    r"\ifnum": _compare,
    r"\ifdefined": lambda tex: tex.is_defined(tex.single()[0]),
    r"\ifcsname": lambda tex: tex.is_defined("\\" + tex.text(tex.until([r"\endcsname"]))),
}


def _decided(test: Test, tex: Expander, token: Token) -> bool:
    outcome = test(tex)
    if outcome is None:
        tex.guesses.append(token[1:])
    return bool(outcome)


def _primitive(tex: Expander, token: Token) -> None:
    if not _decided(_PRIMITIVE.get(token[0], lambda tex: None), tex, token):
        _skip_branch(tex, token, to_else=True)


def _switch(tex: Expander, name: str) -> bool:
    return tex.meanings.get(rf"\if{name}") == r"\iftrue"


def _ifthen(tex: Expander) -> bool | None:
    """The tests of the ifthen package, singly or negated."""
    with tex.only(tex.argument()):
        negated = tex.take(r"\not") or tex.take(r"\NOT")
        tex.skip_spaces()
        name = tex.peek()
        outcome = _IFTHEN[tex.pop()[0]](tex) if name in _IFTHEN else _compare(tex)
        return None if outcome is None or tex.peek() != END else outcome != negated


def _equal(tex: Expander) -> bool:
    return tex.word() == tex.word()


def _is_blank(tex: Expander) -> bool:
    return not tex.name()


def _is_defined(tex: Expander) -> bool:
    return tex.is_defined(tex.name())


def _is_switched_on(tex: Expander) -> bool:
    return _switch(tex, tex.word())


def _is_named(tex: Expander) -> bool:
    return tex.is_defined("\\" + tex.word())


def _is_next(tex: Expander, token: Token) -> None:
    wanted = "*" if token[0] == r"\@ifstar" else tex.name()
    branches = tex.argument(), tex.argument()
    tex.push(branches[not (tex.take("*") if token[0] == r"\@ifstar" else tex.peek() == wanted)])


def _negated(test: Test) -> Test:
    return lambda tex: not test(tex)


def _branching(test: Test, branches: str = "TF") -> Handler:
    def choose(tex: Expander, token: Token) -> None:
        taken = "T" if _decided(test, tex, token) else "F"
        tex.push({branch: tex.argument() for branch in branches}.get(taken, []))

    return choose


_IFTHEN: dict[str, Test] = {
    r"\equal": _equal,
    r"\boolean": _is_switched_on,
    r"\isempty": _is_blank,
    r"\isundefined": _negated(_is_defined),
}
_BRANCHING: dict[str, Test] = {
    r"\ifthenelse": _ifthen,
    r"\ifstrequal": _equal,
    r"\ifdef": _is_defined,
    r"\ifundef": _negated(_is_defined),
    r"\ifcsdef": _is_named,
    r"\ifdefempty": lambda tex: not tex.word(),
    r"\IfFileExists": lambda tex: not re.search(r"\.(?:cfg|aux|bbl)$", source_of(tex.argument())),
    **dict.fromkeys((r"\ifblank", r"\ifstrempty", r"\@ifmtarg"), _is_blank),
    **dict.fromkeys((r"\iftoggle", r"\ifbool"), _is_switched_on),
    **dict.fromkeys((r"\nottoggle", r"\notbool"), _negated(_is_switched_on)),
    **dict.fromkeys((r"\@ifundefined", r"\ifcsundef"), _negated(_is_named)),
    **dict.fromkeys((r"\@ifpackageloaded", r"\@ifclassloaded"), lambda tex: tex.word() in tex.packages),
}
_XPARSE: dict[str, Test] = {
    r"\IfNoValue": lambda tex: tex.name() == NO_VALUE,
    r"\IfValue": lambda tex: tex.name() != NO_VALUE,
    r"\IfBoolean": lambda tex: tex.name() == TRUE,
    r"\IfBlank": _is_blank,
}
CONDITIONALS: dict[str, Handler] = {
    **dict.fromkeys(("if", *_PRIMITIVE), _primitive),
    r"\else": lambda tex, token: _skip_branch(tex, token, to_else=False),
    r"\fi": lambda tex, token: None,
    r"\@ifstar": _is_next,
    r"\@ifnextchar": _is_next,
    **{name: _branching(test) for name, test in _BRANCHING.items()},
    **{name + ending: _branching(test, ending) for name, test in _XPARSE.items() for ending in ("TF", "T", "F")},
}
