"""Every widget runs where matplotlib, pandas and SciPy are not installed."""

import subprocess
import sys

from perceptron import widgets

PROGRAM = """
import sys
sys.modules.update(matplotlib=None, pandas=None, scipy=None)  # importing these now fails

from perceptron import datasets, widgets

X, y = datasets.gate("AND")
descend = lambda slope, X, y, eta, epochs: [(X[3], 0)] * (epochs + 1)
arguments = {
    "one_epoch": (X, y),
    "player": (X, y, [([1, 1], 0)]),
    "species": [lambda run: run.weights[-1]] * 3,
    "ten_digits": ([[0] * 64] * 10, [0] * 10, [[0] * 64], [0]),
    "three_learners": (descend, {"a": [lambda y, z: z * z] * 2}, X, 2 * y - 1),
}
for name in sys.argv[1:]:
    widget = getattr(widgets, name)(*arguments.get(name, ()))
    print(*sorted(widget._repr_mimebundle_()[0]), widget.problem.value)
"""
NAMES = widgets.__all__


def test_every_widget_is_live_with_no_still():
    result = subprocess.run([sys.executable, "-c", PROGRAM, *NAMES], capture_output=True, text=True)
    assert result.stderr == ""
    assert result.stdout == "application/vnd.jupyter.widget-view+json text/plain \n" * len(NAMES)
