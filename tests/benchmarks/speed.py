"""Ratios within one run.

uv run python tests/benchmarks/speed.py [fit|memory|widgets|lessons]
uv run python tests/benchmarks/speed.py against OTHER_CHECKOUT/.venv/bin/python
"""

import statistics
import sys
import tempfile
import time
import timeit
import tracemalloc
import warnings
from contextlib import ExitStack
from pathlib import Path

import nbformat
import numpy as np
from nbclient import NotebookClient
from sklearn.linear_model import Perceptron as Library

from perceptron import Perceptron
from perceptron_notebooks.sources import build

sys.path.insert(0, str(Path(__file__).parents[1]))
from real_lab import Lab, running_lab, running_server, widget_of_lesson  # noqa: E402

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
USUAL_WIDGET = """
import matplotlib.pyplot as plt
from ipywidgets import fixed, interact
from perceptron import datasets, widgets
X, y = datasets.blobs(100, spread=1.0)

def usual(eta, epochs, panels):
    w, b, errors = tutorial_fit(X, y, eta, epochs)
    xx, yy = np.meshgrid(np.linspace(-2, 6, 400), np.linspace(-2, 6, 400))
    fires = np.where(np.c_[xx.ravel(), yy.ravel()] @ w + b >= 0, 1, 0)
    if panels == 1:
        _, left = plt.subplots()
    else:
        _, (left, right) = plt.subplots(1, 2, figsize=(9, 4), layout="tight")
        right.plot(range(1, len(errors) + 1), errors, "o-")
        right.set(xlabel="epoch", ylabel="mistakes")
    left.contourf(xx, yy, fires.reshape(xx.shape), alpha=0.3)
    for label in (0, 1):
        left.scatter(*X[y == label].T, label=f"y = {label}")
    left.set(title=f"eta = {eta:.2f}", xlabel="x1", ylabel="x2")
    left.legend()
    plt.show()

for panels in (2, 1):
    interact(usual, eta=(0.01, 1, 0.01), epochs=(1, 39), panels=fixed(panels))
"""
PICKERS = """(lambda h: h.weights[-1], lambda h: min(h.weights, key=lambda v: np.sum(
    (h.X @ v[:-1] + v[-1] >= 0) != h.y)), lambda h: np.average(h.weights, 0, h.lifetimes))"""

SETUP = "from perceptron import datasets, widgets\nX, y = datasets.blobs(100, spread=1.0)"
PLAYGROUND = "p = widgets.playground(X, y)\np.epochs.value = 20\np"
WIDGETS = {  # the code, and the control to move
    "playground": (PLAYGROUND, "[aria-label=eta]"),
    "lesson 5": ("widgets.playground()", "[aria-label=eta]"),
    "letters": ("widgets.letters()", ".pn-pixels button"),
    "neuron": ("widgets.neuron()", "[aria-label=threshold]"),
    "line_by_hand": ("widgets.line_by_hand()", "[aria-label=b]"),
    "one_epoch": ("widgets.one_epoch(X[:3], y[:3], [1, -1], 0)", "[aria-label=eta]"),
    "gate_trainer": ("g = widgets.gate_trainer()\ng.epochs.value = 20\ng", "[aria-label=eta]"),
    "two_starts": ("widgets.two_starts()", "[aria-label=eta]"),
    "squeeze": ("widgets.squeeze()", "[aria-label=gap]"),
    "lift": ("widgets.lift()", "[aria-label=lift]"),
    "species": (f"widgets.species{PICKERS}", "[aria-label=epochs]"),
    "own_table": ("widgets.own_table()", "[aria-label=split]"),
    "ten_digits": (widget_of_lesson("11"), ".pn-pixels button"),
    "three_learners": (widget_of_lesson("12"), "[aria-label=eta]"),
}
# Milliseconds from a key press on the control to the first frame that shows the new picture.
LATENCY = """async (root, [control, picture]) => {
    const times = [], knob = root.querySelector(control), shown = root.querySelector(picture);
    const look = () => shown.querySelector("img")?.src ?? (picture === ".pn-body"
        ? [...shown.querySelectorAll("svg, table")].map((part) => part.outerHTML).join() : "");
    let keys = ["ArrowRight", "ArrowLeft"];
    if (knob.ariaValueNow === knob.ariaValueMax) keys.reverse();
    for (let turn = 0; turn < 12; turn++) {
        await new Promise((resume) => setTimeout(resume, 150 + 17 * Math.random()));
        const before = look(), start = performance.now();
        const changed = new Promise((resolve) => {
            const watcher = new MutationObserver(() => {
                if (look() && look() !== before) resolve(watcher.disconnect());
            });
            watcher.observe(shown, { subtree: true, childList: true, attributes: true });
        });
        if (knob.matches("button")) knob.click();
        else knob.dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn % 2] }));
        await changed;
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - start);
    }
    return times.slice(2);
}"""
FRAMES = """async (panel) => {
    panel.querySelector(".pn-transport button").click();
    const place = panel.querySelector(".pn-transport input");
    const seen = new Set(), start = performance.now();
    while (performance.now() - start < 3000) {
        await new Promise(requestAnimationFrame);
        seen.add(place.value);
    }
    return seen.size / 3;
}"""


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


