"""Compare and show results, whatever mix of lists, arrays and booleans they come in."""

import math
from numbers import Real
from typing import Any

import numpy as np

from ..formatting import number

MOST_ENTRIES = 1000  # that are kept of one list
MOST_LEVELS = 4  # of lists inside lists
MOST_CHARACTERS = 160  # that are shown of one value


def plain(value: Any, depth: int = 0) -> Any:
    """Nested lists of floats, as far as the value is made of numbers."""
    if type(value) is float:
        return value
    if hasattr(value, "__array__") and not isinstance(value, type):
        value = np.asarray(value).tolist()
    if isinstance(value, list | tuple):
        if depth == MOST_LEVELS:
            return "…"
        return [plain(item, depth + 1) for item in value[:MOST_ENTRIES]]
    if isinstance(value, Real):
        try:
            return float(value)
        except OverflowError:
            return math.inf
    return value


def same(expected: Any, actual: Any, tolerance: float = 1e-9) -> bool:
    """Whether two plain values are equal, give or take rounding."""
    if isinstance(expected, list):
        if not same_length(expected, actual):
            return False
        return all(same(a, b, tolerance) for a, b in zip(expected, actual, strict=True))
    if isinstance(expected, float) and isinstance(actual, float):
        if math.isnan(expected):
            return math.isnan(actual)
        return math.isclose(expected, actual, rel_tol=tolerance, abs_tol=tolerance)
    return type(expected) is type(actual) and expected == actual


def same_length(expected: Any, actual: Any) -> bool:
    return isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual)


def same_kind(expected: Any, actual: Any) -> bool:
    """Whether numbers stand where numbers should, and lists where lists should."""
    if isinstance(expected, list):
        return isinstance(actual, list) and all(map(same_kind, expected, actual))
    return type(expected) is type(actual)


def entries(value: Any) -> list[Any]:
    """Everything in a plain value, as one flat list."""
    if isinstance(value, list):
        return [entry for item in value for entry in entries(item)]
    return [value]


def has_blank(value: Any) -> bool:
    """Whether a `...` is left anywhere in a plain value."""
    return any(entry is ... for entry in entries(value))


def show(value: Any, digits: int = 6) -> str:
    """A plain value as text, cut short if it is long."""
    if isinstance(value, list):
        words = "[" + ", ".join(show(item, digits) for item in value) + "]"
    elif isinstance(value, float):
        words = number(value, digits)
    elif value is ...:
        words = "..."
    elif isinstance(value, str | dict | set | None):
        words = repr(value)
    elif callable(value):
        words = "a function"
    else:
        words = f"a value of type {type(value).__name__}"
    if len(words) > MOST_CHARACTERS:
        return words[: MOST_CHARACTERS - 1] + "…"
    return words


def show_both(expected: Any, actual: Any) -> tuple[str, str]:
    """Two values as text, with enough digits to tell them apart."""
    if isinstance(expected, bool) and isinstance(actual, float) and actual in (0, 1):
        return str(expected), str(bool(actual))
    expected = plain(expected)
    for digits in (6, 9, 12, 17):
        if show(expected, digits) != show(actual, digits):
            return show(expected, digits), show(actual, digits)
    return show(expected), show(actual)
