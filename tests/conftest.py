"""What every test shares: the released versions, and how tests are divided among workers."""

import io
import os
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
RELEASES = {"0.1.0": "eea096f", "0.2.0": "961e6ec"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a kernel, a server or a build stay on one worker.

    That is each notebook, each folder of tests/, and each file that is directly in tests/.
    """
    for item in items:
        group = Path(*item.path.relative_to(ROOT).parts[:2])
        if item.path.suffix == ".ipynb":
            group = item.path.relative_to(ROOT)
        item.add_marker(pytest.mark.xdist_group(group.as_posix()))


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """`released("0.2.0")` is a folder with that release's files, from git's history. Read only."""

    @cache
    def files_of(version):
        command = ["git", "-C", ROOT, "archive", RELEASES[version]]
        try:
            archive = subprocess.run(command, capture_output=True, check=True).stdout
        except (OSError, subprocess.CalledProcessError):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("needs git's history")
        folder = tmp_path_factory.mktemp(f"release-{version}")
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        return folder

    return files_of
