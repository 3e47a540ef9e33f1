"""Look inside a student's notebook, without running it."""

import ast
import re
import warnings
from pathlib import Path

import nbformat
from nbformat import NotebookNode

OUT_OF_TIME = "Timeout: the cell ran for too long"


def read(path: Path) -> NotebookNode | None:
    """The notebook, or None if the file is not one."""
    try:
        with warnings.catch_warnings(action="ignore"):
            notebook: NotebookNode = nbformat.read(path, as_version=4)
        "".join([*contents(notebook), typed_id(notebook)])  # all that is asked of it later
    except Exception:  # a damaged file can fail in many ways, and none may stop the whole class
        return None
    return notebook


def named_cells(notebook: NotebookNode) -> dict[str, NotebookNode]:
    """The cells that nbgrader knows, by name. Of several copies, the last has the name."""
    return {name_of(cell): cell for cell in notebook.cells if name_of(cell)}


def name_of(cell: NotebookNode) -> str:
    """nbgrader's name for the cell. A cell that the student added has none."""
    return str(cell.metadata.get("nbgrader", {}).get("grade_id", ""))


def is_answer(cell: NotebookNode) -> bool:
    """Whether the student was asked to write in this cell."""
    return bool(cell.metadata.get("nbgrader", {}).get("solution"))


def is_ours(cell: NotebookNode) -> bool:
    """Whether the cell's text is the lecturer's."""
    return bool(name_of(cell)) and not is_answer(cell)


def is_test(cell: NotebookNode) -> bool:
    return is_ours(cell) and cell.cell_type == "code" and bool(cell.metadata.nbgrader.get("grade"))


def error_of(cell: NotebookNode) -> str:
    """The error that stopped the cell, or "" if it ran to its end."""
    for output in cell.get("outputs", []):
        if output.output_type == "error":
            if output.ename in ["KeyboardInterrupt", "CellTimeoutError"]:
                return OUT_OF_TIME
            message = re.sub(r"\(\S+, (line \d+)\)$", r"(\1)", output.evalue)  # a made-up file name
            return f"{output.ename}: {message[:200]}"
    return ""


def why_test_failed(notebook: NotebookNode, test: NotebookNode) -> str:
    """The first error. After a syntax error in the answer, the test's own is only a NameError."""
    if error_of(test).startswith("NameError"):
        for cell in reversed(notebook.cells[: notebook.cells.index(test)]):
            if not is_ours(cell) and error_of(cell):
                return f"The answer stopped with {error_of(cell)}"
            if is_answer(cell):
                break
    return error_of(test)


def contents(notebook: NotebookNode) -> list[str]:
    """The text of each cell that is the student's own. Two copies of the same work agree in it."""
    named = named_cells(notebook)
    return [
        cell.source
        for cell in notebook.cells
        if is_answer(cell) or named.get(name_of(cell)) is not cell
    ]


def typed_id(notebook: NotebookNode) -> str:
    """The last value that the notebook gives to `student_id`, or "" if it spells none out."""
    typed = ""
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        for line in cell.source.splitlines():
            if line.partition("=")[0].rstrip() == "student_id":
                try:
                    typed = str(ast.literal_eval(line.partition("=")[2].strip()))
                except Exception:  # what is no literal fails in many ways
                    typed = ""
    return typed.strip()
