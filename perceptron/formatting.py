"""Numbers as the course shows them, in tables, widgets and feedback."""

import math
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context


def number(value: float, digits: int = 4) -> str:
    """The value to `digits` significant digits, or to the nearest whole number if that has more.

    So 1234567.8 is "1234568", and -1/3 is "−0.3333". Only a value below 0.000001 or from 10¹⁵ up
    gets an exponent, as in "2.5e−9".
    """
    value = float(value)
    if value == 0:
        return "0"
    if not math.isfinite(value):
        return str(value).replace("-", "−")
    if 1 <= abs(value) < 1e15:
        digits = max(digits, len(str(int(abs(value)))))
    as_at_school = Context(prec=digits, rounding=ROUND_HALF_UP)
    rounded = as_at_school.create_decimal_from_float(value).normalize(as_at_school)
    if 1e-6 <= abs(value) < 1e15:
        return f"{rounded:f}".replace("-", "−")
    return f"{rounded:e}".replace("+", "").replace("-", "−")


def vector(values: Iterable[float], digits: int = 4) -> str:
    """Numbers in brackets, as in "(2, −1)"."""
    return "(" + ", ".join(number(value, digits) for value in values) + ")"


def weights_in_words(w_and_b: Iterable[float]) -> str:
    """Weights with the bias last, as in "w = (2, 1), b = −3"."""
    *w, b = w_and_b
    return f"w = {vector(w)}, b = {number(b)}"


def shortened(value: object, longest: int = 30) -> str:
    """Long text without its middle, since the names in a survey often differ only at the end."""
    text, half = str(value), longest // 2 - 1
    return text if len(text) <= longest else f"{text[:half]}…{text[-half:]}"


def count(how_many: int, noun: str) -> str:
    """A count with its noun, as in "1 epoch" and "1,200 epochs"."""
    if how_many == 1:
        return f"1 {noun}"
    return f"{how_many:,} {noun}s"


def class_names(classes: list[object]) -> list[str]:
    """What a legend calls the two classes: "y = 0" and "y = 1", "y = −1" and "y = +1", or names."""
    if classes == [-1, 1]:
        return ["y = −1", "y = +1"]
    if classes == [0, 1]:
        return [f"y = {label}" for label in classes]
    return [str(label) for label in classes]
