"""Reads the JSON that a speech service returns, by a table of dotted paths.

The service's own text gives the words. Its list of words only adds their times, speakers and confidences.
"""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from math import exp
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from normwer.base.errors import quoted
from normwer.formats.format import InputFile, Record
from normwer.formats.readers.columns import values_at
from normwer.formats.readers.timing import Segments, TimedWords, TimeSpan, speaker_on, spoken, to_seconds
from normwer.utterance import Utterance

# How far ahead in the text a word is looked for. That grows with each word that is not found.
_REACH, _LONGEST_REACH = 40, 2000
_SAME_MOMENT = 0.2
_identity = attrgetter("text", "end", "channel")
_CLOSING_MARKS = frozenset(".,?!;:%。、，？！")


class Vendor(NamedTuple):
    """Where a field has several paths, the first that leads to a value counts."""

    name: str
    # Keys that show whose response this is. Those joined by + must all be there.
    signs: str
    # The stretches of speech, each with its text and words. "." is the response itself.
    parts: str = "."
    # Set where each part is a whole channel.
    parts_are_channels: bool = False
    text: str = ""
    words: str = "words"
    word: str = "text"
    # These five are looked for in a word, and then in its part.
    start: str = "start"
    end: str = "end"
    duration: str = ""
    confidence: str = "confidence"
    speaker: str = "speaker"
    channel: str = "channel"
    # How many of its units of time make a second.
    per_second: int = 1
    # A list apart from the words that gives each speaker's start, and the speaker's key if it differs there.
    turns: str = ""
    turn_speaker: str = ""
    # What it writes for no speaker.
    nobody: str = ""
    # What stands between words, where it gives no text.
    gap: str = ""
    # The state of a job, which must be "completed".
    status: str = ""


VENDORS = (
    Vendor(
        "Amazon Transcribe",
        signs="results.transcripts jobName+status",
        text="results.transcripts.0.transcript",
        words="results.items",
        word="alternatives.0.content",
        start="start_time",
        end="end_time",
        confidence="alternatives.0.confidence",
        speaker="speaker_label",
        channel="channel_label",
        turns="results.speaker_labels.segments",
        status="status",
    ),
    Vendor(
        "AssemblyAI",
        signs="acoustic_model audio_url+status audio_duration+words status+words.0.text "
        "text+words.0.text+words.0.confidence text+utterances.0.text+utterances.0.confidence",
        text="text",
        words="words utterances",
        per_second=1000,
        status="status",
    ),
    Vendor(
        "Azure",
        signs="recognizedPhrases combinedRecognizedPhrases",
        parts="recognizedPhrases combinedRecognizedPhrases",
        text="nBest.0.display display nBest.0.lexical",
        words="nBest.0.words nBest.0.displayWords",
        word="word displayText",
        start="offsetInTicks",
        end="",
        duration="durationInTicks",
        confidence="confidence nBest.0.confidence",
        per_second=10_000_000,
    ),
    Vendor(
        "Azure",
        signs="combinedPhrases",
        parts="phrases combinedPhrases",
        text="text",
        start="offsetMilliseconds",
        duration="durationMilliseconds",
        per_second=1000,
    ),
    Vendor(
        "Deepgram",
        signs="results.channels",
        parts="results.channels",
        parts_are_channels=True,
        text="alternatives.0.transcript",
        words="alternatives.0.words",
        word="punctuated_word word",
        confidence="confidence alternatives.0.confidence",
    ),
    Vendor(
        "ElevenLabs",
        signs="words.0.type+words.0.text language_code+language_probability+words transcripts.0.words.0.type",
        parts="transcripts .",
        parts_are_channels=True,
        text="text",
        confidence="logprob",
        speaker="speaker_id",
    ),
    Vendor(
        "Rev.ai",
        signs="monologues",
        parts="monologues",
        words="elements",
        word="value",
        start="ts timestamp",
        end="end_ts end_timestamp",
    ),
    Vendor(
        "Speechmatics",
        signs="results.*.alternatives.0.content job+format+results",
        words="results",
        word="alternatives.0.content",
        start="start_time",
        end="end_time",
        confidence="alternatives.0.confidence",
        speaker="alternatives.0.speaker",
        nobody="UU",
        gap="metadata.language_pack_info.word_delimiter",
    ),
    Vendor(
        "Speechmatics",
        signs="job+format+words words.0.name+words.0.time",
        word="name",
        start="time",
        duration="duration",
        turns="speakers",
        turn_speaker="name",
        nobody="UU",
    ),
    Vendor(
        "Google",
        signs="results.*.alternatives.0.transcript results.0.resultEndTime results.0.resultEndOffset "
        "totalBilledTime total_billed_time metadata.totalBilledDuration metadata.total_billed_duration",
        parts="results",
        text="alternatives.0.transcript",
        words="alternatives.0.words",
        word="word",
        start="startTime startOffset start_time start_offset",
        end="endTime endOffset end_time end_offset "
        "resultEndTime resultEndOffset result_end_time result_end_offset",
        confidence="confidence alternatives.0.confidence",
        speaker="speakerLabel speaker_label speakerTag speaker_tag",
        channel="channelTag channel_tag",
        # Its last result gives every word again, with its speaker.
        turns="results.-1.alternatives.0.words",
        nobody="0",
    ),
)

