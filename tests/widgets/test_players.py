"""The player, the trainers and the playground."""

import numpy as np
import pandas as pd
import pytest
from drawings import frame_of, lines_played, press, words

from perceptron import Perceptron, datasets, net_input, step, tables, widgets
from perceptron.widgets.parts.plane import Gesture
from perceptron.widgets.parts.player import MOST_STEPS

AND = datasets.gate("AND")


def tap(playground, *place):
    playground.respond(playground.edit)(Gesture("tap", list(place), list(place)))


@pytest.mark.parametrize("shuffle", [False, True])
@pytest.mark.parametrize("fires_at_zero", [False, True])
def test_the_frames_follow_the_history(shuffle, fires_at_zero):
    X, y = datasets.blobs(21, spread=2)
    run = Perceptron(0.1, 5, "zeros", shuffle, fires_at_zero).fit(X, y).history_
    widget = widgets.player(X, y, run)
    mistakes = [position for position, each in enumerate(run, 1) if each.error]
    for position, each in enumerate(run, 1):
        frame = frame_of(widget, position)
        assert frame.row == each.row
        assert frame.lines["main"].tolist() == [*each.w_after, each.b_after]
        wrong = step(net_input(X, each.w_after, each.b_after), fires_at_zero) != y
        assert frame.sums[-1].endswith(f": {wrong.sum()} of 21 misclassified")
        later = [mistake for mistake in [*mistakes, len(run) + 1] if mistake > position]
        assert widget.player.frame(position)["nextMistake"] == later[0]


@pytest.mark.parametrize("labels", [(0, 1), (-1, 1)])
@pytest.mark.parametrize("settings", [{}, {"fires_at_zero": False}, {"tie_is_mistake": True}])
def test_the_players_table_is_the_trace_table(labels, settings):
    y = [labels[i] for i in (0, 1, 1, 0)]
    settings = settings | {"eta": 0.3, "epochs": 3, "shuffle": True}
    widget = widgets.player(AND[0], y, **settings)
    trace = tables.trace(Perceptron(**settings).fit(AND[0], y).history_)
    for position, row in enumerate(trace.rows, 1):
        shown = frame_of(widget, position).charts[0]
        assert (shown.header, shown.rows[shown.marked]) == (trace.header[1:], row[1:])


@pytest.mark.parametrize(
    "settings, test, update",
    [
        ({}, "z ≥ 0, so ŷ = +1 ≠ y: a mistake", "Δb = η·y = −2"),
        ({"tie_is_mistake": True}, "y·z = 0 ≤ 0: a mistake", "Δb = η·y = −2"),
        ({"tie_is_mistake": True, "learn_bias": False}, "y·z = 0 ≤ 0: a mistake", "b is fixed"),
    ],
)
def test_plus_and_minus_one_get_their_own_arithmetic(settings, test, update):
    widget = widgets.one_epoch([[1, 3], [2, 0]], [-1, 1], eta=2, **settings)
    assert frame_of(widget).sums[:4] == [
        "x = (1, 3), y = −1",
        "z = 0×1 + 0×3 + 0 = 0",
        test,
        f"Δw = η·y·x = (−2, −6), {update}",
    ]


@pytest.mark.parametrize(
    "path, message",
    [
        (None, "list of"),
        ([[1, 2, 3]], r"path\[0\]"),
        ([([1, 1], 0), ([1, np.nan], 0)], r"path\[1\]"),
        ([(np.zeros(2), 0)] * 3, "very same w"),
        ([((1, 1), 0)] * 50_001, "50,000 steps"),
        (Perceptron().fit(*datasets.gate("OR")).history_, "other points"),
    ],
)
def test_a_bad_path_is_explained(path, message):
    with pytest.raises(ValueError, match=message):
        widgets.player(*AND, path)


def test_the_longest_path_plays_to_its_end():
    widget = widgets.player(*AND, [((1, 1), b) for b in range(MOST_STEPS)])
    assert widget.player.frame(MOST_STEPS)["weights"] == f"w = (1, 1), b = {MOST_STEPS - 1}"


def test_a_run_that_is_too_large_is_refused():
    X, y = datasets.blobs(501)
    with pytest.raises(ValueError, match="up to 500 points"):
        widgets.player(X, y, Perceptron().fit(X, y).history_)


