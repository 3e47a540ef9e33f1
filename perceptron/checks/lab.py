"""Lessons 06 to 10."""

from typing import Any

import numpy as np

from .. import neuron
from .blanks import Blank, Blanks
from .exercise import Exercise
from .feedback import NOT_ATTEMPTED, Feedback
from .loops import GATE
from .values import has_blank, plain, same_kind, show

# 06: eta, order and scale

eta_by_hand = Blanks(
    Blank("new_w", [0.5, 0.25], "From zeros, every weight is scaled by eta.", [
        ([2, 1], "the line stays the same, but the weights do not."),
        ([0.5, 0.25, -0.75], "the bias is in the list. Give just the two weights."),
    ]),
    Blank("epochs_needed", 6, "Scaling w and b together changes no prediction.", [
        (24, "each update is a quarter the size, but so are the weights that it has to build."),
    ]),
    Blank("same_start", [10, -20, 5], "Keep start ÷ eta as it was: (1, −2, 0.5) ÷ 0.1.", [
        ([0.1, -0.2, 0.05], "eta grew tenfold, so the start must grow, not shrink."),
    ]),
)  # fmt: skip

mend_shuffle = Exercise(
    lambda X, y, order: (X[order], y[order]),
    returns="two things: the rows and their labels",
    parts=["X", "y"],
    cases=[([[1], [2]], [0, 1], [1, 0]), (GATE, [0, 0, 0, 1], [2, 3, 1, 0])],
    tried="two tables, with every row still beside its label",
    planted=lambda X, y, order: (X[order], y),
    mistakes=[("the labels move, but the rows do not.", lambda X, y, order: (X, y[order]))],
)

standardise = Exercise(
    lambda X: (X - X.mean(axis=0)) / X.std(axis=0),
    returns="a table with the shape of X",
    cases=[
        ([[1.0], [5.0]],),
        ([[0.0, 10.0], [2.0, 50.0]],),
        ([[1.0, 2, 9], [4, 0, 3], [7, 1, 0]],),
    ],
    tried="tables of 1 to 3 columns",
    mistakes=[
        (
            "one mean and spread serve every column. Use `axis=0`.",
            lambda X: (X - X.mean()) / X.std(),
        ),
        ("it divides by the variance. Use `std`.", lambda X: (X - X.mean(0)) / X.var(0)),
        ("brackets are missing round the subtraction.", lambda X: X - X.mean(0) / X.std(0)),
        ("the mean is not subtracted.", lambda X: X / X.std(0)),
        ("it does not divide by the spread.", lambda X: X - X.mean(0)),
        (
            "it uses the sample standard deviation, as pandas does. That would train as well, but "
            "this exercise asks for NumPy's `std`, which divides by n.",
            lambda X: (X - X.mean(0)) / X.std(0, ddof=1),
        ),
    ],
)

# 07: convergence

bound_by_hand = Blanks(
    Blank("my_bound", 36, "The bound is (R/γ)² = (3/0.5)².", [(6, "R/γ must be squared.")]),
    Blank("half_the_margin", 144, "(3/0.25)².", [(72, "the bound has γ squared in it.")]),
    Blank("twice_the_points", 36, "Only R and γ appear in the bound.", [
        (72, "the number of points is not in the bound."),
    ]),
)  # fmt: skip


def _with_ones(X: np.ndarray) -> np.ndarray:
    return np.column_stack([X, np.ones(len(X))])


mend_radius = Exercise(
    lambda X: np.linalg.norm(_with_ones(X), axis=1).max(),
    returns="one number",
    cases=[([[0.0]],), ([[2.0, 2.0], [0.0, 1.0]],), (GATE,)],
    tried="three tables",
    planted=lambda X: np.linalg.norm(X, axis=1).max(),
    mistakes=[
        (
            "1 is added to the length. It is one more entry of the row, so it goes under the root.",
            lambda X: np.linalg.norm(X, axis=1).max() + 1,
        )
    ],
)

