"""A lesson run once in this process, with its answers in place, for all the tests that read it."""

import ast
import hashlib
import io
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache

import matplotlib
import matplotlib.pyplot as plt
import pytest

from perceptron import checks, plots
from perceptron_notebooks.sources import build


class Names(dict):
    """Global variables, which note what one cell binds, and what it takes from other cells."""

    def start_cell(self):
        self.bound, self.taken = set(), set()

    def __setitem__(self, name, value):
        self.bound.add(name)
        super().__setitem__(name, value)

    def __getitem__(self, name):
        value = super().__getitem__(name)
        if name not in self.bound:
            self.taken.add(name)
        return value


@dataclass
class Ran:
    """What one cell did."""

    code: str
    bound: set
    taken: set
    value: object  # of its last line
    shown: str  # its text, and a hash of each of its figures


def run_cell(code, names):
    def show_figure(description):
        canvas = plt.gcf().canvas
        canvas.draw()
        print(hashlib.sha256(canvas.buffer_rgba()).hexdigest())
        plt.close("all")

    tree = ast.parse(code)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.Constant(None)
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    imported = {alias.asname or alias.name for node in imports for alias in node.names}
    names.start_cell()
    printed = io.StringIO()
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(printed), matplotlib.rc_context():
        patch.setattr(plots, "show", show_figure)
        patch.setattr("IPython.display.display", lambda shown, **_: print(shown))
        exec(compile(tree, "<cell>", "exec"), names)
        value = eval(ast.unparse(last), names)
    return Ran(
        code, names.bound - imported, set(names.taken), value, printed.getvalue() + repr(value)
    )


@cache
def run_lesson(number):
    """The lesson's variables after Run All, and what each cell did."""
    matplotlib.use("agg")
    cells, names = build.notebook(build.chosen([number])[0], answers=True).cells, Names()
    return names, [run_cell(cell.source, names) for cell in cells if cell.cell_type == "code"]


def with_answers(number):
    """The lesson's variables, and the feedback that it shows."""
    names, cells = run_lesson(number)
    return names, [cell.value for cell in cells if isinstance(cell.value, checks.Feedback)]
