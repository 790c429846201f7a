"""Writes files whole or not at all, and never over an input."""

import os
import re
import stat
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO, TypeVar

from normwer.base import FilePath
from normwer.base.errors import InputError

Draft = TypeVar("Draft")

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_SIGNED_NUMBER = re.compile(r"\s*+[+-][\d.,]++[\w\s%'.,]*+$")
# JSON can hold half a surrogate pair, which UTF-8 cannot.
_AS_TEXT: dict[str, Any] = {"encoding": "utf-8", "errors": "backslashreplace", "newline": ""}


def without_formula(text: str, keep_numbers: bool = False) -> str:
    """A leading apostrophe keeps a spreadsheet from running a cell. A signed number with words cannot run."""
    return f"'{text}" if _FORMULA.match(text) and not (keep_numbers and _SIGNED_NUMBER.match(text)) else text


def check_folder(folder: Path, names: Sequence[str], inputs: Sequence[FilePath]) -> None:
    """Refuse, before the work is done, a folder that cannot take files of these names."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    if not nearest.is_dir():
        raise InputError("is not a folder, so the outputs cannot go there", nearest)
    if not os.access(nearest, os.W_OK):
        raise InputError("cannot be written", nearest)
    read = {Path(source).resolve(): source for source in inputs}
    for path in map(folder.joinpath, names):
        for place in filter(read.__contains__, _and_parents(path)):
            kind = "is an input" if path.exists() else "is among the inputs"
            raise InputError(f"{kind}; nothing is written over or into the input {read[place]}", path)
        if path.is_dir():
            raise InputError("is a folder, where a file is to be written", path)
    # Links, and disks on which case does not count, give a file more names than resolving finds.
    refuse_inputs(map(folder.joinpath, names), inputs)


def refuse_inputs(paths: Iterable[FilePath], inputs: Iterable[FilePath]) -> None:
    """Raise an error for a path that is one of the `inputs` under any name, or a file in their folders."""
    if existing := list(filter(os.path.exists, paths)):
        sources = filter(os.path.exists, ("/dev/stdin" if each == "-" else each for each in inputs))
        read = {_identity(each) for source in sources for each in _reached(Path(source))}
        for path in existing:
            # Standard output may be a file that has no name any more.
            places = filter(Path.exists, _and_parents(path))
            if not read.isdisjoint(map(_identity, places)):
                raise InputError("is an input; name another file to write", path)


def _and_parents(path: FilePath) -> list[Path]:
    real = Path(path).resolve()
    return [real, *real.parents]


def _identity(path: Path) -> tuple[int, int]:
    found = path.stat()
    return found.st_dev, found.st_ino


def _reached(source: Path) -> Iterator[Path]:
    """The file or folder itself, and wherever the links in a folder lead."""
    yield source
    for parent, _, names in walk(source):
        paths = [Path(parent), *(Path(parent, name) for name in names)]
        yield from (path for path in paths if path.is_symlink() and path.exists())


def walk(
    folder: str | Path,
    on_error: Callable[[OSError], object] | None = None,
    on_repeat: Callable[[], object] | None = None,
) -> Iterator[tuple[str, list[str], list[str]]]:
    """As `os.walk`, but linked folders are followed last, and only where they lead somewhere new.

    Reading a folder and guarding it from outputs both go this way.
    """
    # A link back up the tree would lead to everything beside the folder.
    seen = set(map(str, Path(folder).resolve().parents))
    roots = [os.fspath(folder)]
    for root in roots:
        for parent, folders, names in os.walk(root, onerror=on_error):
            if (real := os.path.realpath(parent)) not in seen:
                seen.add(real)
                yield parent, folders, names
                roots += filter(os.path.islink, (os.path.join(parent, name) for name in folders))
                continue
            folders.clear()
            if on_repeat:
                on_repeat()


@contextmanager
def write_atomically(path: FilePath, inputs: Iterable[FilePath] = ()) -> Iterator[TextIO]:
    """Gives a UTF-8 text file that takes `path`'s place if the block ends well. Its `buffer` takes bytes."""
    given = Path(path)
    if given.is_dir():
        raise InputError("is a folder; name a file to write", path)
    if given.exists() and not given.is_file():  # A device or a pipe cannot be replaced.
        with given.open("w", **_AS_TEXT) as file:
            yield file
        return
    refuse_inputs([path], inputs)
    target = given.resolve()
    draft = target.with_name(_draft_name())
    try:
        file = draft.open("x", **_AS_TEXT)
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


def write_together(folder: Path, texts: dict[str, str], remove: Iterable[str]) -> None:
    """Every file is on the disk before the first takes its place. They do so in the order given."""
    folder.mkdir(parents=True, exist_ok=True)
    with _uninterrupted(), ExitStack() as drafts:
        for name, text in reversed(texts.items()):
            file = drafts.enter_context(write_atomically(folder / name))
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        for name in remove:
            (folder / name).unlink()


@contextmanager
def staged(folder: Path, names: Sequence[str]) -> Iterator[list[Path]]:
    """Gives a path for other processes to write each file to. All get their names if the block ends well.

    The paths are in one hidden folder, so that what a killed worker leaves is removed too.
    """
    import shutil

    is_new, hidden = not folder.exists(), folder / _draft_name()
    drafts = [hidden / f"{number}-{Path(name).name}" for number, name in enumerate(names)]
    try:
        try:
            hidden.mkdir(parents=True)
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", folder) from None
        yield drafts
        with _uninterrupted():
            for draft, name in zip(drafts, names, strict=True):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                draft.replace(folder / name)
    finally:
        shutil.rmtree(hidden, ignore_errors=True)
        if is_new:
            with suppress(OSError):  # It stays unless it is empty.
                folder.rmdir()


@contextmanager
def together(outputs: Iterable[AbstractContextManager[Draft]]) -> Iterator[list[Draft]]:
    """Opens several outputs. Ctrl-C cannot come between the first and the last taking its place."""
    with ExitStack() as stack:
        yield [stack.enter_context(output) for output in outputs]
        with _uninterrupted():
            stack.close()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and a request to end until the block is over."""
    import signal

    held: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {number: signal.signal(number, lambda caught, _: held.append(caught)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, signal.SIG_DFL if handler is None else handler)
        for caught in held:
            signal.raise_signal(caught)


def _draft_name() -> str:
    return f".normwer-{os.urandom(6).hex()}.part"