margin = Exercise(
    lambda A, u: (A @ u).min() / np.linalg.norm(u),
    returns="one number",
    cases=[
        ([[1.0, 1.0], [3.0, 1.0]], [3.0, 4.0]),
        ([[2.0, 1.0], [-1.0, -1.0]], [0.0, 2.0]),
        ([[1.0, 2.0, 1.0], [0.0, 3.0, -1.0], [4.0, 4.0, 1.0]], [2.0, 2.0, 1.0]),
    ],
    tried="weights that separate, and weights that do not",
    mistakes=[
        ("it does not divide by the length of u.", lambda a, u: (a @ u).min()),
        (
            "`len(u)` counts entries. The length of the arrow is `np.linalg.norm(u)`.",
            lambda a, u: (a @ u).min() / len(u),
        ),
        ("it divides by the squared length.", lambda a, u: (a @ u).min() / (u @ u)),
        ("it takes the best score, not the worst.", lambda a, u: (a @ u).max() / np.sqrt(u @ u)),
        ("`abs` hides a point on the wrong side.", lambda a, u: abs(a @ u).min() / np.sqrt(u @ u)),
    ],
)

# 08: XOR


def lifted_xor(w: Any, b: Any) -> Feedback:
    """Any weights that compute XOR from x1, x2 and x1·x2 pass."""
    weights = plain([w, b])
    if has_blank(weights):
        return NOT_ATTEMPTED
    if not same_kind([[0.0] * 3, 0.0], weights) or len(weights[0]) != 3:
        return Feedback("w must be a list of three numbers, and b one number.")
    for x1, x2 in GATE:
        z = float(neuron.net_input([x1, x2, x1 * x2], *weights))
        if np.isnan(z) or neuron.step(z) != x1 ^ x2:
            rows = [("output", str(x1 ^ x2), f"{neuron.step(z)}, since z = {show(z)}")]
            cause = "" if weights[0][2] else "with w₃ at 0 the new feature is not used."
            return Feedback(
                f"Not right yet for `x={[x1, x2, x1 * x2]}`.", rows=rows, diagnosis=cause
            )
    return Feedback("Right on all 4 rows of XOR.", passed=True)


mend_network = Exercise(
    lambda x1, x2: x1 ^ x2,
    returns="0 or 1",
    cases=[(x1, x2) for x1, x2 in GATE],
    tried="the whole truth table",
    planted=lambda x1, x2: 0,
    mistakes=[
        ("this is OR. Do both hidden neurons have a step?", lambda x1, x2: x1 | x2),
        ("this is NAND. Do both hidden neurons have a step?", lambda x1, x2: 1 - x1 * x2),
    ],
)

lift = Exercise(
    lambda X: np.column_stack([X, (X**2).sum(axis=1)]),
    returns="a table with the rows of X and three columns",
    cases=[([[1.0, 2.0]],), ([[0.0, -3.0], [0.5, 2.0], [3.0, 4.0]],)],
    tried="tables of 1 and 3 rows",
    mistakes=[
        ("that is only the new column. Keep the old two before it.", lambda X: (X**2).sum(axis=1)),
        ("it squares the sum. Square, then add.", lambda X: np.column_stack([X, X.sum(1) ** 2])),
        ("it takes the square root too.", lambda X: np.column_stack([X, np.hypot(*X.T)])),
        ("that is x₁·x₂, the feature for XOR.", lambda X: np.column_stack([X, X.prod(1)])),
    ],
)

# 09: real data

average_by_hand = Blanks(
    Blank("last_w", 10, "The last weights are the ones in place at the end."),
    Blank(
        "averaged_w",
        4,
        "(5×6 + 0×3 + 10×1) ÷ 10.",
        [(5, "each value must count once for every visit that it lasted.")],
    ),
)

