"""Simulation chunks on a Dask cluster. Its workers need orbitcheck installed; the suite travels with the tasks."""

import tempfile
import threading
from dataclasses import replace
from pathlib import Path
from typing import Any

from orbitcheck.errors import InputError
from orbitcheck.files import write_bytes
from orbitcheck.runner.fingerprints import code_versions, data_files, fingerprint
from orbitcheck.runner.loading import suite_files
from orbitcheck.runner.tasks import ChunkTask, perform

SECONDS_TO_CONNECT = 10
_unpacking = threading.Lock()
_unpacked: dict[str, tempfile.TemporaryDirectory[str]] = {}


class Cluster:
    def __init__(self, client: Any, folder: Path) -> None:
        files = [*suite_files(folder), *data_files(folder)]
        self._client = client
        self._files = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
        # A task and not scattered data, so that the scheduler can make it again when a worker is lost.
        self._shipment = client.submit(dict, self._files, pure=False)
        self._name = fingerprint({name: content.hex() for name, content in self._files.items()})

    @classmethod
    async def connect(cls, address: str, folder: Path) -> "Cluster":
        try:
            from distributed import Client
        except ImportError:
            raise InputError("--scheduler needs Dask: install orbitcheck with its [cluster] extra") from None
        try:
            client = await Client(address, asynchronous=True, timeout=SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot reach the Dask scheduler at {address}: {error}") from None
        return cls(client, folder)

    async def perform(self, task: ChunkTask) -> tuple[Any, float]:
        future = self._client.submit(_perform, task, self._name, self._shipment, code_versions(), pure=False)
        return await future

    async def close(self) -> None:
        await self._client.close()


def _perform(task: ChunkTask, name: str, files: dict[str, bytes], versions: str) -> tuple[Any, float]:
    if versions != code_versions():
        raise InputError("a Dask worker has another orbitcheck, NumPy or SciPy than this run, so results could differ")
    with _unpacking:
        if name not in _unpacked:
            _unpacked[name] = tempfile.TemporaryDirectory(prefix="orbitcheck-")
            for relative, content in files.items():
                write_bytes(Path(_unpacked[name].name, relative), content)
        task = replace(task, folder=Path(_unpacked[name].name).resolve())
        task.content  # noqa: B018 - importing a suite is not safe in two threads at once
    return perform(task, float("inf"))
