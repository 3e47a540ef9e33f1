import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
from nbformat.v4 import new_code_cell

from perceptron_notebooks import command, links
from perceptron_notebooks.course import read_course

REPOSITORY = "https://github.com/ada/course"
START = "HEAD?urlpath=lab/tree/notebooks/00_start.ipynb"


@pytest.fixture
def lessons(write_course, tmp_path, monkeypatch):
    """Our course is two lessons, in a clone that has no origin yet."""
    start = [new_code_cell("# a comment"), "## Small\n\n# Start here"]
    course = read_course(write_course({"00_start.ipynb": start, "untitled.ipynb": []}))
    monkeypatch.setattr(command, "load", lambda folder: course)
    monkeypatch.chdir(tmp_path)
    subprocess.run(["git", "init", "-q"], check=True)
    return course


def test_a_badge_and_a_titled_link_for_each_lesson(lessons, capsys):
    command.main(["--links", REPOSITORY])
    binder = "https://mybinder.org/v2/gh/ada/course/HEAD?urlpath=lab/tree/notebooks"
    site = "https://ada.github.io/course/"
    assert capsys.readouterr().out.splitlines() == [
        f"[![Open in Binder](https://mybinder.org/badge_logo.svg)]({binder}/00_start.ipynb)",
        "",
        f"- [Start here]({binder}/00_start.ipynb)",
        f"- [untitled]({binder}/untitled.ipynb)",
        "",
        f"[The browser edition]({site}) needs no account and no installation:",
        "",
        f"- [Start here]({site}notebooks/index.html?path=00_start.ipynb)",
        f"- [untitled]({site}notebooks/index.html?path=untitled.ipynb)",
    ]


@pytest.mark.parametrize(
    ("argv", "site"),
    [
        (["git@github.com:Ada/Course.git"], "https://ada.github.io/Course/"),
        (["github.com/Ada/ada.github.io"], "https://ada.github.io/"),
        (["--site-url", "https://ada:SECRET@example.edu/~ada/ml"], "https://example.edu/~ada/ml/"),
        (["--site-url", "http://pc:8000/notebooks/index.html?path=a.ipynb"], "http://pc:8000/"),
    ],
)
def test_the_browser_editions_address(lessons, capsys, argv, site):
    command.main(["--links", *argv])
    last = capsys.readouterr().out.splitlines()[-1]
    assert last == f"- [untitled]({site}notebooks/index.html?path=untitled.ipynb)"


def test_a_lecturers_binder_links_lead_into_the_handouts_branch(lessons, capsys):
    command.main(["--course", "course", "--links", REPOSITORY])
    printed = capsys.readouterr()
    binder = "https://mybinder.org/v2/gh/ada/course/lessons?urlpath=lab/tree"
    assert printed.out.splitlines()[-1] == f"- [untitled]({binder}/untitled.ipynb)"
    assert "--handout" in printed.err


def test_only_github_is_known_to_have_a_site(lessons):
    assert "browser edition" not in links.to_binder_and_pages(lessons, "gitlab.com/ada/course")


@pytest.mark.parametrize(
    "address",
    [
        "https://github.com/ada/course.git",
        "https://www.GitHub.com/ada/course/",
        "https://github.com/ada/course?tab=readme#top",
        "github.com/ada/course",
        "git@github.com:ada/course.git",
        "git://github.com/ada/course.git",
        "ssh://git@ssh.github.com:443/ada/course.git",
        "https://SECRET@github.com/ada/course.git",
        "https://ada:SE/CR@E#T@github.com/ada/course.git",
    ],
)
def test_every_form_of_origin_gives_the_same_links(lessons, capsys, address):
    subprocess.run(["git", "remote", "add", "origin", address], check=True)
    command.main(["--links"])
    assert capsys.readouterr().out == links.to_binder_and_pages(lessons, REPOSITORY) + "\n"


@pytest.mark.parametrize(
    ("address", "source"),
    [
        ("git@github.com:123/a.b.git", "gh/123/a.b"),
        ("git@gitlab.com:uni/ml/course.git", "gl/uni%2Fml%2Fcourse"),
        ("ssh://git@git.example.edu:22/c.git", "git/https%3A%2F%2Fgit.example.edu%2Fc.git"),
        ("https://a:b@git.example.edu:8443/c", "git/https%3A%2F%2Fgit.example.edu%3A8443%2Fc"),
    ],
)
def test_other_hosts(lessons, address, source):
    assert f"(https://mybinder.org/v2/{source}/{START})" in links.to_binder_and_pages(
        lessons, address
    )


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/home/ada@example.edu/course", "public address"),
        ("../course", "public address"),
        ("ada/course", "public address"),
        (r"C:\course", "public address"),
        ("file:///srv/course.git", "public address"),
        ("git@my-alias:ada/course.git", "public address"),
        ("http://ada:SECRET@localhost:3000/course", "public address"),
        ("http://192.168.1.2/course", "public address"),
        ("https://ada:SECRET@github.com", "public address"),
        ("https://ada:SECRET@github.com/ada", "OWNER/REPO"),
        ("https://github.com/ada/course/tree/draft", "own address"),
    ],
)
def test_an_unusable_address_is_refused_and_not_repeated(lessons, address, cause):
    with pytest.raises(SystemExit, match=cause) as stop:
        command.main(["--links", address])
    assert "SECRET" not in str(stop.value)


def test_a_clone_with_no_origin(lessons, capsys):
    with pytest.raises(SystemExit, match="no public address.*--links https://"):
        command.main(["--links"])
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("hub", "base"),
    [
        ("https://hub.example.edu", "https://hub.example.edu"),
        ("https://ada:SECRET@hub.example.edu/hub/home?token=SECRET", "https://hub.example.edu"),
        ("https://example.edu/jupyter/user/ada/lab", "https://example.edu/jupyter"),
        ("http://127.0.0.1:8000/", "http://127.0.0.1:8000"),
    ],
)
def test_hub_links(lessons, capsys, hub, base):
    command.main(["--links", "git@github.com:ada/course.git", "--hub", hub])
    for line, lesson in zip(capsys.readouterr().out.splitlines(), lessons.lessons, strict=True):
        url = line.partition("](")[2].removesuffix(")")
        assert url.startswith(f"{base}/hub/user-redirect/git-pull?")
        assert parse_qs(urlsplit(url).query) == {
            "repo": [REPOSITORY],
            "branch": ["lessons"],
            "targetPath": ["course-lessons"],
            "urlpath": [f"lab/tree/course-lessons/{lesson.file_name}"],
        }


@pytest.mark.parametrize("hub", ["", "hub.example.edu", "ssh://hub.example.edu"])
def test_a_hub_needs_a_web_address(lessons, hub):
    with pytest.raises(SystemExit, match="--hub needs"):
        command.main(["--links", REPOSITORY, "--hub", hub])
