"""Lesson 7: why it converges."""

from random import Random

import numpy as np
from numpy.linalg import norm

from ..blanks import Blank, Blanks
from ..cases import Case, some_numbers, some_size, some_table
from ..causes import Mistake
from ..exercise import Exercise
from ..tips import Tip
from .lesson_04 import GATE_INPUTS
from .lesson_06 import AXIS_TIP

SIGN_HIDDEN = "an absolute value hides a row on the wrong side."
COLUMN_TIPS = [
    Tip(
        "A new column needs one entry for each row: `len(X)` of them.",
        message="concatenation axis|same number of dimensions",
        line="column_stack",
    ),
    Tip(
        "Give it one list: `np.column_stack([X, column])`.",
        message=r"column_stack\(\) takes",
    ),
    AXIS_TIP,
]

bound_by_hand = Blanks(
    Blank(
        "my_bound",
        right=36,
        hint="The bound is (R/γ)² = (3/0.5)².",
        wrong_values=[(6, "R/γ is not squared.")],
    ),
    Blank(
        "half_the_margin",
        right=144,
        hint="The bound is now (3/0.25)².",
        wrong_values=[(72, "the bound is only doubled. It has γ squared in it.")],
    ),
    Blank(
        "twice_the_points",
        right=36,
        hint="Only R and γ appear in the bound.",
        wrong_values=[(72, "the bound is doubled, but the number of points is not in it.")],
    ),
)


def longest_row(X: np.ndarray) -> float:
    return norm(X, axis=1).max()


mend_radius = Exercise(
    right_answer=lambda X: longest_row(np.column_stack([X, np.ones(len(X))])),
    returns="one number",
    small_cases=[([[0.0]],), ([[2.0, 2.0], [0.0, 1.0]],), (GATE_INPUTS,)],
    random_case=lambda rng: (some_table(rng, some_size(rng), some_size(rng, most=5)),),
    tried="tables of many shapes",
    starter_code=longest_row,
    mistakes=[
        Mistake(
            "1 is added to the length. It is one more entry of the row, so it goes under the root.",
            lambda X: longest_row(X) + 1,
        ),
        Mistake(
            "1 is added to every entry. It is one more entry of the row: a new column.",
            lambda X: longest_row(X + 1),
        ),
    ],
    tips=COLUMN_TIPS,
)


def random_rows_and_weights(rng: Random) -> Case:
    columns = 1 + some_size(rng, most=5)
    u = some_numbers(rng, columns)
    while not any(u):  # zeros cannot be scaled to length 1
        u = some_numbers(rng, columns)
    A = some_table(rng, some_size(rng), columns)
    if rng.random() < 0.5:  # turn the rows round, so that u gets none of them wrong
        A = [row if np.dot(row, u) >= 0 else [0 - entry for entry in row] for row in A]
    return A, u


margin = Exercise(
    right_answer=lambda A, u: (A @ u).min() / norm(u),
    returns="one number",
    small_cases=[([[1.0, 1.0], [3.0, 1.0]], [3.0, 4.0]), ([[2.0, 1.0], [-1.0, -1.0]], [0.0, 2.0])],
    random_case=random_rows_and_weights,
    tried="weights that separate, and weights that do not",
    mistakes=[
        Mistake("it does not divide by the length of u.", lambda A, u: (A @ u).min()),
        Mistake(
            "`len(u)` counts entries. The length of the arrow is `np.linalg.norm(u)`.",
            lambda A, u: (A @ u).min() / len(u),
        ),
        Mistake("it divides by the squared length.", lambda A, u: (A @ u).min() / (u @ u)),
        Mistake("it takes the best row, not the worst.", lambda A, u: (A @ u).max() / norm(u)),
        Mistake(SIGN_HIDDEN, lambda A, u: abs(A @ u).min() / norm(u)),
        Mistake(SIGN_HIDDEN, lambda A, u: abs((A @ u).min()) / norm(u)),
        Mistake(
            "the products are never added up. `A * u` only multiplies, and `A @ u` also adds.",
            lambda A, u: (A * u).min() / norm(u),
        ),
    ],
    tips=[
        AXIS_TIP,
        Tip("The table goes first: `A @ u`.", message="mismatch in its core dimension|not aligned"),
    ],
)
