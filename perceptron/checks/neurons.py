"""Lessons 01 and 02: what a neuron computes."""

from itertools import product

import numpy as np

from .. import neuron
from .blanks import Blank, Blanks
from .exercise import Exercise, Function

TIE = "the tie falls on the wrong side. Exactly 0 fires, so the test is `>=`, not `>`."
PLUS_MINUS = "it answers −1 for silent, as some books do. In this course the outputs are 0 and 1."
NO_BIAS = "the bias is missing from z. It is z = w·x + b."
BIAS_SUBTRACTED = "the bias is subtracted, like a threshold. It is added: z = w·x + b."
BIAS_AFTER = "the bias is added after the step. It belongs inside: step(w·x + b)."
VETO = (
    "inhibition is subtracted from the count. One inhibitory input vetoes, however high the count."
)

# Wrong ways to get from x, w and b to an output. They turn up again inside updates and loops.
PREDICTIONS: list[tuple[str, Function]] = [
    (TIE, lambda x, w, b: int(x @ w + b > 0)),
    (PLUS_MINUS, lambda x, w, b: 1 if x @ w + b >= 0 else -1),
    (NO_BIAS, lambda x, w, b: int(x @ w >= 0)),
    (BIAS_SUBTRACTED, lambda x, w, b: int(x @ w - b >= 0)),
    (BIAS_AFTER, lambda x, w, b: int(x @ w >= 0) + b),
    ("the step is missing, so z itself is used as the output.", lambda x, w, b: x @ w + b),
]


def predict(x: np.ndarray, w: np.ndarray, b: float) -> int:
    return int(x @ w + b >= 0)


threshold = Blanks(
    Blank("majority", 3, "Give the smallest whole number of votes that wins.", [
        (2, "a count equal to the threshold fires, so two votes would win."),
        (5, "that asks for all five, which is AND."),
        (2.5, "it is not a whole number, though it would give the same neuron."),
    ]),
)  # fmt: skip

mcp_by_hand = Blanks(
    Blank(
        "a",
        1,
        "The count is 2 and nothing inhibits.",
        [(0, "reaching the threshold is enough."), (2, "that is the count. The output is 0 or 1.")],
    ),
    Blank("b", 0, "The count is 3, but an inhibitory input is on.", [(1, VETO)]),
    Blank("c", 1, "Nothing inhibits, and a count of 0 reaches a threshold of 0."),
)

mcp_neuron = Exercise(
    neuron.mcp_neuron,
    returns="0 or 1",
    cases=[
        (list(excitatory), list(inhibitory), threshold)
        for many, vetoes in [(1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 1), (2, 2), (4, 0)]
        for excitatory in product((0, 1), repeat=many)
        for inhibitory in product((0, 1), repeat=vetoes)
        for threshold in range(many + 1)
    ],
    lists=True,
    tried="up to 4 excitatory and 2 inhibitory inputs, at many thresholds",
    mistakes=[
        (VETO, lambda e, i, t: sum(e) - sum(i) >= t),
        (
            "the inhibitory inputs are ignored. Any one that is on vetoes.",
            lambda e, i, t: sum(e) >= t,
        ),
        (
            "the tie falls on the wrong side. A count equal to the threshold fires: use `>=`.",
            lambda e, i, t: sum(e) > t and not any(i),
        ),
        (
            "it fires only when the count equals the threshold. A higher count fires too.",
            lambda e, i, t: sum(e) == t and not any(i),
        ),
        (
            "any inhibitory input vetoes, even a 0. It should veto only when it is 1.",
            lambda e, i, t: sum(e) >= t and len(i) == 0,
        ),
        (PLUS_MINUS, lambda e, i, t: 2 * neuron.mcp_neuron(e, i, t) - 1),
    ],
    width=lambda case: len(case[0]),
)

mend_nand = Exercise(
    lambda x1, x2: 1 - x1 * x2,
    returns="0 or 1",
    cases=list(product((0, 1), repeat=2)),
    tried="the whole truth table",
    planted=lambda x1, x2: 0,
    mistakes=[
        (
            "this is NOR. The first neuron should fire only for both inputs.",
            lambda a, b: not (a or b),
        ),
        ("this is AND. The second neuron should turn it upside down.", lambda a, b: a and b),
    ],
)

bias = Blanks(
    Blank("my_b", -1.5, "Take 1.5 from both sides of w·x ≥ 1.5, and compare with w·x + b ≥ 0.", [
        (1.5, "the sign. The bias is minus the threshold."),
        ([-1, 5], "a decimal comma. Python needs a point."),
    ]),
    Blank("my_z", -0.5, "z = 2×1 + (−1)×1 + b.", [
        (1, NO_BIAS), (2.5, BIAS_SUBTRACTED), (0, "that is the output. z comes before the step."),
    ]),
)  # fmt: skip

step = Exercise(
    lambda z: int(z >= 0),
    returns="0 or 1",
    cases=[(z,) for z in (0, 1, -1, 0.5, -0.5, 0.0, 0.25, 2, -7, 0.001, -0.001, 1000.0)],
    tried="numbers above, below and at 0",
    mistakes=[
        (TIE, lambda z: z > 0),
        (PLUS_MINUS, lambda z: 1 if z >= 0 else -1),
        (f"{PLUS_MINUS} Also, exactly 0 should fire.", lambda z: 1 if z > 0 else -1),
        ("`np.sign` gives −1, 0 or 1. The step gives only 0 or 1, and 1 at z = 0.", np.sign),
        ("the two outputs are swapped. It fires when z is 0 or more.", lambda z: z < 0),
        ("it switches at 0.5. The step switches at 0.", lambda z: z >= 0.5),
    ],
)

_EXAMPLES = [
    ([1.0], [2.0], 1.0),
    ([1.0], [1.0], -1.0),
    ([0.0, 0.0], [1.0, 1.0], -1.0),
    ([1.0, 0.0], [1.0, 1.0], -1.5),
    ([1.0, 0.0], [-1.0, 2.0], -2.0),
    ([2.0, 3.0], [0.5, -1.0], 2.0),
    ([1.0, 2.0, 3.0], [-1.0, 0.5, 2.0], -0.5),
    ([0.0, -2.0, 1.0], [4.0, 1.0, 0.5], 1.0),
    ([1.0, 0.0, 2.0, -1.0, 3.0], [2.0, 5.0, -1.0, 1.0, 0.5], 0.25),
]

net_input = Exercise(
    lambda x, w, b: x @ w + b,
    returns="one number, z",
    cases=_EXAMPLES,
    tried="1 to 5 features, with negative numbers and fractions",
    mistakes=[
        (NO_BIAS, lambda x, w, b: x @ w),
        (BIAS_SUBTRACTED, lambda x, w, b: x @ w - b),
        ("the bias is added once for each input. Add it once.", lambda x, w, b: sum(x * w + b)),
        ("the bias is multiplied by x. It is added as it is.", lambda x, w, b: x @ (w + b)),
        ("the products are never added up. `*` only multiplies.", lambda x, w, b: x * w + b),
        ("the step is applied. The net input is z, before the step.", predict),
        ("only the last product is kept. Use `+=` in the loop.", lambda x, w, b: x[-1] * w[-1] + b),
        ("`return` is inside the loop, which ends it early.", lambda x, w, b: x[0] * w[0] + b),
    ],
    width=lambda case: len(case[0]),
)

mend_predict = Exercise(
    predict,
    returns="0 or 1",
    cases=_EXAMPLES,
    tried="1 to 5 features, with z above, below and at 0",
    planted=dict(PREDICTIONS)[BIAS_AFTER],
    mistakes=PREDICTIONS,
)
