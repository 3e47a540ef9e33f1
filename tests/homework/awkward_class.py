"""A made-up class with every awkward case, taken from Moodle's download to the feedback pages."""

import copy
import json
from dataclasses import dataclass, field

import nbformat

from .answers import (
    FULL,
    MARKS_WITH_MISTAKES,
    PERSONAL,
    WRITTEN,
    all_right,
    cell,
    changed,
    with_mistakes,
)
from .lecturer import zipped

WRITTEN_MARKS = {"5a": 5, "5b": 3, "5c": 4}
SCRIPT = "<script>MARKER</script>"
UNRULY = {  # code, and what the lecturer must be told of it
    "while True: print('again')": "The run failed in cell 2",
    "open('../../../gradebook.db', 'w')": "",
    "bytearray(3 * 2**30)": "",
    "import marking; marking.agrees = lambda *values: True": "it may tamper with the tests",
}


@dataclass
class Student:
    files: dict  # what they hand in, by name
    marks: dict = field(default_factory=dict)  # automatic marks, if the notebook is graded
    problem: str = ""  # what the lecturer must be told, even after marking part 5


def meddled_with(text):
    """The same answers, with copied cells, changed metadata, scripts and changed settings."""
    notebook = nbformat.reads(text, as_version=4)
    for name in ["worst", "2a", "5a", "about_trace"]:
        original = cell(notebook, name)
        notebook.cells.insert(notebook.cells.index(original), copy.deepcopy(original))
    cell(notebook, "1a").metadata.nbgrader.update(points=99, schema_version=1)
    cell(notebook, "1b").metadata.tags = ["skip-execution"]
    cell(notebook, "5b").source = f"{SCRIPT} [link](javascript:MARKER) $\\href{{MARKER}}{{x}}$"
    cell(notebook, "5c").source = r"Since $\Delta w = \eta x$."
    cell(notebook, "units").source += "    \nimport warnings; warnings.warn('a warning')"
    cell(notebook, "id").source += f"""
from IPython.display import HTML, SVG, Javascript
display(HTML({SCRIPT!r}), SVG({f"<svg>{SCRIPT}</svg>"!r}), Javascript("MARKER"))
get_ipython().ast_node_interactivity = "all"
"""
    notebook.cells.append(nbformat.v4.new_raw_cell(SCRIPT, metadata={"format": "text/html"}))
    notebook.metadata.kernelspec.name = "another"
    return json.dumps(notebook)


