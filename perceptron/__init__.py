"""The code behind the lessons. Read neuron.py, learning.py and model.py, in order."""

from ._support.folds import hidden_output
from ._support.history import History
from .learning import Step
from .model import Perceptron
from .neuron import mcp_neuron, net_input, step

__all__ = ["History", "Perceptron", "Step", "hidden_output", "mcp_neuron", "net_input", "step"]
