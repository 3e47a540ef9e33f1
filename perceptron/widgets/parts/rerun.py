"""Finds the widget that the running cell made last time."""

from typing import Any

import ipywidgets as ui
from IPython import get_ipython

# For each cell: its latest execution, and the widgets of that one and of the one before.
_cells: dict[tuple[str | None, str], tuple[Any, list[Any], list[Any]]] = {}


def predecessor(widget: Any) -> Any:
    """The widget that this one replaces, or None. A cell's widgets are matched in their order."""
    shell = get_ipython()
    execution = shell and shell.displayhook.exec_result  # None unless a cell is running
    if not execution:
        return None
    cell = (execution.info.cell_id, execution.info.raw_cell.strip())
    latest, made, made_before = _cells.get(cell, (None, [], []))
    if latest is not execution.info:
        made, made_before = [], made
        _cells[cell] = (execution.info, made, made_before)
    made.append(widget)
    return made_before.pop(0) if made_before else None


def forget_all() -> None:
    """Close every widget, and forget what was set in them."""
    _cells.clear()
    ui.Widget.close_all()
