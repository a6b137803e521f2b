"""Small facts about real numbers that take a goal apart. The elementary prover proves each one that is used."""

from functools import cache

from orbitcheck.formula.parse import parse_chain
from orbitcheck.formula.sentence import Declaration, Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import REALS, Variable
from orbitcheck.kernel.lifting.goals import closed
from orbitcheck.kernel.lifting.logic import instantiate
from orbitcheck.methods.lifting.citations import matching
from orbitcheck.methods.lifting.search import Search, premises_of

PATIENCE = 400

# A `~` stands for `<` throughout a line, and also for `<=` throughout.
SIGNS = """
0 ~ u*v if 0 ~ u, 0 ~ v
u*v ~ 0 if u ~ 0, 0 ~ v
u*v ~ 0 if 0 ~ u, v ~ 0
0 ~ u*v if u ~ 0, v ~ 0
0 ~ u/v if 0 ~ u, 0 < v
u/v ~ 0 if u ~ 0, 0 < v
0 ~ u + v if 0 ~ u, 0 <= v
0 < u + v if 0 <= u, 0 < v
0 ~ -u if u ~ 0
-u ~ 0 if 0 ~ u
0 < exp(u)
0 <= u^2
0 <= abs(u)
0 < u^v if 0 < u
0 ~ sqrt(u) if 0 ~ u
0 != u*v if 0 != u, 0 != v
"""
MONOTONE = """
u + w ~ v + z if u ~ v, w <= z
u + w < v + z if u <= v, w < z
u - w ~ v - z if u ~ v, z <= w
u - w < v - z if u <= v, z < w
-u ~ -v if v ~ u
u*w ~ v*w if u ~ v, 0 ~ w
w*u ~ w*v if u ~ v, 0 ~ w
u*w ~ v*w if v ~ u, w ~ 0
w*u ~ w*v if v ~ u, w ~ 0
u*w <= v*z if 0 <= u, u <= v, 0 <= w, w <= z
u/w ~ v/w if u ~ v, 0 < w
w/u ~ w/v if 0 < v, v ~ u, 0 ~ w
w/u ~ w/v if 0 < u, u ~ v, w ~ 0
u/w <= v/z if 0 <= u, u <= v, 0 < z, z <= w
exp(u) ~ exp(v) if u ~ v
log(u) ~ log(v) if 0 < u, u ~ v
sqrt(u) ~ sqrt(v) if 0 <= u, u ~ v
u^2 <= v^2 if abs(u) <= v
u^2 <= v^2 if 0 <= u, u <= v
u^w ~ v^w if 0 <= u, u ~ v, 0 < w
u/w <= v/z if u <= v, v <= 0, 0 < w, w <= z
abs(u*w) <= v*z if abs(u) <= v, abs(w) <= z
abs(u/w) <= v/z if abs(u) <= v, 0 < z, z <= w
abs(u + w) <= abs(u) + abs(w)
abs(u - w) <= abs(u) + abs(w)
u <= abs(u)
abs(log(u/w)) <= v + z if 0 < u, 0 < w, abs(log(u) - log(w)) <= v + z
abs(-u) <= v if abs(u) <= v
abs(u^2) <= v^2 if abs(u) <= v
abs(u^3) <= v^3 if abs(u) <= v
abs(u^4) <= v^4 if abs(u) <= v
u^3 <= v^3 if u <= v
"""
INVERSES = """
log(u) ~ v if 0 < u, u ~ exp(v)
v ~ log(u) if exp(v) ~ u
abs(u) ~ v if u ~ v, -v ~ u
v ~ abs(u) if v ~ u
v ~ abs(u) if u ~ -v
sqrt(u) ~ v if 0 <= u, 0 <= v, u ~ v^2
v ~ sqrt(u) if v^2 ~ u
max(u, w) ~ v if u ~ v, w ~ v
v ~ min(u, w) if v ~ u, v ~ w
v ~ max(u, w) if v ~ u
v ~ max(u, w) if v ~ w
min(u, w) ~ v if u ~ v
min(u, w) ~ v if w ~ v
"""
LOGARITHMS = """
v ~ exp(u) if 0 < v, log(v) ~ u
exp(u) ~ v if 0 < v, u ~ log(v)
"""
SQUARES = "u ~ v if 0 <= v, u^2 ~ v^2"
ANTISYMMETRY = "u == v if u <= v, v <= u"


@cache
def _lemmas(table: str) -> list[Sentence]:
    lines = dict.fromkeys(line.replace("~", sign) for line in table.strip().splitlines() for sign in ("<=", "<"))
    lemmas = []
    for line in lines:
        conclusion, _, conditions = line.partition(" if ")
        (relation,) = parse_chain(conclusion)
        assumptions = tuple(parse_chain(each)[0] for each in conditions.split(", ") if each)
        names = sorted(free_names(relation))
        lemmas.append(
            closed(Sentence(tuple(Declaration(Variable(name), REALS) for name in names), assumptions, relation))
        )
    return lemmas


def by_lemma(search: Search, goal: Sentence, depth: int, table: str) -> bool:
    for lemma in _lemmas(table):
        if lemma.relation.operator == goal.relation.operator:
            for values in matching(lemma, goal.relation):
                arguments = (lemma, *(values[name] for name in lemma.domains))
                applies = premises_of(goal, instantiate, *arguments) is not None
                if (
                    applies
                    and search.elementary(lemma, patience=PATIENCE)
                    and search.by(goal, depth, instantiate, *arguments)
                ):
                    return True
    return False
