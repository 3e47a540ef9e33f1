"""What a check says, as plain text and as HTML."""

import re
from dataclasses import dataclass, field
from html import escape


@dataclass(frozen=True, repr=False)
class Feedback:
    headline: str
    passed: bool = False
    attempted: bool = True
    rows: list[tuple[str, str, str]] = field(default_factory=list)  # name, expected, actual
    notes: list[str] = field(default_factory=list)  # `backticks` mark code
    diagnosis: str = ""
    folded: bool = False  # the expected value is the whole answer, so it takes a click to see
    unfinished: bool = False  # nothing is wrong, but blanks are left

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lines = [f"{self._sign} {self.headline}"]
        if self.rows:
            first, second = (max(len(row[i]) for row in self._table) for i in (0, 1))
            lines += [f"    {a:{first}}   {b:{second}}   {c}" for a, b, c in self._table]
        return "\n".join([*lines, *self._remarks])

    def _repr_html_(self) -> str:
        colour = {"✓": "#009e73", "✗": "#d55e00", "○": "#888888"}[self._sign]
        headline = f'<p style="margin:0"><b>{self._sign} {_marked_up(self.headline)}</b></p>'
        table = remarks = ""
        for index, row in enumerate(self._table if self.rows else []):
            tag = "td" if index else "th"
            cells = (f'<{tag} style="text-align:left">{escape(cell)}</{tag}>' for cell in row)
            table += f"<tr>{''.join(cells)}</tr>"
        table = table and f'<table style="margin:6px 0;font-size:100%">{table}</table>'
        for remark in self._remarks:
            remarks += f'<p style="margin:4px 0 0;white-space:pre-wrap">{_marked_up(remark)}</p>'
        fold = f"<details><summary>Show the expected value</summary>{table}</details>"
        html = headline + (remarks + fold if self.folded else table + remarks)
        look = f"border-left:5px solid {colour};padding:4px 12px"
        return f'<div class="feedback mathjax_ignore" style="{look}">{html}</div>'

    @property
    def _sign(self) -> str:
        return "✓" if self.passed else "✗" if self.attempted and not self.unfinished else "○"

    @property
    def _table(self) -> list[tuple[str, str, str]]:
        return [("what", "expected", "yours"), *self.rows]

    @property
    def _remarks(self) -> list[str]:
        return self.notes + [f"Your likely slip: {self.diagnosis}"] * bool(self.diagnosis)


NOT_ATTEMPTED = Feedback(
    "Not attempted yet.", attempted=False, notes=["Replace each `...` and run the cell again."]
)


def all_of(count: int) -> str:
    return "both" if count == 2 else f"all {count}"


def _marked_up(words: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(words))
