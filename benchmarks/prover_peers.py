"""z3, cvc5 and sympy as provers. Unlike orbitcheck, none has to show that a claim is defined, or give a witness."""

from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.text import text
from orbitcheck.formula.tree import Apply, Expr, Number, Variable
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.proofs import as_fact, hypotheses
from orbitcheck.kernel.signs import OF_RELATION

_SMT_RELATIONS = {signs: {"==": "=", "!=": "distinct"}.get(name, name) for name, signs in OF_RELATION.items()}
_SMT_VERDICTS = {"unsat": "proved", "sat": "refuted"}


class _Script:
    """The negation of a sentence in SMT-LIB. A log or a root becomes a new variable, with its equation."""

    def __init__(self, sentence: Sentence, spellings: dict[str, str]) -> None:
        self._spellings, self._named = spellings, {}
        self.lines = [f"(declare-const {name} Real)" for name in sentence.domains]
        facts = [self._fact(*each) for each in hypotheses(sentence)]
        facts.append(f"(not {self._fact(*as_fact(sentence.relation))})")
        self.lines += [f"(assert {each})" for each in facts]

    def _fact(self, expr: Expr, signs: frozenset[int]) -> str:
        return f"({_SMT_RELATIONS[signs]} {self._term(primitive(expr))} 0.0)"

    def _term(self, expr: Expr) -> str:
        match expr:
            case Number(value):
                size = f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
                return size if value >= 0 else f"(- {size})"
            case Variable(name):
                return name
            case Apply("^", (base, Number(count))) if count.denominator == 1 and 0 < count <= 40:
                return f"(* 1.0 {' '.join([self._term(base)] * int(count))})"
            case Apply("^", (base, Number(count))) if count.denominator == 1 and count < 0:
                return f"(/ 1.0 {self._term(base**-count)})"
            case Apply("^", (base, Number(count))) if count.numerator == 1 and count.denominator <= 6:
                return self._new(expr, f"(and (>= @ 0.0) (= (* {'@ ' * count.denominator}) {self._term(base)}))")
            case Apply("^", (base, exponent)):
                return self._term(Apply("exp", (exponent * Apply("log", (base,)),)))
            case Apply("log", (argument,)):
                return self._new(expr, f"(= {self._spellings['exp']} @) {self._term(argument)})")
            case Apply("min" | "max" as extreme, arguments):
                left, right = map(self._term, arguments)
                return f"(ite ({'<' if extreme == 'min' else '>'} {left} {right}) {left} {right})"
            case Apply(name, arguments):
                return f"{self._spellings.get(name, '(' + name)} {' '.join(map(self._term, arguments))})"
        return self._spellings["pi"]

    def _new(self, expr: Expr, equation: str) -> str:
        if expr not in self._named:
            name = self._named[expr] = f"new{len(self._named)}"
            self.lines += [f"(declare-const {name} Real)", f"(assert {equation.replace('@', name)})"]
        return self._named[expr]


def with_z3(sentence: Sentence, seconds: float) -> str:
    import z3

    solver = z3.Solver()
    solver.set(timeout=int(1000 * seconds))
    solver.from_string("\n".join(_Script(sentence, {"exp": "(^ euler", "neg": "(-", "pi": "pi"}).lines))
    return _SMT_VERDICTS.get(str(solver.check()), "open")


def with_cvc5(sentence: Sentence, seconds: float) -> str:
    import cvc5

    spellings = {"exp": "(exp", "neg": "(-", "pi": "real.pi", "asin": "(arcsin", "atan": "(arctan"}
    solver = cvc5.Solver(cvc5.TermManager())
    solver.setOption("tlimit-per", str(int(1000 * seconds)))
    parser = cvc5.InputParser(solver)
    script = "\n".join(["(set-logic ALL)", *_Script(sentence, spellings).lines])
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, script, "claim")
    while not (command := parser.nextCommand()).isNull():
        command.invoke(solver, parser.getSymbolManager())
    return _SMT_VERDICTS.get(str(solver.checkSat()), "open")


def with_sympy(sentence: Sentence, _seconds: float) -> str:
    """Signs from assumptions after simplifying; then, in one variable, the set on which the claim fails."""
    import sympy

    names, domains = {}, {}
    for name, domain in sentence.domains.items():
        low, high = (sympy.sympify(text(end, power="**"), names) for end in (domain.low, domain.high))
        positive = low.is_positive or (low.is_zero and not domain.includes_low)
        names[name] = sympy.Symbol(name, real=True, nonnegative=low.is_nonnegative or None, positive=positive or None)
        domains[names[name]] = sympy.Interval(low, high, not domain.includes_low, not domain.includes_high)
    gap = sympy.sympify(text(sentence.relation.left - sentence.relation.right, power="**"), names)
    relation = sympy.Rel(sympy.factor(sympy.simplify(gap)), 0, sentence.relation.operator)
    if relation in (sympy.true, sympy.false):
        return "proved" if relation else "refuted"
    if len(domains) != 1 or sentence.assumptions:
        return "open"
    failures = sympy.solveset(sympy.Not(relation), *next(iter(domains.items())))
    return {True: "proved", False: "refuted", None: "open"}[failures.is_empty]
