"""Narrow the gap between the classes, and count the updates."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .. import datasets, geometry
from ..formatting import count, number
from ..model import Perceptron
from .parts.drawing import SMALL, Circles, Drawing, Path, Shape, Text
from .parts.panel import Panel
from .parts.plane import Plane
from .parts.scene import Scene
from .parts.slider import Slider
from .parts.view import View

GAPS = [0.5, 0.3, 0.2, 0.1, 0.05, 0.03, 0.02, 0.01, 0.005, 0.002]
BOX = (-2.5, 2.5, -2.5, 2.5)


@dataclass(frozen=True)
class Run:
    """Training on the points with one gap, and what the theorem says about them."""

    gap: float
    scene: Scene
    model: Perceptron
    updates: int
    margin: float
    bound: float


@lru_cache
def run_with(gap: float) -> Run:
    X, y = datasets.corridor(40, gap)
    model = Perceptron(epochs=10_000).fit(X, y)
    return Run(
        gap=gap,
        scene=Scene(X, y, BOX, model.classes_),
        model=model,
        updates=sum(model.errors_),
        margin=geometry.margin(X, y),
        bound=geometry.mistake_bound(X, y),
    )


class Squeeze(Panel):
    """The points for the gap chosen, beside a chart of the updates and the bound for every gap."""

    title = "the margin and the mistake bound"

    def __init__(self) -> None:
        self.runs = [run_with(gap) for gap in GAPS]
        self.gap = Slider("gap", GAPS, 0.3)
        self.plane = Plane(arrow=False)
        self.words = View("pn-side")
        super().__init__([self.gap], [self.plane, self.words])

    def refresh(self) -> None:
        run = run_with(self.gap.value)
        self.status = f"{count(run.updates, 'update')}. The bound is {int(run.bound):,}."
        sizes = f"R = {number(geometry.radius(run.scene.X), 3)}, γ = {number(run.margin, 3)}"
        self.words.show(self.status, sizes, self._chart(run))
        line = (*run.model.w_, run.model.b_)
        self.plane.show(run.scene, f"Two classes with a gap of {number(run.gap)}", main=line)

    def _chart(self, chosen: Run) -> Drawing:
        shapes: list[Shape] = []
        for updates in [1, 100, 10_000, 1_000_000]:
            y = _down(updates)
            shapes.append(Path("axis", [[(98, y), (385, y)]]))
            shapes.append(Text(94, y + 5, f"{updates:,}", SMALL, "end"))
        shapes += [Text(_across(gap), 260, str(gap), SMALL) for gap in GAPS[::3]]
        here = [(_across(chosen.gap), _down(height)) for height in (chosen.bound, chosen.updates)]
        shapes += [
            Path("old", [[(_across(run.gap), _down(run.bound)) for run in self.runs]]),
            Path("main", [[(_across(run.gap), _down(run.updates)) for run in self.runs]]),
            Circles("current", here, 8),
            Text(205, 75, "bound (R/γ)²"),
            Text(310, 200, "updates made"),
            Text(230, 283, "gap, narrowing"),
        ]
        return Drawing(398, 290, "The updates and the bound both grow as the gap narrows", shapes)


def _across(gap: float) -> int:
    """Where a gap lies on the chart. Both of its scales are logarithmic."""
    return round(np.interp(math.log(gap), np.log([min(GAPS), max(GAPS)]), [368, 108]))


def _down(updates: float) -> int:
    return round(240 - 36 * math.log10(updates))
