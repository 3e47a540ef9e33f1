"""Markdown lists of links that open each lesson: in the browser edition, on Binder or on a hub."""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

from .addresses import ADVICE, repository_address, split_web_address
from .lessons import title

BINDER = "https://mybinder.org"
PRIVATE_ENDINGS = ("local", "localhost", "internal", "lan")


def to_binder_and_pages(lessons: list[Path], address: str) -> str:
    """Binder's badge and links. For a repository on GitHub, the links to its Pages site too."""
    repository = repository_address(address)
    badge = f"[![Open in Binder]({BINDER}/badge_logo.svg)]"
    parts = [
        f"{badge}({binder_link(repository, lessons[0].name)})",
        link_list(lessons, lambda name: binder_link(repository, name)),
    ]
    if urlsplit(repository).hostname == "github.com":
        parts.append(to_site(lessons, pages_address(repository)))
    return "\n\n".join(parts)


def to_site(lessons: list[Path], address: str) -> str:
    server, path = split_web_address(
        address, "--site-url needs the site's web address, such as https://example.edu/perceptron/"
    )
    folder = re.sub(r"(/notebooks)?/index\.html$", "", path)  # a lesson's address will do
    site = f"{server}{folder.rstrip('/')}/"
    links = link_list(lessons, lambda name: site + site_page(name))
    return f"[The browser edition]({site}) needs no account and no installation:\n\n{links}"


def to_hub(lessons: list[Path], address: str, hub_address: str) -> str:
    repository = repository_address(address)
    server, path = split_web_address(
        hub_address, "--hub needs the hub's web address, such as https://hub.example.edu"
    )
    prefix = re.sub(r"/(hub|user)(/.*)?$", "", path)  # any page of the hub will do
    hub = server + prefix.rstrip("/")
    return link_list(lessons, lambda name: hub_link(hub, repository, name))


def link_list(lessons: list[Path], link_to: Callable[[str], str]) -> str:
    return "\n".join(f"- [{title(lesson)}]({link_to(lesson.name)})" for lesson in lessons)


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


def binder_link(repository: str, lesson: str) -> str:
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
    return f"{BINDER}/v2/{source}/HEAD?urlpath=lab/tree/notebooks/{quote(lesson)}"


def hub_link(hub: str, repository: str, lesson: str) -> str:
    """An nbgitpuller link. It pulls the default branch into a folder named after the repository."""
    folder = repository.rpartition("/")[2]
    query = urlencode({"repo": repository, "urlpath": f"lab/tree/{folder}/notebooks/{lesson}"})
    return f"{hub}/hub/user-redirect/git-pull?{query}"
