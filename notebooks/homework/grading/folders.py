"""Where things are in the course folder."""

from pathlib import Path

COURSE = Path(__file__).resolve().parents[1]
ASSIGNMENT = "hw1"
NOTEBOOK = "hw1.ipynb"

SOURCE = COURSE / "source" / ASSIGNMENT / NOTEBOOK
CLASS_LIST = COURSE / "downloaded" / ASSIGNMENT / "class.csv"
ARCHIVE = COURSE / "downloaded" / ASSIGNMENT / "archive"
EXTRACTED = COURSE / "downloaded" / ASSIGNMENT / "extracted"
SUBMITTED = COURSE / "submitted"
HIDDEN_TESTS = COURSE / "hidden_tests"
PAGES = COURSE / "pages"


def submitted(student_id: str) -> Path:
    """The student's notebook as it was handed in."""
    return SUBMITTED / student_id / ASSIGNMENT / NOTEBOOK


def autograded(student_id: str) -> Path:
    """The student's notebook as nbgrader ran it."""
    return COURSE / "autograded" / student_id / ASSIGNMENT / NOTEBOOK


def short(path: Path) -> str:
    """The path from the course folder, for a message."""
    return Path(path).resolve().relative_to(COURSE).as_posix()
