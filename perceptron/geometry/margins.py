"""The radius, the margin and the mistake bound of lesson 7."""

import math
from typing import Any

import numpy as np

from .._support import validation
from .separability import column_sizes, is_separable, separates, signed_rows


def radius(X: Any) -> float:
    """R: the length of the longest row, counting the bias's constant input 1."""
    with validation.no_overflow():
        return float(np.hypot.reduce(validation.features(X), axis=1, initial=1.0).max())


def margin(X: Any, y: Any) -> float:
    """γ: the least |z| of any row under the widest separator. 0 if there is no separator."""
    if not is_separable(X, y):
        return 0.0
    rows = signed_rows(X, y)
    return float(np.min(rows @ _widest(rows)))


def mistake_bound(X: Any, y: Any) -> float:
    """(R/γ)²: the most updates that a run from zeros can make. inf if there is no separator."""
    gamma = margin(X, y)
    if gamma == 0:
        return math.inf
    with validation.no_overflow():
        return (radius(X) / gamma) ** 2


def widest_separator(X: Any, y: Any) -> np.ndarray:
    """The weights (w1, ..., wd, b) of length 1 that have the largest margin."""
    if not is_separable(X, y):
        raise ValueError("No line separates these two classes, so there is no widest one.")
    return _widest(signed_rows(X, y))


def _widest(rows: np.ndarray) -> np.ndarray:
    """Wolfe's method. The widest separator points at the weighted average of rows nearest to 0.

    Only a few rows, the support vectors, have a share in that average. Start from one row, and
    keep bringing in the row that the present weights do worst on.
    """
    # QR, below, is accurate for columns of very different sizes if the largest come first.
    order = np.argsort(-column_sizes(rows))
    rows = rows[:, order]
    support, shares = np.array([0]), np.array([1.0])
    tried = set()
    while True:
        weights = _shortest_weights(rows[support])
        worst = np.argmin(rows @ weights)
        if rows[worst] @ weights > 1 - 1e-9 or worst in support or frozenset(support) in tried:
            break
        tried.add(frozenset(support))
        support, shares = _nearest_average(rows, np.append(support, worst), np.append(shares, 0))
    if not separates(rows, weights):
        raise ValueError("The margin is too small to measure. Standardise the features first.")
    return weights[np.argsort(order)] / math.hypot(*weights)


def _shortest_weights(rows: np.ndarray) -> np.ndarray:
    """The shortest v that gives row · v = 1 for each of these rows."""
    q, r = np.linalg.qr(rows.T)
    return q @ np.linalg.solve(r.T, np.ones(len(rows)))


def _nearest_average(
    rows: np.ndarray, support: np.ndarray, shares: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Move the shares so that the average nears 0. Drop each row whose share runs out."""
    while True:
        goal = _best_shares(rows[support])
        falling = np.flatnonzero(goal < 0)
        if len(falling) == 0:
            return support, goal
        runs_out_at = shares[falling] / (shares[falling] - goal[falling])
        first = falling[np.argmin(runs_out_at)]
        shares = shares + runs_out_at.min() * (goal - shares)
        support, shares = np.delete(support, first), np.delete(shares, first)


def _best_shares(rows: np.ndarray) -> np.ndarray:
    """The shares, of any sign but adding up to 1, that bring the rows' average nearest to 0."""
    q, r = np.linalg.qr((rows[1:] - rows[0]).T)
    others = np.linalg.solve(r, -rows[0] @ q)
    return np.append(1 - others.sum(), others)
