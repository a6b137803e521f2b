"""Hypothesis, set up so that a seed alone decides the run, and so that it writes no file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar
from unittest.mock import patch

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity
from hypothesis.errors import Unsatisfiable
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants
from hypothesis.strategies import SearchStrategy

Example = TypeVar("Example")


class _Found(Exception):
    pass


def find_failure(
    strategy: SearchStrategy[Example],
    fails: Callable[[Example], bool],
    *,
    seed: int,
    examples: int,
    shrink: bool = True,
) -> list[Example]:
    """The simplest failing example found, in a list of one, or an empty list.

    `fails` may call `assume` and `target`. Count the valid examples in it: a run that had none also finds nothing.
    """
    failures: list[Example] = []

    @hypothesis.seed(seed)
    @_settings(examples, shrink)
    @hypothesis.given(strategy)
    def holds(example: Example) -> None:
        if fails(example):
            failures.append(example)
            raise _Found

    with _without_local_constants(), suppress(_Found, Unsatisfiable):
        holds()
    return failures[-1:]


def _settings(examples: int, shrink: bool) -> hypothesis.settings:
    """A field left out would come from the active profile, which the variable CI changes."""
    return hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=examples,
        derandomize=False,
        database=None,
        verbosity=Verbosity.quiet,
        phases=[Phase.generate, Phase.target] + [Phase.shrink] * shrink,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        deadline=None,
        print_blob=False,
        backend="hypothesis",
    )


@contextmanager
def _without_local_constants() -> Iterator[None]:
    """Hypothesis draws on the constants in whatever local modules are loaded, and caches them on disk.

    It has no setting to stop that.
    """
    providers.CONSTANTS_CACHE.cache.clear()
    try:
        with patch.object(providers, "_get_local_constants", Constants):
            yield
    finally:
        providers.CONSTANTS_CACHE.cache.clear()
