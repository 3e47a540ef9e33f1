"""Two kinds of penguin, two measurements, and three ways to pick weights from one run."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

import ipywidgets as ui
import numpy as np

from .. import datasets
from .._support.history import History
from ..formatting import count
from ..model import Perceptron
from .parts.panel import Panel
from .parts.plane import Plane
from .parts.scene import Scene
from .parts.slider import Slider
from .parts.view import Table, View

PAIRS = ["Adelie, Chinstrap", "Adelie, Gentoo", "Chinstrap, Gentoo"]
NAMES = ["last (solid)", "pocket (dashed)", "averaged (dotted)"]
Picker = Callable[[History], np.ndarray]


class Species(Panel):
    """Each argument takes a run's history and returns weights, with the bias last."""

    title = "last, pocket and averaged weights"

    def __init__(self, last: Picker, pocket: Picker, averaged: Picker) -> None:
        self.pickers = {"main": last, "green": pocket, "purple": averaged}  # by their lines' looks
        self.pair = ui.Dropdown(options=PAIRS, description="species")
        self.across = ui.Dropdown(options=datasets.PENGUIN_FEATURES, description="across")
        self.up = ui.Dropdown(options=datasets.PENGUIN_FEATURES, index=1, description="up")
        self.epochs = Slider("epochs", range(1, 101), 100)
        self.shuffle = ui.Checkbox(description="shuffle the rows once", indent=False)
        self.standardise = ui.Checkbox(description="standardise", indent=False)
        self.plane = Plane(arrow=False)
        self.words = View("pn-side")
        controls = [self.pair, self.across, self.up, self.epochs, self.shuffle, self.standardise]
        super().__init__(controls, [self.plane, self.words])

    def refresh(self) -> None:
        scene = _scene(self.pair.value, self.across.value, self.up.value)
        lines = self._train(scene)
        self.wrong = [int(scene.wrong(line).sum()) for line in lines.values()]
        rows = list(zip(NAMES, self.wrong, strict=True))

        errors = self.model.errors_
        outcome = "Converged" if self.model.converged_ else "Stopped"
        self.words.show(
            f"{outcome} after {count(len(errors), 'epoch')}.",
            f"The last epoch made {count(errors[-1], 'update')}.",
            Table(["weights", f"misclassified, of {len(scene.y)}"], rows),
            "The shading and the circled points belong to the last weights.",
        )
        scores = "; ".join(f"{name}: {wrong} misclassified" for name, wrong in rows)
        self.plane.show(scene, f"Three lines between two species. {scores}.", **lines)

    def _train(self, scene: Scene) -> dict[str, Any]:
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


@cache
def _scene(pair: str, *columns: str) -> Scene:
    X, y = datasets.penguins(pair.split(", "), as_frame=False)
    chosen = [datasets.PENGUIN_FEATURES.index(name) for name in columns]
    return replace(Scene.of(X[:, chosen], y), columns=list(columns))
