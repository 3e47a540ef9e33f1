"""Lesson 10: your own data."""

from random import Random

import numpy as np

from ..blanks import Blank, Blanks
from ..cases import Case, drawn, some_labels, some_size
from ..causes import Mistake, Situation
from ..exercise import Exercise
from .lesson_06 import has_spread

majority_by_hand = Blanks(
    Blank(
        "majority_right",
        right=190,
        hint="Always saying healthy is right for every healthy patient.",
        wrong_values=[
            (100, "the guess is not a coin toss. It always gives the commoner class."),
            (95, "that is the percentage. Give the count."),
            (0.95, "that is the share. Give the count."),
            (186, "that is the model's count. Give the majority guess's."),
        ],
    ),
    Blank("beats_the_guess", right=False, hint="93% of 200 is 186, which is fewer."),
)


mend_scaling = Exercise(
    right_answer=lambda train, test: (test - train.mean(axis=0)) / train.std(axis=0),
    returns="a table with the shape of `test`",
    small_cases=[
        ([[0.0], [2.0]], [[3.0], [7.0]]),
        ([[1.0, 10.0], [5.0, 30.0]], [[3.0, 0.0], [7.0, 60.0], [2.0, 15.0]]),
    ],
    random_case=drawn("X new_X", where=has_spread),
    tried="test rows that differ from the training rows",
    starter_code=lambda train, test: (test - test.mean(axis=0)) / test.std(axis=0),
    mistakes=[
        Mistake(
            "the standard deviation still comes from the test rows.",
            lambda train, test: (test - train.mean(axis=0)) / test.std(axis=0),
        ),
        Mistake(
            "the mean still comes from the test rows.",
            lambda train, test: (test - test.mean(axis=0)) / train.std(axis=0),
        ),
        Mistake(
            "it scales the training rows, and not the test rows.",
            lambda train, test: (train - train.mean(axis=0)) / train.std(axis=0),
        ),
        Mistake(
            "one mean and one standard deviation serve every column. Keep `axis=0`.",
            lambda train, test: (test - train.mean()) / train.std(),
        ),
    ],
)


def accuracy_of_guess(y_train: np.ndarray, y_test: np.ndarray) -> float:
    guess = int(y_train.mean() > 0.5)
    return float(np.mean(y_test == guess))


def random_label_split(rng: Random) -> Case:
    """Training labels in which one class is commoner, as the exercise takes for granted."""
    while True:
        y_train = some_labels(rng, some_size(rng, most=40))
        if np.mean(y_train) != 0.5:
            return y_train, some_labels(rng, some_size(rng, most=12))


majority_accuracy = Exercise(
    right_answer=accuracy_of_guess,
    returns="one number from 0 to 1",
    small_cases=[
        ([1], [1, 1, 1, 0]),
        ([0, 0, 1], [1, 1, 1, 0]),
        ([0, 1, 1], [1, 1, 1, 0]),
        ([0] * 25 + [1] * 26, [1]),
        ([1] * 25 + [0] * 26, [1]),
    ],
    random_case=random_label_split,
    tried="either class as the commoner, and test labels that disagree",
    mistakes=[
        Mistake(
            "the commoner class is taken from the test labels. The guess may not look at them.",
            lambda y_train, y_test: accuracy_of_guess(y_test, y_test),
        ),
        Mistake(
            "the accuracy is measured on the training labels.",
            lambda y_train, y_test: accuracy_of_guess(y_train, y_train),
        ),
        Mistake(
            "it guesses the first training label, which need not be the commoner one.",
            lambda y_train, y_test: np.mean(y_test == y_train[0]),
        ),
        Mistake(
            "that is a percentage. Give a share from 0 to 1.",
            lambda y_train, y_test: 100 * accuracy_of_guess(y_train, y_test),
        ),
        Mistake(
            "that is the count, not the share.",
            lambda y_train, y_test: len(y_test) * accuracy_of_guess(y_train, y_test),
        ),
        Mistake(
            "that is the share that the guess gets wrong.",
            lambda y_train, y_test: 1 - accuracy_of_guess(y_train, y_test),
        ),
        Mistake("it always guesses 1.", lambda y_train, y_test: np.mean(y_test == 1)),
        Mistake("it always guesses 0.", lambda y_train, y_test: np.mean(y_test == 0)),
    ],
    situations=[
        Situation("1 is the commoner training label", lambda y_train, _: y_train.mean() > 0.5),
        Situation("0 is the commoner training label", lambda y_train, _: y_train.mean() < 0.5),
    ],
)
