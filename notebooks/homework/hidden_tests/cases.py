"""Seeded inputs for the functions of 2a, 2b, 2c and 3a, rich in ties, negatives and sizes.

Wherever a tie matters, the numbers are whole, halves or quarters. So floats are exact, and every
right function gives the same result.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from perceptron import Perceptron
from perceptron.checks.cases import arguments_of

from . import models

Inputs = list[Any]


@dataclass(frozen=True)
class Group:
    """One kind of input to a function."""

    model: Callable[..., Any]
    draw: Callable[[Random, int], Inputs]  # makes inputs of about a given size
    belongs: Callable[..., bool] = lambda *inputs: True

    def cases(self, seed: str, how_many: int) -> list[tuple[Inputs, Any]]:
        """Inputs with their right results, smallest first. Asking for more only adds to them."""
        random = Random(seed)
        found: list[Inputs] = []
        while len(found) < how_many:
            inputs = self.draw(random, random.choice([1, 1, 2, 2, 3, 3, 4, 5, 8, 12]))
            if inputs not in found and self.belongs(*arguments_of(inputs, arrays=True)):
                found.append(inputs)
        found.sort(key=lambda inputs: (np.size(inputs[0]), len(str(inputs))))
        return [(inputs, self.model(*arguments_of(inputs, arrays=True))) for inputs in found]


def _halves(random: Random, limit: int, count: int) -> list[float]:
    """Floats from −limit to limit. Most are whole, which makes ties likely."""
    step = random.choice([1, 1, 2])
    return [random.randint(-limit * step, limit * step) / step for _ in range(count)]


def _examples(random: Random, rows: int) -> tuple[list[list[Any]], list[int]]:
    """X and y. X holds integers or floats, as a student's own data may."""
    features, limit = random.choice([1, 1, 2, 2, 3, 5]), random.choice([1, 2, 4, 9])
    if rows == 1:  # the cases that are easiest to work through on paper
        features, limit = 1, 2
    X: list[list[Any]] = [_halves(random, limit, features) for _ in range(rows)]
    if random.random() < 0.6:
        X = [[int(value) for value in x] for x in X]
    return X, [random.randint(0, 1) for _ in range(rows)]


def _line(random: Random, size: int) -> Inputs:
    X, y = _examples(random, size)
    return [X, y, _halves(random, 2, len(X[0])), _halves(random, 3, 1)[0]]


def _one_epoch(random: Random, size: int) -> Inputs:
    return [*_examples(random, size), random.choice([1.0, 0.5, 0.25]), 1]


def _whole_run(random: Random, size: int) -> Inputs:
    return [*_examples(random, size), random.choice([1.0, 0.5, 0.25]), random.choice([2, 3, 6, 15])]


def _units(random: Random, size: int) -> Inputs:
    features = min(size, 6)
    std = [random.choice([0.25, 0.5, 1.0, 2.0, 4.0, 5.0, 10.0]) for _ in range(features)]
    return [
        _halves(random, 6, features),
        _halves(random, 6, 1)[0],
        _halves(random, 9, features),
        std,
    ]


def _run_from_start(random: Random, size: int) -> Inputs:
    X, y = _examples(random, min(size, 8))
    start = _halves(random, 2, len(X[0]) + 1)
    return [X, y, start, random.choice([1.0, 0.5, 0.25]), random.choice([1, 2, 3, 6, 15])]


def _run_without_ties(random: Random, size: int) -> Inputs:
    """Small whole numbers, so that updates often cancel. The quarter in the bias prevents ties."""
    features = random.choice([1, 2, 3])
    X = [[random.randint(-1, 2) for _ in range(features)] for _ in range(min(size, 5))]
    y = [random.randint(0, 1) for _ in X]
    start = [float(random.randint(-1, 1)) for _ in range(features + 1)]
    start[-1] += 0.25
    return [X, y, start, random.choice([1.0, 0.5]), random.choice([1, 2, 3, 6, 15])]


def _is_ordinary(X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float) -> bool:
    """There is a line, with no example on it, and a single worst mistake."""
    z = X @ w + b
    distances = abs(z[(z >= 0) != y]).tolist()
    if not w.any() or 0 in z or not distances:
        return False
    return distances.count(max(distances)) == 1


def _is_edge(X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float) -> bool:
    """There is a line, and an example on it, or equally far mistakes, or no mistake."""
    return bool(w.any()) and not _is_ordinary(X, y, w, b)


# Each fault of 3a has its own marks, so its inputs must not bring out the other faults.


def _has_tie(X: np.ndarray, y: np.ndarray, start: np.ndarray, eta: float, epochs: int) -> bool:
    history = Perceptron(eta=eta, epochs=epochs, init=start).fit(X, y).history_
    return any(visit.z == 0 for visit in history)


def _cancels(X: np.ndarray, y: np.ndarray, start: np.ndarray, eta: float, epochs: int) -> bool:
    """An epoch has mistakes, and yet ends with the weights that it began with."""
    converged = models.mended_train(X, y, start, eta, epochs)[2]
    return not converged and models.mended_train(X, y, start, eta, epochs, models.SAME_WEIGHTS)[2]


def _tests_stopping(X: np.ndarray, y: np.ndarray, *settings: Any) -> bool:
    """An epoch's updates cancel, or the epochs run out just as every example comes right."""
    w, b, converged = models.mended_train(X, y, *settings)
    return _cancels(X, y, *settings) or (not converged and np.array_equal(X @ w + b >= 0, y))


GROUPS = {
    "2a ordinary": Group(models.worst_mistake, _line, _is_ordinary),
    "2a edge": Group(models.worst_mistake, _line, _is_edge),
    "2b one epoch": Group(models.train_batch, _one_epoch),
    "2b whole run": Group(models.train_batch, _whole_run),
    "2c": Group(models.original_units, _units),
    "3a_start": Group(
        models.mended_train,
        _run_from_start,
        lambda *inputs: not _has_tie(*inputs) and not _tests_stopping(*inputs),
    ),
    "3a_tie": Group(
        models.mended_train,
        _run_from_start,
        lambda *inputs: _has_tie(*inputs) and not _tests_stopping(*inputs),
    ),
    "3a_stop cancelling": Group(models.mended_train, _run_without_ties, _cancels),
    "3a_stop other": Group(models.mended_train, _run_without_ties),
}
