"""A batch of claims, one JSON object a line, settled in workers that can be killed."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from orbitcheck.claims.verdicts import Verdict
from orbitcheck.errors import InputError
from orbitcheck.runner.tasks import Task
from orbitcheck.runner.workers import Workers
from orbitcheck.workflows.prove import Answer, answer, checked_seconds, sentences

INVALID = "invalid"
GRACE_SECONDS = 2.0
"""For a worker to import the prover, and to notice that its time is up."""

Row = dict[str, Any]


@dataclass(frozen=True)
class _Question(Task):
    row: Row
    seconds: float

    def perform(self, deadline: float) -> Row:
        links = sentences(self.row["claim"], self.row.get("vars") or (), self.row.get("assume") or ())
        return answer(links, self.seconds).as_json()


def prove_batch(text: str, seconds: float, report: Callable[[Row], None], jobs: int | None = None) -> None:
    """Report a row for each line that is not blank, in order. A bad line gets the verdict "invalid"."""
    lines = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    if not lines:
        raise InputError("the batch holds no claim")
    if text.lstrip().startswith("[") and text.rstrip().endswith("]") and "{" in text:
        raise InputError("the batch is a JSON array; write one object on each line, without the brackets and commas")

    async def run() -> None:
        workers = Workers(jobs, checked_seconds(seconds) + GRACE_SECONDS)
        try:
            for pending in [asyncio.ensure_future(_row(workers, *each, seconds)) for each in lines.items()]:
                report(await pending)
        finally:
            workers.close()

    asyncio.run(run())


async def _row(workers: Workers, number: int, line: str, seconds: float) -> Row:
    heading: Row = {"id": number}
    try:
        row = _read(line)
        heading["id"] = row.get("id", number)
        if "claim" not in row:
            raise InputError('there is no "claim"')
        return heading | (await workers.perform(_Question(row, seconds)))[0]
    except InputError as error:
        return heading | {"verdict": INVALID, "summary": f"line {number}: {error}", "witness": None}
    except TimeoutError:
        return heading | Answer(Verdict.UNDECIDED, "The work was stopped when the time ran out.").as_json()
    except Exception as error:
        return heading | Answer(Verdict.ERROR, f"orbitcheck failed on this claim: {error!r}").as_json()


def _read(line: str) -> Row:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"this is not JSON ({getattr(error, 'msg', 'it is too large')})") from None
    if not isinstance(row, dict):
        raise InputError('expected an object with "vars" and "claim"')
    return row
