"""Lesson 11: many classes."""

from random import Random
from typing import Any

import numpy as np

from ..blanks import Blank, Blanks
from ..cases import Case, some_eta, some_numbers, some_size, some_table
from ..causes import Mistake, Situation
from ..exercise import Exercise
from ..running import Function

SWAPPED = "the signs are swapped. The true class goes up, and the guessed class goes down."
NOT_LOWERED = "the guessed class is not lowered. Subtract from it what the true class gains."
NOT_RAISED = "the true class is not raised. Add to it what the guessed class loses."
OTHERS_LOWERED = "every other class is lowered. Only the guessed class should be."
BIAS_FIXED = "the biases never change. They should, as weights whose input is always 1."

multiclass_by_hand = Blanks(
    Blank(
        "my_z",
        right=[1, 5, 2],
        hint="For class 0, z = 2×1 + (−1)×2 + 1.",
        wrong_values=[([0, 3, 3], "the biases are missing from z.")],
    ),
    Blank(
        "class_0",
        right=[2, -1, 1],
        hint="Class 0 is neither the label nor the guess.",
        wrong_values=[([1, -3, 0], "class 0 is lowered, but only the guessed class should be.")],
    ),
    Blank(
        "class_1",
        right=[0, -1, 1],
        hint="Class 1 is the guess. Subtract (1, 2) from its weights, and 1 from its bias.",
        wrong_values=[([2, 3, 3], SWAPPED), ([1, 1, 2], NOT_LOWERED), ([0, -1, 2], BIAS_FIXED)],
    ),
    Blank(
        "class_2",
        right=[0, 4, 0],
        hint="Class 2 is the label. Add (1, 2) to its weights, and 1 to its bias.",
        wrong_values=[([-2, 0, -2], SWAPPED), ([-1, 2, -1], NOT_RAISED), ([0, 4, -1], BIAS_FIXED)],
    ),
)


def random_classifier(rng: Random) -> tuple[list[list[float]], list[float]]:
    """W and b, for 2 to 10 classes."""
    classes = 1 + some_size(rng, most=9)
    return some_table(rng, classes, some_size(rng, most=4)), some_numbers(rng, classes)


def random_examples(rng: Random) -> Case:
    W, b = random_classifier(rng)
    return some_table(rng, some_size(rng), columns=len(W[0])), W, b


fix_classify = Exercise(
    right_answer=lambda X, W, b: np.argmax(X @ W.T + b, axis=1),
    returns="a class for each row of `X`",
    small_cases=[([[2.0], [-2.0]], [[-1.0], [0.0], [1.0]], [0.0, 1.0, 0.0])],
    random_case=random_examples,
    tried="few and many examples, features and classes",
    starter_code=lambda X, W, b: np.argmax(X @ W.T + b, axis=0),
    mistakes=[
        Mistake(
            "it returns the largest net input itself. `argmax` gives its position, the class.",
            lambda X, W, b: np.max(X @ W.T + b, axis=1),
        ),
        Mistake(
            "it picks the class with the smallest net input.",
            lambda X, W, b: np.argmin(X @ W.T + b, axis=1),
        ),
        Mistake(
            "it finds one largest number in the whole table. Each row needs its own.",
            lambda X, W, b: np.argmax(X @ W.T + b),
        ),
        Mistake(
            "the biases are missing from the net inputs.",
            lambda X, W, b: np.argmax(X @ W.T, axis=1),
        ),
    ],
)


def guess(W: np.ndarray, b: np.ndarray, x: np.ndarray) -> int:
    return int(np.argmax(W @ x + b))


def rule(
    errors: Function = lambda is_label, is_guess: is_label - is_guess,
    changes: Function = lambda eta, x: (eta * x, eta),
    guess: Function = guess,
) -> Function:
    """The multiclass rule, or with one of its three parts replaced, a wrong version of it.

    `errors` gives each class +1, −1 or 0, and `changes` gives Δw and Δb for an error of +1.
    """

    def visit(W: np.ndarray, b: np.ndarray, x: np.ndarray, label: int, eta: float) -> Any:
        is_class = np.eye(len(b))  # row k is 1 for class k, and 0 for the others
        error = errors(is_class[label], is_class[guess(W, b, x)])
        delta_w, delta_b = changes(eta, x)
        return W + np.outer(error, delta_w), b + error * delta_b

    return visit


def square_changes(W: np.ndarray, b: np.ndarray, x: np.ndarray, label: int, eta: float) -> Any:
    new_W, new_b = rule()(W, b, x, label, eta)
    return W + (np.zeros((len(b), len(b))) + (new_W - W)), new_b


