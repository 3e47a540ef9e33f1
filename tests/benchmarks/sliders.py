"""How soon each slider and grid of the lessons answers, from a key press to its whole picture.

uv run python tests/benchmarks/sliders.py lab
uv run python tests/benchmarks/sliders.py site BUILT_SITE
uv run python tests/benchmarks/sliders.py against OTHER_CHECKOUT/.venv/bin/python
"""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from speed import TUTORIAL_LOOP

from perceptron_notebooks.sources.build import SOURCES

TESTS = Path(__file__).parents[1]
sys.path[:0] = [str(TESTS), str(TESTS / "site")]
from real_lab import Lab, running_lab, running_server  # noqa: E402
from real_site import browser, serving  # noqa: E402

LESSONS = [f"{source.stem}.ipynb" for source in SOURCES]
USUAL_WIDGET = """
import matplotlib.pyplot as plt
from ipywidgets import interact
from perceptron import datasets, widgets
X, y = datasets.blobs(100, spread=1.0)

def usual(eta, epochs):
    w, b, errors = tutorial_fit(X, y, eta, epochs)
    xx, yy = np.meshgrid(np.linspace(-2, 6, 400), np.linspace(-2, 6, 400))
    fires = np.where(np.c_[xx.ravel(), yy.ravel()] @ w + b >= 0, 1, 0)
    _, ax = plt.subplots()
    ax.contourf(xx, yy, fires.reshape(xx.shape), alpha=0.3)
    for label in (0, 1):
        ax.scatter(*X[y == label].T, label=f"y = {label}")
    ax.set(title=f"eta = {eta:.2f}", xlabel="x1", ylabel="x2")
    ax.legend()
    plt.show()

interact(usual, eta=(0.01, 1, 0.01), epochs=(1, 39))
"""
SETUP = "from perceptron import datasets, widgets\nX, y = datasets.blobs(100, spread=1.0)"
PLAYGROUNDS = {
    "100 points": "p = widgets.playground(X, y)\np.epochs.value = 20\np",
    "lesson 5's 40": "widgets.playground()",
}
# Milliseconds from each key press to the frame after the last change that it causes. A slider
# sweeps on to new values, as a learner's does. A press that changes nothing is left out.
LATENCY = """async (knob, [panel, patience]) => {
    const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
    const shown = knob.closest(panel).querySelector(".pn-body, .widget-output"), times = [];
    let key = "ArrowRight";
    for (let turn = 0; turn < 12; turn++) {
        const [now, low, high] = [knob.ariaValueNow, knob.ariaValueMin, knob.ariaValueMax];
        if (now === high) key = "ArrowLeft";
        if (now === low) key = "ArrowRight";
        await pause(17 * Math.random());
        let last = 0;
        const note = () => requestAnimationFrame(() => (last = performance.now()));
        const watcher = new MutationObserver(note), start = performance.now();
        watcher.observe(shown, { subtree: true, childList: true });
        if (knob.matches("button")) knob.click();
        else knob.dispatchEvent(new KeyboardEvent("keydown", { key }));
        do await pause(patience); while (performance.now() - last < patience / 2);
        watcher.disconnect();
        if (last) times.push(last - start);
    }
    return times;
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


def waits(knob, panel=".pn-panel", patience=250):
    knob.evaluate("knob => knob.scrollIntoView()")
    return knob.evaluate(LATENCY, [panel, patience])


def time_lesson(page, lesson, usual=None):
    page.wait_for_timeout(2000)  # Jupyter draws the end of a lesson when it is idle
    for knob in page.locator(".pn-slider [type=range], .pn-pixels :first-child").all():
        name = f"{lesson.removesuffix('.ipynb')}, {knob.get_attribute('aria-label')}"
        if times := waits(knob):
            ratio = f", {usual / median(times):4.1f}× as fast" if usual else ""
            print(f"{name:42}{median(times):4.0f} ms, at worst {max(times):3.0f}{ratio}")


def in_lab():
    with tempfile.TemporaryDirectory() as home, running_lab(Path(home)) as lab:
        with lab.open(lab.write(TUTORIAL_LOOP + USUAL_WIDGET)) as tab:
            tab.run_all()
            tab.page.locator(".widget-interact img").wait_for()
            usual = median(waits(tab.page.locator(".noUi-handle").first, ".widget-interact", 800))
            print(f"{'interact and one matplotlib figure':42}{usual:4.0f} ms")
        for lesson in LESSONS:
            with lab.open(lesson) as tab:
                tab.run_all()
                time_lesson(tab.page, lesson, usual)
        with lab.open(lab.write(SETUP, PLAYGROUNDS["100 points"]), delay=100) as tab:
            tab.run_all()
            print(f"playback, 100 ms away: {tab.panel().evaluate(FRAMES):.0f} frames a second")


def in_site(folder):
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
        serving(Path(folder).resolve()) as address,
        browser(playwright, profile, address) as visit,
    ):
        for lesson in LESSONS:
            visit.open(lesson)
            time_lesson(visit.page, lesson)


def against(python):
    """The playground here and in another version, taking turns in one browser."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        ours = stack.enter_context(running_lab(home / "ours"))
        theirs = Lab(ours.browser, *stack.enter_context(running_server(home / "theirs", python)))
        cells = [SETUP, *PLAYGROUNDS.values()]
        tabs = [stack.enter_context(lab.open(lab.write(*cells))) for lab in (ours, theirs)]
        for tab in tabs:
            tab.run_all()
        for index, name in enumerate(PLAYGROUNDS):
            times = [[], []]
            for _ in range(5):
                for tab, found in zip(tabs, times, strict=True):
                    found += waits(tab.panel(index).locator("[aria-label=eta]"))
            here, there = map(median, times)
            print(f"{name:18} {here:4.0f} ms against {there:.0f} ms, {there / here:.2f}× as fast")


if __name__ == "__main__":
    {"lab": in_lab, "site": in_site, "against": against}[sys.argv[1]](*sys.argv[2:])
