"""A run as a trace table, with a row for each step, in the convention of its labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ._support import html
from .formatting import number, vector
from .learning import Rule, Step

DIGITS = 6


@dataclass(frozen=True, repr=False)
class Table:
    """Rows of text. A notebook shows it as a table, and `print` lines up its columns."""

    header: Sequence[Any]
    rows: Sequence[Sequence[Any]]
    marked: int | None = None  # the index of a row that stands out in a widget

    def __repr__(self) -> str:
        lines = [[str(cell) for cell in row] for row in (self.header, *self.rows)]
        widths = [max(len(cell) for cell in column) for column in zip(*lines, strict=True)]
        text = []
        for line in lines:
            cells = [cell.rjust(width) for cell, width in zip(line, widths, strict=True)]
            text.append("  ".join(cells))
        return "\n".join(text)

    def _repr_html_(self) -> str:
        return html.table(self.header, self.rows)


def trace(steps: Sequence[Step]) -> Table:
    """A row for each step: the example, what the neuron made of it, and the weights afterwards."""
    if len(steps) == 0:
        return Table(["epoch"], [])
    rows = [[str(step.epoch), *cells(step)] for step in steps]
    return Table(["epoch", *header(steps[0].rule)], rows)


def header(rule: Rule) -> list[str]:
    """The names of the columns. The two in the middle are the convention's test for a mistake."""
    if not rule.plus_minus:
        test = ["ŷ", "error"]
    elif rule.tie_is_mistake:
        test = ["y·z", "mistake"]
    else:
        test = ["ŷ", "mistake"]
    return ["x", "y", "z", *test, "new w", "new b"]


def cells(step: Step, digits: int = DIGITS) -> list[str]:
    """The text under each name of `header`."""
    tie_is_mistake = step.rule.tie_is_mistake
    if step.rule.plus_minus:
        label = _signed(step.y)
        mistake = "no" if step.error == 0 else "yes"
        if tie_is_mistake:
            y_times_z = step.z if step.y == 1 else -step.z
            test = [number(y_times_z, digits), mistake]
        else:
            test = [_signed(step.prediction), mistake]
    else:
        label = str(step.y)
        prediction = "tie" if tie_is_mistake and step.z == 0 else str(step.prediction)
        test = [prediction, number(step.error)]
    z, new_b = number(step.z, digits), number(step.b_after, digits)
    return [_numbers(step.x, digits), label, z, *test, _numbers(step.w_after, digits), new_b]


def _signed(zero_or_one: int) -> str:
    return "+1" if zero_or_one == 1 else "−1"


def _numbers(values: np.ndarray, digits: int) -> str:
    if len(values) == 1:
        return number(values[0], digits)
    return vector(values, digits)
