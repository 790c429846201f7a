"""Plain text: an utterance a line, paired by order."""

from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING

from normwer.formats.format import Format
from normwer.formats.inputfile import InputFile
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter


def read(file: InputFile) -> Iterator[Utterance]:
    file.layout.key, file.layout.padded = "position", True
    return map(Utterance, map(str, count(1)), file.lines())


def rewrite(file: InputFile, output: "Rewriter") -> None:
    for line in file.lines():
        output.put_line("", line)


LINES = Format(read, rewrite)
