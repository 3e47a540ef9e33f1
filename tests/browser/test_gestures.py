"""Each gesture is made in Chromium, and its result is read in Python."""

import json

import numpy as np
import pytest
from gestures import drag, finger, middle, on_screen, press
from matplotlib.image import imread
from playwright.sync_api import expect

from perceptron import Perceptron, geometry, tables
from perceptron.formatting import number
from perceptron.widgets.parts.panel import static


def test_the_player_steps_jumps_and_scrubs(tab, show):
    panel = show(
        "widgets.gate_trainer()", "w.start.value, w.eta.value, w.epochs.value = 'zeros', 1, 9\nw"
    )
    expect(panel.locator(".pn-status")).to_have_text("Converged after 6 epochs and 11 updates.")
    for name, position in [("Step", 0), ("Step", 1), ("Next mistake", 4), ("Back", 3), ("Step", 4)]:
        press(panel, name)
        tab.settles("w.player.position", position)
    assert panel.locator(".pn-words p").all_inner_texts() == [
        "Epoch 1, visit 4 of 4",
        "",
        "x = (1, 1), y = 1",
        "z = 0×1 + 0×1 + (−1) = −1",
        "z < 0, so ŷ = 0. Error = 1 − 0 = 1",
        "A mistake: Δw = (1, 1), Δb = 1",
        "Now w = (1, 1), b = 0: 3 of 4 misclassified",
    ]
    marked = panel.locator("tr[aria-current=true] td").all_inner_texts()
    assert marked == ["(1, 1)", "1", "−1", "0", "1", "(1, 1)", "0"]
    counts = [panel.locator(look).count() for look in (".pn-old", ".pn-main", ".pn-wrong")]
    assert counts == [1, 1, 3]
    scrubber = panel.get_by_label("Place in the run")
    scrubber.press("ArrowRight")
    tab.settles("w.player.position", 5)
    drag(tab.page, middle(scrubber), (1279, middle(scrubber)[1]))
    tab.settles("w.player.position", 25)


def test_playing_needs_no_kernel_and_pauses(tab, show):
    panel = show("widgets.playground()")
    tab.page.evaluate(
        """() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute(
            { code: "import time; time.sleep(600)", stop_on_error: false }) }"""
    )
    try:
        press(panel, "Play")
        expect(panel.locator(".pn-status")).to_contain_text("Epoch")
        expect(panel.locator(".pn-status")).to_contain_text("Converged")
    finally:
        tab.command("notebook:interrupt-kernel")
    panel.get_by_label("Speed of play").select_option("slow")
    press(panel, "Play")
    expect(panel.locator(".pn-status")).to_contain_text("Epoch 1")
    press(panel, "Pause")
    tab.settles("w.player.position", int(panel.get_by_label("Place in the run").input_value()))


def test_rerunning_a_playing_cell_leaves_no_timer(tab, show):
    press(show("widgets.gate_trainer()"), "Play")
    tab.page.evaluate("window.old = document.querySelector('.pn-transport')")
    show("widgets.gate_trainer()")
    assert tab.page.evaluate("[old.isConnected, old.firstChild.textContent]") == [False, "Play"]


@pytest.mark.parametrize("line", [[2, 1, -2], [1, 0, -0.25], [0, -3, 1], [-1, 40, -5]])
@pytest.mark.parametrize("stretch", [1, 50])
def test_the_browser_draws_the_line_where_geometry_puts_it(tab, show, line, stretch):
    w, b = [line[0], line[1] / stretch], line[2]
    panel = show(f"widgets.player([[0, 0], [1, {stretch}]], [0, 1], [({w}, {b})])")
    box = tab.python("w.player.scene.box")
    across = """(g, [x, y]) => new DOMPoint(x, y).matrixTransform(g.getScreenCTM().inverse()).x"""

    def beyond_the_line(place):
        pixel = on_screen(tab, panel, *place, box="w.player.scene.box")
        return panel.locator(".pn-main").evaluate(across, pixel)

    ends = geometry.boundary(w, b, box)
    assert [beyond_the_line(end) for end in ends] == pytest.approx([0, 0], abs=1)
    assert beyond_the_line(geometry.firing_region(w, b, box).mean(axis=0)) > 1
    assert panel.locator(".pn-arrow").count() == (stretch == 1)


