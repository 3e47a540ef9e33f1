"""Lesson 05: from weights to a line."""

import numpy as np

from .blanks import Blank, Blanks
from .exercise import Exercise
from .loops import GATE
from .neurons import NO_BIAS, TIE

SIGN = "a sign is lost. A term changes sign when it moves across the equals sign."
SWAPPED = "the two weights are swapped. w₁ goes with x₁, and w₂ with x₂."
POINT = "that is the right point. Give just the one number."

crossings = Blanks(
    Blank(
        "x1_crossing",
        2,
        "On the x₁ axis x₂ is 0, so solve 3·x₁ − 6 = 0.",
        [(-2, SIGN), (3, SWAPPED), ([2, 0], POINT)],
    ),
    Blank(
        "x2_crossing",
        3,
        "On the x₂ axis x₁ is 0, so solve 2·x₂ − 6 = 0.",
        [(-3, SIGN), (2, SWAPPED), ([0, 3], POINT)],
    ),
    Blank(
        "output_at_origin",
        0,
        "At (0, 0), z is just the bias.",
        [(-6, "that is z. Apply the step.")],
    ),
)

height = Exercise(
    lambda w, b, x1: -(w[0] * x1 + b) / w[1] if w[1] else None,
    returns="one number, or None if the line is vertical",
    cases=[
        ([1.0, 1.0], -1.0, 0.0),
        ([2.0, 1.0], -3.0, 1.0),
        ([1.0, -2.0], 4.0, 2.0),
        ([0.0, 4.0], -2.0, 5.0),
        ([1.0, 0.0], -1.0, 3.0),
    ],
    tried="sloping, level and vertical lines",
    mistakes=[
        (
            "it divides by w₂ when w₂ is 0. That line is vertical: return None.",
            lambda w, b, x1: -(w[0] * x1 + b) / w[1],
        ),
        (SIGN, lambda w, b, x1: (w[0] * x1 + b) / w[1] if w[1] else None),
        (SIGN, lambda w, b, x1: (b - w[0] * x1) / w[1] if w[1] else None),
        (NO_BIAS, lambda w, b, x1: -w[0] * x1 / w[1] if w[1] else None),
        ("b must be divided by w₂ too.", lambda w, b, x1: -w[0] * x1 / w[1] - b if w[1] else None),
        (
            "only b is divided by w₂. Put brackets round both terms.",
            lambda w, b, x1: -w[0] * x1 - b / w[1] if w[1] else None,
        ),
    ],
)

count_wrong = Exercise(
    lambda X, y, w, b: np.sum((X @ w + b >= 0) != y),
    returns="one whole number",
    cases=[
        ([[1]], [0], [1.0], 0.0),
        (GATE, [0, 0, 0, 1], [2.0, 1.0], -3.0),
        (GATE, [0, 0, 0, 1], [1.0, 1.0], -0.5),
        (GATE, [0, 1, 1, 0], [-1.0, 0.0], 0.5),
        ([[1, 2, 3], [0, 0, -2], [2, 0, 1]], [0, 1, 1], [1.0, 0.0, 1.0], 1.0),
    ],
    tried="perfect and poor lines, a point on the line, and 1 to 3 features",
    mistakes=[
        (TIE, lambda X, y, w, b: np.sum((X @ w + b > 0) != y)),
        (NO_BIAS, lambda X, y, w, b: np.sum((X @ w >= 0) != y)),
        ("signed errors are summed, and cancel.", lambda X, y, w, b: np.sum(y - (X @ w + b >= 0))),
        ("it counts the points that are right.", lambda X, y, w, b: np.sum((X @ w + b >= 0) == y)),
        ("that is the share, not the count.", lambda X, y, w, b: np.mean((X @ w + b >= 0) != y)),
    ],
    width=lambda case: len(case[2]),
)
