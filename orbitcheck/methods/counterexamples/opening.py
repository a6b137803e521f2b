"""`sup(f for x in I) <= B` says that `f <= B` for all x in I, which is far cheaper to search."""

from orbitcheck.formula.sentence import Declaration, Relation, Sentence
from orbitcheck.formula.substitution import fresh_variable, substitute
from orbitcheck.formula.tree import INFINITY, Over


def opened(sentence: Sentence) -> tuple[Sentence, dict[str, str]]:
    """Also, for each variable that this declares, the name under which it was bound."""
    relation = sentence.relation
    if relation.operator not in ("<=", ">=") or not {INFINITY, -INFINITY}.isdisjoint(relation.fields()):
        return sentence, {}
    sides, declarations, bound = [relation.left, relation.right], list(sentence.declarations), {}
    for position, extreme in enumerate(("sup", "inf") if relation.operator == "<=" else ("inf", "sup")):
        while isinstance(side := sides[position], Over) and side.operator == extreme:
            variable = fresh_variable(side.variable.name, [each.variable.name for each in declarations])
            declarations.append(Declaration(variable, side.range))
            sides[position] = substitute(side.body, {side.variable.name: variable})
            bound[variable.name] = side.variable.name
    return Sentence(tuple(declarations), sentence.assumptions, Relation(relation.operator, *sides)), bound
