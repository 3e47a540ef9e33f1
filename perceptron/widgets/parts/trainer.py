"""Sliders for eta and epochs over the player."""

from typing import Any

import ipywidgets as ui

from ..._support import validation
from ...formatting import number
from ...model import Perceptron
from .frames import Training
from .panel import Panel
from .player import Player, fit_for_player
from .scene import Scene, poor_line
from .slider import Slider, steps

POOR_LINE, OWN_START = "a poor line", "your init"
STARTS = [POOR_LINE, "zeros", "random"]
ZEROS_NOTE = "From zeros, eta only rescales w and b: the line stays put."


def eta_slider(eta: float) -> Slider:
    return Slider("eta", steps(0.01, 1, 0.01), validation.rate(eta))


class Trainer(Panel):
    """Trains afresh at every change. The result is `model`. `settings` go to Perceptron."""

    model: Perceptron | None = None

    def __init__(
        self,
        player: Player,
        more_controls: list[ui.Widget],
        most_epochs: int,
        eta: float,
        epochs: int,
        init: Any,
        settings: dict[str, Any],
    ) -> None:
        Perceptron(**settings).fit([[0, 0]], [0])  # refuses a bad setting, even with no points yet
        self.player, self.settings = player, settings
        self.first_eta = eta
        self.eta = eta_slider(eta)
        epochs = validation.whole_number("epochs", epochs, least=1)
        self.epochs = Slider("epochs", range(1, most_epochs + 1), epochs)
        if isinstance(init, str) and init in STARTS:
            self.start = ui.Dropdown(options=STARTS, value=init, description="start")
        else:
            self.own_start = tuple(validation.start(init, width=2, seed=0).tolist())
            self.start = ui.Dropdown(options=[OWN_START, *STARTS], description="start")
        super().__init__([self.eta, self.epochs, self.start, *more_controls], [self.player])

    def train(self, scene: Scene, X: Any, note: str = "") -> None:
        """Train on the scene's points, which X holds with any column names, and show the run."""
        init = self.start.value
        if init == POOR_LINE:
            init = poor_line(scene.box)
        elif init == OWN_START:
            init = self.own_start
        model = Perceptron(self.eta.value, self.epochs.value, init, **self.settings)
        fit_for_player(model, X, scene.labels)

        if not model.learn_bias:
            note += f" b is fixed at {number(model.b_)}."
        if init == "zeros" and self.eta.value != self.first_eta:  # only once they have tried it
            note += f" {ZEROS_NOTE}"
        self.player.load(Training(scene, model.history_, note.strip()))
        self.model = model
