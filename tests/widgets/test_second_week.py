"""The widgets of lessons 11 and 12, given those lessons' own learners."""

import re

import numpy as np
import pytest
from drawings import draws_line, outlines, press, words
from lesson_runs import with_answers

from perceptron import datasets, widgets
from perceptron.widgets.three_learners import ETAS


def pixels_in(squares):
    return [8 * ((y - 26) // 9) + (x - 5) // 9 for x, y in (square[0] for square in squares)]


@pytest.fixture
def eleven():
    return with_answers("11")[0]


@pytest.fixture
def digits(eleven):
    return widgets.ten_digits(
        eleven["W_digits"], eleven["b_digits"], eleven["X_test"], eleven["y_test"]
    )


def test_the_grid_steps_through_the_test_images_and_reads_them_as_the_lesson_does(digits, eleven):
    guesses = eleven["predict"](eleven["rounded"], eleven["W_digits"], eleven["b_digits"])
    assert guesses[0] == eleven["y_test"][0]
    for row in range(20):
        assert digits.grid.pixels == eleven["rounded"][row].tolist()
        assert f"It reads this as {guesses[row]}." in digits.words.value
        assert f"Its label is {eleven['y_test'][row]}." in digits.words.value
        digits.controls[1].click()


def test_the_buttons_move_and_clear_the_drawing(digits, eleven):
    clear, _, left, right = digits.controls
    right.click()
    assert digits.grid.pixels == (eleven["moved"][0] >= 0.5).tolist()
    assert f"A test image, moved. Its label is {eleven['y_test'][0]}." in digits.words.blocks
    left.click()
    assert "Its label is" in digits.words.value
    clear.click()
    assert digits.z.tolist() == eleven["b_digits"].tolist() and "no ink" in digits.words.value


def test_only_ink_on_a_cleared_grid_is_called_your_drawing(digits):
    digits.grid.pixels = [1, *digits.grid.pixels[1:]]
    press(digits, "Move right")
    assert digits.words.blocks[1] == "A test image, with your changes."
    press(digits, "Clear drawing")
    digits.grid.pixels = [1] + [0] * 63
    press(digits, "Move right")
    assert digits.words.blocks[1] == "This is your drawing."


def test_ink_adds_its_weight_to_each_bar(digits, eleven):
    digits.grid.pixels = [int(pixel in (20, 43)) for pixel in range(64)]
    z = eleven["W_digits"][:, 20] + eleven["W_digits"][:, 43] + eleven["b_digits"]
    chart = digits.chart.blocks[-1]
    (best,) = outlines(chart, "best")
    bars = outlines(chart, "bar")
    bars.insert(z.argmax(), best)
    heights = np.array([bar[0, 1] - bar[2, 1] for bar in bars])
    assert heights / heights.max() == pytest.approx(z / z.max())


def test_each_picture_shows_its_digits_weights_and_the_ink(digits, eleven):
    for w, picture in zip(eleven["W_digits"], digits.gallery.blocks[:10], strict=True):
        _, *layers, dots, _ = picture.shapes
        shades = np.full(64, np.nan)
        for layer in layers:
            sign = 1 if layer.look == "positive" else -1
            shades[pixels_in(layer.outlines)] = sign * layer.opacity
        assert np.all(np.diff(shades[np.argsort(w)]) >= 0) and np.all(shades * w >= 0)
        assert shades.min() < -0.2 and shades.max() > 0.2
        assert pixels_in(dots.outlines) == np.flatnonzero(digits.grid.pixels).tolist()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"W": np.zeros((64, 10))}, "10 rows of 64"),
        ({"b": np.full(10, np.nan)}, "finite"),
        ({"X": np.full((2, 64), 16)}, "from 0 for paper to 1"),
        ({"y": [1]}, "2 rows"),
    ],
)
def test_the_digits_refuse_what_they_cannot_show(change, message):
    given = {"W": np.zeros((10, 64)), "b": np.zeros(10), "X": np.zeros((2, 64)), "y": [1, 2]}
    assert widgets.ten_digits(**given).guess == 0
    with pytest.raises(ValueError, match=message):
        widgets.ten_digits(**given | change)


@pytest.fixture
def twelve():
    return with_answers("12")[0]


@pytest.fixture
def three(twelve):
    return widgets.three_learners(
        twelve["descend"], twelve["learners"], twelve["points"], twelve["labels"]
    )


def losses(widget, name, eta):
    widget.eta.value = eta
    return widget.runs[name].losses


def test_adaline_crawls_settles_overshoots_and_diverges_where_the_lesson_says(three):
    assert "diverg" not in three.curves.value  # the widget opens without the question's answer
    crawling = losses(three, "Adaline", 0.0001)
    assert crawling[0] == 0.5 and np.all(np.diff(crawling) < 0)
    assert three.status("Adaline") == "loss 0.39, 18 misclassified"
    for eta in [0.005, 0.01, 0.02, 0.05]:
        assert 0.14 < losses(three, "Adaline", eta)[50] < 0.15
    assert losses(three, "Adaline", 0.1)[50] > 0.5
    for eta in ETAS:
        three.eta.value = eta
        assert ("diverged" in three.status("Adaline")) == (eta >= 0.12)


