"""Where a rewritten file goes: a file, a packed file or standard output."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, TextIO

from normwer.base.output import write_atomically
from normwer.formats.compression import packer_of
from normwer.formats.inputfile import STDIN


@contextmanager
def open_output(path: str | None, inputs: list[str]) -> Iterator[TextIO]:
    """UTF-8 whatever the locale, so that the output can be read back."""
    if path is None or path == STDIN:
        with _as_text(sys.stdout.buffer) as stream:
            yield stream
    elif packer := packer_of(path):
        with (
            write_atomically(path, inputs) as file,
            _packed(packer, file.buffer) as packed,
            _as_text(packed) as stream,
        ):
            yield stream
    else:
        with write_atomically(path, inputs) as file:
            yield file


def _packed(packer: ModuleType, binary: Any) -> Any:
    # Left to itself, gzip writes the time and the draft's name, so that equal outputs would differ.
    return (
        packer.GzipFile("", "wb", 6, binary, mtime=0)
        if packer.__name__ == "gzip"
        else packer.open(binary, "wb")
    )


@contextmanager
def _as_text(binary: Any) -> Iterator[TextIO]:
    stream = io.TextIOWrapper(binary, "utf-8", "backslashreplace", newline="")
    try:
        yield stream
    finally:
        stream.detach()  # Flushes, and leaves `binary` open.
