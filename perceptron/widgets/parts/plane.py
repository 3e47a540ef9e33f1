"""The plane: points and lines, on which the browser reports taps and drags."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import anywidget
import numpy as np
import traitlets
from numpy.typing import ArrayLike

from ... import geometry
from ...formatting import class_names, number, shortened
from ...learning import Rule
from . import drawing
from .drawing import SMALL, Circles, Drawing, Path, Shape, Text, rectangle
from .panel import static
from .scene import USUAL_RULE, Scene
from .view import Block

LEFT, TOP, SIDE = 62, 8, 320  # of the square that holds the points
WIDTH = LEFT + SIDE + 16
NEAR = 0.05  # how near a point you must press, as a share of that square's side
LONGEST_NAME = 36  # letters, of a class or an axis


@dataclass(frozen=True)
class Gesture:
    """A "tap", the first move of a drag ("grab") or a later one ("drag"), in the data's units."""

    kind: str
    origin: list[float]  # where the press began
    at: list[float]  # where the pointer is now
    on_arrow: bool = False


class Plane(anywidget.AnyWidget):
    """The backdrop holds what stays while a line moves: the axes, the points and the legend."""

    _esm = static("plane.bundle.js")
    backdrop = traitlets.Unicode().tag(sync=True)
    picture = traitlets.Dict().tag(sync=True)
    box: Any = traitlets.List().tag(sync=True)
    listens = traitlets.Unicode().tag(sync=True)  # for changes to the "line" or the "points"
    arrow = traitlets.Bool(True)  # whether to draw w
    scene: Scene = None  # type: ignore[assignment]

    def show(self, scene: Scene, description: str, rule: Rule = USUAL_RULE, **lines: Any) -> None:
        """Draw each line (w1, w2, b) in the look that its keyword names.

        The side on which the "main" line fires is shaded, and what it misclassifies is circled.
        """
        with self.hold_sync():  # one message, so one redraw
            self.set_scene(scene, class_names(scene.classes.tolist()))
            marks = self.marks(lines, rule)
            self.picture = {"marks": drawing.svg(marks), "description": description}
        self.lines, self._drawing = lines, self.drawing(marks, description)

    @property
    def blocks(self) -> list[Block]:
        return [self._drawing]

    def listen(self, what: str, handle: Callable[[Gesture], None]) -> None:
        """Let the user change the "line" or the "points", and pass each gesture to `handle`."""

        def receive(_: Any, message: dict[str, Any], buffers: Any) -> None:
            if "gesture" in message:
                handle(Gesture(**message["gesture"]))
                self.send("ready")  # the browser holds back the next move of a drag until now

        self.listens = what
        self.on_msg(receive)

    def set_scene(self, scene: Scene, names: list[str]) -> None:
        """Draw the backdrop, unless it is there already. `names` are the classes'."""
        if scene is self.scene:
            return
        self.scene, self.box = scene, list(scene.box)
        self.places = self.to_screen(scene.X)
        self.radius = 10 if len(scene.X) <= 8 else 5.5 if len(scene.X) <= 120 else 4
        legend, height = _legend(names)
        shapes = [*self._axes(), *drawing.points(self.places, scene.y, self.radius), *legend]
        if self.listens == "points":
            shapes.append(Circles("handle", self.places, NEAR * SIDE))
        self._backdrop = Drawing(WIDTH, height, "", shapes)
        self.backdrop = self._backdrop.svg()

    def drawing(self, marks: list[Shape], description: str) -> Drawing:
        """The whole picture, as the script puts it together."""
        return Drawing(WIDTH, self._backdrop.height, description, [*marks, *self._backdrop.shapes])

    def to_screen(self, places: ArrayLike) -> np.ndarray:
        left, right, bottom, top = self.scene.box
        shares = (np.reshape(places, (-1, 2)) - (left, top)) / (right - left, bottom - top)
        return SIDE * shares + (LEFT, TOP)

    def marks(self, lines: Mapping[str, Any], rule: Rule, row: int | None = None) -> list[Shape]:
        """What goes under the backdrop. `row` is that of the point being visited."""
        shapes: list[Shape] = []
        if "main" in lines:
            main = np.asarray(lines["main"], dtype=float)
            zero_fires = rule.fires_at_zero and not rule.tie_is_mistake
            region = geometry.firing_region(main[:2], main[2], self.scene.box, zero_fires)
            if len(region) > 0:
                shapes.append(Path("positive", [self.to_screen(region)], opacity=0.2))
            wrong = self.places[self.scene.wrong(main, rule)]
            shapes.append(Circles("wrong", wrong, 1.4 * self.radius + 2))
        for look, line in lines.items():
            shapes += self._line(look, np.asarray(line[:2], dtype=float), line[2])
        if row is not None:
            half = 1.4 * self.radius + 8
            x, y = self.places[row] - half
            shapes.append(Path("current", [rectangle(x, y, 2 * half, 2 * half)]))
        return shapes

    def _line(self, look: str, w: np.ndarray, b: float) -> list[Shape]:
        ends = self.to_screen(geometry.boundary(w, b, self.scene.box))
        if len(ends) == 0:
            why = "the line is off the picture" if w.any() else "no line: w = 0"
            return [Text(LEFT + SIDE / 2, TOP + 24, why)] if look == "main" else []
        shapes: list[Shape] = [Path(look, [ends])]
        if self.listens == "line":
            shapes.append(Path("handle", [ends]))
        if not (self.arrow and geometry.is_square(self.scene.box)):
            return shapes

        foot = self.to_screen(self.scene.foot(w, b))[0].clip(ends.min(axis=0), ends.max(axis=0))
        along = w * (1, -1) / math.hypot(*w)
        axes = np.array([along, (-along[1], along[0])])  # along w, and along the line
        shaft, head = [(0, 0), (52, 0)], [(41, -7), (52, 0), (41, 7)]
        if self.listens == "line":
            shapes.append(Circles("tip", [foot + 50 * along], 22))
        shapes.append(Path(look, [foot + shaft @ axes, foot + head @ axes]))
        if look == "main":
            x, y = foot + (22, -14) @ axes
            shapes.append(Text(x, y + 5, "w"))
        return shapes

    def _axes(self) -> list[Shape]:
        left, right, bottom, top = self.scene.box
        across, up = (shortened(name, LONGEST_NAME) for name in self.scene.axis_names)
        shapes: list[Shape] = [
            Path("frame", [rectangle(LEFT, TOP, SIDE, SIDE)]),
            Text(LEFT + SIDE / 2, TOP + SIDE + 37, across),
            Text(17, TOP + SIDE / 2, up, upwards=True),
        ]
        for value in _ticks(left, right):
            x = self.to_screen((value, top))[0, 0]
            shapes.append(Path("grid" if value else "axis", [[(x, TOP), (x, TOP + SIDE)]]))
            shapes.append(Text(x, TOP + SIDE + 18, number(value, 12), SMALL))
        for value in _ticks(bottom, top):
            y = self.to_screen((left, value))[0, 1]
            shapes.append(Path("grid" if value else "axis", [[(LEFT, y), (LEFT + SIDE, y)]]))
            shapes.append(Text(LEFT - 5, y + 5, number(value, 12), SMALL, "end"))
        return shapes


