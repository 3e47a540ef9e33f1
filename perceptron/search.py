"""Find the next mistake by scoring many rows at once. The answer is that of going row by row."""

from collections.abc import Iterator

import numpy as np

from .neuron import TIE, net_input, step

BLOCK = 256  # rows scored at once


class Search:
    """`signed` holds each row's inputs, negated where y is 0. So a score above 0 means right."""

    def __init__(
        self,
        X: np.ndarray,
        y: np.ndarray,
        signed: np.ndarray,
        reach: np.ndarray,
        fires_at_zero: bool,
    ) -> None:
        self.X, self.y, self.fires_at_zero = X, y, fires_at_zero
        # In the kth epoch no weight is above k times its reach. We shrink each row so that the
        # terms of its score add up to at most k. Then only a score within k·TIE of 0 can be a tie.
        self.rows = signed / (np.abs(signed) @ reach)[:, None]

    def mistakes(self, weights: np.ndarray, order: np.ndarray | slice, done: int) -> Iterator[int]:
        """The place of each mistake in one epoch. After each, `weights` is read afresh."""
        X, y, rows = self.X[order], self.y[order], self.rows[order]
        doubt = 2 * TIE * (done + 1)  # twice, because the scores are rounded too
        limit = np.array(doubt)  # NumPy compares faster with an array than with a float
        for first in range(0, len(rows), BLOCK):
            block = rows[first : first + BLOCK]
            scores, i = block.dot(weights), -1
            while (i := (scores <= limit).tobytes().find(1, i + 1)) != -1:  # the next True
                if scores.item(i) < -doubt or self._is_wrong(X[first + i], y[first + i], weights):
                    yield first + i
                    block.dot(weights, scores)  # score again, into the same array

    def _is_wrong(self, x: np.ndarray, y: int, weights: np.ndarray) -> bool:
        """Ask the neuron itself, when the score is too close to call."""
        return bool(step(net_input(x, weights[:-1], weights[-1]), self.fires_at_zero) != y)
