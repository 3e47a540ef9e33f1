"""Show a student's work as text and pictures only.

Formgrader's page is part of the lecturer's Jupyter session, where a script could run any command.
"""

from html import escape

import mistune
from nbformat import NotebookNode

from perceptron_notebooks.export.formulas import render_with_formulas

SHOWN = ["image/png", "image/jpeg", "image/svg+xml", "text/plain"]  # pictures go in <img> tags
without_html = mistune.create_markdown(escape=True, plugins=["table", "strikethrough"])


def markdown(source: str) -> str:
    """Markdown as HTML, with formulas as MathML. Any HTML in it is shown as it was typed."""
    unlinked = source.replace(r"\href", r"\text")
    try:
        html = render_with_formulas(unlinked, lambda text: str(without_html(text)))
    except Exception:  # a mistyped formula must not hide the answer
        html = f'<pre style="white-space: pre-wrap">{escape(source)}</pre>'
    return f'<div class="tex2jax_ignore">{html}</div>'


def clean(notebook: NotebookNode) -> None:
    """Leave only what can be shown safely, given that Markdown goes through `markdown`."""
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        cell.metadata = {key: value for key, value in cell.metadata.items() if key == "nbgrader"}
        if cell.cell_type == "raw":
            cell.cell_type = "markdown"
        for name, picture in cell.pop("attachments", {}).items():
            for kind, data in picture.items():
                address = f"data:{kind};base64,{''.join(str(data).split())}"
                cell.source = cell.source.replace(f"(attachment:{name})", f"({address})", 1)
        for output in cell.get("outputs", []):
            if "data" in output:
                output.data = {kind: output.data[kind] for kind in SHOWN if kind in output.data}
                output.metadata = {}
