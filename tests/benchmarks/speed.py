"""Ratios within one run.

uv run python tests/benchmarks/speed.py [fit|memory|lessons]
"""

import sys
import time
import timeit
import tracemalloc
import warnings

import nbformat
import numpy as np
from nbclient import NotebookClient
from sklearn.linear_model import Perceptron as Library

from perceptron import Perceptron
from perceptron_notebooks.sources import build

TUTORIAL_LOOP = """
import numpy as np

def tutorial_fit(X, y, eta, epochs):
    w, b, errors = np.zeros(X.shape[1]), 0.0, []
    for _ in range(epochs):
        mistakes = 0
        for x, target in zip(X, y):
            update = eta * (target - np.where(np.dot(x, w) + b >= 0, 1, 0))
            w += update * x
            b += update
            mistakes += int(update != 0)
        errors.append(mistakes)
        if mistakes == 0:
            break
    return w, b, errors
"""


def least(work, repeat):
    return min(timeit.repeat(work, number=1, repeat=repeat))


def race(X, y, tutorial_fit):
    """Updates, milliseconds and two ratios. The three take turns, so a slow spell hits all."""
    rounds = []
    for _ in range(7):
        ours = least(lambda: Perceptron(epochs=20).fit(X, y), 5)
        library = least(lambda: Library(max_iter=20, tol=None, shuffle=False).fit(X, y), 5)
        tutorial = least(lambda: tutorial_fit(X, y, 1.0, 20), 1)
        rounds.append([1000 * ours, tutorial / ours, library / ours])
    return [sum(Perceptron(epochs=20).fit(X, y).errors_), *np.median(rounds, axis=0)]


def problems(rows, seed):
    rng = np.random.default_rng(seed)
    X = rng.uniform(-1, 1, (rows, 2))
    y = (X @ [1, -2] + 0.3 >= 0).astype(int)
    return {
        "margin 0.05": (X + np.outer(2 * y - 1, [1, -2]) / 5**0.5 * 0.05, y),
        "no margin": (X, y),
        "10% flipped": (X, y ^ (rng.random(rows) < 0.1)),
    }


def fit():
    names = {}
    exec(TUTORIAL_LOOP, names)
    warnings.simplefilter("ignore")
    print("The median over the data sets (lowest to highest)")
    for rows, sets in [(1_000, 21), (10_000, 3)]:
        drawn = [problems(rows, seed) for seed in range(sets)]
        for kind in drawn[0]:
            results = np.array([race(*each[kind], names["tutorial_fit"]) for each in drawn])
            print(f"{sets} sets of {rows:,} rows, {kind}")
            units = ["updates", "ms", "× the tutorial loop", "× scikit-learn"]
            for unit, values in zip(units, results.T, strict=True):
                print(f"{np.median(values):10.2f} {unit} ({min(values):.2f} to {max(values):.2f})")


def memory():
    """The peak memory of a default fit on a large noisy table, beside the table's own."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(12_000, 784))
    y = (X[:, 0] > 0) ^ (rng.random(len(X)) < 0.1)
    tracemalloc.start()
    updates = sum(Perceptron().fit(X, y).errors_)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"{updates:,} updates, {peak / 1e6:.0f} MB, {peak / X.nbytes:.1f}× the data")


def run_all(notebook):
    """The least seconds of three runs on a started kernel, and the kernel's peak MB (Linux)."""
    peak = "int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    notebook.cells.append(nbformat.v4.new_code_cell(peak))
    seconds = []
    for _ in range(3):
        client = NotebookClient(
            notebook, kernel_name="python3", extra_arguments=["--log-level=ERROR"]
        )
        with client.setup_kernel():
            start = time.perf_counter()
            for index, cell in enumerate(notebook.cells):
                client.execute_cell(cell, index)
            seconds.append(time.perf_counter() - start)
    return min(seconds), int(notebook.cells[-1].outputs[0].data["text/plain"]) * 1024 / 1e6


def lessons():
    code = "import matplotlib.pyplot, seaborn\nseaborn.scatterplot(x=[0, 1], y=[0, 1])"
    base, memory = run_all(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]))
    print(f"{'imports and one figure':24} {base:4.1f} s        {memory:4.0f} MB")
    for path in map(build.built, build.SOURCES):
        seconds, memory = run_all(nbformat.read(path, 4))
        print(f"{path.stem:24} {seconds:4.1f} s, {seconds / base:4.1f}× {memory:4.0f} MB")


if __name__ == "__main__":
    parts = {"fit": fit, "memory": memory, "lessons": lessons}
    for part in sys.argv[1:] or parts:
        parts[part]()
