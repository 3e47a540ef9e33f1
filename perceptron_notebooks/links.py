"""Markdown lists of links that open each lesson: in the browser edition, on Binder or on a hub."""

import re
from collections.abc import Callable
from urllib.parse import quote, urlencode, urlsplit

from .addresses import ADVICE, repository_address, split_web_address
from .course import Course
from .sources.linking import link

BINDER = "https://mybinder.org"
BRANCH = "lessons"  # holds what --handout writes, and so no source or model answer
PRIVATE_ENDINGS = ("local", "localhost", "internal", "lan")


def to_binder_and_pages(course: Course, address: str) -> str:
    """For a copy of our repository: Binder's links and, on GitHub, those of its Pages site."""
    repository = repository_address(address)
    links = to_binder(course, repository, "HEAD", "notebooks/")
    if urlsplit(repository).hostname == "github.com":
        return f"{links}\n\n{to_site(course, pages_address(repository))}"
    return links


def to_binder(course: Course, address: str, branch: str = BRANCH, folder: str = "") -> str:
    start = f"{binder_address(repository_address(address))}/{branch}?urlpath=lab/tree/{folder}"
    first = start + quote(course.lessons[0].file_name)
    links = link_list(course, lambda name: start + quote(name))
    return f"[![Open in Binder]({BINDER}/badge_logo.svg)]({first})\n\n{links}"


def to_site(course: Course, address: str) -> str:
    server, path = split_web_address(
        address, "--site-url needs the site's web address, such as https://example.edu/perceptron/"
    )
    folder = re.sub(r"(/notebooks)?/index\.html$", "", path)  # a lesson's address will do
    site = f"{server}{folder.rstrip('/')}/"
    links = link_list(course, lambda name: site + site_page(name))
    return f"[The browser edition]({site}) needs no account and no installation:\n\n{links}"


def to_hub(course: Course, address: str, hub_address: str) -> str:
    repository = repository_address(address)
    server, path = split_web_address(
        hub_address, "--hub needs the hub's web address, such as https://hub.example.edu"
    )
    prefix = re.sub(r"/(hub|user)(/.*)?$", "", path)  # any page of the hub will do
    hub = server + prefix.rstrip("/")
    return link_list(course, lambda name: hub_link(hub, repository, name))


def link_list(course: Course, link_to: Callable[[str], str]) -> str:
    links = [link(lesson.title, link_to(lesson.file_name)) for lesson in course.lessons]
    return "\n".join(f"- {each}" for each in links)


def site_page(lesson: str) -> str:
    """A lesson's address within the browser edition."""
    return f"notebooks/index.html?path={quote(lesson)}"


def pages_address(repository: str) -> str:
    """Where GitHub Pages publishes the site of a repository on GitHub."""
    owner, name = repository.split("/")[-2:]
    host = f"{owner.lower()}.github.io"
    if name.lower() == host:
        return f"https://{host}/"
    return f"https://{host}/{name}/"


def binder_address(repository: str) -> str:
    parts = urlsplit(repository)
    host, path = parts.hostname or "", parts.path.strip("/")
    ending = host.rpartition(".")[2]
    if "." not in host or not ending.isalpha() or ending in PRIVATE_ENDINGS:
        raise ValueError(f"The repository has no public address that Binder can reach. {ADVICE}")

    if host == "github.com":
        source = f"gh/{path}"
    elif host == "gitlab.com":
        source = f"gl/{quote(path, safe='')}"
    else:
        source = f"git/{quote(repository, safe='')}"
    return f"{BINDER}/v2/{source}"


def hub_link(hub: str, repository: str, lesson: str) -> str:
    """An nbgitpuller link. It pulls BRANCH into a folder named after it and the repository."""
    folder = f"{repository.rpartition('/')[2].removesuffix('.git')}-{BRANCH}"
    page = f"lab/tree/{folder}/{quote(lesson)}"
    query = urlencode({"repo": repository, "branch": BRANCH, "targetPath": folder, "urlpath": page})
    return f"{hub}/hub/user-redirect/git-pull?{query}"
