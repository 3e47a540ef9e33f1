"""The learning rule of lesson 3, and the training loop of lesson 4."""

from dataclasses import dataclass

import numpy as np

from ._support.rounding import add, add_to_weights
from ._support.search import next_possible_mistake, rounding_limit
from .neuron import net_input


def find_error(z: float, label: int, fires_at_zero: bool, tie_is_mistake: bool) -> int:
    """The label minus the prediction: +1 for a miss, -1 for a false alarm, and 0 if right."""
    if z > 0:
        prediction = 1
    elif z < 0:
        prediction = 0
    elif tie_is_mistake:  # the books that test y·z ≤ 0 count z = 0 as wrong, whatever the label
        prediction = 1 - label
    else:
        prediction = 1 if fires_at_zero else 0
    return label - prediction


def update(
    w: np.ndarray, b: float, x: np.ndarray, error: int, eta: float, learn_bias: bool
) -> tuple[np.ndarray, float]:
    """The learning rule: the new w and b after a mistake on the example x."""
    w = add_to_weights(w, eta * error * x)
    if learn_bias:
        b = add(b, eta * error)
    return w, b


@dataclass(frozen=True, eq=False)
class Epoch:
    """What one pass over the examples did."""

    mistakes: list[int]  # the visits, counted from 0 in this epoch, that led to an update
    w: np.ndarray  # the weights and bias that it ended with
    b: float


def train(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    b: float,
    *,
    eta: float,
    epochs: int,
    fires_at_zero: bool,
    tie_is_mistake: bool,
    learn_bias: bool,
    shuffle_seed: int | None,
) -> list[Epoch]:
    """Start from w and b, and correct each mistake in turn until an epoch has none."""
    record = []
    largest = np.abs(X).max(axis=0)
    for epoch in range(epochs):
        examples, labels = X, y
        if shuffle_seed is not None:
            order = shuffled_order(len(X), shuffle_seed, epoch)
            examples, labels = X[order], y[order]

        # A right answer changes nothing, so we go straight to the next one that may be wrong.
        signs = 2.0 * labels - 1
        tolerance = rounding_limit(largest, len(X), w, b, eta)
        mistakes = []
        visit = next_possible_mistake(examples, signs, w, b, 0, tolerance)
        while visit < len(examples):
            x, label = examples[visit], int(labels[visit])
            error = find_error(float(net_input(x, w, b)), label, fires_at_zero, tie_is_mistake)
            if error != 0:
                w, b = update(w, b, x, error, eta, learn_bias)
                mistakes.append(visit)
            visit = next_possible_mistake(examples, signs, w, b, visit + 1, tolerance)

        record.append(Epoch(mistakes, w, b))
        if len(mistakes) == 0:
            break
    return record


def shuffled_order(rows: int, seed: int, epoch: int) -> np.ndarray:
    """The row numbers in a random order. The same seed and epoch always give the same order."""
    return np.random.default_rng([seed, epoch]).permutation(rows)
