"""Taking in data: checks that name the offending value, and ways to keep a pass over a large sample cheap."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from orbitcheck.errors import InputError

# A NumPy scalar for one sample, or an array with an entry for each sample of a batch.
Floats = Any

BLOCK = 2**15
LOG_ROOT_TWO_PI = float(0.5 * np.log(2 * np.pi))


class BadValueError(InputError):
    """One observation cannot be used. `position` is its index, for callers that know which row of a file it was."""

    def __init__(self, cause: str, position: tuple[int, ...]) -> None:
        super().__init__(f"index {position[0] if len(position) == 1 else position}: {cause}")
        self.cause, self.position = cause, position

    def __reduce__(self) -> tuple[type, tuple[str, tuple[int, ...]]]:
        return type(self), (self.cause, self.position)


def as_samples(data: ArrayLike) -> np.ndarray:
    """One sample, or a batch with a sample in each row, as float64. A table of one column is one sample."""
    if type(data) is not np.ndarray or data.dtype != np.float64:
        data = _as_floats(data)
    if data.ndim == 2 and data.shape[1] == 1:
        data = data[:, 0]
    if data.ndim not in (1, 2):
        raise InputError(f"expected a sample, or a batch with one sample a row, but got {data.ndim} dimensions")
    if not data.size:
        raise InputError("there are no data")
    return data


def _as_floats(data: Any) -> np.ndarray:
    if hasattr(data, "columns") and len(data.columns) > 1:
        raise InputError(f"got a table of {len(data.columns)} columns: pass one, or an array with one sample a row")
    try:
        values = np.asarray(data)
        if values.dtype.kind in "cmM":
            raise TypeError(f"their type is {values.dtype}")
        values = values.astype(float, copy=False)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"the data must be real numbers, in rows of equal length: {error}") from None
    return np.where(data.mask, np.nan, values) if hasattr(data, "filled") else values


def refuse_any(bad: np.ndarray, samples: np.ndarray, cause: str) -> None:
    if bad.any():
        position = tuple(int(index) for index in np.unravel_index(bad.argmax(), bad.shape))
        raise BadValueError(f"{samples[position]:g} {cause}", position)


def require_finite(samples: np.ndarray) -> None:
    refuse_any(~np.isfinite(samples), samples, "is not a finite number")


def require_non_negative(samples: np.ndarray) -> None:
    require_finite(samples)
    refuse_any(samples < 0, samples, "is negative, but a folded normal takes no negative values")


def require_varying(low: Floats, high: Floats) -> None:
    if np.any(low == high):
        which = f" in sample {np.argmax(low == high)}" if np.ndim(low) else ""
        raise InputError(f"all values{which} are equal, so the likelihood has no maximum: it grows as sigma shrinks")


def positive(name: str, value: Any) -> np.ndarray:
    values = np.asarray(value, dtype=float)
    if not np.all((values > 0) & (values < np.inf)):
        raise InputError(f"{name} must be positive and finite, not {value}")
    return values


def whole_number(name: str, value: Any, least: int) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float | np.number)
        or not (float(value).is_integer() and int(value) >= least)
    ):
        raise InputError(f"{name} must be a whole number of at least {least}, not {value!r}")
    return int(value)


def blocks(samples: np.ndarray, size: int = BLOCK) -> list[np.ndarray]:
    """Slices along the last axis, short enough that temporaries stay in the processor's cache."""
    n = samples.shape[-1]
    return [samples] if n <= size else [samples[..., start : start + size] for start in range(0, n, size)]


def two_point_rule(counts: np.ndarray, means: np.ndarray, deviations: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Two weighted points for each bin, with its count, mean and variance. Sums over them are exact for quadratics."""
    halves = 0.5 * counts
    return np.concatenate((means - deviations, means + deviations)), np.concatenate((halves, halves))
