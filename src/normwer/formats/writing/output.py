"""Where a rewritten file goes: a file, a gzip file or standard output."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from normwer.atomic import write_atomically
from normwer.formats.inputfile import STDIN


@contextmanager
def open_output(path: str | None, inputs: list[str]) -> Iterator[TextIO]:
    """UTF-8 whatever the locale, so that the output can be read back."""
    if path is None or path == STDIN:
        with _as_text(sys.stdout.buffer) as stream:
            yield stream
    elif path.lower().endswith(".gz"):
        import gzip

        with (
            write_atomically(path, inputs) as file,
            gzip.GzipFile("", "wb", 6, file.buffer, mtime=0) as packed,
            _as_text(packed) as stream,
        ):
            yield stream
    else:
        with write_atomically(path, inputs) as file:
            yield file


@contextmanager
def _as_text(binary: Any) -> Iterator[TextIO]:
    stream = io.TextIOWrapper(binary, "utf-8", "backslashreplace", newline="")
    try:
        yield stream
    finally:
        stream.detach()  # Flushes, and leaves `binary` open.
