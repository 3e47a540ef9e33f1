"""Build the learners' notebooks from the lessons in this folder.

uv run python -m perceptron_notebooks.sources.build          every lesson
uv run python -m perceptron_notebooks.sources.build 04 05    just these
"""

import hashlib
import json
import re
import sys
import textwrap
from collections import Counter
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from . import slides
from .folds import folded

SOURCES = sorted(Path(__file__).parents[2].glob("notebooks/source/[0-9]*.py"))
SOLUTION = re.compile(r"^( *)### BEGIN SOLUTION\n(.*?)^ *### END SOLUTION\n?", re.M | re.S)
INSTEAD = re.compile(r"^( *)### INSTEAD (.*\n)", re.M)
# A new cell starts after a run of folds, at a heading, and at a question.
BREAK = re.compile(r"(?<=</details>)\n\n(?!<details>)|\n\n(?=## |### |\*\*Predict\.\*\*)")
KEEP = (
    "Save your work with **File → Save Notebook**. On the Binder website nothing is kept when you "
    "leave, so use **File → Download** there."
)
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def built(source: Path) -> Path:
    """Where the notebook for this source goes."""
    return source.parents[1] / f"{source.stem}.ipynb"


def notebook(source: Path, answers: bool = False) -> NotebookNode:
    """The lesson as a learner gets it, or with its answers in place. Not yet run."""
    cells, last_code = [], ""
    for cell in jupytext.read(source, fmt="py:percent").cells:
        if cell.cell_type == "code":
            last_code = cell.source
            cells.append(code_cell(cell, answers))
        else:
            cells += markdown_cells(cell, last_code)
    cells.append(nbformat.v4.new_markdown_cell(footer(source), metadata={"tags": ["footer"]}))
    slides.mark(cells)

    # An id that depends on the text alone stays the same from one build to the next.
    seen = Counter[str]()
    for cell in cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]}{cell.source}".encode()).hexdigest()[:10]
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}, **slides.METADATA}
    return nbformat.v4.new_notebook(cells=cells, metadata=metadata)


def code_cell(written: NotebookNode, answers: bool) -> NotebookNode:
    """A cell that only draws is collapsed, unless its plotting is the point, and gets alt text."""
    cell = nbformat.v4.new_code_cell(solved(written.source) if answers else stubbed(written.source))
    tags = written.metadata.get("tags", [])
    if "figure" in tags:
        cell.source += "\n" + call_to_show(written.metadata.alt)
        if "plotting" not in tags:
            cell.metadata.jupyter = {"source_hidden": True}
        tags = [*tags, "nbval-ignore-output"]  # the output is a picture, which nbval cannot compare
    if tags:
        cell.metadata.tags = tags
    return cell


def call_to_show(alt_text: str) -> str:
    """The code that shows a figure, laid out as ruff would, in lines of up to 100 characters."""
    call = f"plots.show({json.dumps(alt_text, ensure_ascii=False)})"
    if len(call) <= 100:
        return call
    pieces = textwrap.wrap(alt_text, width=94, drop_whitespace=False)
    lines = [f"    {json.dumps(piece, ensure_ascii=False)}" for piece in pieces]
    return "\n".join(["plots.show(", *lines, ")"])


def markdown_cells(written: NotebookNode, last_code: str) -> list[NotebookNode]:
    """The text with its folds, split at each BREAK. Any tags go on the first part."""
    answer = re.sub(r"\s*^checks\..*", "", solved(last_code), flags=re.M | re.S)
    parts = BREAK.split(folded(written.source, answer))
    cells = [nbformat.v4.new_markdown_cell(part) for part in parts]
    if "tags" in written.metadata:
        cells[0].metadata.tags = written.metadata.tags
    for cell in cells:
        if "<details>" in cell.source:
            cell.metadata.editable = False  # so that a double click does not open its source
    return cells


def solved(code: str) -> str:
    """The code with each answer in place."""
    return SOLUTION.sub(lambda block: INSTEAD.sub("", block[2]), code).strip()


def stubbed(code: str) -> str:
    """Each answer gives way to its INSTEAD lines, or to blanks, or to `...`."""

    def stub(block: re.Match[str]) -> str:
        indent, answer = block.groups()
        if given := INSTEAD.findall(answer):
            return "".join(margin + line for margin, line in given)
        if indent:
            return f"{indent}...\n"
        return re.sub(r"^(\w+ = ).*?(  # .*)?$", r"\1...\2", answer, flags=re.M)

    return SOLUTION.sub(stub, code).strip()


def footer(source: Path) -> str:
    """A link to the next lesson, and how to keep one's work."""
    later = [other for other in SOURCES if other.name > source.name]
    if not later:
        return KEEP
    title = re.findall(r"^# (\d.*)", later[0].read_text(encoding="utf-8"), re.M)[0]
    return f"**Next: [{title}]({built(later[0]).name})**\n\n{KEEP}"


def run(lesson: NotebookNode) -> NotebookNode:
    """Run every cell, and keep of the output only what shows without a kernel."""
    metadata = lesson.metadata.copy()
    NotebookClient(lesson, record_timing=False, coalesce_streams=True).execute()
    lesson.metadata = metadata
    for cell in lesson.cells:
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            data.pop("application/vnd.jupyter.widget-view+json", None)
            if "image/png" in data:
                data.pop("text/html", None)  # a second copy of the picture
    return lesson


def chosen(numbers: list[str]) -> list[Path]:
    """The sources with these numbers, such as 4 or 04. With no number, all of them."""
    by_number = {source.name[:2]: source for source in SOURCES}
    for number in numbers:
        if number.zfill(2) not in by_number:
            sys.exit(f"There is no lesson {number}. Choose from {', '.join(by_number)}.")
    return [by_number[number.zfill(2)] for number in numbers] or SOURCES


if __name__ == "__main__":
    for path in chosen(sys.argv[1:]):
        nbformat.write(run(notebook(path)), built(path))
        print("built", built(path).name)
