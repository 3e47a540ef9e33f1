"""Lesson 2: weights and the step function."""

from random import Random

import numpy as np

from ..blanks import Blank, Blanks
from ..cases import Case, some_bias, some_number, some_numbers, some_size
from ..causes import Mistake, Situation
from ..exercise import Exercise
from ..tips import Tip
from .lesson_01 import PLUS_MINUS

TIE = "the tie falls on the wrong side. A z of exactly 0 fires: the test is `z >= 0`."
SIGN = "the output is −1, 0 or 1, as from `np.sign`. The step gives only 0 or 1, and 1 at z = 0."
PLUS_MINUS_AND_TIE = f"{PLUS_MINUS} Also, a z of exactly 0 should fire."
NO_BIAS = "the bias is missing from z. It is z = w·x + b."
BIAS_SUBTRACTED = "the bias is subtracted, like a threshold. It is added: z = w·x + b."
BIAS_AFTER = "the bias is added after the step. It belongs inside: step(w·x + b)."
DECIMAL_COMMA = "the number has a decimal comma. Python needs a point, as in 2.5."
FIXED_LENGTH = "it assumes a fixed number of features. Let the length of x decide."
NOT_ADDED_UP = "the products are never added up. `w * x` only multiplies, and `w @ x` also adds."

DOT_PRODUCT_TIPS = [
    Tip(
        "For two arrays, `*` gives an array of products, and `@` adds them up into one number.",
        message="truth value of an array|Python scalars|element with a sequence|__round__",
        unless=r"@|dot|sum",
    ),
    Tip(
        "`w @ x` needs one weight for each feature.",
        message="mismatch in its core dimension|not aligned",
    ),
    Tip(
        "A whole table goes first: `X @ w`.",
        message="mismatch in its core dimension|not aligned",
        line=r"(@|dot\((.*,)?) *X\b(?!\[)",
    ),
    Tip(
        "`@` needs an array on each side. For a single number, use `*`.",
        message="does not have enough dimensions|unsupported operand type.* for @",
    ),
    Tip(
        "`*` does not scale a plain list. Make it an array first, with `np.array(...)`.",
        message="can't multiply sequence",
    ),
]


def predict(x: np.ndarray, w: np.ndarray, b: float) -> int:
    return int(w @ x + b >= 0)


def bias_after_step(x: np.ndarray, w: np.ndarray, b: float) -> float:
    return int(w @ x >= 0) + b


# Wrong ways to get from x, w and b to an output. They turn up again inside updates and loops.
WRONG_PREDICTIONS = [
    Mistake(TIE, lambda x, w, b: int(w @ x + b > 0)),
    Mistake(PLUS_MINUS, lambda x, w, b: 1 if w @ x + b >= 0 else -1),
    Mistake(PLUS_MINUS_AND_TIE, lambda x, w, b: 1 if w @ x + b > 0 else -1),
    Mistake(SIGN, lambda x, w, b: np.sign(w @ x + b)),
    Mistake(NO_BIAS, lambda x, w, b: int(w @ x >= 0)),
    Mistake(BIAS_SUBTRACTED, lambda x, w, b: int(w @ x - b >= 0)),
    Mistake(BIAS_AFTER, bias_after_step),
    Mistake("the step is missing, so z itself is used as the output.", lambda x, w, b: w @ x + b),
]

bias = Blanks(
    Blank(
        "my_b",
        right=-1.5,
        hint="Take 1.5 from both sides of w·x ≥ 1.5, and compare with w·x + b ≥ 0.",
        wrong_values=[
            (1.5, "the sign is wrong. The bias is minus the threshold."),
            ([-1, 5], DECIMAL_COMMA),
        ],
    ),
    Blank(
        "my_z",
        right=-0.5,
        hint="z = 2×1 + (−1)×1 + b.",
        wrong_values=[
            (1, NO_BIAS),
            (2.5, BIAS_SUBTRACTED),
            (0, "that is the output. z comes before the step."),
            ([0, 5], DECIMAL_COMMA),
        ],
    ),
)


def random_z(rng: Random) -> Case:
    return (some_number(rng) * rng.choice([1, 1, 1, 1024, 1 / 1024]),)


