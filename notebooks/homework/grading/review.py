"""Find every reason why a student's mark should not go out yet.

Each function gives a list of sentences for the lecturer, which is empty if all is well.
"""

import re
import textwrap
from pathlib import Path

from nbformat import NotebookNode
from nbgrader.api import Gradebook, MissingEntry, SubmittedNotebook

from . import class_list, download, folders, notebooks
from .class_list import Student
from .download import Upload

TO_ACCEPT = 'To accept the marks as they are, write a comment in Formgrader that starts "Checked".'
TO_MARK = "Still to mark, or to resolve, in Formgrader"
TAMPERING = re.compile(r"hidden_tests|NBGRADER|data_id|\b(marking|problems)\.\w+ *=[^=]")


def whole_class(gradebook: Gradebook) -> dict[str, list[str]]:
    """Review everyone in the class list, the gradebook or submitted/, and print the findings."""
    students = class_list.read()
    _copy_names(students, gradebook)
    uploads, strays = download.sort_files(students)
    ids = set(uploads) | {student.id for student in gradebook.students}
    ids |= {folder.parent.name for folder in folders.SUBMITTED.glob(f"*/{folders.ASSIGNMENT}")}
    problems = {}
    for name in sorted(ids):
        try:
            problems[name] = one_student(gradebook, name, uploads.get(name, Upload()))
        except Exception as error:
            problems[name] = [f"Unreadable: {in_one_line(error)}"]

    done = [name for name in problems if not problems[name]]
    to_mark = [name for name in problems if "".join(problems[name]).startswith(TO_MARK)]
    print()
    for heading, names in [("Done", done), ("Only marking in Formgrader is left", to_mark)]:
        if names:
            print(textwrap.fill(f"{heading} ({len(names)}): {', '.join(names)}", 100))
    report({name: problems[name] for name in problems if name not in to_mark}, students, strays)
    return problems


def _copy_names(students: list[Student], gradebook: Gradebook) -> None:
    names = {student.id: student.name for student in students}
    for known in gradebook.students:
        if known.id in names and not (known.last_name or known.first_name):
            # Canvas writes "Lee, Ann". Moodle's "Ann Lee" does not say which is the last name.
            known.last_name, _, known.first_name = names[known.id].partition(", ")
    gradebook.db.commit()


def report(problems: dict[str, list[str]], students: list[Student], strays: list[Path]) -> None:
    """Print each student's problems, and then whatever has no student id."""
    names = {student.id: student.name for student in students}
    listed = {name: sentences for name, sentences in problems.items() if sentences}
    if listed:
        print(f"\nNeed attention ({len(listed)}):")
    for student_id, sentences in listed.items():
        print(in_one_line(f"{student_id}  {names.get(student_id, '')}"))
        for sentence in sentences:
            print(f"    {in_one_line(sentence)}")
    for student in students:
        if not student.id:
            print(in_one_line(f"Left out, with no id in the class list: {student.name}"))
    for path in strays:
        stray = in_one_line(folders.short(path))
        print(f"Left out, from nobody with an id in the class list: {stray}")


def in_one_line(message: object) -> str:
    """A message may quote a student, whose text must not control the terminal."""
    line = str(message).strip().partition("\n")[0][:1000] or repr(message)
    return "".join(letter if letter.isprintable() else "?" for letter in line)


def one_student(gradebook: Gradebook, student_id: str, upload: Upload) -> list[str]:
    path = folders.submitted(student_id)
    if not path.exists():
        return not_collected(student_id, upload)
    handed_in = notebooks.read(path)
    if handed_in is None:
        return [f"Unreadable: not a valid notebook: {folders.short(path)}."]

    grade_again = f'nbgrader autograde {folders.ASSIGNMENT} --force --student "{student_id}"'
    graded = notebooks.read(folders.autograded(student_id))
    marks = find_marks(gradebook, student_id)
    if graded is None or marks is None:
        return [f"Not graded: autograding failed, or has not been run. Run: {grade_again}"]
    same_work = len(handed_in.cells) == len(graded.cells) and all(
        notebooks.is_ours(then) or now.source == then.source
        for now, then in zip(handed_in.cells, graded.cells, strict=True)
    )
    if not same_work or _data_id(path) != _data_id(folders.autograded(student_id)):
        return [f"Changed since it was graded. Run: {grade_again}"]

    problems = []
    comments = [(comment.manual_comment or "").strip().lower() for comment in marks.comments]
    if not any(comment.startswith("checked") for comment in comments):
        problems = replaced(student_id, upload) + doubts(student_id, graded, marks)
    if problems:
        problems.append(TO_ACCEPT)
    present = notebooks.named_cells(graded)
    waiting = [g.name for g in marks.grades if g.needs_manual_grade and g.name in present]
    if waiting:
        problems.append(f"{TO_MARK}: {', '.join(sorted(waiting))}.")
    return problems


