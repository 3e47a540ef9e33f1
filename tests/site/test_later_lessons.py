"""The lessons that take packages from Pyodide's own distribution."""

import os

import pytest
from playwright.sync_api import expect
from real_site import browser, check_answers, check_lesson

from perceptron_notebooks.lessons import find_lessons
from perceptron_notebooks.site.notebooks import extra_packages
from perceptron_notebooks.site.runtime import DISTRIBUTION

LESSONS = [lesson for lesson in find_lessons() if extra_packages(lesson)]


def test_a_failed_download_gets_a_plain_message_and_leaves_the_lesson_readable(visit):
    held = []
    visit.context.route(f"{DISTRIBUTION}*", lambda route: held.append(route))
    visit.go_to(LESSONS[0].name)
    expect(visit.message).to_contain_text("Downloading matplotlib", timeout=120_000)
    visit.page.wait_for_timeout(4500)  # a slow download is not taken for an endless cell
    expect(visit.message).to_contain_text("Downloading matplotlib")
    for route in held:
        route.abort()
    expect(visit.message).to_contain_text("and the download failed", timeout=120_000)
    assert visit.outside and all(url.startswith(DISTRIBUTION) for url in visit.outside)
    expect(visit.page.locator(".jp-OutputArea img").first).to_be_attached()
    expect(visit.page.locator(".jp-OutputArea", has_text="Traceback")).to_have_count(0)


@pytest.mark.skipif(
    "USE_PYODIDE_DISTRIBUTION" not in os.environ,
    reason="downloads from Pyodide's distribution: set USE_PYODIDE_DISTRIBUTION=1",
)
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_a_lesson_goes_live(playwright, address, tmp_path, lesson):
    with browser(playwright, tmp_path, address, online=True) as visit:
        check_lesson(visit, lesson)
        check_answers(visit, lesson)
        assert all(url.startswith(DISTRIBUTION) for url in visit.outside)
