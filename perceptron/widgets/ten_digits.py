"""Draw a digit, and watch ten net inputs compete."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import ipywidgets as ui
import numpy as np

from .._support import validation
from ..formatting import number
from .parts import rerun, text
from .parts.grid import Grid
from .parts.panel import Panel

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SIDE = 8  # pixels along a side of an image
PIXEL = 9  # the size of one pixel in a picture of weights
KEY = "Each digit's weights: orange is above 0, and blue is below. The dots mark your ink."


class TenDigits(Panel):
    """A classifier's `W` and `b` at work on a grid, which opens on the first image of `X`.

    The images' pixels run from 0 to 1, and `y` holds their labels. `z` holds the net inputs of
    what is on the grid.
    """

    title = "ten digits on a pixel grid"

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
        self.grid = Grid(pixels=self.images[0].tolist())

        previous = rerun.take_over(self)
        if previous is not None and np.array_equal(previous.images, self.images):
            self.row = previous.row
            self.grid.pixels = list(previous.grid.pixels)

        self.words, self.chart = ui.HTML().add_class("pn-wide"), text.side()
        self.pictures = ui.HTML().add_class("pn-wide")
        buttons = [
            self.button("Clear drawing", self.clear),
            self.button("Next test image", self.next_image),
            self.button("Move left", lambda: self.move(-1)),
            self.button("Move right", lambda: self.move(+1)),
        ]
        key = ui.HTML(f"<p>{KEY}</p>").add_class("pn-wide")
        drawing = ui.VBox([ui.HTML("<p>Draw here</p>"), self.grid])
        super().__init__(buttons, [self.words, drawing, self.chart, self.pictures, key])
        self.grid.observe(self.respond(self.changed), "pixels")

    def clear(self) -> None:
        self.grid.pixels = [0] * SIDE**2

    def next_image(self) -> None:
        self.row = (self.row + 1) % len(self.images)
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
        if not drawing.any():
            source = "With no ink, each z is its bias."
        elif np.array_equal(drawing, self.images[self.row]):
            source = f"A test image. Its label is {self.labels[self.row]}."
        else:
            source = "This is your drawing."
        self.words.value = f'<div role="status">{text.paragraphs(self.status, source)}</div>'
        self.chart.value = "<p>The net input of each digit</p>" + _bars(
            self.z, self.guess, self.usual_z
        )
        self.pictures.value = "".join(
            _picture(digit, self.W, drawing, digit == self.guess) for digit in range(10)
        )

    def describe(self) -> str:
        return (
            f"A test image of a {self.labels[self.row]}, a bar for each digit's net input, and "
            f"each digit's weights as a picture. {self.status}"
        )

    def still(self, figure: Figure) -> None:
        from .. import plots

        rows = figure.add_gridspec(2, 1, height_ratios=[2.3, 1])
        top, bottom = figure.add_subfigure(rows[0]), figure.add_subfigure(rows[1])
        left, right = top.subplots(1, 2, width_ratios=[1, 2])
        plots.pixels(left, self.grid.pixels, self.status)
        colours = [plots.GREEN if digit == self.guess else "0.55" for digit in range(10)]
        right.bar(range(10), self.z, color=colours)
        right.set(xticks=range(10), ylabel="net input, z")
        largest = np.abs(self.W).max() or 1
        for digit, ax in enumerate(bottom.subplots(1, 10)):
            square = self.W[digit].reshape(SIDE, SIDE)
            ax.imshow(square, cmap=plots.DIVERGING, vmin=-largest, vmax=largest)
            ax.set(title=str(digit), xticks=[], yticks=[])
            ax.spines[:].set_visible(True)


def _bars(z: np.ndarray, guess: int, usual_z: float) -> str:
    """A bar for each digit's net input, up or down from a line at 0.

    The scale stays the same while you draw, unless a bar grows beyond `usual_z`.
    """
    zero, longest = 105, 82
    heights = longest * z / (max(np.abs(z).max(), usual_z) or 1)
    shapes = []
    for digit, height in enumerate(heights):
        x = 18 + 31 * digit
        colour = "var(--green)" if digit == guess else "var(--grey)"
        value_at = zero - height - 5 if height >= 0 else zero - height + 15
        shapes += [
            f'<path fill="{colour}" d="M{x - 12} {zero}v{-height:.1f}h24V{zero}Z"/>',
            f'<text class="pn-tick" x="{x}" y="{value_at:.0f}">{number(z[digit], 1)}</text>',
            f'<text x="{x}" y="225">{digit}</text>',
        ]
    shapes.append(f'<path class="pn-axis" d="M2 {zero}H313"/>')
    shapes.append(f'<circle class="pn-current" cx="{18 + 31 * guess}" cy="219" r="13"/>')
    values = "; ".join(f"{digit}: {number(value, 1)}" for digit, value in enumerate(z))
    return text.svg(315, 236, f"The net input of each digit. {values}", shapes)


def _picture(digit: int, W: np.ndarray, drawing: np.ndarray, is_guess: bool) -> str:
    """One digit's weights, with a dot on each that lies under ink."""
    w, size = W[digit], SIDE * PIXEL
    # Shades run from -1 to 1. The few largest weights share the ends, so that the rest show.
    shades = np.clip(1.5 * w / (np.abs(W).max() or 1), -1, 1).round(1)
    shapes = [f'<text x="41" y="19">{digit}</text>']
    for shade in np.unique(shades):
        colour = "var(--orange)" if shade > 0 else "var(--blue)"
        squares = _squares(shades == shade, inset=0)
        shapes.append(f'<path fill="{colour}" opacity="{abs(shade)}" d="{squares}"/>')
    frame = "pn-current" if is_guess else "pn-axis"
    shapes.append(f'<path class="pn-solid" d="{_squares(drawing, inset=3)}"/>')
    shapes.append(f'<rect class="{frame}" x="5" y="26" width="{size}" height="{size}"/>')
    description = f"The weights of {digit}. Those under ink add up to {number(w @ drawing)}."
    return text.svg(82, 102, description, shapes)


def _squares(chosen: np.ndarray, inset: int) -> str:
    """An SVG path with a square in each chosen pixel of a picture, `inset` from its edges."""
    path, side = "", PIXEL - 2 * inset
    for row, column in np.argwhere(chosen.reshape(SIDE, SIDE)).tolist():
        x, y = 5 + PIXEL * column + inset, 26 + PIXEL * row + inset
        path += f"M{x} {y}h{side}v{side}h-{side}Z"
    return path
