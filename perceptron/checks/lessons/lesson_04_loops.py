"""Lesson 4's training loop and path, and the wrong versions of them that learners write."""

from functools import partial
from itertools import pairwise
from operator import add
from typing import Any

import numpy as np

from ..causes import Mistake
from ..running import Function
from .lesson_02 import predict
from .lesson_03 import WRONG_UPDATES, Line, rule

SIGNED = "signed errors are summed, so +1 and −1 cancel. Add 1 for every mistake."
WEIGHTS_RESET = "the weights are reset in each epoch. Set them to zero once, before both loops."
ONE_EPOCH = "it stops after one epoch. Is a `return` or `break` reached too soon?"
TOO_FEW = "it allows one epoch too few. `range(epochs)` gives exactly that many."
TOO_MANY = "it allows one epoch too many. `range(epochs)` gives exactly that many."
COUNT_NOT_RESET = "the count is not reset. Set it to 0 at the start of each epoch."
COUNTS_VISITS = "every visit is counted. Count only mistakes."
COUNT_SET = "the count never gets past 1. Add to it with `+= 1`. Both `= 1` and `=+ 1` only set it."
COUNTS_LAST = "only each epoch's last visit is counted. Is a line of the count in the wrong loop?"
WHOLE_NUMBERS = "w holds whole numbers only, so fractions are cut off. Start from `np.zeros`."
BATCH = (
    "it updates once an epoch, for all the examples together. Update after each example, so that "
    "the next one meets the new weights."
)
COUNTED_AFTER = (
    "it counts the rows that are misclassified after the epoch. Count the mistakes made during it, "
    "while the weights are moving."
)
NEVER_LEARNS = (
    "no example ever counts as a mistake, so it never learns. If your test is `y * z < 0`, "
    "it is never true from zeros, where every z is 0. Compare the label with `step(z)`."
)
NEVER_CHANGES = (
    "w and b stay at 0, though there are mistakes. Each mistake must add eta × error × x to w, and "
    "eta × error to b, where the error is y − ŷ."
)
ROUNDED_TOO_FAR = "z is rounded to a whole number. `round(z, 9)` keeps 9 decimal places."
LABELS_OVERWRITTEN = (
    "a loop such as `for x, y in zip(X, y)` overwrites all the labels with one label, so the "
    "second epoch has none. Call the single one `label`."
)

Run = tuple[np.ndarray, Any, list[Any]]  # w, b and the count for each epoch


def training_loop(
    X: np.ndarray,
    y: np.ndarray,
    eta: float,
    epochs: int,
    start_epoch: Function = lambda w, b, mistakes: (w, b, 0),
    count: Function = lambda mistakes, error: mistakes + abs(error),
    update: Function = rule,
    counts_afterwards: bool = False,
    stops: Function = lambda mistakes, errors: mistakes == 0,
) -> Run:
    """The right loop, unless a keyword swaps one of its pieces for a wrong one."""
    w, b, mistakes, errors = np.zeros(X.shape[1]), 0.0, 0, []
    for _ in range(epochs):
        w, b, mistakes = start_epoch(w, b, mistakes)
        for x, label in zip(X, y, strict=True):
            mistakes = count(mistakes, label - predict(x, w, b))
            w, b = update(w, b, x, label, eta)
        errors.append(np.sum((X @ w + b >= 0) != y) if counts_afterwards else mistakes)
        if stops(mistakes, errors):
            break
    return w, b, errors


def whole_number_update(*visit: Any) -> Line:
    w, b = rule(*visit)
    return np.trunc(w), b


def batch_loop(X: np.ndarray, y: np.ndarray, eta: float, epochs: int) -> Run:
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(epochs):
        error = y - (X @ w + b >= 0)
        w, b = w + eta * (error @ X), b + eta * error.sum()
    return w, b, []


def without_clean_epoch(*case: Any) -> Run:
    w, b, errors = training_loop(*case)
    return w, b, [mistakes for mistakes in errors if mistakes > 0]


def returning_inside_loop(X: np.ndarray, y: np.ndarray, eta: float, epochs: int) -> Run | None:
    """The `return` is in the loop over epochs, where a clean epoch's `break` jumps past it."""
    w, b, errors = training_loop(X, y, eta, 1)
    return None if errors == [0] else (w, b, errors)


def overwriting_labels(*case: Any) -> Run:
    w, b, errors = training_loop(*case)
    if len(errors) > 1:
        raise TypeError  # the second epoch finds one label where all of them were
    return w, b, errors


