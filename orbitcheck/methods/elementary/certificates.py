"""A proof as JSON, and in words."""

from typing import Any

from orbitcheck.formula.storage import encode
from orbitcheck.formula.tree import Apply, Expr
from orbitcheck.methods.elementary.steps import Step


def stored(step: Step) -> dict[str, Any]:
    terms: dict[Expr, int] = {}

    def plain(part: Any) -> Any:
        match part:
            case Expr():
                return terms.setdefault(part, len(terms))
            case frozenset():
                return sorted(part)
            case list() | tuple():
                return [plain(each) for each in part]
            case dict():
                return {name: plain(each) for name, each in part.items()}
        return part

    steps = plain(step)
    return {"terms": encode(Apply("terms", tuple(terms))), "steps": steps}
