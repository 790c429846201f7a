"""NIST's formats, which share comments, word tags and alternations.

trn has the words, then the id in parentheses. STM has recording, channel, speaker, start, end, <labels> and
words. CTM has a word a line, after its recording, channel, start and duration, and perhaps a confidence.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from math import inf
from operator import attrgetter, itemgetter
from typing import Any

from normwer.base.errors import NormwerError, quoted
from normwer.formats.format import IGNORED, Format, InputFile, Rewriter, has_mark
from normwer.formats.readers.timing import Segments, TimedWords, TimeSpan, seconds, spoken, to_seconds
from normwer.normalizers.alternations import MAX_DEPTH, NULL, Parts, parse_alternations, runs_in
from normwer.utterance import Utterance

_TAGGED_WORD = re.compile(r"(?<!\S)((?:\\;|[^\s;])++);++[^\s{}/]++(?!\S)")
_OPTIONAL_WORD = re.compile(r"(?<!\S)\(([^\s()]++)\)(?!\S)")

# Sphinx writes a score after the id.
_TRN_ID = re.compile(r"\s*([^\s)]+)(?:\s+-?[\d.]+)?\s*\)")
_WSJ_ID = re.compile(r"\d[a-z\d]{2}[a-z][a-z\d]{4}")

_STM_HEAD = re.compile(r"(\S++)\s++(\S++)\s++(\S++)\s++(\S++)\s++(\S++)(?:\s++<(\S*)>(?!\S))?")

_CTM_MARKS = {"<ALT_BEGIN>": "{", "<ALT>": "/", "<ALT_END>": "}"}
_CTM_BLANKS = ("NA", "<NA>", "NAN", "-")


def _records(file: InputFile, output: Rewriter | None = None) -> Iterator[str]:
    """The lines that are neither blank nor comments. Those go to `output` as they are."""
    file.layout.any_case = True
    for line in file.lines():
        if (record := line.strip()) and not record.startswith(";;"):
            yield record
        elif output:
            output.write(line + "\n")


def _without_tags(text: str) -> str:
    """`word;tag` is `word`."""
    return _TAGGED_WORD.sub(r"\1", text) if ";" in text else text


def _transcript(text: str, file: InputFile) -> str:
    if "{" in text or "}" in text:
        try:
            parse_alternations(text)
        except NormwerError as error:
            raise file.error(error.message) from None
    return _without_tags(text)


def _put_transcript(output: Rewriter, before: str, text: str, after: str) -> None:
    """Normalize the words, and keep the braces of alternations and the parentheses of optional words."""
    parts = parse_alternations(text)
    texts = [piece for run in runs_in(parts) for piece in _pieces(run)]

    def line(normalized: list[str]) -> str:
        return " ".join(filter(None, (before, _written(parts, iter(normalized)), after))) + "\n"

    output.put(texts, line)


def _pieces(run: str) -> list[str]:
    """The odd ones are optional words."""
    return _OPTIONAL_WORD.split("" if run == NULL else run)


def _written(parts: Parts, normalized: Iterator[str]) -> str:
    words: list[str] = []
    for part in parts:
        if isinstance(part, str):
            for number in range(len(_pieces(part))):
                words += [f"({word})" if number % 2 else word for word in next(normalized).split()]
        else:
            choices = [_written(choice, normalized) or NULL for choice in part.choices]
            words.append(f"{{ {' / '.join(choices)} }}")
    return " ".join(words)


def _parse_trn(record: str, file: InputFile) -> tuple[str, str, str]:
    """A trn line's text, its id, and the end of the line as it was written."""
    text, bracket, rest = record.rpartition("(")
    if not (bracket and (found := _TRN_ID.fullmatch(rest))):
        raise file.error("a trn line ends with its id in parentheses, as in: hello there (spk1-001)")
    return _transcript(text.rstrip(), file), found[1], bracket + rest


def _speaker(id: str) -> str | None:
    """As `sclite -i spu_id` finds it, or for ids such as 4t0c0201, `-i wsj`."""
    for separator in "-_":
        if separator in id:
            return id.partition(separator)[0]
    return id[:3] if _WSJ_ID.fullmatch(id) else None


def _read_trn(file: InputFile) -> Iterator[Utterance]:
    for record in _records(file):
        text, id, _ = _parse_trn(record, file)
        speaker = _speaker(id.lower())
        yield Utterance(id, text, {"speaker": speaker} if speaker else None, alternations=True)


def _rewrite_trn(file: InputFile, output: Rewriter) -> None:
    for record in _records(file, output):
        text, _, ending = _parse_trn(record, file)
        _put_transcript(output, "", text, ending)


def _parse_stm(record: str, file: InputFile) -> tuple[str, dict[str, Any], str]:
    """What stands before an STM line's words, its meaning, and the words."""
    if not (head := _STM_HEAD.match(record)):
        raise file.error("an STM line has a recording, channel, speaker, start and end before its words")
    recording, channel, speaker, start, end, labels = head.groups()
    start, end = seconds(start, "start", file), seconds(end, "end", file)
    if end < start:  # These times decide which words the segment takes.
        raise file.error(f"a segment ends at {end:g} s, before it starts at {start:g} s")
    fields = {"recording": recording, "channel": channel, "speaker": speaker, "start": start, "end": end}
    if labels:
        fields["labels"] = labels.split(",")
    return head[0], fields, _transcript(record[head.end() :].lstrip(), file)


