import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from real_lab import CHROMIUM
from real_site import browser, serving

from perceptron_notebooks import command

expect.set_options(timeout=20_000)


def need(present, reason):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder that --site builds, or the one that BUILT_SITE names."""
    if "BUILT_SITE" in os.environ:
        return Path(os.environ["BUILT_SITE"]).resolve()
    need(shutil.which("npm"), "needs npm on PATH")
    folder = tmp_path_factory.mktemp("www") / "course"
    command.main(["--site", str(folder)])
    return folder


@pytest.fixture(scope="module")
def playwright():
    need(CHROMIUM, "needs Chromium or Chrome on PATH")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def address(site):
    with serving(site) as address:
        yield address


@pytest.fixture
def visit(playwright, address, tmp_path):
    """A learner's first visit, on a laptop."""
    with browser(playwright, tmp_path / "profile", address) as visit:
        yield visit
