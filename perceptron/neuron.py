"""What a neuron computes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ._support.rounding import settle_ties


def mcp_neuron(excitatory: Sequence[int], inhibitory: Sequence[int], threshold: float) -> int:
    """Fire if enough excitatory inputs are on, unless any inhibitory input is."""
    return int(sum(excitatory) >= threshold and not any(inhibitory))


def net_input(x: ArrayLike, w: ArrayLike, b: float | np.ndarray) -> np.ndarray:
    """z = w·x + b, for one example or for each row of a table of them."""
    x, w = np.asarray(x, dtype=float), np.asarray(w, dtype=float)
    z = x.dot(w) + b
    # Floats make 0.1 + 0.2 - 0.3 a little more than 0. We want the answer that paper gives.
    return settle_ties(z, x, w, b)


def step(z: ArrayLike, fires_at_zero: bool = True) -> np.ndarray:
    """1 where the neuron fires, and 0 where it stays silent."""
    if fires_at_zero:
        return np.greater_equal(z, 0).astype(int)
    return np.greater(z, 0).astype(int)
