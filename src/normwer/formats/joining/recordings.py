"""Brings sides that are cut differently to the same cuts: the reference's segments, or whole recordings."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, compress
from typing import Any

from msgspec.structs import replace

from normwer.base.errors import InputError, option, some
from normwer.formats.format import IGNORED, Layout, marked_ids
from normwer.formats.ids import match_names
from normwer.formats.joining.overlap import names_speakers
from normwer.formats.joining.sides import Side, without
from normwer.formats.readers.timing import (
    TimedWords,
    channel_name,
    is_timed,
    spans_of,
    spoken,
    turns_of,
    whole,
)
from normwer.utterance import Utterance

Recordings = dict[str, list[Utterance]]

IN_IGNORED_TIME = "words in time that the reference ignores"
_NUMBERED_CHANNELS = {"1": "a", "2": "b"}


def cut_alike(sides: list[Side], conventions: dict[str, str]) -> list[Side]:
    asked = "join" in conventions
    mixes_channels = _mixes_channels(sides)
    if not asked and not mixes_channels:
        segmented = [found for side in sides[1:] if (found := _by_segment(sides[0], side))]
        if len(segmented) == len(sides) - 1:
            return [sides[0], *segmented]
    conventions["join"] = "recording"
    for side in sides:
        if side.layout.bad_times:
            raise side.layout.bad_times
    reference, marked = sides[0], marked_ids(sides[0].utterances)
    if _has_ids_as_recordings(reference, sides[1:]):
        for id, said in reference.utterances.items():
            reference.utterances[id] = replace(said, fields={**(said.fields or {}), "recording": id})
    # The sides that lose the marked rows themselves. The others lose what they have at those times.
    by_row = [side is reference or (bool(marked) and _has_the_same_rows(side, reference)) for side in sides]
    if marked:
        reference.left_out[IGNORED] += len(marked)
        reference.layout.ignored += [reference.utterances[id] for id in sorted(marked)]
        for side in compress(sides, by_row):
            side.utterances = without(marked, side.utterances)
    split = not mixes_channels and _channels_apart(sides)
    grouped = [_recordings(side, reference, split) for side in sides]
    if any(map(_is_one_text, sides)):
        grouped = _with_one_text(sides, grouped, asked)
    gaps = Side("", {gap.id: gap for gap in reference.layout.ignored}, reference.layout)
    ignored = _recordings(gaps, reference, split)
    wholes = []
    for side, recordings, drops_rows in zip(sides, grouped, by_row, strict=True):
        any_case = side.layout.any_case or reference.layout.any_case
        renamed = match_names(recordings, grouped[0] | ignored, any_case)
        joined = Side(side.name, {}, Layout())
        for own_name, pieces in recordings.items():
            name = renamed.get(own_name, own_name)
            kept = pieces if drops_rows else _outside(ignored.get(name, []), pieces, side)
            if name in grouped[0] or name not in ignored:
                joined.utterances[name] = whole(name, kept, side.layout.in_order)
            if pieces and all(piece.id in side.layout.absent for piece in pieces):
                joined.layout.absent.add(name)
        wholes.append(joined)
    return wholes


def _share(ours: set[str], theirs: set[str]) -> bool:
    return not ours.isdisjoint(theirs) or bool(match_names(ours, theirs, any_case=True))


def _meet_in_recordings(one: Side, other: Side) -> bool:
    """Whether the recordings that one side names are all that the two have in common."""
    if one.layout.key == "time" or not one.has_recordings():
        return False
    if one.layout.key == "position":
        ids = set(other.utterances) if other.layout.key == "id" else set()
        return _share(one.recording_names(), other.recording_names() | ids)
    ours, theirs = set(one.utterances), set(other.utterances)
    return other.layout.key == "id" and not _share(ours, theirs) and _share(one.recording_names(), theirs)


def _has_ids_as_recordings(reference: Side, others: list[Side]) -> bool:
    """Kaldi can write a CTM by utterance, though the utterances are segments of longer recordings."""
    if reference.layout.key != "id" or not reference.has_recordings():
        return False
    theirs = {name for side in others if side.layout.key == "time" for name in side.recording_names()}
    return not _share(theirs, reference.recording_names()) and _share(theirs, set(reference.utterances))


def _has_the_same_rows(side: Side, reference: Side) -> bool:
    """Then it leaves out an ignored reference by its id or its number, and needs no times for that."""
    if side.layout.key == reference.layout.key == "position":
        return len(side.utterances) == len(reference.utterances)
    return side.layout.key == reference.layout.key == "id" and not side.has_recordings()


def _has_word_times(side: Side) -> bool:
    return side.layout.key == "time" and all(isinstance(u, TimedWords) for u in side.utterances.values())


def _by_segment(reference: Side, side: Side) -> Side | None:
    """The side as it pairs with the reference's own utterances, if it can."""
    if _has_word_times(side):
        by_time = reference.layout.takes_words and side.layout.recording is None
        return _words_by_segment(reference, side) if by_time else None
    by_recording = _meet_in_recordings(reference, side) or _meet_in_recordings(side, reference)
    if by_recording or _has_word_times(reference):
        return None
    keys = reference.layout.key, side.layout.key
    if "time" not in keys:
        return None if reference.layout.ignored else side
    if "position" in keys:
        timed = side if side.layout.key == "time" else reference
        return side if len(timed.recording_names()) > 1 else None
    if reference.layout.whole_only or side.layout.whole_only:
        return None
    kept = without({segment.id for segment in reference.layout.ignored}, side.utterances)
    # Where two speakers share a segment's times, the other side may hold both in one.
    if reference.layout.key == "time" and any("#" in id and id not in kept for id in reference.utterances):
        return None
    # The ids of one recording's segments are times, which have no other spelling.
    same_cuts = side.layout.recording is not None and kept.keys() <= reference.utterances.keys()
    same_cuts = same_cuts or len(match_names(kept, reference.utterances, any_case=True)) == len(kept)
    return replace(side, utterances=kept) if same_cuts else None


