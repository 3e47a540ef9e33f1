"""Update, pack and restore a learner's folder."""

import os
from pathlib import Path

from ..output import replace_file
from . import work
from .cells import read, stamped, written


def handed_out(lesson: bytes) -> bytes:
    """What a learner's new copy of the lesson holds."""
    return written(stamped(read(lesson, "A lesson")))


def plan_update(path: Path, published: bytes) -> work.Plan:
    """A file that is not a notebook has no record of what was handed out, so it is not replaced."""
    if not path.is_file() or (content := path.read_bytes()) == published:
        return work.Plan()
    if path.suffix != ".ipynb":
        how = "To get that one, rename yours and update again."
        return work.Plan(messages=[f"{path.name} differs from the course's. {how}"])
    try:
        return work.update(path.name, content, published)
    except ValueError as problem:
        return work.Plan(messages=[f"{problem} It was left as it is."])


def notice(published: dict[str, bytes], folder: Path) -> list[str]:
    """What to say at launch, if any of the learner's copies is out of date."""
    names = [name for name in published if plan_update(folder / name, published[name]).writes]
    how = "To get it with your answers in place, run this command again with --update."
    return [f"There is a newer version of {', '.join(names)}.", how] if names else []


def update(published: dict[str, bytes], folder: Path) -> list[str]:
    """Update the learner's copies of these files, and say what was done."""
    plans = [plan_update(folder / name, content) for name, content in published.items()]
    messages = [message for plan in plans for message in carry_out(plan, folder)]
    if any(plan.writes for plan in plans):
        messages.append("If one of these is open, choose File → Reload Notebook from Disk.")
    return messages or ["Your lessons are up to date."]


def pack(folder: Path) -> str:
    """Put all the work in the folder into one file there, and say so."""
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    paths = {name: path for name, path in paths.items() if work.is_packed(name) and path.is_file()}
    work.check_size(sum(path.stat().st_size for path in paths.values()), str(folder))
    name, content = work.pack({name: load(path) for name, path in paths.items()})
    replace_file(folder / name, content)
    return f"All your work is in {folder / name}. That notebook says how to restore it."


def restore(name: str) -> None:
    """Restore packed work into the folder that it is in. Its own cell calls this."""
    path = Path(name).absolute()
    try:
        if not path.is_file():
            raise ValueError(f"There is no {name} here. Put this notebook's name in the cell.")
        work.check_size(path.stat().st_size, name)
        arriving = work.unpack(path.name, load(path))
        paths = {name: path.parent / name for name in arriving}
        present = {name: load(path) for name, path in paths.items() if path.exists()}
        plan = work.restore(arriving, present)
        print(*carry_out(plan, path.parent), sep="\n")
        for restored in plan.writes.keys() & arriving.keys():  # the work is as old as it was
            os.utime(paths[restored], (arriving[restored].time,) * 2)
    except (ValueError, OSError, OverflowError) as problem:
        print(problem)


def load(path: Path) -> work.File:
    return work.File(path.read_bytes(), path.stat().st_mtime)


def carry_out(plan: work.Plan, folder: Path) -> list[str]:
    for name in plan.writes:
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise ValueError(f"{folder / name} leads out of the folder, so it was not written.")
    for name, content in plan.writes.items():
        replace_file(folder / name, content)
    return plan.messages
