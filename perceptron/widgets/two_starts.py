"""One eta, two starts."""

from typing import Any

import ipywidgets as ui

from .. import datasets
from ..formatting import count, weights_in_words
from ..model import Perceptron
from .parts.panel import Panel
from .parts.plane import Plane
from .parts.scene import Scene
from .parts.slider import Slider
from .parts.view import View

ETAS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 100]
STARTS = [(0, 0, 0), (-3, 2, 3)]


class TwoStarts(Panel):
    """The same points and eta, trained from zeros on the left and from a poor line on the right."""

    title = "one eta, two starts"

    def __init__(self) -> None:
        self.scene = Scene.of(*datasets.blobs())
        self.eta = Slider("eta", ETAS, 1)
        self.planes = [Plane(arrow=False), Plane(arrow=False)]
        self.words = [View(), View()]
        columns = []
        for words, plane in zip(self.words, self.planes, strict=True):
            columns.append(ui.VBox([words, plane]).add_class("pn-side"))
        super().__init__([self.eta], columns)

    def refresh(self) -> None:
        self.models = []
        for start, plane, words in zip(STARTS, self.planes, self.words, strict=True):
            model = Perceptron(self.eta.value, init=start).fit(self.scene.X, self.scene.y)
            end = (*model.w_, model.b_)
            if any(start):
                origin = f"From {weights_in_words(start)} (dashed)"
                lines: dict[str, Any] = {"old": start, "main": end}
            else:
                origin = "From zeros"
                lines = {"main": end}
            cost = f"{count(len(model.errors_), 'epoch')}, {count(sum(model.errors_), 'update')}"
            words.show(origin, cost, f"Ends at {weights_in_words(end)}")
            plane.show(self.scene, f"The points, and the line for {weights_in_words(end)}", **lines)
            self.models.append(model)
