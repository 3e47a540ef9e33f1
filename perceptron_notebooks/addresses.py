"""Make sense of the address of a repository, a hub or a site.

An address may hold a password or a token, so no result and no message here repeats one.
"""

import re
import subprocess

ADVICE = "Publish the repository, then give its address: --links https://github.com/OWNER/REPO"

LOGIN = r"(?:.*@)?"
HOST = r"(?P<host>\w[\w.-]*)"
PORT = r"(?P<port>:\d+)?"
PATH = r"(?P<path>[\w.~%+/-]*)(?:[?#].*)?"
NOT_A_URL_OR_FOLDER = r"(?!.*://|[./~])"
WEB_URL = re.compile(rf"(?P<scheme>https?)://{LOGIN}{HOST}{PORT}{PATH}")
GIT_URL = re.compile(rf"(?:ssh|git)://{LOGIN}{HOST}{PORT}{PATH}")
SHORT_FORM = re.compile(rf"{NOT_A_URL_OR_FOLDER}{LOGIN}{HOST}[:/]{PATH}")  # git@host:owner/repo


def repository_address(given: str) -> str:
    """The web address of a repository, from any form that git takes, or of this clone's origin."""
    address = (given or origin()).strip()
    on_the_web = WEB_URL.fullmatch(address)
    match = on_the_web or GIT_URL.fullmatch(address) or SHORT_FORM.fullmatch(address)
    if not match or not match["path"].strip("/"):
        raise ValueError(f"That is not the public address of a repository. {ADVICE}")
    host, path = match["host"].lower(), match["path"].strip("/")

    service = host.removeprefix("www.").removeprefix("ssh.")
    if service in ("github.com", "gitlab.com"):
        if not is_front_page(service, path):
            raise ValueError(f"Give the repository's own address: https://{service}/OWNER/REPO")
        return f"https://{service}/{path.removesuffix('.git')}"
    if on_the_web:
        return f"{match['scheme']}://{host}{match['port'] or ''}/{path}"
    return f"https://{host}/{path}"


def origin() -> str:
    """Where the clone that we are in came from."""
    try:
        return subprocess.check_output(
            ["git", "remote", "get-url", "origin"], text=True, stderr=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError):
        raise ValueError(f"git finds no origin here, so no public address. {ADVICE}") from None


def is_front_page(service: str, path: str) -> bool:
    """Whether the path names a repository, and not its owner or a page inside it."""
    parts = path.split("/")
    if service == "github.com":
        return len(parts) == 2
    return len(parts) >= 2 and "-" not in parts  # GitLab nests groups, and puts /-/ before a page


def split_web_address(address: str, complaint: str) -> tuple[str, str]:
    """An http or https address as its server and its path, without login or query."""
    match = WEB_URL.fullmatch(address.strip())
    if not match:
        raise ValueError(complaint)
    return f"{match['scheme']}://{match['host']}{match['port'] or ''}", match["path"]
