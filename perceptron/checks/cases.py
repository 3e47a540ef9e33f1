"""The inputs that a check tries, and random parts to make them from.

Every random number is whole or a fraction such as 1/4, which floats hold exactly. So a tie on
paper is a tie in the learner's code too, in whatever order it adds things up.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from random import Random
from typing import Any

import numpy as np

from .values import entries, plain

Case = tuple[Any, ...]  # the arguments of one call, as numbers and lists


def some_size(rng: Random, most: int = 8) -> int:
    """A length from 1 to `most`. Small ones are the commonest."""
    return rng.randint(1, rng.randint(min(2, most), most))


def some_numbers(rng: Random, how_many: int) -> list[float]:
    """Numbers of either sign. Most often they are small and whole, so that ties are common."""
    largest, unit = rng.choice([(1, 1), (2, 1), (3, 1), (6, 0.5), (8, 0.25), (40, 1), (9, 1 / 64)])
    return [float(rng.randint(-largest, largest) * unit) for _ in range(how_many)]


def some_number(rng: Random) -> float:
    return some_numbers(rng, 1)[0]


def some_table(rng: Random, rows: int, columns: int) -> list[list[float]]:
    numbers = some_numbers(rng, rows * columns)
    return [numbers[row * columns : (row + 1) * columns] for row in range(rows)]


def some_labels(rng: Random, how_many: int) -> list[int]:
    """0s and 1s, sometimes balanced and sometimes not."""
    share_of_ones = rng.choice([0.2, 0.5, 0.5, 0.8])
    return [int(rng.random() < share_of_ones) for _ in range(how_many)]


def some_eta(rng: Random) -> float:
    return rng.choice([0.125, 0.25, 0.5, 1.0, 2.0])


def some_bias(rng: Random, x: Sequence[float], w: Sequence[float]) -> float:
    """A bias that often puts z at exactly 0, or just to one side of it."""
    if rng.random() < 0.5:
        return some_number(rng)
    z = rng.choice([0, 0, 0, 1, -1, 1 / 64, -1 / 64])
    return z - float(np.dot(x, w))


def as_case(arguments: Any) -> Case:
    """A tuple of numbers and lists. One argument alone needs no tuple round it."""
    if not isinstance(arguments, tuple):
        arguments = (arguments,)
    return tuple(each.tolist() if hasattr(each, "tolist") else each for each in arguments)


def all_cases(small: Sequence[Any], draw: Callable[[Random], Any] | None, draws: int) -> list[Case]:
    """The small cases and the seeded random ones, with no repeats, and the shortest first."""
    rng = Random(0)
    drawn = sorted((as_case(draw(rng)) for _ in range(draws)), key=_awkwardness) if draw else []
    different = {repr(case): case for case in [*map(as_case, small), *drawn]}
    return sorted(different.values(), key=lambda case: len(entries(plain(case))))


def _awkwardness(case: Case) -> float:
    """How hard the numbers are to work with by hand: large ones and long fractions count most."""
    numbers = [entry for entry in entries(plain(case)) if isinstance(entry, float)]
    return sum(abs(number) + len(repr(number)) for number in numbers)


def arguments_of(case: Sequence[Any], arrays: bool) -> list[Any]:
    """A fresh copy of the case, with its lists as arrays if that is what the lesson hands out."""
    return [
        np.array(argument) if arrays and isinstance(argument, list) else deepcopy(argument)
        for argument in case
    ]


def as_code(argument: Any, arrays: bool) -> str:
    """Python that makes exactly the argument that the learner's function was given."""
    return f"np.array({argument!r})" if arrays and isinstance(argument, list) else repr(argument)
