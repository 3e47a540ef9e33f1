"""Update, pack and restore a learner's folder."""

from pathlib import Path

from ..output import replace_file
from . import packing, plans
from .cells import read, stamped, written


def handed_out(lesson: bytes) -> bytes:
    """What a learner's new copy of the lesson holds."""
    return written(stamped(read(lesson, "A lesson")))


def plan_update(path: Path, published: bytes) -> plans.Plan:
    """A file that is not a notebook has no record of what was handed out, so it is not replaced."""
    if not path.is_file() or path.read_bytes() == published:
        return plans.Plan()
    if path.suffix != ".ipynb":
        how = "To get that one, rename yours and update again."
        return plans.Plan(messages=[f"{path.name} differs from the course's. {how}"])
    try:
        return plans.update(load(path.parent, path.name), published)
    except ValueError as problem:
        return plans.Plan(messages=[f"{problem} It was left as it is."])


def notice(published: dict[str, bytes], folder: Path) -> list[str]:
    """What to say at launch, if any of the learner's copies is out of date."""
    names = [name for name in published if plan_update(folder / name, published[name]).writes]
    how = "To get it with your answers in place, run this command again with --update."
    return [f"There is a newer version of {', '.join(names)}.", how] if names else []


def update(published: dict[str, bytes], folder: Path) -> list[str]:
    """Update the learner's copies of these files, and say what was done."""
    steps = [plan_update(folder / name, content) for name, content in published.items()]
    messages = [message for plan in steps for message in carry_out(plan, folder)]
    if any(plan.writes for plan in steps):
        messages.append("If one of these is open, choose File → Reload Notebook from Disk.")
    return messages or ["Your lessons are up to date."]


def pack(folder: Path) -> str:
    """Put all the work in the folder into one file there, and say so."""
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    names = sorted(name for name in names if not packing.LEFT_OUT.search(name))
    packing.check_size(sum((folder / name).stat().st_size for name in names), str(folder))
    name, content = packing.pack([load(folder, name) for name in names])
    replace_file(folder / name, content)
    return f"All your work is in {folder / name}. That notebook says how to restore it."


def restore(name: str) -> None:
    """Restore packed work into the folder that it is in. Its own cell calls this."""
    path, folder = Path(name), Path(name).parent
    try:
        if not path.is_file():
            raise ValueError(f"There is no {name} here. Put this notebook's name in the cell.")
        packing.check_size(path.stat().st_size, name)
        arriving = packing.unpack(load(folder, path.name))
        taken = [file.name for file in arriving if (folder / file.name).exists()]
        plan = plans.restore(arriving, {name: load(folder, name) for name in taken})
        print(*carry_out(plan, folder), sep="\n")
    except (ValueError, OSError) as problem:
        print(problem)


def load(folder: Path, name: str) -> plans.File:
    return plans.File(name, (folder / name).read_bytes(), (folder / name).stat().st_mtime)


def carry_out(plan: plans.Plan, folder: Path) -> list[str]:
    for name in plan.writes:
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise ValueError(f"{folder / name} leads out of the folder, so it was not written.")
    for name, content in plan.writes.items():
        replace_file(folder / name, content)
    return plan.messages
