"""Read the class list. A download names students by the LMS's own numbers, and not by their ids."""

import csv
import re
from dataclasses import dataclass

from . import folders

# The first of these that the list has is used. Canvas writes "SIS User ID", and Moodle the others.
ID_COLUMNS = ["student_id", "SIS User ID", "ID number", "Email address"]
SAFE_FOLDER_NAME = re.compile(r"\w[\w@.+'-]*")


@dataclass(frozen=True)
class Student:
    id: str  # empty if the list gives none
    name: str
    lms_number: str
    row: dict[str, str]


def table() -> tuple[list[str], list[dict[str, str]]]:
    """The headings and rows of Moodle's grading worksheet or Canvas's gradebook export, if any."""
    if not folders.CLASS_LIST.exists():
        return [], []
    lines = folders.CLASS_LIST.read_text(encoding="utf-8-sig", errors="replace").splitlines(True)
    separator = max(",;\t", key="".join(lines[:1]).count)
    csv.field_size_limit(2**30)  # Moodle's worksheet holds whatever students typed as online text
    rows = csv.DictReader(lines, delimiter=separator, restval="")
    return list(rows.fieldnames or []), list(rows)


def read() -> list[Student]:
    """Everyone in the class list, if there is one."""
    if not folders.CLASS_LIST.exists():
        return []
    headings, rows = table()
    id_columns = [heading for heading in ID_COLUMNS if heading in headings]
    if not id_columns or len(headings) < 2:
        raise _fault(
            f"has no column of student ids. Its headings are {headings}. Rename the one that "
            "holds the ids to student_id, and save the file as CSV UTF-8."
        )

    # Canvas starts with the name, in one column or two, and then its number under "ID".
    # Moodle starts with "Participant 123", and then the name.
    if "ID" in headings[1:3]:
        *name_columns, number_column = headings[: headings.index("ID", 1) + 1]
    else:
        number_column, *name_columns = headings[:2]
    students = []
    for row in rows:
        number = re.search(r"\d+$", row[number_column].strip())
        if number:  # Canvas's row of "Points Possible" has none
            name = ", ".join(row[column] for column in name_columns)
            students.append(Student(row[id_columns[0]].strip(), name, number[0], row))
    _check_ids([student.id for student in students if student.id], id_columns[0])
    return students


def _check_ids(ids: list[str], column: str) -> None:
    if not ids:
        raise _fault(
            f"lists nobody with an LMS number and an id under {column!r}. "
            "If the ids are in another column, rename that one to student_id."
        )
    seen = set()
    for student_id in ids:
        if not SAFE_FOLDER_NAME.fullmatch(student_id):
            raise _fault(f"has the id {student_id!r}. Use only letters, digits and @ . + ' - _")
        if student_id.casefold() in seen:
            raise _fault(f"has the id {student_id!r} twice.")
        seen.add(student_id.casefold())


def _fault(what: str) -> SystemExit:
    """An error that ends the command with a message, and no traceback."""
    return SystemExit(f"{folders.short(folders.CLASS_LIST)} {what}")
