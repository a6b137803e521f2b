"""How the kernel says no."""

from collections.abc import Iterator
from contextlib import contextmanager


class Rejected(Exception):
    """A certificate does not establish what it claims, or checking it would pass a limit of size."""


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Rejected(reason)


@contextmanager
def malformed_is_rejected() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        raise Rejected(f"the certificate is malformed or too large ({error!r})") from error