@pytest.mark.parametrize(
    "line, words",
    [("([0, 0], 1)", "no line: w = 0"), ("([1, 1], 90)", "the line is off the picture")],
)
def test_a_line_that_cannot_be_drawn_is_named(show, line, words):
    panel = show(f"widgets.player(*datasets.gate('AND'), [{line}])")
    expect(panel.locator(".pn-plane")).to_contain_text(words)


def test_the_line_and_its_sliders_follow_each_other(tab, show):
    panel = show("widgets.line_by_hand()")

    def at(x1, x2):
        return on_screen(tab, panel, x1, x2, "w.plane.scene.box")

    drag(tab.page, at(0.5, 0), at(1, 0.5))
    tab.settles("w.weights", [1, 1, -1.5])
    expect(panel).to_contain_text("4 of 4 right. This neuron computes AND.")
    expect(panel.get_by_role("slider", name="b")).to_have_attribute("aria-valuetext", "−1.5")
    finger(tab.page, at(0.97, 0.97), at(1.4, 0.75))  # the tip lies under the triangle
    tab.settles("w.weights[:2]", [1.4, 0])
    expect(panel.get_by_role("slider", name="w₂")).to_have_attribute("aria-valuetext", "0")
    panel.get_by_role("slider", name="w₂").press("ArrowRight")
    tab.settles("w.weights[1]", 0.1)
    expect(panel.locator("svg[role=img]")).to_have_accessible_name(
        "The line for w = (1.4, 0.1), b = −1. 3 of 4 right."
    )


def test_points_are_added_moved_and_removed_by_pointer(tab, show):
    panel, page = show("widgets.playground(*datasets.gate('AND'))"), tab.page
    page.mouse.click(*on_screen(tab, panel, 0.5, 0.5))
    tab.settles("[w.X[4:].round(1), w.y[4:]]", [[[0.5, 0.5]], [0]])
    drag(page, on_screen(tab, panel, 0.5, 0.5), on_screen(tab, panel, 1.3, 1.3), steps=60)
    tab.settles("w.X[4].round(1)", [1.3, 1.3])
    expect(panel).to_contain_text("No line can separate these points.")
    panel.get_by_label("a click").select_option("adds ▲")
    page.touchscreen.tap(*on_screen(tab, panel, -0.3, 0.5))
    tab.settles("w.y", [0, 0, 0, 1, 0, 1])
    finger(page, on_screen(tab, panel, -0.3, 0.5), on_screen(tab, panel, 0.5, -0.3))
    tab.settles("w.X[5].round(1)", [0.5, -0.3])
    panel.get_by_label("a click").select_option("removes")
    page.mouse.click(*on_screen(tab, panel, 0, 1))
    tab.settles("[len(w.X), len(w.model.history_.X)]", [5, 5])
    press(panel, "Undo")
    press(panel, "Undo")
    tab.settles("w.X[5:].round(1)", [[-0.3, 0.5]])
    press(panel, "Reset")
    tab.settles("w.y", [0, 0, 0, 1])


def test_points_are_added_moved_and_removed_by_keyboard(tab, show):
    panel = show("widgets.playground(*datasets.gate('AND'))")
    plane, keys = panel.get_by_role("application"), tab.page.keyboard
    plane.press("ArrowRight")
    keys.press("Enter")
    tab.settles("w.X[4:]", [[0.55, 0.5]])
    keys.down("Shift")
    for _ in range(4):
        keys.press("ArrowUp")
    keys.up("Shift")
    tab.settles("w.X[4:]", [[0.55, 0.7]])
    panel.get_by_label("a click").select_option("removes")
    for key in ["n", "x", "d", "d", "Space"]:  # JupyterLab would cut the cell at x
        plane.press(key)
    tab.settles("w.X", [[0, 1], [1, 0], [1, 1], [0.55, 0.7]])


