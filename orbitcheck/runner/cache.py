"""Results of tasks, by content. A cache that is damaged or cannot be written is only slower."""

import hashlib
import os
import pickle
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from orbitcheck.errors import InputError
from orbitcheck.files import write_bytes
from orbitcheck.runner.fingerprints import engine_fingerprint

KEPT_FOR_SECONDS = 30 * 24 * 3600
_SEAL_LENGTH = hashlib.sha256().digest_size


class Cache:
    def __init__(self) -> None:
        self._root = Path(os.environ.get("ORBITCHECK_CACHE") or user_cache_path("orbitcheck"), "results")
        self._folder = self._root / engine_fingerprint()
        if not self._folder.exists():
            self._forget_old_engines()

    def get(self, key: str) -> Any:
        """None if there is no sound entry."""
        with suppress(OSError):
            entry = (self._folder / f"{key}.result").read_bytes()
            if entry[:_SEAL_LENGTH] == _seal(key, payload := entry[_SEAL_LENGTH:]):
                return pickle.loads(payload)
        return None

    def put(self, key: str, result: Any) -> None:
        payload = pickle.dumps(result)
        with suppress(InputError):
            write_bytes(self._folder / f"{key}.result", _seal(key, payload) + payload)

    def _forget_old_engines(self) -> None:
        for folder in self._root.glob("*/"):
            with suppress(OSError):
                if time.time() - folder.stat().st_mtime > KEPT_FOR_SECONDS:
                    for entry in folder.glob("*.result"):
                        entry.unlink()
                    folder.rmdir()


def _seal(key: str, payload: bytes) -> bytes:
    return hashlib.sha256(key.encode() + payload).digest()
