"""How the tests and the notebooks are divided among workers."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parent


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Tests that share a kernel, a server or a build stay on one worker.

    That is each notebook, each folder of tests/, and each file that is directly in tests/.
    """
    for item in items:
        path = item.path.relative_to(ROOT)
        group = path if path.suffix == ".ipynb" else Path(*path.parts[:2])
        item.add_marker(pytest.mark.xdist_group(group.as_posix()))
