"""The commands that define macros and switches."""

from collections.abc import Iterator, Sequence

from orbitcheck.manuscript.latex.expansion.expander import NO_VALUE, Expander, Handler, Macro, Parameter
from orbitcheck.manuscript.latex.expansion.tokens import END, Token, commands, placed

REQUIRED = Parameter("required")


def macro(tex: Expander, body: Sequence[Token], parameters: Sequence[Parameter] = ()) -> Macro:
    return Macro(tuple(_parts(body)), tuple(parameters), from_package=tex.in_package)


def _parts(body: Sequence[Token]) -> Iterator[str | int]:
    texts = (token[0] for token in body)
    for text in texts:
        following = next(texts, "#") if text == "#" else ""
        yield int(following) - 1 if following.isdecimal() else text


def latex_parameters(tex: Expander) -> list[Parameter]:
    """`[2][default]`."""
    count = tex.integer(tex.optional() or ()) or 0
    default = tex.optional()
    first = [] if default is None else [Parameter("optional", default=tuple(token[0] for token in default))]
    return first + [REQUIRED] * (min(count, 9) - len(first))


def xparse_parameters(tex: Expander) -> list[Parameter]:
    """`{s o O{default} m}`."""
    parameters = []
    with tex.only(tex.argument()):
        while (letter := tex.single()[0]) != END:
            marks = tuple(tex.name() for _ in range({"d": 2, "r": 2, "t": 1, "e": 1}.get(letter.lower(), 0)))
            default = tuple(token[0] for token in tex.argument()) if letter in "ODRG>" else (NO_VALUE,)
            if letter in "st":
                parameters.append(Parameter("flag", marks or ("*",)))
            elif letter.lower() in "odrg":
                parameters.append(Parameter("optional", ("{", "}") if letter in "gG" else marks, default))
            elif letter in "mv":
                parameters.append(REQUIRED)
    return parameters


def _tex_parameters(tex: Expander) -> list[Parameter]:
    """`#1,#2;`, up to the brace that opens the body."""
    groups: list[list[str]] = [[]]
    while tex.stack and tex.stack[-1][0] not in ("{", "}"):
        text = tex.pop()[0]
        if text != "#":
            groups[-1].append(text)
        elif tex.peek().isdecimal():
            tex.pop()
            groups.append([])
    leading = [Parameter("literal", tuple(groups[0]))] if groups[0] else []
    return leading + [Parameter("delimited", tuple(marks)) if marks else REQUIRED for marks in groups[1:]]


def _new_command(tex: Expander, token: Token) -> None:
    tex.take("*")
    name = tex.name()
    parameters = xparse_parameters(tex) if "Document" in token[0] else latex_parameters(tex)
    body = tex.argument()
    if not (token[0].lower().startswith(r"\provide") and tex.is_defined(name)):
        tex.define(name, macro(tex, body, parameters))


def _def(tex: Expander, token: Token) -> None:
    name = f"\\{tex.word()}" if token[0] in (r"\@namedef", r"\csdef") else tex.single()[0]
    parameters, body = _tex_parameters(tex), tex.argument()
    if token[0].endswith(("edef", "xdef")) and token[0] != r"\@namedef":
        body = tex.expanded(body)
    tex.define(name, macro(tex, body, parameters), globally=token[0].endswith(("gdef", "xdef")))


def _let(tex: Expander, token: Token) -> None:
    name = tex.name()
    tex.take("=")
    tex.skip_spaces()
    other = tex.name() if token[0] != r"\let" else tex.single()[0]
    if name.startswith(r"\c@") and other.startswith(r"\c@"):
        tex.counters.alias(name[3:], other[3:])
    elif other:
        tex.define(name, tex.meanings.get(other, other))


def _math_operator(tex: Expander, token: Token) -> None:
    star = "*" if tex.take("*") else ""
    name, text = tex.name(), tex.name()
    tex.define(name, macro(tex, placed(rf"\operatorname{star}{{{text}}}", token)))


def _paired_delimiter(tex: Expander, token: Token) -> None:
    """All three forms become `\\left( ... \\right)`, which keeps nested bars apart."""
    name, full = tex.name(), token[0].endswith("PP")
    parameters = latex_parameters(tex) if "X" in token[0] else [REQUIRED]
    before, left, right, after = (tex.name() if wanted else "" for wanted in (full, True, True, full))
    inside = tex.name().replace(r"\delimsize", " ") if "X" in token[0] else "#1"
    source = rf"{before}\left{left or '.'} {inside}\right{right or '.'} {after}"
    tex.define(f"{name}@paired", macro(tex, placed(source, token), parameters))
    tex.define(name, Macro((r"\@paired", f"{name}@paired")))


def set_switch(tex: Expander, name: str, value: bool) -> None:
    tex.define(rf"\if{name}", r"\iftrue" if value else r"\iffalse")


def _new_switch(tex: Expander, token: Token) -> None:
    name = tex.name().removeprefix(r"\if")
    set_switch(tex, name, False)
    for value in ("true", "false"):
        tex.define(f"\\{name}{value}", Macro((r"\let", rf"\if{name}", rf"\if{value}")))


def _global(tex: Expander, token: Token) -> None:
    tex.next_is_global = tex.peek() in DEFINITIONS or tex.peek() in tex.meanings or tex.peek() == r"\long"


DEFINITIONS: dict[str, Handler] = {
    **{rf"\{verb}command": _new_command for verb in ("new", "renew", "provide")},
    **{rf"\{verb}DocumentCommand": _new_command for verb in ("New", "Renew", "Provide", "Declare")},
    **dict.fromkeys((r"\DeclareRobustCommand", r"\newrobustcmd", r"\renewrobustcmd"), _new_command),
    **dict.fromkeys(commands("def gdef edef xdef protected@edef protected@xdef @namedef csdef"), _def),
    **dict.fromkeys((r"\let", r"\LetLtxMacro", r"\NewCommandCopy"), _let),
    r"\DeclareMathOperator": _math_operator,
    **{rf"\DeclarePairedDelimiter{ending}": _paired_delimiter for ending in ("", "X", "XPP")},
    **dict.fromkeys((r"\newif", r"\newtoggle", r"\newbool", r"\newboolean"), _new_switch),
    **dict.fromkeys((r"\toggletrue", r"\booltrue"), lambda tex, token: set_switch(tex, tex.word(), True)),
    **dict.fromkeys((r"\togglefalse", r"\boolfalse"), lambda tex, token: set_switch(tex, tex.word(), False)),
    **dict.fromkeys(
        (r"\setboolean", r"\setbool", r"\settoggle"),
        lambda tex, token: set_switch(tex, tex.word(), tex.word().lower() == "true"),
    ),
    r"\global": _global,
}
