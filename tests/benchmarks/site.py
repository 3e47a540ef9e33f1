"""The browser edition against release 0.2.0's: uv run python tests/benchmarks/site.py [NEW OLD]

Without the two folders, it builds both sites. They take turns, so that a slow spell hits both.
Each time runs from asking for a page until its slider has answered a key.
"""

import gzip
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from perceptron_notebooks import command

TESTS = Path(__file__).parents[1]
sys.path[:0] = [str(TESTS), str(TESTS / "site")]
from real_site import QuietHandler, browser, build_release, serving  # noqa: E402

LESSON = "04_and_gate.ipynb"
ROUNDS = 5
# Waits until the lesson has run, moves the slider for eta, and waits for a new picture.
SLIDER_ANSWERS = """async () => {
    const until = async (find) => {
        while (!find()) await new Promise((resume) => setTimeout(resume, 10));
        return find();
    };
    await until(() => document.getElementById("course-message")?.hidden ?? true);
    const slider = await until(() => document.querySelector("[type=range][aria-label=eta]"));
    const pictures = slider.closest(".pn-panel").querySelector(".pn-body, #player");
    await until(() => pictures.querySelector("svg"));
    const before = pictures.innerHTML;
    slider.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    await until(() => pictures.innerHTML !== before);
}"""


@cache
def compressed(path):
    return gzip.compress(path.read_bytes(), compresslevel=6)


class CountingHandler(QuietHandler):
    """Sends files gzipped and good for ten minutes, as GitHub Pages does, and notes their sizes."""

    caching = "max-age=600"
    sent = []

    def send_head(self):
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            return super().send_head()
        body = compressed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.sent.append(len(body))
        return BytesIO(body)


def seconds(page, go):
    start = time.perf_counter()
    go()
    page.evaluate(SLIDER_ANSWERS)
    return time.perf_counter() - start


def lessons(visit):
    """A first visit to one lesson, and then its link to the next."""
    page = visit.page
    link = page.locator(".jp-RenderedMarkdown a", has_text="5. Decision boundaries").last

    def follow_link():
        link.evaluate("link => link.click()")
        page.wait_for_selector("h1:has-text('Decision boundaries')", state="attached")

    first = seconds(page, lambda: page.goto(f"{visit.address}notebooks/index.html?path={LESSON}"))
    size = sum(CountingHandler.sent) / 1e6
    page.wait_for_timeout(2000)  # Jupyter draws the end of a lesson when it is idle
    return {
        "first visit, s": first,
        "download, MB": size,
        "next lesson, s": seconds(page, follow_link),
    }


def front_page(visit):
    address = f"{visit.address}index.html"
    return {"front page, s": seconds(visit.page, lambda: visit.page.goto(address))}


def compare(new, old):
    for path in [*new.rglob("*.*"), *old.rglob("*.*")]:
        if path.is_file():
            compressed(path)  # beforehand, so that it is not timed
    results = defaultdict(list)
    turns = [("0.2.0", old, lessons), ("now", new, lessons), ("now", new, front_page)]
    with sync_playwright() as playwright:
        for name, site, measure in ROUNDS * turns:
            CountingHandler.sent.clear()
            with (
                tempfile.TemporaryDirectory() as profile,
                serving(site, CountingHandler) as address,
                browser(playwright, profile, address) as visit,
            ):
                for what, value in measure(visit).items():
                    results[name, what].append(value)

    print(f"Medians of {ROUNDS} rounds (lowest to highest), and the ratio to 0.2.0's first visit")
    for (name, what), values in results.items():
        bases = results["0.2.0", "download, MB" if "MB" in what else "first visit, s"]
        ratio = median(value / base for value, base in zip(values, bases, strict=True))
        spread = f"({min(values):.2f} to {max(values):.2f})"
        print(f"{name:6}{what:16}{median(values):6.2f} {spread:18}{ratio:5.2f}")


def build_both(folder):
    command.main(["--site", str(folder / "new")])
    archive = ["git", "-C", TESTS.parent, "archive", "961e6ec"]
    (folder / "source").mkdir()
    subprocess.run(
        ["tar", "-xC", folder / "source"], input=subprocess.check_output(archive), check=True
    )
    return folder / "new", build_release(folder / "source", folder / "old")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        compare(*[Path(site).resolve() for site in sys.argv[1:]] or build_both(Path(temporary)))