def _mixes_channels(sides: list[Side]) -> bool:
    """Whether one side has several speakers in one channel, where another gives them a channel each."""
    if not all("channel" in side.first_fields() and side.has_recordings() for side in sides):
        return False
    with_channels, with_speakers = set[str](), set[str]()
    for side in sides:
        channels = _by_channel(u for u in side.utterances.values() if _has(u, "recording", "channel"))
        counts = Counter(recording for recording, _ in channels)
        for (recording, _), own in channels.items():
            if counts[recording] > 1:
                with_channels.add(recording)
            elif len({turn.speaker for utterance in own for turn in utterance.each_turn()}) > 1:
                with_speakers.add(recording)
    return not with_channels.isdisjoint(with_speakers) and all(
        names_speakers(side.utterances.values()) for side in sides
    )


def _channels_apart(sides: list[Side]) -> bool:
    """Channels are scored apart where a recording has several and every side tells them apart."""
    if any(map(_is_one_text, sides)):
        return False
    placed = [[u for u in side.utterances.values() if _has(u, "recording", "channel")] for side in sides]
    channels = list(map(_by_channel, placed))
    if all(len({recording for recording, _ in found}) == len(found) for found in channels):
        return False
    names = {channel_name(group[0].fields).lower() for found in channels for group in found.values()}
    return all(
        found or any(id.lower() in names for id in side.utterances)
        for side, found in zip(sides, channels, strict=True)
    )


def _has(utterance: Utterance, *fields: str) -> bool:
    return all(field in (utterance.fields or ()) for field in fields)


def _recordings(side: Side, reference: Side, split: bool) -> Recordings:
    recordings: Recordings = {}
    spellings: dict[object, str] = {}
    for id, piece in side.utterances.items():
        known = reference.utterances.get(id) if side.layout.key == "id" else None
        if known and _has(known, "recording") and not _has(piece, "recording"):
            place = {k: v for k, v in (known.fields or {}).items() if k in ("recording", "start", "end")}
            piece = _placed(piece, place)
        fields = piece.fields or {}
        if "recording" in fields:
            name = channel_name(fields) if split else str(fields["recording"])
            if side.layout.any_case:
                name = spellings.setdefault(_channel_key(piece) if split else name.lower(), name)
        else:
            name = side.layout.recording or ("1" if side.layout.key == "position" else id)
        recordings.setdefault(name, []).append(piece)
    return recordings


