"""Skip the examples that are clearly right. Training comes out as if it had visited each one."""

import numpy as np

from .rounding import NEAR_ZERO

BLOCK = 256  # NumPy works out z for this many rows in hardly more time than for one


def next_possible_mistake(
    X: np.ndarray, signs: np.ndarray, w: np.ndarray, b: float, first: int, tolerance: float
) -> int:
    """The next row, from `first` on, that is wrong or too close to call. len(X) if there is none.

    `signs` is +1 for a row that should fire and -1 for one that should not, so a row is right if
    sign × z is above 0.
    """
    for start in range(first, len(X), BLOCK):
        block = slice(start, start + BLOCK)
        z = X[block].dot(w) + b
        possibly_wrong = signs[block] * z <= tolerance
        row = int(possibly_wrong.argmax())  # the first True, if there is one
        if possibly_wrong[row]:
            return start + row
    return len(X)


def rounding_limit(largest: np.ndarray, rows: int, w: np.ndarray, b: float, eta: float) -> float:
    """More than rounding can change any z by, in an epoch that starts from w and b.

    `largest` holds the largest absolute value of each feature.
    """
    # Even if every visit is a mistake, the weights and the bias stay within these.
    largest_w = abs(w) + rows * eta * largest
    largest_b = abs(b) + rows * eta
    return 2 * NEAR_ZERO * (largest.dot(largest_w) + largest_b)
