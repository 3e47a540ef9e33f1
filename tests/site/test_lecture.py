"""The lessons that need NumPy alone, on a phone."""

import pytest
from playwright.sync_api import expect
from real_lab import KERNEL
from real_site import PHONE, browser, check_answers, check_lesson, serving

from perceptron_notebooks.lessons import find_lessons, title
from perceptron_notebooks.site.notebooks import extra_packages

LESSONS = [lesson for lesson in find_lessons() if not extra_packages(lesson)]
WITHOUT_SLIDERS = ["00", "11"]  # their widgets are grids to draw on
TOO_WIDE = """() => [
    document.documentElement,
    ...document.querySelectorAll(
        "#course-bar, .jp-WindowedPanel-outer, .pn-panel, .jp-OutputArea-output:has(.pn-panel)"
    ),
].filter((part) => part.scrollWidth > Math.min(part.clientWidth, 390) + 1)
 .map((part) => `${part.tagName} ${part.className}: ${part.scrollWidth}`)"""


@pytest.fixture(scope="module")
def phone(playwright, site, tmp_path_factory):
    profile = tmp_path_factory.mktemp("phone")
    with serving(site) as address, browser(playwright, profile, address, PHONE) as visit:
        yield visit


def test_the_whole_lecture_is_among_them():
    assert {"00", "01", "02", "03", "04", "05"} <= {lesson.name[:2] for lesson in LESSONS}


def test_the_front_page_lists_every_lesson(phone):
    phone.page.goto(phone.address)
    links = phone.page.locator("li a")
    expect(links).to_have_text([title(lesson) for lesson in find_lessons()])
    assert phone.page.evaluate(TOO_WIDE) == []
    links.first.tap()
    expect(phone.message.locator("progress")).to_be_visible()
    expect(phone.page.get_by_role("heading", name=title(LESSONS[0]))).to_be_visible(timeout=60_000)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_a_lesson_goes_live_and_can_be_used_by_touch(phone, lesson):
    phone.errors.clear()  # leaving the last page may have cut something short
    check_lesson(phone, lesson)
    assert phone.page.evaluate("document.querySelector('.jp-WindowedPanel-outer').scrollTop") == 0

    for picture in phone.page.locator(".jp-RenderedMarkdown img").all():
        assert picture.get_attribute("alt") and picture.evaluate("image => image.naturalWidth")
    sliders = 0
    for panel in phone.page.locator(".pn-panel").all():
        sliders += tap_every_slider(panel)
        assert phone.page.evaluate(TOO_WIDE) == []
    assert sliders or lesson.name[:2] in WITHOUT_SLIDERS
    expect(phone.page.locator(".pn-problem [role=alert]")).to_have_count(0)

    phone.page.locator("[data-command='notebook:run-cell-and-select-next']").tap(trial=True)
    bar, menus = (phone.page.locator(part).bounding_box() for part in ("#course-bar", "#main"))
    assert bar["y"] + bar["height"] <= menus["y"], "our bar covers Jupyter's menus"

    check_answers(phone, lesson)
    phone.page.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")
    assert (phone.outside, phone.errors) == ([], [])


def tap_every_slider(panel):
    """Taps at the two ends of each slider must give different pictures, which Python works out."""
    pictures = panel.locator(".pn-body")
    expect(pictures.locator("svg, table, button").first).to_be_attached()
    sliders = panel.locator(".pn-controls [type=range]").all()
    for slider in sliders:
        slider.evaluate("slider => slider.scrollIntoView({ block: 'center' })")
        track = slider.bounding_box()
        slider.tap(position={"x": 0.9 * track["width"], "y": track["height"] / 2})
        panel.page.evaluate(f"{KERNEL}.requestKernelInfo()")  # by now Python has answered the tap
        before = pictures.inner_html()
        slider.tap(position={"x": 2, "y": track["height"] / 2})
        expect(pictures).not_to_have_js_property("innerHTML", before)
    return len(sliders)
