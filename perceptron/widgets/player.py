"""The player on its own, with no sliders."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from .._support import validation
from .._support.history import History
from ..model import Perceptron
from .parts.panel import Panel
from .parts.player import MOST_STEPS, Player, fit_for_player
from .parts.scene import Scene

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Replay(Panel):
    """Play `path` over the points. It is a model's history_, or a plain list of (w, b).

    Or leave out `path` and give Perceptron's keywords, to train with those and play that run.
    A list takes `fires_at_zero` and `tie_is_mistake`, which decide what is misclassified at z = 0.
    """

    title = "the player"

    def __init__(self, X: Any, y: Any, path: Any = None, **settings: Any) -> None:
        scene = Scene.of(X, y)
        self.player = Player()
        if path is None and settings:
            model = fit_for_player(Perceptron(**settings), scene.X, scene.labels)
            self.player.show_run(scene, model.history_, at=0)
        elif isinstance(path, History):
            self._show_history(scene, path, settings)
        elif hasattr(path, "__len__"):
            self._show_list(scene, path, settings)
        else:
            raise ValueError(
                f"path must be a list of (w, b) or a model's history_, not {path!r}. "
                "To have the player train, give it a setting instead, such as eta=1."
            )
        super().__init__([], [self.player])

    def _show_history(self, scene: Scene, history: History, settings: dict[str, Any]) -> None:
        if settings:
            raise ValueError(f"A history has its own settings. Leave out {', '.join(settings)}.")
        if not (np.array_equal(history.X, scene.X) and np.array_equal(history.y, scene.y)):
            raise ValueError("That history is of other points. Pass the X and y it learned.")
        self.player.show_run(scene, history, at=0)

    def _show_list(self, scene: Scene, path: Any, settings: dict[str, Any]) -> None:
        for name, value in settings.items():
            if name not in ("fires_at_zero", "tie_is_mistake"):
                raise ValueError(f"A list of (w, b) is played as it is. Leave out {name}.")
            settings[name] = validation.switch(name, value)
        scene = replace(scene, **settings)
        if len(path) == 0:
            self.player.show_hint(scene, "The path is empty, so there is nothing to play yet.")
        else:
            self.player.show_path(scene, _weights(path))

    def still(self, figure: Figure) -> None:
        self.player.still_of_run(figure)

    def describe(self) -> str:
        return " ".join(self.player.sentences())


def _weights(path: Any) -> np.ndarray:
    """A row (w1, w2, b) for each entry of the path."""
    if len(path) > MOST_STEPS:
        raise ValueError(f"The player takes up to {MOST_STEPS:,} steps, not {len(path):,}.")
    rows = []
    for index, entry in enumerate(path):
        try:
            (w1, w2), b = entry
            rows.append(validation.features([[w1, w2, b]])[0])
        except (TypeError, ValueError):
            raise ValueError(
                f"path[{index}] is {entry!r}, but each entry must look like ([0.5, 1], -2): "
                "two weights, then the bias."
            ) from None

    first_w = path[0][0]
    can_change = isinstance(first_w, list | np.ndarray)
    if len(path) > 1 and can_change and all(w is first_w for w, _ in path):
        raise ValueError(
            "Every entry of path holds the very same w, so only its last value is left. "
            "Store a copy each time: path.append((w.copy(), b))."
        )
    return np.array(rows)