step = Exercise(
    right_answer=lambda z: int(z >= 0),
    returns="0 or 1",
    small_cases=[(z,) for z in (0, 1, -1, 0.5, -0.5, 0.0, 2, -7, 1e-9, -1e-9)],
    random_case=random_z,
    tried="numbers above, below and at 0",
    mistakes=[
        Mistake(TIE, lambda z: z > 0),
        Mistake(PLUS_MINUS, lambda z: 1 if z >= 0 else -1),
        Mistake(PLUS_MINUS_AND_TIE, lambda z: 1 if z > 0 else -1),
        Mistake(SIGN, np.sign),
        Mistake("the two outputs are swapped. It fires when z is 0 or more.", lambda z: z < 0),
        Mistake("it switches at 0.5. The step switches at 0.", lambda z: z >= 0.5),
        Mistake("it switches at 1. The step switches at 0.", lambda z: z >= 1),
    ],
    situations=[
        Situation("z is exactly 0", lambda z: z == 0),
        Situation("z is below 0", lambda z: z < 0),
        Situation("z is 0 or more", lambda z: z >= 0),
    ],
)

SMALL_EXAMPLES = [  # x, w and b
    ([1.0], [2.0], 1.0),
    ([1.0], [1.0], -1.0),
    ([0.0, 0.0], [1.0, 1.0], -1.0),
    ([1, 0], [1, 1], -1.5),
    ([2.0, 3.0], [0.5, -1.0], 2.0),
    ([1, 0, 1], [3, 2, -1], -2),
]


def random_example(rng: Random) -> Case:
    features = some_size(rng, most=12)
    x, w = some_numbers(rng, features), some_numbers(rng, features)
    return x, w, some_bias(rng, x, w)


mend_predict = Exercise(
    right_answer=predict,
    returns="0 or 1",
    small_cases=SMALL_EXAMPLES,
    random_case=random_example,
    tried="few and many features, with z above, below and at 0",
    starter_code=bias_after_step,
    mistakes=[*WRONG_PREDICTIONS, Mistake(NOT_ADDED_UP, lambda x, w, b: w * x + b >= 0)],
    tips=DOT_PRODUCT_TIPS,
)

net_input = Exercise(
    right_answer=lambda x, w, b: w @ x + b,
    returns="one number, z",
    small_cases=SMALL_EXAMPLES,
    random_case=random_example,
    tried="few and many features, with negative numbers and fractions",
    inputs="either",
    mistakes=[
        Mistake(NO_BIAS, lambda x, w, b: w @ x),
        Mistake(BIAS_SUBTRACTED, lambda x, w, b: w @ x - b),
        Mistake(NOT_ADDED_UP, lambda x, w, b: w * x + b),
        Mistake("the step is applied. The net input is z, before the step.", predict),
        Mistake(
            "the bias is added once for each input. Add it once.",
            lambda x, w, b: sum(w * x + b),
        ),
        Mistake(
            "the bias is multiplied by x. It is added as it is.",
            lambda x, w, b: (w + b) @ x,
        ),
        Mistake(
            "only the last product is kept. A loop must add each one to the total, with `+=`.",
            lambda x, w, b: w[-1] * x[-1] + b,
        ),
        Mistake(
            "only the first product is used. Is `return` inside the loop?",
            lambda x, w, b: w[0] * x[0] + b,
        ),
        Mistake(
            "the first product is left out. Indices start at 0.",
            lambda x, w, b: w[1:] @ x[1:] + b,
        ),
        Mistake(
            "the last product is left out. `range(len(x))` already stops at the last index.",
            lambda x, w, b: w[:-1] @ x[:-1] + b,
        ),
        Mistake(
            "every weight is multiplied by every input. Each goes with its own input only.",
            lambda x, w, b: sum(w) * sum(x) + b,
        ),
        Mistake(FIXED_LENGTH, lambda x, w, b: w[[0, 1]] @ x[[0, 1]] + b, crashes=True),
        Mistake(FIXED_LENGTH, lambda x, w, b: w[[0, 1, 2]] @ x[[0, 1, 2]] + b, crashes=True),
    ],
    situations=[
        Situation("the number of features is not 2", lambda x, w, b: len(x) != 2),
        Situation("the number of features is not 3", lambda x, w, b: len(x) != 3),
    ],
    tips=DOT_PRODUCT_TIPS,
)
