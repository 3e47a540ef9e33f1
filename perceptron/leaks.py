"""Find the features that could make a test result too good to be true. Lesson 10 explains."""

import math

import numpy as np

QUESTION = (
    "Is it a measurement that you would have for a new example, "
    "or an id, a date or a copy of the label?"
)


def find_suspects(X: np.ndarray, y: np.ndarray, names: list[str]) -> dict[str, str]:
    """The name of each feature that a person should judge, and the reason."""
    return _hiding_repeats(X, names) | _too_good(X, y == y[0], names)


def _too_good(X: np.ndarray, labels: np.ndarray, names: list[str]) -> dict[str, str]:
    """The features that alone remove 90% of the majority guess's errors, and not by chance."""
    rows = len(labels)
    rarer = int(min(labels.sum(), (~labels).sum()))  # the rows that the guess misclassifies
    # Of all the ways to place the rarer class among the sorted rows, two put it at one end. If
    # that would happen to some feature in more than 1 table of 20, it is no cause for suspicion.
    if rarer < 10 and 2 * len(names) / math.comb(rows, rarer) > 0.05:
        return {}
    errors = {name: errors_alone(values, labels) for name, values in zip(names, X.T, strict=True)}
    return {
        name: f"{name!r} alone gives the class of {rows - errors[name]:,} of {rows:,} rows."
        for name in names
        if errors[name] <= rarer / 10
    }


def errors_alone(values: np.ndarray, labels: np.ndarray) -> int:
    """How many rows the best threshold on one feature misclassifies."""
    zeros, ones = np.sort(values[labels == 0]), np.sort(values[labels == 1])
    # With each value as the threshold: the ones below it, and the zeros that are not below it.
    errors = np.searchsorted(ones, values) + len(zeros) - np.searchsorted(zeros, values)
    return int(min(errors.min(), len(values) - errors.max()))  # class 1 may be on either side


def _hiding_repeats(X: np.ndarray, names: list[str]) -> dict[str, str]:
    """The features with a new value in every row, if a tenth of the rows repeat without them."""
    counts = np.array([len(np.unique(values)) for values in X.T])
    always_new = counts == len(X)
    # Rows also match by chance, unless the other features' values combine in very many ways.
    if not always_new.any() or math.prod(counts[~always_new].tolist()) < len(X) ** 2:
        return {}
    repeats = len(X) - len(np.unique(X[:, ~always_new], axis=0))
    if repeats < max(3, len(X) / 10):
        return {}
    return {
        name: f"{name!r} is new in every row, and hides that {repeats:,} rows repeat earlier ones."
        for name, is_new in zip(names, always_new, strict=True)
        if is_new
    }