def widgets():
    with tempfile.TemporaryDirectory() as home, running_lab(Path(home)) as lab:
        cells = [TUTORIAL_LOOP + USUAL_WIDGET, *(code for code, _ in WIDGETS.values())]
        with lab.open(lab.write(*cells)) as tab:
            tab.run_all()
            tab.panel(len(WIDGETS) - 1)
            recipes = ["the usual recipe", "its boundary alone"]
            times = {name: [] for name in [*recipes, *WIDGETS]}
            for _ in range(2):  # in turns, as in `race`
                for index, name in enumerate(recipes):
                    usual = tab.page.locator(".widget-interact").nth(index)
                    usual.locator("img").scroll_into_view_if_needed()
                    times[name] += usual.evaluate(LATENCY, [".noUi-handle", ".widget-output"])
                for index, (name, (_, control)) in enumerate(WIDGETS.items()):
                    times[name] += tab.panel(index).evaluate(LATENCY, [control, ".pn-body"])
            usual, bare = (statistics.median(times[name]) for name in recipes)
            for name, waits in times.items():
                ms = statistics.median(waits)
                print(f"{name:18} {ms:4.0f} ms, {usual / ms:4.1f}× and {bare / ms:4.1f}× as fast")
        with lab.open(lab.write(SETUP, PLAYGROUND), delay=100) as tab:
            tab.run_all()
            print(f"playback, 100 ms away: {tab.panel().evaluate(FRAMES):.0f} frames a second")


def against(python):
    """The playground here and in another version, taking turns in one browser."""
    names = ["playground", "lesson 5"]
    cells = [SETUP, *(WIDGETS[name][0] for name in names)]
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        ours = stack.enter_context(running_lab(home / "ours"))
        theirs = Lab(ours.browser, *stack.enter_context(running_server(home / "theirs", python)))
        tabs = [stack.enter_context(lab.open(lab.write(*cells))) for lab in (ours, theirs)]
        for tab in tabs:
            tab.run_all()
        for index, name in enumerate(names):
            times = [[], []]
            for _ in range(5):
                for tab, waits in zip(tabs, times, strict=True):
                    waits += tab.panel(index).evaluate(LATENCY, [WIDGETS[name][1], ".pn-body"])
            here, there = map(statistics.median, times)
            print(f"{name:18} {here:4.0f} ms against {there:.0f} ms, {there / here:.2f}× as fast")


def run_all(notebook):
    """The least seconds of three runs on a started kernel, and the kernel's peak MB (Linux)."""
    peak = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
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
    return min(seconds), int(notebook.cells[-1].outputs[0].text) * 1024 / 1e6


def lessons():
    code = "import matplotlib.pyplot, seaborn\nseaborn.scatterplot(x=[0, 1], y=[0, 1])"
    base, memory = run_all(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]))
    print(f"{'imports and one figure':24} {base:4.1f} s        {memory:4.0f} MB")
    for path in map(build.built, build.SOURCES):
        seconds, memory = run_all(nbformat.read(path, 4))
        print(f"{path.stem:24} {seconds:4.1f} s, {seconds / base:4.1f}× {memory:4.0f} MB")


if __name__ == "__main__":
    parts = {"fit": fit, "memory": memory, "widgets": widgets, "lessons": lessons}
    if sys.argv[1:2] == ["against"]:
        against(sys.argv[2])
    else:
        for part in sys.argv[1:] or parts:
            parts[part]()
