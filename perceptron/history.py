"""The record of a training run."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .neuron import net_input, step


@dataclass(frozen=True, eq=False)
class Step:
    """One visit to one example. Epochs count from 1, rows from 0; y and prediction are 0 or 1."""

    epoch: int
    row: int
    x: np.ndarray
    y: int
    z: float
    prediction: int
    w_before: np.ndarray
    b_before: float
    w_after: np.ndarray
    b_after: float

    @property
    def error(self) -> int:
        return self.y - self.prediction


def row_order(rows: int, shuffle_seed: int | None, epochs_done: int) -> np.ndarray | slice:
    """An index that puts the rows in the order of the next epoch."""
    if shuffle_seed is None:
        return slice(None)
    return np.random.default_rng([shuffle_seed, epochs_done]).permutation(rows)


@dataclass(eq=False, repr=False)
class History(Sequence[Step]):
    """Reads like a list with a Step for every visit, but stores only the updates."""

    X: np.ndarray
    y: np.ndarray
    fires_at_zero: bool
    shuffle_seed: int | None
    errors: list[int]  # the number of updates in each epoch
    update_visits: list[int]  # the visit, from 0, at which each update came
    _weights: list[bytes]  # the rows of `weights`, as bytes: the quickest copy of a small array

    def order(self, epochs_done: int) -> np.ndarray | slice:
        return row_order(len(self.X), self.shuffle_seed, epochs_done)

    @property
    def weights(self) -> np.ndarray:
        """A row (w1, ..., wd, b) for the start, and one more after each update."""
        return np.frombuffer(bytearray().join(self._weights)).reshape(len(self._weights), -1)

    def weights_before(self, visit: int) -> np.ndarray:
        return np.frombuffer(self._weights[bisect_left(self.update_visits, visit)]).copy()

    @property
    def lifetimes(self) -> np.ndarray:
        """For each row of `weights`, how many visits ended with those weights in place."""
        return np.diff([0, *self.update_visits, len(self)])

    def __len__(self) -> int:
        return len(self.errors) * len(self.X)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self[visit] for visit in range(len(self))[index]]
        visit = range(len(self))[index]
        epochs_done, place = divmod(visit, len(self.X))
        order = self.order(epochs_done)
        row = place if isinstance(order, slice) else int(order[place])
        before, after = self.weights_before(visit), self.weights_before(visit + 1)
        x, y = self.X[row].copy(), int(self.y[row])
        z = float(net_input(x, before[:-1], before[-1]))
        return Step(
            epochs_done + 1, row, x, y, z, int(step(z, self.fires_at_zero)),
            before[:-1], float(before[-1]), after[:-1], float(after[-1]),
        )  # fmt: skip

    def __repr__(self) -> str:
        return f"<History of {len(self)} steps, {len(self.update_visits)} of them updates>"
