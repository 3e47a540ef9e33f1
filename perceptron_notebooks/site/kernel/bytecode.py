"""Compile the modules that every lesson imports, so that no learner's browser has to.

Bytecode belongs to one version of Python, so this runs in Pyodide itself, during the build.
"""

import py_compile
import sys
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path

# These keep their source, for tracebacks and `??`. The others' would add 2 MB to the download.
WORTH_READING = ("/build/packages/perceptron/", "/build/packages/numpy/")
STDLIB_ZIP = next(folder for folder in sys.path if folder.endswith(".zip"))


def compile_file(source: str, bytecode: str, name_in_tracebacks: str) -> None:
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH  # valid whatever the source's date
    py_compile.compile(source, bytecode, name_in_tracebacks, doraise=True, invalidation_mode=mode)


sys.dont_write_bytecode = True
sys.path += sorted(str(package) for package in Path("/build/packages").iterdir())
try:
    import_module("perceptron_browser")
finally:
    sys.stderr = sys.__stderr__  # the kernel takes it over, which would hide any error here

for file in {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}:
    if not file.endswith(".py"):
        continue
    if file.startswith(WORTH_READING):
        compile_file(file, cache_from_source(file), file)
    else:
        source = file.replace(STDLIB_ZIP, "/build/stdlib")
        compile_file(source, source + "c", file)
        Path(source).unlink()