def _read_stm(file: InputFile) -> Iterator[Utterance]:
    segments = Segments(file, named=True)
    file.layout.takes_words = True
    for record in _records(file):
        _, fields, text = _parse_stm(record, file)
        segment = segments.make(text, fields)
        if has_mark(text):
            file.layout.ignored.append(segment)
            file.leave_out(IGNORED)
        else:
            segment.alternations = True
            yield segment


def _rewrite_stm(file: InputFile, output: Rewriter) -> None:
    for record in _records(file, output):
        head, _, text = _parse_stm(record, file)
        if has_mark(text):
            output.write(record + "\n")
        else:
            _put_transcript(output, head, text, "")


class _Channel:
    """Gathers a CTM's words. An alternation becomes one span, which sclite places by its latest word."""

    def __init__(self, recording: str, channel: str) -> None:
        self.fields = {"recording": recording, "channel": channel}
        self.spans: list[TimeSpan] = []
        self.opened: list[int | None] = []
        self.inside: list[TimeSpan] = []
        self.has_alternations = False

    def add_mark(self, mark: str, file: InputFile) -> None:
        if mark == "{":
            if len(self.opened) == MAX_DEPTH:
                raise file.error(f"alternations may nest at most {MAX_DEPTH} deep")
            self.opened.append(file.line)
        elif not self.opened:
            raise file.error("an <ALT> or <ALT_END> has no <ALT_BEGIN>")
        elif self.inside[-1].text in ("{", "/"):
            self.inside.append(TimeSpan(inf, -inf, NULL, (None,)))
        self.inside.append(TimeSpan(inf, -inf, mark, (None,)))
        if mark == "}":
            self.opened.pop()
        if not self.opened:
            start, middle = min(s.start for s in self.inside), max(s.middle for s in self.inside)
            if start < inf:
                text = " ".join(span.text for span in self.inside)
                confidences = [span.confidences[0] for span in self.inside]
                speaker = next((span.speaker for span in self.inside if span.speaker), "")
                end = max(span.end for span in self.inside if span.end is not None)
                self.spans.append(TimeSpan(start, middle, text, confidences, speaker, end))
                self.has_alternations = True
            self.inside = []


def _ctm_columns(record: str, file: InputFile) -> list[str]:
    # Some tools add a word type and a speaker.
    if not 5 <= len(columns := record.split()) <= 8:
        raise file.error("a CTM line has a recording, channel, start, duration, word and optional confidence")
    return columns


def _ctm_word(columns: list[str], file: InputFile) -> TimeSpan:
    start, duration = seconds(columns[2], "start", file), seconds(columns[3], "duration", file)
    confidence = None
    if len(columns) > 5 and columns[5].upper() not in _CTM_BLANKS:
        confidence = to_seconds(columns[5])
        if confidence is None:
            raise file.error(f"a CTM line has one word and then a confidence, not {quoted(columns[5])}")
    speaker = columns[7] if len(columns) > 7 and columns[7].upper() not in _CTM_BLANKS else ""
    word = _without_tags(columns[4])
    return TimeSpan(start, start + duration / 2, word, (confidence,), speaker, start + duration)


def _read_ctm(file: InputFile) -> Iterator[Utterance]:
    """An utterance for each channel of each recording. The lines may come in any order."""
    file.layout.key = "time"
    channels: dict[tuple[str, str], _Channel] = {}
    for record in _records(file):
        columns = _ctm_columns(record, file)
        if not (channel := channels.get(key := (columns[0].lower(), columns[1].lower()))):
            channel = channels[key] = _Channel(columns[0], columns[1])
        if mark := _CTM_MARKS.get(columns[4].upper()):
            channel.add_mark(mark, file)
        elif not channel.opened:
            channel.spans.append(_ctm_word(columns, file))
        elif columns[4] != NULL:
            channel.inside.append(_ctm_word(columns, file))
    for channel in channels.values():
        if channel.opened:
            raise file.error("an <ALT_BEGIN> has no <ALT_END>", channel.opened[-1])
        channel.spans.sort(key=attrgetter("start"))
        text, confidences = spoken(channel.spans)
        id, fields = "-".join(channel.fields.values()), channel.fields | confidences
        yield TimedWords(id, text, fields, (), channel.has_alternations, spans=channel.spans)


def _rewrite_ctm(file: InputFile, output: Rewriter) -> None:
    """Words that a rule makes all take the times of the word that they came from."""
    for channel, run in groupby(_ctm_lines(file), itemgetter(0)):
        if channel is None:
            output.write("".join(line + "\n" for _, line in run))
            continue
        rows = [line.split() for _, line in run]
        made = output.words_by_source([_without_tags(columns[4]) for columns in rows])
        for columns, words in zip(rows, made, strict=True):
            output.write("".join(" ".join([*columns[:4], word, *columns[5:]]) + "\n" for word in words))


def _ctm_lines(file: InputFile) -> Iterator[tuple[list[str] | None, str]]:
    """Each after its recording and channel, or None if it holds no word."""
    for line in file.lines():
        columns = _ctm_columns(line, file) if line.strip() and not line.lstrip().startswith(";;") else []
        if is_word := columns and columns[2] != "*" and columns[4].upper() not in _CTM_MARKS:
            _ctm_word(columns, file)
        yield columns[:2] if is_word else None, line


TRN = Format(_read_trn, _rewrite_trn)
STM = Format(_read_stm, _rewrite_stm)
CTM = Format(_read_ctm, _rewrite_ctm)
