"""A slider with a box beside it, in which an exact value can be typed."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import anywidget
import traitlets

from ...formatting import number
from .panel import static


class Slider(anywidget.AnyWidget):
    """Dragging moves `value` from stop to stop. Typing gives any value between the two ends.

    If every stop is an int, it takes whole numbers only. The first value becomes a stop too, so it
    is kept even if it lies beyond the others.
    """

    _esm = static("slider.bundle.js")
    description = traitlets.Unicode().tag(sync=True)
    stops: Any = traitlets.List().tag(sync=True)
    value: Any = traitlets.Any().tag(sync=True)
    refusal = traitlets.Unicode()  # why the last text typed was not taken, for the panel to show

    def __init__(self, description: str, stops: Iterable[float], value: float) -> None:
        super().__init__(description=description, stops=sorted({*stops, value}), value=value)
        self.on_msg(self._receive)

    def enter(self, typed: str) -> None:
        """Take the value that the user typed, or say in `refusal` what is wrong with it."""
        self.refusal = ""
        if re.search(r"[1-9]0*,\d{3}\b", typed):
            self.refusal = f"“{typed}” may have decimals or thousands. Type it with no comma."
            return
        try:
            self.value = float(typed.replace("−", "-").replace(",", "."))
        except ValueError:
            self.refusal = f"{self._requirement()}, not “{typed}”."

    @traitlets.validate("value")
    def _check(self, proposal: Any) -> float:
        value = proposal["value"]
        in_range = self.stops[0] <= value <= self.stops[-1]
        if not in_range or (self._is_whole() and value != int(value)):
            raise ValueError(f"{self._requirement()}, not {value}.")
        return int(value) if self._is_whole() else float(value)

    def _is_whole(self) -> bool:
        return all(isinstance(stop, int) for stop in self.stops)

    def _requirement(self) -> str:
        kind = "a whole number" if self._is_whole() else "a number"
        low, high = number(self.stops[0], 10), number(self.stops[-1], 10)
        return f"{self.description} must be {kind} from {low} to {high}"

    def _receive(self, _: Any, message: dict[str, str], buffers: Sequence[Any]) -> None:
        self.enter(message["typed"])
        self.send("answered")


def steps(low: float, high: float, step: float) -> list[float]:
    """Evenly spaced stops that include both ends, and are free of rounding errors."""
    multiples = range(round(low / step), round(high / step) + 1)
    return [float(f"{multiple * step:.12g}") for multiple in multiples]
