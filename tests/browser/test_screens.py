"""The lecture's widgets on a phone, and on a projector as slides."""

import nbformat
import pytest
from gestures import finger, middle, on_screen
from playwright.sync_api import expect

from perceptron_notebooks.sources import slides

SETUP = "from perceptron import datasets, widgets\nX, y = datasets.gate('AND')"
LONG_NUMBERS = "[[-1.23, 2.45], [-2.17, -1.38], [1.11, 2.22], [2.05, -1.95]], [0, 1, 1, 0]"
LECTURE = {
    "letters": "letters()",
    "neuron": "neuron()",
    "line": "line_by_hand()",
    "one_epoch": "one_epoch(X, y, [-1, 1], 0.5)",
    "gate": "gate_trainer(labels=(-1, 1), epochs=12)",
    "player": "player(X, y, [([1, 1], 0), ([1, 1], -2)])",
    "playground": "playground()",
    "long": f"playground({LONG_NUMBERS}, eta=0.37)",
}
CELLS = [SETUP, *(f"{name} = widgets.{call}\n{name}" for name, call in LECTURE.items())]
# What is wrong with a panel, now and at some 30 places in its run if it has a player.
FAULTS = """(panel, leastSize) => {
    const faults = new Set();
    const hasText = (part) => part.matches("select, input[type=text]")
        || [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
    function check() {
        const frame = panel.getBoundingClientRect();
        for (const part of [panel, ...panel.querySelectorAll("*")]) {
            const box = part.getBoundingClientRect();
            if (!box.width || !part.checkVisibility() || part.matches(".pn-spoken")) continue;
            const name = `${part.localName} ${part.textContent.slice(0, 30)}`;
            const isSvg = part instanceof SVGElement;
            const matrix = isSvg ? part.getScreenCTM() : new DOMMatrix();
            const style = getComputedStyle(part);
            const size = parseFloat(style.fontSize) * Math.hypot(matrix.a, matrix.b);
            if (hasText(part) && size < leastSize) faults.add(`${size} px: ${name}`);
            if (isSvg) continue;
            const overflows = part.scrollWidth > part.clientWidth + 1;
            const hidesSome = overflows && style.overflowX !== "visible";
            if (hidesSome || box.right > Math.min(frame.right, innerWidth) + 1) {
                faults.add(`too wide: ${name}`);
            }
        }
        const slide = panel.closest(".jp-deck-mod-onscreen")?.getBoundingClientRect();
        if (slide && (slide.top < 0 || slide.bottom > innerHeight)) faults.add("off the slide");
    }
    check();
    const place = panel.querySelector(".pn-transport input");
    for (let at = 0; place && at < place.max; at += Math.ceil(place.max / 30)) {
        place.value = at;
        place.dispatchEvent(new Event("input"));
        check();
    }
    return [...faults];
}"""
COVERED = """(panel) => [...panel.querySelectorAll("button, input, select")].filter((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const reached = (x) => control.contains(document.elementFromPoint(x, top + height / 2));
    return !reached(left + 3) || !reached(left + width - 3);
}).map((control) => control.outerHTML)"""


@pytest.fixture(scope="module")
def phone(lab):
    screen = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    with lab.open(lab.write(*CELLS), **screen) as tab:
        if tab.page.locator("#filebrowser").is_visible():
            tab.command("application:toggle-left-area")
        tab.run_all()
        yield tab
        assert tab.faults == []


def panel_of(tab, name):
    return tab.panel(list(LECTURE).index(name))


def in_view(locator):
    locator.evaluate("part => part.scrollIntoView({ block: 'center' })")
    return locator


@pytest.mark.parametrize("name", LECTURE)
def test_a_widget_fits_a_phone_and_its_sliders_follow_a_finger(phone, name):
    panel = panel_of(phone, name)
    assert panel.evaluate(FAULTS, 12) == []
    for slider in panel.locator(".pn-slider").get_by_role("slider").all():
        box, before = in_view(slider).bounding_box(), slider.get_attribute("aria-valuenow")
        x, y = middle(slider)
        finger(phone.page, (x, y), (box["x"] + box["width"] - 1, y))
        expect(slider).not_to_have_attribute("aria-valuenow", before)
        label = slider.get_attribute("aria-label")
        at_its_end = (
            f"[c.value == c.stops[-1] for c in {name}.controls if c.description == {label!r}]"
        )
        phone.settles(at_its_end, [True])
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_finger_draws_switches_steps_adds_and_drags(phone):
    panel = panel_of(phone, "letters")
    panel.get_by_role("button", name="Clear drawing").tap()
    expect(panel.locator("[aria-pressed=true]")).to_have_count(0)
    pixels = in_view(panel.locator(".pn-pixels")).locator("button")
    finger(phone.page, middle(pixels.nth(0)), middle(pixels.nth(20)))
    pixels.nth(21).tap()
    panel.get_by_role("button", name="Label as L").tap()
    phone.settles("letters.examples[6:]", [[[1, 0, 0, 0, 0] * 4 + [1, 1, 0, 0, 0], "L"]])

    panel_of(phone, "neuron").get_by_label("x₃ is on").tap()
    phone.settles("neuron.inputs", [1, 0, 1])

    position = phone.python("player.player.position")
    panel_of(phone, "player").get_by_role("button", name="Step").tap()
    phone.settles("player.player.position", position + 1)

    plane = in_view(panel_of(phone, "playground").locator(".pn-plane"))
    here, there = [on_screen(phone, plane, 3, x2, "playground.scene.box") for x2 in (0, 1)]
    phone.page.touchscreen.tap(*here)
    phone.settles("playground.X[40:].round(1)", [[3, 0]])
    finger(phone.page, here, there)
    phone.settles("playground.X[40:].round(1)", [[3, 1]])

    plane = in_view(panel_of(phone, "line").locator(".pn-plane"))
    w1, _, b = phone.python("line.weights")
    here, there = [on_screen(phone, plane, x1, 1.3, "line.scene.box") for x1 in (0, 1)]
    finger(phone.page, here, there)
    phone.settles("line.b.value", b - w1)


def test_each_widget_fits_a_slide_in_large_text_and_can_be_clicked(lab):
    name = lab.write(*CELLS)
    notebook = nbformat.read(lab.folder / name, 4)
    notebook.metadata.update(slides.METADATA)
    for cell in notebook.cells:
        cell.metadata.slideshow = {"slide_type": "slide"}
    nbformat.write(notebook, lab.folder / name)
    with lab.open(name) as tab:
        tab.run_all()
        tab.panel(len(LECTURE) - 1)
        tab.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 0")
        tab.command("deck:start")
        faults = {}
        for index, widget in enumerate(LECTURE):
            tab.command("deck:forward")
            panel = tab.page.locator(".pn-panel").nth(index)
            expect(panel).to_be_in_viewport()
            panel.hover(trial=True)  # waits for the slide to stop moving
            faults[widget] = panel.evaluate(COVERED) + panel.evaluate(FAULTS, 22)
        panel.get_by_label("data").select_option("OR")
        panel.get_by_role("button", name="Undo").click()
        tab.settles("[long.data.value, long.undo_stack]", ["your X, y", []])
        with tab.page.expect_response("**/api/settings/**"):
            tab.command("deck:stop")  # or the next notebook would open as slides
        assert faults == {widget: [] for widget in LECTURE}
