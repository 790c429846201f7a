"""A transcript as people and meeting tools write it: one recording, in turns with names and time stamps."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from normwer.formats.format import Format, InputFile, Rewriter
from normwer.formats.readers.openings import TurnOpening, Turns, find_turns, without_stamps
from normwer.formats.readers.timing import Segments
from normwer.utterance import Utterance

# What Otter, Teams and Google Meet add.
_TOOLS_LINE = re.compile(
    r"Transcribed by https?://\S+|.{1,60} (?:started|stopped) transcription|WEBVTT|\[?END OF TRANSCRIPT\]?"
    r"|(?:Transcription|Meeting) ended after [\d:]+.{0,3}|This editable transcript was computer generated.*"
)


def _parts(lines: list[str], file: InputFile) -> Iterator[tuple[str, TurnOpening | None, str | None]]:
    """Each line with the turn that it opens and its speech. A line that is not part of a turn has None."""
    lines = [line.strip() for line in lines]
    added = _added_lines(lines)
    own = ["" if index in added else line for index, line in enumerate(lines)]
    is_named = file.format == "turns" and not file.format_is_guessed
    turns = find_turns(own, is_named)
    if not (turns.is_convincing or file.format == "turns"):
        turns = Turns({}, set(), False)
    if file.format_is_guessed and turns.doubtful:
        file.doubtful_names[file.stem] = file.name, turns.doubtful
    for index, line in enumerate(lines):
        file.record_line = index + 1
        if index in added or index in turns.headings:
            file.leave_out("headings" if index in turns.headings else "lines that a program added")
            yield line, None, None
        else:
            opening = turns.openings.get(index)
            yield line, opening, without_stamps(line[opening.size if opening else 0 :])


def _added_lines(lines: list[str]) -> set[int]:
    added = {index for index, line in enumerate(lines) if _TOOLS_LINE.fullmatch(line)}
    # The numbers of cues, where subtitles were pasted into a document.
    added |= {index - 1 for index, line in enumerate(lines) if "-->" in line and lines[index - 1].isdecimal()}
    # Word's own transcription starts with "Audio file", its name and "Transcript".
    top = [index for index, line in enumerate(lines[:6]) if line][:3]
    if [lines[index] for index in top[::2]] == ["Audio file", "Transcript"]:
        added.update(top)
    return added


def utterances_of(lines: list[str], file: InputFile) -> Iterator[Utterance]:
    segments = Segments(file, named=False)
    file.layout.in_order = file.layout.whole_only = True
    fields: dict[str, Any] = {}
    speech: list[str] = []
    for _, opening, text in _parts(lines, file):
        if opening and speech:
            yield segments.make(" ".join(speech), fields)
            # A speaker goes on until another is named.
            fields, speech = {key: fields[key] for key in ("speaker",) if key in fields}, []
        if opening and opening.speaker:
            fields["speaker"] = opening.speaker
        if opening and opening.stamp:
            fields["start"] = opening.stamp.start
            fields |= {} if opening.stamp.end is None else {"end": opening.stamp.end}
        if text:
            speech.append(text)
    if speech:
        yield segments.make(" ".join(speech), fields)


def read(file: InputFile) -> Iterator[Utterance]:
    return utterances_of(list(file.lines()), file)


def rewrite(file: InputFile, output: Rewriter) -> None:
    def written(start: str, texts: list[str]) -> str:
        return (start + texts[0]).rstrip() + "\n"

    for line, opening, text in _parts(list(file.lines()), file):
        if text is None:
            output.write(line + "\n")
        else:
            output.put((text,), partial(written, line[: opening.size] if opening else ""))


TURNS = Format(read, rewrite)
