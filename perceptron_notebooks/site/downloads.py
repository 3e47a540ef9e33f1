"""Fetch Pyodide with npm and the wheels with pip, each checked against its pinned hash."""

import base64
import hashlib
import sys
import tarfile
from pathlib import Path

from .tools import run

# Pyodide is Python compiled to WebAssembly. These four belong together.
PYODIDE_VERSION = "314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
PYTHON_VERSION = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"

PYODIDE_FILES = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]
REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def download_pyodide(folder: Path) -> None:
    """Put the files that a browser needs to run Pyodide into a new folder."""
    folder.mkdir()
    run("download Pyodide", ["npm", "pack", f"pyodide@{PYODIDE_VERSION}"], folder)
    archive = folder / f"pyodide-{PYODIDE_VERSION}.tgz"
    digest = hashlib.sha512(archive.read_bytes()).digest()
    if base64.b64encode(digest).decode() != PYODIDE_SHA512:
        raise ValueError(f"{archive.name} does not have its pinned hash, so nothing was written.")
    with tarfile.open(archive) as tar:
        for name in PYODIDE_FILES:
            packed = tar.extractfile(f"package/{name}")
            assert packed is not None
            (folder / name).write_bytes(packed.read())
    archive.unlink()


def download_wheels(folder: Path) -> dict[str, Path]:
    """Put the wheels of requirements.txt into a new folder, and return them by name."""
    folder.mkdir()
    options = [
        f"--requirement={REQUIREMENTS}",
        "--require-hashes",
        "--no-deps",
        "--only-binary=:all:",
        f"--platform={PLATFORM}",
        f"--python-version={PYTHON_VERSION}",
    ]
    run("download the wheels", [sys.executable, "-m", "pip", "download", *options], folder)
    return {package_name(wheel): wheel for wheel in sorted(folder.glob("*.whl"))}


def package_name(wheel: Path) -> str:
    """For stack_data-0.6.3-py3-none-any.whl, "stack-data"."""
    return wheel.name.split("-")[0].replace("_", "-")
