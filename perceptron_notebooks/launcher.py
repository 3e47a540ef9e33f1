"""Give the learner a folder with copies of the lessons, and open JupyterLab there."""

import os
from pathlib import Path

from .lab import open_lab
from .lessons import find_lessons
from .output import create_file, writing_to

DEFAULT_FOLDER = "my-lessons"


def launch(folder: Path | None, lab_options: list[str]) -> None:
    lessons = find_lessons()
    folder = (folder or default_folder(lessons)).absolute()
    copied = copy_lessons(lessons, folder)

    print(f"Your lessons are in {folder}")
    for lesson in lessons:
        print("  copied" if lesson in copied else "  kept  ", lesson.name, flush=True)
    if (folder / DEFAULT_FOLDER).is_dir():
        print(f"There are more copies in {folder / DEFAULT_FOLDER}", flush=True)
    open_lab(folder, lessons[0].name, lab_options)


def default_folder(lessons: list[Path]) -> Path:
    """The learner's folder if we are already in it, and otherwise my-lessons."""
    here = Path.cwd()
    for folder in [here, *here.parents]:
        if folder.name == DEFAULT_FOLDER and holds_copies(folder, lessons):
            return folder
    if (here / DEFAULT_FOLDER).exists():
        return here / DEFAULT_FOLDER
    if here.name == DEFAULT_FOLDER or holds_copies(here, lessons):
        return here
    return here / DEFAULT_FOLDER


def holds_copies(folder: Path, lessons: list[Path]) -> bool:
    """Whether most of the lessons are in the folder, and are not the course's originals."""
    if folder == lessons[0].parent or (folder / "source").is_dir():
        return False
    present = [lesson for lesson in lessons if (folder / lesson.name).exists()]
    return len(present) > len(lessons) / 2


def copy_lessons(lessons: list[Path], folder: Path) -> list[Path]:
    """Copy the lessons that the folder lacks, and return those."""
    missing = [lesson for lesson in lessons if not os.path.lexists(folder / lesson.name)]
    copied = []
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for lesson in missing:
            try:
                create_file(folder / lesson.name, lesson.read_bytes())
            except FileExistsError:  # it appeared just now
                continue
            copied.append(lesson)
    return copied
