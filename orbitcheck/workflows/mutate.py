"""Checking the checks: each formula that holds is altered, and the engine must settle the altered one."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from orbitcheck.claims.checks import Check, scope_of
from orbitcheck.claims.results import CheckResult
from orbitcheck.claims.verdicts import Verdict
from orbitcheck.runner.schedule import Progress, run_checks
from orbitcheck.runner.session import Session
from orbitcheck.workflows.mutants import Mutant, mutants


@dataclass(frozen=True)
class Trial:
    check: Check
    mutant: Mutant
    result: CheckResult

    @property
    def outcome(self) -> str:
        return {Verdict.REFUTED: "refuted", Verdict.PROVED: "still true"}.get(self.result.verdict, "unresolved")


def mutate(session: Session, most_per_check: int | None, progress: Progress) -> list[Trial]:
    """Supplied constants keep their values, so a mutant is refuted for the suite's constant."""
    settings, folder = session.settings, session.suite.folder
    formulas = [check for check in session.select()[1] if check.written or check.content is None]
    names = {check.id for check in formulas}
    formulas = [replace(check, cites=tuple(name for name in check.cites if name in names)) for check in formulas]
    results = run_checks(formulas, settings, folder, {}, progress)
    holding = [each.check for each in results if each.verdict in (Verdict.PROVED, Verdict.TESTED)]
    chosen = [(check, mutant) for check in holding for mutant in [*_in_turns(check, session)][:most_per_check]]
    altered = [
        # A mutant may cite its original: that is how a weakened claim is shown to be still true.
        Check(f"{check.id}#{serial}", check.claim, mutant.sentence, cites=(*check.cites, check.id), revised=True)
        for serial, (check, mutant) in enumerate(chosen)
    ]
    outcomes = run_checks(formulas + altered, settings, folder, {}, progress)[len(formulas) :]
    return [Trial(check, mutant, result) for (check, mutant), result in zip(chosen, outcomes, strict=True)]


def _in_turns(check: Check, session: Session) -> Iterator[Mutant]:
    """One mutant of each kind, then a second of each, and so on, in a seeded order."""
    scope = scope_of(check.claim.notation.entries(), session.binding)
    distinct = list(
        {each.sentence: each for each in mutants(check, scope) if each.sentence is not check.sentence}.values()
    )
    random.Random(f"{session.settings.seed} {check.id}").shuffle(distinct)
    by_kind: dict[str, list[Mutant]] = {}
    for mutant in distinct:
        by_kind.setdefault(mutant.kind, []).append(mutant)
    return filter(None, chain.from_iterable(zip_longest(*by_kind.values())))