# Where the response is. Google's long operations and batches wrap it.
_ENVELOPES = (
    ".",
    "response",
    "results.*.inlineResult.transcript",
    "results.*.transcript",
    "response.results.*.inlineResult.transcript",
    "response.results.*.transcript",
)


class _Heard(msgspec.Struct, gc=False):
    """A word, or a whole part whose words are not listed."""

    text: str
    start: float | None = None
    end: float | None = None
    confidence: float | None = None
    speaker: str | None = None
    channel: str | None = None
    is_sound: bool = False

    @property
    def is_speech(self) -> bool:
        """Beside a sound there may be words that the service's list spells otherwise."""
        return any(map(str.isalnum, self.text)) if self.is_sound else bool(self.text)


def find_response(document: Record, file: InputFile) -> "Response | None":
    for envelope in _ENVELOPES:
        held = [value for value in values_at(document, envelope) if isinstance(value, dict)]
        for vendor in VENDORS if held else ():
            if any(all(values_at(held[0], key) for key in sign.split("+")) for sign in vendor.signs.split()):
                if len(held) > 1:
                    raise file.error(f"holds {len(held):,} recordings; save each in a file of its own")
                return Response(vendor, held[0], file)
    return None


def _first(data: Any, choices: str) -> Any:
    for path in choices.split():
        # Most are plain keys, and there are many words.
        for value in values_at(data, path) if "." in path else [data.get(path)]:
            if value not in (None, "", []):
                return value
    return None


