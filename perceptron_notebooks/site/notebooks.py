"""A stored lesson, changed to suit the browser."""

from html import escape
from pathlib import Path

import nbformat
from nbformat import NotebookNode

# What a lesson needs beyond NumPy, by its number. A lesson that is not listed needs nothing
# more, because its figures become pictures.
EXTRA_PACKAGES = {
    "06": ["matplotlib", "pandas"],
    "07": ["matplotlib", "pandas"],
    "08": ["matplotlib"],
    "09": ["matplotlib", "pandas"],
    "10": ["matplotlib", "pandas", "openpyxl", "charset_normalizer"],
}

KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
FOOTER = (
    "In the browser edition, your changes are saved as you type, but only in this browser on this "
    "device. They are lost if you clear its data or close a private window, and Safari may delete "
    "them after a week without a visit. **Download**, at the top, gives you a copy to keep."
)
HOW_TO_RUN = """\
A notebook is a page of text and code cells. This page runs all the code by itself when it opens, \
so the controls are live as soon as the message at the bottom has gone. After you change a cell, \
run it again: press **Shift+Enter**, or **▶** in the toolbar.

**If something breaks**, reload the page. Your changes are kept, and everything runs again from \
the top. If a cell never ends, press **Stop it** when that button appears. **Start afresh**, at \
the top, deletes your changes to a lesson."""


def extra_packages(lesson: Path) -> list[str]:
    return EXTRA_PACKAGES.get(lesson.name[:2], [])


def for_the_browser(lesson: Path) -> NotebookNode:
    notebook = nbformat.read(lesson, as_version=4)
    packages = extra_packages(lesson)
    notebook.metadata.kernelspec = KERNEL
    notebook.metadata.extra_packages = packages  # static/running.js reads this

    for index, cell in enumerate(notebook.cells):
        tags = cell.metadata.get("tags", [])
        if "figure" in tags and not packages:
            notebook.cells[index] = as_picture(cell)
        elif "footer" in tags:
            cell.source = footer(cell.source)
        elif "jupyterlab" in tags:
            cell.source = "\n\n".join([*lines_starting("#", cell.source), HOW_TO_RUN])

    # Saving is instant here, so one stray tap on Cut would lose an exercise and its answer.
    for cell in notebook.cells:
        cell.metadata.deletable = False

    if packages:
        # Pyodide fetches a package when a cell imports it, but not when another package does.
        first = next(cell for cell in notebook.cells if cell.cell_type == "code")
        first.source += "\n\n# In a browser, this line fetches the packages that the lesson needs."
        first.source += f"\nimport {', '.join(packages)}"
    return notebook


def as_picture(cell: NotebookNode) -> NotebookNode:
    """A Markdown cell that shows what a figure's cell drew, and its code if that is the point."""
    parts = []
    attachments: dict[str, dict[str, str]] = {}
    if "plotting" in cell.metadata.tags:
        parts.append(f"```python\n{cell.source}\n```")
    for output in cell.outputs:
        if "image/png" in output.get("data", {}):
            name = f"figure-{len(attachments) + 1}.png"
            attachments[name] = {"image/png": output.data["image/png"]}
            alt = output.metadata.get("image/png", {}).get("alt", "")
            alt = escape(alt).replace("$", "&#36;")  # or Jupyter would look for a formula
            parts.append(f'<img src="attachment:{name}" alt="{alt}">')
    metadata = {"tags": cell.metadata.tags, "editable": False}
    return nbformat.v4.new_markdown_cell(
        "\n\n".join(parts), id=cell.id, metadata=metadata, attachments=attachments
    )


def footer(source: str) -> str:
    """The link to the next lesson, if there is one, and where this edition keeps work."""
    return "\n\n".join([*lines_starting("**Next:", source), FOOTER])


def lines_starting(start: str, text: str) -> list[str]:
    return [line for line in text.splitlines() if line.startswith(start)]