def test_a_fast_slider_drag_ends_on_its_last_value_and_the_page_stays_put(tab, show):
    panel = show("widgets.playground()", "w.data.value = 'overlapping'\nw")
    height, handle = panel.bounding_box()["height"], panel.get_by_role("slider", name="epochs")
    drag(tab.page, middle(handle), (1279, middle(handle)[1]), steps=80)
    expect(panel.locator(".pn-status")).to_contain_text("Stopped after 100 epochs")
    assert tab.python("len(w.model.errors_)") == 100
    for data in ["AND", "empty", "rings"]:
        panel.get_by_label("data").select_option(data)
        tab.settles("w.data.value", data)
        assert panel.bounding_box()["height"] == height


def test_two_copies_keep_apart(tab, show):
    first = show("[widgets.gate_trainer(), widgets.gate_trainer()]", "display(*w)")
    second = tab.panel(1)
    second.get_by_role("slider", name="epochs").press("ArrowRight")
    expect(second).to_contain_text("Stopped after 3 epochs")
    press(second, "Next mistake")
    tab.settles("[copy.player.position for copy in w]", [9, 1])
    expect(first).to_contain_text("Stopped after 2 epochs")


def test_the_neuron_is_switched(tab, show):
    panel = show("widgets.neuron()")
    panel.get_by_label("x₂ is on").check()
    tab.settles("w.output(w.inputs)", 1)
    expect(panel.locator(".pn-wire.pn-on")).to_have_count(3)
    panel.get_by_label("inhibitory input").select_option("x₂")
    panel.get_by_role("slider", name="threshold").press("ArrowLeft")
    tab.settles("[w.threshold.value, w.output(w.inputs)]", [1, 0])
    expect(panel).to_contain_text("x₂ is on, and it vetoes")


def test_a_letter_is_drawn_and_labelled(tab, show):
    panel = show("widgets.letters()")
    pixels = panel.locator(".pn-pixels button")
    press(panel, "Clear drawing")
    expect(panel.locator("[aria-pressed=true]")).to_have_count(0)
    drag(tab.page, middle(pixels.nth(2)), middle(pixels.nth(7)))
    finger(tab.page, middle(pixels.nth(12)), middle(pixels.nth(13)))
    pixels.nth(13).press("ArrowRight")
    tab.page.keyboard.press("Space")
    tab.settles("np.flatnonzero(w.grid.pixels)", [2, 7, 12, 13, 14])
    expect(panel).to_contain_text("It says: T")
    press(panel, "Label as L")
    tab.settles("len(w.examples)", 7)
    expect(panel).to_contain_text("It says: L")


def test_names_on_the_plane_stay_text(show):
    columns = json.dumps(["<b>a</b>", "$x^2$"])
    table = f"__import__('pandas').DataFrame([[0, 0], [1, 1]], columns={columns})"
    panel = show(f"widgets.playground({table}, ['<i>', '猫'])")
    for words in ["<b>a</b>", "$x^2$", "<i>", "猫"]:
        expect(panel.locator(".pn-plane")).to_contain_text(words)


@pytest.mark.parametrize("labels", [(0, 1), (-1, 1)])
@pytest.mark.parametrize("settings", [{}, {"fires_at_zero": False}, {"tie_is_mistake": True}])
def test_the_players_table_is_the_trace_table(show, labels, settings):
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [labels[i] for i in (0, 1, 1, 0)]
    settings = settings | {"eta": 0.3, "epochs": 3, "shuffle": True}
    panel = show(f"widgets.player({X}, {y}, **{settings})")
    history = Perceptron(**settings).fit(X, y).history_
    assert panel.locator("th").all_inner_texts() == tables.header(history.rule)
    for step in history:
        panel.get_by_role("button", name="Step").dispatch_event("click")
        assert panel.locator("tr[aria-current=true] td").all_inner_texts() == tables.cells(step)


