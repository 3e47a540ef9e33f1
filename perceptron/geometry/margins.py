"""The radius, the margin and the mistake bound of lesson 7."""

import math
from contextlib import suppress
from fractions import Fraction
from typing import Any

import numpy as np

from .._support import validation
from .separability import ROUNDING, centred, is_separable

FEW_ROWS = 6  # up to this many support vectors, exact fractions are quick


def radius(X: Any) -> float:
    """R: the length of the longest row, counting the bias's constant input 1."""
    with validation.no_overflow():
        return float(np.hypot.reduce(validation.features(X), axis=1, initial=1.0).max())


def margin(X: Any, y: Any) -> float:
    """γ: the least |z| of any row under the widest separator. 0 if there is no separator."""
    return _widest(X, y)[1] if is_separable(X, y) else 0.0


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
    return _widest(X, y)[0]


def _widest(X: Any, y: Any) -> tuple[np.ndarray, float]:
    """The widest separator and its margin."""
    # Rows far from 0, such as timestamps, are almost parallel, and rounding hides how they differ.
    # So reflect them, which changes no margin, in the mirror that puts their centre on one axis.
    table, signs, centre = centred(X, y)
    axis = np.eye(len(centre))[np.argmax(np.abs(centre))]
    with np.errstate(all="ignore"), suppress(ArithmeticError, ValueError):
        image = -math.copysign(math.hypot(*centre), centre @ axis) * axis
        normal = (centre - image) / math.hypot(*(centre - image))
        mirror = np.eye(len(centre)) - 2 * np.outer(normal, normal)
        rows = signs * (image + (table - centre) @ mirror)
        order = np.argsort(-np.abs(rows).max(axis=0))  # QR is accurate if large columns come first
        weights = _wolfe(rows[:, order])[np.argsort(order)]
        if np.all(rows @ weights > ROUNDING * (np.abs(rows) @ np.abs(weights))):
            weights /= math.hypot(*weights)
            return mirror @ weights, float(np.min(rows @ weights))
    raise ValueError("The margin is too small to measure. Standardise the features first.")


def _wolfe(rows: np.ndarray) -> np.ndarray:
    """Wolfe's method. The widest separator points at the weighted average of rows nearest to 0.

    Only a few rows, the support vectors, have a share in that average. Start from one row, and
    keep bringing in the row that the present weights do worst on.
    """
    support, shares = np.array([0]), np.array([1.0])
    tried = set()
    while True:
        weights = _shortest_weights(rows[support])
        worst = np.argmin(rows @ weights)
        if rows[worst] @ weights > 1 - 1e-9 or worst in support or frozenset(support) in tried:
            return weights
        tried.add(frozenset(support))
        support, shares = _nearest_average(rows, np.append(support, worst), np.append(shares, 0))


def _shortest_weights(rows: np.ndarray) -> np.ndarray:
    """The shortest weights that give each row a net input of 1."""
    if len(rows) <= FEW_ROWS:
        exact = np.vectorize(Fraction)(rows)
        return (_solve_exactly(exact @ exact.T, np.ones(len(rows), int)) @ exact).astype(float)
    q, r = np.linalg.qr(rows.T)
    weights = q @ np.linalg.solve(r.T, np.ones(len(rows)))
    return weights + q @ np.linalg.solve(r.T, 1 - rows @ weights)  # less its rounding error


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
    if len(rows) > FEW_ROWS:
        q, r = np.linalg.qr((rows[1:] - rows[0]).T)
        others = np.linalg.solve(r, -rows[0] @ q)
    else:  # a share can be as small as 1e-20, and rounding would get its sign wrong
        first, *rest = np.vectorize(Fraction)(rows)
        edges = np.reshape(rest, (-1, len(first))) - first
        others = _solve_exactly(edges @ edges.T, -edges @ first)
    return np.append(1 - others.sum(), others).astype(float)


def _solve_exactly(matrix: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Gauss-Jordan elimination, for a positive definite matrix of fractions."""
    system = np.column_stack([matrix, wanted])
    for i in range(len(system)):
        pivot = system[i] / system[i, i]
        system -= np.outer(system[:, i], pivot)
        system[i] = pivot
    return system[:, -1]
