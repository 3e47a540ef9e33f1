"""The lecture as slides, on a 1280 × 720 projector, with real keys and clicks."""

from itertools import cycle

import nbformat
import pytest
from playwright.sync_api import expect

from perceptron_notebooks.course import load

pytestmark = pytest.mark.slow

FORWARD, BACK = ["Space", "ArrowRight", "PageDown"], ["Shift+Space", "ArrowLeft", "PageUp"]
NOTEBOOK = "jupyterapp.shell.currentWidget.content"
# What is wrong with a slide, with its outputs unfolded and each other fold opened in turn.
MEASURE = """(cells) => {
    const folds = cells.flatMap((cell) => [...cell.querySelectorAll("details")]);
    const isOutput = (fold) => fold.closest(".jp-OutputArea");
    let cutOff = 0;
    for (const chosen of [null, ...folds]) {
        for (const fold of folds) fold.open = fold === chosen || Boolean(isOutput(fold));
        const above = -cells[0].getBoundingClientRect().top;
        cutOff = Math.max(cutOff, above, cells.at(-1).getBoundingClientRect().bottom - 720);
    }
    const parts = cells.flatMap((cell) => [...cell.querySelectorAll("*")])
        .filter((part) => part.checkVisibility() && !part.closest("mjx-container, svg"));
    const hasText = (part) => [...part.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
    const small = parts.filter((p) => hasText(p) && parseFloat(getComputedStyle(p).fontSize) < 22);
    const scrolls = (part) => part.scrollWidth > part.clientWidth + 1;
    const blocks = parts.filter((p) => p.matches(".cm-scroller, .jp-RenderedHTMLCommon, pre"));
    const wide = blocks.filter(scrolls);
    for (const fold of folds) fold.open = false;
    const text = (some) => some.map((part) => part.textContent.slice(0, 40));
    return { cutOff, small: text(small), wide: text(wide), words: text(cells)[0] };
}"""


class Room:
    """JupyterLab on the projector."""

    def __init__(self, tab, folder):
        self.tab, self.page, self.folder = tab, tab.page, folder
        self.press = self.page.keyboard.press
        self.counter = self.page.locator(".pn-show-bar output")
        self.slide = self.page.locator(".pn-slides .jp-Cell:visible")

    def start(self, name, at=""):
        """Select the first cell that holds this text, and press Slides."""
        if self.counter.count():
            self.page.get_by_label("Leave the show").click()
        self.tab.command("docmanager:open", path=name)
        self.page.evaluate("jupyterapp.shell.currentWidget.revealed")
        self.cells = nbformat.read(self.folder / name, 4).cells
        self.steps = [cell for cell in self.cells if self.kind(cell) != "skip"]
        selected = next(index for index, cell in enumerate(self.cells) if at in cell.source)
        self.page.evaluate(f"{NOTEBOOK}.activeCellIndex = {selected}")
        self.page.locator(".jp-Toolbar-item:visible", has_text="Slides").click()
        expect(self.counter).to_contain_text("/")

    def kind(self, cell):
        return cell.metadata.get("slideshow", {}).get("slide_type")

    def step(self):
        return int(self.counter.inner_text().split("/")[0])

    def sources(self):
        return self.page.evaluate(f"{NOTEBOOK}.widgets.map(c => c.model.sharedModel.source)")


@pytest.fixture(scope="module")
def room(lab):
    with lab.open("04_and_gate.ipynb") as tab:
        yield Room(tab, lab.folder)
        assert tab.faults == []


@pytest.mark.parametrize("lesson", load().lessons[:6], ids=lambda lesson: lesson.name)
def test_every_slide_fits_in_large_text(room, lesson):
    room.start(lesson.file_name)
    faults, live = [], 0
    following = [*map(room.kind, room.steps[1:]), "slide"]
    for number, (cell, kind, key) in enumerate(zip(room.steps, following, cycle(FORWARD)), 1):
        assert room.step() == number, faults
        if kind == "slide":  # the whole of this one is showing
            if "widgets." in cell.source:
                expect(room.slide.locator(".pn-panel svg").first).to_be_visible()
                live += 1
            slide = room.slide.evaluate_all(MEASURE)
            if slide["cutOff"] or slide["small"] or slide["wide"]:
                faults.append(slide)
        room.press(key)
    assert faults == []
    assert live >= 1


