"""Words, tables and drawings, described once for both the live widget and its still."""

from collections.abc import Iterable
from html import escape

import ipywidgets as ui

from ..._support import html
from ...tables import Table
from .drawing import Drawing


class Headline(str):
    """A paragraph in bold."""


Block = str | Table | Drawing  # a str is a paragraph of plain text


class View(ui.HTML):
    """A column of blocks. Among a panel's pictures, it is also a column of the still."""

    def __init__(self, *css_classes: str) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self.side_blocks: list[Block] = []  # a second column, for the still alone
        for name in css_classes:
            self.add_class(name)

    def show(self, headline: str, *blocks: Block) -> None:
        """Empty text is left out."""
        self.blocks = [block for block in (Headline(headline), *blocks) if block]
        self.value = as_html(self.blocks)


def as_html(blocks: Iterable[Block]) -> str:
    parts = []
    for block in blocks:
        if isinstance(block, Drawing):
            parts.append(block.svg())
        elif isinstance(block, Table):
            table = html.table(block.header, block.rows, "pn-table", block.marked)
            parts.append(f'<div class="pn-scroll">{table}</div>')
        elif isinstance(block, Headline):
            parts.append(f'<p class="pn-status" role="status">{escape(block)}</p>')
        elif block:
            parts.append(f"<p>{escape(block)}</p>")
    return "".join(parts)


def in_words(blocks: Iterable[Block]) -> str:
    """The paragraphs, and what the drawings show, each said once."""
    said = [block.description if isinstance(block, Drawing) else block for block in blocks]
    sentences = [text.rstrip(".:") + "." for text in said if isinstance(text, str)]
    return " ".join(dict.fromkeys(sentences))
