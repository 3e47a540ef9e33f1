"""The learning rule, and the loop that applies it."""

import numpy as np

from .history import History, row_order
from .neuron import TIE
from .search import Search


def train(
    X: np.ndarray,
    y: np.ndarray,
    start: np.ndarray,
    eta: float,
    epochs: int,
    fires_at_zero: bool = True,
    shuffle_seed: int | None = None,
) -> History:
    """Visit the rows in turn and correct each mistake, until an epoch has none.

    A right answer changes nothing, so we go straight from one mistake to the next.
    The bias rides along as the last weight, whose input is always 1.
    """
    # A mistake's error is +1 if y is 1 and -1 if y is 0, so each row has one possible change.
    signed = np.column_stack([X, np.ones(len(X))]) * (2.0 * y - 1)[:, None]
    changes = eta * signed
    reach = 1 + np.abs(start) + np.ones(len(X)) @ np.abs(changes)  # more than an epoch can add
    search, tiny = Search(X, y, signed, reach, fires_at_zero), TIE * float(reach.max())
    weights, errors, path = start.copy(), [], [start.tobytes()]
    visits: list[int] = []
    each_weight = weights.data  # a live view that gives plain floats, which are quick to compare

    for epoch in range(epochs):
        order = row_order(len(X), shuffle_seed, epoch)
        change, visits_so_far, updates_so_far = changes[order], epoch * len(X), len(visits)
        for i in search.mistakes(weights, order, epoch):
            weights += change[i]  # the learning rule
            for w in each_weight:
                if -tiny <= w <= tiny and w != 0.0:  # make 0.3 - 0.1 - 0.2 be 0, as on paper
                    weights[np.abs(weights) <= TIE * np.abs(change[i])] = 0
                    break
            visits.append(visits_so_far + i)
            path.append(weights.tobytes())
        errors.append(len(visits) - updates_so_far)
        if errors[-1] == 0:
            break
    return History(X, y, fires_at_zero, shuffle_seed, errors, visits, path)