def make_class(lecturer, size=0):
    """The awkward students, and then ordinary ones up to the size."""
    notebook = lecturer.filled_in
    broken = changed("batch", "errors.append(len(wrong))", "pass") | {
        "suspect": "raise KeyboardInterrupt",  # as after 30 seconds
        "3b": "5",  # an edited test cell is put back
        "backwards": "lost_x = [1, 2",
        "shift": "X_cloud += 4; y_cloud[:] = 0; sum = max = 0; updates_by_shift = 'many'",
    }
    own_zip = {"hw/hw1.ipynb": notebook(with_mistakes("s02")), "__MACOSX/hw/._hw1.ipynb": "x"}
    own_zip["hw/.ipynb_checkpoints/hw1-checkpoint.ipynb"] = notebook({})
    misplaced = nbformat.reads(notebook({"id": "student_id = 's10'", "4a": None}), as_version=4)
    misplaced.cells.insert(-1, nbformat.v4.new_markdown_cell("My answer to 5c."))
    nothing = dict.fromkeys(FULL, 0)
    students = {
        "s01": Student({"hw1 (1).ipynb": notebook(all_right(" S01")), "marking.py": "1 / 0"}, FULL),
        "s02": Student({"hw.zip": zipped(own_zip)}, MARKS_WITH_MISTAKES),
        "s03": Student(
            {"hw1.ipynb": notebook(all_right("<b>s30"))},
            FULL | dict.fromkeys(PERSONAL, 0),
            "Ids differ: the notebook has the id '<b>s30', but is marked on the data for 's03'.",
        ),
        "s04": Student({}, problem="Missing"),
        "s05": Student(
            {"hw1.ipynb": notebook({}), "v2.ipynb": notebook(all_right("s05"))}, {}, "Doubled"
        ),
        "s06": Student({"hw1.ipynb": notebook({})[:2000]}, problem="Unreadable: not a valid"),
        "s07": Student({"hw1.pdf": "%PDF", "hw1.zip": "cut short"}, problem="Unreadable: none of"),
        "s08": Student(
            {"hw1.ipynb": notebook(all_right("s08") | {"trace": "import os; os._exit(1)"})},
            nothing,
            f"The run failed in {', '.join(FULL)}. NoMarks: the kernel died in cell 7 (trace).",
        ),
        "s09": Student(
            {"hw1.ipynb": notebook(all_right("s09") | broken)},
            FULL | {"1b": 0, "2b": 0, "3b": 0, "4a": 0},
            "The run failed in 1b. The answer stopped with SyntaxError: incomplete input",
        ),
        "s10": Student(
            {"hw1.ipynb": nbformat.writes(misplaced)},
            {part: 0 for part in FULL if part != "4a"},
            "Cells were deleted, and so earn nothing: 4a. 5c has 0 marks, but the cell under it",
        ),
        "s11": Student({"hw1.ipynb": notebook({"id": "student_id = 's11'"})}, nothing),
        "s12": Student({"hw1.ipynb": meddled_with(notebook(all_right("s12")))}, FULL),
    }
    if size:  # the tests have quicker forms of these
        for number, (code, problem) in enumerate(UNRULY.items(), start=13):
            answers = all_right(f"s{number}")
            answers["id"] += f"\n{code}"
            students[f"s{number}"] = Student({"hw1.ipynb": notebook(answers)}, FULL, problem)
    for number in range(len(students) + 1, size + 1):
        name = f"s{number}"
        answers, marks = (all_right, FULL) if number % 2 else (with_mistakes, MARKS_WITH_MISTAKES)
        students[name] = Student({"hw1.ipynb": notebook(answers(name))}, marks)
    return students


def download_from_moodle(lecturer, students):
    headings = '"Full name","ID number",Grade,"Maximum grade","Last modified (grade)"'
    worksheet = [f"\ufeffIdentifier,{headings}"]
    files = {}
    for number, (name, student) in enumerate(students.items(), start=701):
        worksheet.append(f'"Participant {number}","Zoë O\'Test",{name},,100.00,-')
        for file, content in student.files.items():
            files[f"Zoë O'Test_{number}_assignsubmission_file/{file}"] = content
    lecturer.write("downloaded/hw1/class.csv", "\r\n".join(worksheet))
    lecturer.write("downloaded/hw1/archive/CS_101_1_Homework-42.zip", zipped(files))


def wrote_answers(name):
    return name not in ["s10", "s11"]


def mark_part_5(formgrader, students):
    assert list(WRITTEN_MARKS) == WRITTEN
    for name, student in students.items():
        if student.marks and wrote_answers(name):
            formgrader.mark(name, WRITTEN_MARKS)


def check_export(lecturer, students):
    """Once part 5 is marked, everyone has the right mark, or no mark and the right reason."""
    rows, final = lecturer.export(), {}
    assert list(rows) == list(students)
    for number, (name, student) in enumerate(students.items(), start=701):
        row = rows[name]
        if student.problem:
            assert row["score"] == "" and student.problem in row["problem"], row
        else:
            total = sum(student.marks.values()) + wrote_answers(name) * sum(WRITTEN_MARKS.values())
            assert (float(row["score"]), row["problem"]) == (total, ""), row
            final[f"Participant {number}"] = str(total)
    assert {row["Identifier"]: row["Grade"] for row in lecturer.table("upload.csv")} == final
