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
Draw = Callable[[Random], Any]  # makes a random case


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


def _some_values(rng: Random, rows: int, features: int) -> dict[str, Any]:
    """Values that fit together, under the names that the lessons give them."""
    X, y, w = some_table(rng, rows, features), some_labels(rng, rows), some_numbers(rng, features)
    z = rng.choice([0, 0, 0, 1, -1, 1 / 64, -1 / 64])
    classes = 1 + some_size(rng, most=9)
    return {
        "X": X,
        "x": X[0],
        "y": y,
        "label": y[0],
        "w": w,
        "b": rng.choice([some_number(rng), z - float(np.dot(X[0], w))]),  # often at or near a tie
        "eta": rng.choice([0.125, 0.25, 0.5, 1.0, 2.0]),
        "epochs": some_size(rng),
        "number": some_number(rng),
        "order": rng.sample(range(rows), rows),
        "predicted": some_labels(rng, rows),
        "new_X": some_table(rng, some_size(rng, most=12), features),
        "signs": [2 * label - 1 for label in y],
        "sign": 2 * y[0] - 1,
        "W": some_table(rng, classes, features),
        "biases": some_numbers(rng, classes),
        "class": rng.randrange(classes),
    }


def drawn(names: str, rows: int = 12, features: int = 6, where: Any = lambda *case: True) -> Draw:
    """Random cases of the named values, as in "x w b", up to those sizes, that pass `where`."""

    def draw(rng: Random) -> Case:
        values = _some_values(rng, some_size(rng, rows), some_size(rng, features))
        case = tuple(values[name] for name in names.split())
        return case if where(*arguments_of(case, arrays=True)) else draw(rng)

    return draw


def as_case(arguments: Any) -> Case:
    """A tuple of numbers and lists. One argument alone needs no tuple round it."""
    if not isinstance(arguments, tuple):
        arguments = (arguments,)
    return tuple(each.tolist() if hasattr(each, "tolist") else each for each in arguments)


def all_cases(small: Sequence[Any], draw: Draw | None, draws: int) -> list[Case]:
    """The small cases and the seeded random ones, with no repeats, and the easiest first."""
    rng, chosen = Random(0), [as_case(case) for case in small]
    random = sorted((as_case(draw(rng)) for _ in range(draws)), key=_awkwardness) if draw else []
    different = {repr(case): case for case in chosen + random}.values()
    # A random case goes before a chosen one only if it is less than half as long.
    return sorted(different, key=lambda case: _length(case) * (1 if case in chosen else 2))


def _length(case: Case) -> int:
    return len(entries(plain(case)))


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
