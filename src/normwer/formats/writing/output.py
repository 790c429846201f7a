"""Where normalized text goes, and the two sides as they were scored, for any other scorer to count."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, TextIO

from normwer.base.output import write_atomically
from normwer.formats.format import STDIN, packer_of

PAIR_FORMATS = {"lines": "{words}", "kaldi": "{id} {words}", "trn": "{words} ({id})"}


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


def pair_format_for(ids: list[str]) -> str:
    """Utterances that have ids keep them."""
    return "lines" if all(id == str(number) for number, id in enumerate(ids, 1)) else "kaldi"


def write_words(id: str, words: list[str], format: str, output: TextIO) -> None:
    output.write(PAIR_FORMATS[format].format(id="_".join(id.split()), words=" ".join(words)).strip() + "\n")
