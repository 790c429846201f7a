"""Copies the rows of a text file byte for byte. Its reader says on which line each one starts."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import BinaryIO

from normwer.base.errors import InputError
from normwer.formats.format import CopyRows, InputFile

# In these, what a line's bytes mean may depend on the lines before it, or a line may end in other ways.
_STATEFUL = ("iso2022", "hz", "utf-7", "unicode-escape", "raw-unicode-escape", "idna", "punycode")
_WIDE = ("utf-16", "utf-32")


@contextmanager
def line_copier(file: InputFile, kept: BinaryIO, rejected: BinaryIO | None) -> Iterator[CopyRows]:
    """All that stands above the first row opens both outputs. Blank lines go with the row before them."""
    lines = _RawLines(file)

    def copy(rows: dict[int, bool], next_row: int | None) -> None:
        is_start = lines.first == 1
        first, taken = lines.first, lines.take_before(next_row)
        starts = [*(line - first for line in rows), len(taken)]
        top = taken[: starts[0]]
        if is_start and taken and not top and taken[0].startswith(lines.mark):
            top, taken[0] = [lines.mark], taken[0].removeprefix(lines.mark)
        parts = {True: top.copy(), False: top.copy()}
        for (start, end), is_kept in zip(pairwise(starts), rows.values(), strict=True):
            parts[is_kept] += taken[start:end]
        for is_kept, output in ((True, kept), (False, rejected)):
            if output:
                output.write(lines.as_read(b"".join(parts[is_kept])))

    yield copy


class _RawLines:
    """The lines that the reader has seen and that are yet to be copied, with their ends.

    UTF-16 and UTF-32 have a line end's byte inside other characters, so they wait here as UTF-8.
    """

    def __init__(self, file: InputFile) -> None:
        self._lines: list[bytes] = []
        self._blocks: list[bytes] = []
        self._unfinished = b""
        # The number of the first line held.
        self.first = 1
        file.on_bytes = self._blocks.append
        file.head(1)  # Refuses an unknown encoding, and reads the byte order mark.
        name = codecs.lookup(file.encoding).name
        self._wide = _with_byte_order(name, b"".join(self._blocks)) if name.startswith(_WIDE) else None
        self._decoder = codecs.getincrementaldecoder(self._wide)() if self._wide else None
        held_as = "utf-8" if name.startswith("utf") else name
        if name.startswith(_STATEFUL) or "\r\n".encode(held_as) != b"\r\n":
            raise InputError(f"lines in {name} cannot be copied as they are; save it as UTF-8", file.name)
        self.mark = "\ufeff".encode(held_as, "ignore")

    def take_before(self, line: int | None) -> list[bytes]:
        """With None, all that are left."""
        data = b"".join(self._blocks)
        self._blocks.clear()
        if self._decoder:
            data = self._decoder.decode(data).encode()
        # As in the reader, only LF, CRLF and CR end a line of bytes.
        self._lines += (self._unfinished + data).splitlines(keepends=True)
        if line is None:
            return self._lines
        # The last line may go on in the next block, if only with the LF of a CRLF.
        self._unfinished = self._lines.pop()
        taken, self._lines = self._lines[: line - self.first], self._lines[line - self.first :]
        self.first = line
        return taken

    def as_read(self, data: bytes) -> bytes:
        return data.decode().encode(self._wide) if self._wide else data


def _with_byte_order(encoding: str, start: bytes) -> str:
    if encoding not in _WIDE:
        return encoding
    return f"{encoding}-le" if start.startswith(codecs.BOM_LE) else f"{encoding}-be"
