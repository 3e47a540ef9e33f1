"""The record of a training run."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..learning import Epoch, find_error, shuffled_order, update
from ..neuron import net_input, step


@dataclass(frozen=True, eq=False)
class Step:
    """One visit to one example. Epochs count from 1, and rows from 0."""

    epoch: int
    row: int
    x: np.ndarray
    y: int  # 0 or 1, whatever the two labels are called
    z: float
    prediction: int  # 0 or 1
    error: int  # the direction of the update: +1, -1, or 0 for none
    w_before: np.ndarray
    b_before: float
    w_after: np.ndarray
    b_after: float
    history: "History" = field(repr=False)  # the run that this step belongs to


@dataclass(eq=False, repr=False)
class History(Sequence[Step]):
    """Reads like a list with a Step for every visit.

    The weights after every update could take far more memory than the data. So it keeps only what
    each epoch did, and applies the learning rule again when you ask for something in between.
    """

    X: np.ndarray
    y: np.ndarray  # 0 or 1
    classes: np.ndarray  # the labels that 0 and 1 stand for
    start: np.ndarray  # (w1, ..., wd, b)
    epochs: list[Epoch]
    eta: float
    fires_at_zero: bool
    tie_is_mistake: bool
    learn_bias: bool
    shuffle_seed: int | None

    def __post_init__(self) -> None:
        # The epoch that a step was last taken from, with its order of rows and its weights.
        self._latest: tuple[int, np.ndarray, np.ndarray] | None = None

    @property
    def errors(self) -> list[int]:
        """The number of updates in each epoch."""
        return [len(epoch.mistakes) for epoch in self.epochs]

    @property
    def update_visits(self) -> list[int]:
        """The visit, counted from 0 over the whole run, at which each update came."""
        visits = []
        for epochs_done, epoch in enumerate(self.epochs):
            visits += [epochs_done * len(self.X) + visit for visit in epoch.mistakes]
        return visits

    @property
    def weights(self) -> np.ndarray:
        """A row (w1, ..., wd, b) for the start, and one more after each update."""
        rows = [self.start]
        for epochs_done in range(len(self.epochs)):
            rows.append(self._replay(epochs_done, self.order(epochs_done))[1:])
        return np.vstack(rows)

    @property
    def lifetimes(self) -> np.ndarray:
        """For each row of `weights`, how many visits ended with those weights in place."""
        return np.diff([0, *self.update_visits, len(self)])

    def order(self, epochs_done: int) -> np.ndarray:
        """The row numbers in the order in which the next epoch visited them."""
        if self.shuffle_seed is None:
            return np.arange(len(self.X))
        return shuffled_order(len(self.X), self.shuffle_seed, epochs_done)

    def __len__(self) -> int:
        return len(self.epochs) * len(self.X)

    def __getitem__(self, index: int | slice) -> Any:
        visits = range(len(self))  # a range understands negative indices and slices
        if isinstance(index, slice):
            return [self._step(visit) for visit in visits[index]]
        return self._step(visits[index])

    def __repr__(self) -> str:
        return f"<History of {len(self)} steps, {sum(self.errors)} of them updates>"

    def _step(self, visit_in_run: int) -> Step:
        epochs_done, visit = divmod(visit_in_run, len(self.X))
        if self._latest is None or self._latest[0] != epochs_done:
            order = self.order(epochs_done)
            self._latest = epochs_done, order, self._replay(epochs_done, order)
        _, order, weights = self._latest

        mistakes = self.epochs[epochs_done].mistakes
        before = weights[bisect_left(mistakes, visit)]  # bisect counts the earlier mistakes
        after = weights[bisect_left(mistakes, visit + 1)]
        row = int(order[visit])
        x, label = self.X[row], int(self.y[row])
        z = float(net_input(x, before[:-1], before[-1]))
        return Step(
            epoch=epochs_done + 1,
            row=row,
            x=x.copy(),
            y=label,
            z=z,
            prediction=int(step(z, self.fires_at_zero)),
            error=find_error(z, label, self.fires_at_zero, self.tie_is_mistake),
            w_before=before[:-1].copy(),
            b_before=float(before[-1]),
            w_after=after[:-1].copy(),
            b_after=float(after[-1]),
            history=self,
        )

    def _replay(self, epochs_done: int, order: np.ndarray) -> np.ndarray:
        """A row (w1, ..., wd, b) for the start of the next epoch, and one after each update."""
        if epochs_done == 0:
            w, b = self.start[:-1], float(self.start[-1])
        else:
            w, b = self.epochs[epochs_done - 1].w, self.epochs[epochs_done - 1].b
        all_w, all_b = [w], [b]
        for row in order[self.epochs[epochs_done].mistakes]:
            error = 1 if self.y[row] == 1 else -1  # we know that it was a mistake
            w, b = update(w, b, self.X[row], error, self.eta, self.learn_bias)
            all_w.append(w)
            all_b.append(b)
        return np.column_stack([np.array(all_w), all_b])
