"""Build the browser edition, step by step."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ..course import Course
from ..imports import check_imports
from ..output import files_in, publish
from .downloads import download_pyodide, download_wheels
from .front import write_front_page
from .pages import PYODIDE_FOLDER, build_pages
from .runtime import build_runtime, importable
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
        check_imports(course, importable(pyodide, wheels))

        print("Compiling the packages...", flush=True)
        python_files = build_runtime(pyodide, wheels, work)

        print("Building the pages...", flush=True)
        build_pages(course, wheels, site, work)
        pyodide.rename(site / PYODIDE_FOLDER)
        write_front_page(course, site, [f"{PYODIDE_FOLDER}/{name}" for name in python_files])
        publish(files_in(site), folder, "site")
