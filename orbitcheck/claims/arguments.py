"""Refusing a suite's mistyped argument on the line that passes it, and not deep inside a run."""

from collections.abc import Iterable
from types import UnionType
from typing import Any

from orbitcheck.errors import InputError


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise InputError(complaint)


def require_type(kind: type | UnionType, wanted: str, **arguments: object) -> None:
    for name, value in arguments.items():
        require(isinstance(value, kind), f"{name} must be {wanted}, not {type(value).__name__}")


def one_or_more(kind: type, wanted: str, name: str, given: object) -> tuple[Any, ...]:
    """A single value stands for a list of one."""
    values = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    for value in values:
        require_type(kind, wanted, **{name: value})
    return values
