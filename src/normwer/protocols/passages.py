"""Finds many short texts in a long one, exactly or within a number of edits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, count, pairwise

import msgspec
from rapidfuzz.distance import LCSseq, Levenshtein

SEED = 3
"""How many units in a row a match must have right somewhere."""

Seed = tuple[str, str, str]


class Passage(msgspec.Struct):
    """A text with a character for each unit."""

    coded: str
    # A match may have this many edits. Each match that is found lowers it.
    allowed: int


class PassageIndex:
    """A passage with k edits has one of k + 1 parts intact, so a seed from each part finds every match."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._passages = passages
        common = Counter(seed for passage in passages for seed in _seeds(passage.coded))
        self._places: dict[Seed, list[tuple[int, int]]] = {}
        for number, passage in enumerate(passages):
            if passage.allowed >= 0:
                seeds, parts = list(_seeds(passage.coded)), passage.allowed + 1
                for start, end in pairwise(len(passage.coded) * part // parts for part in range(parts + 1)):
                    # What is rare in the passages is likely rare in the long text, and wakes few checks.
                    offset = min(range(start, end - SEED + 1), key=lambda at: common[seeds[at]])
                    self._places.setdefault(seeds[offset], []).append((number, offset))

    def search(self, text: str) -> Iterator[tuple[int, int, int, int]]:
        """Each match that beats a passage's earlier ones: its number, edits, start and end."""
        places, passages, in_common = self._places, self._passages, LCSseq.similarity
        for at in compress(count(), map(places.__contains__, _seeds(text))):
            for number, offset in places[text[at], text[at + 1], text[at + 2]]:
                passage = passages[number]
                coded, allowed = passage.coded, passage.allowed
                if allowed < 0:
                    continue
                start, end = max(at - offset - allowed, 0), at - offset + len(coded) + allowed
                if in_common(coded, text[start:end]) >= len(coded) - allowed:
                    before, back = _closest_start(coded[:offset][::-1], text[start:at][::-1], allowed)
                    after, ahead = _closest_start(coded[offset:], text[at:end], allowed)
                    if (edits := before + after) <= allowed:
                        passage.allowed = edits - 1
                        yield number, edits, at - back, at + ahead


def most_edits(length: int, similarity: float) -> int:
    """Never so many that no seed would be left intact. Negative where a text is too short to have one."""
    return min(int(length * (1 - similarity) + 1e-9), length // SEED - 1)


def _seeds(text: str) -> Iterator[Seed]:
    return zip(text, text[1:], text[2:], strict=False)


def _closest_start(wanted: str, text: str, allowed: int) -> tuple[int, int]:
    """The fewest edits between `wanted` and a start of `text`, and that start's length."""
    lengths = range(min(max(len(wanted) - allowed, 0), len(text)), len(text) + 1)
    edits, negated = min((Levenshtein.distance(wanted, text[:length]), -length) for length in lengths)
    return edits, -negated
