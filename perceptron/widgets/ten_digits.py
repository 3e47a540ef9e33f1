"""Draw a digit, and watch ten net inputs compete."""

from typing import Any

import numpy as np

from .._support import validation
from ..formatting import number
from .parts.drawing import SMALL, Circles, Drawing, Path, Shape, Text, rectangle, squares
from .parts.grid import Grid
from .parts.panel import Panel
from .parts.view import View

SIDE = 8  # pixels along a side of an image
PIXEL = 9  # the size of one pixel in a picture of weights
CORNER = (5, 26)  # where that picture begins
KEY = "Each digit's weights: orange is above 0, and blue is below. The dots mark your ink."


class TenDigits(Panel):
    """A classifier's `W` and `b` at work on a grid, which opens on the first image of `X`.

    The images' pixels run from 0 to 1, and `y` holds their labels. `z` holds the net inputs of
    what is on the grid.
    """

    title = "ten digits on a pixel grid"
    kept = ("row", "from_image")

    def __init__(self, W: Any, b: Any, X: Any, y: Any) -> None:
        if np.shape(W) != (10, SIDE**2) or np.shape(b) != (10,):
            raise ValueError(
                "W needs 10 rows of 64 weights, and b needs 10 biases. "
                f"Their shapes are {np.shape(W)} and {np.shape(b)}."
            )
        self.W, self.b = np.array(W, dtype=float), np.array(b, dtype=float)
        if not (np.isfinite(self.W).all() and np.isfinite(self.b).all()):
            raise ValueError("W and b must hold finite numbers.")
        images = validation.features(X)
        if images.shape[1] != SIDE**2 or images.min() < 0 or images.max() > 1:
            raise ValueError("Each row of X needs 64 pixels, from 0 for paper to 1 for ink.")
        self.images = (images >= 0.5).astype(int)
        self.labels = validation.labels(y, len(images))
        self.usual_z = np.median(np.abs(self.images @ self.W.T + self.b).max(axis=1))
        self.row = 0
        self.from_image = True  # whether what is on the grid began as that row's image
        self.grid = Grid(title="Draw here", pixels=self.images[0].tolist())
        self.shades = [_shades(w / (np.abs(self.W).max() or 1)) for w in self.W]

        self.words, self.chart, self.gallery = View("pn-wide"), View("pn-side"), View("pn-wide")
        buttons = [
            self.button("Clear drawing", self.clear),
            self.button("Next test image", self.next_image),
            self.button("Move left", lambda: self.move(-1)),
            self.button("Move right", lambda: self.move(+1)),
        ]
        super().__init__(buttons, [self.words, self.grid, self.chart, self.gallery])

    def opening(self) -> list[Any]:
        return [*super().opening(), self.images.tobytes()]

    def clear(self) -> None:
        self.grid.pixels = [0] * SIDE**2

    def next_image(self) -> None:
        self.row = (self.row + 1) % len(self.images)
        self.from_image = True
        self.grid.pixels = self.images[self.row].tolist()

    def move(self, columns: int) -> None:
        """Ink that leaves on one side comes back on the other, so none is lost."""
        square = np.reshape(self.grid.pixels, (SIDE, SIDE))
        self.grid.pixels = np.roll(square, columns, axis=1).ravel().tolist()

    def refresh(self) -> None:
        drawing = np.array(self.grid.pixels)
        self.z = self.W @ drawing + self.b
        self.guess = int(np.argmax(self.z))
        self.status = f"It reads this as {self.guess}."
        self.from_image &= bool(drawing.any())
        self.words.show(self.status, self._source(drawing))
        self.chart.show("", "The net input of each digit", _bars(self.z, self.guess, self.usual_z))
        self.gallery.show("", *(self._picture(digit, drawing) for digit in range(10)), KEY)

    def _source(self, drawing: np.ndarray) -> str:
        """Where the ink on the grid came from."""
        if not drawing.any():
            return "With no ink, each z is its bias."
        if not self.from_image:
            return "This is your drawing."
        image = self.images[self.row].reshape(SIDE, SIDE)
        for columns in range(SIDE):
            if np.array_equal(drawing, np.roll(image, columns, axis=1).ravel()):
                moved = ", moved" if columns else ""
                return f"A test image{moved}. Its label is {self.labels[self.row]}."
        return "A test image, with your changes."

    def _picture(self, digit: int, drawing: np.ndarray) -> Drawing:
        """One digit's weights, with a dot on each that lies under ink."""
        frame = rectangle(*CORNER, SIDE * PIXEL, SIDE * PIXEL)
        shapes = [
            Text(41, 19, str(digit)),
            *self.shades[digit],
            Path("solid", squares(drawing, *CORNER, PIXEL, inset=3)),
            Path("current" if digit == self.guess else "axis", [frame]),
        ]
        under_ink = number(self.W[digit] @ drawing)
        return Drawing(82, 102, f"The weights of {digit} under ink add up to {under_ink}", shapes)


def _bars(z: np.ndarray, guess: int, usual_z: float) -> Drawing:
    """A bar for each digit's net input, up or down from a line at 0.

    The scale stays the same while you draw, unless a bar grows beyond `usual_z`.
    """
    zero, longest = 105, 82
    heights = longest * z / (max(np.abs(z).max(), usual_z) or 1)
    shapes: list[Shape] = []
    for digit, height in enumerate(heights):
        x = 18 + 31 * digit
        value_at = zero - height - 5 if height >= 0 else zero - height + 15
        shapes += [
            Path("best" if digit == guess else "bar", [rectangle(x - 12, zero, 24, -height)]),
            Text(x, value_at, number(z[digit], 1), SMALL),
            Text(x, 225, str(digit)),
        ]
    shapes.append(Path("axis", [[(2, zero), (313, zero)]]))
    shapes.append(Circles("current", [(18 + 31 * guess, 219)], 13))
    values = "; ".join(f"{digit}: {number(value, 1)}" for digit, value in enumerate(z))
    return Drawing(315, 236, f"Net inputs of {values}", shapes)


def _shades(w: np.ndarray) -> list[Shape]:
    """Weights from -1 to 1, as pixels. The largest share one shade, so that the rest show."""
    shades = np.clip(1.5 * w, -1, 1).round(1)
    shapes: list[Shape] = []
    for shade in np.unique(shades):
        look = "positive" if shade > 0 else "negative"
        shapes.append(Path(look, squares(shades == shade, *CORNER, PIXEL), abs(shade)))
    return shapes