@pytest.mark.parametrize(
    "settings, test, update",
    [
        ("", "z ≥ 0, so ŷ = +1 ≠ y: a mistake", "Δb = η·y = −2"),
        ("tie_is_mistake=True", "y·z = 0 ≤ 0: a mistake", "Δb = η·y = −2"),
        ("tie_is_mistake=True, learn_bias=False", "y·z = 0 ≤ 0: a mistake", "b is fixed"),
    ],
)
def test_plus_and_minus_one_get_their_own_arithmetic(show, settings, test, update):
    panel = show(f"widgets.one_epoch([[1, 3], [2, 0]], [-1, 1], eta=2, {settings})")
    assert panel.locator(".pn-sums p").all_inner_texts()[:4] == [
        "x = (1, 3), y = −1",
        "z = 0×1 + 0×3 + 0 = 0",
        test,
        f"Δw = η·y·x = (−2, −6), {update}",
    ]
    expect(panel.locator(".pn-legend")).to_contain_text("● y = −1▲ y = +1")


def test_the_scripts_write_numbers_as_python_does(tab):
    rng = np.random.default_rng(0)
    values = (rng.uniform(-10, 10, 3000) * 10.0 ** rng.integers(-20, 20, 3000)).tolist()
    values += [n / 16 for n in range(-200, 200)] + [n / 1000 for n in range(9990, 10010)]
    values += [-0.0, 1e-6, 9.9999e-7, 999.95, 9999.5, 1234567.5, 1e15, 1e15 - 0.5, 5e-324, 1.7e308]
    script = f"([values, digits]) => {{ {static('basics.js')} "
    script += "return values.map((value) => number(value, digits)); }"
    for digits in [1, 3, 4, 10, 12]:
        wanted = [number(value, digits) for value in values]
        assert tab.page.evaluate(script, [values, digits]) == wanted


def test_the_player_does_not_tell_what_comes_later(show):
    panel = show("widgets.one_epoch([[2, 1], [1, 1], [0, -1]], [1, 0, 0], [-1, 1], -0.5)")
    chart = panel.locator(".pn-bars").get_by_role("img")
    expect(chart).to_have_accessible_name("Mistakes in each epoch: 1")
    assert panel.locator("tbody tr").nth(1).inner_text().count("·") == 5
    assert "Stopped" not in panel.inner_text()
    press(panel, "Step")
    expect(chart).to_have_accessible_name("Mistakes in each epoch: 2")


def test_the_players_picture_is_saved(tab, show, tmp_path):
    panel = show("widgets.player(*datasets.gate('AND'), [([1, 1], -1.5)])")
    with tab.page.expect_download() as download:
        press(panel, "Save picture")
    assert download.value.suggested_filename == "perceptron-step-0.png"
    picture = (255 * imread(download.value.path(), "png")[:, :, :3]).round()

    def colour_at(x1, x2):  # the plane shows -0.5 to 1.5, in 320 units of 4 pixels
        return picture[round(4 * (8 + 160 * (1.5 - x2))), round(4 * (62 + 160 * (x1 + 0.5)))]

    assert colour_at(0, 0).tolist() == [0x00, 0x72, 0xB2]  # a blue dot
    assert colour_at(1, 1).tolist() == [0xE6, 0x9F, 0x00]  # the orange triangle
    assert colour_at(0.25, 1.25).max() < 50  # the line
    assert colour_at(0.2, 0.2).min() == 255 and colour_at(1.3, 1.3)[2] < 220  # the shading
    assert (picture[4 * 380 :] < 100).any()  # the legend and the caption


def type_into(panel, name, text):
    panel.get_by_role("textbox", name=f"{name}, typed", exact=True).click()
    panel.page.keyboard.type(text)
    panel.page.keyboard.press("Enter")


