"""Set the weights yourself, by dragging the line or with sliders."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import ipywidgets as ui
import numpy as np

from .. import geometry
from .._support import validation
from ..formatting import number
from ..neuron import net_input, step
from .parts import text
from .parts.panel import Panel
from .parts.plane import Gesture, Plane
from .parts.player import MOST_POINTS
from .parts.scene import OWN_POINTS, decimals, gate_scenes, poor_line
from .parts.slider import Slider, steps

if TYPE_CHECKING:
    from matplotlib.figure import Figure

OR_GATE = (1, 1, -0.5)
MOST_ROWS = 8  # with more points than this, there is no table


class LineByHand(Panel):
    """Find w and b for a gate (AND unless you name another), or for your own X and y.

    Read them back as `weights`, with the bias last. `labels=(-1, 1)` gives the gates those labels.
    The other keywords mean what they do in Perceptron.
    """

    title = "the line by hand"

    def __init__(
        self,
        gate: str | None = None,
        *,
        X: Any = None,
        y: Any = None,
        labels: Any = None,
        init: Any = None,
        fires_at_zero: bool = True,
        tie_is_mistake: bool = False,
        learn_bias: bool = True,
    ) -> None:
        self.scenes, chosen = gate_scenes(gate, X, y, labels)
        self.gate = ui.Dropdown(options=list(self.scenes), value=chosen, description="gate")
        self.fires_at_zero = validation.switch("fires_at_zero", fires_at_zero)
        self.tie_is_mistake = validation.switch("tie_is_mistake", tie_is_mistake)
        self.learn_bias = validation.switch("learn_bias", learn_bias)
        scene = self.scenes[chosen]
        if len(scene.X) > MOST_POINTS:
            raise ValueError(f"The picture takes up to {MOST_POINTS} points, not {len(scene.X):,}.")

        if init is None:
            init = poor_line(scene.box) if chosen == OWN_POINTS else OR_GATE
        w1, w2, b = validation.start(init, width=2, seed=0).tolist()
        most_w = max(3, abs(w1), abs(w2))
        # b must be able to move the line past any point, whatever the weights.
        most_b = max(most_w * np.abs(scene.X).max(axis=0).sum(), 2 * most_w, abs(b))
        self.w1 = _slider("w₁", w1, most_w)
        self.w2 = _slider("w₂", w2, most_w)
        self.b = _slider("b", b, most_b)
        sliders = [self.w1, self.w2, self.b] if learn_bias else [self.w1, self.w2]

        self.plane = Plane()
        self.words = text.side()
        super().__init__([*sliders, self.gate], [self.plane, self.words])
        self.plane.listen("line", self.respond(self.drag))

    @property
    def weights(self) -> np.ndarray:
        return np.array([self.w1.value, self.w2.value, self.b.value], dtype=float)

    def refresh(self) -> None:
        self.scene = replace(
            self.scenes[self.gate.value],
            fires_at_zero=self.fires_at_zero,
            tie_is_mistake=self.tie_is_mistake,
        )
        wrong = self.scene.wrong(self.weights)
        self.status = f"{np.sum(~wrong)} of {len(wrong)} right."
        if not wrong.any() and self.gate.value != OWN_POINTS:
            self.status += f" This neuron computes {self.gate.value}."

        words = text.paragraphs(self.status, text.weights(self.weights))
        if len(wrong) <= MOST_ROWS:
            words += self._table()
        advice = "Drag the line to slide it." if self.learn_bias else "b is fixed."
        if geometry.is_square(self.scene.box):  # otherwise there is no arrow
            advice += " Drag the arrow's tip to turn the line."
        self.words.value = f"{words}<p>{advice}</p>"
        self.plane.show(self.scene, self.describe(), main=self.weights)

    def _table(self) -> str:
        scene = self.scene
        plus_minus = scene.classes.tolist() == [-1, 1]
        names = ["−1", "+1"] if plus_minus else [str(label) for label in scene.classes]
        tests_product = plus_minus and self.tie_is_mistake
        net_inputs = net_input(scene.X, self.weights[:2], self.weights[2])
        rows = []
        for x, y, z, wrong in zip(
            scene.X, scene.y, net_inputs, scene.wrong_at(net_inputs), strict=True
        ):
            if tests_product:
                result = number(z if y == 1 else -z)
            elif self.tie_is_mistake and z == 0:
                result = "tie"
            else:
                result = names[int(step(z, self.fires_at_zero))]
            verdict = "✗ misclassified" if wrong else "✓ right"
            rows.append([number(x[0]), number(x[1]), number(z), result, names[y], verdict])
        header = ["x₁", "x₂", "z", "y·z" if tests_product else "output", "label y", "verdict"]
        return text.table(header, rows)

    def drag(self, gesture: Gesture) -> None:
        if gesture.kind == "tap":
            return
        if gesture.kind == "grab":
            self._grabbed = self.weights
        w, b = self._grabbed[:2], self._grabbed[2]
        if not w.any():
            raise ValueError("With both weights at 0 there is no line. Move w₁ or w₂ first.")

        length = math.hypot(*w)
        places = max(1, -math.floor(math.log10(length)))  # tenths, unless w is smaller than that
        if gesture.on_arrow:
            # Turn about the arrow's foot: the place on the line nearest the picture's middle.
            left, right, bottom, top = self.scene.box
            middle = np.array([left + right, bottom + top]) / 2
            foot = middle - w * (w @ middle + b) / (w @ w)
            across, up = gesture.at - foot
            angle = math.atan2(up, across)
            _move(self.w1, round(length * math.cos(angle), places))
            _move(self.w2, round(length * math.sin(angle), places))
            b = -self.weights[:2] @ foot
        else:
            b = b - w @ np.subtract(gesture.at, gesture.origin)
        if self.learn_bias:
            places += decimals(self.scene.box) - 2  # more if the points lie close together
            _move(self.b, round(b, places))

    def still(self, figure: Figure) -> None:
        left, right = figure.subplots(1, 2)
        self.plane.still(left)
        text.write(right, f"Wanted: {self.gate.value}", text.weights(self.weights), self.status)

    def describe(self) -> str:
        return f"The line for {text.weights(self.weights)}. {self.status}"


def _slider(name: str, value: float, most: float) -> Slider:
    """A slider from -most to most. It moves in tenths, unless that would make too many stops."""
    most = math.ceil(most)
    step_size = max(0.1, 10.0 ** math.ceil(math.log10(most / 1000)))
    return Slider(name, steps(-most, most, step_size), value)


def _move(slider: Slider, value: float) -> None:
    """Move the slider to the value, or as far towards it as the slider goes."""
    slider.value = float(np.clip(value, slider.stops[0], slider.stops[-1]))
