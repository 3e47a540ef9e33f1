"""Runs each time the browser's kernel starts."""

from typing import Any

from IPython import get_ipython
from pyodide_kernel import stdout_stream


class LimitedOutput:
    """Stops a cell that prints without end, which would otherwise freeze the page."""

    MOST_WRITES = 4_000  # a print is at least two: its text, and the end of the line

    def __init__(self, stream: Any) -> None:
        self.write_to_page = stream.write
        self.writes = 0
        stream.write = self.write

    def write(self, text: str) -> None:
        self.writes += 1
        if self.writes > self.MOST_WRITES:
            self.start_again()
            raise RuntimeError("This cell printed too much for a browser. Does every loop end?")
        self.write_to_page(text)

    def start_again(self, *details: Any) -> None:
        self.writes = 0


if shell := get_ipython():
    shell.Completer.use_jedi = False  # it is left out of the site, and Tab works without it
    shell.events.register("pre_run_cell", LimitedOutput(stdout_stream).start_again)
