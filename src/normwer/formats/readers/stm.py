"""NIST STM: recording, channel, speaker, start, end, <labels> and words."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from normwer.formats.format import Format
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.nist_text import put_transcript, records, transcript
from normwer.formats.readers.timing import Segments, seconds
from normwer.formats.side import IGNORED, has_mark
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter

_HEAD = re.compile(r"(\S++)\s++(\S++)\s++(\S++)\s++(\S++)\s++(\S++)(?:\s++<(\S*)>(?!\S))?")


def _parse(record: str, file: InputFile) -> tuple[str, dict[str, Any], str]:
    """What stands before the words, its meaning, and the words."""
    if not (head := _HEAD.match(record)):
        raise file.error("an STM line has a recording, channel, speaker, start and end before its words")
    recording, channel, speaker, start, end, labels = head.groups()
    fields: dict[str, Any] = {
        "recording": recording,
        "channel": channel,
        "speaker": speaker,
        "start": seconds(start, "start", file),
        "end": seconds(end, "end", file),
    }
    if fields["end"] < fields["start"]:  # These times decide which words the segment takes.
        raise file.error(f"a segment ends at {fields['end']:g} s, before it starts at {fields['start']:g} s")
    if labels:
        fields["labels"] = labels.split(",")
    return head[0], fields, transcript(record[head.end() :].lstrip(), file)


def read(file: InputFile) -> Iterator[Utterance]:
    segments = Segments(file, named=True)
    file.layout.takes_words = True
    for record in records(file):
        _, fields, text = _parse(record, file)
        segment = segments.make(text, fields)
        if has_mark(text):
            file.layout.ignored.append(segment)
            file.leave_out(IGNORED)
        else:
            segment.alternations = True
            yield segment


def rewrite(file: InputFile, output: "Rewriter") -> None:
    for record in records(file, output):
        head, _, text = _parse(record, file)
        if has_mark(text):
            output.write(record + "\n")
        else:
            put_transcript(output, head, text, "")


STM = Format(read, rewrite)
