"""Free variables and substitution, on expanded formulas."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from typing import Any

from orbitcheck.errors import InputError
from orbitcheck.formula.tree import AnyNode, Expr, Item, Limit, Node, Over, Variable, children, rebuild


@lru_cache(maxsize=1 << 16)
def free_names(node: Node) -> frozenset[str]:
    match node:
        case Variable(name):
            return frozenset({name})
        case Over(_, body, variable, outside) | Limit(body, variable, outside):
            return free_names(body) - {variable.name} | free_names(outside)
    return frozenset().union(*map(free_names, children(node)))


def fresh_variable(like: str, taken: Collection[str]) -> Variable:
    while like in taken:
        like += "_"
    return Variable(like)


def substitute(root: AnyNode, values: Mapping[str, Expr], capture: Collection[str] = ()) -> AnyNode:
    """Put values for free variables, all at once. Bound variables are renamed out of the way, unless in `capture`."""

    @cache
    def visit(node: Node) -> Any:
        if free_names(node).isdisjoint(values):
            return node
        match node:
            case Variable(name):
                return values[name]
            case Item(family) if not isinstance(visit(family), Variable):
                raise InputError(f"{node} needs a family, but {family} stands for {visit(family)}")
            case Over(operator, body, variable, span):
                return Over(operator, *under_binder(body, variable), visit(span))
            case Limit(body, variable, target, side):
                return Limit(*under_binder(body, variable), visit(target), side)
        return rebuild(node, visit)

    def under_binder(body: Expr, variable: Variable) -> tuple[Expr, Variable]:
        inner = {name: values[name] for name in free_names(body) - {variable.name} if name in values}
        incoming = frozenset().union(*map(free_names, inner.values()))
        if variable.name in incoming and variable.name not in capture:
            inner[variable.name] = variable = fresh_variable(variable.name, incoming | free_names(body))
        return substitute(body, inner, capture), variable

    return visit(root)
