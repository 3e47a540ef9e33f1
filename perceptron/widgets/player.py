"""The player on its own, with no sliders."""

from dataclasses import replace
from typing import Any

import numpy as np

from .._support import validation
from .._support.history import History
from ..learning import Rule
from ..model import Perceptron
from .parts.frames import Hint, Lines, Training
from .parts.panel import Panel
from .parts.player import Player, check_steps, fit_for_player
from .parts.scene import Scene, check_points


class Replay(Panel):
    """Play `path` over the points. It is a model's history_, or a plain list of (w, b).

    Or leave out `path` and give Perceptron's keywords, to train with those and play that run.
    A list takes `fires_at_zero` and `tie_is_mistake`, which decide what is misclassified at z = 0.
    """

    title = "the player"

    def __init__(self, X: Any, y: Any, path: Any = None, **settings: Any) -> None:
        scene = Scene.of(X, y)
        check_points(len(scene.X))
        run: Lines
        if path is None and settings:
            model = fit_for_player(Perceptron(**settings), scene.X, scene.labels)
            run = Training(scene, model.history_)
        elif isinstance(path, History):
            run = _from_history(scene, path, settings)
        elif hasattr(path, "__len__"):
            run = _from_list(scene, path, settings)
        else:
            raise ValueError(
                f"path must be a list of (w, b) or a model's history_, not {path!r}. "
                "To have the player train, give it a setting instead, such as eta=1."
            )
        self.player = Player()
        self.player.load(run, at=0)
        super().__init__([], [self.player])


def _from_history(scene: Scene, history: History, settings: dict[str, Any]) -> Lines:
    if settings:
        raise ValueError(f"A history has its own settings. Leave out {', '.join(settings)}.")
    if not (np.array_equal(history.X, scene.X) and np.array_equal(history.y, scene.y)):
        raise ValueError("That history is of other points. Pass the X and y it learned.")
    check_steps(len(history))
    return Training(replace(scene, classes=history.classes), history)


def _from_list(scene: Scene, path: Any, settings: dict[str, Any]) -> Lines:
    for name, value in settings.items():
        if name not in ("fires_at_zero", "tie_is_mistake"):
            raise ValueError(f"A list of (w, b) is played as it is. Leave out {name}.")
        settings[name] = validation.switch(name, value)
    if len(path) == 0:
        return Hint(scene, "The path is empty, so there is nothing to play yet.")
    check_steps(len(path))
    return Lines(scene, _weights(path), Rule(**settings))


def _weights(path: Any) -> np.ndarray:
    """A row (w1, w2, b) for each entry of the path."""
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
