"""Where a lesson's slides begin, and how they look in jupyterlab-deck."""

import re

from nbformat import NotebookNode

# jupyterlab-deck brings jupyterlab-fonts, which reads styles from a notebook's metadata.
STYLES = {
    ".jp-Notebook": {
        "--jp-content-font-size1": "22px",
        "--jp-content-font-size2": "24px",
        "--jp-content-font-size3": "28px",
        "--jp-content-font-size4": "32px",
        "--jp-content-font-size5": "40px",
        "--jp-content-line-height": "1.35",
        "--jp-code-font-size": "22px",
        "--jp-code-line-height": "1.25",
    },
    ".jp-RenderedHTMLCommon :is(table, code, pre)": {"font-size": "22px"},
    ".jp-RenderedHTMLCommon :is(p, ol, ul, table, blockquote)": {"margin-bottom": "0.5em"},
    ".jp-RenderedHTMLCommon :is(td, th)": {"padding": "0.15em 0.6em"},
    ".jp-RenderedHTMLCommon blockquote": {"margin-top": "0.2em"},
    ".jp-OutputArea-output > img": {"zoom": "1.4"},  # a figure's 13 points become 22 px
    ".jp-WindowedPanel-outer::after": {"display": "none"},  # or a slide scrolls out of view
    ".jp-InputPlaceholder": {"display": "none"},  # the collapsed code of a figure
}
WHILE_PRESENTING = {f"&.jp-Deck {selector}": style for selector, style in STYLES.items()}
METADATA = {"@deathbeds/jupyterlab-fonts": {"styles": {":root": WHILE_PRESENTING}}}


def mark(cells: list[NotebookNode]) -> None:
    """Start a slide at a heading, a widget, the cell after a widget, and the tag "slide".

    A slide's other cells appear one at a time. The exercises and the imports are left out. The
    footer is a slide, because Run All ends there and a show starts from the selected cell.
    """
    imports = next(cell for cell in cells if cell.cell_type == "code")
    in_exercise = after_widget = False
    for cell in cells:
        tags = cell.metadata.get("tags", [])
        text = cell.source if cell.cell_type == "markdown" else ""
        if text.startswith("#"):
            in_exercise = re.match(r"## Exercises|### \d\. ", text) is not None
        is_widget = cell.cell_type == "code" and "widgets." in cell.source

        if "footer" in tags:
            cell.metadata.slideshow = {"slide_type": "slide"}
        elif in_exercise or cell is imports or "jupyterlab" in tags:
            cell.metadata.slideshow = {"slide_type": "skip"}
        elif text.startswith("#") or is_widget or after_widget or "slide" in tags:
            cell.metadata.slideshow = {"slide_type": "slide"}
        else:
            cell.metadata.slideshow = {"slide_type": "fragment"}
        after_widget = is_widget
