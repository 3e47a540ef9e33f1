"""What --site, --html and --handout replace, and what they refuse to."""

import os

import pytest

from perceptron_notebooks import output

RECORD = ".perceptron-site"


def contents(folder):
    return {name: text.decode() for name, text in output.files_in(folder).items() if name != RECORD}


@pytest.fixture
def publishing(tmp_path):
    """Publish these files to tmp_path/out."""

    def run(files, job="site"):
        output.publish({name: text.encode() for name, text in files.items()}, tmp_path / "out", job)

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


@pytest.mark.parametrize("theirs", ["index.html", "a", "a/page", RECORD])
def test_nothing_is_written_if_a_strangers_file_is_in_the_way(publishing, tmp_path, theirs):
    path = tmp_path / "out" / theirs
    path.parent.mkdir(exist_ok=True)
    path.write_text("mine")
    with pytest.raises(ValueError, match=f"{theirs} may hold someone"):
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
    with pytest.raises(ValueError, match="a may hold someone"):
        publishing({"a/page": "1"})
    assert os.listdir(tmp_path / "elsewhere") == []


def test_an_interrupted_build_can_be_repeated(publishing, tmp_path, monkeypatch):
    def fail_at_b(path, content, replace=output.replace_file):
        if path.name == "b":
            raise OSError(28, "No space left on device")
        replace(path, content)

    with monkeypatch.context() as patch, pytest.raises(ValueError, match="No space left"):
        patch.setattr(output, "replace_file", fail_at_b)
        publishing({"a": "1", "b": "1"})
    publishing({"a": "2", "b": "2"})
    assert contents(tmp_path / "out") == {"a": "2", "b": "2"}


def test_one_job_leaves_another_jobs_files(publishing, tmp_path):
    publishing({"a": "1"})
    publishing({"b": "1"}, job="html")
    assert (tmp_path / "out/a").exists()


def test_a_site_from_the_last_release_is_replaced(publishing, tmp_path):
    heading = "# Written by perceptron-notebooks --site, which replaces only the files listed here."
    (tmp_path / "out" / RECORD).write_text(f"{heading}\n{output.sha256(b'1')} a\n")
    (tmp_path / "out/a").write_text("1")
    publishing({"a": "2"})
    assert contents(tmp_path / "out") == {"a": "2"}
