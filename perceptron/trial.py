"""Lesson 10's recipe in one call: split, standardise, train, average the weights, and test."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ._support import validation
from .model import Perceptron
from .neuron import net_input, step

EPOCHS = 20


@dataclass(frozen=True)
class Trial:
    """What was learned from the training rows, and how it did on the test rows."""

    classes: np.ndarray  # the two labels, which the fields below call 0 and 1
    weights: np.ndarray  # for the standardised features, with the bias last
    training_rows: int
    actual: np.ndarray  # 0 or 1 for each test row
    predicted: np.ndarray
    majority: int  # the commoner class among the training rows
    group: np.ndarray  # a number for each test row, which repeated rows share

    @property
    def has_too_few_groups(self) -> bool:
        """Whether repeats leave so little of the test that even a perfect score could be luck."""
        return len(set(self.group)) < min(len(self.actual), 5)

    @property
    def could_be_luck(self) -> bool:
        """Whether the lead over one fixed answer is within two standard deviations of chance."""
        # Not `majority`, which can be so unlucky in its test rows that tossing a coin beats it.
        best_guess = int(self.actual.mean() > 0.5)
        gain = (self.predicted == self.actual).astype(int) - (best_guess == self.actual)
        leads = np.bincount(self.group, weights=gain)  # so that repeated rows count once
        wins, losses = np.count_nonzero(leads > 0), np.count_nonzero(leads < 0)
        return bool(wins - losses <= 2 * np.sqrt(wins + losses))


def trial(X: Any, y: Any, seed: int = 0, on_epoch: Callable[[int], None] | None = None) -> Trial:
    """Learn from three quarters of the rows, picked at random, and predict the rest.

    on_epoch is called with 1, 2, 3 and so on as each epoch begins.
    """
    rows = validation.features(X)
    classes, labels = validation.two_classes(y, len(rows))

    repeats: dict[bytes, list[int]] = {}  # rows with the same features stay together
    for index, row in enumerate(rows + 0.0):  # adding 0 turns -0.0 into 0.0
        repeats.setdefault(row.tobytes(), []).append(index)
    groups = list(repeats.values())
    shuffled = [groups[k] for k in np.random.default_rng(seed).permutation(len(groups))]
    quarter = max(1, len(groups) // 4)
    test = [index for group in shuffled[:quarter] for index in group]
    train = [index for group in shuffled[quarter:] for index in group]
    if len(rows) < 8 or len(groups) < 3 or len(set(labels[train])) < 2:
        raise ValueError(
            "There are too few different rows to hold some back for a test. The table has "
            f"{np.sum(labels == 0):,} of {classes[0]} and {np.sum(labels == 1):,} of {classes[1]}. "
            f"Rows with the same features count once, which leaves {len(groups):,}."
        )

    with validation.no_overflow():
        mean, spread = rows[train].mean(axis=0), rows[train].std(axis=0)
        spread[np.ptp(rows[train], axis=0) == 0] = 1  # a feature that never varies
        scaled = (rows - mean) / spread

    weights = _averaged_weights(scaled[train], labels[train], on_epoch)
    predicted = step(net_input(scaled[test], weights[:-1], weights[-1]))
    majority = int(labels[train].mean() > 0.5)
    group = np.repeat(range(quarter), [len(group) for group in shuffled[:quarter]])
    return Trial(classes, weights, len(train), labels[test], predicted, majority, group)


def _averaged_weights(
    X: np.ndarray, y: np.ndarray, on_epoch: Callable[[int], None] | None
) -> np.ndarray:
    """The mean of the weights that the epochs end on, with the bias last."""
    weights = np.zeros(X.shape[1] + 1)
    after_each_epoch = []
    for epoch in range(1, EPOCHS + 1):
        if on_epoch:
            on_epoch(epoch)
        model = Perceptron(epochs=1, init=weights, shuffle=True, random_state=epoch).fit(X, y)
        weights = np.append(model.w_, model.b_)
        after_each_epoch.append(weights)
    return np.mean(after_each_epoch, axis=0)
