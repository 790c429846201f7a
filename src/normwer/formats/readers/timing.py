"""Times, and the utterances that have them."""

from collections.abc import Iterable, Sequence
from math import isfinite
from typing import Any

import msgspec

from normwer.formats.inputfile import InputFile
from normwer.formats.side import quoted
from normwer.utterance import Utterance


class Span(msgspec.Struct, gc=False):
    """Text that is placed in time as one thing: a word, an alternation or a segment."""

    start: float
    middle: float
    text: str
    # One for each raw word.
    confidences: Sequence[float | None]


class TimedWords(Utterance, gc=False):
    """One channel of a recording, whose words have times of their own."""

    spans: Sequence[Span] = ()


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

    def __init__(self, file: InputFile, named: bool) -> None:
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


def spoken(spans: Iterable[Span]) -> tuple[str, dict[str, Any]]:
    """The spans' text, and their confidences as a field if they have any."""
    kept = [span for span in spans if span.text]
    confidences = [value for span in kept for value in span.confidences]
    known = any(value is not None for value in confidences)
    return " ".join([span.text for span in kept]), {"confidences": confidences} if known else {}