def is_mistake(is_label: np.ndarray, is_guess: np.ndarray) -> bool:
    return not np.array_equal(is_label, is_guess)


def random_visit(rng: Random) -> Case:
    W, b = random_classifier(rng)
    return W, b, some_numbers(rng, len(W[0])), rng.randrange(len(b)), some_eta(rng)


multiclass_update = Exercise(
    right_answer=rule(),
    returns="two things, `W, b`: a row of weights for each class, and a bias for each class",
    parts=["W", "b"],
    small_cases=[  # W, b, x, label and eta
        ([[1.0], [0.0]], [0.0, 0.0], [2.0], 1, 1.0),
        ([[1.0], [0.0]], [0.0, 0.0], [2.0], 0, 1.0),
        ([[1.0], [0.0]], [0.0, 3.0], [2.0], 0, 0.5),
        ([[1.0], [0.0], [-1.0]], [0.0, 0.0, 0.0], [2.0], 2, 1.0),
    ],
    random_case=random_visit,
    tried="mistakes, correct guesses, ties, and few and many classes",
    mistakes=[
        Mistake(SWAPPED, rule(errors=lambda label, guess: guess - label)),
        Mistake(NOT_LOWERED, rule(errors=lambda label, guess: label * is_mistake(label, guess))),
        Mistake(NOT_LOWERED, rule(errors=lambda label, guess: label)),
        Mistake(NOT_RAISED, rule(errors=lambda label, guess: -guess * is_mistake(label, guess))),
        Mistake(
            OTHERS_LOWERED,
            rule(errors=lambda label, guess: (2 * label - 1) * is_mistake(label, guess)),
        ),
        Mistake(BIAS_FIXED, rule(changes=lambda eta, x: (eta * x, 0))),
        Mistake(
            "eta has no effect. Multiply each change by it.", rule(changes=lambda _, x: (x, 1))
        ),
        Mistake(
            "the biases change by 1. They should change by eta.",
            rule(changes=lambda eta, x: (eta * x, 1)),
        ),
        Mistake(
            "the biases are missing from the net inputs that decide the guess.",
            rule(guess=lambda W, b, x: np.argmax(W @ x)),
        ),
        Mistake(
            "the table of changes has a column for each class. It needs the shape of W.",
            square_changes,
            crashes=True,
        ),
        Mistake(
            "a tie goes to the last of the tied classes. `np.argmax` gives it to the first.",
            rule(guess=lambda W, b, x: np.flatnonzero(W @ x + b == np.max(W @ x + b))[-1]),
        ),
    ],
    situations=[
        Situation("the guess is correct", lambda W, b, x, label, eta: guess(W, b, x) == label),
        Situation("the guess is wrong", lambda W, b, x, label, eta: guess(W, b, x) != label),
        Situation("there are more than two classes", lambda W, b, x, label, eta: len(b) > 2),
    ],
)


def random_confusion(rng: Random) -> Case:
    """A confusion matrix in which every class has at least one correct answer."""
    classes = 1 + some_size(rng, most=9)
    counts = [[rng.choice([0, 0, 1, 2, 5]) for _ in range(classes)] for _ in range(classes)]
    for k in range(classes):
        counts[k][k] = rng.randint(1, 50)
    return (counts,)


recall = Exercise(
    right_answer=lambda confusion: np.diag(confusion) / confusion.sum(axis=1),
    returns="a number from 0 to 1 for each class",
    small_cases=[([[3, 1], [0, 2]],), ([[0, 2], [1, 3]],), ([[2, 1, 1], [0, 5, 0], [3, 0, 1]],)],
    random_case=random_confusion,
    tried="matrices of 2 to 10 classes",
    mistakes=[
        Mistake(
            "it divides by the sum of each column, which gives the precision. A class's examples "
            "are in its row.",
            lambda confusion: np.diag(confusion) / confusion.sum(axis=0),
        ),
        Mistake(
            "the top of the fraction counts every guess of the class. Count only the correct ones.",
            lambda confusion: confusion.sum(axis=0) / confusion.sum(axis=1),
        ),
        Mistake(
            "it divides by the number of all examples. Use only those of the class.",
            lambda confusion: np.diag(confusion) / confusion.sum(),
        ),
        Mistake(
            "that is the accuracy over all classes. Each class needs a number of its own.",
            lambda confusion: np.trace(confusion) / confusion.sum(),
        ),
        Mistake(
            "those are the counts of correct answers. Divide each by its row's sum.",
            lambda confusion: np.diag(confusion),
        ),
        Mistake(
            "those are percentages. Give shares, from 0 to 1.",
            lambda confusion: 100 * np.diag(confusion) / confusion.sum(axis=1),
        ),
    ],
)