def _placed(piece: Utterance, place: dict[str, Any]) -> Utterance:
    placed = Utterance(piece.id, piece.text, {**(piece.fields or {}), **place}, (), piece.alternations)
    if len(turns := piece.each_turn()) > 1:
        [own] = placed.each_turn()
        placed.turns = [replace(turn, start=own.start, end=own.end) for turn in turns]
    return placed


def _is_one_text(side: Side) -> bool:
    unnamed_lines = side.layout.key == "position" and not side.has_recordings()
    return side.layout.recording is not None or unnamed_lines


def _with_one_text(sides: list[Side], grouped: list[Recordings], asked: bool) -> list[Recordings]:
    """A side that is one text without a name pairs with the one recording that the others hold."""
    lone = next(side for side in sides if _is_one_text(side))
    name = next(iter(grouped[0]), "1") if len(grouped[0]) <= 1 else lone.layout.recording or "1"
    result = []
    for side, recordings in zip(sides, grouped, strict=True):
        pieces = [piece for group in recordings.values() for piece in group]
        if len(recordings) <= 1 or (asked and not _has(pieces[0], "recording")):
            recordings = {name: pieces}
        elif not (lone.layout.recording and match_names([lone.layout.recording], recordings)):
            hint = "" if asked else " or, if those are parts of one, use " + option("join", "recording")
            raise InputError(
                f"is one recording, but {side.name} holds several ({some(recordings)}). "
                "Give a folder with a file for each" + hint,
                lone.name,
            )
        result.append(recordings)
    return grouped if any(len(recordings) > 1 for recordings in result) else result


def _outside(gaps: list[Utterance], pieces: list[Utterance], side: Side) -> list[Utterance]:
    """The pieces without what has its middle in a stretch that the reference ignores."""
    if not gaps or not (pieces := [piece for piece in pieces if piece.text.strip()]):
        return pieces
    if not all(is_timed(gap) and _has(gap, "end") for gap in gaps):
        raise InputError(f"cannot leave out the ignored segment {gaps[0].id}, which has no times", side.name)
    if not all(map(is_timed, pieces)):
        raise InputError(f"has no times, so it cannot leave out the ignored segment {gaps[0].id}", side.name)
    stretches = sorted((gap.fields["start"], gap.fields["end"]) for gap in gaps if gap.fields)
    starts = [start for start, _ in stretches]
    reached = [float("-inf"), *accumulate((end for _, end in stretches), max)]
    outside: list[Utterance] = []
    for piece in pieces:
        kept = []
        for span in spans_of(piece):
            if span.middle >= reached[bisect_right(starts, span.middle)]:
                kept.append(span)
            else:
                side.left_out[IN_IGNORED_TIME] += len(span.text.split())
        if kept:
            outside.append(TimedWords(piece.id, "", piece.fields, (), piece.alternations, spans=kept))
    return outside


def _channel_key(utterance: Utterance) -> tuple[str, str]:
    fields = utterance.fields or {}
    channel = str(fields.get("channel", "")).lower()
    return str(fields["recording"]).lower(), _NUMBERED_CHANNELS.get(channel, channel)


def _by_channel(utterances: Iterable[Utterance]) -> dict[tuple[str, str], list[Any]]:
    channels: dict[tuple[str, str], list[Utterance]] = {}
    for utterance in utterances:
        channels.setdefault(_channel_key(utterance), []).append(utterance)
    return channels


def _words_by_segment(reference: Side, hypothesis: Side) -> Side:
    """Gives each STM segment the CTM words that sclite would.

    A word goes to the first segment that ends after its middle, or else to the last, and never back.
    """
    channels = _by_channel([*reference.utterances.values(), *reference.layout.ignored])
    heard: dict[str, Utterance] = {}
    for words in hypothesis.utterances.values():
        assert isinstance(words, TimedWords)
        if not (segments := channels.get(_channel_key(words))):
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
                turns = turns_of(spans[first:taken], has_times=True)
                heard[segment.id] = Utterance(segment.id, text, fields or None, (), words.alternations, turns)
            elif taken > first:
                hypothesis.left_out[IN_IGNORED_TIME] += taken - first
    return Side(hypothesis.name, heard, Layout("time"))
