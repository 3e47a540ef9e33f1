"""One pass over some examples, an update at a time."""

from typing import Any

import numpy as np

from ..model import Perceptron
from .parts.frames import Training
from .parts.panel import Panel
from .parts.player import Player, fit_for_player
from .parts.scene import Scene
from .parts.trainer import eta_slider


class OneEpoch(Panel):
    """One pass from the weights w and b, or from `init`. The other keywords are Perceptron's.

    Moving eta replays the step that is in view.
    """

    title = "one update at a time"

    def __init__(
        self, X: Any, y: Any, w: Any = None, b: Any = None, eta: float = 0.5, **settings: Any
    ) -> None:
        if settings.pop("epochs", 1) != 1:
            raise ValueError("one_epoch makes one pass. For more, use player(X, y, epochs=...).")
        if w is not None or b is not None:
            if w is None or b is None or "init" in settings:
                raise ValueError("Give the start as both w and b, or as init=(w1, w2, b).")
            settings["init"] = (*np.ravel(w).tolist(), b)
        self.settings = settings
        self.scene = Scene.of(X, y)
        self.eta = eta_slider(eta)
        self.player = Player()
        super().__init__([self.eta], [self.player])

    def refresh(self) -> None:
        model = Perceptron(self.eta.value, epochs=1, **self.settings)
        self.model = fit_for_player(model, self.scene.X, self.scene.labels)
        at = self.player.position if self.player.run else 1
        self.player.load(Training(self.scene, self.model.history_), at)
