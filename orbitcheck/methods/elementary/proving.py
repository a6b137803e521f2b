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
from orbitcheck.kernel.signs import ANY, Signs
from orbitcheck.methods.elementary.outline import outline
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.search import OutOfSteps, Search
from orbitcheck.methods.elementary.steps import EVIDENT, Step

DEAD_ENDS = (Rejected, OutOfSteps, InputError, RecursionError)


class Found(NamedTuple):
    step: Step
    wanted: Signs
    proof: dict[str, Any]

    def argument(self) -> tuple[str, ...]:
        return outline(self.step, self.wanted)


class Prover:
    """A search that can be taken up again where it stopped. `regions` has one for each further hypothesis."""

    def __init__(self, sentence: Sentence, regions: list[Region], deadline: float) -> None:
        self._sentence, self._regions, self._search = sentence, regions, Search(deadline)

    def advance(self, steps: int) -> Found | None:
        self._search.steps = steps
        expr, wanted = as_fact(self._sentence.relation)
        with suppress(*DEAD_ENDS):
            step = self._contradiction() or self._search.run(self._regions[-1], primitive(expr), wanted)
            check_proof(self._sentence, proof := stored(step))
            return Found(step, wanted, proof)
        return None

    def shows_no_point(self, steps: int) -> bool:
        self._search.steps = steps
        absurd = Sentence(self._sentence.declarations, self._sentence.assumptions, Relation("<", ONE, ZERO))
        with suppress(*DEAD_ENDS):
            if step := self._contradiction():
                check_proof(absurd, stored(step))
                return True
        return False

    def _contradiction(self) -> Step | None:
        """If no sample meets the hypotheses, deny the first that leaves none."""
        if self._regions[-1].context.is_empty:
            return EVIDENT
        if not self._regions[-1].samples.size:
            first = next(index for index, region in enumerate(self._regions) if not region.samples.size)
            expr, signs = self._regions[first].hypotheses[-1]
            with suppress(Rejected):
                denial = self._search.run(self._regions[first - 1], expr, ANY - signs)
                return ["have", [[expr, ANY - signs, denial]], EVIDENT]
        return None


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
