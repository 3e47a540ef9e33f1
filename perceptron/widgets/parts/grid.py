"""A square of pixels to draw on."""

from typing import Any

import anywidget
import traitlets

from .drawing import Drawing, Path, Text, squares
from .panel import static
from .view import Block

WIDTH, TOP = 230, 28  # as in pictures.css


class Grid(anywidget.AnyWidget):
    """`pixels` holds 0 or 1 for each pixel, row by row: 25 of them make a grid of 5 by 5."""

    _esm = static("grid.bundle.js")
    title = traitlets.Unicode().tag(sync=True)
    pixels = traitlets.List(traitlets.Int()).tag(sync=True)
    strokes = 0  # how many the user has begun

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._paint)

    def _paint(self, _: Any, message: dict[str, Any], buffers: Any) -> None:
        painted, ink = message["indices"], int(message["ink"])
        self.strokes += message["begins"]
        self.pixels = [ink if index in painted else old for index, old in enumerate(self.pixels)]
        self.send("answered")

    @property
    def blocks(self) -> list[Block]:
        size = WIDTH / len(self.pixels) ** 0.5
        title = Text(0, 17, self.title, anchor="start")
        ink = Path("solid", squares(self.pixels, 0, TOP, size))
        lines = Path("axis", squares([1] * len(self.pixels), 0, TOP, size))
        return [Drawing(WIDTH, TOP + WIDTH, "A grid of pixels to draw on", [title, ink, lines])]