confusion = Exercise(
    lambda y, predicted: (np.sum(predicted > y), np.sum(predicted < y)),
    returns="two counts: false alarms, then misses",
    parts=["false alarms", "misses"],
    cases=[([0], [1]), ([1, 0], [1, 0]), ([1, 1, 1, 0, 0, 1], [0, 0, 1, 1, 0, 0])],
    tried="false alarms, misses, and neither",
    mistakes=[
        (
            "the two are swapped. A false alarm is a prediction of 1 where y is 0.",
            lambda y, predicted: (np.sum(predicted < y), np.sum(predicted > y)),
        )
    ],
)

mend_pocket = Exercise(
    lambda candidates, counts: candidates[np.argmin(counts)],
    returns="one row of `candidates`",
    cases=[
        ([[1.0, 0.0], [2.0, 1.0]], [1, 3]),
        ([[0.0, 0], [1, 1], [2, -1]], [3, 2, 1]),
        ([[0.0, 0], [1, 1], [2, -1], [3, 0]], [5, 1, 4, 2]),
        ([[0.0, 0], [1, 1], [2, -1], [3, 0]], [5, 3, 1, 4]),
    ],
    tried="runs whose best weights come first, last and in between",
    planted=lambda candidates, wrong: candidates[np.flatnonzero(wrong <= wrong[0])[-1]],
    mistakes=[
        ("it keeps the worst weights.", lambda candidates, wrong: candidates[np.argmax(wrong)]),
        ("it keeps the last weights, whatever their count.", lambda candidates, _: candidates[-1]),
        (
            "it stops at the first improvement, but a better one may come later.",
            lambda candidates, wrong: candidates[np.argmax(wrong < wrong[0])],
        ),
    ],
)

# 10: your own data

majority_by_hand = Blanks(
    Blank("majority_right", 190, "Always saying healthy is right for every healthy patient.", [
        (100, "the guess is not a coin toss. It always gives the commoner class."),
        (95, "that is the percentage. Give the count."),
    ]),
    Blank("beats_the_guess", False, "93% of 200 is 186, which is fewer."),
)  # fmt: skip

mend_scaling = Exercise(
    lambda train, test: (test - train.mean(axis=0)) / train.std(axis=0),
    returns="a table with the shape of `test`",
    cases=[([[0.0], [2.0]], [[3.0], [7.0]]), ([[1.0, 10], [5, 30]], [[3.0, 0], [7, 60], [2, 15]])],
    tried="test rows that differ from the training rows",
    planted=lambda train, test: (test - test.mean(axis=0)) / test.std(axis=0),
    mistakes=[
        ("the spread still comes from the test rows.", lambda a, b: (b - a.mean(0)) / b.std(0)),
        ("the mean still comes from the test rows.", lambda a, b: (b - b.mean(0)) / a.std(0)),
        ("it scales the training rows.", lambda a, b: (a - a.mean(0)) / a.std(0)),
    ],
)

majority_accuracy = Exercise(
    lambda y_train, y_test: np.mean(y_test == (y_train.mean() > 0.5)),
    returns="one number from 0 to 1",
    cases=[([1], [1, 1, 1, 0]), ([0, 0, 1], [1, 1, 1, 0]), ([1, 0, 1, 1], [0, 0, 0, 0, 1])],
    tried="either class as the commoner, and test rows that disagree",
    mistakes=[
        (
            "the commoner class is taken from the test labels. The guess may not peek at them.",
            lambda _, y_test: max(y_test.mean(), 1 - y_test.mean()),
        ),
        ("it is scored on the training labels.", lambda y, _: max(y.mean(), 1 - y.mean())),
        ("that is a percentage.", lambda y, test: 100 * np.mean(test == (y.mean() > 0.5))),
        ("it always guesses 1.", lambda _, y_test: y_test.mean()),
        ("that is the count, not the share.", lambda y, test: np.sum(test == (y.mean() > 0.5))),
    ],
)
