"""The record of a training run."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..learning import Rule, Step, one_epoch, update


@dataclass(frozen=True, eq=False)
class Epoch:
    """The weights and bias that one pass over the examples ended with, and its mistakes."""

    w: np.ndarray
    b: float
    mistakes: list[int]  # the visits, counted from 0 in this epoch, that led to an update


@dataclass(eq=False, repr=False)
class History(Sequence[Step]):
    """Reads like a list with a Step for every visit.

    The weights after every update could take far more memory than the data. So it keeps only what
    each epoch did, and runs an epoch again when you ask for one of its steps.
    """

    X: np.ndarray
    y: np.ndarray  # 0 or 1
    classes: np.ndarray  # the labels that 0 and 1 stand for
    start: np.ndarray  # (w1, ..., wd, b)
    rule: Rule
    shuffle_seed: int | None
    epochs: list[Epoch] = field(default_factory=list)
    _latest: list[Step] = field(default_factory=list)  # the epoch that was last run again

    def add_epoch(self, w: np.ndarray, b: float, mistakes: list[int]) -> None:
        self.epochs.append(Epoch(w, b, mistakes))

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
        w, b = self._weights_after(0)
        all_w, all_b = [w], [b]
        for epochs_done, epoch in enumerate(self.epochs):
            for row in self.order(epochs_done)[epoch.mistakes]:
                error = 1 if self.y[row] == 1 else -1  # we know that it was a mistake
                w, b = update(w, b, self.X[row], error, self.rule)
                all_w.append(w)
                all_b.append(b)
        return np.column_stack([np.array(all_w), all_b])

    @property
    def lifetimes(self) -> np.ndarray:
        """For each row of `weights`, how many visits ended with those weights in place."""
        return np.diff([0, *self.update_visits, len(self)])

    def order(self, epochs_done: int) -> np.ndarray:
        """The row numbers in the order in which the next epoch visits them."""
        if self.shuffle_seed is None:
            return np.arange(len(self.X))
        return np.random.default_rng([self.shuffle_seed, epochs_done]).permutation(len(self.X))

    def examples(self, epochs_done: int) -> tuple[np.ndarray, np.ndarray]:
        """X and y in that order."""
        if self.shuffle_seed is None:
            return self.X, self.y
        order = self.order(epochs_done)
        return self.X[order], self.y[order]

    def __len__(self) -> int:
        return len(self.epochs) * len(self.X)

    def __getitem__(self, index: int | slice) -> Any:
        visits = range(len(self))  # a range understands negative indices and slices
        if isinstance(index, slice):
            return [self[visit] for visit in visits[index]]
        epochs_done, visit = divmod(visits[index], len(self.X))
        if not self._latest or self._latest[0].epoch != epochs_done + 1:
            self._latest = self._steps(epochs_done)
        step = self._latest[visit]
        # With copies of its arrays, so that changing one cannot change the record.
        x, before, after = step.x.copy(), step.w_before.copy(), step.w_after.copy()
        return replace(step, x=x, w_before=before, w_after=after)

    def __repr__(self) -> str:
        return f"<History of {len(self)} steps, {sum(self.errors)} of them updates>"

    def _weights_after(self, epochs_done: int) -> tuple[np.ndarray, float]:
        if epochs_done == 0:
            return self.start[:-1], float(self.start[-1])
        return self.epochs[epochs_done - 1].w, self.epochs[epochs_done - 1].b

    def _steps(self, epochs_done: int) -> list[Step]:
        order = self.order(epochs_done)
        w, b = self._weights_after(epochs_done)
        steps = one_epoch(self.X[order], self.y[order], w, b, self.rule)
        return [replace(step, epoch=epochs_done + 1, row=int(order[step.row])) for step in steps]
