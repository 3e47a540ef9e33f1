"""Feedback on the exercises. Each check takes your answer and says how it did.

Every check that a file in lessons/ declares is found by name, as `checks.step` is. To declare one
in a lesson of your own, use `checks.Exercise` for a function, or `checks.Blanks` for numbers.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterator

from . import lessons
from .blanks import Blank, Blanks
from .bugs import bug
from .causes import Mistake, Situation
from .exercise import Exercise
from .feedback import Feedback
from .tips import Tip


def _declared() -> Iterator[tuple[str, Callable[..., Feedback]]]:
    """Each public Exercise and Blanks in lessons/, and each public function that gives Feedback."""
    for file in pkgutil.iter_modules(lessons.__path__):
        module = importlib.import_module(f"{lessons.__name__}.{file.name}")
        for name, value in vars(module).items():
            gives_feedback = getattr(value, "__annotations__", {}).get("return") is Feedback
            if (isinstance(value, Exercise | Blanks) or gives_feedback) and name[0] != "_":
                yield name, value


ALL = dict(_declared())
globals().update(ALL)
__all__ = ["Blank", "Blanks", "Exercise", "Feedback", "Mistake", "Situation", "Tip", "bug", *ALL]
