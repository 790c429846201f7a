"""Kaldi's `text`: an id, white space, and the words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from normwer.formats.detect import MAYBE_ID, no_id_error
from normwer.formats.format import Format
from normwer.formats.inputfile import InputFile
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.rewriting import Rewriter


def read(file: InputFile) -> Iterator[Utterance]:
    # The guess saw only the first lines. A hypothesis's ids are checked against the reference's instead.
    check_ids = file.format_is_guessed and file.role != "hypothesis"
    for number, line in enumerate(file.lines(), 1):
        file.line = number
        if parts := line.split(None, 1):
            if check_ids and not MAYBE_ID.match(parts[0]):
                raise no_id_error(file, parts[0], number)
            yield Utterance(parts[0], parts[1] if len(parts) == 2 else "")


def rewrite(file: InputFile, output: "Rewriter") -> None:
    for utterance in read(file):
        output.put_line(utterance.id, utterance.text)


KALDI = Format(read, rewrite)
