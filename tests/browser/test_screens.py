"""Every widget on a projector, light and dark, and then on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from gestures import finger, middle, on_screen
from playwright.sync_api import expect
from real_lab import widget_of_lesson

pytestmark = pytest.mark.slow

SETUP = """from perceptron import checks, datasets, widgets
X, y = datasets.gate("AND")
display(*map(checks.step, [lambda z: z >= 0, lambda z: z > 0, ..., lambda z: z / 0]))"""
LONG_NUMBERS = "[[-1.23, 2.45], [-2.17, -1.38], [1.11, 2.22], [2.05, -1.95]], [-1, 1, 1, -1]"
WIDGETS = {
    "letters": "widgets.letters()",
    "neuron": "widgets.neuron()",
    "line": "widgets.line_by_hand()",
    "one_epoch": "widgets.one_epoch(X, y, [-1, 1], 0.5)",
    "gate": "widgets.gate_trainer(epochs=12)",
    "player": "widgets.player(X, y, [([1, 1], 0), ([1, 1], -2)])",
    "playground": "widgets.playground()",
    "long": f"widgets.gate_trainer(**dict(zip('Xy', [{LONG_NUMBERS}])), eta=0.37)",
    "two_starts": "widgets.two_starts()",
    "squeeze": "widgets.squeeze()",
    "lift": "widgets.lift()",
    "species": "widgets.species(*[lambda run: run.weights[-1]] * 3)",
    "digits": widget_of_lesson("11"),
    "learners": widget_of_lesson("12"),
}
# A panel's faults and heights, now and at some 12 places in its run if it has a player.
SURVEY = """async (panel) => {
    const faults = new Set(), heights = new Set();
    const hasText = (part) => part.matches("select, input[type=text]")
        || [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
    function check() {
        heights.add(panel.clientHeight);
        for (const part of [panel, ...panel.querySelectorAll(":not(circle, path, .pn-spoken)")]) {
            const box = part.getBoundingClientRect();
            if (!box.width || !part.checkVisibility()) continue;
            const name = `${part.localName} ${part.textContent.slice(0, 30)}`;
            const svg = part.closest("svg"), style = getComputedStyle(part);
            const matrix = svg ? part.getScreenCTM() : new DOMMatrix();
            const size = parseFloat(style.fontSize) * Math.hypot(matrix.a, matrix.b);
            if (hasText(part) && size < 12) faults.add(`${size} px: ${name}`);
            const frame = (svg ?? panel).getBoundingClientRect();
            const hides = part.scrollWidth > part.clientWidth + 1 && style.overflowX !== "visible";
            const juts = box.left < frame.left - 2 || box.right > frame.right + 2;
            if (svg ? hasText(part) && juts : hides || juts) faults.add(`clipped: ${name}`);
        }
    }
    check();
    const place = panel.querySelector(".pn-transport input");
    for (let at = 0; place && at < place.max; at += Math.ceil(place.max / 12)) {
        place.value = at;
        place.removeAttribute("aria-valuetext");
        place.dispatchEvent(new Event("input"));
        while (!place.ariaValueText) await new Promise(requestAnimationFrame);
        check();
    }
    return { faults: [...faults], heights: [...heights] };
}"""


@pytest.fixture(scope="module")
def tab(lab):
    cells = [SETUP, *(f"({name} := {code})" for name, code in WIDGETS.items())]
    with lab.open(lab.write(*cells), has_touch=True) as tab:
        tab.run_all()
        tab.panel(len(WIDGETS) - 1)
        yield tab
        assert tab.faults == []


@pytest.fixture(scope="module")
def phone(tab):
    tab.command("application:toggle-left-area")
    tab.page.set_viewport_size({"width": 390, "height": 844})
    return tab


def panel_of(tab, name):
    return tab.panel(list(WIDGETS).index(name))


def in_view(locator):
    locator.evaluate("part => part.scrollIntoView({ block: 'center' })")
    return locator


@pytest.mark.parametrize("theme", ["JupyterLab Dark", "JupyterLab Light"])
def test_widgets_and_feedback_pass_axe(tab, theme):
    tab.command("apputils:change-theme", theme=theme)
    expect(tab.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    tab.page.wait_for_selector("#jupyterlab-splash", state="detached")
    menu = tab.page.locator(".pn-panel .widget-dropdown select").first
    expect(menu).to_have_css("background-image", "none")  # the arrow that is always black
    results = Axe().run(tab.page, context={"include": [[".pn-panel"], [".feedback"]]})
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_fits_a_projector_and_nothing_makes_the_page_jump(tab, name):
    panel = panel_of(tab, name)
    survey = panel.evaluate(SURVEY)
    heights = set(survey["heights"])

    def measure():
        tab.python("0")  # by now the kernel has answered the last gesture
        heights.add(panel.evaluate("panel => panel.clientHeight"))

    for slider in panel.locator(".pn-controls").get_by_role("slider").all():
        for key in ["End", "Home"]:
            slider.press(key)
            measure()
    for menu in panel.locator(".pn-controls select").all():
        for option in reversed(range(menu.locator("option").count())):
            menu.select_option(index=option)
            measure()
    room = tab.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    assert survey["faults"] == [] and max(heights) <= room
    assert len(heights) == 1 or name == "long"  # whose numbers wrap


@pytest.mark.parametrize("name", [name for name in WIDGETS if name != "long"])
def test_a_widget_can_be_read_whole_on_a_phone(phone, name):
    assert panel_of(phone, name).evaluate(SURVEY)["faults"] == []


def test_a_trace_of_long_numbers_is_whole_in_330_px(phone):
    """The site leaves a widget more than that on a phone. JupyterLab leaves it 274 px."""
    panel = panel_of(phone, "long")
    phone.python("[setattr(long.eta, 'value', 0.37), setattr(long.epochs, 'value', 3)]")
    panel.evaluate("panel => { panel.style.minWidth = '330px' }")
    assert panel.evaluate(SURVEY)["faults"] == []


def test_a_finger_draws_switches_slides_adds_and_drags(phone):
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
    slider = in_view(panel_of(phone, "neuron").get_by_role("slider"))
    box, (x, y) = slider.bounding_box(), middle(slider)
    finger(phone.page, (x, y), (box["x"] + box["width"] - 1, y))
    phone.settles("neuron.threshold.value", 4)

    plane = in_view(panel_of(phone, "playground").locator(".pn-plane"))
    here, there = [on_screen(phone, plane, 3, x2, "playground.scene.box") for x2 in (0, 1)]
    phone.page.touchscreen.tap(*here)
    expect(plane.locator(".pn-handle circle")).to_have_count(41)
    finger(phone.page, here, there)
    phone.settles("playground.X[40:].round(1)", [[3, 1]])


def test_a_finger_on_the_line_drags_it_and_anywhere_else_scrolls_the_page(phone):
    phone.python("[setattr(s, 'value', v) for s, v in zip(line.controls, [1, 0, -1.2])]")
    plane = in_view(panel_of(phone, "line").locator(".pn-plane"))
    expect(panel_of(phone, "line")).to_contain_text("b = −1.2")
    top = plane.bounding_box()["y"]

    def swipe(*places):
        finger(phone.page, *(on_screen(phone, plane, *at, "line.scene.box") for at in places))

    swipe((1.2, -0.3), (0.8, 1.3))
    phone.settles("line.b.value", -0.8)
    assert plane.bounding_box()["y"] == top
    swipe((0, -0.3), (0, 1.3))
    assert phone.python("line.weights") == [1, 0, -0.8] and plane.bounding_box()["y"] < top - 50
