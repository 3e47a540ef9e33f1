"""The lecture as slides, in jupyterlab-deck on a 1280 × 720 projector."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from perceptron_notebooks.sources import build

FORWARD, BACK = ["Space", "ArrowRight", "PageDown"], ["Shift+Space", "ArrowLeft", "PageUp"]
ON_SCREEN = ".jp-Cell.jp-deck-mod-onscreen"
ACTIVE = "jupyterapp.shell.currentWidget.content.activeCellIndex"
# What is wrong with a slide, with its outputs unfolded and each other fold opened in turn.
MEASURE = """(cells) => {
    const folds = cells.flatMap((cell) => [...cell.querySelectorAll("details")]);
    const isOutput = (fold) => fold.closest(".jp-OutputArea");
    let cutOff = 0;
    for (const chosen of [null, ...folds]) {
        for (const fold of folds) fold.open = fold === chosen || Boolean(isOutput(fold));
        const view = cells[0].closest(".jp-WindowedPanel-outer").getBoundingClientRect();
        const above = Math.max(view.top, 0) - cells[0].getBoundingClientRect().top;
        const below = cells.at(-1).getBoundingClientRect().bottom - Math.min(view.bottom, 720);
        cutOff = Math.max(cutOff, above, below);
    }
    const parts = cells.flatMap((cell) => [...cell.querySelectorAll("*")])
        .filter((part) => part.checkVisibility() && !part.closest("mjx-container, .pn-panel"));
    const hasText = (part) => [...part.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
    const small = parts.filter((p) => hasText(p) && parseFloat(getComputedStyle(p).fontSize) < 22);
    const scrolls = (part) => part.scrollWidth > part.clientWidth + 1;
    const blocks = parts.filter((p) => p.matches(".cm-scroller, .jp-RenderedHTMLCommon, pre"));
    const wide = blocks.filter(scrolls);
    for (const fold of folds) fold.open = false;
    const text = (some) => some.map((part) => part.textContent.slice(0, 40));
    return { cutOff, small: text(small), wide: text(wide), words: text(cells)[0] };
}"""


@pytest.fixture(scope="module", autouse=True)
def default_settings(lab):
    """Present as a lecturer does, with JupyterLab's own way of drawing a long notebook."""
    for path in lab.folder.parent.glob("**/tracker.jupyterlab-settings"):
        path.unlink()


@pytest.mark.parametrize("source", build.SOURCES[:6], ids=lambda source: source.stem)
def test_every_slide_fits_in_large_text(lab, source):
    lesson = build.notebook(source)
    kinds = [cell.metadata.slideshow["slide_type"] for cell in lesson.cells]
    shown = [index for index, kind in enumerate(kinds) if kind != "skip"]
    with lab.open(build.built(source).name) as tab:
        tab.run_all()
        tab.page.wait_for_function(f"{ACTIVE} === {len(kinds) - 1}")
        assert kinds[-1] == "slide", "a show that starts where Run All ends would be blank"
        tab.page.evaluate(f"{ACTIVE} = 0")
        tab.command("deck:start")
        cells, faults, live = tab.page.locator(ON_SCREEN), [], 0
        for index, following, key in zip(shown, [*shown[1:], None], cycle(FORWARD)):
            if index > 0:
                tab.page.keyboard.press(key)
            tab.page.wait_for_function(f"{ACTIVE} === {index}")
            if kinds[index] == "slide":
                expect(cells.first).to_have_attribute("data-windowed-list-index", str(index))
            if following is None or kinds[following] == "slide":  # the whole slide is showing
                if "widgets." in lesson.cells[index].source:
                    expect(cells.locator(".pn-panel svg").first).to_be_visible()
                    live += 1
                slide = cells.evaluate_all(MEASURE)
                if slide["cutOff"] or slide["small"] or slide["wide"]:
                    faults.append(slide)
        for index, key in zip(shown[-2::-1], BACK, strict=False):
            tab.page.keyboard.press(key)
            tab.page.wait_for_function(f"{ACTIVE} === {index}")
        with tab.page.expect_response("**/api/settings/**"):
            tab.command("deck:stop")  # or the next lesson would open as slides
        assert faults == []
        assert live == 1
