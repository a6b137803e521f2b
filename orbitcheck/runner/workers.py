"""Worker processes that can be killed one at a time."""

import asyncio
import gc
import os
import signal
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from loky import BrokenProcessPool, ProcessPoolExecutor, cpu_count

from orbitcheck.runner.tasks import Task, perform

# One thread each, since the workers fill the cores; and a fixed hash seed, so that sets iterate alike in every run.
_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
_spares: list[Any] = []


class Workers:
    """Each slot has a pool of its own, so that killing one loses no other's work. A slot starts on first use."""

    def __init__(self, jobs: int | None, seconds: float) -> None:
        # loky replaces a worker whose caches have grown, which is welcome and no news for the user.
        warnings.filterwarnings("ignore", "A worker", UserWarning, "loky")
        self._seconds = seconds
        self._free = asyncio.Semaphore(jobs or cpu_count())
        self._idle: list[Any] = []
        self._started: list[Any] = []

    async def perform(self, task: Task) -> tuple[Any, float]:
        """Raises TimeoutError if the task had to be killed, and whatever the task raised."""
        async with self._free:
            slot = self._idle.pop() if self._idle else await self._start()
            try:
                return await asyncio.wait_for(_awaited(slot.submit(perform, task, self._seconds)), self._seconds)
            except (TimeoutError, BrokenProcessPool):
                self._started.remove(slot)
                slot.shutdown(kill_workers=True)
                raise
            finally:
                if slot in self._started:
                    self._idle.append(slot)

    def close(self) -> None:
        for slot in self._started:
            slot.shutdown(kill_workers=True)

    async def _start(self) -> Any:
        slot = _spares.pop() if _spares else _new_slot()
        self._started.append(slot)
        await _awaited(slot.submit(int))  # Starting up is no part of a task's time.
        return slot


@contextmanager
def head_start() -> Iterator[None]:
    """Have a worker import the methods on the other core, while this process reads the suite and the manuscript."""
    _spares.append(_new_slot())
    _spares[-1].submit(_import_methods)
    try:
        yield
    finally:
        while _spares:
            _spares.pop().shutdown(kill_workers=True)


def _new_slot() -> Any:
    return ProcessPoolExecutor(max_workers=1, initializer=_prepare_worker, env=_ENVIRONMENT)


def _import_methods() -> None:
    import_module("orbitcheck.methods.formulas")
    import_module("orbitcheck.methods.lifting")


def _awaited(future: Any) -> "asyncio.Future[Any]":
    """Cancelling a running loky future only confuses the pool, so giving up on it leaves it alone."""
    wrapped = asyncio.wrap_future(future)
    wrapped.add_done_callback(lambda done: done.cancelled() or done.exception())
    return asyncio.shield(wrapped)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then kills us.
    gc.set_threshold(100_000)  # Trees have no cycles, and there are millions to scan.
    os.dup2(2, 1)  # Standard output is for results, not for what a suite prints.
