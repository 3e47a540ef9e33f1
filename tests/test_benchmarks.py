"""The benchmarks are run by hand, and share the tests' helpers, which change."""

import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "benchmarks"


@pytest.mark.slow
@pytest.mark.parametrize("script", sorted(path.name for path in FOLDER.glob("*.py")))
def test_a_benchmark_finds_all_that_it_imports(script):
    load = [sys.executable, "-c", f"import runpy; runpy.run_path({str(FOLDER / script)!r})"]
    result = subprocess.run(load, cwd=FOLDER, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
