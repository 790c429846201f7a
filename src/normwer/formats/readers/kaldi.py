"""Kaldi's `text`: an id, white space, and the words."""

from collections.abc import Iterator
from itertools import repeat, starmap
from typing import TYPE_CHECKING

from normwer.formats.format import Format
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.detect import MAYBE_ID, no_id_error
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter


def read(file: InputFile) -> Iterator[Utterance]:
    parts = map(str.split, file.lines(), repeat(None), repeat(1))
    utterances: Iterator[Utterance] = starmap(Utterance, filter(None, parts))
    # A hypothesis's ids are checked against the reference's instead.
    return _checked(utterances, file) if file.format_is_guessed and file.role != "hypothesis" else utterances


def _checked(utterances: Iterator[Utterance], file: InputFile) -> Iterator[Utterance]:
    """The guess saw only the first lines."""
    for utterance in utterances:
        if not MAYBE_ID.match(utterance.id):
            raise no_id_error(file, utterance.id)
        yield utterance


def rewrite(file: InputFile, output: "Rewriter") -> None:
    for utterance in read(file):
        output.put_line(utterance.id, utterance.text)


KALDI = Format(read, rewrite)
