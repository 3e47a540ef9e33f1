"""One eta and one number of epochs, for learners that differ only in their loss."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import ipywidgets as ui
import numpy as np

from ..formatting import number
from ..learning import Rule
from .parts.drawing import SMALL, Circles, Drawing, Path, Shape, Text
from .parts.panel import Panel
from .parts.plane import Plane
from .parts.scene import Scene
from .parts.slider import Slider
from .parts.view import View

ETAS = [0.0001, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.12, 0.2, 0.5, 1, 10, 100]
MOST_EPOCHS = 50
HIGHEST_LOSS = 1_000_000  # a curve that passes this goes off its chart
MOST_POINTS = 200  # every move of eta trains each learner in a plain Python loop
RULE = Rule(tie_is_mistake=True)

Function = Callable[..., Any]


@dataclass(frozen=True)
class Run:
    """The weights (w1, w2, b) and the mean loss, at the start and after each finished epoch."""

    weights: np.ndarray
    losses: np.ndarray
    diverges: bool  # sooner or later, perhaps after the last of these epochs

    def diverged_by(self, epoch: int) -> bool:
        return len(self.losses) <= epoch


class ThreeLearners(Panel):
    """Trains each of `learners`, a dict of name: (loss, slope), with lesson 12's `descend`."""

    title = "three learners and their loss curves"

    def __init__(
        self, descend: Function, learners: Mapping[str, tuple[Function, Function]], X: Any, y: Any
    ) -> None:
        self.descend = descend
        self.learners = dict(learners)
        self.scene = Scene.of(X, y)
        if self.scene.classes.tolist() != [-1, 1]:
            raise ValueError("These learners need the labels −1 and +1. For 0 and 1, use 2*y - 1.")
        if len(self.scene.X) > MOST_POINTS:
            raise ValueError(f"This widget takes up to {MOST_POINTS} points. Pass fewer rows.")
        if not self.learners:
            raise ValueError("Give at least one learner, as {name: (loss, slope)}.")
        self._runs_by_eta: dict[float, dict[str, Run]] = {}

        self.eta = Slider("eta", ETAS, 0.01)
        self.epochs = Slider("epochs", range(1, MOST_EPOCHS + 1), MOST_EPOCHS)
        self.shown = ui.Dropdown(options=list(self.learners), description="line of")
        if "Adaline" in self.learners:
            self.shown.value = "Adaline"
        self.plane, self.curves = Plane(arrow=False), View("pn-side")
        super().__init__([self.eta, self.epochs, self.shown], [self.plane, self.curves])

    @property
    def runs(self) -> dict[str, Run]:
        """Each learner's whole run at the present eta. The epochs slider picks a place in it."""
        eta = self.eta.value
        if eta not in self._runs_by_eta:
            self._runs_by_eta[eta] = {
                name: self._train(loss, slope, eta) for name, (loss, slope) in self.learners.items()
            }
        return self._runs_by_eta[eta]

    def _train(self, loss: Function, slope: Function, eta: float) -> Run:
        X, y = self.scene.X, self.scene.labels
        with np.errstate(all="ignore"):  # a run that overflows is shown as having diverged
            path = self.descend(slope, X, y, eta, MOST_EPOCHS)
            weights = np.array([[*w, b] for w, b in path])
            losses = np.array([np.mean(loss(y, X @ w + b)) for w, b in path])
        finite = np.isfinite(losses) & np.isfinite(weights).all(axis=1)
        end = len(path) if finite.all() else np.argmin(finite)
        diverges = bool(end <= MOST_EPOCHS) or _grows_without_limit(slope, X, y, eta)
        return Run(weights[:end], losses[:end], diverges)

    def status(self, name: str) -> str:
        """How one learner stands after the chosen number of epochs."""
        run, epoch = self.runs[name], self.epochs.value
        if run.diverged_by(epoch):
            return f"diverged in epoch {len(run.losses)}"
        loss = number(run.losses[epoch], 2)
        if run.diverges:
            return f"diverging, loss {loss}"
        return f"loss {loss}, {self.scene.wrong(run.weights[epoch], RULE).sum()} misclassified"

    def refresh(self) -> None:
        name, epoch = self.shown.value, self.epochs.value
        description = f"{name}: {self.status(name)}"
        if self.runs[name].diverged_by(epoch):
            self.plane.show(self.scene, f"{description}, so it has no line")
        else:
            self.plane.show(self.scene, description, RULE, main=self.runs[name].weights[epoch])
        self.curves.show("", *map(self._curve, self.learners))

    def _curve(self, name: str) -> Drawing:
        """A learner's name and status, above its loss curve."""
        run, epoch = self.runs[name], self.epochs.value
        losses = run.losses[: epoch + 1]
        too_high = np.flatnonzero(losses > HIGHEST_LOSS)
        if len(too_high) > 0:
            losses = losses[: too_high[0] + 1]
        highest = min(losses.max(), HIGHEST_LOSS) or 1.0
        left, right, top, bottom = 78, 304, 50, 112
        across = np.interp(range(len(losses)), [0, MOST_EPOCHS], [left, right])
        up = np.interp(losses, [0, highest], [bottom, top])
        shapes: list[Shape] = [
            Text(0, 17, name, anchor="start", bold=name == self.shown.value),
            Text(0, 37, self.status(name), anchor="start"),
            Path("axis", [[(left, top), (left, bottom), (right, bottom)]]),
            Text(72, top + 9, number(highest, 2), SMALL, "end"),
            Text(72, bottom + 4, "0", SMALL, "end"),
            Text(193, bottom + 16, "epochs", SMALL),
            Text(right, bottom + 16, str(MOST_EPOCHS), SMALL),
            Path("main", [np.column_stack([across, up])]),
        ]
        if len(too_high) > 0 or run.diverged_by(epoch):
            tip = np.array([across[-1] + 8, top - 4])
            shapes.append(Path("main", [tip + [(0, 56), (0, 0)], tip + [(-7, 9), (0, 0), (7, 9)]]))
            shapes.append(Text(right, 88, "off the chart", anchor="end"))
        else:
            shapes.append(Circles("current", [(across[-1], up[-1])], 6))
        return Drawing(315, 134, f"The loss curve of {name}: {self.status(name)}", shapes)


def _grows_without_limit(slope: Function, X: np.ndarray, y: np.ndarray, eta: float) -> bool:
    """Whether a learner like Adaline diverges, however slowly. False for any other kind.

    If the slope is a straight line in z, an epoch multiplies the weights by the same matrix each
    time, and adds a constant. They grow without limit if an eigenvalue's size is more than 1.
    """
    net_inputs, steepness = [-1000, -1, 0, 0.5, 1, 1000], {}
    for label in (-1, 1):
        rises = np.diff([slope(label, z) for z in net_inputs]) / np.diff(net_inputs)
        if not np.allclose(rises, rises[0]):
            return False
        steepness[label] = rises[0]
    epoch = np.eye(3)
    for row, label in zip(np.column_stack([X, np.ones(len(X))]), y, strict=True):
        epoch -= eta * steepness[label] * np.outer(row, row @ epoch)
    return bool(np.abs(np.linalg.eigvals(epoch)).max() > 1 + 1e-9)
