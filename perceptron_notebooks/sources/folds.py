"""Hints, answers and the options of a question, which open with a click."""

import re
import textwrap
from html import escape

FOLD = re.compile(r"^\?\?\? (.+)\n((?:(?: {4}.*)?(?:\n|\Z))*)", re.M)


def folded(prose: str, answer: str) -> str:
    """`??? Title` and its indented lines become a fold. An answer's fold opens with its code."""

    def fold(found: re.Match[str]) -> str:
        title, body = found[1], textwrap.dedent(found[2]).strip()
        if title == "Answer":
            body = f"```python\n{answer}\n```\n\n{body}"
        summary = f"<summary>{escape(title, quote=False)}</summary>"
        return f"<details>\n{summary}\n<blockquote>\n\n{body}\n\n</blockquote>\n</details>\n\n"

    return FOLD.sub(fold, prose).strip()
