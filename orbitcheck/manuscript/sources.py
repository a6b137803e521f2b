"""Reads one source file, so that its line ends and its kinds of space change nothing."""

import re
from pathlib import Path

from orbitcheck.errors import InputError
from orbitcheck.files import read_text

MAX_BYTES = 20_000_000
_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000\f\v]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")


def read_source(path: Path) -> str:
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES // 10**6} MB, the limit for a manuscript")
    text = read_text(path)
    if "\0" in text:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8")
    return _INVISIBLE.sub("", _SPACES.sub(" ", text))
