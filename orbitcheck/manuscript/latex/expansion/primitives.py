"""The expandable commands that are not conditionals, and the commands that set counters."""

from orbitcheck.manuscript.latex.expansion.counters import STYLES, styled
from orbitcheck.manuscript.latex.expansion.expander import Expander, Handler, Macro
from orbitcheck.manuscript.latex.expansion.tokens import END, Token, braced, placed


def _expand_after(tex: Expander, token: Token) -> None:
    first, second = tex.single(), tex.pop()
    if second[0] != END and (unexpandable := tex.expand(second)):
        tex.stack.append(unexpandable)
    if first[0] != END:
        tex.stack.append(first)


def _named_command(tex: Expander, token: Token) -> None:
    name = tex.text(tex.until([r"\endcsname"])) if token[0] == r"\csname" else tex.word()
    tex.built_names.add(command := f"\\{name or 'relax'}")
    tex.stack.append((command, token[1], token[2]))


def _show_counter(tex: Expander, token: Token) -> None:
    value = tex.counters[tex.word().removeprefix(r"\c@")]
    tex.push(placed(styled(value, token[0].lstrip("\\@")), token))


def _environment(tex: Expander, token: Token) -> None:
    """An environment that the author defined becomes its code, in a group. Any other becomes one token."""
    name = tex.word()
    beginning = token[0] == r"\begin"
    macro = tex.meanings.get(rf"{token[0]}:{name}")
    if not isinstance(macro, Macro):
        tex.stack.append((f"{token[0]}{{{name}}}", token[1], token[2]))
    elif beginning:
        tex.call(macro, (rf"\begin{{{name}}}", token[1], token[2]))
        tex.push(placed(r"\begingroup", token))
    else:
        tex.push(placed(r"\endgroup", token))
        tex.call(macro, (rf"\end{{{name}}}", token[1], token[2]))


def _ensure_math(tex: Expander, token: Token) -> None:
    argument = tex.argument()
    tex.push(argument if tex.in_math else [*placed(r"\begin{math}", token), *argument, *placed(r"\end{math}", token)])


def _first_of(count: int) -> Handler:
    def keep_first(tex: Expander, token: Token) -> None:
        first = tex.argument()
        tex.skip("{" * (count - 1))
        tex.push(first)

    return keep_first


def _paired_delimiter(tex: Expander, token: Token) -> None:
    """What \\DeclarePairedDelimiter's commands do first: drop the star or size, which only change the looks."""
    command = tex.argument()
    tex.skip("*[")
    tex.push(command)


def _for_each(tex: Expander, token: Token) -> None:
    """`\\foreach \\x in {A,...,Z} {...}`, with which authors define alphabets."""
    variable = tex.name()
    items: list[str] = []
    if tex.until(["in"]) is None:
        return
    listed = [item.strip() for item in tex.name().split(",")]
    for position, item in enumerate(listed):
        ends = listed[max(position - 1, 0)], listed[min(position + 1, len(listed) - 1)]
        letters = item == "..." and all(len(end) == 1 and end.isascii() for end in ends)
        items += map(chr, range(ord(ends[0]) + 1, ord(ends[1]))) if letters else [item]
    body = tex.argument()
    tex.spend(len(items) * (len(body) + 5), token)
    for item in reversed(items):
        tex.push(braced([*placed(rf"\def{variable}{{{item}}}", token), *body], token))


EXPANDABLE: dict[str, Handler] = {
    r"\expandafter": _expand_after,
    r"\begin": _environment,
    r"\end": _environment,
    r"\ensuremath": _ensure_math,
    r"\texorpdfstring": _first_of(2),
    r"\mathchoice": _first_of(4),
    r"\@paired": _paired_delimiter,
    r"\foreach": _for_each,
    r"\detokenize": lambda tex, token: tex.push(placed(tex.name().replace("\\", "/"), token)),
    **dict.fromkeys((r"\unexpanded", r"\@firstofone"), _first_of(1)),
    **dict.fromkeys((r"\csname", r"\@nameuse", r"\csuse"), _named_command),
    **dict.fromkeys((r"\protect", r"\long", r"\protected", r"\the", r"\number"), lambda tex, token: None),
    **{f"\\{at}{style}": _show_counter for style in STYLES for at in ("", "@")},
}


def new_counter(tex: Expander, name: str, parent: str = "", *, shown_within: bool = True) -> None:
    tex.counters.create(name)
    tex.define_text(rf"\the{name}", rf"\arabic{{{name}}}")
    if parent:
        _number_within(tex, name, parent, r"\arabic" if shown_within else "")


def _number_within(tex: Expander, name: str, parent: str, style: str) -> None:
    tex.counters.reset_with(name, parent)
    if style:
        tex.define_text(rf"\the{name}", rf"\the{parent}.{style}{{{name}}}")


def _within(tex: Expander, token: Token) -> None:
    keeps_looks = tex.take("*") or token[0] == r"\@addtoreset"
    given = tex.optional()
    style = given[0][0] if given else r"\arabic"
    _number_within(tex, tex.word(), tex.word(), "" if keeps_looks else style)


def _without(tex: Expander, token: Token) -> None:
    keeps_looks = tex.take("*") or token[0] == r"\@removefromreset"
    name = tex.word()
    tex.counters.reset_with(name, tex.word(), wanted=False)
    if not keeps_looks:
        tex.define_text(rf"\the{name}", rf"\arabic{{{name}}}")


def _set_counter(tex: Expander, token: Token) -> None:
    name, value = tex.word(), tex.integer(tex.argument())
    if value is not None:
        tex.counters[name] = value + (tex.counters[name] if token[0] == r"\addtocounter" else 0)


def _alias_counter(tex: Expander, token: Token) -> None:
    name, other = tex.word(), tex.word()
    tex.counters.alias(name, other)
    tex.define_text(rf"\the{name}", rf"\the{other}")


COUNTER_COMMANDS: dict[str, Handler] = {
    r"\newcounter": lambda tex, token: new_counter(tex, tex.word(), tex.text(tex.optional()), shown_within=False),
    r"\stepcounter": lambda tex, token: tex.counters.step(tex.word()),
    r"\newaliascnt": _alias_counter,
    **dict.fromkeys((r"\setcounter", r"\addtocounter"), _set_counter),
    **dict.fromkeys((r"\numberwithin", r"\counterwithin", r"\@addtoreset"), _within),
    **dict.fromkeys((r"\counterwithout", r"\@removefromreset"), _without),
}
