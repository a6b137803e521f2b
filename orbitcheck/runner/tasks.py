"""Units of work. Each is plain data that any process can carry out."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from orbitcheck.claims.evidence import Attempt, Evidence
from orbitcheck.claims.experiments import Implementation
from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.storage import digest
from orbitcheck.runner.fingerprints import fingerprint
from orbitcheck.runner.loading import load_suite


class Task:
    def identity(self) -> tuple[object, ...]:
        """With the engine's own fingerprint, all that the result depends on."""
        raise NotImplementedError

    def perform(self, deadline: float) -> Any:
        raise NotImplementedError

    def key(self) -> str:
        return fingerprint(type(self).__name__, *self.identity())


@dataclass(frozen=True)
class FormulaTask(Task):
    sentence: Sentence
    attempt: Attempt

    def identity(self) -> tuple[object, ...]:
        return digest(self.sentence), *_attempt_identity(self.attempt)

    def perform(self, deadline: float) -> list[Evidence]:
        from orbitcheck.methods.formulas import gather

        return gather(self.sentence, replace(self.attempt, deadline=deadline))


@dataclass(frozen=True)
class EveryConstantTask(Task):
    """The suite's constant failed at the witness. Would any other have done?"""

    open_sentence: Sentence
    depends_on: Mapping[str, frozenset[str]]
    witness: Mapping[str, str]
    attempt: Attempt

    def identity(self) -> tuple[object, ...]:
        depends_on = {name: sorted(names) for name, names in self.depends_on.items()}
        return digest(self.open_sentence), depends_on, dict(self.witness), *_attempt_identity(self.attempt)

    def perform(self, deadline: float) -> list[Evidence]:
        from orbitcheck.methods.lifting import no_constant_works

        attempt = replace(self.attempt, deadline=deadline)
        return [no_constant_works(self.open_sentence, self.depends_on, self.witness, attempt)]


@dataclass(frozen=True)
class SuiteTask(Task):
    """Runs the suite's own code, which the worker imports for itself."""

    folder: Path
    claim: str
    code: str
    """The fingerprint of that code."""

    @property
    def content(self) -> Any:
        return _contents(self.folder)[self.claim]


@dataclass(frozen=True)
class ExperimentTask(SuiteTask):
    sentence: Sentence | None
    attempt: Attempt

    def identity(self) -> tuple[object, ...]:
        return self.claim, self.code, self.sentence and digest(self.sentence), *_attempt_identity(self.attempt)

    def perform(self, deadline: float) -> list[Evidence]:
        attempt = replace(self.attempt, deadline=deadline)
        if isinstance(self.content, Implementation) and self.sentence:
            from orbitcheck.methods.agreement import compare

            return [compare(self.sentence.relation.left, self.sentence.declarations, self.content.function, attempt)]
        from orbitcheck.methods.properties import search

        return [search(self.content, attempt)]


@dataclass(frozen=True)
class ChunkTask(SuiteTask):
    """Laws that share a simulation have equal keys, whichever claim is named."""

    chunk: Any

    def identity(self) -> tuple[object, ...]:
        return self.chunk.key, self.code

    def perform(self, deadline: float) -> Any:
        from orbitcheck.methods.simulation import simulate

        return simulate(self.content, self.chunk)


def perform(task: Task, seconds: float) -> tuple[Any, float]:
    """The result, and the processor time that it took. Methods stop by themselves a little before they are killed."""
    start = time.process_time()
    return task.perform(time.monotonic() + 0.8 * seconds), time.process_time() - start


def _attempt_identity(attempt: Attempt) -> tuple[object, ...]:
    return attempt.seed, attempt.effort, list(map(digest, attempt.cited)), list(map(dict, attempt.known_witnesses))


@cache
def _contents(folder: Path) -> dict[str, Any]:
    return {claim.id: claim.content for claim in load_suite(folder).claims}
