"""A square of pixels to draw on."""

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
    strokes = traitlets.Int().tag(sync=True)  # how many the user has begun

    @property
    def blocks(self) -> list[Block]:
        size = WIDTH / len(self.pixels) ** 0.5
        title = Text(0, 17, self.title, anchor="start")
        ink = Path("solid", squares(self.pixels, 0, TOP, size))
        lines = Path("axis", squares([1] * len(self.pixels), 0, TOP, size))
        return [Drawing(WIDTH, TOP + WIDTH, "A grid of pixels to draw on", [title, ink, lines])]