class Response:
    def __init__(self, vendor: Vendor, response: Record, file: InputFile) -> None:
        self.name, self._vendor, self._response, self._file = vendor.name, vendor, response, file
        # Each speaker's start and name, where the words do not give them.
        self._turns: list[tuple[float, str]] = []

    def utterances(self) -> Iterator[Utterance]:
        """A segment for each run of one speaker's words."""
        vendor, file = self._vendor, self._file
        segments, file.shape = Segments(file), self.name
        file.layout.in_order = file.layout.whole_only = True
        if str(status := _first(self._response, vendor.status) or "completed").lower() != "completed":
            raise file.error(f"holds no transcript: this {self.name} job's status is {quoted(status)}")
        for turn in self._objects(self._response, vendor.turns):
            if speaker := self._speaker(turn, vendor.turn_speaker or vendor.speaker):
                self._turns.append((self._time(turn, vendor.start) or 0.0, speaker))
        self._turns.sort(key=itemgetter(0))
        parts = _in_spoken_order(self._parts(), vendor, file)
        has_channels = len({word.channel for word in chain(*parts)}) > 1
        for part in parts:
            for _, words in groupby(part, attrgetter("speaker", "channel")):
                yield _segment(list(words), segments, has_channels)

    def _parts(self) -> list[list[_Heard]]:
        vendor, parts = self._vendor, []
        given = self._objects(self._response, vendor.parts)
        has_text = any(_first(part, vendor.text) for part in given)
        heard: set[object] = set()
        reached: dict[str | None, float] = {}
        for number, part in enumerate(given):
            channel = str(number) if vendor.parts_are_channels and len(given) > 1 else None
            whole = self._word(part, vendor.text, _Heard("", channel=channel))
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
                cut = _cut(text, new) or [replace(whole, text=text.strip())]
                self._file.leave_out("sounds that are not speech", sum(word.is_sound for word in cut))
                parts.append([word for word in cut if word.is_speech])
            reached[whole.channel] = whole.end or reached.get(whole.channel, 0.0)
        return list(filter(None, parts))

    def _word(self, item: Record, text_path: str, part: _Heard) -> _Heard:
        vendor = self._vendor
        if not isinstance(text := _first(item, text_path) or "", str):
            raise self._file.error(f"{vendor.name}'s text should be a string, not {quoted(text)}")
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
            self._speaker(item, vendor.speaker) or part.speaker or self._speaker_at(start),
            part.channel or (None if (channel := _first(item, vendor.channel)) is None else str(channel)),
            item.get("type") == "audio_event",
        )

    def _time(self, item: Record, choices: str) -> float | None:
        value = _first(item, choices)
        if isinstance(value, dict):  # Google's, as its client libraries write them.
            return (to_seconds(value.get("seconds")) or 0.0) + (to_seconds(value.get("nanos")) or 0.0) / 1e9
        found = to_seconds(value.removesuffix("s") if isinstance(value, str) else value)
        return None if found is None else found / self._vendor.per_second

    def _speaker(self, item: Record, choices: str) -> str | None:
        name = _first(item, choices)
        return None if name is None or str(name) == self._vendor.nobody else str(name)

    def _speaker_at(self, time: float | None) -> str | None:
        if time is None or not self._turns:
            return None
        return self._turns[max(bisect_right(self._turns, time, key=itemgetter(0)) - 1, 0)][1]

    def _objects(self, data: Record, choices: str) -> list[Record]:
        found = _first(data, choices) or []
        items = found if isinstance(found, list) else [found]
        if not all(isinstance(item, dict) for item in items):
            raise self._file.error(f"{self.name}'s {choices.split()[0]!r} should be a list of objects")
        return items

    def _text_of(self, items: list[Record], words: list[_Heard]) -> str:
        """For a service that gives only words. Some list the spaces among them."""
        if any(word.text.isspace() for word in words):
            return "".join(word.text for word in words)
        gap = "" if values_at(self._response, self._vendor.gap) == [""] else " "
        pieces, is_open = [], False
        for item, word in zip(items, words, strict=True):
            side = item.get("attaches_to") or ("previous" if word.text in _CLOSING_MARKS else "none")
            pieces.append(word.text if is_open or side in ("previous", "both") else gap + word.text)
            is_open = side in ("next", "both")
        return "".join(pieces)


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
    """The whole text but its sounds, cut at the spaces between its words."""
    pieces: list[_Heard] = []
    cuts, done, kept = [0], 0, list(text)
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
        if word.is_sound:
            kept[start:end] = [""] * (end - start)
        done = end
    edges = pairwise([*cuts, len(text)])
    return [replace(w, text="".join(kept[a:b]).strip()) for w, (a, b) in zip(pieces, edges, strict=False)]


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
    parts = list(chain(*kept))
    if len(kept) == 1 or any(word.start is None for word in chain(*parts)):
        return parts
    if vendor.parts_are_channels:
        return [sorted(chain(*parts), key=attrgetter("start"))]
    return sorted(parts, key=lambda part: part[0].start or 0.0)


def _is_copy(channel: list[list[_Heard]], other: list[list[_Heard]]) -> bool:
    """A mono recording that was saved in stereo is transcribed twice."""
    ours, theirs = ([word.text for word in chain(*each)] for each in (channel, other))
    return ours == theirs and abs((channel[0][0].start or 0.0) - (other[0][0].start or 0.0)) < _SAME_MOMENT


def _segment(words: list[_Heard], segments: Segments, has_channels: bool) -> Utterance:
    speaker = words[0].speaker or ""
    if has_channels:  # A service numbers the speakers of each channel anew.
        speaker = speaker_on(words[0].channel, speaker)
    spans, end = [], words[0].start or 0.0
    for word in words:
        start = end if word.start is None else word.start
        end = max(start, word.end or start)
        confidences = [word.confidence] * len(word.text.split())
        spans.append(TimeSpan(start, (start + end) / 2, word.text, confidences, speaker, end))
    text, fields = spoken(spans)
    fields |= {key: name for key in ("speaker", "channel") if (name := getattr(words[0], key)) is not None}
    if all(word.start is None for word in words):
        return segments.make(text, fields)
    made = segments.make(text, fields | {"start": spans[0].start, "end": end})
    return TimedWords(made.id, text, made.fields, spans=spans)
