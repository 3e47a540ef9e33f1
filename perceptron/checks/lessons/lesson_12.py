"""Lesson 12: gradient descent. Here the labels are −1 and +1."""

from random import Random
from typing import Any

import numpy as np

from ..blanks import Blank, Blanks
from ..cases import Case, some_eta, some_number, some_numbers, some_size, some_table
from ..causes import Mistake, Situation
from ..exercise import Exercise
from ..running import Function
from ..values import same
from .lesson_03 import NO_ETA, Line

UPHILL = "the step goes uphill. With s = z − y, subtract eta × s × x from w, and eta × s from b."
NO_X = "x is left out. Each weight's slope is s times its own input."
BIAS_UPHILL = "the bias goes uphill. It must move against its slope."
BIAS_FIXED = "the bias never changes. It should take a step, as a weight whose input is 1."
NO_MARGIN = "that is the perceptron's slope. The hinge loss keeps sloping until y × z is 1."
SLOPE_FLIPPED = "the sign is flipped. With y = +1, raising z lowers the loss, so the slope is −1."
NEVER_POSITIVE = "the slope is never +1. With y = −1, raising z raises the loss."

gradient_by_hand = Blanks(
    Blank(
        "my_z",
        right=4,
        hint="z = 1×2 + (−1)×1 + 3.",
        wrong_values=[(1, "the bias is missing from z, or the step has been applied to it.")],
    ),
    Blank(
        "my_slope",
        right=5,
        hint="Adaline's slope is z − y, and y is −1.",
        wrong_values=[
            (-5, "that is the error, y − z. The slope is z − y."),
            (3, "the label's sign is lost. Subtracting −1 adds 1."),
            (12.5, "that is the loss, and not its slope."),
            (10, "it is twice too large. The loss has a ½ in front, so its slope has no 2."),
        ],
    ),
    Blank(
        "my_new_w",
        right=[0, -1.5],
        hint="Subtract 0.1 × 5 × (2, 1) from (1, −1).",
        wrong_values=[
            ([2, -0.5], UPHILL),
            ([0.5, -1.5], NO_X),
            ([-9, -6], NO_ETA),
            ([-1, -0.5], "that is the change, Δw. Add it to the old weights."),
        ],
    ),
    Blank(
        "my_new_b",
        right=2.5,
        hint="Subtract 0.1 × 5 from 3.",
        wrong_values=[
            (3.5, BIAS_UPHILL),
            (3, BIAS_FIXED),
            (-2, NO_ETA),
            (-0.5, "that is the change, Δb. Add it to the old bias."),
        ],
    ),
)


def some_sign(rng: Random) -> int:
    return rng.choice([-1, 1])


def random_visit(rng: Random) -> Case:
    features = some_size(rng)
    w, x = some_numbers(rng, features), some_numbers(rng, features)
    return w, some_number(rng), x, some_sign(rng), some_eta(rng)


def adaline_step(w_direction: int, b_direction: int) -> Function:
    """One step, in which w and b each go along their slope (+1) or against it (−1)."""

    def step(w: np.ndarray, b: float, x: np.ndarray, y: int, eta: float) -> Line:
        s = w @ x + b - y
        return w + w_direction * eta * s * x, b + b_direction * eta * s

    return step


fix_adaline_step = Exercise(
    right_answer=adaline_step(-1, -1),
    returns="two things, `w, b`: a weight for each feature, and one number",
    parts=["w", "b"],
    small_cases=[([1.0], 0.0, [2.0], 1, 0.25), ([0.0], 0.0, [1.0], -1, 0.5)],
    random_case=random_visit,
    tried="both labels, and net inputs that are too high and too low",
    starter_code=adaline_step(+1, +1),
    mistakes=[
        Mistake(BIAS_UPHILL, adaline_step(-1, +1)),
        Mistake("the weights go uphill. They must move against their slopes.", adaline_step(1, -1)),
        Mistake(BIAS_FIXED, adaline_step(-1, 0)),
    ],
)


def random_net_input(rng: Random) -> Case:
    """A label and a z. Half of the time y × z is near the corner of the hinge loss, at 1."""
    y = some_sign(rng)
    if rng.random() < 0.5:
        return y, some_number(rng)
    return y, y * (1 + some_sign(rng) / 2 ** rng.randint(1, 10))


def either_side_of_the_corner(value: Any, case: Case) -> Any:
    y, z = case
    if y * z == 1 and same(float(-y), value):
        return 0.0
    return value


