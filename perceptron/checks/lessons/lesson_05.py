"""Lesson 5: from weights to a line."""

from dataclasses import replace
from functools import partial
from operator import add
from random import Random

import numpy as np

from ..blanks import Blank, Blanks
from ..cases import Case, some_bias, some_labels, some_number, some_numbers, some_size, some_table
from ..causes import Mistake, Situation
from ..exercise import Exercise
from ..running import Function
from ..tips import Tip
from .lesson_02 import DOT_PRODUCT_TIPS, PLUS_MINUS_AND_TIE, WRONG_PREDICTIONS, predict
from .lesson_04 import GATE_INPUTS, train
from .lesson_04_loops import training_loop

SIGN_LOST = "a sign is lost. A term changes sign when it moves across the equals sign."
SWAPPED = "the two weights are swapped. w₁ goes with x₁, and w₂ with x₂."
BOOKS_TEST = (
    "this is the books' test for labels of ±1, y·z ≤ 0, which counts every point on the line as "
    "wrong. Here such a point fires, so with the label 1 it is correct."
)
BOOKS_LABELS = (
    "it expects the books' labels of ±1, as the test y·z ≤ 0 and an output of −1 do. Here our "
    "labels are 0 and 1, so it counts every 0 as wrong. Also, a point on the line should fire."
)
POINT = "that is the right point. Give just the one number."

crossings = Blanks(
    Blank(
        "x1_crossing",
        right=2,
        hint="On the x₁ axis x₂ is 0, so solve 3·x₁ − 6 = 0.",
        wrong_values=[(-2, SIGN_LOST), (3, SWAPPED), ([2, 0], POINT)],
    ),
    Blank(
        "x2_crossing",
        right=3,
        hint="On the x₂ axis x₁ is 0, so solve 2·x₂ − 6 = 0.",
        wrong_values=[(-3, SIGN_LOST), (2, SWAPPED), ([0, 3], POINT)],
    ),
    Blank(
        "output_at_origin",
        right=0,
        hint="At (0, 0), z is just the bias.",
        wrong_values=[(-6, "that is z. Apply the step.")],
    ),
)

mend_train = replace(train, starter_code=partial(training_loop, count=add))


def unless_vertical(formula: Function) -> Function:
    """A height function that gives None for a vertical line, and otherwise uses the formula."""
    return lambda w, b, x1: None if w[1] == 0 else formula(w, b, x1)


def solve_for_x2(w: np.ndarray, b: float, x1: float) -> float:
    return -(w[0] * x1 + b) / w[1]


def random_line(rng: Random) -> Case:
    w = some_numbers(rng, 2)
    while w == [0, 0]:  # that is no line at all
        w = some_numbers(rng, 2)
    return w, some_number(rng), some_number(rng)


height = Exercise(
    right_answer=unless_vertical(solve_for_x2),
    returns="one number, or None if the line is vertical",
    small_cases=[  # w, b and x1
        ([1.0, 1.0], -1.0, 0.0),
        ([2.0, 1.0], -3.0, 1.0),
        ([1.0, -2.0], 4.0, 2.0),
        ([0.0, 4.0], -2.0, 5.0),
        ([1.0, 0.0], -1.0, 3.0),
    ],
    random_case=random_line,
    tried="sloping, level and vertical lines",
    mistakes=[
        Mistake("it divides by w₂ when w₂ is 0. That line is vertical: return None.", solve_for_x2),
        Mistake(SIGN_LOST, unless_vertical(lambda w, b, x1: (w[0] * x1 + b) / w[1])),
        Mistake(SIGN_LOST, unless_vertical(lambda w, b, x1: (b - w[0] * x1) / w[1])),
        Mistake(SIGN_LOST, unless_vertical(lambda w, b, x1: (w[0] * x1 - b) / w[1])),
        Mistake(
            "the bias is left out. The line is w₁x₁ + w₂x₂ + b = 0.",
            unless_vertical(lambda w, b, x1: -w[0] * x1 / w[1]),
        ),
        Mistake(
            "b is not divided by w₂. Both terms must be.",
            unless_vertical(lambda w, b, x1: -w[0] * x1 / w[1] - b),
        ),
        Mistake(
            "only b is divided by w₂. Put brackets round both terms.",
            unless_vertical(lambda w, b, x1: -w[0] * x1 - b / w[1]),
        ),
    ],
    situations=[
        Situation("the line is vertical", lambda w, b, x1: w[1] == 0),
        Situation("the line is level", lambda w, b, x1: w[0] == 0),
        Situation("one of the weights is 0", lambda w, b, x1: 0 in w),
        Situation("w₂ is negative", lambda w, b, x1: w[1] < 0),
    ],
    tips=[Tip("w₁ is `w[0]`, and w₂ is `w[1]`.", message="out of bounds|name 'w[12]'")],
)


def misclassified(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, predict: Function = predict
) -> int:
    return sum(predict(x, w, b) != label for x, label in zip(X, y, strict=True))


def random_points_and_line(rng: Random) -> Case:
    rows, features = some_size(rng, most=12), some_size(rng, most=5)
    X, w = some_table(rng, rows, features), some_numbers(rng, features)
    return X, some_labels(rng, rows), w, some_bias(rng, rng.choice(X), w)


count_wrong = Exercise(
    right_answer=misclassified,
    returns="one whole number",
    small_cases=[  # X, y, w and b
        ([[1]], [0], [1.0], 0.0),
        (GATE_INPUTS, [0, 0, 0, 1], [2.0, 1.0], -3.0),
        (GATE_INPUTS, [0, 0, 0, 1], [1.0, 1.0], -0.5),
        (GATE_INPUTS, [0, 1, 1, 0], [-1.0, 0.0], 0.5),
    ],
    random_case=random_points_and_line,
    tried="perfect and poor lines, points on the line, and few and many features",
    mistakes=[
        *[
            Mistake(wrong.cause, partial(misclassified, predict=wrong.code))
            for wrong in WRONG_PREDICTIONS
            if wrong.cause != PLUS_MINUS_AND_TIE  # it counts just as the books' test does
        ],
        Mistake(BOOKS_TEST, lambda X, y, w, b: np.sum((2 * y - 1) * (X @ w + b) <= 0)),
        Mistake(BOOKS_LABELS, lambda X, y, w, b: np.sum(y * (X @ w + b) <= 0)),
        Mistake(
            "signed errors are summed, so +1 and −1 cancel.",
            lambda X, y, w, b: np.sum(y - (X @ w + b >= 0)),
        ),
        Mistake(
            "it counts the points that are correct.",
            lambda X, y, w, b: len(X) - misclassified(X, y, w, b),
        ),
        Mistake(
            "that is the share, not the count.",
            lambda X, y, w, b: misclassified(X, y, w, b) / len(X),
        ),
    ],
    situations=[
        Situation("a point lies on the line", lambda X, y, w, b: 0 in X @ w + b),
        Situation("the number of features is not 2", lambda X, y, w, b: len(w) != 2),
        Situation("two or more points are misclassified", lambda *case: misclassified(*case) > 1),
    ],
    tips=DOT_PRODUCT_TIPS,
)
