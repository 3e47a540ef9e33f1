"""Lesson 3: the learning rule."""

from dataclasses import replace
from functools import partial
from operator import le, lt
from random import Random
from typing import Any

import numpy as np

from ..blanks import Blank, Blanks
from ..cases import Case, some_eta
from ..causes import Mistake, Situation
from ..exercise import Exercise
from ..running import Function
from .lesson_02 import DOT_PRODUCT_TIPS, NOT_ADDED_UP, WRONG_PREDICTIONS, predict, random_example

FLIPPED = "the error's sign is flipped. It is y − ŷ: the label minus the prediction."
NO_X = "x is left out of Δw. Each weight changes by eta × error × its own input."
NO_ETA = "eta has no effect. Multiply both changes by the eta that you are given."
BIAS_UNSCALED = "the bias's change is not scaled by eta. Δb is eta × error."
BIAS_TIMES_X = "the bias's change is multiplied by x. Δb is just eta × error."
W_FIXED = "only b changes, and w never does. Find the error once, and use it to change both."
BIAS_FIXED = "the bias never changes. Each update adds eta × error to b, and b is part of z."
BIAS_LOWERED = "the bias's change is subtracted. Add it."
BIAS_REPEATED = "the bias changes once for each feature. It should change once."
BIAS_BY_LABEL = "the bias changes by the label, y. Δb is eta × error."
NO_SIGN = "the error has lost its sign. After a false alarm it is −1."
ALWAYS = "it updates on a correct example too. With no mistake, nothing may change."
Y_TIMES_X = "it adds y × x, the rule for labels of ±1. With y = 0 that adds nothing: use y − ŷ."
RECOMPUTED = "the error is recomputed between the two changes. Find it once, and use it for both."
EACH_WEIGHT = "the error is recomputed for each weight. Find it once, before anything changes."
DOUBLED = "each change is twice too large, as if the error were +2 or −2. It is y − ŷ: +1, −1 or 0."
REPLACED = "w and b are replaced by their changes. Add each change, as in `w = w + ...`."
BOOKS_RULE = (
    "this is the rule that many books give: labels of ±1, and an update when y·z ≤ 0. It is a true "
    "perceptron, and differs from ours only when z is 0. There every tie is a mistake. Here a tie "
    "fires, so with the label 1 it is correct and nothing changes."
)
BOOKS_RULE_ON_OUR_LABELS = (
    "this is the books' rule for labels of ±1: add y × x when y·z ≤ 0. Our labels are 0 and 1, so "
    "for a label of 0 it adds nothing. Use the error y − ŷ, where ŷ is 1 if z ≥ 0 and else 0."
)
TIE_IS_RIGHT = (
    "a tie never counts as a mistake, as in the test y·z < 0. Here a z of 0 fires, so with the "
    "label 0 it is a mistake."
)

Line = tuple[np.ndarray, Any]  # w and b


def rule(
    w: np.ndarray,
    b: float,
    x: np.ndarray,
    y: int,
    eta: float,
    predict: Function = predict,
    changes: Function = lambda eta, error, x, y: (eta * error * x, eta * error),
) -> Line:
    """The right update, unless a keyword swaps one of its pieces for a wrong one."""
    delta_w, delta_b = changes(eta, y - predict(x, w, b), x, y)
    return w + delta_w, b + delta_b


def books_rule(is_mistake: Function, sign_of: Function = lambda y: 2 * y - 1) -> Function:
    """The rule for labels of ±1, which updates whenever `is_mistake(y × z, 0)`."""

    def update(w: np.ndarray, b: float, x: np.ndarray, y: int, eta: float) -> Line:
        change = eta * sign_of(y) * is_mistake(sign_of(y) * (w @ x + b), 0)
        return w + change * x, b + change

    return update


def recomputed_for_bias(w: np.ndarray, b: float, *visit: Any) -> Line:
    w, _ = rule(w, b, *visit)
    return w, rule(w, b, *visit)[1]


def recomputed_for_weights(w: np.ndarray, b: float, *visit: Any) -> Line:
    _, b_after = rule(w, b, *visit)
    return rule(w, b_after, *visit)[0], b_after


