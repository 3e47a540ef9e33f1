"""A file chooser that copes with large files."""

from collections.abc import Callable, Sequence
from typing import Any

import anywidget
import traitlets

from ...datasets.reader.files import MAX_BYTES
from .panel import static


class Upload(anywidget.AnyWidget):
    """Calls `arrived(data, name)`. Of a file past the limit, only enough to refuse it is sent."""

    _esm = static("upload.bundle.js")
    limit = traitlets.Int(MAX_BYTES).tag(sync=True)

    def __init__(self, arrived: Callable[[bytes, str], None]) -> None:
        super().__init__()
        pieces: list[bytes] = []

        def receive(_: Any, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
            if message["first"]:
                pieces.clear()
            pieces.extend(buffers)
            if message["last"]:
                data = b"".join(pieces)
                pieces.clear()
                arrived(data, message["name"])

        self.on_msg(receive)
