"""Reads a speech service's response, by its row in `vendors.py`.

The service's own text gives the words. Its list of words only adds their times, speakers and confidences.
"""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby
from math import exp
from typing import Any

import msgspec

from normwer.base.errors import quoted
from normwer.formats.format import InputFile, Record
from normwer.formats.readers.nested import SeveralItemsError, places
from normwer.formats.readers.timing import Segments, TimedWords, TimeSpan, spoken, to_seconds
from normwer.formats.readers.vendors import ENVELOPES, VENDORS, Vendor
from normwer.utterance import Utterance

# How far ahead in the text a word is looked for. That grows with each word that is not found.
_REACH, _LONGEST_REACH = 40, 2000
_SAME_MOMENT = 0.2
_CLOSING_MARKS = frozenset(".,?!;:%。、，？！")


class _Heard(msgspec.Struct, gc=False):
    """A word, or a whole part whose words are not listed."""

    text: str
    start: float | None
    end: float | None
    confidence: float | None
    speaker: str | None
    channel: str | None
    is_sound: bool = False


def find_response(document: Any, file: InputFile) -> tuple[Vendor, Record] | None:
    for envelope in (".", *ENVELOPES) if isinstance(document, dict) else ():
        held = [value for value in _values(document, envelope) if isinstance(value, dict)]
        for vendor in VENDORS if held else ():
            if any(all(_values(held[0], key) for key in sign.split("+")) for sign in vendor.signs.split()):
                if len(held) > 1:
                    raise file.error(f"holds {len(held):,} recordings; save each in a file of its own", 1)
                return vendor, held[0]
    return None


def read_response(vendor: Vendor, response: Record, file: InputFile) -> Iterator[Utterance]:
    """A segment for each run of one speaker's words."""
    segments, layout = Segments(file, named=False), file.layout
    file.shape, layout.in_order, layout.whole_only = vendor.name, True, True
    if str(status := _first(response, vendor.status) or "completed").lower() != "completed":
        raise file.error(f"holds no transcript: this {vendor.name} job's status is {quoted(status)}", 1)
    for part in _in_spoken_order(_Response(vendor, response, file).parts(), vendor, file):
        for (speaker, channel), words in groupby(part, lambda word: (word.speaker, word.channel)):
            yield _segment(list(words), {"speaker": speaker, "channel": channel}, segments)


def _values(data: Any, path: str) -> list[Any]:
    try:
        return [holder[key] for holder, key in places(data, path)]
    except SeveralItemsError:  # A list, where this vendor has none.
        return []


def _first(data: Any, choices: str) -> Any:
    for path in choices.split():
        # Most are plain keys, and there are many words.
        for value in _values(data, path) if "." in path else [data.get(path)]:
            if value not in (None, "", []):
                return value
    return None


