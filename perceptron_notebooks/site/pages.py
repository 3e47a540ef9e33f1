"""Have JupyterLite build its pages around the lessons, and add a front page and our scripts."""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import nbformat
from jinja2 import Template

from ..course import OURS, Course
from ..lessons import title
from ..links import site_page
from .downloads import PYODIDE_VERSION, PYTHON_VERSION
from .notebooks import extra_packages, for_the_browser
from .tools import run

HERE = Path(__file__).parent
PYODIDE_FOLDER = f"pyodide-{PYODIDE_VERSION}"
WHEELS_WITH_SCRIPTS = ["jupyterlite-pyodide-kernel", "jupyterlab-widgets", "anywidget"]


def build_pages(
    course: Course, wheels: dict[str, Path], preloaded: list[str], site: Path, work: Path
) -> None:
    lessons = [OURS / lesson.file_name for lesson in course.lessons]
    source = work / "lite"
    (source / "files").mkdir(parents=True)
    for lesson in lessons:
        nbformat.write(for_the_browser(lesson), source / "files" / lesson.name)
    write_json(source / "jupyter-lite.json", {"jupyter-config-data": page_settings(preloaded)})
    options = {
        "apps": ["notebooks", "tree", "edit", "consoles"],
        "federated_extensions": [str(wheels[name]) for name in WHEELS_WITH_SCRIPTS],
        "ignore_sys_prefix": True,  # take no extension that happens to be installed here
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(site),
    }
    write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    run("build JupyterLite", [sys.executable, "-m", "jupyterlite_core", "build"], source)

    shutil.copytree(HERE / "static", site / "course")
    add_to_lesson_page(site / "notebooks" / "index.html")
    (site / "index.html").write_text(front_page(lessons), encoding="utf-8")
    (site / ".nojekyll").touch()  # or GitHub Pages may drop files whose names start with _


def page_settings(preloaded: list[str]) -> dict[str, Any]:
    """settings.json, and where the kernel finds its Python."""
    startup = f"/lib/python{PYTHON_VERSION}/site-packages/perceptron_startup.py"
    kernel = {
        "pyodideUrl": f"./{PYODIDE_FOLDER}/pyodide.mjs",
        "loadPyodideOptions": {"packages": preloaded, "env": {"PYTHONSTARTUP": startup}},
    }
    settings = json.loads((HERE / "settings.json").read_bytes())
    settings["litePluginSettings"] = {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}
    return settings


def add_to_lesson_page(page: Path) -> None:
    """Add our style sheet, script, bar and message box to JupyterLite's page for a notebook."""
    additions = (HERE / "lesson.html").read_text(encoding="utf-8")
    stock = page.read_text(encoding="utf-8")
    page.write_text(stock.replace("</body>", additions + "</body>"), encoding="utf-8")


def front_page(lessons: list[Path]) -> str:
    template = Template((HERE / "index.html.j2").read_text(encoding="utf-8"), autoescape=True)
    entries = [
        {"title": title(lesson), "link": site_page(lesson.name), "extras": extra_packages(lesson)}
        for lesson in lessons
    ]
    return template.render(lessons=entries)


def write_json(path: Path, value: Any) -> None:
    path.write_text(json.dumps(value, indent=2), encoding="utf-8")
