"""The lessons as HTML pages that need no kernel, no script and no network."""

import re
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat
from jinja2 import pass_context
from nbconvert import HTMLExporter

from .formulas import render_with_formulas
from .lessons import title
from .output import check_nothing_is_in_the_way, replace_file, writing_to

SIGNATURE = "<!DOCTYPE html>\n<!-- Exported by perceptron-notebooks. -->\n"
TEMPLATE = Path(__file__).with_name("export.html.j2")
LINK_TO_NOTEBOOK = re.compile(r'(?P<link><a [^>]*href="(?:\./)?(?P<stem>[^"]+))\.ipynb(?=["#])')


def export(lessons: list[Path], folder: Path) -> list[Path]:
    """Write a page for each lesson. Only pages from an earlier export are replaced."""
    pages = {f"{lesson.stem}.html": render(lesson, lessons) for lesson in lessons}
    with writing_to(folder):
        check_nothing_is_in_the_way(folder, pages, is_exported_page)
        for name, page in pages.items():
            replace_file(folder / name, page.encode())
    return [folder / name for name in pages]


def is_exported_page(path: Path) -> bool:
    return path.read_bytes().startswith(SIGNATURE.encode())


def render(lesson: Path, lessons: list[Path]) -> str:
    """One lesson as a page."""
    notebook = nbformat.read(lesson, as_version=4)
    notebook.metadata.pop("widgets", None)  # with no saved state, a widget shows its still picture
    notebook.metadata.title = title(lesson)
    for cell in notebook.cells:
        if cell.metadata.get("jupyter", {}).get("source_hidden"):
            cell.metadata.transient = {"remove_source": True}

    exporter = MathMLExporter(
        raw_template=TEMPLATE.read_text(encoding="utf-8"),
        exclude_input_prompt=True,
        exclude_output_prompt=True,
    )
    try:
        page, _ = exporter.from_notebook_node(notebook)
    except ValueError as problem:
        raise ValueError(f"{lesson.name}: {problem}") from None
    page = page.partition("<!DOCTYPE html>")[2].lstrip()
    return SIGNATURE + link_to_pages(page, lessons)


def link_to_pages(page: str, lessons: list[Path]) -> str:
    """Make each link to a lesson's notebook lead to that lesson's page."""
    stems = {lesson.stem for lesson in lessons}

    def relink(match: re.Match[str]) -> str:
        if unquote(match["stem"]) in stems:
            return f"{match['link']}.html"
        return match[0]

    return LINK_TO_NOTEBOOK.sub(relink, page)


class MathMLExporter(HTMLExporter):
    @pass_context
    def markdown2html(self, context: Any, source: str) -> str:
        return render_with_formulas(source, partial(super().markdown2html, context))