class _Response:
    def __init__(self, vendor: Vendor, response: Record, file: InputFile) -> None:
        self._vendor, self._response, self._file = vendor, response, file
        turns = [
            (self._time(turn, vendor.start) or 0.0, speaker)
            for turn in self._objects(response, vendor.turns)
            if (speaker := self._name(turn, vendor.turn_speaker))
        ]
        turns.sort(key=lambda turn: turn[0])
        self._turn_starts, self._turn_speakers = [t[0] for t in turns], [t[1] for t in turns]

    def parts(self) -> list[list[_Heard]]:
        vendor, parts = self._vendor, []
        given = self._objects(self._response, vendor.parts)
        has_text = any(_first(part, vendor.text) for part in given)
        heard: set[object] = set()
        reached: dict[str | None, float] = {}
        for number, part in enumerate(given):
            channel = str(number) if vendor.parts_are_channels and len(given) > 1 else None
            whole = self._word(part, vendor.text, _Heard("", None, None, None, None, channel))
            if whole.start is None and whole.end is not None:
                whole.start = reached.get(whole.channel, 0.0)
            items = self._objects(part, vendor.words)
            words = [self._word(item, vendor.word, whole) for item in items]
            text = whole.text if has_text else self._text_of(items, words)
            # Google lists the words of earlier parts again.
            new = [word for word in words if _identity(word) not in heard]
            heard.update(_identity(word) for word in words if word.end is not None)
            if part.get("isFinal") is False or "stability" in part:
                self._file.leave_out("results that are not final")
            elif words and not new:
                self._file.leave_out("results that list the same words again")
            elif text.strip():
                parts.append(self._without_sounds(_cut(text, new) or [_replaced(whole, text)]))
            reached[whole.channel] = whole.end or reached.get(whole.channel, 0.0)
        return list(filter(None, parts))

    def _word(self, item: Record, text_path: str, part: _Heard) -> _Heard:
        vendor = self._vendor
        if not isinstance(text := _first(item, text_path) or "", str):
            raise self._file.error(f"{vendor.name}'s text should be a string, not {quoted(text)}", 1)
        start, end = self._time(item, vendor.start), self._time(item, vendor.end)
        if start is None and end is not None and part.text:
            start = part.start or 0.0  # Google leaves out a zero.
        if start is not None and (duration := self._time(item, vendor.duration)) is not None:
            end = start + duration
        confidence = to_seconds(_first(item, vendor.confidence))
        if confidence is not None and vendor.confidence == "logprob":
            confidence = exp(min(confidence, 0))
        return _Heard(
            text.replace("\xa0", " "),
            start,
            end,
            part.confidence if confidence is None else confidence,
            self._name(item, vendor.speaker) or part.speaker or self._speaker_at(start),
            part.channel or (None if (channel := _first(item, vendor.channel)) is None else str(channel)),
            item.get("type") == "audio_event",
        )

    def _time(self, item: Record, choices: str) -> float | None:
        value = _first(item, choices)
        if isinstance(value, dict):  # Google's, as its client libraries write them.
            return (to_seconds(value.get("seconds")) or 0.0) + (to_seconds(value.get("nanos")) or 0.0) / 1e9
        found = to_seconds(value.removesuffix("s") if isinstance(value, str) else value)
        return None if found is None else found / self._vendor.per_second

    def _name(self, item: Record, choices: str) -> str | None:
        name = _first(item, choices)
        return None if name is None or str(name) == self._vendor.nobody else str(name)

    def _speaker_at(self, time: float | None) -> str | None:
        if time is None or not self._turn_starts:
            return None
        return self._turn_speakers[max(bisect_right(self._turn_starts, time) - 1, 0)]

    def _objects(self, data: Record, choices: str) -> list[Record]:
        found = _first(data, choices) or []
        items = found if isinstance(found, list) else [found]
        if not all(isinstance(item, dict) for item in items):
            name = choices.split()[0]
            raise self._file.error(f"{self._vendor.name}'s {name!r} should be a list of objects", 1)
        return items

    def _text_of(self, items: list[Record], words: list[_Heard]) -> str:
        """For a service that gives only words. Some list the spaces among them."""
        if any(word.text.isspace() for word in words):
            return "".join(word.text for word in words)
        named = _values(self._response, self._vendor.gap) if self._vendor.gap else []
        gap = "" if named == [""] else " "
        pieces, is_open = [], False
        for item, word in zip(items, words, strict=True):
            side = item.get("attaches_to") or ("previous" if word.text in _CLOSING_MARKS else "none")
            pieces.append(word.text if is_open or side in ("previous", "both") else gap + word.text)
            is_open = side in ("next", "both")
        return "".join(pieces)

    def _without_sounds(self, words: list[_Heard]) -> list[_Heard]:
        if sounds := sum(word.is_sound for word in words):
            self._file.leave_out("sounds that are not speech", sounds)
        return [word for word in words if word.text and not word.is_sound]


def _identity(word: _Heard) -> object:
    return word.text, word.end, word.channel


