"""The browser edition on a plain file server and in Chromium, for its tests and its benchmark."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import nbformat
from playwright.sync_api import expect
from real_lab import CHROMIUM, QUIET

from perceptron_notebooks.sources import build

BROKEN = re.compile("Traceback|model not found|Loading widget|javascript error")
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
CELLS = "jupyterapp.shell.currentWidget.content.widgets"
RUN_INSTEAD = f"""async ([id, code]) => {{
    const cell = {CELLS}.find((cell) => cell.model.id === id);
    cell.model.sharedModel.setSource(code);
    await cell.constructor.execute(cell, jupyterapp.shell.currentWidget.sessionContext);
}}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *details):
        pass


@contextmanager
def serving(folder, handler=QuietHandler):
    """Serve the folder under a sub-path, with no special headers. Gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


@contextmanager
def browser(playwright, profile, address, screen=LAPTOP, online=False):
    """A learner's browser, which keeps its data in `profile`. It reaches only this machine."""
    arguments = [flag for flag in QUIET if not (online and "resolver" in flag)]
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM, args=arguments, **screen
    ) as context:
        yield Visit(context, address)


class Visit:
    """One tab. `outside` lists requests to other sites, and `errors` the scripts' errors."""

    def __init__(self, context, address):
        self.context, self.address = context, address
        self.outside, self.errors = [], []
        ours = (address.rsplit("/", 2)[0], "blob:", "data:", "attachment:")
        context.on(
            "request", lambda sent: sent.url.startswith(ours) or self.outside.append(sent.url)
        )
        self.page = context.new_page()
        self.page.set_default_timeout(120_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.message = self.page.locator("#course-message")

    def go_to(self, lesson):
        """Follow a lesson's link, and wait for its text."""
        self.page.goto(f"{self.address}notebooks/index.html?path={lesson}")
        self.page.wait_for_selector(".jp-RenderedMarkdown h1")

    def open(self, lesson):
        self.go_to(lesson)
        self.wait_until_live()

    def wait_until_live(self):
        expect(self.message).to_be_hidden(timeout=120_000)

    def notebook(self):
        """The notebook as it now is on the page."""
        return self.page.evaluate("jupyterapp.shell.currentWidget.model.toJSON()")

    def run_instead(self, cell_id, code):
        self.page.evaluate(RUN_INSTEAD, [cell_id, code])

    def cell(self, text):
        """The first code cell that holds the text, scrolled into view."""
        index = self.page.evaluate(
            f"""(text) => {CELLS}.findIndex((cell) =>
                cell.model.type === "code" && cell.model.sharedModel.getSource().includes(text))""",
            text,
        )
        assert index >= 0, f"no cell holds {text}"
        cell = self.page.locator(".jp-Notebook .jp-Cell").nth(index)
        cell.scroll_into_view_if_needed()
        return cell

    def type_into(self, cell, code):
        """Replace the cell's code from the keyboard."""
        cell.locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def wait_until_saved(self):
        expect(self.page.locator("#course-saved")).to_have_text("Saved")


def shown(cell):
    """What a code cell printed and showed, as plain text."""
    parts = []
    for output in cell["outputs"]:
        if output["output_type"] == "error":
            parts.append(f"{output['ename']}: {output['evalue']}")
        else:
            parts.append("".join(output.get("text") or output["data"]["text/plain"]))
    return "".join(parts)


def check_lesson(visit, lesson):
    """The lesson runs by itself and shows what it does on a laptop, with its folds closed."""
    visit.open(lesson.name)
    stored = {cell.id: cell for cell in nbformat.read(lesson, as_version=4).cells}
    code = [cell for cell in visit.notebook()["cells"] if cell["cell_type"] == "code"]
    pairs = [(shown(cell), shown(stored[cell["id"]])) for cell in code]
    differences = [(here, on_a_laptop) for here, on_a_laptop in pairs if here != on_a_laptop]
    assert not differences, differences

    widgets = sum(shown(cell).startswith("<widget") for cell in code)
    expect(visit.page.locator(".pn-panel")).to_have_count(widgets)
    expect(visit.page.locator(".jp-OutputArea-output", has_text=BROKEN)).to_have_count(0)
    expect(visit.page.locator("details[open], mjx-merror")).to_have_count(0)


def check_answers(visit, lesson):
    """Each exercise's model answer passes its check."""
    source = lesson.parent / "source" / f"{lesson.stem}.py"
    blank, solved = build.notebook(source), build.notebook(source, answers=True)
    for exercise, answer in zip(blank.cells, solved.cells, strict=True):
        if exercise.source != answer.source:
            visit.run_instead(exercise.id, answer.source)
            (cell,) = [cell for cell in visit.notebook()["cells"] if cell["id"] == exercise.id]
            assert "✓" in shown(cell), answer.source
