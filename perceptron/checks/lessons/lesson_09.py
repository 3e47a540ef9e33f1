"""Lesson 9: real data."""

from random import Random
from typing import Any

import numpy as np

from ..blanks import Blank, Blanks
from ..cases import Case, some_labels, some_size, some_table
from ..causes import Mistake, Situation
from ..exercise import Exercise
from ..tips import Tip
from ..values import plain, same

average_by_hand = Blanks(
    Blank("last_w", right=10, hint="The last weights are the ones in place at the end."),
    Blank(
        "averaged_w",
        right=4,
        hint="Work out (5×6 + 0×3 + 10×1) ÷ 10.",
        wrong_values=[(5, "each value counts once. Count it once for every visit that it lasted.")],
    ),
)


def random_candidates(rng: Random) -> Case:
    how_many = some_size(rng, most=12)
    fewest = rng.choice([0, 0, 3, 150, 2000])
    counts = [fewest + rng.randint(0, 7) for _ in range(how_many)]
    return some_table(rng, how_many, columns=3), counts


def first_of_the_best(value: Any, case: Case) -> Any:
    """Where several candidates share the lowest count, any of them is right."""
    candidates, counts = plain(case)
    best = [row for row, count in zip(candidates, counts, strict=True) if count == min(counts)]
    if any(same(row, value) for row in best):
        return best[0]
    return value


def last_to_beat_the_first(candidates: np.ndarray, counts: np.ndarray) -> np.ndarray:
    best = candidates[0]
    for candidate, count in zip(candidates, counts, strict=True):
        if count < counts[0]:
            best = candidate
    return best


mend_pocket = Exercise(
    right_answer=lambda candidates, counts: candidates[np.argmin(counts)],
    returns="one row of `candidates`",
    small_cases=[
        ([[1.0, 0.0], [2.0, 1.0]], [1, 3]),
        ([[0.0, 0.0], [1.0, 1.0], [2.0, -1.0]], [3, 2, 1]),
        ([[0.0, 0.0], [1.0, 1.0], [2.0, -1.0], [3.0, 0.0]], [5, 1, 4, 2]),
    ],
    random_case=random_candidates,
    tried="runs whose best weights come first, last and in between",
    inputs="either",
    normalise=first_of_the_best,
    starter_code=last_to_beat_the_first,
    mistakes=[
        Mistake(
            "it keeps the worst weights.",
            lambda candidates, counts: candidates[np.argmax(counts)],
        ),
        Mistake(
            "it keeps the last weights, whatever their count.",
            lambda candidates, counts: candidates[-1],
        ),
        Mistake(
            "it keeps the first weights, whatever their count.",
            lambda candidates, counts: candidates[0],
        ),
        Mistake(
            "it stops at the first improvement, but a better one may come later.",
            lambda candidates, counts: candidates[np.argmax(counts < counts[0])],
        ),
    ],
)


def two_kinds(y: np.ndarray, predicted: np.ndarray) -> tuple[int, int]:
    error = y - predicted
    return int(np.sum(error == -1)), int(np.sum(error == 1))


def random_predictions(rng: Random) -> Case:
    how_many = some_size(rng, most=30)
    return some_labels(rng, how_many), some_labels(rng, how_many)


confusion = Exercise(
    right_answer=two_kinds,
    returns="two counts: false alarms, then misses",
    parts=["false alarms", "misses"],
    small_cases=[([0], [1]), ([1], [0]), ([1, 0], [1, 0]), ([0, 0], [1, 1]), ([1, 1], [0, 0])],
    random_case=random_predictions,
    tried="false alarms, misses, both and neither",
    mistakes=[
        Mistake(
            "the two are swapped. A false alarm is a prediction of 1 where y is 0.",
            lambda y, predicted: two_kinds(predicted, y),
        ),
        *[
            Mistake(
                "a count never gets past 1. In a loop, add to it with `+= 1`, and not `=+ 1`.",
                lambda y, predicted, most=most: np.minimum(two_kinds(y, predicted), most),
            )
            for most in [(1, 1), (1, np.inf), (np.inf, 1)]
        ],
        Mistake(
            "`&` is worked out before `==`. Put brackets round each test.",
            lambda y, predicted: (np.sum(y == 0 & predicted == 1), np.sum(y == 1 & predicted == 0)),
            crashes=True,
        ),
        Mistake(
            "the false alarms are added up as errors of −1. Count them.",
            lambda y, predicted: np.multiply(two_kinds(y, predicted), (-1, 1)),
        ),
    ],
    situations=[
        Situation("there is a false alarm", lambda y, predicted: np.any(predicted > y)),
        Situation("there is a miss", lambda y, predicted: np.any(predicted < y)),
    ],
    tips=[
        Tip(
            "To join two tests on whole arrays, use `&`, with each test in brackets.",
            message="truth value of an array",
            line=r"\band\b|&",
        ),
    ],
)
