"""Paints a widget's blocks as a PNG, for a reader who has no running Python."""

import warnings
from collections.abc import Iterable, Sequence
from io import BytesIO
from textwrap import wrap
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Polygon

from ...plots import BLUE, GREEN, ORANGE, PURPLE
from .drawing import LOOKS, SMALL, Circles, Drawing, Path, Shape, Text, rectangle
from .view import Block, Headline, Table

CAPTION = "A still picture. For the live widget, run all the cells of this notebook in Jupyter."
PAGE, COLUMN, GAP, LINE = 860, 350, 8, 23  # in pixels
COLOURS = {"blue": BLUE, "orange": ORANGE, "green": GREEN, "purple": PURPLE, "glow": "#f4d48c"}
COLOURS |= {"ink": "#111", "grey": "#757575", "faint": "#1112", "paper": "white", "clear": "none"}
ALIGNMENT = {"start": "left", "middle": "center", "end": "right"}


def png(columns: Sequence[tuple[Sequence[Block], bool]]) -> bytes:
    """The columns side by side, as far as they fit. Each says whether it wants the whole width."""
    drawings = [_column(blocks, is_wide) for blocks, is_wide in [*columns, ([CAPTION], True)]]
    page = _flow(drawings, PAGE)
    figure = Figure(((PAGE + GAP) / 72, page.height / 72))  # at 72 to the inch, a point is a pixel
    figure.set_layout_engine("none")
    ax = figure.add_axes((0, 0, 1, 1), xlim=(-GAP, PAGE), ylim=(page.height, 0))
    ax.axis("off")
    for shape in page.shapes:
        _paint(ax, shape)
    file = BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a name in a script that the font lacks
        figure.savefig(file, format="png", dpi=72)
    return file.getvalue()


def _column(blocks: Sequence[Block], is_wide: bool) -> Drawing:
    widths = [block.width if isinstance(block, Drawing) else COLUMN for block in blocks]
    width = PAGE if is_wide else max(widths)
    return _flow([_as_drawing(block, width) for block in blocks], width)


def _as_drawing(block: Block, width: float) -> Drawing:
    if isinstance(block, Drawing):
        return block
    if isinstance(block, Table):
        return _table(block, width)
    bold = isinstance(block, Headline)
    lines = wrap(block, int(width / (9 if bold else 8)))
    shapes = [Text(0, LINE * i + 17, line, 17, "start", bold) for i, line in enumerate(lines)]
    return Drawing(width, LINE * len(lines), "", shapes)


def _table(table: Table, width: float) -> Drawing:
    rows = [[str(cell) for cell in row] for row in (table.header, *table.rows)]
    letters = np.array([max(map(len, column)) + 1 for column in zip(*rows, strict=True)])
    middles = width * (letters.cumsum() - letters / 2) / letters.sum()
    shapes: list[Shape] = []
    for i, row in enumerate(rows):
        shapes.append(Path("grid", [rectangle(0, LINE * (i + 1), width, 0)]))
        for x, cell in zip(middles, row, strict=True):
            shapes.append(Text(x, LINE * i + 17, cell, SMALL, bold=i - 1 in (-1, table.marked)))
    return Drawing(width, LINE * len(rows), "", shapes)


def _flow(drawings: Iterable[Drawing], width: float) -> Drawing:
    """The drawings as one, set in rows like words on a page."""
    shapes: list[Shape] = []
    x = y = bottom = 0.0
    for drawing in drawings:
        if x + drawing.width > width:
            x, y = 0, bottom
        shapes += [_moved(shape, x, y) for shape in drawing.shapes]
        x += drawing.width + (2 * GAP if drawing.width > 100 else 0)
        bottom = max(bottom, y + drawing.height + GAP)
    return Drawing(width, bottom, "", shapes)


def _moved(shape: Shape, x: float, y: float) -> Shape:
    if isinstance(shape, Text):
        return shape._replace(x=shape.x + x, y=shape.y + y)
    if isinstance(shape, Circles):
        return shape._replace(centres=np.reshape(shape.centres, (-1, 2)) + (x, y))
    return shape._replace(outlines=[np.add(outline, (x, y)) for outline in shape.outlines])


def _paint(ax: Axes, shape: Shape) -> None:
    if isinstance(shape, Text):
        ax.text(
            shape.x,
            shape.y,
            shape.words,
            size=0.87 * shape.size,  # matplotlib's letters are wider than a browser's
            weight="bold" if shape.bold else "normal",
            horizontalalignment=ALIGNMENT[shape.anchor],
            rotation=90 if shape.upwards else 0,
            rotation_mode="anchor",
            parse_math=False,
        )
        return
    fill, stroke, width, dashes = LOOKS[shape.look]
    style: dict[str, Any] = {"facecolor": COLOURS[fill], "edgecolor": COLOURS[stroke], "lw": width}
    if dashes:
        style["linestyle"] = [(0, [length / width for length in dashes])]
    if isinstance(shape, Circles):
        patches: list[Any] = [Circle(centre, shape.radius) for centre in np.array(shape.centres)]
    else:
        patches = [
            Polygon(outline, closed=fill != "clear" or np.array_equal(outline[0], outline[-1]))
            for outline in map(np.asarray, shape.outlines)
        ]
        style["facecolor"] = to_rgba(COLOURS[fill], shape.opacity)
    ax.add_collection(PatchCollection(patches, **style), autolim=False)