WRONG_PIECES: list[tuple[str, dict[str, Any]]] = [  # keywords for training_loop
    (WEIGHTS_RESET, {"start_epoch": lambda w, b, mistakes: (0 * w, 0, 0)}),
    (WEIGHTS_RESET, {"start_epoch": lambda w, b, mistakes: (0 * w, b, 0)}),
    (COUNT_NOT_RESET, {"start_epoch": lambda w, b, mistakes: (w, b, mistakes)}),
    (SIGNED, {"count": add}),
    (COUNTS_VISITS, {"count": lambda mistakes, error: mistakes + 1}),
    (COUNT_SET, {"count": lambda mistakes, error: 1 if error else mistakes}),
    (COUNTS_LAST, {"count": lambda mistakes, error: abs(error)}),
    ("the count stays at 0. Add 1 to it for every mistake.", {"count": lambda mistakes, error: 0}),
    (NEVER_CHANGES, {"update": lambda w, b, x, y, eta: (w, b)}),
    (WHOLE_NUMBERS, {"update": whole_number_update}),
    (COUNTED_AFTER, {"counts_afterwards": True}),
    (COUNTED_AFTER, {"counts_afterwards": True, "stops": lambda mistakes, errors: errors[-1] == 0}),
]
ROUNDED = Mistake(ROUNDED_TOO_FAR, partial(rule, predict=lambda x, w, b: round(w @ x + b) >= 0))

WRONG_LOOPS = [
    Mistake(BATCH, batch_loop, parts=2),
    Mistake(BATCH, lambda X, y, eta, epochs: batch_loop(X, y, eta / len(X), epochs), parts=2),
    Mistake(NEVER_LEARNS, lambda X, y, eta, epochs: (np.zeros(X.shape[1]), 0, [0])),
    Mistake(ONE_EPOCH, lambda X, y, eta, epochs: training_loop(X, y, eta, 1)),
    Mistake(ONE_EPOCH, returning_inside_loop),
    Mistake(TOO_FEW, lambda X, y, eta, epochs: training_loop(X, y, eta, epochs - 1)),
    Mistake(TOO_MANY, lambda X, y, eta, epochs: training_loop(X, y, eta, epochs + 1)),
    Mistake(LABELS_OVERWRITTEN, overwriting_labels, crashes=True),
    Mistake("the clean epoch is not recorded. Append the count, then stop.", without_clean_epoch),
]
for loop in (training_loop, partial(training_loop, stops=lambda mistakes, errors: False)):
    for cause, piece in WRONG_PIECES:
        WRONG_LOOPS.append(Mistake(cause, partial(loop, **piece)))
    # With a wrong update there are many ways to count, so there only w and b are compared.
    for wrong in [*WRONG_UPDATES, ROUNDED]:
        WRONG_LOOPS.append(Mistake(wrong.cause, partial(loop, update=wrong.code), parts=2))


def every_visit(*case: Any, update: Function = rule) -> list[Line]:
    """The start, and w and b after every visit."""
    X, y, eta, epochs = case
    lines = [(np.zeros(X.shape[1]), 0.0)]
    for _ in range(epochs):
        for x, label in zip(X, y, strict=True):
            lines.append(update(*lines[-1], x, label, eta))
    return lines


def path_of(*case: Any, update: Function = rule) -> list[Line]:
    """The start, and w and b after every visit that changed them."""
    lines = every_visit(*case, update=update)
    moves = [new for old, new in pairwise(lines) if not all(map(np.array_equal, old, new))]
    return lines[:1] + moves


def every_visit_until_clean(X: np.ndarray, y: np.ndarray, eta: float, epochs: int) -> list[Line]:
    _, _, errors = training_loop(X, y, eta, epochs)
    return every_visit(X, y, eta, len(errors))


def sharing_one_w(*case: Any) -> list[Line]:
    path = path_of(*case)
    last_w, _ = path[-1]
    return [(last_w, b) for _, b in path]


EVERY_VISIT = (
    "it adds an entry at every visit, even one that changes nothing. Append only after a mistake, "
    "so that each step of the player is an update."
)
ONCE_AN_EPOCH = "it adds one entry an epoch. Append after each update."
SHARED_W = "the entries share one w, which is changed in place. Store `w.copy()`."

WRONG_PATHS = [
    Mistake(EVERY_VISIT, every_visit),
    Mistake(EVERY_VISIT, every_visit_until_clean),
    Mistake(ONCE_AN_EPOCH, lambda X, *rest: every_visit(X, *rest)[:: len(X)]),
    Mistake(ONCE_AN_EPOCH, lambda X, *rest: every_visit_until_clean(X, *rest)[:: len(X)]),
    Mistake(SHARED_W, sharing_one_w),
    Mistake(SHARED_W, lambda *case: path_of(*case)[:1] + sharing_one_w(*case)[1:]),
    Mistake(ONE_EPOCH, lambda X, y, eta, epochs: path_of(X, y, eta, 1)),
    Mistake(
        "the start is missing. Put the zeros in the list first.",
        lambda *case: path_of(*case)[1:],
    ),
    Mistake(
        "each entry holds the weights from before its update. Append after the update.",
        lambda *case: path_of(*case)[:1] + path_of(*case)[:-1],
    ),
    Mistake(
        "b is an array, and the player needs a plain number. Start from `b = 0`.",
        lambda *case: [(w, [b]) for w, b in path_of(*case)],
    ),
    *[Mistake(wrong.cause, partial(path_of, update=wrong.code)) for wrong in WRONG_UPDATES],
]
