"""Brings sides that are cut differently to the same cuts: the reference's segments, or whole recordings."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from normwer.errors import InputError
from normwer.formats.joining.by_time import by_channel, channel_key, words_by_segment
from normwer.formats.joining.join import match_names
from normwer.formats.readers.timing import Span, TimedWords, channel_name, spoken
from normwer.formats.side import Layout, Side, some
from normwer.utterance import Utterance

Recordings = dict[str, list[Utterance]]


def cut_alike(sides: list[Side], conventions: dict[str, str]) -> list[Side]:
    reference, asked = sides[0], "join" in conventions
    if not asked:
        segmented = [found for side in sides[1:] if (found := _by_segment(reference, side))]
        if len(segmented) == len(sides) - 1:
            return [reference, *segmented]
    conventions["join"] = "recording"
    split = _channels_apart(sides)
    grouped = [_recordings(side, reference, split) for side in sides]
    if any(map(_is_one_text, sides)):
        grouped = _with_one_text(sides, grouped, asked)
    ignored = _recordings(Side("", {u.id: u for u in reference.layout.ignored}, Layout()), reference, split)
    wholes = []
    for side, recordings in zip(sides, grouped, strict=True):
        any_case = side.layout.any_case or reference.layout.any_case
        renamed = match_names(recordings, grouped[0] | ignored, any_case)
        utterances = {}
        for own_name, pieces in recordings.items():
            name = renamed.get(own_name, own_name)
            if name in grouped[0] or name not in ignored:
                gaps = [] if side is reference else ignored.get(name, [])
                utterances[name] = whole(name, _outside(gaps, pieces, side.name))
        absent = set(side.layout.absent)
        layout = Layout(absent=[n for n, p in recordings.items() if all(u.id in absent for u in p)])
        wholes.append(Side(side.name, utterances, layout))
    return wholes


def whole(id: str, pieces: Sequence[Utterance], keep_times: bool = False) -> Utterance:
    """The pieces in time order, with the fields that they all agree on."""
    if not pieces:
        return Utterance(id, "")
    tables = [piece.fields or {} for piece in pieces]
    fields = {k: v for k, v in tables[0].items() if all(table.get(k) == v for table in tables)}
    spans = [span for piece in pieces for span in _spans(piece)]
    if is_timed := all(map(_is_timed, pieces)):
        spans.sort(key=lambda span: span.start)
    if len(pieces) > 1:
        fields = {k: v for k, v in fields.items() if k not in ("start", "end", "duration", "confidences")}
        if all(isinstance(table.get(edge), float) for table in tables for edge in ("start", "end")):
            start, end = min(table["start"] for table in tables), max(table["end"] for table in tables)
            fields |= {"start": start, "end": end, "duration": end - start}
    text, confidences = spoken(spans)
    others = []
    for number in range(max(len(piece.other_references) for piece in pieces)):
        swapped = [Utterance(p.id, (*p.other_references[number:], p.text)[0], p.fields) for p in pieces]
        others.append(whole(id, swapped).text)
    parts = id, text, fields | confidences or None, tuple(others), any(piece.alternations for piece in pieces)
    return TimedWords(*parts, spans) if keep_times and is_timed else Utterance(*parts)


def _has_word_times(side: Side) -> bool:
    return side.layout.key == "time" and all(isinstance(u, TimedWords) for u in side.utterances.values())


def _by_segment(reference: Side, side: Side) -> Side | None:
    """The side as it pairs with the reference's own utterances, if it can."""
    if _has_word_times(side):
        by_time = reference.layout.takes_words and side.layout.recording is None
        return words_by_segment(reference, side) if by_time else None
    if _has_word_times(reference):
        return None
    if "position" in (reference.layout.key, side.layout.key):
        if "time" not in (reference.layout.key, side.layout.key):
            return side
        timed = side if side.layout.key == "time" else reference
        return side if len(_recordings(timed, timed, split=False)) > 1 else None
    ignored = {segment.id for segment in reference.layout.ignored}
    kept = {id: utterance for id, utterance in side.utterances.items() if id not in ignored}
    same_cuts = len(match_names(kept, reference.utterances, any_case=True)) == len(kept)
    no_times = "time" not in (reference.layout.key, side.layout.key)
    return Side(side.name, kept, side.layout) if same_cuts or no_times else None


def _channels_apart(sides: list[Side]) -> bool:
    """Channels are scored apart where a recording has several and every side tells them apart."""
    placed = [[u for u in side.utterances.values() if _has(u, "recording", "channel")] for side in sides]
    channels = [by_channel(utterances) for utterances in placed]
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
            piece = Utterance(id, piece.text, {**(piece.fields or {}), **place}, (), piece.alternations)
        fields = piece.fields or {}
        if "recording" in fields:
            name = channel_name(fields) if split else str(fields["recording"])
            if side.layout.any_case:
                name = spellings.setdefault(channel_key(fields) if split else name.lower(), name)
        else:
            name = side.layout.recording or ("1" if side.layout.key == "position" else id)
        recordings.setdefault(name, []).append(piece)
    return recordings


def _is_one_text(side: Side) -> bool:
    first = next(iter(side.utterances.values()), Utterance("", ""))
    unnamed_lines = side.layout.key == "position" and not _has(first, "recording")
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
        elif not (lone.layout.recording and match_names([lone.layout.recording], recordings, False)):
            raise InputError(
                f"is one recording, but {side.name} holds several ({some(recordings)}). "
                "Give a folder with a file for each or, if those are parts of one, use --join recording",
                lone.name,
            )
        result.append(recordings)
    if any(len(recordings) > 1 for recordings in result):
        return grouped
    return result


def _is_timed(piece: Utterance) -> bool:
    return isinstance(piece, TimedWords) or isinstance((piece.fields or {}).get("start"), float)


def _spans(piece: Utterance) -> Sequence[Span]:
    if isinstance(piece, TimedWords):
        return piece.spans
    fields: Mapping[str, Any] = piece.fields or {}
    start = fields["start"] if _is_timed(piece) else 0.0
    end = fields["end"] if isinstance(fields.get("end"), float) else start
    given = fields.get("confidences")
    confidences = given if isinstance(given, list) else [None] * len(piece.text.split())
    return [Span(start, (start + end) / 2, piece.text.strip(), confidences)]


def _outside(gaps: list[Utterance], pieces: list[Utterance], name: str) -> list[Utterance]:
    """The pieces without what has its middle in a stretch that the reference ignores."""
    if not gaps:
        return pieces
    if not all(map(_is_timed, pieces)):
        raise InputError(f"has no times, so it cannot leave out the ignored segment {gaps[0].id}", name)
    stretches = sorted((gap.fields["start"], gap.fields["end"]) for gap in gaps if gap.fields)
    starts = [start for start, _ in stretches]
    reached = [float("-inf"), *accumulate((end for _, end in stretches), max)]
    return [
        TimedWords(p.id, "", p.fields, (), p.alternations, kept)
        for p in pieces
        if (kept := [s for s in _spans(p) if s.middle >= reached[bisect_right(starts, s.middle)]])
    ]
