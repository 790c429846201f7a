"""Gives each STM segment the CTM words that sclite would."""

from array import array
from collections.abc import Iterable, Mapping
from typing import Any

from normwer.formats.readers.timing import TimedWords, spoken
from normwer.formats.side import IN_IGNORED_TIME, Layout, Side
from normwer.utterance import Utterance

_NUMBERED_CHANNELS = {"1": "a", "2": "b"}


def channel_key(fields: Mapping[str, Any]) -> tuple[str, str]:
    channel = str(fields.get("channel", "")).lower()
    return str(fields["recording"]).lower(), _NUMBERED_CHANNELS.get(channel, channel)


def by_channel(utterances: Iterable[Utterance]) -> dict[tuple[str, str], list[Any]]:
    channels: dict[tuple[str, str], list[Utterance]] = {}
    for utterance in utterances:
        channels.setdefault(channel_key(utterance.fields or {}), []).append(utterance)
    return channels


def words_by_segment(reference: Side, hypothesis: Side) -> Side:
    """A word goes to the first segment that ends after its middle, or else to the last, and never back."""
    channels = by_channel([*reference.utterances.values(), *reference.layout.ignored])
    heard: dict[str, Utterance] = {}
    for words in hypothesis.utterances.values():
        assert isinstance(words, TimedWords)
        segments = channels.get(channel_key(words.fields or {}))
        if segments is None:
            heard[words.id] = words
            continue
        segments.sort(key=lambda segment: segment.fields["start"])
        # sclite holds the ends in single precision, which decides where a word on the boundary goes.
        ends = array("f", [segment.fields["end"] for segment in segments])
        spans, taken = words.spans, 0
        for segment, end in zip(segments, ends, strict=True):
            first = taken
            while taken < len(spans) and (spans[taken].middle < end or segment is segments[-1]):
                taken += 1
            if segment.id in reference.utterances:
                text, fields = spoken(spans[first:taken])
                heard[segment.id] = Utterance(segment.id, text, fields or None, (), words.alternations)
            elif taken > first:
                hypothesis.layout.left_out[IN_IGNORED_TIME] += taken - first
    return Side(hypothesis.name, heard, Layout("time"))
