"""Lesson 4: an epoch by hand, the training loop, its path, and the class."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial, update_wrapper
from random import Random
from typing import Any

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
from ..values import plain, same, same_length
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
    if not same_length([0] * 4, rows) or not all(same_length([0] * 6, row) for row in rows):
        return Feedback("The table needs 4 rows of 6 numbers: z, ŷ, error, w1, w2 and b.")
    if all(value is ... for row in rows[1:] for value in row):  # the first row is given
        return NOT_ATTEMPTED
    steps = Perceptron(epochs=epoch).fit(*datasets.gate(gate)).history_[-4:]
    blanks = [blank for step in steps for blank in _blanks_of(step)]
    return Blanks(*blanks)(*[value for row in rows for value in row])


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


def fitted(model_class: Any, X: Any, y: Any, eta: float, epochs: int, again: bool = False) -> Any:
    """What the model has learned from X and y. With `again`, it has met other labels before."""
    model = model_class(eta=eta, epochs=epochs)
    for labels in [1 - y, y] if again else [y]:
        if model.fit(X.copy(), labels) is not model:
            raise Advice("`fit` should end with `return self`.")
    for name in ("w_", "b_", "errors_"):
        if not hasattr(model, name):
            raise Advice(f"After `fit` the model has no `{name}`. Store it as `self.{name}`.")
    return model.w_, model.b_, model.errors_


def predicted(model_class: Any, *case: Any, again: bool = False) -> Any:
    """What the model predicts for some rows. With `again`, it has predicted others before."""
    X, y, eta, epochs, rows = case
    model = model_class(eta=eta, epochs=epochs).fit(X.copy(), y)
    if again:
        model.predict(X)
    return model.predict(rows)


def predictions(*case: Any, predict: Function = predict) -> list[int]:
    *run, rows = case
    w, b, _ = training_loop(*run)
    return [predict(x, w, b) for x in rows]


def random_run_and_rows(rng: Random) -> Case:
    X, y, eta, epochs = random_run(rng)
    return X, y, eta, epochs, some_table(rng, some_size(rng, most=12), columns=len(X[0]))


# Each second call is tried only on inputs that were right as a first call. So if it fails, the
# cause is certain.
NEW = "{name}(eta={2}, epochs={3})"
OTHER_LABELS = [(X, [1 - label for label in y], eta, epochs) for X, y, eta, epochs in SMALL_RUNS]
_fit = replace(
    train,
    small_cases=SMALL_RUNS + OTHER_LABELS,
    tips=CLASS_TIPS,
    call_template=NEW + ".fit({0}, {1})",
)
_refit = replace(_fit, random_case=None, call_template=NEW + ".fit({0}, 1 - {1}).fit({0}, {1})")
_predict = Exercise(
    right_answer=predictions,
    returns="a 0 or 1 for each row of X",
    small_cases=[(*run, rows) for run in SMALL_RUNS for rows in (run[0], run[0][::-1])],
    random_case=random_run_and_rows,
    random_cases=60,
    mistakes=[
        Mistake(wrong.cause, partial(predictions, predict=wrong.code))
        for wrong in WRONG_PREDICTIONS
    ],
    tips=CLASS_TIPS,
    call_template=_fit.call_template + ".predict({4})",
)
TWICE = f"model = {_fit.call_template}; " + "model.predict({0}); model.predict({4})"
_predict_again = replace(_predict, random_case=None, call_template=TWICE)
STALE_FIT = "a second `fit` does not start afresh. Set `w_`, `b_` and `errors_` anew in `fit`."
STALE_PREDICT = "a second `predict` depends on the first. Work out the result anew in every call."


def perceptron_class(model_class: Any, diagnose: bool = True) -> Feedback:
    """Check a class with eta and epochs, fit, predict, w_, b_ and errors_."""
    if not isinstance(model_class, type):
        return Feedback("The check needs a class. Give its name with no ( ) after it.")
    is_written = {}
    for name in ("__init__", "fit", "predict"):
        if not hasattr(model_class, name):
            return Feedback(f"The class has no method `{name}`. Is it indented inside the class?")
        is_written[name] = not is_stub(getattr(model_class, name))
    if not any(is_written.values()):
        return NOT_ATTEMPTED

    for method, exercise, use, cause in [
        ("fit", _fit, partial(fitted, model_class), ""),
        ("fit", _refit, partial(fitted, model_class, again=True), STALE_FIT),
        ("predict", _predict, partial(predicted, model_class), ""),
        ("predict", _predict_again, partial(predicted, model_class, again=True), STALE_PREDICT),
    ]:
        if not is_written[method]:
            done = "`fit` is right. " if method == "predict" else ""
            return Feedback(f"{done}Next comes `{method}`.", unfinished=True)
        feedback = exercise(update_wrapper(use, model_class, updated=()), diagnose and not cause)
        if not feedback.passed:
            return replace(feedback, diagnosis=cause or feedback.diagnosis)
    return Feedback("Right on many tables: `fit`, `predict`, and each a second time.", passed=True)
