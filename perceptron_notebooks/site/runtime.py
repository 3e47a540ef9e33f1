"""The Python that runs in the browser: Pyodide, our packages, and the list that names them all."""

import hashlib
import json
import shutil
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .downloads import PYODIDE_FILES, PYODIDE_VERSION
from .tools import run

PACKAGE = Path(__file__).parents[1]
KERNEL_CODE = Path(__file__).with_name("kernel")
DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"

# These load when a cell imports them, with the packages listed. All others load at the start.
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
    (pyodide / "python_stdlib.zip").write_bytes(zipped(stdlib))

    # Pyodide's lock file lists every package that it can load, with its address and hash.
    lock_file = pyodide / "pyodide-lock.json"
    lock = json.loads(lock_file.read_bytes())
    for entry in lock["packages"].values():
        entry["file_name"] = DISTRIBUTION + entry["file_name"]
    ours = sorted(packages.iterdir())
    for package in ours:
        lock["packages"][package.name] = add_package(package, pyodide)
    # worker.js asks for our package alone, and so gets all of these.
    at_start = [package.name for package in ours if package.name not in ON_DEMAND]
    lock["packages"]["perceptron"]["depends"] = [name for name in at_start if name != "perceptron"]
    lock_file.write_text(json.dumps(lock), encoding="utf-8")
    shutil.copyfile(KERNEL_CODE / "worker.js", pyodide / "worker.js")
    return [*PYODIDE_FILES, *(lock["packages"][name]["file_name"] for name in at_start)]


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


def add_package(package: Path, pyodide: Path) -> dict[str, Any]:
    """Zip a package into the Pyodide folder, and return its entry for the lock file."""
    content = zipped(package)
    sha256 = hashlib.sha256(content).hexdigest()
    file_name = f"{package.name}-{sha256[:12]}.zip"  # new content, new name: no stale cache
    (pyodide / file_name).write_bytes(content)
    return {
        "name": package.name,
        "version": version_of(package),
        "file_name": file_name,
        "sha256": sha256,
        "imports": [package.name.replace("-", "_")],
        "depends": ON_DEMAND.get(package.name, []),
        "install_dir": "site",
        "package_type": "package",
    }


def version_of(package: Path) -> str:
    for info in package.glob("*.dist-info"):
        return info.stem.split("-")[1]
    return "0"


def zipped(folder: Path) -> bytes:
    """The folder as a zip file with no dates in it, so that equal files give equal bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                name = ZipInfo(path.relative_to(folder).as_posix())
                archive.writestr(name, path.read_bytes(), ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()
