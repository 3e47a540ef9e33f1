"""A course: a folder whose course.toml gives a title, lessons and files."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat import NotebookNode

PACKAGE = Path(__file__).resolve().parent
# Our own course is inside the package when it is installed, and beside it in a clone.
OURS = PACKAGE / "lessons" if (PACKAGE / "lessons").is_dir() else PACKAGE.parent / "notebooks"


@dataclass(frozen=True)
class Lesson:
    name: str  # such as "04_and_gate"
    origin: Path  # the file that its author edits, to name in a message
    notebook: NotebookNode  # as a learner gets it. Copy it before you change it

    @property
    def file_name(self) -> str:
        return f"{self.name}.ipynb"

    @property
    def content(self) -> bytes:
        """The notebook's file."""
        return f"{nbformat.writes(self.notebook)}\n".encode()

    @property
    def opening(self) -> str:
        """The first text cell that has a top-level heading, from that heading's words on."""
        for cell in self.notebook.cells:
            heading = re.search(r"^# +(\S.*)", cell.source, re.MULTILINE | re.DOTALL)
            if cell.cell_type == "markdown" and heading:
                return heading[1]
        return self.name

    @property
    def title(self) -> str:
        return self.opening.splitlines()[0].strip()

    @property
    def summary(self) -> str:
        """The paragraph under the title, or ""."""
        paragraph = self.opening.partition("\n")[2].strip().partition("\n\n")[0]
        return "" if paragraph.startswith(("#", "*About ")) else " ".join(paragraph.split())

    @property
    def minutes(self) -> int | None:
        """How long it takes without its exercises, if it opens with "About 12 minutes"."""
        found = re.search(r"About (\d+) minutes", self.opening)
        return int(found[1]) if found else None


@dataclass(frozen=True)
class Course:
    title: str
    description: str
    parts: dict[str, list[Lesson]]  # by heading. Lessons before the first heading are under ""
    files: dict[str, bytes]  # what goes beside the lessons, by name

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for part in self.parts.values() for lesson in part]


def load(folder: Path = OURS) -> Course:
    """The course in this folder, with every lesson built."""
    settings = tomllib.loads((folder / "course.toml").read_text(encoding="utf-8"))
    headings = {first: heading for heading, first in settings.get("parts", {}).items()}
    parts: dict[str, list[Lesson]] = {}
    heading = ""
    for name in settings["lessons"]:
        heading = headings.get(name, heading)
        path = folder / f"{name}.ipynb"
        parts.setdefault(heading, []).append(Lesson(name, path, nbformat.read(path, as_version=4)))
    files = {Path(name).name: (folder / name).read_bytes() for name in settings.get("files", [])}
    return Course(settings["title"], settings.get("description", ""), parts, files)
