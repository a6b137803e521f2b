"""Getting each task done once: from the cache, on a worker, or on the cluster."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from orbitcheck.claims.evidence import Evidence, Kind
from orbitcheck.errors import InputError
from orbitcheck.runner.cache import Cache
from orbitcheck.runner.settings import Settings
from orbitcheck.runner.tasks import ChunkTask, Task

if TYPE_CHECKING:
    from orbitcheck.runner.cluster import Cluster
    from orbitcheck.runner.workers import Workers


@dataclass(frozen=True)
class Done:
    result: Any
    seconds: float
    cached: bool


class Unfinished(Exception):
    """A task crashed or was killed. The evidence says which."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence


def crash(error: BaseException) -> Evidence:
    trace = str(error.__cause__ or "").strip("'\"\n").splitlines()
    return Evidence(
        Kind.FAULT, "runner", f"The check crashed: {type(error).__name__}: {error}", argument=(*trace[-8:],)
    )


class Dispatcher:
    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings, self._folder = settings, folder
        self._cache = Cache() if settings.cache else None
        self._begun: dict[str, asyncio.Task[Done]] = {}
        self._workers: Workers | None = None
        self._cluster: Cluster | None = None

    async def __aenter__(self) -> "Dispatcher":
        if self._settings.scheduler:
            from orbitcheck.runner.cluster import Cluster

            self._cluster = await Cluster.connect(self._settings.scheduler, self._folder)
        return self

    async def __aexit__(self, *_: object) -> None:
        for begun in self._begun.values():
            begun.cancel()
        await asyncio.gather(*self._begun.values(), return_exceptions=True)
        if self._workers:
            self._workers.close()
        if self._cluster:
            await self._cluster.close()

    async def do(self, task: Task) -> Done:
        key = task.key()
        if key not in self._begun:
            self._begun[key] = asyncio.create_task(self._do(task, key))
        return await self._begun[key]

    def recall(self, key: str) -> Done | None:
        stored = self._cache.get(key) if self._cache else None
        if stored is None:
            return None
        result, seconds = stored
        return Done(result, seconds, cached=True)

    def remember(self, key: str, done: Done) -> None:
        evidence = done.result if isinstance(done.result, list) else []
        if self._cache and not any(each.incomplete or each.kind is Kind.FAULT for each in evidence):
            self._cache.put(key, (done.result, done.seconds))

    async def _do(self, task: Task, key: str) -> Done:
        if done := self.recall(key):
            return done
        try:
            done = Done(*await self._perform(task), cached=False)
        except TimeoutError:
            summary = f"The check was stopped after {self._settings.seconds_for_a_task:g} s."
            raise Unfinished(Evidence(Kind.INCONCLUSIVE, "runner", summary, incomplete=True)) from None
        except InputError:
            raise
        except (Exception, SystemExit) as error:
            raise Unfinished(crash(error)) from None
        self.remember(key, done)
        return done

    async def _perform(self, task: Task) -> tuple[Any, float]:
        if self._cluster and isinstance(task, ChunkTask):
            return await self._cluster.perform(task)
        if self._workers is None:
            from orbitcheck.runner.workers import Workers

            self._workers = Workers(self._settings.jobs, self._settings.seconds_for_a_task)
        return await self._workers.perform(task)
