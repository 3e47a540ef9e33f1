"""What a user passed in becomes clean arrays, or an error that says what to change."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from numbers import Integral, Real
from typing import Any

import numpy as np

# NumPy's letters for the kinds of value that an array can hold. True and False count as whole.
WHOLE_NUMBERS, FLOATS, TEXT = "biu", "f", "US"
# float() accepts some of these, or their NumPy kinds, but none is a measurement.
NOT_NUMBERS = (str, bytes, complex, np.complexfloating, np.datetime64, np.timedelta64, np.ndarray)


def features(X: Any) -> np.ndarray:
    """A fresh table of finite floats, with a row for each example."""
    try:
        table = np.asarray(X)
    except ValueError:
        raise ValueError("The rows of X differ in length. Give each the same features.") from None
    if table.ndim > 0 and len(table) == 0:
        raise ValueError("X has no rows. Give it at least one example.")
    if table.ndim != 2 or table.shape[1] == 0:
        raise ValueError(
            f"X must be a table with a row for each example, but its shape is {table.shape}. "
            "Write one example as [[1, 0]], and one feature as [[1], [0]]."
        )
    if np.ma.is_masked(X):
        table = np.array(X.tolist(), dtype=object)  # a masked value becomes None
    if table.dtype.kind in TEXT:  # NumPy has turned the numbers among the words into words
        table = np.asarray(X, dtype=object)
    if table.dtype.kind not in WHOLE_NUMBERS + FLOATS:
        _check_each_value(X, table)
    with no_overflow():
        table = table.astype(float)
    if not np.isfinite(table).all():
        row, column = np.argwhere(~np.isfinite(table))[0]
        what = "missing (NaN)" if np.isnan(table[row, column]) else "infinite"
        raise ValueError(f"{_cell(X, row, column)} is {what}. Correct it or drop the row.")
    return table


def two_features(X: Any) -> np.ndarray:
    """`features`, for a picture."""
    table = features(X)
    if table.shape[1] != 2:
        raise ValueError(f"A picture has room for 2 features, but X has {table.shape[1]}. Pick 2.")
    return table


def column_names(X: Any) -> list[Any] | None:
    return list(X.columns) if hasattr(X, "columns") else None


def same_columns(X: Any, names: list[Any] | None) -> Any:
    """X with its columns in the order they had in training, if both tables name them."""
    given = column_names(X)
    if names is None or given is None or given == names:
        return X
    names_repeat = len(set(names)) < len(names) or len(set(given)) < len(given)
    if set(given) != set(names) or names_repeat:
        raise ValueError(f"The model was trained on the columns {names}, but X has {given}.")
    return X[names]


def labels(y: Any, rows: int) -> np.ndarray:
    """A label for each row, none of them missing."""
    try:
        column = np.asarray(y)
    except ValueError:
        raise ValueError("y must be a flat list of labels, but it has a list inside it.") from None
    if column.dtype.kind in TEXT:  # NumPy would turn a NaN or a 1 among words into a word
        column = np.asarray(y, dtype=object)
    if column.ndim == 2 and column.shape[1] == 1:
        column = column[:, 0]
    if column.ndim != 1:
        raise ValueError(f"y must be a flat list of labels, but its shape is {column.shape}.")
    if len(column) != rows:
        raise ValueError(
            f"X has {rows} rows but y has {len(column)} labels. Give one for each row."
        )
    if column.dtype.kind not in WHOLE_NUMBERS:
        for row, label in enumerate(column.tolist()):
            if _is_missing(label) or label in (np.inf, -np.inf):
                raise ValueError(f"The label in row {row} is missing or infinite. Drop that row.")
    if column.dtype == object and all(isinstance(label, str) for label in column):
        return np.array(column.tolist())
    return column


def two_classes(y: Any, rows: int) -> tuple[np.ndarray, np.ndarray]:
    """The two labels in sorted order, and y as 0 for the first and 1 for the second."""
    column = labels(y, rows)
    try:
        classes = np.unique(column)
    except TypeError:
        raise ValueError("y mixes kinds of label, such as words and numbers. Use one.") from None
    if len(classes) == 1 and classes[0] in (0, 1):  # a gate that always gives the same output
        classes = np.array([0, 1], dtype=column.dtype)
    if len(classes) != 2:
        listed = ", ".join(repr(label) for label in classes[:6].tolist())
        if len(classes) > 6:
            listed += ", ..."
        if len(classes) == 1:
            advice = "Add examples of another."
        else:
            advice = "Keep the rows of just two, or see lesson 11 for many classes."
        raise ValueError(
            f"A perceptron tells two classes apart, but y has {len(classes)}: {listed}. {advice}"
        )
    return classes, (column == classes[1]).astype(int)


def rate(eta: Any) -> float:
    if isinstance(eta, bool) or not isinstance(eta, Real) or not 0 < float(eta) < np.inf:
        raise ValueError(f"eta must be a number above 0, such as 0.1 or 1, not {eta!r}.")
    return float(eta)


def number(name: str, value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not np.isfinite(float(value)):
        raise ValueError(f"{name} must be a finite number, not {value!r}.")
    return float(value)


def whole_number(name: str, value: Any, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}.")
    return int(value)


def switch(name: str, value: Any) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise ValueError(f"{name} must be True or False, not {value!r}.")
    return bool(value)


def start(init: Any, width: int, seed: int) -> np.ndarray:
    """The first weights, with the bias last."""
    if isinstance(init, str) and init == "zeros":
        return np.zeros(width + 1)
    if isinstance(init, str) and init == "random":
        return np.random.default_rng(seed).uniform(-1, 1, width + 1).round(2)
    with suppress(ValueError):
        if len(weights := features([init])[0]) == width + 1:
            return weights
    raise ValueError(
        f'init must be "zeros", "random", or {width + 1} finite numbers: '
        f"a weight for each of the {width} features and then the bias. It is {init!r}."
    )


def finite_net_input(X: np.ndarray, w: np.ndarray, b: float) -> None:
    """Raise OverflowError if X @ w + b overflows. On several cores, NumPy may not notice."""
    if not np.isfinite(np.abs(X) @ np.abs(w) + abs(b)).all():
        raise OverflowError


@contextmanager
def no_overflow() -> Iterator[None]:
    """Turn an overflow inside the `with` block into an error that says what to do."""
    try:
        with np.errstate(over="raise", invalid="raise"):
            yield
    except (FloatingPointError, OverflowError):
        raise ValueError(
            "The numbers grew too large for the computer (overflow). "
            "Scale the features down, or use a smaller eta or init."
        ) from None


def _check_each_value(X: Any, table: np.ndarray) -> None:
    for (row, column), value in np.ndenumerate(table):
        if _is_missing(value):
            raise ValueError(f"{_cell(X, row, column)} is missing. Fill it in or drop the row.")
        if isinstance(value, NOT_NUMBERS) or not hasattr(value, "__float__"):
            raise ValueError(
                f"{_cell(X, row, column)} is {value!r}, which is not a number. "
                "Leave text columns out, or turn them into numbers."
            )


def _cell(X: Any, row: int, column: int) -> str:
    names = column_names(X)
    return f"The value in row {row}, column {names[column] if names else int(column)!r} of X"


def _is_missing(value: Any) -> bool:
    try:
        return value is None or bool(value != value)  # only NaN differs from itself
    except TypeError:  # pandas' NA cannot be turned into True or False
        return True
    except ValueError:  # an array gives an answer for each of its values
        return False
