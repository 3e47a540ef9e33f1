"""The course's own copies of the lessons."""

import re
from pathlib import Path

import nbformat

PACKAGE = Path(__file__).resolve().parent


def find_lessons() -> list[Path]:
    """The lessons in order: inside the package when installed, beside it in a clone."""
    for folder in (PACKAGE / "lessons", PACKAGE.parent / "notebooks"):
        if lessons := sorted(folder.glob("[0-9]*.ipynb")):
            return lessons
    raise ValueError(f"There are no lessons in or beside {PACKAGE}. Install the course again.")


def title(lesson: Path) -> str:
    """The first top-level heading, or failing that the file's name."""
    for cell in nbformat.read(lesson, as_version=4).cells:
        heading = re.search(r"^# +(.+)", cell.source, re.MULTILINE)
        if cell.cell_type == "markdown" and heading:
            return heading[1].strip()
    return lesson.stem
