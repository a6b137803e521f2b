"""The rules of proof. Each shows that an expression is defined throughout a context, and returns its possible signs.

A proof is `{"terms": rows, "steps": step}`. A step is a list: the name of a rule, then its arguments, in which a
whole number stands for one of the terms. docs/prover.md describes each rule.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from flint import arb, ctx

from orbitcheck.formula.derivative import differentiate
from orbitcheck.formula.sentence import Relation, Sentence, is_elementary, membership
from orbitcheck.formula.storage import decode
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import Apply, Expr, Interval, Variable
from orbitcheck.kernel.boxes import Box, signs_on_box
from orbitcheck.kernel.context import PRECISION, Context, Fact
from orbitcheck.kernel.limits import finite_limit
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.ranges import Range
from orbitcheck.kernel.rejection import malformed_is_rejected, require
from orbitcheck.kernel.signs import (
    ANY,
    IMPOSSIBLE,
    NEGATIVE,
    NONNEGATIVE,
    NONPOSITIVE,
    NULL,
    OF_RELATION,
    POSITIVE,
    Signs,
    of_product,
    of_sum,
    opposite,
    read,
)

Step = Sequence[Any]


def check_proof(sentence: Sentence, proof: Any) -> None:
    """That the relation is defined and true wherever the hypotheses are. They may hold nowhere."""
    with ctx.workprec(PRECISION), malformed_is_rejected():
        require(is_elementary(sentence), "the sentence is not elementary")
        context = Context()
        for hypothesis in hypotheses(sentence):
            context = context.given(*hypothesis)
        terms = decode(proof["terms"])
        require(isinstance(terms, Apply), "the terms are not a list")
        expr, wanted = as_fact(sentence.relation)
        found = _Rules([primitive(each) for each in terms.fields()[1]]).derive(context, primitive(expr), proof["steps"])
        require(found <= wanted, "the proof shows less than the claim")


def as_fact(relation: Relation) -> Fact:
    if relation.operator in ("<", "<="):
        return relation.right - relation.left, opposite(OF_RELATION[relation.operator])
    return relation.left - relation.right, OF_RELATION[relation.operator]


def hypotheses(sentence: Sentence) -> list[Fact]:
    bounds = [
        membership(each.variable, each.domain) for each in sentence.declarations if isinstance(each.domain, Interval)
    ]
    return [as_fact(relation) for chain in (*bounds, sentence.assumptions) for relation in chain]


def segment(context: Context, variable: Variable, start: Expr, walls: Sequence[Expr]) -> Context:
    """Holds the points strictly between `start` and a point of the context, as only the variable moves."""
    ends = (start, *walls)
    require(all(variable.name not in free_names(end) and context.is_defined(end) for end in ends), "a bad end")
    side = context.signs(variable - start)
    require(side <= NONNEGATIVE or side <= NONPOSITIVE, "the variable may be on either side of the start")
    inside = context.without({variable.name})
    gaps = [variable - start, *(wall - variable for wall in walls)]
    for gap in gaps:
        require(context.shows(gap, NONNEGATIVE if side <= NONNEGATIVE else NONPOSITIVE), "the variable may pass a wall")
        inside = inside.assuming((gap, POSITIVE if side <= NONNEGATIVE else NEGATIVE))
    return inside


def one_period(context: Context, expr: Expr, variable: Variable, period: Expr) -> Context:
    """Where the variable runs from 0 to the period, over which the expression takes all its values."""
    free = context.without({variable.name})
    require(not free_names(period) and free.is_defined(period) and free.shows(period, POSITIVE), "a bad period")
    later = primitive(substitute(expr, {variable.name: variable + period}))
    require(free.is_defined(expr) and free.vanishes(later - expr), "the expression may not be periodic")
    return free.assuming((variable, NONNEGATIVE), (period - variable, NONNEGATIVE))


def slope(expr: Expr, variable: Variable) -> Expr:
    """The derivative, written so that it is defined only where the expression is too."""
    return primitive(differentiate(expr, variable)) + 0 * expr


def with_values(context: Context, values: Mapping[str, Expr]) -> Context:
    """For variables that equal their values throughout the context."""
    result = context.without(values)
    for fact, signs in context.facts:
        if not free_names(fact).isdisjoint(values):
            result = result.assuming((primitive(substitute(fact, values)), signs))
    return result


class _Rules:
    def __init__(self, terms: Sequence[Expr]) -> None:
        self._terms = terms

    def derive(self, context: Context, expr: Expr, step: Step) -> Signs:
        if context.is_empty:
            return IMPOSSIBLE
        rule, *arguments = step
        require(rule in ("have", "cases", "equal") or context.is_defined(expr), "an expression may be undefined")
        return getattr(self, f"_rule_{rule}")(context, expr, *arguments)

    def _defined(self, context: Context, index: int) -> Expr:
        require(context.is_defined(self._terms[index]), "a term may be undefined")
        return self._terms[index]

    def _rule_evident(self, context: Context, expr: Expr) -> Signs:
        return context.signs(expr)

    def _rule_have(self, context: Context, expr: Expr, lemmas: Sequence[Step], rest: Step) -> Signs:
        return self.derive(self._with_lemmas(context, lemmas), expr, rest)

    def _with_lemmas(self, context: Context, lemmas: Sequence[Step]) -> Context:
        for index, signs, step in lemmas:
            require(self.derive(context, self._terms[index], step) <= read(signs), "a lemma is not shown")
        return context.assuming(*((self._terms[index], read(signs)) for index, signs, _ in lemmas))

    def _rule_rewrite(self, context: Context, expr: Expr, index: int, rest: Step) -> Signs:
        require(context.vanishes(expr - self._terms[index]), "a rewriting changes the value")
        return self.derive(context, self._terms[index], rest)

    def _rule_cases(self, context: Context, expr: Expr, index: int, cases: Sequence[tuple[list[int], Step]]) -> Signs:
        test = self._defined(context, index)
        require(context.shows(test, IMPOSSIBLE.union(*(read(signs) for signs, _ in cases))), "a case is left out")
        return IMPOSSIBLE.union(
            *(self.derive(context.assuming((test, read(signs))), expr, step) for signs, step in cases)
        )

    def _rule_equal(self, context: Context, expr: Expr, name: str, index: int, rest: Step) -> Signs:
        values = {name: self._defined(context, index)}
        require(context.shows(Variable(name) - values[name], NULL), "the variable may have another value")
        return self.derive(with_values(context, values), primitive(substitute(expr, values)), rest)

    def _rule_instance(
        self, context: Context, expr: Expr, indices: Mapping[str, int], given: Sequence[Any], index: int, step: Step
    ) -> Signs:
        """The expression is a more general one, at values that meet the hypotheses under which that has its signs."""
        values = {name: self._defined(context, each) for name, each in indices.items()}
        general = context.without(values)
        for hypothesis, signs in given:
            special = primitive(substitute(self._terms[hypothesis], values))
            require(context.is_defined(special) and context.shows(special, read(signs)), "a hypothesis may fail")
            general = general.assuming((self._terms[hypothesis], read(signs)))
        found = self.derive(general, self._terms[index], step)
        require(context.vanishes(expr - primitive(substitute(self._terms[index], values))), "it is not an instance")
        return found

    def _rule_monotone(
        self, context: Context, expr: Expr, name: str, ends: Sequence[int], limit: Any, at_start: Step, along: Step
    ) -> Signs:
        """The mean value theorem, from the value at the start or, if `limit` lists the lemmas it needs, the limit."""
        variable, (start, *walls) = Variable(name), (self._terms[each] for each in ends)
        inside, side = segment(context, variable, start, walls), context.signs(variable - start)
        if limit is None:
            value = primitive(substitute(expr, {name: start}))
        else:
            require(0 not in side, "a limit needs room to be approached")
            value = finite_limit(self._with_lemmas(inside, limit), expr, variable, start)
        change = of_product(side, self.derive(inside, slope(expr, variable), along)) | (side & NULL)
        return of_sum(self.derive(context, value, at_start), change)

    def _rule_periodic(self, context: Context, expr: Expr, name: str, index: int, step: Step) -> Signs:
        return self.derive(one_period(context, expr, Variable(name), self._terms[index]), expr, step)

    def _rule_boxes(self, context: Context, expr: Expr, names: Sequence[str], cuts: Sequence[Any]) -> Signs:
        """`cuts` is a binary tree in prefix order. A node is `[name, mantissa, exponent]`, and a leaf is null."""
        pending: list[Box] = [{Variable(name): context.range(Variable(name)) for name in names}]
        found = IMPOSSIBLE
        for cut in cuts:
            box = pending.pop()
            if cut is None:
                found |= signs_on_box(context, expr, box)
            else:
                pending += halves(box, Variable(cut[0]), arb((int(cut[1]), int(cut[2]))).mid())
        return ANY if pending else found


def halves(box: Box, variable: Expr, middle: arb) -> Iterator[Box]:
    yield {**box, variable: Range(middle, box[variable].high)}
    yield {**box, variable: Range(box[variable].low, middle)}
