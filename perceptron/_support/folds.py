"""Keep the answer to a lesson's question out of view until the reader asks for it."""

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from html import escape
from io import StringIO


@contextmanager
def hidden_output() -> Iterator[None]:
    """Show whatever the `with` block prints in a fold that opens with a click."""
    from IPython.display import display

    printed = StringIO()
    try:
        with redirect_stdout(printed):
            yield
    finally:  # after an error too, since what was printed may explain it
        text = printed.getvalue().rstrip()
        fold = f"<details><summary>Show the output</summary><pre>{escape(text)}</pre></details>"
        display({"text/html": fold, "text/plain": text}, raw=True)