hinge_slope = Exercise(
    right_answer=lambda y, z: -y if y * z < 1 else 0,
    returns="one number",
    small_cases=[(1, -2.0), (-1, 2.0), (1, 2.0), (-1, -2.0), (1, 0.5), (-1, -0.5), (1, 1.0)],
    random_case=random_net_input,
    tried="both labels, on the wrong side, just on the right side, and with room to spare",
    normalise=either_side_of_the_corner,
    mistakes=[
        Mistake(NO_MARGIN, lambda y, z: -y * (y * z < 0)),
        Mistake(NO_MARGIN, lambda y, z: -y * (y * z <= 0)),
        Mistake(SLOPE_FLIPPED, lambda y, z: y * (y * z < 1)),
        Mistake(SLOPE_FLIPPED, lambda y, z: y * (y * z <= 1)),
        Mistake(NEVER_POSITIVE, lambda y, z: -1 * (y * z < 1)),
        Mistake(NEVER_POSITIVE, lambda y, z: -1 * (y * z <= 1)),
        Mistake("that is the loss, and not its slope.", lambda y, z: max(0, 1 - y * z)),
        Mistake("the slope is never 0. The loss is flat once y × z is above 1.", lambda y, z: -y),
        Mistake("it compares z with 1. Compare y × z.", lambda y, z: -y * (z < 1)),
    ],
    situations=[
        Situation("the label is −1", lambda y, z: y == -1),
        Situation("y × z is from 0 to 1", lambda y, z: 0 <= y * z <= 1),
        Situation("y × z is 1 or more", lambda y, z: y * z >= 1),
    ],
)


def random_batch(rng: Random) -> Case:
    rows, features = some_size(rng), some_size(rng, most=4)
    X, y = some_table(rng, rows, features), [some_sign(rng) for _ in range(rows)]
    return some_numbers(rng, features), some_number(rng), X, y, some_eta(rng)


def stepping_against(gradient: Function) -> Function:
    """A batch step, where `gradient(s, X)` gives the slopes for w and for b."""

    def step(w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray, eta: float) -> Line:
        for_w, for_b = gradient(X @ w + b - y, X)
        return w - eta * for_w, b - eta * for_b

    return step


mean_step = stepping_against(lambda s, X: (s @ X / len(s), s.mean()))


def one_at_a_time(w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray, eta: float) -> Line:
    for x, label in zip(X, y, strict=True):
        w, b = adaline_step(-1, -1)(w, b, x, label, eta)
    return w, b


def bias_after_weights(w: np.ndarray, b: float, *batch: Any) -> Line:
    w, _ = mean_step(w, b, *batch)
    return w, mean_step(w, b, *batch)[1]


batch_step = Exercise(
    right_answer=mean_step,
    returns="two things, `w, b`: a weight for each feature, and one number",
    parts=["w", "b"],
    small_cases=[  # w, b, X, y and eta
        ([1.0], 0.0, [[2.0]], [1], 0.5),
        ([1.0], 0.0, [[2.0], [1.0]], [1, -1], 1.0),
        ([1.0, 0.0], 1.0, [[1.0, 2.0], [0.0, 1.0]], [1, -1], 0.5),
    ],
    random_case=random_batch,
    tried="few and many examples and features",
    mistakes=[
        Mistake(UPHILL, stepping_against(lambda s, X: (-s @ X / len(s), -s.mean()))),
        Mistake(NO_X, stepping_against(lambda s, X: (s.mean(), s.mean()))),
        Mistake(NO_ETA, lambda w, b, X, y, eta: mean_step(w, b, X, y, 1)),
        Mistake(BIAS_FIXED, stepping_against(lambda s, X: (s @ X / len(s), 0))),
        Mistake(
            "the gradients are added up. Divide by the number of examples, to get their mean.",
            stepping_against(lambda s, X: (s @ X, s.sum())),
        ),
        Mistake(
            "the weights' gradients are added up. Take their mean, as for the bias.",
            stepping_against(lambda s, X: (s @ X, s.mean())),
        ),
        Mistake(
            "the bias's slopes are added up. Take their mean, as for the weights.",
            stepping_against(lambda s, X: (s @ X / len(s), s.sum())),
        ),
        Mistake(
            "it multiplies the mean of s by the mean of x. Multiply first, and then take the mean.",
            stepping_against(lambda s, X: (s.mean() * X.mean(axis=0), s.mean())),
        ),
        Mistake(
            "it takes a step after each example. Find every gradient first, at the same weights.",
            one_at_a_time,
        ),
        Mistake(
            "the bias's slope is found after w has changed. Find both slopes at the old weights.",
            bias_after_weights,
        ),
        Mistake(
            "the step is twice too large. The loss has a ½ in front, so its slope has no 2.",
            lambda w, b, X, y, eta: mean_step(w, b, X, y, 2 * eta),
        ),
        Mistake(
            "it divides by the number of examples twice. A mean has already been divided once.",
            lambda w, b, X, y, eta: mean_step(w, b, X, y, eta / len(X)),
        ),
        Mistake(
            "the bias moves twice as far as it should. It takes one step, of eta × the mean of s.",
            stepping_against(lambda s, X: (s @ X / len(s), 2 * s.mean())),
        ),
    ],
    situations=[
        Situation("there is more than one example", lambda w, b, X, y, eta: len(X) > 1),
        Situation("there is more than one feature", lambda w, b, X, y, eta: len(w) > 1),
    ],
)
