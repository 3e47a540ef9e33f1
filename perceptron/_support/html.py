"""The one builder of HTML tables."""

from collections.abc import Iterable, Sequence
from html import escape


def table(
    header: Sequence[object],
    rows: Iterable[Sequence[object]],
    css_class: str = "",
    marked: int | None = None,
) -> str:
    """A table whose cells are shown as text. The row with the index `marked` stands out."""
    body = ""
    for index, row in enumerate(rows):
        current = ' aria-current="true"' if index == marked else ""
        body += f"<tr{current}>{_cells('td', row)}</tr>"
    head = f"<thead><tr>{_cells('th', header)}</tr></thead>" if header else ""
    # Jupyter would make a table's text smaller than the text around it.
    look = f'class="{css_class}"' if css_class else 'style="font-size:100%"'
    return f"<table {look}>{head}<tbody>{body}</tbody></table>"


def _cells(tag: str, cells: Sequence[object]) -> str:
    return "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells)
