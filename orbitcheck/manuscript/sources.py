"""Reads one source file, so that its line ends and its kinds of space change nothing."""

import re
from contextlib import suppress
from pathlib import Path

from orbitcheck.errors import InputError
from orbitcheck.files import read_text

MAX_BYTES = 20_000_000
_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000\f\v]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")


def read_main_source(path: Path, *, any_bytes: bool = False) -> str:
    text = read_source(path, any_bytes=any_bytes)
    if not text.strip():
        raise InputError(f"{path} is empty")
    return text


def read_source(path: Path, *, any_bytes: bool = False) -> str:
    """With `any_bytes`, what is not UTF-8 becomes U+FFFD: TeX lets it pass in comments, and class files have some."""
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES // 10**6} MB, the limit for a manuscript")
    text = _decoded(path, any_bytes)
    if "\0" in text:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8")
    return _INVISIBLE.sub("", _SPACES.sub(" ", text))


def _decoded(path: Path, any_bytes: bool) -> str:
    if any_bytes:
        with suppress(OSError):  # read_text words the complaint
            return path.read_text(encoding="utf-8-sig", errors="replace")
    return read_text(path)
