"""Writes a file whole or not at all, and never over an input."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from normwer.base.errors import InputError


def refuse_input(path: str | os.PathLike[str], inputs: Iterable[str | os.PathLike[str]]) -> None:
    """Raise an error if `path` is one of the `inputs` under any name, or a file in one of their folders."""
    if (target := Path(path).resolve()).exists():
        for source in filter(os.path.exists, ("/dev/stdin" if each == "-" else each for each in inputs)):
            if any(target.samefile(each) or each in target.parents for each in _reached(Path(source))):
                raise InputError("is an input; name another file to write", path)


def _reached(source: Path) -> list[Path]:
    """The file or folder itself, and wherever the links in a folder lead."""
    found = [source.resolve()]
    seen = {found[0], *found[0].parents}
    for root in found:
        for parent, folders, names in os.walk(root):
            for link in filter(Path.is_symlink, (Path(parent, name) for name in (*folders, *names))):
                # A link back up the tree is not followed when the folder is read.
                if link.exists() and (real := link.resolve()) not in seen:
                    seen.add(real)
                    found.append(real)
    return found


@contextmanager
def write_atomically(
    path: str | os.PathLike[str], inputs: Iterable[str | os.PathLike[str]] = ()
) -> Iterator[TextIO]:
    """Gives a UTF-8 text file that takes `path`'s place if the block ends well. Its `buffer` takes bytes."""
    given = Path(path)
    if given.is_dir():
        raise InputError("is a folder; name a file to write", path)
    if given.exists() and not given.is_file():  # A device or a pipe cannot be replaced.
        with _open(given, "w") as file:
            yield file
        return
    refuse_input(path, inputs)
    target = given.resolve()
    draft = target.with_name(f".normwer-{os.urandom(6).hex()}.part")
    try:
        file = _open(draft, "x")
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None
    try:
        with file:
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _open(path: Path, mode: str) -> TextIO:
    # JSON can hold half a surrogate pair, which UTF-8 cannot.
    file: TextIO = path.open(mode, encoding="utf-8", errors="backslashreplace", newline="")  # type: ignore[assignment]
    return file
