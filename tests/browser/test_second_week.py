"""The widgets of lessons 11 and 12 in Chromium, by mouse, keyboard and touch."""

import drawn_digits
import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from perceptron_notebooks.sources import build

SMALLEST_TEXT = """(panel) => Math.min(...[...panel.querySelectorAll("text")].map((text) => {
    const { a, b } = text.getScreenCTM();
    return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
}))"""


def up_to_the_widget(number, name):
    """A lesson's code as far as its widget, less the figures. The widget gets this name."""
    code = []
    for cell in build.notebook(build.chosen([number])[0]).cells:
        if cell.cell_type == "code" and cell.source.startswith("widgets."):
            return ["\n".join(code), f"{name} = {cell.source}\n{name}"]
        if cell.cell_type == "code" and "figure" not in cell.metadata.get("tags", []):
            code.append(cell.source)


@pytest.fixture(scope="module")
def tab(lab):
    cells = [*up_to_the_widget("11", "reader"), *up_to_the_widget("12", "three")]
    with lab.open(lab.write(*cells), has_touch=True) as tab:
        tab.run_all()
        yield tab
        assert tab.faults == []


def blank_grid(tab):
    panel = tab.panel(0)
    panel.get_by_role("button", name="Clear drawing").click()
    expect(panel.get_by_text("With no ink")).to_be_visible()
    return panel


def test_a_mouse_stroke_inks_the_pixels_that_the_measurement_assumes(tab):
    for _, stroke in drawn_digits.strokes("narrow", each=1):
        box = blank_grid(tab).locator(".pn-pixels").bounding_box()
        first, *rest = (stroke / 8 * box["width"] + [box["x"], box["y"]]).tolist()
        tab.page.mouse.move(*first)
        tab.page.mouse.down()
        for place in rest:
            tab.page.mouse.move(*place)
        tab.page.mouse.up()
        on_screen = tab.page.locator(".pn-pixels button").evaluate_all(
            "cells => cells.map((cell) => Number(cell.ariaPressed === 'true'))"
        )
        tab.settles("reader.grid.pixels", on_screen)
        # A stroke that only grazes the corner of a pixel may or may not ink it.
        assert np.sum(on_screen != drawn_digits.pixels_under(stroke)) <= 1
        verdict = f"It reads this as {tab.python('reader.guess')}."
        expect(tab.page.get_by_text(verdict)).to_be_visible()


def test_the_grid_takes_keys_and_taps(tab):
    panel = blank_grid(tab)
    pixels, height = panel.locator(".pn-pixels button"), panel.bounding_box()["height"]
    bars = panel.locator(".pn-side").inner_html()
    pixels.first.focus()
    for key in ["ArrowDown", "ArrowRight", "Space"]:
        tab.page.keyboard.press(key)
    pixels.nth(36).tap()
    tab.settles("np.flatnonzero(reader.grid.pixels)", [9, 36])
    expect(panel.get_by_text("This is your drawing")).to_be_visible()
    assert panel.locator(".pn-side").inner_html() != bars
    assert panel.bounding_box()["height"] == height


def test_running_the_cell_again_keeps_the_drawing(tab):
    blank_grid(tab).locator(".pn-pixels button").nth(20).click()
    tab.settles("np.flatnonzero(reader.grid.pixels)", [20])
    before = tab.python("reader.model_id")
    tab.run_all()
    tab.settles(f"reader.model_id != '{before}'", True)
    assert tab.python("np.flatnonzero(reader.grid.pixels)") == [20]


def test_eta_makes_adaline_diverge_and_the_page_keeps_still(tab):
    panel = tab.panel(1)
    eta, height = panel.get_by_role("slider", name="eta"), panel.bounding_box()["height"]
    eta.press("End")
    expect(panel.locator("text", has_text="diverged in epoch 1")).to_be_visible()
    expect(panel.locator(".pn-main .pn-line")).to_be_hidden()
    assert panel.bounding_box()["height"] == height
    eta.press("Home")
    expect(panel.locator("text", has_text="loss 0.39, 18 misclassified")).to_be_visible()
    assert panel.bounding_box()["height"] == height

    panel.get_by_role("slider", name="epochs").tap()  # in its middle
    tab.settles("24 <= three.epochs.value <= 27", True)
    panel.locator("select").select_option("perceptron")
    tab.settles("three.plane.picture['description'].split(':')[0]", "perceptron")
    assert panel.bounding_box()["height"] == height


@pytest.mark.parametrize("theme", ["JupyterLab Light", "JupyterLab Dark"])
def test_both_fit_a_projector_and_pass_axe(tab, theme):
    tab.command("apputils:change-theme", theme=theme)
    expect(tab.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    tab.page.wait_for_selector("#jupyterlab-splash", state="detached")
    room = tab.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    for index in range(2):
        assert tab.panel(index).bounding_box()["height"] <= room
    results = Axe().run(tab.page, context={"include": [[".pn-panel"]]})
    assert results.violations_count == 0, results.generate_report()


def test_both_fit_a_phone_and_keep_their_height_there(tab):
    tab.command("application:toggle-left-area")
    tab.page.set_viewport_size({"width": 390, "height": 800})
    for index in range(2):
        assert tab.panel(index).evaluate("panel => panel.scrollWidth <= panel.clientWidth")
        assert tab.panel(index).evaluate(SMALLEST_TEXT) >= 12
    panel = blank_grid(tab)
    height = panel.bounding_box()["height"]
    for button, words in [("Next test image", "Its label is"), ("Move left", "your drawing")]:
        panel.get_by_role("button", name=button).tap()
        expect(panel.get_by_role("status")).to_contain_text(words)
        assert panel.bounding_box()["height"] == height