def _ticks(low: float, high: float) -> list[float]:
    """About five round numbers from low to high."""
    rough_gap = (high - low) / 5
    power = 10.0 ** math.floor(math.log10(rough_gap))
    gap = next(times * power for times in (1, 2, 5, 10) if times * power >= rough_gap)
    return [gap * i for i in range(math.ceil(low / gap), math.floor(high / gap) + 1)]


def _legend(names: list[str]) -> tuple[list[Shape], int]:
    """The legend, in as many rows as it needs, and the height at which it ends."""
    words, places = [], []
    x, y = 12.0, TOP + SIDE + 54
    for name in [*(shortened(name, LONGEST_NAME) for name in names), "misclassified", "fires"]:
        width = 30 + 8.5 * max(len(name), 7)
        if x + 12 + 8 * len(name) > WIDTH + 4:
            x, y = 12, y + 20
        places.append((x, y))
        words.append(Text(x + 12, y + 5, name, SMALL, "start"))
        x += width
    symbols = drawing.points(np.array(places[:2]), np.array([0, 1]), radius=6)
    swatch = Path("positive", [rectangle(places[3][0] - 7, y - 7, 14, 14)], opacity=0.3)
    return [*words, *symbols, Circles("axis", [places[2]], 7), swatch], y + 12
