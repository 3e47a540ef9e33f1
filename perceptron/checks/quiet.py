"""Keep a learner's code from prompting, exiting or drawing while a check calls it many times."""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, NoReturn

MOST_PRINTED = 600  # characters that are kept


class Advice(Exception):
    """A fault that a check has found and already put into words."""


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED - self.tell()])
        return len(text)


def _no_input(*_: Any, **__: Any) -> NoReturn:
    raise Advice("A check cannot answer `input()`. The values arrive as the function's arguments.")


def _do_nothing(*_: Any, **__: Any) -> None:
    pass


def _stand_ins() -> list[tuple[Any, str, Any]]:
    """Each function that would reach the person at the notebook: its owner, name and stand-in."""
    builtins, pyplot = sys.modules["builtins"], sys.modules.get("matplotlib.pyplot")
    notebook = sys.modules.get("IPython.core.autocall")  # its `exit` shuts the kernel down
    return [
        (builtins, "input", _no_input),
        (builtins, "exit", sys.exit),
        (builtins, "quit", sys.exit),
        (builtins, "breakpoint", _do_nothing),
        (getattr(notebook, "ExitAutocall", None), "__call__", sys.exit),
        (getattr(notebook, "ZMQExitAutocall", None), "__call__", sys.exit),
        (sys.modules.get("IPython.core.display_functions"), "publish_display_data", _do_nothing),
        (pyplot, "show", _do_nothing),
        (pyplot, "pause", _do_nothing),
    ]


@contextmanager
def quietly() -> Iterator[Printed]:
    """Show nothing and ask nothing for a while. Gives the start of what is printed meanwhile."""
    with ExitStack() as undo:
        for owner, name, stand_in in _stand_ins():
            if hasattr(owner, name):
                undo.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, stand_in)
        undo.enter_context(warnings.catch_warnings(action="ignore"))
        with redirect_stdout(Printed()) as printed, redirect_stderr(printed):
            yield printed


@contextmanager
def no_new_figures() -> Iterator[None]:
    """Close the figures that were opened meanwhile, so that the notebook does not show them."""
    open_before = _open_figures()
    yield
    for figure in _open_figures() - open_before:
        sys.modules["matplotlib.pyplot"].close(figure)


def _open_figures() -> set[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return set(pyplot.get_fignums()) if pyplot else set()