def _replaced(word: _Heard, text: str) -> _Heard:
    return msgspec.structs.replace(word, text=text.strip())


def _located(text: str, words: list[_Heard]) -> Iterator[tuple[int, int, _Heard]]:
    """Where each word starts and ends in the text, unless it is a mark or is written otherwise there."""
    lowered = text.lower() if len(text.lower()) == len(text) else text
    done, reach = 0, _REACH
    for word in words:
        # Google follows a Japanese word with its reading.
        wanted = word.text.partition("|")[0].strip()
        wanted = wanted if lowered is text else wanted.lower()
        if not any(map(str.isalnum, wanted)):
            continue
        start = lowered.find(wanted, done, done + reach + len(wanted))
        is_inside_another = start > done and text[start - 1].isalnum()
        if start < 0 or is_inside_another:
            reach = min(reach + len(wanted) + 1, _LONGEST_REACH)
        else:
            done, reach = start + len(wanted), _REACH
            yield start, done, word


def _cut(text: str, words: list[_Heard]) -> list[_Heard]:
    """The whole text, cut at the spaces between its words."""
    pieces: list[_Heard] = []
    cuts, done = [0], 0
    for start, end, word in _located(text, words):
        space = next((place for place in range(start - 1, done - 1, -1) if text[place].isspace()), None)
        last = pieces[-1] if pieces else None
        if last is None:
            pieces.append(word)
        elif space is not None or word.is_sound or last.is_sound or word.speaker != last.speaker:
            # A sound is cut out exactly, so that no speech goes with it.
            cuts.append(done if last.is_sound else start if space is None or word.is_sound else space)
            pieces.append(word)
        else:
            # In a script without spaces, several of the service's words are one raw word.
            last.end = word.end
            if last.confidence is not None and word.confidence is not None:
                last.confidence = min(last.confidence, word.confidence)
        done = end
    return [_replaced(w, text[a:b]) for w, a, b in zip(pieces, cuts, [*cuts[1:], len(text)], strict=False)]


def _in_spoken_order(parts: list[list[_Heard]], vendor: Vendor, file: InputFile) -> list[list[_Heard]]:
    """One channel is in order already. Several are merged by time."""
    channels: dict[str | None, list[list[_Heard]]] = {}
    for part in parts:
        channels.setdefault(part[0].channel, []).append(part)
    if len(channels) < 2:
        return parts
    kept: list[list[list[_Heard]]] = []
    for own in channels.values():
        if any(_is_copy(own, other) for other in kept):
            file.leave_out("channels that copy another")
        else:
            kept.append(own)
    parts = [part for own in kept for part in own]
    if len(kept) == 1 or any(word.start is None for part in parts for word in part):
        return parts
    if vendor.parts_are_channels:
        return [sorted((word for part in parts for word in part), key=lambda word: word.start or 0.0)]
    return sorted(parts, key=lambda part: part[0].start or 0.0)


def _is_copy(channel: list[list[_Heard]], other: list[list[_Heard]]) -> bool:
    """A mono recording that was saved in stereo is transcribed twice."""
    ours, theirs = ([word.text for part in each for word in part] for each in (channel, other))
    return ours == theirs and abs((channel[0][0].start or 0.0) - (other[0][0].start or 0.0)) < _SAME_MOMENT


def _segment(words: list[_Heard], names: dict[str, str | None], segments: Segments) -> Utterance:
    spans, end = [], words[0].start or 0.0
    for word in words:
        start = end if word.start is None else word.start
        end = max(start, word.end or start)
        spans.append(
            TimeSpan(start, (start + end) / 2, word.text, [word.confidence] * len(word.text.split()))
        )
    text, fields = spoken(spans)
    fields |= {key: name for key, name in names.items() if name is not None}
    if all(word.start is None for word in words):
        return segments.make(text, fields)
    made = segments.make(text, fields | {"start": spans[0].start, "end": end})
    return TimedWords(made.id, text, made.fields, spans=spans)