def recomputed_for_each_weight(w: np.ndarray, b: float, *visit: Any, bias_uses: int) -> Line:
    """`bias_uses` picks the error that changes the bias: the first, the last, or one more."""
    w, biases = w.copy(), []
    for i in range(len(w)):
        new_w, new_b = rule(w, b, *visit)
        w[i] = new_w[i]
        biases.append(new_b)
    return w, [*biases, rule(w, b, *visit)[1]][bias_uses]


def changes_only(w: np.ndarray, b: float, *visit: Any) -> Line:
    new_w, new_b = rule(w, b, *visit)
    return new_w - w, new_b - b


def changes_only_after_a_mistake(w: np.ndarray, b: float, *visit: Any) -> Line:
    delta_w, delta_b = changes_only(w, b, *visit)
    return (delta_w, delta_b) if delta_b else (w, b)


def old_bias_twice(w: np.ndarray, b: float, *visit: Any) -> Line:
    new_w, new_b = rule(w, b, *visit)
    return new_w, b + new_b


label_for_error = books_rule(lt, sign_of=int)

WRONG_CHANGES: list[tuple[str, Function]] = [  # each gives Δw and Δb
    (FLIPPED, lambda eta, error, x, y: (-eta * error * x, -eta * error)),
    (NO_X, lambda eta, error, x, y: (eta * error, eta * error)),
    (NO_ETA, lambda eta, error, x, y: (error * x, error)),
    (BIAS_UNSCALED, lambda eta, error, x, y: (eta * error * x, error)),
    (BIAS_TIMES_X, lambda eta, error, x, y: (eta * error * x, eta * error * sum(x))),
    (BIAS_TIMES_X, lambda eta, error, x, y: (eta * error * x, eta * error * x[0])),
    (ALWAYS, lambda eta, error, x, y: (eta * (2 * y - 1) * x, eta * (2 * y - 1))),
    (ALWAYS, lambda eta, error, x, y: (eta * y * x, eta * y)),
    (Y_TIMES_X, lambda eta, error, x, y: (eta * abs(error) * y * x, eta * error)),
    (W_FIXED, lambda eta, error, x, y: (0, eta * error)),
    (BIAS_FIXED, lambda eta, error, x, y: (eta * error * x, 0)),
    (DOUBLED, lambda eta, error, x, y: (2 * eta * error * x, 2 * eta * error)),
    (BIAS_LOWERED, lambda eta, error, x, y: (eta * error * x, -eta * error)),
    (BIAS_REPEATED, lambda eta, error, x, y: (eta * error * x, eta * error * len(x))),
    (BIAS_BY_LABEL, lambda eta, error, x, y: (eta * error * x, eta * abs(error) * y)),
    (NO_SIGN, lambda eta, error, x, y: (eta * abs(error) * x, eta * abs(error))),
]

# Wrong ways to make one update. They turn up again inside lesson 4's loops.
WRONG_UPDATES = [
    *[Mistake(cause, partial(rule, changes=changes)) for cause, changes in WRONG_CHANGES],
    *[Mistake(wrong.cause, partial(rule, predict=wrong.code)) for wrong in WRONG_PREDICTIONS],
    *[Mistake(EACH_WEIGHT, partial(recomputed_for_each_weight, bias_uses=i)) for i in (0, -2, -1)],
    Mistake(BOOKS_RULE, books_rule(le)),
    Mistake(BOOKS_RULE_ON_OUR_LABELS, books_rule(le, sign_of=int)),
    Mistake(RECOMPUTED, recomputed_for_bias),
    Mistake(REPLACED, changes_only),
    Mistake(REPLACED, changes_only_after_a_mistake),
    Mistake("the old bias is added twice, as in `b += b + ...`. Add only Δb.", old_bias_twice),
]


def random_visit(rng: Random) -> Case:
    x, w, b = random_example(rng)
    return w, b, x, rng.randint(0, 1), some_eta(rng)


def with_plain_bias(value: Any, case: Case) -> Any:
    """A bias kept as an array of one number is as right as a plain number."""
    match value:
        case [w, [b], *rest]:
            return [w, b, *rest]
    return value


