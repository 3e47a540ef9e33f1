"""What --site writes, and what it refuses to."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from perceptron_notebooks import command
from perceptron_notebooks.lessons import find_lessons
from perceptron_notebooks.site import downloads, publish, tools
from perceptron_notebooks.site.pages import PYODIDE_FOLDER
from perceptron_notebooks.site.runtime import DISTRIBUTION

ROOT = Path(__file__).parents[2]


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != publish.RECORD]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def publishing(tmp_path):
    """Publish a site made of these files to tmp_path/out."""

    def run(files):
        shutil.rmtree(tmp_path / "site", ignore_errors=True)
        for name, text in files.items():
            (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "site" / name).write_text(text)
        publish.publish(tmp_path / "site", tmp_path / "out")

    (tmp_path / "out").mkdir()
    return run


def test_a_second_build_replaces_the_first_and_nothing_else(publishing, tmp_path):
    out = tmp_path / "out"
    publishing({"index.html": "1", "a/same": "1", "a/old": "1", "a/edited": "1"})
    (out / "CNAME").write_text("mine")
    (out / "a/edited").write_text("mine")
    os.utime(out / "a/same", (0, 0))
    publishing({"index.html": "2", "a/same": "1"})
    assert contents(out) == {"index.html": "2", "a/same": "1", "a/edited": "mine", "CNAME": "mine"}
    assert (out / "a/same").stat().st_mtime == 0


@pytest.mark.parametrize("theirs", ["index.html", "a", "a/page", publish.RECORD])
def test_nothing_is_written_if_a_strangers_file_is_in_the_way(publishing, tmp_path, theirs):
    path = tmp_path / "out" / theirs
    path.parent.mkdir(exist_ok=True)
    path.write_text("mine")
    with pytest.raises(ValueError, match=f"{theirs} is not from an earlier export"):
        publishing({"index.html": "1", "a/page": "1", "other": "1"})
    assert [each for each in (tmp_path / "out").rglob("*") if each.is_file()] == [path]
    assert path.read_text() == "mine"


def test_a_file_of_the_site_that_was_edited_is_not_replaced(publishing, tmp_path):
    publishing({"index.html": "1"})
    (tmp_path / "out/index.html").write_text("mine")
    with pytest.raises(ValueError, match="index.html"):
        publishing({"index.html": "2"})
    assert contents(tmp_path / "out") == {"index.html": "mine"}


def test_nothing_is_written_through_a_link(publishing, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "out/a").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ValueError, match="a is not from an earlier export"):
        publishing({"a/page": "1"})
    assert os.listdir(tmp_path / "elsewhere") == []


def test_an_interrupted_build_can_be_repeated(publishing, tmp_path, monkeypatch):
    def fail_at_b(path, content, replace=publish.replace_file):
        if path.name == "b":
            raise OSError(28, "No space left on device")
        replace(path, content)

    with monkeypatch.context() as patch, pytest.raises(ValueError, match="No space left"):
        patch.setattr(publish, "replace_file", fail_at_b)
        publishing({"a": "1", "b": "1"})
    publishing({"a": "2", "b": "2"})
    assert contents(tmp_path / "out") == {"a": "2", "b": "2"}


def test_a_missing_tool_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="needs npm, which is not on PATH"):
        command.main(["--site", str(tmp_path / "out")])
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    with pytest.raises(SystemExit, match="--extra site"):
        command.main(["--site", str(tmp_path / "out")])
    assert os.listdir(tmp_path) == []


def test_a_failed_tool_is_quoted(tmp_path):
    with pytest.raises(ValueError, match="(?s)Could not download it.*no network"):
        tools.run("download it", [sys.executable, "-c", "exit('no network')"], tmp_path)


def test_pyodide_with_another_hash_is_refused(tmp_path, monkeypatch):
    def pack_something_else(job, command, folder):
        (folder / f"pyodide-{downloads.PYODIDE_VERSION}.tgz").write_text("something else")

    monkeypatch.setattr(downloads, "run", pack_something_else)
    with pytest.raises(ValueError, match="does not have its pinned hash"):
        downloads.download_pyodide(tmp_path / "pyodide")


def test_a_wheel_with_another_hash_is_refused(tmp_path, monkeypatch):
    (tmp_path / "comm-1.0-py3-none-any.whl").write_text("something else")
    pinned = tmp_path / "requirements.txt"
    pinned.write_text(f"--no-index\n--find-links .\ncomm==1.0 --hash=sha256:{'0' * 64}")
    monkeypatch.setattr(downloads, "REQUIREMENTS", pinned)
    with pytest.raises(ValueError, match="(?i)do not match the hashes"):
        downloads.download_wheels(tmp_path / "wheels")


def test_the_site_has_every_lesson_and_the_courses_notebook_settings(site):
    assert sorted(os.listdir(site / "files")) == [lesson.name for lesson in find_lessons()]
    settings = json.loads((site / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    tracker = "@jupyterlab/notebook-extension:tracker"
    for_jupyterlab = json.loads((ROOT / "binder/overrides.json").read_bytes())[tracker]
    assert for_jupyterlab.items() <= settings["settingsOverrides"][tracker].items()
    assert len(settings["federated_extensions"]) == 3, "none from this machine's own JupyterLab"


def test_every_package_is_here_or_in_the_distribution_at_the_listed_version(site):
    packages = json.loads((site / PYODIDE_FOLDER / "pyodide-lock.json").read_bytes())["packages"]
    for entry in packages.values():
        if not entry["file_name"].startswith(DISTRIBUTION):
            assert publish.sha256(site / PYODIDE_FOLDER / entry["file_name"]) == entry["sha256"]
    for line in Path(__file__).with_name("versions.txt").read_text().splitlines()[1:]:
        name, version = line.split("==")
        assert packages[name]["version"] == version
