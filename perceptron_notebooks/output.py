"""Write into a folder that the user names, without harm to what is already there."""

import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Turn a failure to write there into a message that names the cause."""
    try:
        if folder.exists() and not folder.is_dir():
            raise ValueError(f"{folder} is a file, not a folder. Choose another name.")
        yield
    except OSError as error:
        raise ValueError(
            f"Cannot write to {folder}: {error.strerror}. Choose another folder."
        ) from None


def check_nothing_is_in_the_way(
    folder: Path, names: Iterable[str], is_ours: Callable[[Path], bool]
) -> None:
    """Refuse, unless each name is free or holds a file that this command wrote earlier."""
    for name in names:
        if obstacle := find_obstacle(folder, name, is_ours):
            raise ValueError(
                f"{obstacle} is not from an earlier export, so nothing was written. "
                "Move it, or choose another folder."
            )


def find_obstacle(folder: Path, name: str, is_ours: Callable[[Path], bool]) -> Path | None:
    """The file or link, if any, that writing to folder/name would harm or pass through."""
    path = folder
    for part in Path(name).parent.parts:
        path = path / part
        if path.is_symlink() or path.is_file():
            return path
    path = folder / name
    if not os.path.lexists(path):
        return None
    if path.is_file() and not path.is_symlink() and is_ours(path):
        return None
    return path


def create_file(path: Path, content: bytes) -> None:
    """Write a new file. Raises FileExistsError if the name is taken, and leaves no half file."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:  # Ctrl+C too
        path.unlink()
        raise


def replace_file(path: Path, content: bytes) -> None:
    """Write a file in one step, so that a failure leaves the old one whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not in a temporary folder: on Windows, a file made in one stays private to its owner.
    draft = path.with_name(f".draft-{secrets.token_hex(8)}")
    create_file(draft, content)
    try:
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