@pytest.mark.parametrize(
    "code, typed",
    [
        ("neuron()", {"threshold": "3"}),
        ("line_by_hand()", {"b": "−1.5", "w₁": "-0.25", "w₂": "0,5"}),
        ("one_epoch([[0, 1], [1, 0]], [0, 1])", {"eta": "0.05"}),
        ("gate_trainer()", {"eta": "0.05", "epochs": "18"}),
        ("playground()", {"eta": "0.125", "epochs": "100"}),
        ("two_starts()", {"eta": "0.3"}),
        ("squeeze()", {"gap": "0.04"}),
        ("lift()", {"lift": "0.33", "turn": "92"}),
        ("species(*[lambda run: run.weights[-1]] * 3)", {"epochs": "7"}),
    ],
    ids=lambda each: each.split("(")[0] if isinstance(each, str) else "",
)
def test_a_value_is_typed_into_every_slider(tab, show, code, typed):
    panel = show(f"widgets.{code}")
    expect(panel.locator(".pn-slider")).to_have_count(len(typed))
    for name, text in typed.items():
        before = panel.locator(".pn-body").inner_html()
        type_into(panel, name, text)
        value = float(text.replace("−", "-").replace(",", "."))
        tab.settles(f"[c.value for c in w.controls if c.description == {name!r}]", [value])
        expect(panel.get_by_label(f"{name}, typed")).to_have_value(number(value))
        if (code, name) != ("playground()", "epochs"):  # it had converged already
            expect(panel.locator(".pn-body")).not_to_have_js_property("innerHTML", before)


def test_typing_replaces_the_number_of_the_split(tab, show):
    panel = show("widgets.own_table()")
    for text in ["12", "3"]:
        type_into(panel, "split", text)
        tab.settles("w.split.value", int(text))


def test_shift_enter_in_a_sliders_box_takes_the_value_and_does_not_run_the_cell(tab, show):
    panel = show("widgets.line_by_hand()")
    widget = tab.python("w.model_id")
    panel.get_by_role("textbox", name="b, typed", exact=True).click()
    tab.page.keyboard.type("1.2")
    tab.page.keyboard.press("Shift+Enter")
    tab.settles("[w.b.value, w.model_id]", [1.2, widget])


def test_what_a_slider_cannot_take_is_refused_in_words(tab, show):
    panel = show("widgets.gate_trainer()")
    for text in ["2", "fast", "0"]:
        type_into(panel, "eta", text)
        message = f"eta must be a number from 0.01 to 1, not “{text}”."
        expect(panel.get_by_role("alert")).to_have_text(message)
        expect(panel.get_by_label("eta, typed")).to_have_value("0.1")
    type_into(panel, "eta", "0.125")
    expect(panel.get_by_role("alert")).to_have_count(0)
    panel.get_by_role("slider", name="eta").press("ArrowRight")
    tab.settles("w.model.eta", 0.13)


def test_a_double_click_adds_one_point_and_so_does_a_click_that_slips(tab, show):
    panel = show("widgets.playground(*datasets.gate('AND'))")
    tab.page.mouse.dblclick(*on_screen(tab, panel, 0.5, 0.5))
    x, y = on_screen(tab, panel, -0.3, 0.3)
    drag(tab.page, (x, y), (x + 5, y + 4), steps=3)
    tab.settles("w.X[4:].round(1)", [[0.5, 0.5], [-0.3, 0.3]])


def test_the_letters_take_fast_strokes_and_double_clicks_and_undo_in_order(tab, show):
    panel = show("widgets.letters()")
    pixels, ink = panel.locator(".pn-pixels button"), "np.flatnonzero(w.grid.pixels)"
    press(panel, "Clear drawing")
    expect(panel.locator("[aria-pressed=true]")).to_have_count(0)
    drag(tab.page, middle(pixels.nth(4)), middle(pixels.nth(24)), steps=1)
    pixels.nth(0).dblclick()
    tab.settles(ink, [0, 4, 9, 14, 19, 24])
    panel.get_by_role("button", name="Label as T").dblclick()
    press(panel, "Clear drawing")
    tab.settles(f"[len(w.examples), {ink}]", [7, []])
    for examples, drawing in [
        (7, [0, 4, 9, 14, 19, 24]),
        (6, [0, 4, 9, 14, 19, 24]),
        (6, [4, 9, 14, 19, 24]),
        (6, []),
    ]:
        press(panel, "Undo")
        tab.settles(f"[len(w.examples), {ink}]", [examples, drawing])


