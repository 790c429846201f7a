"""Finds many short texts in a long one, exactly or within a number of edits.

A passage with k edits has one of any k + 1 separate pieces intact. So only where the long text has such a
piece, a seed, does the passage have to be compared with it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, pairwise
from typing import NamedTuple

import msgspec
from rapidfuzz.distance import LCSseq, Levenshtein

SEED = 3
"""How many units in a row a match must have right somewhere."""

Seed = tuple[str, ...]


class Passage(msgspec.Struct, gc=False):
    """A text with a character for each unit."""

    coded: str
    # A match may have this many edits. Each match that is found lowers it.
    allowed: int
    # Where the seeds start that place a match.
    anchors: tuple[int, ...] = ()


class Match(NamedTuple):
    passage: Passage
    edits: int
    start: int
    end: int


class PassageIndex:
    """For passages that have their anchors almost to themselves."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self._places: dict[Seed, list[tuple[Passage, int]]] = {}
        for passage in passages:
            for offset in passage.anchors:
                seed = tuple(passage.coded[offset : offset + SEED])
                self._places.setdefault(seed, []).append((passage, offset))

    def search(self, text: str) -> Iterator[Match]:
        """Each match that beats a passage's earlier ones."""
        places = self._places
        for at in compress(count(), map(places.__contains__, seeds_of(text))):
            for passage, offset in places[text[at], text[at + 1], text[at + 2]]:
                if passage.allowed >= 0 and (match := match_at(passage, offset, text, at)):
                    passage.allowed = match.edits - 1
                    yield match


def most_edits(length: int, similarity: float) -> int:
    """Never so many that no seed would be left intact. Negative where a text is too short to have one."""
    return min(int(length * (1 - similarity) + 1e-9), length // SEED - 1)


def choose_anchors(passages: Sequence[Passage]) -> None:
    """One from each of k + 1 equal parts."""
    common = Counter(seed for passage in passages for seed in seeds_of(passage.coded))
    for passage in (passage for passage in passages if passage.allowed >= 0):
        # What is rare in the passages is likely rare in the long text, and wakes few checks.
        counts, parts = list(map(common.__getitem__, seeds_of(passage.coded))), passage.allowed + 1
        ends = pairwise(len(passage.coded) * part // parts for part in range(parts + 1))
        passage.anchors = tuple(min(range(a, b - SEED + 1), key=counts.__getitem__) for a, b in ends)


def seeds_of(text: str, length: int = SEED) -> Iterator[Seed]:
    return zip(*(text[start:] for start in range(length)), strict=False)


def match_at(passage: Passage, offset: int, text: str, at: int) -> Match | None:
    """The closest match, if it is close enough, that has the passage's `offset` at the text's `at`."""
    coded, allowed = passage.coded, passage.allowed
    start, end = at - offset - allowed, at - offset + len(coded) + allowed
    if start < 0:
        start = 0
    if LCSseq.similarity(coded, text[start:end]) < len(coded) - allowed:
        return None
    before, back = _closest_start(coded[:offset][::-1], text[start:at][::-1], allowed)
    after, ahead = _closest_start(coded[offset:], text[at:end], allowed - before)
    return Match(passage, before + after, at - back, at + ahead) if before + after <= allowed else None


def _closest_start(wanted: str, text: str, allowed: int) -> tuple[int, int]:
    """The fewest edits between `wanted` and a start of `text`, and the length of the longest such start."""
    fewest, best, length = allowed + 1, 0, len(text)
    while length >= max(len(wanted) - fewest, 0):
        if (edits := Levenshtein.distance(wanted, text[:length])) < fewest:
            fewest, best = edits, length
        # A start that is one unit shorter is at most one edit closer.
        length -= edits - fewest + 1
    return fewest, best