@pytest.mark.parametrize("eta", [0.1, 0.105, 0.109, 0.11, 0.111, 0.12])
def test_diverging_is_said_exactly_when_an_epoch_magnifies_the_weights(three, twelve, eta):
    rows = np.column_stack([twelve["points"], np.ones(40)])
    epoch = np.linalg.multi_dot([np.eye(3) - eta * np.outer(row, row) for row in rows])
    three.eta.enter(str(eta))
    magnifies = max(abs(np.linalg.eigvals(epoch))) > 1
    assert ("diverg" in three.status("Adaline")) == magnifies == (eta >= 0.11)
    assert "diverg" not in three.status("perceptron") + three.status("logistic regression")


@pytest.mark.parametrize(
    ("X", "y"),
    [
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1]),
        ([[1, 1], [2, 1], [4, 5], [5, 4]], [-1, -1, 1, 1]),
    ],
)
def test_the_perceptron_passes_its_ties_at_every_eta(twelve, X, y):
    learner = {"perceptron": twelve["learners"]["perceptron"]}
    widget = widgets.three_learners(twelve["descend"], learner, X, y)
    for eta in ETAS:
        widget.eta.value = eta
        assert widget.status("perceptron") == "loss 0, 0 misclassified"


def test_eta_only_rescales_the_perceptrons_curve(three):
    shape = losses(three, "perceptron", 1)
    assert shape[0] == 0 and np.all(shape[1:] > 0)
    for eta in ETAS:
        assert losses(three, "perceptron", eta) == pytest.approx(eta * shape)


def test_logistic_regression_jumps_about_but_never_diverges(three):
    assert np.all(np.diff(losses(three, "logistic regression", 0.1)) < 0)
    assert np.sum(np.diff(losses(three, "logistic regression", 10)) > 0.1) > 5
    assert {len(losses(three, "logistic regression", eta)) for eta in ETAS} == {51}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("epochs", [1, 3, 50])
def test_the_picture_is_the_lessons_run_at_every_eta(three, twelve, epochs):
    three.epochs.value = epochs
    for eta in ETAS:
        for name, (_, slope) in twelve["learners"].items():
            three.eta.value, three.shown.value = eta, name
            path = twelve["descend"](slope, twelve["points"], twelve["labels"], eta, epochs)
            lines = three.plane.lines
            if len(path) > epochs:
                assert lines["main"].tolist() == [*path[-1][0], path[-1][1]]
            else:
                assert lines == {} and three.status(name) == twelve["report"](name, eta, epochs)
        assert three.problem.value == "" and not re.search("nan|inf", three.curves.value)


def test_a_curve_is_drawn_from_its_losses(three, twelve):
    three.epochs.value = 20
    w, b = twelve["descend"](twelve["adaline_slope"], twelve["points"], twelve["labels"], 0.01, 20)[
        -1
    ]
    assert draws_line(three.plane, "main", (*w, b))
    for run, drawing in zip(three.runs.values(), three.curves.blocks, strict=True):
        down = outlines(drawing, "main")[0][:, 1]
        assert (112 - down) / 62 == pytest.approx(run.losses[:21] / run.losses[:21].max(), abs=0.01)


def test_a_diverging_curve_climbs_off_its_chart(three):
    three.eta.value, three.epochs.value = 0.12, 3
    assert "diverging, loss" in three.curves.value and "off the chart" not in three.curves.value
    three.epochs.value = 50
    said = words(three.curves.blocks[1])
    assert said[1].startswith("diverged in epoch") and {"1000000", "off the chart"} < set(said)


@pytest.mark.filterwarnings("error")
def test_a_loop_with_no_guard_is_still_shown_as_diverged(twelve):
    def unguarded(slope, X, y, eta, epochs):
        path = [(np.zeros(2), 0)]
        for _ in range(epochs):
            w, b = path[-1]
            for x, label in zip(X, y, strict=True):
                s = slope(label, w @ x + b)
                w, b = w - eta * s * x, b - eta * s
            path.append((w, b))
        return path

    learners = {"<b>": twelve["learners"]["Adaline"]}
    widget = widgets.three_learners(unguarded, learners, twelve["points"], twelve["labels"])
    widget.eta.value = 100
    assert "diverged" in widget.status("<b>") and widget.problem.value == ""
    assert ">&lt;b&gt;</text>" in widget.curves.value


def test_the_learners_refuse_what_they_cannot_train_on(twelve):
    descend, learners = twelve["descend"], twelve["learners"]
    X, y = datasets.blobs(201)
    with pytest.raises(ValueError, match="labels −1 and"):
        widgets.three_learners(descend, learners, X, y)
    with pytest.raises(ValueError, match="up to 200 points"):
        widgets.three_learners(descend, learners, X, 2 * y - 1)
    with pytest.raises(ValueError, match="at least one learner"):
        widgets.three_learners(descend, {}, twelve["points"], twelve["labels"])
