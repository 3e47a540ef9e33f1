"""Decide which files an update or a restore writes. disk.py and browser.py do the writing.

No file is replaced before its content is safe under another name, so `Plan.writes` is in order,
and stopping after any of them loses nothing.
"""

import base64
import re
import secrets
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePosixPath
from typing import NamedTuple

from .cells import fingerprint, read, stamped, text, version, work_in, written
from .merge import merged

KEPT = "earlier-copies"
PACKED = "my-work-"
MOST_BYTES = 50_000_000  # of a file of packed work. What is in it is a quarter smaller
# No part of a path is empty, hidden or "..", or holds what Windows would read as a drive or folder.
PART = r'[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,199}'
SAFE_PATH = re.compile(f"{PART}(/{PART})*")
HOW_TO_RESTORE = """\
# Your work

This file holds your lessons and your own files. To restore them:

- **In the browser edition**, open any lesson, choose **All your work**, and press **Restore**.
- **In JupyterLab**, put this file beside your lessons, close them, and run the cell below.

Newer work is never replaced."""


class File(NamedTuple):
    content: bytes
    time: float  # when it last changed, in seconds since 1970


@dataclass
class Plan:
    writes: dict[str, bytes] = field(default_factory=dict)
    messages: list[str] = field(default_factory=list)

    def keep(self, name: str, content: bytes) -> str:
        """Put a copy aside under a new name, and give that."""
        path = PurePosixPath(KEPT, name.removeprefix(f"{KEPT}/"))
        kept = str(path.with_stem(f"{path.stem}-{datetime.now():%Y-%m-%d}-{secrets.token_hex(3)}"))
        self.writes[kept] = content
        return kept


def update(name: str, content: bytes, published: bytes) -> Plan:
    """The plan that updates one lesson. It is empty if no cell's text would change."""
    plan, copy = Plan(), read(content, name)
    result = merged(copy, stamped(read(published, name)))
    if [text(cell) for cell in result["cells"]] != [text(cell) for cell in copy["cells"]]:
        kept = plan.keep(name, content)
        plan.writes[name] = written(result)
        plan.messages.append(f"Updated {name}. Your copy from before is {kept}")
    return plan


def is_packed(name: str) -> bool:
    """Whether a download of all work takes this file. Earlier downloads are left out."""
    return not re.search(rf"(^|/)(\.|__pycache__/|{PACKED}.*\.ipynb$)", name)


def check_size(size: float, what: str) -> None:
    if size > MOST_BYTES:
        raise ValueError(
            f"{what} is {size / 1e6:.0f} MB, and the limit is {MOST_BYTES // 10**6} MB."
        )


def work(name: str, content: bytes) -> set[str]:
    """What is the learner's in a file: some cells of a notebook, and all of anything else."""
    try:
        return work_in(read(content, name))
    except ValueError:
        return {fingerprint(content.hex())}


def pack(files: dict[str, File]) -> tuple[str, bytes]:
    """The name and content of a notebook that carries all the work, and restores it when run."""
    carried = {
        name: [base64.b64encode(file.content).decode(), file.time]
        for name, file in files.items()
        if is_packed(name) and work(name, file.content)
    }
    if not carried:
        raise ValueError("There is no work yet: you have changed no lesson and added no file.")
    for name in carried:
        if not SAFE_PATH.fullmatch(name):
            raise ValueError(f"Rename {name}: not every computer allows that name.")
    name = f"{PACKED}{datetime.now():%Y-%m-%d-%H%M%S}.ipynb"
    code = f'from perceptron_notebooks.updates.disk import restore\n\nrestore("{name}")'
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": HOW_TO_RESTORE},
        {
            "cell_type": "code",
            "metadata": {},
            "source": code,
            "outputs": [],
            "execution_count": None,
        },
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "packed_work": carried}
    content = written({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4})
    check_size(len(content), "Your work")
    return name, content


def unpack(name: str, file: File) -> dict[str, File]:
    """The files that a download carries. Any other notebook stands for itself."""
    check_size(len(file.content), name)
    carried = read(file.content, name)["metadata"].get("packed_work")
    files = {name: file} if carried is None else {}
    try:
        for path, (content, time) in (carried or {}).items():
            files[path] = File(base64.b64decode(content, validate=True), float(time))
    except (ValueError, TypeError, AttributeError):
        raise ValueError(f"{name} is damaged, so nothing was restored.") from None
    for path in files:
        if not SAFE_PATH.fullmatch(path):
            raise ValueError(f"Nothing was restored, because the name {path!r} is not allowed.")
    return files


def restore(arriving: dict[str, File], present: dict[str, File]) -> Plan:
    """Of two copies, one that holds all the other's work wins, and otherwise the later one."""
    plan = Plan()
    for name, file in arriving.items():
        here = present.get(name)
        work_here = work(name, here.content) if here else set()
        work_arriving = work(name, file.content)
        if here and work_arriving <= work_here:
            plan.messages.append(f"{name} already has this work.")
        elif not here or not work_here:
            plan.writes[name] = in_this_edition(name, file, here) if here else file.content
            plan.messages.append(f"Restored {name}")
        elif work_here < work_arriving or here.time < file.time:
            kept = plan.keep(name, here.content)
            plan.writes[name] = file.content
            plan.messages.append(f"Restored {name}. The copy that was here is {kept}")
        else:
            kept = plan.keep(name, file.content)
            plan.messages.append(f"{name} is newer here, and stays. The other copy is {kept}")
    return plan


def in_this_edition(name: str, file: File, untouched: File) -> bytes:
    """The browser and JupyterLab word a few cells differently, so put the work in this one's."""
    lesson = read(untouched.content, name)
    return written(merged(read(file.content, name), lesson)) if version(lesson) else file.content
