"""What every widget shares: controls above pictures, errors in view, and a still picture."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

import anywidget
import ipywidgets as ui

if TYPE_CHECKING:
    from matplotlib.figure import Figure

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
CAPTION = "A still picture. For the live widget, run all the cells of this notebook in Jupyter."


def static(*names: str) -> str:
    """Files from static/, joined."""
    folder = Path(__file__).parents[1] / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


class StyleAndKeys(anywidget.AnyWidget):
    """An invisible widget that loads the style sheet and the keyboard handling of a panel."""

    _esm = static("panel.bundle.js")
    _css = static("panel.css", "player.css", "pictures.css", "slides.css")


class Panel(ui.VBox):
    """A row of controls above a row of pictures.

    A widget subclasses this, sets `title`, and writes `refresh`, `still` and `describe`. It makes
    its controls and pictures first, and then calls this `__init__`, which runs `refresh` once.
    """

    title = ""

    def __init__(self, controls: Sequence[ui.Widget], pictures: Sequence[ui.Widget]) -> None:
        self.controls = list(controls)
        self.problem = ui.HTML().add_class("pn-problem")
        self._responding = False
        self.refresh()
        top_row = ui.Box(controls).add_class("pn-controls")
        body = ui.Box(pictures).add_class("pn-body")
        super().__init__([top_row, body, self.problem, StyleAndKeys()])
        self.add_class("pn-panel")
        for control in controls:
            if control.has_trait("value"):
                control.observe(self.respond(self.changed), "value")
            if control.has_trait("refusal"):
                control.observe(lambda change: self._show_problem(change.new), "refusal")

    def changed(self, change: Any) -> None:
        """Runs when the user has changed a control, before `refresh`."""

    def refresh(self) -> None:
        """Make the pictures match the controls."""

    def still(self, figure: Figure) -> None:
        """Draw what a reader with no running Python sees. Import `plots` here, not at the top."""

    def describe(self) -> str:
        """What the still shows, in a sentence or two, for its alt text."""
        return ""

    def respond(self, action: Callable[..., Any]) -> Callable[..., None]:
        """A callback that acts, refreshes once, and shows any error, which Jupyter would hide."""

        def callback(*details: Any) -> None:
            if self._responding:  # the action itself is moving a control
                return
            self._responding = True
            try:
                action(*details)
                self.refresh()
                self.problem.value = ""
            except ValueError as error:
                self._show_problem(str(error))
            except Exception as error:
                self._show_problem(f"{type(error).__name__}: {error}")
            finally:
                self._responding = False

        return callback

    def button(self, label: str, action: Callable[[], Any]) -> ui.Button:
        """A button that calls `action` and then refreshes."""
        button = ui.Button(description=label)
        button.on_click(self.respond(lambda _: action()))
        return button

    def _show_problem(self, message: str) -> None:
        self.problem.value = f'<p role="alert">{escape(message)}</p>' if message else ""

    def __repr__(self) -> str:
        return f"<widget: {self.title}>"

    _ipython_display_ = None  # ipywidgets 7 would call this in place of _repr_mimebundle_

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The cell's output and its metadata: the live widget, its name, and a still."""
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        output: dict[str, Any] = {"text/plain": repr(self), WIDGET_VIEW: view}
        try:
            import matplotlib
            from matplotlib.figure import Figure
        except ImportError:
            return output, {}

        png = BytesIO()
        with matplotlib.rc_context({"font.size": 12, "axes.titlesize": 13}):
            figure = Figure(figsize=(9, 4.2), dpi=90, layout="constrained")
            self.still(figure)
            figure.supxlabel(CAPTION, color="0.35", fontsize=12)
            figure.savefig(png, format="png")
        output["image/png"] = png.getvalue()
        alt = f"A still picture of a widget: {self.title}. {self.describe()}".strip()
        return output, {"image/png": {"alt": alt}}
