"""Lesson 6: eta, order and scale."""

from random import Random

from ..blanks import Blank, Blanks
from ..cases import Case, some_labels, some_size, some_table
from ..causes import Mistake
from ..exercise import Exercise
from ..tips import Tip
from .lesson_04 import GATE_INPUTS

AXIS_TIP = Tip(
    "A table has `axis=0`, down each column, and `axis=1`, along each row. A single row has no "
    "second axis.",
    message="axis . is out of bounds",
)

eta_by_hand = Blanks(
    Blank(
        "new_w",
        right=[0.5, 0.25],
        hint="From zeros, every weight is scaled by eta.",
        wrong_values=[
            ([2, 1], "those are the weights for eta = 1. The line stays, but they shrink."),
            ([0.5, 0.25, -0.75], "the bias is in the list. Give just the two weights."),
        ],
    ),
    Blank(
        "epochs_needed",
        right=6,
        hint="Scaling w and b together changes no prediction.",
        wrong_values=[
            (24, "each update is a quarter the size, but so are the weights that it has to build."),
        ],
    ),
    Blank(
        "same_start",
        right=[10, -20, 5],
        hint="Keep start ÷ eta as it was: (1, −2, 0.5) ÷ 0.1.",
        wrong_values=[
            ([0.1, -0.2, 0.05], "eta grew tenfold, so the start must grow, not shrink."),
        ],
    ),
)


def random_shuffle(rng: Random) -> Case:
    rows = some_size(rng)
    X = some_table(rng, rows, columns=some_size(rng, most=4))
    return X, some_labels(rng, rows), rng.sample(range(rows), rows)


mend_shuffle = Exercise(
    right_answer=lambda X, y, order: (X[order], y[order]),
    returns="two things: the rows and their labels",
    parts=["X", "y"],
    small_cases=[([[1], [2]], [0, 1], [1, 0]), (GATE_INPUTS, [0, 0, 0, 1], [2, 3, 1, 0])],
    random_case=random_shuffle,
    tried="many tables and orders, with every row still beside its label",
    starter_code=lambda X, y, order: (X[order], y),
    mistakes=[
        Mistake("the labels move, but the rows do not.", lambda X, y, order: (X, y[order])),
        Mistake("nothing is shuffled now. Put both in the new order.", lambda X, y, order: (X, y)),
    ],
)


def table_with_spread(rng: Random, columns: int) -> list[list[float]]:
    """A table with no constant column, since that has no spread to divide by."""
    while True:
        X = some_table(rng, 1 + some_size(rng), columns)
        if all(max(column) - min(column) >= 0.5 for column in zip(*X, strict=True)):
            return X


standardise = Exercise(
    right_answer=lambda X: (X - X.mean(axis=0)) / X.std(axis=0),
    returns="a table with the shape of X",
    small_cases=[([[1.0], [5.0]],), ([[0.0, 10.0], [2.0, 50.0]],)],
    random_case=lambda rng: (table_with_spread(rng, columns=some_size(rng, most=5)),),
    tried="tables of many shapes",
    mistakes=[
        Mistake(
            "one mean and one standard deviation serve every column. Use `axis=0`.",
            lambda X: (X - X.mean()) / X.std(),
        ),
        Mistake(
            "one standard deviation serves every column. It needs `axis=0` too.",
            lambda X: (X - X.mean(axis=0)) / X.std(),
        ),
        Mistake(
            "one mean serves every column. It needs `axis=0` too.",
            lambda X: (X - X.mean()) / X.std(axis=0),
        ),
        Mistake(
            "it divides by the variance. Use `std`.",
            lambda X: (X - X.mean(axis=0)) / X.var(axis=0),
        ),
        Mistake(
            "brackets are missing round the subtraction.",
            lambda X: X - X.mean(axis=0) / X.std(axis=0),
        ),
        Mistake("the mean is not subtracted.", lambda X: X / X.std(axis=0)),
        Mistake("it does not divide by the standard deviation.", lambda X: X - X.mean(axis=0)),
        Mistake(
            "it uses the sample standard deviation, which divides by n − 1. That would train as "
            "well, but this exercise asks for NumPy's `std`, which divides by n.",
            lambda X: (X - X.mean(axis=0)) / X.std(axis=0, ddof=1),
        ),
    ],
    tips=[AXIS_TIP],
)
