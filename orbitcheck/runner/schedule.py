"""Running checks, each after those that it cites, and judging their evidence."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from orbitcheck.claims import verdicts
from orbitcheck.claims.checks import Check
from orbitcheck.claims.constants import Constants
from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.claims.laws import Law
from orbitcheck.claims.results import CheckResult, Exhibit
from orbitcheck.claims.verdicts import Verdict
from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.storage import digest
from orbitcheck.runner.dispatch import Dispatcher, Done, Unfinished, crash
from orbitcheck.runner.fingerprints import CodeFingerprints, fingerprint
from orbitcheck.runner.settings import Settings
from orbitcheck.runner.tasks import ChunkTask, EveryConstantTask, ExperimentTask, FormulaTask, Task

Progress = Callable[[int, int], None]
"""Told how many checks are done, and how many there are."""


def run_checks(
    checks: Sequence[Check],
    settings: Settings,
    folder: Path,
    witnesses: Mapping[str, Mapping[str, str]],
    progress: Progress,
) -> list[CheckResult]:
    """`checks` includes all that they cite."""

    async def run_all() -> list[CheckResult]:
        async with Dispatcher(settings, folder) as dispatcher:
            schedule = _Schedule(dispatcher, settings, folder, witnesses)
            pending = [schedule.begin(check) for check in checks]
            try:
                progress(0, len(pending))
                for count, result in enumerate(asyncio.as_completed(pending), start=1):
                    await result
                    progress(count, len(pending))
                return [each.result() for each in pending]
            finally:
                for each in pending:
                    each.cancel()
                await asyncio.gather(*pending, return_exceptions=True)

    return asyncio.run(run_all())


class _Schedule:
    def __init__(
        self, dispatcher: Dispatcher, settings: Settings, folder: Path, witnesses: Mapping[str, Mapping[str, str]]
    ) -> None:
        self._dispatcher, self._folder, self._witnesses = dispatcher, folder, witnesses
        self._plain = Attempt(settings.seed, settings.effort)
        self._code = CodeFingerprints(folder)
        self._begun: dict[str, asyncio.Task[CheckResult]] = {}
        self._work: dict[str, list[Done]] = {}

    def begin(self, check: Check) -> "asyncio.Task[CheckResult]":
        self._begun[check.id] = asyncio.create_task(self._result(check))
        return self._begun[check.id]

    async def _result(self, check: Check) -> CheckResult:
        if check.content is None:
            return CheckResult.not_run(check, check.obstacle)
        work = self._work[check.id] = []
        try:
            result = await self._settle(check)
        except Unfinished as unfinished:
            result = CheckResult(check, *verdicts.judge([unfinished.evidence]))
        except InputError as error:
            if not (check.claim.draft or check.revised):
                raise InputError(f"{check.claim.origin}: {check.id}: {error}") from None
            result = CheckResult(check, *verdicts.judge([Evidence(Kind.INCONCLUSIVE, "runner", str(error))]))
        if check.claim.draft:
            result = CheckResult(check, *verdicts.judge([verdicts.as_draft(result.evidence)]), result.exhibits)
        return replace(result, seconds=sum(each.seconds for each in work), cached=all(each.cached for each in work))

    async def _settle(self, check: Check) -> CheckResult:
        known = (self._witnesses[check.id],) if check.id in self._witnesses else ()
        attempt = replace(self._plain, known_witnesses=known)
        if isinstance(check.content, Sentence):
            return await self._formula(check, check.content, attempt)
        if isinstance(check.content, Law):
            return CheckResult(check, *verdicts.judge(await self._law(check, check.content)))
        code = self._code.of(check.claim.origin.file)
        task = ExperimentTask(self._folder, check.claim.id, code, check.sentence, attempt)
        return CheckResult(check, *verdicts.judge(await self._do(check, task)))

    async def _do(self, check: Check, task: Task) -> list[Evidence]:
        self._work[check.id].append(done := await self._dispatcher.do(task))
        return list(done.result)

    async def _formula(self, check: Check, sentence: Sentence, attempt: Attempt) -> CheckResult:
        cited = [await self._begun[name] for name in check.cites]
        usable = [each for each in cited if each.verdict is Verdict.PROVED]
        attempt = replace(attempt, cited=tuple(each.exhibits[0].sentence for each in usable))
        _, evidence = verdicts.judge(await self._do(check, FormulaTask(sentence, attempt)))
        if evidence.kind is Kind.COUNTEREXAMPLE and evidence.certificate["kind"] != "lifting":
            usable = []  # A witness stands alone, but a proof of the contrary may cite.
        exhibits = [Exhibit(sentence, evidence, tuple(each.check.id for each in usable))]
        relied_on = [each.evidence for each in usable]
        if check.constants and evidence.kind is Kind.COUNTEREXAMPLE:
            general = await self._for_every_constant(check, check.constants, evidence)
            evidence = verdicts.with_failed_constants(evidence, general)
            exhibits = [Exhibit(check.constants.open_sentence, general)]
        elif check.constants:
            for bound in check.constants.in_range:
                _, in_range = verdicts.judge(await self._do(check, FormulaTask(bound, self._plain)))
                evidence = verdicts.with_constant_in_range(evidence, bound, in_range)
                exhibits.append(Exhibit(bound, in_range))
                relied_on.append(in_range)
        verdict, evidence = verdicts.judge([verdicts.with_weakest_trust(evidence, relied_on)])
        respells = (
            await self._respelled(check, sentence) if verdict is Verdict.REFUTED and attempt.known_witnesses else None
        )
        return CheckResult(check, verdict, evidence, tuple(exhibits), respells=respells)

    async def _respelled(self, check: Check, sentence: Sentence) -> str | None:
        """The copy's hash, if the print is proved to have the same margin. A known error may be respelled."""
        copy, printed = check.copy, sentence.relation
        if copy is None or copy.declarations != sentence.declarations or copy.assumptions != sentence.assumptions:
            return None
        if printed.operator != copy.relation.operator:
            printed = printed.mirrored
        same_margin = Relation("==", printed.left - printed.right, copy.relation.left - copy.relation.right)
        task = FormulaTask(Sentence(copy.declarations, copy.assumptions, same_margin), self._plain)
        verdict, _ = verdicts.judge(await self._do(check, task))
        return digest(copy) if verdict is Verdict.PROVED and printed.operator == copy.relation.operator else None

    async def _for_every_constant(self, check: Check, constants: Constants, failure: Evidence) -> Evidence:
        task = EveryConstantTask(constants.open_sentence, constants.depends_on, failure.witness or {}, self._plain)
        return verdicts.judge(await self._do(check, task))[1]

    async def _law(self, check: Check, law: Law) -> list[Evidence]:
        from orbitcheck.methods.simulation import conclude, plan

        key = fingerprint(check.id, self._code.of(check.claim.origin.file), self._plain.seed, self._plain.effort)
        if (done := self._dispatcher.recall(key)) is None:
            try:
                tasks = [
                    ChunkTask(self._folder, check.claim.id, self._code.of(chunk.origin), chunk)
                    for chunk in plan(law, self._plain)
                ]
                chunks = await asyncio.gather(*map(self._dispatcher.do, tasks))
                evidence = conclude(law, [chunk.result for chunk in chunks], self._plain)
            except (Unfinished, InputError):
                raise
            except Exception as error:
                raise Unfinished(crash(error)) from None
            done = Done([evidence], sum(chunk.seconds for chunk in chunks), cached=False)
            self._dispatcher.remember(key, done)
        self._work[check.id].append(done)
        return list(done.result)
