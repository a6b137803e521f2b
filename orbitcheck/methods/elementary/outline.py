"""A proof in a few lines of words. The certificate has the rest."""

from collections.abc import Iterator
from typing import Any

from orbitcheck.formula.text import text
from orbitcheck.formula.tree import ZERO, Apply, Expr, walk
from orbitcheck.kernel.signs import NULL, OF_RELATION, Signs
from orbitcheck.methods.elementary.steps import EVIDENT, Step

MOST_LINES, MOST_CHARACTERS = 10, 72
_RELATIONS = {signs: operator for operator, signs in OF_RELATION.items()}


def outline(step: Step, wanted: Signs) -> tuple[str, ...]:
    lines = list(_lines(step, ""))
    if not lines:
        evident = "Both sides have one normal form." if wanted == NULL else "It follows from the signs of its factors."
        return (evident,)
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [f"The certificate holds {len(lines) - MOST_LINES + 1} more steps."]
    return tuple(lines)


def _lines(step: Step, indent: str) -> Iterator[str]:
    match step:
        case ["have", lemmas, rest]:
            yield from _lemmas([each for each in lemmas if each[2] != EVIDENT], rest, indent)
        case ["rewrite", new, ["have", lemmas, rest]] if len(lemmas) == 1 and rest == EVIDENT:
            yield from _lines(step[2], indent)
        case ["rewrite", new, rest]:
            yield f"{indent}Write it as {_short(new)}."
            yield from _lines(rest, indent)
        case ["cases", test, cases]:
            for signs, rest in cases:
                inner = list(_lines(rest, indent + "  "))
                yield f"{indent}Where {_fact(test, signs)}" + (
                    ":" if inner else ", the signs of the factors settle it."
                )
                yield from inner
        case ["equal", name, value, rest]:
            yield f"{indent}Put {name} = {_short(value)}."
            yield from _lines(rest, indent)
        case ["instance", values, _, _, rest]:
            named = [f"{name} = {_short(value)}" for name, value in values.items() if text(value) != name]
            yield f"{indent}Let {' and '.join(named)}."
            yield from _lines(rest, indent)
        case ["monotone", name, [start, *_], limit, at_start, along]:
            origin = f"{name} {'=' if limit is None else '->'} {_short(start)}"
            yield f"{indent}It holds at {origin}, and from there the derivative in {name} decides."
            yield from _lines(at_start, indent + "  ")
            yield from _lines(along, indent)
        case ["periodic", name, period, rest]:
            yield f"{indent}It is periodic, so take {name} from 0 to {_short(period)}."
            yield from _lines(rest, indent)
        case ["boxes", names, cuts]:
            pieces = "interval" if len(names) == 1 else "box"
            yield f"{indent}Ball arithmetic shows it, {pieces} by {pieces} ({cuts.count(None)} in all)."


def _lemmas(lemmas: list[Any], rest: Step, indent: str) -> Iterator[str]:
    for expr, signs, step in lemmas:
        inner = list(_lines(step, indent + "  " * (len(lemmas) > 1)))
        if rest != EVIDENT:
            yield f"{indent}Note that {_fact(expr, signs)}."
        elif step[0] == "have" and step[2] == EVIDENT and inner:
            yield from inner
        else:
            yield f"{indent}{'We need' if len(lemmas) > 1 else 'It is enough that'} {_fact(expr, signs)}."
            yield from inner
    yield from _lines(rest, indent)


def _fact(expr: Expr, signs: Signs) -> str:
    left, right = expr.arguments if isinstance(expr, Apply) and expr.operator == "-" else (expr, ZERO)
    return f"{_short(left)} {_RELATIONS.get(signs, 'compares with')} {_short(right)}"


def _short(expr: Expr) -> str:
    written = text(expr) if len(walk(expr)) < 200 else "(a long expression)"
    return written if len(written) <= MOST_CHARACTERS else written[:MOST_CHARACTERS].rstrip() + " …"
