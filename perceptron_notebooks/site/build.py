"""Build the browser edition, step by step."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ..course import Course
from ..output import files_in, publish
from .downloads import download_pyodide, download_wheels
from .pages import PYODIDE_FOLDER, build_pages
from .runtime import build_runtime
from .tools import check_tools


def build_site(course: Course, folder: Path) -> None:
    """Nothing is written to the folder until the whole site has been built."""
    check_tools()
    with TemporaryDirectory() as temporary:
        work = Path(temporary).resolve()
        pyodide, site = work / "pyodide", work / "site"

        print("Downloading Pyodide and the packages...", flush=True)
        download_pyodide(pyodide)
        wheels = download_wheels(work / "wheels")

        print("Compiling the packages...", flush=True)
        preloaded = build_runtime(pyodide, wheels, work)

        print("Building the pages...", flush=True)
        build_pages(course, wheels, preloaded, site, work)
        pyodide.rename(site / PYODIDE_FOLDER)
        publish(files_in(site), folder, "site")
