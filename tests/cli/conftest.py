import json

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook


@pytest.fixture
def write_course(tmp_path):
    """Write tmp_path/course. A list of cells becomes a notebook, and a string a text file."""

    def write(contents, **settings):
        folder = tmp_path / "course"
        for name, content in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str):
                (folder / name).write_text(content, encoding="utf-8")
            else:
                cells = [new_markdown_cell(c) if isinstance(c, str) else c for c in content]
                nbformat.write(new_notebook(cells=cells), folder / name)
        notebooks = [name.removesuffix(".ipynb") for name in contents if name.endswith(".ipynb")]
        settings = {"title": "CS 2420", "lessons": notebooks} | settings
        lines = [f"{key} = {json.dumps(value)}" for key, value in settings.items()]
        folder.mkdir(exist_ok=True)
        (folder / "course.toml").write_text("\n".join(lines))
        return folder

    return write
