"""Whether some line has one class on each side.

As in lesson 7, give each row a constant input 1, for the bias, and flip the sign of the rows of
class 0. Weights v classify every example correctly when row · v > 0 for every such signed row.

If any weights do that, a multiple of them makes every row · v at least 1. So we call the amount
by which row · v falls below 1 its shortfall, and make the sum of the squared shortfalls as small
as it can be. That sum reaches 0 if the classes are separable, and otherwise stays at 1 or more.
"""

from typing import Any

import numpy as np

from .._support import validation

ROUNDING = 2e-15  # a sum that is under this fraction of its terms may be rounding error alone
NEGLIGIBLE = 1e-9  # a shortfall that is too small to matter


def is_separable(X: Any, y: Any) -> bool:
    """Whether some line (a hyperplane, with more features) has one class strictly on each side."""
    with validation.no_overflow():
        return _has_separator(_rescaled(signed_rows(X, y)))


def signed_rows(X: Any, y: Any) -> np.ndarray:
    """X with a column of ones on its right, and the rows of the first class negated."""
    table = validation.features(X)
    _, targets = validation.two_classes(y, len(table))
    rows = np.column_stack([table, np.ones(len(table))])
    rows[targets == 0] *= -1
    return rows


def separates(rows: np.ndarray, weights: np.ndarray) -> bool:
    """Whether every row · weights is above 0, by more than rounding could account for."""
    rounding = ROUNDING * (np.abs(rows) @ np.abs(weights))
    return bool(np.all(rows @ weights > rounding))


def column_sizes(rows: np.ndarray) -> np.ndarray:
    """The largest absolute value in each column, or 1 for a column of zeros."""
    sizes = np.abs(rows).max(axis=0)
    return np.where(sizes > 0, sizes, 1.0)


def _rescaled(rows: np.ndarray) -> np.ndarray:
    """The rows in units that make a typical value about 1, so that no huge value hides the rest.

    Dividing a column or a row by a positive number changes no verdict.
    """
    rows = rows / column_sizes(rows)
    for column in rows.T:
        if column.any():
            column /= np.median(np.abs(column[column != 0]))
    return rows / np.abs(rows).max(axis=1, keepdims=True)


def _has_separator(rows: np.ndarray) -> bool:
    """Lower the squared shortfalls until the weights separate the rows, or can do no better."""
    weights = np.zeros(rows.shape[1])
    previous_loss = np.inf
    while not separates(rows, weights):
        shortfalls = 1 - rows @ weights
        short = shortfalls > NEGLIGIBLE
        loss = np.sum(shortfalls[short] ** 2)
        if not 0 < loss < previous_loss:
            return False
        previous_loss = loss
        # Newton's method: aim to cancel these shortfalls, and go that way while the loss falls.
        change = _least_squares(rows[short], shortfalls[short])
        weights = weights + _best_fraction(shortfalls, rows @ change) * change
    return True


def _least_squares(rows: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """The v that brings rows @ v nearest to `wanted`. Small columns count as much as large ones."""
    sizes = column_sizes(rows)
    return np.linalg.lstsq(rows / sizes, wanted, rcond=ROUNDING)[0] / sizes


def _best_fraction(shortfalls: np.ndarray, gains: np.ndarray) -> float:
    """How much of a change to make, from 0 to 1, if all of it takes `gains` off the shortfalls."""

    def loss_is_falling(fraction: float) -> bool:
        return bool(np.maximum(shortfalls - fraction * gains, 0) @ gains >= 0)

    if loss_is_falling(1):
        return 1.0
    low, high = 0.0, 1.0
    for _ in range(60):  # bisection
        middle = (low + high) / 2
        if loss_is_falling(middle):
            low = middle
        else:
            high = middle
    return high
