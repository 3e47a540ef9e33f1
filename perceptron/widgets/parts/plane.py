"""The plane: points and lines, drawn by the browser, which reports taps and drags."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import anywidget
import numpy as np
import traitlets

from .panel import static
from .scene import Scene

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LOOKS: dict[str, dict[str, Any]] = {  # of lines in a still, as in pictures.css
    "main": {},
    "old": {"linestyle": "--", "color": "0.45"},
    "green": {"linestyle": "--", "color": "#009E73"},
    "purple": {"linestyle": ":", "color": "#CC79A7"},
}


@dataclass(frozen=True)
class Gesture:
    """A "tap", the first move of a drag ("grab") or a later one ("drag"), in the data's units."""

    kind: str
    origin: list[float]  # where the press began
    at: list[float]  # where the pointer is now
    on_arrow: bool = False


class Plane(anywidget.AnyWidget):
    _esm = static("plane.bundle.js")
    picture = traitlets.Dict().tag(sync=True)
    listens = traitlets.Unicode().tag(sync=True)  # for changes to the "line" or the "points"

    def show(self, scene: Scene, description: str, arrow: bool = True, **lines: Any) -> None:
        """Draw each line (w1, w2, b) in the look that its keyword names, from LOOKS.

        The side on which the "main" line fires is shaded, and what it misclassifies is circled.
        """
        self.scene = scene
        self.lines = {look: np.asarray(line, dtype=float) for look, line in lines.items()}
        wrong = scene.wrong(self.lines["main"]).tolist() if "main" in lines else []
        self.picture = scene.for_browser() | {
            "lines": {look: line.tolist() for look, line in self.lines.items()},
            "wrong": wrong,
            "arrow": arrow,
            "description": description,
        }

    def listen(self, what: str, handle: Callable[[Gesture], None]) -> None:
        """Let the user change the "line" or the "points", and pass each gesture to `handle`."""

        def receive(_: Any, message: dict[str, Any], buffers: Sequence[Any]) -> None:
            handle(Gesture(**message))
            self.send("ready")  # the browser holds back the next move of a drag until now

        self.listens = what
        self.on_msg(receive)

    def still(self, ax: Axes) -> None:
        from ... import plots

        scene = self.scene
        if len(scene.X) > 0:
            plots.points(ax, scene.X, scene.y, legend=False)
        plots.axes(ax, scene.box, scene.axis_names)
        silent, firing = self.picture["classes"]
        ax.set_title(f"●  {silent}     ▲  {firing}", parse_math=False)

        for look, line in self.lines.items():
            if look != "main":
                plots.boundary(ax, line[:2], line[2], shade=False, **LOOKS[look])
        if "main" not in self.lines:
            return
        main = self.lines["main"]
        if main.any() or (scene.fires_at_zero and not scene.tie_is_mistake):
            plots.boundary(ax, main[:2], main[2], arrow=self.picture["arrow"])
        else:  # z is 0 everywhere, and that does not count as firing, so nothing is shaded
            ax.text(0.5, 0.95, "no line: w = 0", transform=ax.transAxes, ha="center", va="top")
        x1, x2 = scene.X[scene.wrong(main)].T
        size = 520 if len(scene.X) <= 8 else 110
        ax.scatter(x1, x2, size, "none", edgecolor="black", linewidth=0.8, label="misclassified")
