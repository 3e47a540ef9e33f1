"""The lessons as a learner opens them."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from perceptron_notebooks.sources import build

BROKEN = re.compile("Traceback|model not found|Loading widget|javascript error")
WIDGET_CALL = re.compile(r"^(?:\w+ = )?widgets\.\w+\(", re.M)  # not one that awaits an exercise
OURS = {"include": [[".pn-panel"], [".feedback"]]}
EVERYTHING = [
    "from perceptron import checks, datasets, widgets\nlast = lambda run: run.weights[-1]",
    *[f"widgets.{name}()" for name in ["letters", "neuron", "line_by_hand", "gate_trainer"]],
    *[f"widgets.{name}()" for name in ["playground", "two_starts", "squeeze", "lift", "own_table"]],
    "widgets.species(last, last, last)",
    "widgets.one_epoch(*datasets.gate('AND'), [1, 1], 0)",
    "widgets.player(*datasets.gate('AND'), [([1, 1], 0)])",
    "display(*map(checks.step, [lambda z: z >= 0, lambda z: z > 0, ..., lambda z: z / 0]))",
]


@pytest.mark.parametrize("source", build.SOURCES, ids=lambda source: source.stem)
def test_a_lesson_shows_stills_and_then_runs(lab, source):
    text = source.read_text(encoding="utf-8")
    with lab.open(build.built(source).name) as tab:
        outputs = tab.page.locator(".jp-OutputArea-output")
        expect(outputs.locator("img").first).to_be_attached()
        expect(outputs.filter(has_text=BROKEN)).to_have_count(0)
        tab.run_all()
        expect(outputs.locator(".pn-panel")).to_have_count(len(WIDGET_CALL.findall(text)))
        expect(outputs.filter(has_text=BROKEN)).to_have_count(0)
        expect(tab.page.locator("mjx-merror")).to_have_count(0)

        if source.name.startswith(("04", "05")):
            panel = tab.panel()
            for name, key in [("eta", "ArrowLeft"), ("epochs", "ArrowLeft")]:
                before = panel.locator(".pn-side").inner_html()
                line = panel.locator(".pn-main").get_attribute("transform")
                for _ in range(2 if name == "epochs" else 1):
                    panel.get_by_role("slider", name=name).press(key)
                expect(panel.locator(".pn-main")).not_to_have_attribute("transform", line)
                assert panel.locator(".pn-side").inner_html() != before
        assert tab.faults == []


@pytest.mark.parametrize("theme", ["JupyterLab Light", "JupyterLab Dark"])
def test_widgets_fit_a_projector_and_pass_axe(lab, theme):
    with lab.open(lab.write(*EVERYTHING)) as tab:
        tab.command("apputils:change-theme", theme=theme)
        expect(tab.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        tab.run_all()
        room = tab.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
        for index, code in enumerate(EVERYTHING[1:-1]):
            panel = tab.panel(index)
            assert panel.bounding_box()["height"] <= room, code
            assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth"), code
        tab.page.wait_for_selector("#jupyterlab-splash", state="detached")
        for menu in tab.page.locator(".pn-panel .widget-dropdown select").all():
            expect(menu).to_have_css("background-image", "none")  # the arrow that is always black
            expect(menu).to_have_css("appearance", "auto")  # an arrow in the colour of the text
        results = Axe().run(tab.page, context=OURS)
        assert results.violations_count == 0, results.generate_report()


HEIGHTS = """(part) => {  // now, and at some 200 places in the run if its widget has a player
    const place = part.closest(".pn-panel").querySelector(".pn-transport input");
    const heights = [part.clientHeight];
    for (let at = 0; place && at < place.max; at += Math.ceil(place.max / 200)) {
        place.value = at;
        place.dispatchEvent(new Event("input"));
        heights.push(part.clientHeight);
    }
    return heights;
}"""
CLIPPED = """(panel) => [...panel.querySelectorAll("button")]
    .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.innerText)"""


def heights(tab, part):
    tab.python("0")  # by now the kernel has answered the last gesture
    return set(part.evaluate(HEIGHTS))


def test_long_numbers_do_not_squeeze_the_chart(lab):
    code = "w = widgets.playground()\nw.data.value, w.eta.value = 'narrow margin', 0.01\nw"
    with lab.open(lab.write(EVERYTHING[0], code)) as tab:
        tab.run_all()
        assert len(heights(tab, tab.panel().locator(".pn-bars"))) == 1


def test_nothing_makes_the_page_jump_and_no_button_is_cut_short(lab):
    with lab.open(lab.write(*EVERYTHING[:-1])) as tab:
        tab.run_all()
        for index, code in enumerate(EVERYTHING[1:-1]):
            panel = tab.panel(index)
            (height,) = heights(tab, panel)
            for slider in panel.locator(".pn-controls").get_by_role("slider").all():
                for key in ["End", "Home", "PageUp"]:
                    slider.press(key)
                    assert heights(tab, panel) == {height}, (code, key)
            if "own_table" not in code:  # where another table needs another amount of room
                for menu in panel.locator(".pn-controls select").all():
                    for option in range(menu.locator("option").count()):
                        menu.select_option(index=option)
                        assert heights(tab, panel) == {height}, (code, menu.input_value())
            assert panel.evaluate(CLIPPED) == [], code
            for play in panel.get_by_role("button", name="Play").all():
                assert play.evaluate("play => (play.click(), play.innerText)") == "Pause"
                assert panel.evaluate(CLIPPED) == [], code
