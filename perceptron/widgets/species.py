"""Two kinds of penguin, two measurements, and three ways to pick weights from one run."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import ipywidgets as ui
import numpy as np

from .. import datasets
from .._support.history import History
from ..formatting import count
from ..model import Perceptron
from .parts import text
from .parts.panel import Panel
from .parts.plane import Plane
from .parts.scene import Scene
from .parts.slider import Slider

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PAIRS = ["Adelie, Chinstrap", "Adelie, Gentoo", "Chinstrap, Gentoo"]
NAMES = ["last (solid)", "pocket (dashed)", "averaged (dotted)"]
Picker = Callable[[History], np.ndarray]


class Species(Panel):
    """Each argument takes a run's history and returns weights, with the bias last."""

    title = "last, pocket and averaged weights"

    def __init__(self, last: Picker, pocket: Picker, averaged: Picker) -> None:
        self.pickers = {"main": last, "green": pocket, "purple": averaged}  # by their lines' looks
        self.tables = {pair: datasets.penguins(pair.split(", ")) for pair in PAIRS}
        X, _ = self.tables[PAIRS[0]]
        self.pair = ui.Dropdown(options=PAIRS, description="species")
        self.across = ui.Dropdown(options=list(X.columns), description="across")
        self.up = ui.Dropdown(options=list(X.columns), index=1, description="up")
        self.epochs = Slider("epochs", range(1, 101), 100)
        self.shuffle = ui.Checkbox(description="shuffle the rows once", indent=False)
        self.standardise = ui.Checkbox(description="standardise", indent=False)
        self.plane = Plane()
        self.words = text.side()
        controls = [self.pair, self.across, self.up, self.epochs, self.shuffle, self.standardise]
        super().__init__(controls, [self.plane, self.words])

    def refresh(self) -> None:
        X, y = self.tables[self.pair.value]
        scene = Scene.of(X[[self.across.value, self.up.value]], y)
        lines = self._train(scene)
        self.wrong = [int(scene.wrong(line).sum()) for line in lines.values()]
        rows = list(zip(NAMES, self.wrong, strict=True))
        self.summaries = [f"{name}: {wrong} of {len(y)} misclassified" for name, wrong in rows]

        errors = self.model.errors_
        outcome = "Converged" if self.model.converged_ else "Stopped"
        status = text.paragraphs(
            f"{outcome} after {count(len(errors), 'epoch')}.",
            f"The last epoch made {count(errors[-1], 'update')}.",
        )
        table = text.table(["weights", f"misclassified, of {len(y)}"], rows)
        note = "<p>The shading and the circled points belong to the last weights.</p>"
        self.words.value = status + table + note
        self.plane.show(scene, self.describe(), arrow=False, **lines)

    def _train(self, scene: Scene) -> dict[str, np.ndarray]:
        """Train once, and give each picker's line in the units of the picture."""
        rows = np.arange(len(scene.X))
        if self.shuffle.value:
            rows = np.random.default_rng(0).permutation(rows)
        mean, spread = np.zeros(2), np.ones(2)
        if self.standardise.value:
            mean, spread = scene.X.mean(axis=0), scene.X.std(axis=0)
        X = (scene.X - mean) / spread
        self.model = Perceptron(epochs=self.epochs.value).fit(X[rows], scene.y[rows])

        lines = {}
        for look, pick in self.pickers.items():
            weights = np.asarray(pick(self.model.history_))
            w = weights[:-1] / spread
            b = weights[-1] - w @ mean
            lines[look] = np.append(w, b)
        return lines

    def still(self, figure: Figure) -> None:
        left, right = figure.subplots(1, 2)
        self.plane.still(left)
        text.write(right, *self.summaries)

    def describe(self) -> str:
        return f"Three lines between two species. {'; '.join(self.summaries)}."
