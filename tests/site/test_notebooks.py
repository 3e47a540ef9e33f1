"""What the lessons become in the browser edition. These tests need no browser."""

import os
import subprocess
import sys

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_output

from perceptron_notebooks.lessons import find_lessons
from perceptron_notebooks.site.notebooks import as_picture, extra_packages, for_the_browser

lessons = pytest.mark.parametrize("lesson", find_lessons(), ids=lambda lesson: lesson.stem)
NOT_LOADED_AT_THE_START = {"matplotlib", "pandas", "scipy", "seaborn", "openpyxl", "sklearn"}


@lessons
def test_only_figures_and_advice_on_the_edition_change(lesson):
    notebook = for_the_browser(lesson)
    nbformat.validate(notebook)
    for before, after in zip(nbformat.read(lesson, 4).cells, notebook.cells, strict=True):
        tags = set(before.metadata.get("tags", []))
        if "figure" in tags and not extra_packages(lesson):
            assert after.cell_type == "markdown" and after.attachments
            assert (before.source in after.source) == ("plotting" in tags)
        elif tags & {"footer", "jupyterlab"}:
            assert "Binder" not in after.source and "Restart Kernel" not in after.source
            assert ("Next:" in before.source) == ("Next:" in after.source)
        else:
            assert after.source.startswith(before.source)
            assert after.metadata == before.metadata | {"deletable": False}
    assert "only in this browser" in notebook.cells[-1].source


def test_alt_text_stays_text():
    alt = 'A "line" <b> with *stars*, $1 and $2'
    output = new_output("display_data", {"image/png": "AAAA"}, metadata={"image/png": {"alt": alt}})
    cell = as_picture(new_code_cell("draw()", outputs=[output], metadata={"tags": ["figure"]}))
    assert BeautifulSoup(cell.source, "html.parser").img["alt"] == alt
    assert "$" not in cell.source, "Jupyter would take it for a formula"


@pytest.mark.parametrize(
    "lesson", [each for each in find_lessons() if extra_packages(each)], ids=lambda each: each.stem
)
def test_a_later_lesson_runs_with_only_the_packages_that_it_fetches(lesson, tmp_path):
    cells = [cell.source for cell in for_the_browser(lesson).cells if cell.cell_type == "code"]
    code = "\n".join(cells)
    absent = NOT_LOADED_AT_THE_START - set(extra_packages(lesson))
    if "import seaborn" in code:
        absent -= {"seaborn"}
    hide = f"import sys\nsys.modules.update(dict.fromkeys({sorted(absent)}))\n"
    result = subprocess.run(
        [sys.executable, "-X", "utf8", "-"],
        input=hide + code,
        cwd=tmp_path,
        env=os.environ | {"MPLBACKEND": "agg"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0 and not result.stderr, result.stderr
