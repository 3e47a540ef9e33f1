"""The browser edition against a local JupyterLab: uv run python tests/benchmarks/site.py [SITE]

Without SITE, it builds one. The two take turns, so that a slow spell hits both.
"""

import gzip
import sys
import tempfile
import time
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from perceptron_notebooks import command

TESTS = Path(__file__).parents[1]
sys.path += [str(TESTS), str(TESTS / "site"), str(TESTS.parent / "notebooks" / "source")]
from real_lab import running_lab  # noqa: E402
from real_site import QuietHandler, browser, serving  # noqa: E402

LESSON = "04_and_gate.ipynb"
ROUNDS = 5
# Milliseconds from each of 20 key presses on eta to the first frame that shows the new line.
SLIDER_DELAYS = """async (panel) => {
    const slider = panel.querySelector("[aria-label=eta]");
    const line = panel.querySelector(".pn-body");
    const delays = [];
    for (let turn = 0; turn < 22; turn++) {
        await new Promise((resume) => setTimeout(resume, 150 + 17 * Math.random()));
        const start = performance.now();
        const redrawn = new Promise((resolve) => {
            const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
            watcher.observe(line, { subtree: true, childList: true, attributes: true });
        });
        const key = turn % 2 ? "ArrowLeft" : "ArrowRight";
        slider.dispatchEvent(new KeyboardEvent("keydown", { key }));
        await redrawn;
        await new Promise(requestAnimationFrame);
        delays.push(performance.now() - start);
    }
    return delays.slice(2);
}"""


@cache
def compressed(path):
    return gzip.compress(path.read_bytes(), compresslevel=6)


class CountingHandler(QuietHandler):
    """Sends files gzipped, as web hosts do, and has the browser check each one at every visit."""

    sent = []

    def send_head(self):
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            return super().send_head()
        modified = self.date_time_string(path.stat().st_mtime)
        unchanged = self.headers["If-Modified-Since"] == modified
        body = b"" if unchanged else compressed(path)
        self.send_response(304 if unchanged else 200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Last-Modified", modified)
        self.end_headers()
        self.sent.append((len(body), self.path))
        return BytesIO(body)


def first_widget(page):
    panel = page.locator(".pn-panel").first
    panel.evaluate("panel => panel.scrollIntoView()")
    panel.locator("[aria-label=eta]").wait_for(state="attached")
    return panel


def local_jupyterlab():
    """From the command's start until Run All has ended and the sliders are there."""
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        with running_lab(Path(home)) as lab, lab.open(LESSON) as tab:
            tab.run_all()
            panel = first_widget(tab.page)
            live = time.perf_counter() - start
            return {"live, s": live, "slider, ms": median(panel.evaluate(SLIDER_DELAYS))}


def site_visit(address, profile):
    """From the browser's start until the lesson has run and the sliders are there."""
    CountingHandler.sent.clear()
    start = time.perf_counter()
    with sync_playwright() as playwright, browser(playwright, profile, address) as visit:
        visit.go_to(LESSON)
        text = time.perf_counter() - start
        visit.wait_until_live()
        panel = first_widget(visit.page)
        live = time.perf_counter() - start
        return {
            "text, s": text,
            "live, s": live,
            "slider, ms": median(panel.evaluate(SLIDER_DELAYS)),
            "sent, MB": sum(size for size, _ in CountingHandler.sent) / 1e6,
        }


def compare(site):
    for path in site.rglob("*.*"):
        if path.is_file():
            compressed(path)  # beforehand, so that it is not timed
    results = {"local JupyterLab": [], "first visit": [], "second visit": []}
    with serving(site, CountingHandler) as address:
        for _ in range(ROUNDS):
            results["local JupyterLab"].append(local_jupyterlab())
            with tempfile.TemporaryDirectory() as profile:
                results["first visit"].append(site_visit(address, profile))
                results["second visit"].append(site_visit(address, profile))

    print(f"{LESSON}: the median of {ROUNDS} rounds (lowest to highest)")
    for name, rounds in results.items():
        print(name)
        for measure in rounds[0]:
            values = [each[measure] for each in rounds]
            line = f"  {measure:12}{median(values):7.2f} ({min(values):.2f} to {max(values):.2f})"
            local = results["local JupyterLab"]
            if rounds is not local and measure in local[0]:
                ratios = [ours / lab[measure] for ours, lab in zip(values, local, strict=True)]
                line += f", {median(ratios):.2f} times local"
            print(line)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(sys.argv[1] if sys.argv[1:] else f"{temporary}/course").resolve()
        if not sys.argv[1:]:
            command.main(["--site", str(folder)])
        compare(folder)
