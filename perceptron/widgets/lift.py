"""Raise the points into a third dimension, where a plane can pass between the classes."""

from dataclasses import dataclass

import ipywidgets as ui
import numpy as np

from .. import datasets, geometry
from ..formatting import number
from .parts.drawing import Drawing, Path, Shape, Text, points
from .parts.panel import Panel
from .parts.slider import Slider, steps
from .parts.view import Block, Table, View

WIDTH, HEIGHT = 400, 320  # of the drawing


@dataclass(frozen=True)
class Problem:
    """Points that no line separates, and a new feature with which a plane does."""

    X: np.ndarray
    y: np.ndarray
    formula: str
    new_feature: np.ndarray
    floor: tuple[float, float]  # where the floor begins and ends, along either axis


def problems() -> dict[str, Problem]:
    X, y = datasets.gate("XOR")
    xor = Problem(X, y, "x₁x₂", X[:, 0] * X[:, 1], floor=(-0.1, 1.1))
    X, y = datasets.rings()
    rings = Problem(X, y, "x₁² + x₂²", X[:, 0] ** 2 + X[:, 1] ** 2, floor=(-2.3, 2.3))
    return {"XOR": xor, "rings": rings}


class Lift(Panel):
    """The points on a floor, raised by a new feature and seen from any side."""

    title = "a third feature"

    def __init__(self) -> None:
        self.problems = problems()
        self.planes = {}
        for name, problem in self.problems.items():
            lifted = np.column_stack([problem.X, problem.new_feature])
            self.planes[name] = geometry.widest_separator(lifted, problem.y)
        self.data = ui.Dropdown(options=list(self.problems), description="data")
        self.lift = Slider("lift", steps(0, 1, 0.05), 0)
        self.turn = Slider("turn", range(0, 181, 5), 25)
        self.drawing = View("pn-large")
        self.words = View("pn-side", "pn-narrow")
        super().__init__([self.lift, self.turn, self.data], [self.drawing, self.words])

    @property
    def chosen(self) -> Problem:
        return self.problems[self.data.value]

    def refresh(self) -> None:
        problem, lift = self.chosen, self.lift.value
        formula = f"x₃ = {number(lift)} × ({problem.formula})"
        lines: list[Block] = ["The height is a new feature:", formula]
        if lift > 0:
            self.status = "A plane passes between the classes."
            lines.append("A thin line joins each point to the plane, from above or from below.")
        else:
            self.status = "No line separates the classes."
        if len(problem.X) == 4:
            rows = []
            for (x1, x2), x3, y in zip(problem.X, problem.new_feature, problem.y, strict=True):
                rows.append([x1, x2, number(lift * x3), y])
            lines.append(Table(["x₁", "x₂", "x₃", "y"], rows))
        self.words.show(self.status, *lines)
        description = f"The points of {self.data.value} on a floor, raised by {formula}"
        self.drawing.show("", Drawing(WIDTH, HEIGHT, description, self._shapes(lift)))
        lifted = [Text(WIDTH / 2, 20, "At lift 1, a plane separates them"), *self._shapes(1)]
        self.drawing.side_blocks = [Drawing(WIDTH, HEIGHT, "The same at lift 1", lifted)]

    def view(self, lift: float) -> dict[str, np.ndarray]:
        """Where in the drawing each part falls, as a row (across, down) for each of its points."""
        problem = self.chosen
        low, high = problem.floor
        w1, w2, w3, b = self.planes[self.data.value]
        angle = np.radians(self.turn.value)

        def project(places: np.ndarray, heights: np.ndarray | float) -> np.ndarray:
            u, v = ((places - low) / (high - low) - 0.5).T  # from the middle of the floor
            across = u * np.cos(angle) + v * np.sin(angle)
            back = v * np.cos(angle) - u * np.sin(angle)
            up = 80 * back + 128 * lift * heights / problem.new_feature.max()
            return np.column_stack([WIDTH / 2 + 248 * across, 204 - up])

        def on_the_plane(places: np.ndarray) -> np.ndarray:
            return project(places, -(places @ [w1, w2] + b) / w3)

        corners = np.array([[low, low], [high, low], [high, high], [low, high]])
        beside_the_edges = low + (high - low) * np.array([[0.5, -0.2], [1.12, 0.5]])
        return {
            "floor": project(corners, 0),
            "plane": on_the_plane(corners),
            "points": project(problem.X, problem.new_feature),
            "feet": on_the_plane(problem.X),  # straight above or below each point
            "axis names": project(beside_the_edges, 0),
        }

    def _shapes(self, lift: float) -> list[Shape]:
        view, y = self.view(lift), self.chosen.y
        shapes: list[Shape] = [Path("axis", [[*view["floor"], view["floor"][0]]])]
        if lift > 0:
            shapes.append(Path("sheet", [view["plane"]], opacity=0.25))
        for (across, down), name in zip(view["axis names"], ["x₁", "x₂"], strict=True):
            shapes.append(Text(across, down + 5, name))
        shapes.append(Path("axis", np.stack([view["points"], view["feet"]], axis=1)))
        return [*shapes, *points(view["points"], y, radius=9 if len(y) == 4 else 5)]
