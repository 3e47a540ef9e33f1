"""The lessons' figures. Each is drawn on the `ax` that you pass in, so you can add to it."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from io import BytesIO
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from . import geometry
from ._support import validation
from .formatting import class_names

# From Okabe and Ito's palette for colour-blind readers. The classes differ in shape as well.
BLUE, ORANGE, GREEN, PURPLE = "#0072B2", "#E69F00", "#009E73", "#CC79A7"
COLOURS, MARKERS = [BLUE, ORANGE], ["o", "^"]
DIVERGING = LinearSegmentedColormap.from_list("silent to firing", [BLUE, "white", ORANGE])


def use_style() -> None:
    """Make figures legible from the back row."""
    matplotlib.rc("font", size=13)
    matplotlib.rc("figure", figsize=(6.5, 4), dpi=90)
    matplotlib.rc("figure.constrained_layout", use=True)
    matplotlib.rc("lines", linewidth=2.5)
    matplotlib.rc("axes", titlesize=14)
    matplotlib.rc("axes", prop_cycle=f"cycler(color={[BLUE, ORANGE, GREEN, PURPLE]})")
    matplotlib.rc("axes.spines", top=False, right=False)


def subplots(*grid: int, **options: Any) -> tuple[Any, Any]:
    """`plt.subplots`, in the course's style."""
    import matplotlib.pyplot as plt

    use_style()
    return plt.subplots(*grid, **options)


def show(description: str) -> None:
    """Show the current figure in a notebook, with alt text for those who cannot see it."""
    import matplotlib.pyplot as plt
    from IPython.display import display

    file = BytesIO()
    plt.savefig(file, format="png", bbox_inches="tight")
    plt.close()
    png = b64encode(file.getvalue()).decode()
    # JupyterLab gives a plain PNG no alt text, so we send it as HTML too.
    html = f'<img alt="{escape(description)}" src="data:image/png;base64,{png}">'
    bundle = {"image/png": png, "text/html": html, "text/plain": description}
    display(bundle, raw=True, metadata={"image/png": {"alt": description}})


def points(ax: Axes, X: Any, y: Any, legend: bool = True) -> None:
    """Examples with two features: circles for the silent class, triangles for the firing one."""
    table = validation.two_features(X)
    classes, labels = validation.two_classes(y, len(table))
    size = 170 if len(table) <= 8 else 45
    groups = []
    for label in (0, 1):
        x1, x2 = table[labels == label].T
        colour, marker = COLOURS[label], MARKERS[label]
        groups.append(ax.scatter(x1, x2, size, colour, marker=marker, ec="black", lw=0.5, zorder=3))
    axes(ax, geometry.frame(table), validation.column_names(X) or ["x₁", "x₂"])
    if legend:
        # The names go in afterwards, or matplotlib would hide one that starts with "_".
        key = ax.legend(groups, ["", ""], loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
        for text, name in zip(key.get_texts(), class_names(classes.tolist()), strict=True):
            text.set(text=name, parse_math=False)


def axes(ax: Axes, box: geometry.Box, names: Sequence[Any]) -> None:
    """Show just this box, and name its axes."""
    ax.set(xlim=box[:2], ylim=box[2:])
    ax.set_box_aspect(1)
    ax.locator_params(nbins=4, steps=[1, 2, 5, 10], integer=True)
    ax.set_xlabel(str(names[0]), parse_math=False)
    ax.set_ylabel(str(names[1]), parse_math=False)


def boundary(
    ax: Axes, w: ArrayLike, b: float, shade: bool = True, arrow: bool = False, **style: Any
) -> None:
    """The line w·x + b = 0 across the picture as it stands, with the side that fires shaded."""
    box = (*ax.get_xlim(), *ax.get_ylim())
    ax.set(xlim=box[:2], ylim=box[2:])  # so that drawing the line does not widen the view
    ends = geometry.boundary(w, b, box)
    in_view = len(ends) > 0
    style.setdefault("color", "black")
    ax.plot(*ends.T, **style)
    if shade:
        ax.fill(*geometry.firing_region(w, b, box).T, color=ORANGE, alpha=0.18, linewidth=0)
    if shade and not in_view:
        why = "the line is off the picture" if np.any(w) else "no line: w = 0"
        ax.text(0.5, 0.95, why, transform=ax.transAxes, ha="center", va="top")
    if arrow and in_view and geometry.is_square(box):
        length = (box[1] - box[0]) / 6
        direction = np.divide(w, np.linalg.norm(w))
        vector(ax, ends.mean(axis=0), length * direction, "w", style["color"])


def vector(ax: Axes, start: ArrayLike, change: ArrayLike, name: str, color: Any = "black") -> None:
    """An arrow, with its name to its left."""
    tail, along = np.asarray(start), np.asarray(change)
    look = {"arrowstyle": "-|>", "color": color, "linewidth": 2.5, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", xy=tuple(tail + along), xytext=tuple(tail), arrowprops=look, zorder=4)

    # The direction at right angles to the arrow, on its left.
    across, up = np.array([-along[1], along[0]]) / (np.linalg.norm(along) or 1)
    if across > 0.3:
        alignment = "left"
    elif across < -0.3:
        alignment = "right"
    else:
        alignment = "center"
    ax.annotate(
        name,
        xy=tuple(tail + 0.6 * along),
        xytext=(7 * across, 13 * up),
        textcoords="offset points",
        horizontalalignment=alignment,
        verticalalignment="center",
        color=color,
        weight="bold",
    )


def mistakes(ax: Axes, errors: Sequence[int]) -> None:
    """A bar for each epoch, as high as its number of mistakes."""
    bars = ax.bar(range(1, len(errors) + 1), errors, color="0.45")
    if len(errors) <= 15:
        ax.bar_label(bars)
    ax.set(xlabel="epoch", ylabel="mistakes", ylim=(0, 1.15 * max(*errors, 1)))
    ax.xaxis.set_major_locator(MaxNLocator(12, integer=True, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    ax.set_xlim(0.4, len(errors) + 0.6)


def pixels(ax: Axes, values: ArrayLike, title: str = "", signed: bool = False) -> None:
    """A row of numbers as a square picture. If signed, orange is above 0 and blue is below."""
    side = round(np.size(values) ** 0.5)
    square = np.reshape(values, (side, side))
    largest = np.abs(square).max() or 1
    if signed:
        ax.imshow(square, cmap=DIVERGING, vmin=-largest, vmax=largest)
        for (row, column), value in np.ndenumerate(square):
            if abs(value) > largest / 5:
                ax.text(column, row, "+" if value > 0 else "−", ha="center", va="center")
    else:
        ax.imshow(square, cmap="Greys", vmin=0, vmax=largest)
    ax.set(xticks=[], yticks=[])
    ax.spines[:].set_visible(True)
    ax.set_title(title, parse_math=False)
