"""Writes a run's files together, so that an interruption leaves the earlier ones whole."""

import os
import signal
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from normwer.base.errors import InputError
from normwer.base.output import refuse_input, write_atomically
from normwer.protocols.inputs import digest_of
from normwer.protocols.lock import read_lock
from normwer.protocols.stored import LOCK, REPORT


def check_folder(folder: Path, names: Sequence[str], inputs: Sequence[Path]) -> None:
    """Refuse before the work is done."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    if not nearest.is_dir():
        raise InputError("is not a folder, so the outputs cannot go there", nearest)
    if not os.access(nearest, os.W_OK):
        raise InputError("cannot be written", nearest)
    for source in inputs:
        if any((folder / name).resolve().is_relative_to(source.resolve()) for name in names):
            raise InputError(f"the outputs would be written over or into the input {source}", folder)
    for name in names:  # Where case does not count, a file has more names than resolving finds.
        refuse_input(folder / name, inputs)


def write_outputs(folder: Path, texts: Mapping[str, str]) -> None:
    """Every file is on the disk before the first takes its place. The lock goes last."""
    folder.mkdir(parents=True, exist_ok=True)
    stale = REPORT not in texts and _is_earlier_report(folder)
    with _uninterrupted(), ExitStack() as drafts:
        for name in sorted(texts, key=LOCK.__ne__):
            file = drafts.enter_context(write_atomically(folder / name))
            file.write(texts[name])
            file.flush()
            os.fsync(file.fileno())
        if stale:
            (folder / REPORT).unlink()


def _is_earlier_report(folder: Path) -> bool:
    try:
        return read_lock(folder / LOCK)[0].outputs.get(REPORT) == digest_of(folder / REPORT)
    except InputError:
        return False


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and a request to end until the block is over."""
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
