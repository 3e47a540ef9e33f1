"""The lessons' live pictures. Make one the last line of a cell to show it."""

from .gate_trainer import GateTrainer as gate_trainer
from .letters import Letters as letters
from .lift import Lift as lift
from .line_by_hand import LineByHand as line_by_hand
from .neuron import DrawnNeuron as neuron
from .one_epoch import OneEpoch as one_epoch
from .own_table import OwnTable as own_table
from .parts.rerun import forget_all as forget_all
from .player import Replay as player
from .playground import Playground as playground
from .practice import Practice as practice
from .species import Species as species
from .squeeze import Squeeze as squeeze
from .ten_digits import TenDigits as ten_digits
from .three_learners import ThreeLearners as three_learners
from .two_starts import TwoStarts as two_starts

__all__ = [
    "gate_trainer",
    "letters",
    "lift",
    "line_by_hand",
    "neuron",
    "one_epoch",
    "own_table",
    "player",
    "playground",
    "practice",
    "species",
    "squeeze",
    "ten_digits",
    "three_learners",
    "two_starts",
]
