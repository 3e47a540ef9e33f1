"""Every run that the front page can show, as the lesson's own gate trainer draws it."""

import gzip
import json
from functools import cache
from typing import Any

from perceptron import widgets

CHOICES: dict[str, list[Any]] = {
    "gate": ["AND", "OR", "XOR"],
    "eta": [twentieths / 20 for twentieths in range(1, 21)],
    "epochs": list(range(1, 31)),
}
OPENING = {"gate": "AND", "eta": 0.1, "epochs": 2}


@cache
def packed(gate: str) -> bytes:
    """A gate's backdrop, and its run at each eta, as compressed JSON."""
    trainer = widgets.gate_trainer(gate)
    runs = [run(trainer, eta) for eta in CHOICES["eta"]]
    content = json.dumps({"backdrop": trainer.player.backdrop, "runs": runs})
    return gzip.compress(content.encode(), mtime=0)


def run(trainer: Any, eta: float) -> dict[str, Any]:
    """The ending for each number of epochs until it converges, and the steps that they share."""
    trainer.eta.value, player, endings = eta, trainer.player, []
    for epochs in CHOICES["epochs"]:
        trainer.epochs.value = epochs
        endings.append(player.picture)
        if trainer.model.converged_:
            break
    steps = [player.frame(position) for position in range(player.picture["end"])]
    return {"steps": steps, "endings": endings}
