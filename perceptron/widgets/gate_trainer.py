"""A perceptron learns a logic gate."""

from typing import Any

import ipywidgets as ui

from .parts.player import Player
from .parts.scene import gate_scenes
from .parts.trainer import POOR_LINE, Trainer

MOST_EPOCHS = 30


class GateTrainer(Trainer):
    """A perceptron learns a gate (AND unless you name another), or your own X and y.

    `labels=(-1, 1)` gives the gates those labels. The other keywords are Perceptron's.
    """

    title = "a gate, with sliders for eta and epochs"

    def __init__(
        self,
        gate: str | None = None,
        *,
        X: Any = None,
        y: Any = None,
        labels: Any = None,
        eta: float = 0.1,
        epochs: int = 2,
        init: Any = POOR_LINE,
        **settings: Any,
    ) -> None:
        self.scenes, chosen = gate_scenes(gate, X, y, labels)
        self.gate = ui.Dropdown(options=list(self.scenes), value=chosen, description="gate")
        super().__init__(Player(), [self.gate], MOST_EPOCHS, eta, epochs, init, settings)

    def refresh(self) -> None:
        scene = self.scenes[self.gate.value]
        self.train(scene, scene.X)