errors_by_hand = Blanks(
    Blank("missed", right=1, hint="y is 1 and ŷ is 0.", wrong_values=[(-1, FLIPPED)]),
    Blank("false_alarm", right=-1, hint="y is 0 and ŷ is 1.", wrong_values=[(1, FLIPPED)]),
    Blank("right", right=0, hint="y and ŷ are the same."),
)

update_by_hand = Blanks(
    Blank(
        "my_z",
        right=3,
        hint="z = 2×2 + (−1)×3 + 2.",
        wrong_values=[(1, "the bias is missing from z, or the step has been applied to it.")],
    ),
    Blank(
        "my_error",
        right=-1,
        hint="z ≥ 0, so ŷ is 1, and y is 0.",
        wrong_values=[(1, FLIPPED), (-3, "that is y − z. Use ŷ, not z.")],
    ),
    Blank(
        "my_new_w",
        right=[1, -2.5],
        hint="Add 0.5 × (−1) × (2, 3) to (2, −1).",
        wrong_values=[
            ([3, 0.5], "the change is subtracted, or the error has lost its sign."),
            ([1.5, -1.5], NO_X),
            ([0, -4], NO_ETA),
            ([-1, -1.5], "that is the change, Δw. Add it to the old weights."),
            ([2, -1, -1, -1.5], "`+` joins two lists. Add them number by number."),
        ],
    ),
    Blank(
        "my_new_b",
        right=1.5,
        hint="Add 0.5 × (−1) to 2.",
        wrong_values=[
            (2.5, "the change is subtracted, or the error has lost its sign."),
            (1, BIAS_UNSCALED),
            (2, "the bias is left as it was. Add eta × error to it."),
            (-0.5, "that is the change, Δb. Add it to the old bias."),
        ],
    ),
)

update = Exercise(
    right_answer=rule,
    returns="two things, `w, b`: a weight for each feature, and one number",
    parts=["w", "b"],
    small_cases=[  # w, b, x, y and eta
        ([1.0], 1.0, [2.0], 0, 1.0),
        ([-1.0], -1.0, [2.0], 1, 0.5),
        ([1.0], -2.0, [2.0], 1, 1.0),
        ([1.0], -2.0, [2.0], 0, 1.0),
        ([0.0, 0.0], 0.0, [1.0, 0.0], 0, 1.0),
        ([1.0, 1.0], 0.5, [1.0, 2.0], 1, 0.5),
        ([1.0, -1.0], -0.5, [2.0, 3.0], 1, 0.25),
    ],
    random_case=random_visit,
    tried="both kinds of mistake, correct examples, ties, and few and many features",
    normalise=with_plain_bias,
    mistakes=[
        *WRONG_UPDATES,
        Mistake(RECOMPUTED, recomputed_for_weights),
        Mistake(Y_TIMES_X, label_for_error),
        Mistake(BIAS_TIMES_X, partial(rule, changes=lambda eta, e, x, y: (eta * e * x,) * 2)),
        Mistake(NOT_ADDED_UP, partial(rule, predict=lambda x, w, b: (w * x + b >= 0).astype(int))),
        Mistake(
            "the bias plays no part. Add b to z, and change it by eta × error.",
            lambda w, b, *visit: (rule(w, 0, *visit)[0], b),
        ),
        Mistake(TIE_IS_RIGHT, books_rule(lt)),
        Mistake("w and b come back unchanged, even after a mistake.", lambda w, b, *_: (w, b)),
        Mistake("it returns b first. The order is `w, b`.", lambda *case: rule(*case)[::-1]),
    ],
    situations=[
        Situation("z is exactly 0", lambda w, b, x, y, eta: w @ x + b == 0),
        Situation("the prediction is correct", lambda w, b, x, y, eta: predict(x, w, b) == y),
        Situation("there is a mistake to correct", lambda w, b, x, y, eta: predict(x, w, b) != y),
        Situation("the label is 0", lambda w, b, x, y, eta: y == 0),
        Situation("the label is 1", lambda w, b, x, y, eta: y == 1),
        Situation("the number of features is not 2", lambda w, b, x, y, eta: len(x) != 2),
    ],
    tips=DOT_PRODUCT_TIPS,
)

mend_update = replace(update, starter_code=label_for_error)
