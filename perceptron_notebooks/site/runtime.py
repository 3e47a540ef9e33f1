"""The Python that runs in the browser: Pyodide, our packages, and the list that names them all."""

import gzip
import json
import shutil
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ..output import files_in, sha256
from .downloads import PYODIDE_FILES, PYODIDE_VERSION
from .tools import run

PACKAGE = Path(__file__).parents[1]
KERNEL_CODE = Path(__file__).with_name("kernel")
DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"

# These load when a cell imports them, with the packages listed. All others come in one archive.
ON_DEMAND = {
    "charset-normalizer": [],
    "et-xmlfile": [],
    "openpyxl": ["et-xmlfile"],
    "seaborn": ["matplotlib", "pandas"],
}
# What no learner runs, and so need not download.
UNUSED = ["tests", "*.pyi", "*.h", "*.a", "*.data", "labextension", "nbextension", "__pycache__"]


def build_runtime(pyodide: Path, wheels: dict[str, Path], work: Path) -> list[str]:
    """Add our packages to the Pyodide folder. Returns the files that it needs to start."""
    packages, stdlib = work / "packages", work / "stdlib"
    unpack_packages(wheels, packages, work)
    shutil.unpack_archive(pyodide / "python_stdlib.zip", stdlib)
    run("compile the packages", ["node", KERNEL_CODE / "compile.mjs", pyodide, work], work)
    (pyodide / "python_stdlib.zip").write_bytes(zipped([stdlib], ZIP_DEFLATED))

    # The browser unpacks gzip much faster than Python would. Some servers would undo a ".gz".
    at_start = [folder for folder in sorted(packages.iterdir()) if folder.name not in ON_DEMAND]
    archive = save(gzip.compress(zipped(at_start, ZIP_STORED), mtime=0), pyodide, "{}.packages")
    worker = (KERNEL_CODE / "worker.js").read_text(encoding="utf-8")
    (pyodide / "worker.js").write_text(worker.replace("ARCHIVE", archive), encoding="utf-8")

    entries = {name: lock_entry(packages / name, pyodide) for name in ON_DEMAND}
    rewrite_lock(pyodide / "pyodide-lock.json", entries, {folder.name for folder in at_start})
    return [*PYODIDE_FILES, archive]


def rewrite_lock(file: Path, ours: dict[str, Any], loaded: set[str]) -> None:
    """Pyodide's list of what it can fetch: our packages, and its own that are not loaded yet."""
    lock = json.loads(file.read_bytes())
    theirs = {name: entry for name, entry in lock["packages"].items() if name not in loaded}
    for entry in theirs.values():
        entry["file_name"] = DISTRIBUTION + entry["file_name"]
        entry["depends"] = [name for name in entry["depends"] if name not in loaded]
    file.write_text(json.dumps(lock | {"packages": theirs | ours}), encoding="utf-8")


def importable(pyodide: Path, wheels: dict[str, Path]) -> set[str]:
    """What a cell can import beyond the standard library: ours, and Pyodide's distribution."""
    packages = json.loads((pyodide / "pyodide-lock.json").read_bytes())["packages"]
    names = {name for package in packages.values() for name in package["imports"]}
    return (
        names | {name.replace("-", "_") for name in wheels} | {"perceptron", "piplite", "pyodide"}
    )


def unpack_packages(wheels: dict[str, Path], packages: Path, work: Path) -> None:
    """Make a folder in `packages` for each package that the site itself serves."""
    for name, wheel in wheels.items():
        shutil.unpack_archive(wheel, work / "unpacked" / name, "zip")
    # JupyterLite's kernel carries its Python half as wheels inside its own wheel.
    kernel = work / "unpacked" / "jupyterlite-pyodide-kernel"
    for name in ("ipykernel", "piplite", "pyodide-kernel"):
        wheel = next(kernel.rglob(f"{name.replace('-', '_')}-*.whl"))
        shutil.unpack_archive(wheel, work / "unpacked" / name, "zip")

    for folder in (work / "unpacked").iterdir():
        if folder != kernel:
            shutil.copytree(folder, packages / folder.name, ignore=shutil.ignore_patterns(*UNUSED))
    # Pygments can colour 500 languages, and tracebacks need one.
    for lexer in (packages / "pygments" / "pygments" / "lexers").glob("*.py"):
        if lexer.stem not in ("__init__", "_mapping", "python"):
            lexer.unlink()

    course = packages / "perceptron"
    not_needed = shutil.ignore_patterns(".*", "__pycache__")
    shutil.copytree(PACKAGE.with_name("perceptron"), course / "perceptron", ignore=not_needed)
    shutil.copytree(PACKAGE / "updates", course / PACKAGE.name / "updates", ignore=not_needed)
    shutil.copy(KERNEL_CODE / "perceptron_browser.py", course)


def lock_entry(package: Path, pyodide: Path) -> dict[str, Any]:
    """Zip a package into the Pyodide folder, and return its entry for the lock file."""
    content = zipped([package], ZIP_DEFLATED)
    (info,) = package.glob("*.dist-info")
    return {
        "name": package.name,
        "version": info.stem.split("-")[1],
        "file_name": save(content, pyodide, package.name + "-{}.zip"),
        "sha256": sha256(content),
        "imports": [package.name.replace("-", "_")],
        "depends": ON_DEMAND[package.name],
        "install_dir": "site",
        "package_type": "package",
    }


def save(content: bytes, folder: Path, pattern: str) -> str:
    """Write a file with its hash in its name, so that no cache is stale, and return the name."""
    name = pattern.format(sha256(content)[:12])
    (folder / name).write_bytes(content)
    return name


def zipped(folders: list[Path], compression: int) -> bytes:
    """The folders' files as one zip file with no dates in it, so equal files give equal bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for folder in folders:
            for name, content in files_in(folder).items():
                archive.writestr(ZipInfo(name), content, compression, compresslevel=9)
    return buffer.getvalue()
