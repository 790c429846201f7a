"""An utterance a line: its words alone, which pair by order, or after an id, as in Kaldi's `text`."""

from collections.abc import Iterator
from functools import partial
from itertools import count, repeat, starmap
from pathlib import Path

from normwer.base.errors import InputError, quoted
from normwer.formats.format import ASK, FieldsById, Format, InputFile, Rewriter
from normwer.formats.ids import may_be_id
from normwer.utterance import Source, Utterance


def _read_lines(file: InputFile) -> Iterator[Utterance]:
    file.layout.key, file.layout.padded = "position", True
    return map(Utterance, map(str, count(1)), file.lines())


def _rewrite_lines(file: InputFile, output: Rewriter) -> None:
    for line in file.lines():
        output.put((line,), lambda made: made[0] + "\n")


def _read_kaldi(file: InputFile) -> Iterator[Utterance]:
    utterances = _entries(file)
    if Path(file.path).name == "text" and (known := _fields_beside(file)):
        return (Utterance(each.id, each.text, known.get(each.id)) for each in utterances)
    return utterances


def _entries(file: InputFile) -> Iterator[Utterance]:
    parts = map(str.split, file.lines(), repeat(None), repeat(1))
    entries = starmap(Utterance, filter(None, parts))
    # A hypothesis's ids are checked against the reference's instead.
    return _checked(entries, file) if file.format_is_guessed and file.role != "hypothesis" else entries


def _fields_beside(text: InputFile) -> FieldsById:
    """A data folder keeps speakers and times in files beside `text`."""
    readers = {"segments": _segments}
    if text.role != "hypothesis" and not text.options.utt2spk:
        readers["utt2spk"] = speakers
    known: FieldsById = {}
    for name, read_fields in readers.items():
        if (path := Path(text.path).with_name(name)).is_file():
            file = InputFile(path, text.options, "metadata")
            try:
                add_fields(read_fields(file), known, file)
            except InputError as error:
                if name != "segments":
                    raise
                text.layout.bad_times = error
            text.beside.append(Source(file.path, name))
    return known


def add_fields(entries: Iterator[Utterance], known: FieldsById, file: InputFile) -> FieldsById:
    seen = set()
    for entry in entries:
        if entry.id in seen:
            raise file.error(f"duplicate id {quoted(entry.id)}")
        seen.add(entry.id)
        known.setdefault(entry.id, {}).update(entry.fields or {})
    return known


def speakers(file: InputFile) -> Iterator[Utterance]:
    for entry in _entries(file):
        if len(entry.text.split()) != 1:
            raise file.error("each line of utt2spk holds an utterance's id and one speaker")
        yield Utterance(entry.id, "", {"speaker": entry.text.strip()})


def _segments(file: InputFile) -> Iterator[Utterance]:
    from normwer.formats.readers.timing import seconds

    for entry in _entries(file):
        if len(cells := entry.text.split()) not in (3, 4):  # The fourth is a channel.
            raise file.error("each line of segments holds an utterance's id, its recording, start and end")
        start, end = seconds(cells[1], "start", file), seconds(cells[2], "end", file)
        # An end of -1 is the recording's own.
        times = {"start": start} | ({"end": end, "duration": end - start} if end >= start else {})
        yield Utterance(entry.id, "", {"recording": cells[0], **times})


def _checked(utterances: Iterator[Utterance], file: InputFile) -> Iterator[Utterance]:
    """The guess saw only the first lines."""
    for utterance in utterances:
        if not (utterance.id[-1].isdecimal() or may_be_id(utterance.id)):
            raise no_id_error(file, utterance.id)
        yield utterance


def _rewrite_kaldi(file: InputFile, output: Rewriter) -> None:
    for utterance in _entries(file):
        output.put((utterance.text,), partial(_kaldi_line, utterance.id), utterance.id)


def _kaldi_line(id: str, made: list[str]) -> str:
    return f"{id} {made[0]}\n" if made[0] else f"{id}\n"


def no_id_error(file: InputFile, token: str, line: int | None = None) -> InputError:
    return file.error(f"other lines start with an id, but this one starts with {quoted(token)}; " + ASK, line)


LINES = Format(_read_lines, _rewrite_lines)
KALDI = Format(_read_kaldi, _rewrite_kaldi)
