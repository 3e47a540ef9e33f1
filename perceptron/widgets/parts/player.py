"""Plays a run. Python makes each frame when the browser asks for it, which it does in advance."""

from bisect import bisect_right
from typing import Any

import traitlets

from ..._support import validation
from ...formatting import class_names, count
from ...model import Perceptron
from . import drawing
from .frames import MOST_POINTS_TRACED, Lines, Training
from .panel import static
from .plane import Plane
from .scene import check_points
from .view import Block, Headline, as_html

MOST_STEPS = 50_000
FRAMES_AT_ONCE = 20


class Player(Plane):
    """`position` is 0 at the start, 1 to n at the steps, and n + 1 at the end."""

    _esm = static("player.bundle.js")
    position = traitlets.Int().tag(sync=True)
    speed = traitlets.Unicode().tag(sync=True)  # empty until the user chooses one
    run: Lines = None  # type: ignore[assignment]

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._send_frames)

    def load(self, run: Lines, at: int | None = None) -> None:
        """Go to the position `at` of a new run, or to its end."""
        classes = run.scene.classes.tolist()
        names = class_names(classes)
        if classes not in ([0, 1], [-1, 1]):  # the arithmetic calls them 0 and 1
            names = [f"{name} (y = {y})" for y, name in enumerate(names)]
        many_visits = isinstance(run, Training) and len(run.scene.X) > MOST_POINTS_TRACED
        self.run = run
        with self.hold_sync():  # one message, so one redraw
            self.set_scene(run.scene, names)
            self.position = run.end if at is None else at
            self.picture = {
                "end": run.end,
                "speed": "fast" if many_visits else "slow",
                "frames": {str(self.position): self.frame(self.position)},
            }

    def frame(self, position: int) -> dict[str, Any]:
        """What the script needs to show one position."""
        run, frame = self.run, self.run.frame(position)
        later = bisect_right(run.updates, position % run.end)  # after the end comes the start
        return {
            "marks": drawing.svg(self.marks(frame.lines, run.rule, frame.row)),
            "headline": frame.headline,
            "note": frame.note,
            "sums": as_html(frame.sums),
            "charts": as_html(frame.charts),
            "weights": frame.weights,
            "nextMistake": run.updates[later] if later < len(run.updates) else run.end,
        }

    @property
    def blocks(self) -> list[Block]:
        frame = self.run.frame(self.position)
        marks = self.marks(frame.lines, self.run.rule, frame.row)
        return [self.drawing(marks, f"{count(len(self.scene.X), 'point')} in the plane")]

    @property
    def side_blocks(self) -> list[Block]:
        """The column that the script puts beside the plane."""
        frame = self.run.frame(self.position)
        blocks = [Headline(frame.headline), frame.note, *frame.sums, *frame.charts]
        return [block for block in blocks if block]

    @traitlets.validate("position")
    def _within_the_run(self, proposal: Any) -> int:
        return max(0, min(proposal["value"], self.run.end))

    def _send_frames(self, _: Any, message: dict[str, Any], buffers: Any) -> None:
        if "frames" in message:
            first = min(message["frames"], self.run.end)  # it may be asking about the last run
            wanted = range(first, min(first + FRAMES_AT_ONCE, self.run.end + 1))
            frames = {str(position): self.frame(position) for position in wanted}
            self.picture = self.picture | {"frames": frames, "more": True}


def fit_for_player(model: Perceptron, X: Any, y: Any) -> Perceptron:
    """Fit the model, but refuse a run as soon as it is too long for the player."""
    check_points(len(X))
    epochs = validation.whole_number("epochs", model.epochs, least=1)
    model.epochs = min(epochs, MOST_STEPS // len(X) + 1)
    model.fit(X, y)
    model.epochs = epochs
    check_steps(len(model.history_))
    return model


def check_steps(steps: int) -> None:
    if steps > MOST_STEPS:
        raise ValueError(
            f"The player takes up to {MOST_STEPS:,} steps, and this run has more. "
            "Use fewer points or fewer epochs."
        )