def test_the_gate_takes_the_epochs_that_lessons_00_and_04_say():
    gate = widgets.gate_trainer("and")
    assert frame_of(gate).headline == "Stopped after 2 epochs with 2 of 4 points misclassified."
    gate.epochs.value = 30
    for eta, epochs in {0.1: 10, 0.05: 18, 0.2: 6, 0.5: 10, 0.01: 30}.items():
        gate.eta.value = eta
        assert (len(gate.player.run.history.errors), gate.model.converged_) == (epochs, eta != 0.01)
    gate.start.value = "zeros"
    for hundredths in range(1, 101):
        gate.eta.value = 0.01 * hundredths
        assert gate.player.run.history.errors == [2, 3, 3, 2, 1, 0]
    assert "line stays put" in frame_of(gate).note


def test_one_epoch_shows_what_lesson_03_says_and_keeps_its_place():
    widget = widgets.one_epoch([[2, 1], [1, 1], [0, -1]], [1, 0, 0], [-1, 1], -0.5)

    def wrong():
        return [widget.scene.wrong(v).nonzero()[0].tolist() for v in np.array(lines_played(widget))]

    assert wrong() == [[0], [1], [0, 1]]
    widget.eta.value = 0.1
    assert wrong()[1] == [0] and widget.player.position == 1


def test_the_playground_shows_what_lesson_05_says():
    playground = widgets.playground()
    playground.eta.value, playground.epochs.value = 0.01, 100
    assert len(playground.model.errors_) == 12
    tap(playground, 3.1, 2.6)
    assert not playground.separable and not playground.model.converged_
    for data, works in [("narrow margin", True), ("rings", False), ("overlapping", False)]:
        playground.data.value = data
        assert playground.separable == playground.model.converged_ == works
    playground.data.value, playground.eta.value = "narrow margin", 0.1
    assert len(playground.model.errors_) == 26


def test_undo_brings_back_points_lost_to_a_reset_or_a_change_of_data():
    playground = widgets.playground(*AND)
    tap(playground, 0.5, 0.25)
    playground.data.value = "rings"
    for name in ["Undo", "Reset", "Undo"]:
        press(playground, name)
    assert playground.data.index == 0 and playground.X[-1].tolist() == [0.5, 0.25]


@pytest.mark.parametrize(
    "X, y", [([], []), ([[1, 1]], [1]), ([[1, 1]], [-1]), ([[0, 1], [1, 1]], ["cat"] * 2)]
)
def test_no_points_or_one_class_gives_a_hint(X, y):
    playground = widgets.playground(X, y)
    assert playground.model is None and "dd " in frame_of(playground).headline
    assert playground.y.tolist() == y and "dd " in playground.describe()
    for label, place in enumerate([(0.2, 0.2), (1.4, 1.4)]):
        playground.tool.index = label
        tap(playground, *place)
    assert playground.model is not None and playground.problem.value == ""


def test_the_users_names_labels_and_data_are_kept():
    X, y = datasets.iris(["setosa", "versicolor"], ["sepal_length_cm", "petal_width_cm"])
    copy, playground = X.copy(), widgets.playground(X, y)
    playground.edit(Gesture("grab", X.iloc[0].tolist(), [6, 1]))
    pd.testing.assert_frame_equal(X, copy)
    assert list(playground.X) == list(X) and set(X) < set(words(playground.player.blocks[0]))
    assert set(playground.model.predict(X)) <= set(y) and playground.y.tolist() == y.tolist()


@pytest.mark.parametrize("scale, offset", [(1e-6, 0), (1e4, 0), (1, 1e5)])
def test_the_start_is_in_view_and_a_click_lands_at_any_scale(scale, offset):
    X, y = datasets.blobs()
    playground = widgets.playground(X * scale + offset, y)
    assert len(set(step(net_input(playground.X, [-0.6, 0.4], playground.model.init[2])))) == 2
    tap(playground, 2.5 * scale + offset, 0.5 * scale + offset)
    assert (playground.X[-1] - offset) / scale == pytest.approx([2.5, 0.5], abs=0.03)


def test_too_many_points_are_thinned_with_a_word_and_keep_a_rare_class():
    playground = widgets.playground(datasets.blobs(20_000)[0], np.arange(20_000) == 7)
    assert len(playground.X) == 500 and playground.y.sum() == 1
    assert "20,000 were thinned to the limit of 500" in frame_of(playground).note
    tap(playground, 1, 1)
    assert "holds 500 points" in playground.problem.value and len(playground.X) == 500


def test_a_run_that_is_right_but_unconfirmed_says_so():
    gate = widgets.gate_trainer()
    gate.epochs.value = 9
    assert "0 of 4" in frame_of(gate).headline and "confirm" in frame_of(gate).note
