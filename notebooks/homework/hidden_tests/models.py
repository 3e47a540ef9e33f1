"""The functions of 2a, 2b, 2c and 3a. Each is right, unless it is given a mistake to make."""

from typing import Any

import numpy as np

TIE = "it takes a net input of exactly 0 not to fire. In this course a tie fires."
BOOKS = (
    "it uses the books' test for labels of ±1, y·z ≤ 0, which takes every z of 0 for a mistake. "
    "In this course a z of 0 fires, so with the label 1 it is correct."
)
LAST = "of several equally far mistakes it returns the last, not the first."
ANY_ROW = "it looks at every example, not only at the misclassified ones."
SIGNED = "it compares z itself. The distance from the line depends on the size of z, `abs(z)`."
SKIPS_TIES = "it overlooks a misclassified example that lies exactly on the line."
ONE_AT_A_TIME = "it updates after each mistake, not once at the end of the epoch."
BIAS_NO_ETA = "the bias's change is not multiplied by eta."
NO_STOP = "it does not stop after a clean epoch."
NO_LAST_ZERO = "the clean epoch's 0 is left off the list."
AVERAGED = "it averages the changes over the examples. It should add them up."
TIMES_STD = "the weights are multiplied by std. They should be divided by it."
BIAS_KEPT = "the bias is left as it was. Subtracting the mean changes it."
MEAN_ADDED = "the mean's term is added to the bias. It should be subtracted."
OLD_WEIGHTS = "the bias is corrected with the old weights, not with those divided by std."
SAME_WEIGHTS = "it takes unchanged weights for a clean epoch, but an epoch's updates can cancel."


def _error(y: Any, z: Any, mistake: str) -> Any:
    """y − ŷ, for one example or for each of many."""
    if mistake == BOOKS:
        return (2 * y - 1) * ((2 * y - 1) * z <= 0)
    return y - (z > 0 if mistake == TIE else z >= 0)


def worst_mistake(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, mistake: str = ""
) -> int | None:
    z = X @ w + b
    errors = _error(y, z, mistake)
    rows = [row for row in range(len(X)) if errors[row] != 0 or mistake == ANY_ROW]
    if mistake == SKIPS_TIES:
        rows = [row for row in rows if z[row] != 0]
    if mistake == LAST:
        rows.reverse()
    distance = z if mistake == SIGNED else abs(z)
    return max(rows, key=lambda row: distance[row], default=None)


def train_batch(
    X: np.ndarray, y: np.ndarray, eta: float, epochs: int, mistake: str = ""
) -> tuple[np.ndarray, float, list[int]]:
    w, b, errors = np.zeros(X.shape[1]), 0.0, []
    if mistake == AVERAGED:
        eta = eta / len(X)
    batches = (
        [[row] for row in range(len(X))] if mistake == ONE_AT_A_TIME else [list(range(len(X)))]
    )
    for _ in range(epochs):
        wrong = 0
        for rows in batches:
            error = _error(y[rows], X[rows] @ w + b, mistake)
            w = w + eta * error @ X[rows]
            b = b + (1 if mistake == BIAS_NO_ETA else eta) * float(error.sum())
            wrong += int(np.count_nonzero(error))
        if wrong > 0 or mistake != NO_LAST_ZERO:
            errors.append(wrong)
        if wrong == 0 and mistake != NO_STOP:
            break
    return w, b, errors


def original_units(
    w: np.ndarray, b: float, mean: np.ndarray, std: np.ndarray, mistake: str = ""
) -> tuple[np.ndarray, float]:
    raw_w = w * std if mistake == TIMES_STD else w / std
    corrections = {BIAS_KEPT: 0, MEAN_ADDED: raw_w @ mean, OLD_WEIGHTS: -w @ mean}
    return raw_w, float(b + corrections.get(mistake, -raw_w @ mean))


def mended_train(
    X: np.ndarray, y: np.ndarray, start: np.ndarray, eta: float, epochs: int, mistake: str = ""
) -> tuple[np.ndarray, float, bool]:
    w, b = start[:-1], float(start[-1])
    for _ in range(epochs):
        before, clean = [*w, b], True
        for x, label in zip(X, y, strict=True):
            error = int(_error(label, w @ x + b, mistake))
            if error != 0:
                w, b, clean = w + eta * error * x, b + eta * error, False
        if clean or (mistake == SAME_WEIGHTS and before == [*w, b]):
            return w, b, True
    return w, b, False
