"""NIST trn: the words, then the id in parentheses."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from normwer.formats.format import Format
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.nist_text import put_transcript, records, transcript
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter

# Sphinx writes a score after the id.
_ID = re.compile(r"\s*([^\s)]+)(?:\s+-?[\d.]+)?\s*\)")
_WSJ_ID = re.compile(r"\d[a-z\d]{2}[a-z][a-z\d]{4}")


def _parse(record: str, file: InputFile) -> tuple[str, str, str]:
    """The text, the id, and the end of the line as it was written."""
    text, bracket, rest = record.rpartition("(")
    if not (bracket and (found := _ID.fullmatch(rest))):
        raise file.error("a trn line ends with its id in parentheses, as in: hello there (spk1-001)")
    return transcript(text.rstrip(), file), found[1], bracket + rest


def _speaker(id: str) -> str | None:
    """As `sclite -i spu_id` finds it, or for ids such as 4t0c0201, `-i wsj`."""
    for separator in "-_":
        if separator in id:
            return id.partition(separator)[0]
    return id[:3] if _WSJ_ID.fullmatch(id) else None


def read(file: InputFile) -> Iterator[Utterance]:
    for record in records(file):
        text, id, _ = _parse(record, file)
        speaker = _speaker(id.lower())
        yield Utterance(id, text, {"speaker": speaker} if speaker else None, alternations=True)


def rewrite(file: InputFile, output: "Rewriter") -> None:
    for record in records(file, output):
        text, _, ending = _parse(record, file)
        put_transcript(output, "", text, ending)


TRN = Format(read, rewrite)
