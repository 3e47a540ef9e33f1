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

ROUNDING = 1e-15  # this fraction of a float may be rounding error alone
NEGLIGIBLE = 1e-9  # a shortfall that is too small to matter


def is_separable(X: Any, y: Any) -> bool:
    """Whether some line (a hyperplane, with more features) has one class strictly on each side."""
    table, signs, centre = centred(X, y)
    # No verdict changes if a column is moved, or a column or row divided by a positive number.
    # So make a typical value about 1. Halving first keeps the subtraction from overflowing.
    rows = signs * np.column_stack([table[:, :-1] / 2 - centre[:-1] / 2, table[:, -1]])
    exact = np.all((table == table.round()) & (np.abs(table) <= 2**53), axis=0)  # whole numbers
    doubt = ROUNDING * np.abs(rows) + ROUNDING * np.where(exact, 0, np.abs(table) / 2)
    with validation.no_overflow():
        units = [np.median(np.abs(c[c != 0]) / 2) if c.any() else 1.0 for c in rows.T]
        sizes = np.abs(rows / units).max(axis=1, keepdims=True)
        return _has_separator(rows / units / sizes, doubt / units / sizes)


def centred(X: Any, y: Any) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """X with a column of ones on its right, each row's sign, and a centre for each column."""
    table = validation.features(X)
    _, targets = validation.two_classes(y, len(table))
    table = np.column_stack([table, np.ones(len(table))])
    centre = []
    for values in map(np.unique, table.T):  # where values are closest, the most digits are needed
        centre.append(values[np.argmin(np.diff(values / 2, append=np.inf))])
    return table, 2 * targets[:, None] - 1, np.array(centre)


def _has_separator(rows: np.ndarray, doubt: np.ndarray) -> bool:
    """Lower the squared shortfalls until the rows are separated by more than their `doubt`."""
    weights = np.zeros(rows.shape[1])
    previous_loss = np.inf
    while not np.all(rows @ weights > doubt @ np.abs(weights)):
        shortfalls = 1 - rows @ weights
        short = shortfalls > NEGLIGIBLE
        loss = np.sum(shortfalls[short] ** 2)
        if not 0 < loss < previous_loss:
            return False
        previous_loss = loss
        # Newton's method: aim to cancel these shortfalls, and go that way while the loss falls.
        change = _least_squares(rows[short], shortfalls[short], doubt[short])
        weights = weights + _best_fraction(shortfalls, rows @ change) * change
    return True


def _least_squares(rows: np.ndarray, wanted: np.ndarray, doubt: np.ndarray) -> np.ndarray:
    """The v that brings rows @ v nearest to `wanted`, without leaning on rounding errors."""
    rows = np.vstack([rows, np.diag(np.linalg.norm(doubt, axis=0))])
    wanted = np.append(wanted, np.zeros(rows.shape[1]))
    sizes = np.where(rows.any(axis=0), np.abs(rows).max(axis=0), 1)  # so small columns count too
    return np.linalg.lstsq(rows / sizes, wanted, rcond=100 * ROUNDING)[0] / sizes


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
