"""What the two √n theorems have in common: the statistics of the expansion, and the laws that they obey."""

import numpy as np

from orbitcheck import LimitLaw, Simulation, Variate


def standardized(error: np.ndarray, information: np.ndarray, names: list[str]) -> dict[str, np.ndarray]:
    """For √n times the error: each coordinate over its limiting deviation, and the form in the information."""
    scores = error / np.sqrt(np.diag(np.linalg.inv(information)))
    coordinates = {f"z_{name}": column for name, column in zip(names, scores.T, strict=True)}
    return coordinates | {"error_form": np.vecdot(error @ information, error)}


def expansion(error: np.ndarray, score: np.ndarray, information: np.ndarray) -> dict[str, np.ndarray]:
    """For √n times the error and the summed score over √n. Sizes are in the information's metric."""
    linear = np.linalg.solve(information, score.T).T
    rest = error - linear
    return {"remainder": np.sqrt(np.vecdot(rest @ information, rest)), "score_form": np.vecdot(linear, score)}


def relative_error(curvature: np.ndarray, information: np.ndarray) -> np.ndarray:
    return np.linalg.norm(curvature - information, axis=(-2, -1)) / np.linalg.norm(information)


def chi_squared_law(simulation: Simulation, form: str, freedom: int, allowance: float) -> LimitLaw:
    """The quadratic form of a normal vector in its inverse covariance."""

    def quantile(share: np.ndarray) -> np.ndarray:
        from scipy.special import chdtri

        return chdtri(freedom, 1 - share)

    variate = Variate("Q", f"chi-squared with {freedom} degrees of freedom", quantile)
    rivals = {"half the covariance": "Q/2", "one and a half times the covariance": "3*Q/2"}
    return LimitLaw(simulation, form, to="Q", variate=variate, allowance=allowance, rivals=rivals)
