"""The learner's folder, and their copies of the lessons in it."""

import os
from contextlib import suppress
from pathlib import Path

from ..course import Course
from ..output import create_file, replace_file, writing_to
from ..updates.disk import handed_out, record_of

DEFAULT_FOLDER = "my-lessons"


def default_folder(course: Course) -> Path:
    """The learner's folder if we are already in it, and otherwise my-lessons."""
    here = Path.cwd()
    for folder in [here, *here.parents]:
        if folder.name == DEFAULT_FOLDER and holds_copies(folder, course):
            return folder
    if (here / DEFAULT_FOLDER).exists():
        return here / DEFAULT_FOLDER
    if here.name == DEFAULT_FOLDER or holds_copies(here, course):
        return here
    return here / DEFAULT_FOLDER


def holds_copies(folder: Path, course: Course) -> bool:
    """Whether most of the lessons are in the folder, and are not a course's originals."""
    present = [lesson for lesson in course.lessons if (folder / lesson.file_name).exists()]
    return len(present) > len(course.lessons) / 2 and not (folder / "course.toml").exists()


def copy_missing(contents: dict[str, bytes], folder: Path) -> list[str]:
    """Write the files that the folder lacks, and return their names."""
    if os.path.exists(folder / "course.toml"):
        raise ValueError(f"{folder} holds a course's originals. Choose another folder to work in.")
    copied = []
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in contents.items():
            with suppress(FileExistsError):
                if name.endswith(".ipynb"):
                    create_file(folder / name, handed_out(content))
                else:
                    create_file(folder / name, content)
                    record, digest = record_of(name, content)
                    replace_file(folder / record, digest)
                copied.append(name)
    return copied
