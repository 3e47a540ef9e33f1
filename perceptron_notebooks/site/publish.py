"""Copy a finished site into the user's folder, replacing only what an earlier build wrote."""

import hashlib
from pathlib import Path

from ..output import check_nothing_is_in_the_way, find_obstacle, replace_file, writing_to

# A line for each file that we wrote: its SHA-256 hash, a space, and its name.
RECORD = ".perceptron-site"
HEADING = "# Written by perceptron-notebooks --site, which replaces only the files listed here."


def publish(site: Path, folder: Path) -> None:
    files = [path for path in sorted(site.rglob("*")) if path.is_file()]
    new = {(sha256(path), path.relative_to(site).as_posix()) for path in files}
    names = {name for _, name in new}

    with writing_to(folder):
        check_nothing_is_in_the_way(folder, [RECORD], is_record)
        old = read_record(folder / RECORD)

        def is_ours(path: Path) -> bool:
            return (sha256(path), path.relative_to(folder).as_posix()) in old

        check_nothing_is_in_the_way(folder, sorted(names), is_ours)
        write_record(folder / RECORD, old | new)  # so that an interrupted build can be repeated

        for digest, name in sorted(new):
            # A file that has not changed keeps its date, and so stays in learners' caches.
            if not (folder / name).exists() or sha256(folder / name) != digest:
                replace_file(folder / name, (site / name).read_bytes())
        for name in {name for _, name in old} - names:
            if not find_obstacle(folder, name, is_ours):
                (folder / name).unlink(missing_ok=True)
        write_record(folder / RECORD, new)


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def is_record(path: Path) -> bool:
    return path.read_bytes().startswith(HEADING.encode())


def read_record(path: Path) -> set[tuple[str, str]]:
    if not path.exists():
        return set()
    entries = set()
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        digest, _, name = line.partition(" ")
        if not Path(name).anchor and ".." not in Path(name).parts:  # never outside the folder
            entries.add((digest, name))
    return entries


def write_record(path: Path, entries: set[tuple[str, str]]) -> None:
    lines = [f"{digest} {name}" for digest, name in sorted(entries)]
    replace_file(path, "\n".join([HEADING, *lines, ""]).encode())
