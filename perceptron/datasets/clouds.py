"""Made-up points in the plane. The same seed gives the same points."""

import numpy as np

from .._support import validation


def blobs(n: int = 40, spread: float = 0.45, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Two round clouds, centred on (1, 1) and (3, 2.5), to two decimals.

    A spread near 1 makes them overlap.
    """
    rng = _generator(seed)
    y = _alternating_labels(n)
    spread = validation.number("spread", spread)
    centres = np.array([[1, 1], [3, 2.5]])
    X = centres[y] + spread * rng.normal(size=(n, 2))
    return X.round(2), y


def corridor(n: int = 40, gap: float = 0.1, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Two classes on either side of an empty corridor that reaches `gap` each way from its middle.

    These are not rounded, so that the gap is exact.
    """
    rng = _generator(seed)
    y = _alternating_labels(n)
    gap = validation.number("gap", gap)
    along = rng.uniform(-1.5, 1.5, n)
    behind_wall = rng.uniform(0, 1, n) ** 2

    # The first four points stand on the walls, so that no other line has a wider gap.
    along[:4] = [-1.2, -1.2, 1.2, 1.2][:n]
    behind_wall[:4] = 0

    side = np.where(y == 1, 1, -1)
    across = side * (gap + behind_wall) + 0.3  # the corridor's middle is 0.3 from the origin
    rotation = np.array([[0.6, 0.8], [-0.8, 0.6]])
    return np.column_stack([across, along]) @ rotation, y


def rings(n: int = 60, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Class 0 in a disc around the origin, and class 1 in a ring around that, to two decimals."""
    rng = _generator(seed)
    y = _alternating_labels(n)
    angle = rng.uniform(0, 2 * np.pi, n)
    radius = rng.uniform(0.2, 0.9, n) + 1.3 * y
    X = np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
    return X.round(2), y


def random_line(n: int, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Unrounded points in the square from -1 to 1, labelled by their side of a random line."""
    rng = _generator(seed)
    n = validation.whole_number("n", n, least=2)
    p, q = rng.uniform(-1, 1, (2, 2))  # the line passes through these two points
    normal = [q[1] - p[1], p[0] - q[0]]
    X = rng.uniform(-1, 1, (n, 2))
    y = (X - p) @ normal >= 0
    return X, y.astype(int)


def _generator(seed: int) -> np.random.Generator:
    return np.random.default_rng(validation.whole_number("seed", seed, least=0))


def _alternating_labels(n: int) -> np.ndarray:
    """0, 1, 0, 1 and so on."""
    return np.arange(validation.whole_number("n", n, least=2)) % 2
