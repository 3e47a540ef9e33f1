"""Lesson 4: an epoch by hand, the training loop, its path, and the class."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

import numpy as np

from ... import datasets
from ...formatting import number
from ...learning import Step
from ...model import Perceptron
from ..blanks import Blank, Blanks
from ..cases import Case, some_eta, some_labels, some_size, some_table
from ..causes import Mistake, Situation
from ..exercise import Exercise
from ..feedback import NOT_ATTEMPTED, Feedback
from ..quiet import Advice
from ..running import Function, is_stub
from ..tips import Tip
from ..values import plain, same
from .lesson_01 import PLUS_MINUS
from .lesson_02 import DOT_PRODUCT_TIPS, NO_BIAS, TIE, WRONG_PREDICTIONS, predict
from .lesson_03 import FLIPPED, NO_X, with_plain_bias
from .lesson_04_loops import WRONG_LOOPS, WRONG_PATHS, path_of, training_loop

GATE_INPUTS = [[0, 0], [0, 1], [1, 0], [1, 1]]


# Exercise 1: trace an epoch by hand


def trace(table: Any, gate: str = "OR", epoch: int = 1) -> Feedback:
    """Check an epoch worked by hand from zeros with eta 1. A row is z, ŷ, error, w1, w2, b."""
    rows = plain(table)
    if rows is ...:
        return NOT_ATTEMPTED
    if not _has_length(rows, 4) or not all(_has_length(row, 6) for row in rows):
        return Feedback("The table needs 4 rows of 6 numbers: z, ŷ, error, w1, w2 and b.")
    if all(value is ... for row in rows[1:] for value in row):  # the first row is given
        return NOT_ATTEMPTED
    steps = Perceptron(epochs=epoch).fit(*datasets.gate(gate)).history_[-4:]
    blanks = [blank for step in steps for blank in _blanks_of(step)]
    return Blanks(*blanks)(*[value for row in rows for value in row])


def _has_length(value: Any, length: int) -> bool:
    return isinstance(value, list) and len(value) == length


def _blanks_of(step: Step) -> Iterator[Blank]:
    (x1, x2), (w1, w2), b, error = step.x, step.w_before, step.b_before, step.error
    row = f"row {step.row + 1}"
    terms = f"{number(w1)}×{number(x1)} + {number(w2)}×{number(x2)} + ({number(b)})"
    yield Blank(
        f"{row}, z",
        right=step.z,
        hint=f"Use the weights from before this row: z = {terms}.",
        wrong_values=[(step.z - b, NO_BIAS)],
    )
    yield Blank(
        f"{row}, ŷ",
        right=step.prediction,
        hint="z is 0 or more." if step.prediction else "z is below 0.",
        wrong_values=[(0, TIE)] if step.z == 0 else [(-1, PLUS_MINUS)],
    )
    yield Blank(
        f"{row}, error",
        right=error,
        hint=f"The error is y − ŷ = {step.y} − {step.prediction}.",
        wrong_values=[(-error, FLIPPED)],
    )
    for name, old, x in [("w1", w1, x1), ("w2", w2, x2), ("b", b, 1)]:
        change = f"1 × ({number(error)}) × {number(x)}"
        yield Blank(
            f"{row}, {name}",
            right=old + error * x,
            hint=f"The old {name} is {number(old)}. Add eta × error × its input: {change}.",
            wrong_values=[
                (old - error * x, "the change is subtracted. Add it."),
                (old + error, NO_X),
            ],
        )


# Exercise 2: write the loop

SMALL_RUNS = [  # X, y, eta and epochs
    ([[1]], [0], 1.0, 1),
    ([[2]], [0], 0.5, 2),
    ([[2]], [1], 0.5, 2),
    ([[1], [2]], [0, 1], 1.0, 1),
    ([[1], [2]], [0, 1], 0.5, 3),
    (GATE_INPUTS, [0, 0, 0, 1], 1.0, 2),
    (GATE_INPUTS, [0, 0, 0, 1], 1.0, 6),  # the run that the lesson's player shows
    (GATE_INPUTS, [0, 0, 0, 1], 0.5, 10),
    (GATE_INPUTS, [0, 1, 1, 1], 0.25, 10),
    (GATE_INPUTS, [0, 1, 1, 0], 1.0, 5),
    (GATE_INPUTS, [0, 1, 1, 0], 1.0, 25),
]

LOOP_TIPS = [
    *DOT_PRODUCT_TIPS,
    Tip(
        "`len(X)` counts the examples, and `len(X[0])` the features.",
        message="mismatch in its core dimension|not aligned|broadcast|out of bounds",
    ),
    Tip(
        "`X` and `y` hold all the examples and labels. One visit uses one row and one label.",
        message="truth value of an array",
        line=r"\b[Xy]\b(?!\[)",
        unless="def predict",
    ),
    Tip("`np.round` rounds every entry of an array.", message="__round__", line=r"\bX @"),
    Tip("`np.zeros(n)` makes an array that can hold fractions.", message="Cannot cast ufunc"),
    Tip(
        "`append` takes one thing, so a pair needs brackets of its own: `append((w, b))`.",
        message=r"append\(\) takes exactly one argument",
    ),
]


def random_run(rng: Random) -> Case:
    rows = rng.randint(1, 10)
    X = some_table(rng, rows, columns=some_size(rng, most=6))
    return X, some_labels(rng, rows), some_eta(rng), some_size(rng, most=8)


def up_to_clean_epoch(value: Any, case: Case) -> Any:
    """Running every epoch only adds zeros to the list, and is as right as stopping."""
    value, epochs = with_plain_bias(value, case), case[3]
    match value:
        case [w, b, [*errors]] if len(errors) == epochs:
            while same([0.0, 0.0], errors[-2:]):
                errors.pop()
            return [w, b, errors]
    return value


train = Exercise(
    right_answer=training_loop,
    returns="three things, `w, b, errors`: the weights, the bias, and a count for each epoch",
    parts=["w", "b", "errors"],
    small_cases=SMALL_RUNS,
    random_case=random_run,
    random_cases=80,
    tried="AND, OR, XOR and other tables, with few and many features and several etas",
    normalise=up_to_clean_epoch,
    mistakes=WRONG_LOOPS,
    situations=[
        Situation("the number of features is not 2", lambda X, y, eta, epochs: X.shape[1] != 2),
        Situation("eta is not 1", lambda X, y, eta, epochs: eta != 1),
        Situation("the run reaches a clean epoch", lambda *case: 0 in training_loop(*case)[2]),
        Situation("no epoch is clean", lambda *case: 0 not in training_loop(*case)[2]),
    ],
    tips=LOOP_TIPS,
)


# Exercise 3: keep the path. The lesson hands it to the player, so only that exact form passes.

path = Exercise(
    right_answer=path_of,
    returns="a list of `(w, b)` pairs, each with a weight for each feature and one plain number",
    small_cases=SMALL_RUNS,
    random_case=random_run,
    random_cases=80,
    tried="AND, OR, XOR and other tables",
    keeps_inputs=True,
    mistakes=WRONG_PATHS,
    situations=train.situations,
    tips=LOOP_TIPS,
)


# Exercise 4: write the class

CLASS_TIPS = [
    *LOOP_TIPS,
    Tip(
        "`step` takes a whole array, and gives a 0 or 1 for each entry.",
        message="truth value of an array|converted to Python scalars",
        unless=r"step\(",
    ),
    Tip(
        "Python finds no `__init__`. It is spelled with two underscores on each side.",
        message=r"\(\) takes no arguments",
    ),
    Tip(
        "Inside a method, what is stored on the object needs `self.` before its name, as in "
        "`self.eta` and `self.w_`.",
        message="name '(eta|epochs|w_|b_|errors_)' is not defined|variable '(w_|b_|errors_)'",
    ),
    Tip(
        "`__init__` must store each setting on the object, as in `self.eta = eta`.",
        message="has no attribute '(eta|epochs)'",
    ),
    Tip(
        "An attribute exists only after a line such as `self.w_ = ...` has run, with the same "
        "spelling.",
        message="has no attribute '(w|b|errors)_?'",
    ),
    Tip(
        "Python passes the object as a method's first argument, so `self` comes first in `def`.",
        message=r"\.(fit|predict)\(\) takes|__init__\(\) got multiple|name 'self' is not defined",
    ),
]


def perceptron_class(candidate: Any) -> Feedback:
    """Check a class with eta and epochs, fit, predict, w_, b_ and errors_."""
    if not isinstance(candidate, type):
        return Feedback("Hand the check the class itself: its name, with no ( ) after it.")
    for method in ("fit", "predict"):
        if not hasattr(candidate, method):
            return Feedback(f"The class has no method `{method}`. Is it indented inside the class?")
    return _check_methods(candidate)


def _check_methods(model_class: Any) -> Feedback:
    if is_stub(model_class.fit):
        if is_stub(model_class.__init__) and is_stub(model_class.predict):
            return NOT_ATTEMPTED
        return Feedback("Next comes `fit`. The check starts once it is written.", unfinished=True)

    # A call's arguments are X, y, eta, epochs and, for predict, the new rows.
    fit_call = model_class.__name__ + "(eta={2}, epochs={3}).fit({0}, {1})"
    check_fit = replace(train, tips=CLASS_TIPS, call_template=fit_call)
    feedback = check_fit(partial(_learned, model_class, fits=1))
    if not feedback.passed:
        return feedback

    check_second_fit = replace(
        check_fit, random_case=None, mistakes=(), call_template=fit_call + ".fit({0}, {1})"
    )
    feedback = check_second_fit(partial(_learned, model_class, fits=2))
    if not feedback.passed:
        cause = "a second `fit` does not start afresh. Set `w_`, `b_` and `errors_` anew in `fit`."
        return replace(feedback, diagnosis=cause)

    if is_stub(model_class.predict):
        return Feedback("`fit` is right. Next comes `predict`.", unfinished=True)
    check_predict = replace(_predict, call_template=fit_call + ".predict({4})")
    feedback = check_predict(partial(_predicted, model_class))
    if not feedback.passed:
        return feedback
    return Feedback("Right: `fit`, a second `fit`, and `predict`, on many tables.", passed=True)


def _learned(model_class: Any, X: Any, y: Any, eta: float, epochs: int, fits: int) -> Any:
    model = model_class(eta=eta, epochs=epochs)
    for _ in range(fits):
        if model.fit(X.copy(), y.copy()) is not model:
            raise Advice("`fit` should end with `return self`.")
    for name in ("w_", "b_", "errors_"):
        if not hasattr(model, name):
            raise Advice(f"After `fit` the model has no `{name}`. Store it as `self.{name}`.")
    return model.w_, model.b_, model.errors_


def _predicted(model_class: Any, X: Any, y: Any, eta: float, epochs: int, new_rows: Any) -> Any:
    return model_class(eta=eta, epochs=epochs).fit(X, y).predict(new_rows)


def predictions(
    X: np.ndarray,
    y: np.ndarray,
    eta: float,
    epochs: int,
    new_rows: np.ndarray,
    predict: Function = predict,
) -> list[int]:
    w, b, _ = training_loop(X, y, eta, epochs)
    return [predict(x, w, b) for x in new_rows]


def random_run_and_rows(rng: Random) -> Case:
    X, y, eta, epochs = random_run(rng)
    return X, y, eta, epochs, some_table(rng, some_size(rng, most=12), columns=len(X[0]))


_predict = Exercise(
    right_answer=predictions,
    returns="a 0 or 1 for each row of X",
    small_cases=[(X, y, eta, epochs, X) for X, y, eta, epochs in SMALL_RUNS],
    random_case=random_run_and_rows,
    random_cases=60,
    tried="the training rows and new ones",
    mistakes=[
        Mistake(wrong.cause, partial(predictions, predict=wrong.code))
        for wrong in WRONG_PREDICTIONS
    ],
    tips=CLASS_TIPS,
)