def moves_one_step_after(room, click):
    here = room.step()
    for key, undo, by in [(key, "PageUp", 1) for key in FORWARD] + [
        (k, "PageDown", -1) for k in BACK
    ]:
        click()
        room.press(key)
        assert room.step() == here + by, key
        room.press(undo)
        assert room.step() == here


def test_after_a_click_on_an_option_or_on_earlier_text_each_key_moves_one_step(room):
    room.start("04_and_gate.ipynb", at="Only the bias")
    moves_one_step_after(room, room.slide.locator("summary").first.click)
    moves_one_step_after(room, room.slide.locator("h2").dblclick)
    room.slide.locator("summary").first.click()
    room.press("Escape")
    expect(room.counter).to_have_count(0)
    expect(room.page.locator(".jp-Cell.jp-mod-active:visible summary").first).to_be_in_viewport()


def test_after_a_click_in_a_widget_each_key_moves_one_step_and_changes_nothing(room):
    room.start("04_and_gate.ipynb", at="widgets.gate_trainer")
    eta = room.slide.get_by_role("slider", name="eta")
    for part in [
        eta,
        room.slide.get_by_role("button", name="Step"),
        room.slide.locator(".pn-plane"),
    ]:
        moves_one_step_after(room, part.click)
    before, here = eta.input_value(), room.step()
    room.slide.get_by_label("eta, typed").click()
    room.press("Shift+Tab")  # a slider that the keyboard reached keeps its arrow keys
    room.press("ArrowRight")
    expect(eta).to_have_value(str(int(before) + 1))
    room.press("PageDown")
    assert room.step() == here + 1


def test_code_is_edited_and_run_by_keyboard_and_no_key_opens_text_or_changes_the_lesson(room):
    room.start("04_and_gate.ipynb", at="After this lesson")
    before = room.sources()
    for key in ["Enter", "Shift+Enter", "b", "x", "d", "d", "F5", "PageDown", "PageDown"]:
        room.press(key)
    assert (room.step(), room.sources()) == (3, before)
    room.press("Enter")
    room.press("Control+End")
    room.page.keyboard.type("\nprint(6 * 7)")
    room.press("Shift+Enter")
    expect(room.slide.locator(".jp-OutputArea")).to_contain_text("42")
    for edge, beyond in [("Control+Home", "ArrowUp"), ("Control+End", "ArrowDown")]:
        for key in ["Enter", edge, beyond]:
            room.press(key)
        expect(room.page.locator(".jp-MarkdownCell:not(.jp-mod-rendered)")).to_have_count(0)
    room.press("Enter")
    room.press("Escape")  # out of the editor, but not out of the show
    room.press("Space")
    assert room.step() == 4


def test_from_an_exercise_it_starts_at_the_recap_and_goes_on_to_the_next_lesson(room):
    room.start("04_and_gate.ipynb", at="checks.trace")
    expect(room.slide.locator("h2")).to_contain_text("Recap")
    while room.step() < len(room.steps):
        room.page.get_by_label("Forward", exact=True).click()
    room.slide.get_by_role("link").first.click()
    expect(room.slide.locator("h1")).to_contain_text("5. ")


def test_a_cell_that_is_taller_than_the_screen_is_seen_whole(room, lab):
    room.start(lab.write("print(*range(45), sep='\\n')", "1", "2"))
    output, seen = room.slide.locator(".jp-OutputArea").first, 0
    while room.step() == 1:
        box = output.bounding_box()
        assert -box["y"] <= seen
        seen = 720 - box["y"]
        room.press("PageDown")
    assert seen + 1 >= box["height"] > 720
