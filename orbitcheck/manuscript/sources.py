"""Reads one source file, so that its line ends and its kinds of space change nothing."""

import os
import re
from pathlib import Path

from orbitcheck.errors import InputError
from orbitcheck.files import read_text

MAX_BYTES = 20_000_000
_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000\f\v]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")


def read_source(path: Path, *, any_bytes: bool = False) -> str:
    """With `any_bytes`, what is not UTF-8 becomes U+FFFD: TeX lets it pass in comments, and class files have some."""
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES // 10**6} MB, the limit for a manuscript")
    text = (
        path.read_text("utf-8-sig", "replace")
        if any_bytes and os.access(path, os.R_OK) and path.is_file()
        else read_text(path)
    )
    if "\0" in text:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8")
    return _INVISIBLE.sub("", _SPACES.sub(" ", text))
