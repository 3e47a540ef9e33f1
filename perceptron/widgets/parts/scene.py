"""The points that a picture shows, and which of them a line misclassifies."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ... import datasets, geometry
from ..._support import validation
from ...learning import Rule, find_error
from ...neuron import net_input

OWN_POINTS = "your X, y"  # what a menu calls the points that were passed in
MOST_POINTS = 500
USUAL_RULE = Rule()


@dataclass(frozen=True, eq=False)
class Scene:
    """Points with two features, and the part of the plane in view."""

    X: np.ndarray
    y: np.ndarray  # 0 or 1
    box: geometry.Box
    classes: np.ndarray  # the labels that 0 and 1 stand for
    columns: list[Any] | None = None

    @classmethod
    def of(cls, X: Any, y: Any) -> "Scene":
        table = validation.two_features(X)
        classes, targets = validation.two_classes(y, len(table))
        return cls(table, targets, geometry.frame(table), classes, validation.column_names(X))

    @property
    def labels(self) -> np.ndarray:
        """y in the user's own labels."""
        return self.classes[self.y]

    @property
    def axis_names(self) -> list[str]:
        return [str(name) for name in self.columns or ["x₁", "x₂"]]

    def wrong(self, weights: np.ndarray, rule: Rule = USUAL_RULE) -> np.ndarray:
        """Which points the weights (w1, w2, b) misclassify."""
        net_inputs = net_input(self.X, weights[:2], weights[2]).tolist()
        visits = zip(net_inputs, self.y.tolist(), strict=True)
        return np.array([find_error(z, y, rule) != 0 for z, y in visits], dtype=bool)

    def foot(self, w: np.ndarray, b: float) -> np.ndarray:
        """Where the arrow for w starts: the place on the line nearest the picture's middle."""
        left, right, bottom, top = self.box
        middle, length = np.array([left + right, bottom + top]) / 2, np.hypot(*w)
        return middle - (w / length) * (w @ middle + b) / length


def check_points(points: int) -> None:
    if points > MOST_POINTS:
        raise ValueError(f"The picture takes up to {MOST_POINTS} points, not {points:,}.")


def built_in_classes(X: Any, y: Any, labels: Any) -> np.ndarray:
    """The two labels for a widget's own data sets: `labels`, or ±1 if y uses ±1, or 0 and 1."""
    if (X is None) != (y is None):
        raise ValueError("Give both X and y, or neither.")
    if labels is None:
        found = set() if y is None else set(np.ravel(y).tolist())
        return np.array([-1, 1] if found in ({-1}, {-1, 1}) else [0, 1])
    if y is not None:
        raise ValueError("y has its own labels, so leave out labels=. For ±1, put −1 and 1 in y.")
    if np.asarray(labels).tolist() not in ([0, 1], [-1, 1]):
        raise ValueError(f"labels must be (0, 1) or (-1, 1), not {labels!r}.")
    return np.array(labels, dtype=int)


def gate_scenes(gate: Any, X: Any, y: Any, labels: Any) -> tuple[dict[str, Scene], str]:
    """A menu of the gates and of the user's points, if any, and the name of the one to open on."""
    classes = built_in_classes(X, y, labels)
    scenes = {}
    for name in datasets.GATES:
        inputs, outputs = datasets.gate(name)
        scenes[name] = Scene.of(inputs, classes[outputs])
    if X is not None:
        if gate is not None:
            raise ValueError("Give a gate or your own X and y, not both.")
        return {OWN_POINTS: Scene.of(X, y), **scenes}, OWN_POINTS
    if gate is None:
        return scenes, "AND"
    datasets.gate(gate)  # refuses an unknown name
    return scenes, gate.upper()


def decimals(box: geometry.Box) -> int:
    """Enough decimals to tell a hundred places apart along either axis."""
    left, right, bottom, top = box
    shorter_side = min(right - left, top - bottom)
    return 2 - int(np.floor(np.log10(shorter_side)))


def poor_line(box: geometry.Box) -> tuple[float, float, float]:
    """A start that can be seen: a line through the middle of the picture, in round numbers."""
    left, right, bottom, top = box
    w1, w2 = -0.6, 0.4
    b = -(w1 * (left + right) + w2 * (bottom + top)) / 2
    return w1, w2, round(b, decimals(box) - 1)
