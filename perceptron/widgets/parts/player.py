"""A whole run, packed so that the browser can play it without asking Python again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
import traitlets

from ... import tables
from ..._support import validation
from ..._support.history import History
from ...formatting import count
from ...model import Perceptron
from ...neuron import net_input, step
from . import text
from .panel import static
from .plane import Plane
from .scene import Scene

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_POINTS = 500
MOST_STEPS = 50_000  # the browser is sent counts in 16 bits, so keep this under 65,536
BATCH = 500  # the lines whose net inputs are worked out at once, to keep the memory small


class Player(Plane):
    """Position 0 is the start, 1 to n are the steps, and n + 1 is the end.

    `weights` has a row (w1, w2, b) for each line of the run. `state` says which row is in place at
    the start and after each step.
    """

    _esm = static("player.bundle.js")
    position = traitlets.Int().tag(sync=True)

    def show_run(self, scene: Scene, run: History, note: str = "", at: int | None = None) -> None:
        """Load a training run, and go to the position `at`, or to the end."""
        _check_size(len(scene.X), len(run))
        scene = replace(
            scene,
            classes=run.classes,
            fires_at_zero=run.rule.fires_at_zero,
            tie_is_mistake=run.rule.tie_is_mistake,
        )
        weights, errors = run.weights, run.errors
        rows = np.concatenate([run.order(epochs_done) for epochs_done in range(len(errors))])
        state = np.searchsorted(run.update_visits, np.arange(len(run) + 1))
        wrong, z = _judge_run(scene, weights, rows, state[:-1])

        epochs = count(len(errors), "epoch")
        if errors[-1] == 0:
            status = f"Converged after {epochs} and {count(sum(errors), 'update')}."
        else:
            status = f"Stopped after {epochs} with {_share(wrong[-1])} misclassified."
            if not wrong[-1].any():
                note = "One more epoch, a clean one, would confirm it."

        details = {
            "status": status,
            "note": note,
            "errors": errors,
            "rows": _counts(rows),
            "z": _floats(z),
            "predictions": _counts(step(z, run.rule.fires_at_zero)),
            "header": tables.header(run.rule),
            "plus_minus": run.rule.plus_minus,
            "eta": run.rule.eta,
            "learn_bias": run.rule.learn_bias,
        }
        if run.classes.tolist() not in ([0, 1], [-1, 1]):  # the arithmetic calls them 0 and 1
            details["classes"] = [f"{name} (y = {y})" for y, name in enumerate(run.classes)]
        self._load(scene, weights, state, wrong, at, details)

    def show_path(self, scene: Scene, weights: np.ndarray) -> None:
        """Load a list of lines, with a step from each to the next."""
        _check_size(len(scene.X), len(weights))
        wrong = _misclassified(scene, weights)
        status = f"The last line misclassifies {_share(wrong[-1])}."
        self._load(scene, weights, np.arange(len(weights)), wrong, 0, {"status": status})

    def show_hint(self, scene: Scene, hint: str) -> None:
        """Show the points alone, and say why there is nothing to play."""
        no_weights, nothing_wrong = np.empty((0, 3)), np.empty((0, 0), dtype=bool)
        self._load(scene, no_weights, np.arange(1), nothing_wrong, 0, {"status": hint})

    def _load(
        self,
        scene: Scene,
        weights: np.ndarray,
        state: np.ndarray,
        wrong: np.ndarray,
        at: int | None,
        details: dict[str, Any],
    ) -> None:
        self.scene, self.weights, self.state = scene, weights, state
        end = len(state)
        with self.hold_sync():  # one message, so one redraw
            self.position = end if at is None else min(at, end)
            self.picture = scene.for_browser() | {
                "weights": _floats(weights),
                "state": _counts(state),
                "wrong": np.packbits(wrong, axis=1).tobytes(),
                "wrong_counts": _counts(wrong.sum(axis=1)),
                "arrow": True,
                "note": "",
                **details,
            }

    def still_of_run(self, figure: Figure) -> None:
        """The position in view. As in the browser, it does not tell what comes later."""
        from ... import plots

        left, right = figure.subplots(1, 2)
        self.lines = self._lines_in_view()
        self.still(left)
        if self._at_end() and len(self.picture.get("errors", [])) > 1:
            plots.mistakes(right, self.picture["errors"])
            right.set_title(self.picture["status"].replace(" with", "\nwith"))
        else:
            text.write(right, *self.sentences())

    def sentences(self) -> list[str]:
        """The position in view, in words."""
        lines = self._lines_in_view()
        if not lines:
            return [self.picture["status"]]
        sentences = []
        if "old" in lines:
            sentences.append(f"Before the update (dashed): {text.weights(lines['old'])}.")
        name = "The start" if self.position == 0 else "The solid line"
        sentences.append(f"{name}: {text.weights(lines['main'])}.")
        if self._at_end():
            sentences.append(self.picture["status"])
        else:
            sentences.append(f"It misclassifies {_share(self.scene.wrong(lines['main']))}.")
        return sentences

    def _at_end(self) -> bool:
        return self.position >= len(self.state)

    def _lines_in_view(self) -> dict[str, np.ndarray]:
        if len(self.weights) == 0:
            return {}
        before, now = self.state.take([self.position - 1, self.position], mode="clip")
        if before == now:
            return {"main": self.weights[now]}
        return {"old": self.weights[before], "main": self.weights[now]}


def fit_for_player(model: Perceptron, X: Any, y: Any) -> Perceptron:
    """Fit the model, but refuse a run as soon as it is too long for the player."""
    _check_size(len(X), 0)
    epochs = validation.whole_number("epochs", model.epochs, least=1)
    model.epochs = min(epochs, MOST_STEPS // len(X) + 1)
    model.fit(X, y)
    model.epochs = epochs
    _check_size(len(X), len(model.history_))
    return model


def _misclassified(scene: Scene, weights: np.ndarray) -> np.ndarray:
    """A row for each line, which says for each point whether that line misclassifies it."""
    return np.vstack([scene.wrong_at(table) for _, table in _net_inputs(scene, weights)])


def _judge_run(
    scene: Scene, weights: np.ndarray, rows: np.ndarray, state: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """What each line misclassifies, and z at each visit.

    Visit i meets the point rows[i] with the line weights[state[i]].
    """
    wrong, z = [], np.empty(len(rows))
    for first, table in _net_inputs(scene, weights):
        wrong.append(scene.wrong_at(table))
        visits = (first <= state) & (state < first + len(table))
        z[visits] = table[state[visits] - first, rows[visits]]
    return np.vstack(wrong), z


def _net_inputs(scene: Scene, weights: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
    """For each batch of lines, the number of its first, and z with a row for each line."""
    for first in range(0, len(weights), BATCH):
        batch = weights[first : first + BATCH]
        yield first, net_input(scene.X, batch[:, :2].T, batch[:, 2]).T


def _check_size(points: int, steps: int) -> None:
    if points > MOST_POINTS:
        raise ValueError(f"The player takes up to {MOST_POINTS} points, not {points:,}.")
    if steps > MOST_STEPS:
        raise ValueError(
            f"The player takes up to {MOST_STEPS:,} steps, and this run has more. "
            "Use fewer points or fewer epochs."
        )


def _share(wrong: np.ndarray) -> str:
    return f"{wrong.sum()} of {count(len(wrong), 'point')}"


def _floats(values: np.ndarray) -> bytes:
    """The bytes of a Float64Array in the browser."""
    return np.asarray(values, dtype="<f8").tobytes()


def _counts(values: np.ndarray) -> bytes:
    """The bytes of a Uint16Array in the browser."""
    return np.asarray(values, dtype="<u2").tobytes()
