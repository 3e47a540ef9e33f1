"""A square of pixels to draw on."""

import anywidget
import traitlets

from .panel import static


class Grid(anywidget.AnyWidget):
    """`pixels` holds 0 or 1 for each pixel, row by row: 25 of them make a grid of 5 by 5.

    Put it among a panel's pictures, and follow it with
    `grid.observe(panel.respond(panel.changed), "pixels")`.
    """

    _esm = static("grid.bundle.js")
    pixels = traitlets.List(traitlets.Int()).tag(sync=True)
    strokes = traitlets.Int().tag(sync=True)  # how many the user has begun
