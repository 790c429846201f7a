"""Praat's TextGrid. Each tier of speech is a speaker, and each of its intervals a segment."""

import json
import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from praatio.utilities.textgrid_io import parseTextgridStr

from normwer.base.errors import option, quoted, some, unknown_name
from normwer.formats.format import Format, InputFile
from normwer.formats.options import DEFAULTS, listed
from normwer.formats.readers.labels import word_list
from normwer.formats.readers.timing import Segments
from normwer.utterance import Utterance

# The library stops without a word where a file is cut short, so its counts are checked against these.
_TIER_COUNT = re.compile(r"<exists>\s+(?:size ?= ?)?(\d+)")
_TIER_SIZE = re.compile(
    r'"(?:Interval|Text)Tier"\s+.+\s+(?:(?:xm\w\w ?= ?)?\S+\s+){2}(?:\w+: size ?= ?)?(\d+)'
)
# What forced aligners write for a pause.
_PAUSES = {"sil", "sp", "<sil>", "<eps>", "<p:>"}
# The Montreal Forced Aligner names its tiers "SPEAKER - words" and "SPEAKER - phones".
_WORDS_TIER = re.compile(r"(?:^| - )words?$", re.IGNORECASE)


_Interval = tuple[float, float, str]
"""Its start, end and text."""


class _Tier(NamedTuple):
    name: str
    intervals: list[_Interval]


def _tiers(file: InputFile) -> list[_Tier]:
    if file.encoding == DEFAULTS.encoding and not file.is_pipe:
        # Praat itself saves in UTF-16 as soon as a text is not ASCII.
        file.encoding = json.detect_encoding(file.all_bytes())
    text = "\n".join(file.lines()) + "\n"
    try:
        parsed = parseTextgridStr(text, includeEmptyIntervals=True)["tiers"]
        sizes = [int(size) for size in (*_TIER_COUNT.findall(text)[:1], *_TIER_SIZE.findall(text))]
        if sizes != [len(parsed), *(len(tier["entries"]) for tier in parsed)]:
            raise ValueError
        tiers = [
            _Tier(tier["name"], [(float(a), float(b), said) for a, b, said in tier["entries"] if said])
            for tier in parsed
            if tier["class"] == "IntervalTier"
        ]
    except Exception:  # The library's errors are whatever its parsing meets.
        raise file.error("is not a whole TextGrid in Praat's long or short text form", 1) from None
    file.leave_out("tiers of points", len(parsed) - len(tiers))
    return tiers


def _spoken_tiers(tiers: list[_Tier], file: InputFile) -> list[_Tier]:
    names, wanted = [tier.name for tier in tiers], listed(file.options.tier)
    if wanted and not set(wanted).intersection(names):
        raise file.error(unknown_name("tier", wanted[0], names), 1)
    tiers = [_Tier(name, [i for i in own if i[2] not in _PAUSES]) for name, own in tiers if own]
    kept = [tier for tier in tiers if tier.name in wanted] if wanted else _without_notes(tiers, file)
    for tier in tiers:
        if not any(tier is each for each in kept):
            file.left_out[f"intervals of the tier {quoted(tier.name)}"] += len(tier.intervals)
    return kept


def _without_notes(tiers: list[_Tier], file: InputFile) -> list[_Tier]:
    """Phones, comments and translations describe the speech of another tier."""
    notes = word_list("tiers")
    kept = [tier for tier in tiers if notes.isdisjoint(re.findall(r"[^\W\d_]+", tier.name.lower()))]
    if tiers and not kept:
        raise file.error(
            f"has no tier of words among {some(t.name for t in tiers)}; name one with " + option("tier"), 1
        )
    for one, other in combinations(kept, 2):
        if _cover_the_same_time(one.intervals, other.intervals):
            if _letters(one) != _letters(other):
                raise file.error(
                    f"the tiers {quoted(one.name)} and {quoted(other.name)} cover the same time, so they may "
                    "not be two speakers; name each tier of speech with " + option("tier"),
                    1,
                )
            finer = max(other, one, key=lambda tier: len(tier.intervals))
            kept = [tier for tier in kept if tier is not finer]
    return kept


def _letters(tier: _Tier) -> str:
    return "".join(filter(str.isalnum, "".join(text for _, _, text in tier.intervals).lower()))


def _cover_the_same_time(one: list[_Interval], other: list[_Interval]) -> bool:
    """Speakers overlap now and then. A tier that describes another lies nearly all within it."""
    shared, reached = 0.0, float("-inf")
    for start, end, _ in sorted(one + other):
        shared += max(min(end, reached) - start, 0)
        reached = max(reached, end)
    shorter, longer = sorted(sum(end - start for start, end, _ in tier) for tier in (one, other))
    return shared > 0.9 * shorter and shared > 0.5 * longer


def read(file: InputFile) -> Iterator[Utterance]:
    segments = Segments(file)
    tiers = _spoken_tiers(_tiers(file), file)
    said = [(*interval, _WORDS_TIER.sub("", tier.name)) for tier in tiers for interval in tier.intervals]
    for start, end, text, speaker in sorted(said, key=lambda each: each[0]):
        fields = {"start": start, "end": end} | ({"speaker": speaker} if speaker else {})
        yield segments.make(" ".join(text.split()), fields)
    # A word at a time is no cut to compare by.
    file.layout.whole_only = any(_WORDS_TIER.search(tier.name) for tier in tiers)


TEXTGRID = Format(read)
