import os
import shutil
import subprocess

import pytest

from homework.lecturer import Lecturer, programs_with_nbgrader


@pytest.fixture(scope="session")
def programs(tmp_path_factory):
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    if not shutil.which("bwrap"):
        give_up("needs bubblewrap")
    try:
        return programs_with_nbgrader(tmp_path_factory.mktemp("nbgrader"))
    except (OSError, subprocess.CalledProcessError) as error:
        give_up(f"Cannot make an environment with nbgrader: {error}")


@pytest.fixture(scope="session")
def new_lecturer(programs, tmp_path_factory):
    """Makes a lecturer who has just released the homework."""
    first = Lecturer(tmp_path_factory.mktemp("lecturer"), programs)
    first.copy_course()
    first.run("nbgrader", "generate_assignment", "hw1")

    def make():
        lecturer = Lecturer(tmp_path_factory.mktemp("lecturer"), programs)
        shutil.copytree(first.folder, lecturer.folder, dirs_exist_ok=True)
        return lecturer

    return make


@pytest.fixture
def lecturer(new_lecturer):
    return new_lecturer()
