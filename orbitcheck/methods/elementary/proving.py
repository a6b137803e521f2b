"""From a sentence to a proof that the kernel has checked."""

from contextlib import suppress
from typing import Any, NamedTuple

from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.storage import encode
from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.proofs import as_fact, check_proof
from orbitcheck.kernel.rejection import Rejected
from orbitcheck.kernel.signs import Signs
from orbitcheck.methods.elementary.lemmas import by_lemma
from orbitcheck.methods.elementary.outline import outline
from orbitcheck.methods.elementary.regions import as_stated, opened, two_sided
from orbitcheck.methods.elementary.search import OutOfSteps, Search
from orbitcheck.methods.elementary.steps import Step

DEAD_ENDS = (Rejected, OutOfSteps, InputError, RecursionError)


class Found(NamedTuple):
    step: Step
    wanted: Signs
    proof: dict[str, Any]

    def argument(self) -> tuple[str, ...]:
        return outline(self.step, self.wanted)


class Prover:
    """A search that can be taken up again where it stopped."""

    def __init__(self, sentence: Sentence, deadline: float) -> None:
        self._sentence, self._stated, self._search = sentence, as_stated(sentence), Search(deadline)
        self.region = opened(self._stated)

    def advance(self, steps: int) -> Found | None:
        return self._prove(self._sentence.relation, steps)

    def shows_no_point(self, steps: int) -> bool:
        return self._prove(Relation("<", ONE, ZERO), steps) is not None

    def _prove(self, relation: Relation, steps: int) -> Found | None:
        self._search.steps = steps
        expr, wanted = as_fact(relation)
        with suppress(*DEAD_ENDS):
            step = self._search.run(self.region, primitive(expr), wanted)
            proof = stored(["have", lemmas, step] if (lemmas := self._opening()) else step)
            check_proof(Sentence(self._sentence.declarations, self._sentence.assumptions, relation), proof)
            return Found(step, wanted, proof)
        return None

    def _opening(self) -> list[Any]:
        """The lemmas that lead from the hypotheses as stated to those of the region."""
        lemmas = []
        for (expr, signs), (_, inner, bound) in two_sided(self._stated).items():
            text = "u <= v if abs(u) <= v" if 0 in signs else "u < v if abs(u) < v"
            lemmas.append(
                [expr, signs, by_lemma(expr, text, {"u": inner, "v": bound}, self._search.site(self._stated))]
            )
        return lemmas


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