def not_collected(student_id: str, upload: Upload) -> list[str]:
    """Why the student has no notebook in submitted/."""
    path = folders.submitted(student_id)
    others = sorted(other.name for other in path.parent.glob("*"))
    if others:
        return [f"Misnamed: {folders.short(path)} is needed, but found: {', '.join(others)}."]
    if not upload.files:
        return [upload.problem()]
    if not upload.problem():
        return [f"Not collected. Run: nbgrader zip_collect {folders.ASSIGNMENT} --force"]
    return [upload.problem(), f"Save the notebook to grade as {folders.short(path)}."]


def replaced(student_id: str, upload: Upload) -> list[str]:
    """Whether the download has other work than the notebook in submitted/, such as a later copy."""
    path = folders.submitted(student_id)
    kept = notebooks.read(path)
    problems = []
    for version in upload.versions():
        downloaded = notebooks.read(version)
        if kept and downloaded and notebooks.contents(downloaded) != notebooks.contents(kept):
            problems.append(
                f"Doubled: {folders.short(version)} differs from {folders.short(path)}, which is "
                "the one that counts. To change that, save the first over the second."
            )
    return problems


def wrong_id(path: Path, data_id: str) -> list[str]:
    """Whether the student worked with other data than the data that they are marked on."""
    notebook = notebooks.read(path)
    typed = notebooks.typed_id(notebook) if notebook else ""
    if typed.casefold() == data_id.strip().casefold():
        return []
    found = f"has the id {typed!r}" if typed else "has no id that can be read"
    return [f"Ids differ: the notebook {found}, but is marked on the data for {data_id!r}."]


def doubts(student_id: str, graded: NotebookNode, marks: SubmittedNotebook) -> list[str]:
    """What may have cost marks that the student deserves. The lecturer has to decide."""
    path = folders.autograded(student_id)
    problems = wrong_id(path, _data_id(path))

    present = notebooks.named_cells(graded)
    missing = sorted(grade.name for grade in marks.grades if grade.name not in present)
    if missing:
        problems.append(f"Cells were deleted, and so earn nothing: {', '.join(missing)}.")

    handed_in = notebooks.read(folders.submitted(student_id)) or graded
    for name in filter(lambda name: notebooks.is_answer(present[name]), present):
        copies = {cell.source for cell in handed_in.cells if notebooks.name_of(cell) == name}
        if len(copies) > 1:
            problems.append(f"The cell {name} has copies that differ. The last is its answer.")

    failures: dict[str, list[str]] = {}  # the cells' names, under each cause
    for number, cell in enumerate(graded.cells, start=1):
        name, error = notebooks.name_of(cell) or f"cell {number}", notebooks.error_of(cell)
        if error and (notebooks.is_ours(cell) or error == notebooks.OUT_OF_TIME):
            failures.setdefault(notebooks.why_test_failed(graded, cell), []).append(name)
        if not notebooks.is_ours(cell) and (found := TAMPERING.search(cell.source)):
            problems.append(f"Read {name}: with {found[0]!r}, it may tamper with the tests.")
    for cause, names in failures.items():
        problems.append(f"The run failed in {', '.join(names)}. {cause}.")

    # nbgrader gives 0 to an untouched answer cell, even if the answer is in a new cell under it.
    untouched = {grade.name for grade in marks.grades if grade.score == 0 == grade.auto_score}
    for cell, following in zip(graded.cells, graded.cells[1:], strict=False):
        name = notebooks.name_of(cell)
        is_added = following.source.strip() and not notebooks.name_of(following)
        if cell.cell_type == "markdown" and name in untouched and is_added:
            problems.append(f"{name} has 0 marks, but the cell under it may hold the answer.")
    return problems


def find_marks(gradebook: Gradebook, student_id: str) -> SubmittedNotebook | None:
    name = Path(folders.NOTEBOOK).stem
    try:
        return gradebook.find_submission_notebook(name, folders.ASSIGNMENT, student_id)
    except MissingEntry:
        return None


def _data_id(notebook_path: Path) -> str:
    """The id whose data the notebook is marked on. problems.py follows the same rule."""
    chosen = notebook_path.with_name("data_id.txt")
    if chosen.exists():
        return chosen.read_text(encoding="utf-8-sig", errors="replace").strip()
    return notebook_path.parents[1].name
