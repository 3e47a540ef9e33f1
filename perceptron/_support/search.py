"""`learning.one_epoch`, made fast. A test holds the two equal.

Where mistakes are rare, NumPy skips to the next one. Where they are frequent, calling NumPy
costs more than it saves, so points in the plane are visited in plain floats.
"""

import numpy as np

from ..learning import Rule, find_error, update
from ..neuron import net_input
from .rounding import NEAR_ZERO, add

BLOCK = 256  # NumPy works out z for this many rows in hardly more time than for one
OFTEN = 1 / 40  # mistakes for each visit, above which plain floats are quicker

End = tuple[np.ndarray, float, list[int]]  # an epoch's last w and b, and the visits that were wrong


class Search:
    """Runs epochs over the rows of one table, in any order."""

    def __init__(self, X: np.ndarray) -> None:
        self.largest = np.abs(X).max(axis=0)
        self.errs_often = False

    def one_epoch(self, X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, rule: Rule) -> End:
        tolerance = self._rounding_limit(len(X), w, b, rule.eta)
        epoch = _in_floats if len(w) == 2 and self.errs_often else _skipping
        w, b, mistakes = epoch(X, y, w, b, rule, tolerance)
        self.errs_often = len(mistakes) > OFTEN * len(X)
        return w, b, mistakes

    def _rounding_limit(self, rows: int, w: np.ndarray, b: float, eta: float) -> float:
        """More than rounding can change any z by, in an epoch that starts from w and b."""
        # Even if every visit is a mistake, the weights and the bias stay within these.
        largest_w = abs(w) + rows * eta * self.largest
        largest_b = abs(b) + rows * eta
        return 2 * NEAR_ZERO * float(self.largest.dot(largest_w) + largest_b)


def _skipping(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, rule: Rule, tolerance: float
) -> End:
    signs, mistakes = 2.0 * y - 1, []
    visit, z = _next_possible_mistake(X, signs, w, b, 0, tolerance)
    while visit < len(X):
        if abs(z) <= tolerance:
            z = float(net_input(X[visit], w, b))
        error = find_error(z, int(y[visit]), rule)
        if error != 0:
            w, b = update(w, b, X[visit], error, rule)
            mistakes.append(visit)
        visit, z = _next_possible_mistake(X, signs, w, b, visit + 1, tolerance)
    return w, b, mistakes


def _in_floats(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, rule: Rule, tolerance: float
) -> End:
    (w1, w2), mistakes = w.tolist(), []
    columns = X[:, 0].data, X[:, 1].data, y.data  # these give Python's own numbers, with no copy
    for visit, (x1, x2, label) in enumerate(zip(*columns, strict=True)):
        z = w1 * x1 + w2 * x2 + b
        if abs(z) <= tolerance:
            z = float(net_input((x1, x2), (w1, w2), b))
        if error := find_error(z, label, rule):
            change = rule.eta * error
            w1, w2 = add(w1, change * x1), add(w2, change * x2)
            b = add(b, change) if rule.learn_bias else b
            mistakes.append(visit)
    return np.array([w1, w2]), b, mistakes


def _next_possible_mistake(
    X: np.ndarray, signs: np.ndarray, w: np.ndarray, b: float, first: int, tolerance: float
) -> tuple[int, float]:
    """The next row, from `first` on, that is wrong or too close to call, and its z in floats.

    The row is len(X) if there is none. `signs` is +1 for a row that should fire and -1 for one that
    should not, so a row is right if sign × z is above 0.
    """
    for start in range(first, len(X), BLOCK):
        block = slice(start, start + BLOCK)
        z = X[block].dot(w) + b
        possibly_wrong = signs[block] * z <= tolerance
        row = int(possibly_wrong.argmax())  # the first True, if there is one
        if possibly_wrong[row]:
            return start + row, float(z[row])
    return len(X), 0.0
