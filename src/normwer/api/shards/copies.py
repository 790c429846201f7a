"""The two outputs of a filter: files, packed files, standard output or a terminal."""

import codecs
import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from normwer.base import FilePath
from normwer.base.errors import InputError, option
from normwer.base.output import refuse_inputs, together, write_atomically
from normwer.formats.format import FORMATS, STDIN, InputFile, format_by_extension, packed, packer_of
from normwer.reports.terminal import printable

_STDOUT = "/dev/stdout"
_WITHIN_A_CELL = re.compile(r"[^\t\n]+")


def require_apart(output: str, rejected: str | None) -> None:
    """Of two folders, one inside the other would be read with it."""
    if rejected is None or os.devnull in (output, rejected):
        return
    first, second = (Path(_STDOUT if path == STDIN else path).resolve() for path in (output, rejected))
    is_linked = first.exists() and second.exists() and first.samefile(second)
    if is_linked or first.is_relative_to(second) or second.is_relative_to(first):
        fault = (
            option("output") + " and " + option("rejected") + " need a place each, neither within the other"
        )
        raise InputError(fault, "standard output" if rejected == STDIN else rejected)


@contextmanager
def open_copies(
    file: InputFile, output: str, rejected: str | None, inputs: Sequence[FilePath]
) -> Iterator[tuple[BinaryIO, BinaryIO | None]]:
    """Both are written out before either takes its place. `-` is standard output."""
    paths = [output] if rejected is None else [output, rejected]
    for path in paths:
        _require_its_format(file, path)
    if STDIN in paths and os.path.isfile(_STDOUT):  # As after `>> manifest.jsonl`.
        refuse_inputs([_STDOUT], inputs)
    files = [path for path in paths if path != STDIN]
    with together(write_atomically(path, inputs) for path in files) as drafts:
        streams = {STDIN: sys.stdout, **dict(zip(files, drafts, strict=True))}
        with ExitStack() as stack:
            kept, *others = [_taking_bytes(streams[path].buffer, path, file, stack) for path in paths]
            yield kept, next(iter(others), None)
        for path in paths:
            streams[path].flush()


def _require_its_format(file: InputFile, path: str) -> None:
    named = format_by_extension(path)
    if named and file.format and named != file.format_by_extension and FORMATS[named] != FORMATS[file.format]:
        raise InputError(f"is named as {named}, but the rows are copied as they are, in {file.format}", path)


def _taking_bytes(binary: BinaryIO, path: str, file: InputFile, stack: ExitStack) -> Any:
    if binary.isatty():
        return _Terminal(binary, file)
    return stack.enter_context(packed(packer, binary)) if (packer := packer_of(path)) else binary


class _Terminal(io.RawIOBase):
    """Shows rows as text, with the control characters that it would obey as escapes."""

    def __init__(self, binary: BinaryIO, file: InputFile) -> None:
        self._binary, self._file = binary, file
        self._decoder: codecs.IncrementalDecoder | None = None

    def isatty(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        # Made only now, when the reader has found the encoding to be one.
        self._decoder = self._decoder or codecs.getincrementaldecoder(self._file.encoding)("replace")
        text = self._decoder.decode(data).replace("\r\n", "\n").replace("\r", "\n")
        self._binary.write(_WITHIN_A_CELL.sub(lambda found: printable(found[0]), text).encode())
        self._binary.flush()
        return len(data)
