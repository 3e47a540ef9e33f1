"""Call a learner's function and note what happened, whatever it does."""

import dis
import io
import re
import sys
import sysconfig
import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any

from .values import plain

MOST_LINES = 200_000  # of Python run in one call, beyond which we take it for an endless loop
NOT_THEIRS = (str(Path(__file__).parents[1]), *map(sysconfig.get_path, ["stdlib", "purelib"]))
TIPS = {  # a pattern in Python's message, and what it means in these exercises
    "truth value of an array": "Did you use all of `y` for one label, or `w * x` for `w @ x`? "
    "A test such as `if` needs one value, and got a whole array. If you meant to join two array "
    "tests, use `&`, with each in brackets.",
    "matmul|not aligned|broadcast": "Two arrays do not fit together. `w @ x` needs a weight for "
    "each feature, and a whole table goes first: `X @ w`. `len(X)` counts the examples, and "
    "`len(X[0])` the features.",
    "converted to Python scalars": "`int` takes one number. `step` takes a whole array.",
    "out of (range|bounds) for axis|index out of range|valid indices": "An index is a whole number "
    "counted from 0, so w₁ is `w[0]`. In a table, `X[0]` is a row and `X[:, 0]` is a column.",
    "axis . is out of bounds": "That array is a single row, so leave out `axis`.",
    "concatenation axis": "The new column needs one entry for each row: `len(X)` of them.",
    r"column_stack\(\) takes": "Give it one list: `np.column_stack([X, column])`.",
    "bitwise_xor|for \\^": "In Python a power is `**`, not `^`.",
    "Cannot cast ufunc": "That array holds whole numbers only. `np.zeros(n)` makes one for floats.",
    "can't multiply sequence": "A plain list cannot be scaled. Wrap it in `np.array(...)`.",
    "no attribute '(eta|epochs)'": "`__init__` must store each setting, as in `self.eta = eta`.",
    "is not defined": "Check the spelling. If a cell in this lesson defines that name, run it.",
}


class Endless(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""


class Advice(Exception):
    """A fault that a check has found and already put into words."""


@dataclass
class Outcome:
    value: Any = None
    error: BaseException | None = None
    printed: str = ""


def run(function: Callable[..., Any], arguments: Sequence[Any]) -> Outcome:
    lines = 0

    def count(*_: Any) -> Any:
        nonlocal lines
        lines += 1
        if lines > MOST_LINES:
            raise Endless
        return count

    outcome, earlier, printed = Outcome(), sys.gettrace(), io.StringIO()
    with redirect_stdout(printed), warnings.catch_warnings(action="ignore"):
        sys.settrace(count)
        try:
            outcome.value = plain(function(*arguments))
        except (Exception, Endless, SystemExit) as error:
            outcome.error = error
        finally:
            sys.settrace(earlier)
    outcome.printed = printed.getvalue()
    return outcome


def explain(error: BaseException) -> list[str]:
    """The error in words, with the learner's own line if it came from one."""
    if isinstance(error, Advice):
        return [str(error)]
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(NOT_THEIRS)]
    if isinstance(error, Endless):
        return ["It was still running long after it should have ended. Does every loop stop?"]
    place = [
        f"Line {at.lineno}, in {at.name}: `{at.line}`".removesuffix(": ``") for at in theirs[-1:]
    ]
    tips = [tip for phrase, tip in TIPS.items() if re.search(phrase, str(error))]
    return [*place, f"{type(error).__name__}: {str(error)[:300]}", *tips]


def borrowed(*functions: Any) -> str:
    """A diagnosis, if the code reads a number or a list that an earlier cell left behind."""
    for function in functions:
        for name in _globals_read(getattr(function, "__code__", None)):
            constant = name.isupper() and len(name) > 1
            if not constant and isinstance(plain(function.__globals__.get(name)), float | list):
                return (
                    f"it uses `{name}`, which is left over from another cell. Use only what is "
                    "passed in, worked out inside, or (in a class) stored on `self`."
                )
    return ""


def _globals_read(code: Any) -> Iterator[str]:
    if isinstance(code, CodeType):
        yield from (s.argval for s in dis.get_instructions(code) if s.opname == "LOAD_GLOBAL")
        for inner in code.co_consts:
            yield from _globals_read(inner)


def is_stub(function: Any) -> bool:
    """Whether the body is just `...` or `pass`."""
    if not hasattr(function, "__code__"):
        return function is ...
    return all(
        step.argval in (None, ...) if "CONST" in step.opname else step.opname in _DOING_NOTHING
        for step in dis.get_instructions(function)
    )


_DOING_NOTHING = ("RESUME", "NOP", "RETURN_VALUE")
