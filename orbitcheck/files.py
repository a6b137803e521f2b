"""Reading users' files, and replacing ours so that an interruption leaves the old one whole."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

from orbitcheck.errors import InputError


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text (byte {error.start}); save it as UTF-8") from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def read_json(path: Path, what: str, known_format: int) -> dict[str, Any]:
    """One of our own files, each of which states its format."""
    try:
        stored = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: the {what} is not valid JSON: {error.msg}") from None
    if not isinstance(stored, dict) or not isinstance(stored.get("format"), int):
        raise InputError(f"{path} is not an orbitcheck {what}: it has no format number")
    if stored["format"] != known_format:
        raise InputError(
            f"{path} has format {stored['format']!r}, and this orbitcheck reads {known_format}; upgrade it"
        )
    return stored


def json_text(value: Any, levels: int = 2) -> str:
    return _in_rows(value, levels) + "\n"


def _in_rows(value: Any, levels: int, indent: str = "") -> str:
    """JSON with its outer levels spread over lines, so that one record is one line of a diff."""
    compact = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if not levels or len(compact) < 120 or not isinstance(value, dict | list):
        return compact
    if isinstance(value, dict):
        opening, closing = "{", "}"
        members = [(f"{json.dumps(str(key))}: ", member) for key, member in value.items()]
    else:
        opening, closing = "[", "]"
        members = [("", member) for member in value]
    rows = ",\n".join(f"{indent} {key}{_in_rows(member, levels - 1, indent + ' ')}" for key, member in members)
    return f"{opening}\n{rows}\n{indent}{closing}"


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def require_writable(folder: Path) -> None:
    """Fail now, and not after a long run."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"cannot write to the folder {folder}: {error.strerror}") from None
