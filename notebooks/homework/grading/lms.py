"""Write the file that the LMS imports. It has only this assignment, and only final marks.

A blank mark, or an old mark of another assignment, would replace what the LMS holds now.
"""

import csv
import re
from pathlib import Path

from perceptron.formatting import count

from . import class_list, folders

UPLOAD = folders.COURSE / "upload.csv"
# Moodle reads the date, and keeps a mark that has been changed there since.
MOODLE_COLUMNS = ["Identifier", "Full name", "Last modified (grade)", "Grade"]


def write_marks(marks: dict[str, float], out_of: float, canvas_number: str) -> str:
    """Write the file that suits the class list, and say what to do with it."""
    UPLOAD.unlink(missing_ok=True)
    headings, rows = class_list.table()
    students = {student.id: student.row for student in class_list.read()}
    if set(MOODLE_COLUMNS) <= set(headings):
        columns = MOODLE_COLUMNS
        maxima = [row[name] for row in rows for name in headings if name.lower() == "maximum grade"]
        use = "In the Moodle assignment, choose Upload grading worksheet."
    elif "ID" in headings[1:3] and "Section" in headings:
        assignments = [name for name in headings if re.fullmatch(r".* \(\d+\)", name)]
        chosen = [name for name in assignments if name.endswith(f"({canvas_number})")]
        chosen = chosen if canvas_number else assignments
        if len(chosen) != 1:
            return (
                f"No file for Canvas yet. The class list has the assignments {assignments}.\n"
                "Give the number in brackets of this one: nbgrader export --Canvas.assignment=N"
            )
        columns = [*headings[: headings.index("Section") + 1], *chosen]
        maxima = [row[chosen[0]] for row in rows if row[headings[0]].strip() == "Points Possible"]
        use = f"In Canvas, choose Grades, Import. It changes only {chosen[0]}."
    else:
        students = {name: {"student_id": name} for name in marks}
        columns, maxima, use = ["student_id", "score"], [], "Import it into your LMS's gradebook."

    for maximum in filter(None, maxima):
        if not re.fullmatch(rf"{out_of:g}([.,]0+)?", maximum):
            return (
                f"No file for the LMS yet. There the assignment is out of {maximum}, and here out "
                f"of {out_of:g}. Change it there, and download the class list again."
            )
    final = [
        students[name] | {columns[-1]: f"{marks[name]:g}"} for name in students if name in marks
    ]
    write_csv(UPLOAD, columns, final)
    return f"Wrote {count(len(final), 'final mark')} to {UPLOAD.name}. {use}"


def write_csv(path: Path, columns: list[str], rows: list[dict]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows([_no_formula(row.get(column)) for column in columns] for row in rows)


def _no_formula(value: object) -> object:
    """Students can choose their names, and a spreadsheet would run one that starts with =."""
    return f"'{value}" if isinstance(value, str) and re.match(r"\s*[=+@-].", value) else value
