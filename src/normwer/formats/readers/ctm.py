"""NIST CTM: a word a line, with its recording, channel, start, duration and perhaps a confidence."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import inf
from operator import attrgetter
from typing import TYPE_CHECKING

from normwer.formats.format import Format
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.nist_text import records, without_tags
from normwer.formats.readers.timing import Span, TimedWords, channel_name, seconds, spoken, to_seconds
from normwer.formats.side import quoted
from normwer.normalizers.alternations import MAX_DEPTH, NULL
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter

_MARKS = {"<ALT_BEGIN>": "{", "<ALT>": "/", "<ALT_END>": "}"}
_UNCLOSED = "an <ALT_BEGIN> has no <ALT_END>"


class _Channel:
    """Gathers words. An alternation becomes one span, which sclite places by its latest word."""

    def __init__(self, recording: str, channel: str) -> None:
        self.fields: dict[str, object] = {"recording": recording, "channel": channel}
        self.spans: list[Span] = []
        self.opened: list[int | None] = []
        self.inside: list[Span] = []
        self.has_alternations = False

    def add_mark(self, mark: str, file: InputFile) -> None:
        if mark == "{":
            if len(self.opened) == MAX_DEPTH:
                raise file.error(f"alternations may nest at most {MAX_DEPTH} deep")
            self.opened.append(file.line)
        elif not self.opened:
            raise file.error("an <ALT> or <ALT_END> has no <ALT_BEGIN>")
        elif self.inside[-1].text in ("{", "/"):
            self.inside.append(Span(inf, -inf, NULL, (None,)))
        self.inside.append(Span(inf, -inf, mark, (None,)))
        if mark == "}":
            self.opened.pop()
        if not self.opened:
            start, middle = min(s.start for s in self.inside), max(s.middle for s in self.inside)
            if start < inf:
                text = " ".join(span.text for span in self.inside)
                self.spans.append(Span(start, middle, text, [span.confidences[0] for span in self.inside]))
                self.has_alternations = True
            self.inside = []


def _columns(record: str, file: InputFile) -> list[str]:
    # Some tools add a word type and a speaker.
    if not 5 <= len(columns := record.split()) <= 8:
        raise file.error("a CTM line has a recording, channel, start, duration, word and optional confidence")
    return columns


def _span(columns: list[str], file: InputFile) -> Span:
    start, duration = seconds(columns[2], "start", file), seconds(columns[3], "duration", file)
    confidence = None
    if len(columns) > 5 and columns[5].upper() not in ("NA", "<NA>", "NAN", "-"):
        confidence = to_seconds(columns[5])
        if confidence is None:
            raise file.error(f"a CTM line has one word and then a confidence, not {quoted(columns[5])}")
    return Span(start, start + duration / 2, without_tags(columns[4]), (confidence,))


def read(file: InputFile) -> Iterator[Utterance]:
    """An utterance for each channel of each recording. The lines may come in any order."""
    file.layout.key = "time"
    channels: dict[tuple[str, str], _Channel] = {}
    for record in records(file):
        columns = _columns(record, file)
        if not (channel := channels.get(key := (columns[0].lower(), columns[1].lower()))):
            channel = channels[key] = _Channel(columns[0], columns[1])
        if mark := _MARKS.get(columns[4].upper()):
            channel.add_mark(mark, file)
        elif not channel.opened:
            channel.spans.append(_span(columns, file))
        elif columns[4] != NULL:
            channel.inside.append(_span(columns, file))
    for channel in channels.values():
        if channel.opened:
            raise file.error(_UNCLOSED, channel.opened[-1])
        channel.spans.sort(key=attrgetter("start"))
        text, confidences = spoken(channel.spans)
        fields = channel.fields | confidences
        yield TimedWords(channel_name(fields), text, fields, (), channel.has_alternations, channel.spans)


def rewrite(file: InputFile, output: "Rewriter") -> None:
    """Words that a rule makes all take the times of the word that they came from."""

    def run_of(line: str) -> list[str] | None:
        columns = line.split()
        is_word = len(columns) >= 5 and not columns[0].startswith(";;") and columns[2] != "*"
        return columns[:2] if is_word and columns[4].upper() not in _MARKS else None

    for channel, numbered in groupby(enumerate(file.lines(), 1), lambda each: run_of(each[1])):
        rows = list(_rows(numbered, file, are_words=channel is not None))
        if channel is None:
            output.write("".join(line + "\n" for line, _ in rows))
            continue
        made = output.words_by_source([without_tags(columns[4]) for _, columns in rows])
        for (_, columns), words in zip(rows, made, strict=True):
            output.write("".join(" ".join([*columns[:4], word, *columns[5:]]) + "\n" for word in words))


def _rows(
    lines: Iterable[tuple[int, str]], file: InputFile, are_words: bool
) -> Iterator[tuple[str, list[str]]]:
    for file.record_line, line in lines:
        columns = _columns(line, file) if line.strip() and not line.lstrip().startswith(";;") else []
        if are_words:
            _span(columns, file)
        yield line, columns


CTM = Format(read, rewrite)