def rerun_by_keyboard(tab):
    old = tab.python("w.model_id")
    tab.page.keyboard.press("Shift+Enter")
    tab.settles(f"w.model_id != {old!r}", True)
    return tab.panel()


def test_points_survive_shift_enter(tab, show):
    panel = show("widgets.playground()")
    tab.page.mouse.click(*on_screen(tab, panel, 3, 0))
    tab.settles("len(w.X)", 41)
    panel = rerun_by_keyboard(tab)
    assert tab.python("w.X[40:].round(1)") == [[3, 0]]
    expect(panel.locator(".pn-circle")).to_have_count(41)
    press(panel, "Undo")
    tab.settles("len(w.X)", 40)


def test_examples_survive_shift_enter(tab, show):
    press(show("widgets.letters()"), "Label as T")
    tab.settles("len(w.examples)", 7)
    expect(rerun_by_keyboard(tab)).to_contain_text("4 labelled T")


def test_a_rerun_with_other_points_shows_those(tab, show):
    code = "widgets.playground([[0, 0], [1, next(numbers)]], [0, 1])"
    tab.python("globals().update(numbers=iter([1, 2]))")
    tab.page.mouse.click(*on_screen(tab, show(code), 0.5, 0))
    tab.settles("len(w.X)", 3)
    show(code)
    assert tab.python("w.X") == [[0, 0], [1, 2]]


@pytest.mark.parametrize("role", ["application", "slider", "textbox", "combobox", "button"])
def test_escape_hands_the_keys_back_to_the_notebook(tab, show, role):
    control = show("widgets.playground()").get_by_role(role).first
    control.press("Escape")
    expect(control).not_to_be_focused()
    active = "jupyterapp.shell.currentWidget.content.activeCellIndex"
    assert tab.page.evaluate(active) == 1
    tab.page.keyboard.press("ArrowDown")
    tab.page.wait_for_function(f"{active} === 2", timeout=5000)


def test_the_list_of_keys_covers_nothing(show):
    panel = show("widgets.playground()")
    expect(panel.locator(".pn-keys")).to_be_hidden()
    panel.get_by_role("button", name="Reset").press("Tab")
    expect(panel.locator(".pn-keys")).to_be_visible()
    top = panel.locator(".pn-keys").bounding_box()["y"]
    for part in [".pn-legend", ".pn-side", ".pn-transport"]:
        box = panel.locator(part).bounding_box()
        assert box["y"] + box["height"] <= top


CLIPPED_AT = """(panel) => {  // the places in the run at which the trace is wider than its room
    const place = panel.querySelector(".pn-transport input");
    const trace = panel.querySelector(".pn-trace");
    const edge = panel.closest(".jp-OutputArea-output").getBoundingClientRect().right;
    return [...Array(Number(place.max) + 1).keys()].filter((at) => {
        place.value = at;
        place.dispatchEvent(new Event("input"));
        const right = trace.firstChild.getBoundingClientRect().right;
        return trace.scrollWidth > trace.clientWidth || right > edge + 0.5;
    });
}"""


@pytest.mark.parametrize("labels", [[0, 1, 1, 0], [-1, 1, 1, -1]])
def test_the_trace_is_whole_beside_the_file_browser(tab, show, labels):
    X = [[-1.23, 2.45], [-2.17, -1.38], [1.11, 2.22], [2.05, -1.95]]
    panel = show(f"widgets.playground({X}, {labels}, eta=0.37)")
    expect(tab.page.locator("#filebrowser")).to_be_visible()
    expect(panel.locator("td").first).to_be_visible()
    assert panel.evaluate(CLIPPED_AT) == []
