"""Times, the utterances that have them, and one utterance of a recording's segments."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, repeat
from math import isfinite
from typing import Any

import msgspec

from normwer.base.errors import quoted
from normwer.formats.format import InputFile
from normwer.utterance import Turn, Utterance


class TimeSpan(msgspec.Struct, gc=False):
    """Text that is placed in time as one thing: a word, an alternation or a segment."""

    start: float
    middle: float
    text: str
    # One for each raw word.
    confidences: Sequence[float | None]
    speaker: str = ""
    end: float | None = None


class TimedWords(Utterance, gc=False):
    """One channel of a recording, whose words have times of their own."""

    spans: Sequence[TimeSpan] = ()

    @property
    def has_turns(self) -> bool:
        return True

    def each_turn(self) -> Sequence[Turn]:
        return self.turns or turns_of(self.spans, has_times=True) or super().each_turn()


def to_seconds(value: object) -> float | None:
    """From a number, `1.5`, `1,5` or `00:01:02.5`. None for anything else."""
    try:
        if isinstance(value, str) and (":" in value or "," in value):
            total = 0.0
            for part in value.replace(",", ".").split(":", 2):
                total = total * 60 + float(part)
        else:
            total = float(value)  # type: ignore[arg-type]
    except (ValueError, TypeError, OverflowError):
        return None
    return total if isfinite(total) else None


def seconds(value: object, what: str, file: InputFile) -> float:
    if (found := to_seconds(value)) is None:
        raise file.error(f"the {what} should be in seconds, but is {quoted(value)}")
    return found


class Segments:
    """Makes a file's segments, with ids that are equal where two files are cut alike."""

    def __init__(self, file: InputFile, named: bool = False) -> None:
        self._layout = file.layout
        self._repeats: dict[str, int] = {}
        file.layout.key = "time"
        file.layout.recording = None if named else file.stem

    def make(self, text: str, fields: dict[str, Any]) -> Utterance:
        start, end = fields.get("start"), fields.get("end")
        if start is None or end is None:
            id, self._layout.whole_only = "untimed" if start is None else f"{start:.3f}", True
        else:
            if end < start:
                end = fields["end"] = start
            id = f"{start:.3f}-{end:.3f}"
            fields.setdefault("duration", end - start)
        if self._layout.recording is None:
            id = f"{channel_name(fields)}-{id}"
        else:
            fields["recording"] = self._layout.recording
        # Two speakers may start and stop together.
        count = self._repeats[id] = self._repeats.get(id, 0) + 1
        return Utterance(id if count == 1 else f"{id}#{count}", text, fields)


def channel_name(fields: Any) -> str:
    channel = fields.get("channel")
    return str(fields["recording"]) if channel is None else f"{fields['recording']}-{channel}"


def speaker_on(channel: object, speaker: str = "") -> str:
    """A name for whoever speaks on one of several channels."""
    return f"{speaker} on channel {channel}" if speaker else f"channel {channel}"


def spoken(spans: Iterable[TimeSpan]) -> tuple[str, dict[str, Any]]:
    """The spans' text, and their confidences as a field if they have any."""
    kept = [span for span in spans if span.text]
    confidences = list(chain.from_iterable([span.confidences for span in kept]))
    known = confidences.count(None) < len(confidences)
    return " ".join([span.text for span in kept]), {"confidences": confidences} if known else {}


def turns_of(spans: Sequence[TimeSpan], has_times: bool) -> Sequence[Turn]:
    """None at all where nobody is named."""
    if not any(span.speaker for span in spans):
        return ()
    if has_times:
        return [Turn(span.speaker, span.text, span.start, span.end) for span in spans if span.text]
    return [Turn(span.speaker, span.text) for span in spans if span.text]


def whole(id: str, pieces: Sequence[Utterance], in_order: bool, keep_times: bool = False) -> Utterance:
    """The pieces in time order, unless they are `in_order` already, with the fields that all agree on."""
    if not pieces:
        return Utterance(id, "")
    tables = [piece.fields or {} for piece in pieces]
    fields = {k: v for k, v in tables[0].items() if v == v}
    for table in tables[1:]:
        if not fields.items() <= table.items():
            fields = {k: v for k, v in fields.items() if table.get(k) == v}
    spans = [span for piece in pieces for span in spans_of(piece)]
    has_times = all(map(is_timed, pieces))
    if len(pieces) > 1:
        if has_times and not in_order:
            spans.sort(key=lambda span: span.start)
        fields = {k: v for k, v in fields.items() if k not in ("start", "end", "duration", "confidences")}
        times: list[Any] = [table.get(edge) for edge in ("start", "end") for table in tables]
        if all(map(isinstance, times, repeat(float))):
            start, end = min(times[: len(tables)]), max(times[len(tables) :])
            fields |= {"start": start, "end": end, "duration": end - start}
    text, confidences = spoken(spans)
    others: list[Utterance] = []
    for number in range(max(len(piece.other_references) for piece in pieces)):
        swapped = [Utterance(p.id, (*p.other_references[number:], p.text)[0], p.fields) for p in pieces]
        others.append(whole(id, swapped, in_order))
    texts, other_turns = tuple(each.text for each in others), tuple(each.each_turn() for each in others)
    parts = id, text, fields | confidences or None, texts, any(piece.alternations for piece in pieces)
    if keep_times and has_times:
        return TimedWords(*parts, other_turns=other_turns, spans=spans)
    # An empty turn keeps the field `speaker`, which may be the other side's, from passing for its own.
    nobody = [Turn("", text)] if "speaker" in fields else ()
    return Utterance(*parts, turns_of(spans, has_times) or nobody, other_turns)


def is_timed(piece: Utterance) -> bool:
    return isinstance(piece, TimedWords) or isinstance((piece.fields or {}).get("start"), float)


def spans_of(piece: Utterance) -> Sequence[TimeSpan]:
    if isinstance(piece, TimedWords):
        return piece.spans
    given = (piece.fields or {}).get("confidences")
    confidences = iter(given) if isinstance(given, list) else repeat(None, len(piece.text.split()))
    turns, spans = piece.each_turn(), []
    for turn in turns:
        start = turn.start or 0.0
        middle = start if turn.end is None else (start + turn.end) / 2
        own = list(confidences if turn is turns[-1] else islice(confidences, len(turn.text.split())))
        spans.append(TimeSpan(start, middle, turn.text.strip(), own, turn.speaker, turn.end))
    return spans
