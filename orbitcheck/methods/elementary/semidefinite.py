"""Semidefinite programs, solved in floats. What comes out is a guess, which the caller rounds and checks."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]

_NEGLIGIBLE, _SIZE_PENALTY, _NEWTON_STEPS = 1e-6, 1e-2, 25


def most_definite(pencil: Matrix) -> tuple[list[float], Matrix] | None:
    """Weights that make `pencil[0]` plus the weighted others as definite as can be, and that sum.

    None if it keeps a negative eigenvalue. A barrier method lowers the multiple of the identity that has to be added.
    """
    size = pencil.shape[1]
    directions = np.concatenate([pencil[1:], np.eye(size)[None]])
    point = np.zeros(len(directions))
    point[-1] = 1 + np.abs(pencil[0]).sum()
    cost = _SIZE_PENALTY * np.trace(directions, axis1=1, axis2=2)
    for pressure in 10.0 ** np.arange(11):
        cost[-1] += pressure
        try:
            point = _centred(pencil[0], directions, cost, point)
        except (np.linalg.LinAlgError, FloatingPointError):
            break
        if point[-1] > 2 * size / pressure + _NEGLIGIBLE:
            return None
        if point[-1] < -1 / pressure:
            break
    return point[:-1].tolist(), pencil[0] + np.tensordot(point[:-1], pencil[1:], 1)


@np.errstate(over="raise", invalid="raise", divide="raise")
def _centred(base: Matrix, directions: Matrix, cost: Matrix, point: Matrix) -> Matrix:
    """Damped Newton steps on the cost less the log of the determinant."""
    for _ in range(_NEWTON_STEPS):
        root = np.linalg.inv(np.linalg.cholesky(base + np.tensordot(point, directions, 1)))
        scaled = root @ directions @ root.T
        slope = np.trace(scaled, axis1=1, axis2=2) - cost
        # The Hessian is triangle.T @ triangle. Forming it would lose half the digits.
        triangle = np.asarray(np.linalg.qr(scaled.reshape(len(point), -1).T, mode="r"))
        half = np.linalg.solve(triangle.T, slope)
        length = float(np.linalg.norm(half))
        point = point + np.linalg.solve(triangle, half) / (1 + length)
        if length < 0.25:
            break
    return point


def rational_range(matrix: Matrix) -> Sequence[Sequence[Fraction]]:
    """Simple vectors that span the eigenvectors whose eigenvalues are not negligible."""
    values, vectors = np.linalg.eigh(matrix)
    rows = vectors.T[values > 10 * _NEGLIGIBLE]
    for index in range(len(rows)):
        column = np.abs(rows[index]).argmax()
        pivot = rows[index] / rows[index, column]
        rows -= np.outer(rows[:, column], pivot)
        rows[index] = pivot
    return [[Fraction(each).limit_denominator(40) for each in row] for row in rows.tolist()]
