"""A McCulloch-Pitts neuron with switches for its inputs."""

from collections.abc import Sequence
from itertools import product

import ipywidgets as ui

from ..neuron import mcp_neuron
from .parts.drawing import Circles, Drawing, Path, Shape, Text
from .parts.panel import Panel
from .parts.slider import Slider
from .parts.view import Table, View

NAMES = ["x₁", "x₂", "x₃"]
# For each input, in the drawing: its height, where its wire ends, and the height of "inhibits".
INPUT_Y = [40, 120, 200]
WIRE_END = [(186, 86), (174, 120), (186, 154)]
INHIBITS_Y = [40, 106, 212]


class DrawnNeuron(Panel):
    """Three inputs, of which one may inhibit, with the neuron's truth table."""

    title = "the McCulloch-Pitts neuron"

    def __init__(self) -> None:
        self.switches = [ui.Checkbox(description=f"{name} is on", indent=False) for name in NAMES]
        self.switches[0].value = True
        self.inhibits = ui.Dropdown(options=["none", *NAMES], description="inhibitory input")
        self.threshold = Slider("threshold", range(5), 2)
        self.drawing = View("pn-side")
        self.words = View("pn-side", "pn-narrow")
        controls = [*self.switches, self.inhibits, self.threshold]
        super().__init__(controls, [self.drawing, self.words])

    @property
    def inputs(self) -> tuple[int, ...]:
        return tuple(int(switch.value) for switch in self.switches)

    def output(self, inputs: Sequence[int]) -> int:
        excitatory, inhibitory = self._split(inputs)
        return mcp_neuron(excitatory, inhibitory, self.threshold.value)

    def _split(self, inputs: Sequence[int]) -> tuple[list[int], list[int]]:
        """The excitatory inputs and the inhibitory ones."""
        excitatory, inhibitory = [], []
        for name, value in zip(NAMES, inputs, strict=True):
            if name == self.inhibits.value:
                inhibitory.append(value)
            else:
                excitatory.append(value)
        return excitatory, inhibitory

    def refresh(self) -> None:
        excitatory, inhibitory = self._split(self.inputs)
        total, threshold = sum(excitatory), self.threshold.value
        if any(inhibitory):
            self.status = f"Silent: {self.inhibits.value} is on, and it vetoes."
        elif self.output(self.inputs):
            self.status = f"Fires: a count of {total} reaches {threshold}."
        else:
            self.status = f"Silent: a count of {total} is below {threshold}."
        description = f"The inputs {self.inputs} are wired to one neuron"
        self.drawing.show(self.status, Drawing(398, 240, description, self._shapes(total)))

        all_inputs = list(product((0, 1), repeat=3))
        rows = [(*inputs, self.output(inputs)) for inputs in all_inputs]
        marked = all_inputs.index(self.inputs)
        self.words.show("", Table([*NAMES, "output"], rows, marked))

    def _shapes(self, total: int) -> list[Shape]:
        shapes: list[Shape] = []
        for i, (name, on) in enumerate(zip(NAMES, self.inputs, strict=True)):
            y, end = INPUT_Y[i], WIRE_END[i]
            shapes += [_wire((58, y), end, on), Text(14, y + 6, name), *_cell(58, y, 24, on, on)]
            if name == self.inhibits.value:
                shapes.append(Circles("solid", [(end[0] - 8, end[1])], 11))
                shapes.append(Text(124, INHIBITS_Y[i], "inhibits"))

        fires = self.output(self.inputs)
        shapes.append(_wire((280, 120), (362, 120), fires))
        shapes += _cell(232, 120, 58, fires, f"{total} ≥ {self.threshold.value} ?")
        return [*shapes, *_cell(362, 120, 24, fires, fires), Text(362, 170, "output")]


def _wire(start: tuple[int, int], end: tuple[int, int], on: int) -> Shape:
    return Path("wire-on" if on else "wire-off", [[start, end]])


def _cell(x: int, y: int, radius: int, on: int, words: object) -> list[Shape]:
    return [Circles("cell-on" if on else "cell-off", [(x, y)], radius), Text(x, y + 6, str(words))]
