"""The places where two texts disagree, and what a rewrite of them is."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from operator import attrgetter

import msgspec
from rapidfuzz.distance.Levenshtein import opcodes

from normwer.scoring.coding import FIRST_MARKER, CodedSpan, Marked, split_at_markers

GAP = "\0"
"""Holds the place of a span that has no words at its default reading. No word has this code."""


def find_windows(pairs: Iterable[tuple[Marked, Marked]]) -> list[tuple[int, int, str, str]]:
    """For each window: its pair's index, its start in the hypothesis, and its two sides.

    A window ends where a best alignment agrees on two items in a row, or on the texts' first or last.
    """
    windows = []
    for index, (said, heard) in enumerate(pairs):
        i = j = 0
        for tag, start, end, heard_start, heard_end in opcodes(said, heard).as_list():
            if tag != "equal":
                continue
            if not (start or heard_start):
                i = j = end
            # Spans in a row settle nothing, since the groups of two codes may agree by chance.
            elif (end - start > 1 and (said[start] < FIRST_MARKER or said[end - 1] < FIRST_MARKER)) or (
                end == len(said) and heard_end == len(heard)
            ):
                windows.append((index, j, said[i:start], heard[j:heard_start]))
                i, j = end, heard_end
        if i < len(said) or j < len(heard):
            windows.append((index, j, said[i:], heard[j:]))
    return windows


def is_settled(said: Marked, heard: Marked, i: int, j: int) -> bool:
    """Whether a point of a best alignment lies outside all windows, as the items around it agree."""
    around = said[i - 1 : i + 1]
    return len(around) == 2 and around == heard[j - 1 : j + 1] and min(around) < FIRST_MARKER


class Placed(msgspec.Struct, gc=False):
    """A span in a window."""

    start: int
    end: int
    span: CodedSpan
    # False where both sides wrote it alike, and so agree on it.
    is_disputed: bool
    # Those of its other readings that are in question here.
    readings: Sequence[str] = ()


class Side(msgspec.Struct, gc=False):
    """One text's part of a window. Each place holds a word at its default reading, or a gap."""

    places: str
    spans: list[Placed]
    # The places less the gaps.
    words: str

    @property
    def is_one_item(self) -> bool:
        return len(self.places) == (self.spans[0].end - self.spans[0].start if self.spans else 1)

    def words_at(self, start: int, end: int | None = None) -> str:
        return self.places[start:end].replace(GAP, "")

    def part(self, start: int, end: int) -> "Side":
        """A span that is cut is plain words there."""
        first = bisect_left(self.spans, start, key=attrgetter("start"))
        whole = takewhile(lambda each: each.end <= end, self.spans[first : first + end - start])
        spans = [Placed(each.start - start, each.end - start, each.span, each.is_disputed) for each in whole]
        return Side(self.places[start:end], spans, self.words_at(start, end))


def side_of(own: str, other: str, spans: Mapping[str, CodedSpan]) -> Side:
    """Both texts are `Marked`."""
    places, *rest = split_at_markers(own)
    if not rest:
        return Side(places, [], places)
    markers, agreed, placed = rest[::2], set[str](), []
    if not set(markers).isdisjoint(other):
        agreed = {marker for marker, _ in Counter(markers).items() & Counter(other).items()}
    for marker, words in zip(markers, rest[1::2], strict=True):
        span, start = spans[marker], len(places)
        placed.append(Placed(start, start + (span.size or 1), span, marker not in agreed))
        places += (span.default or GAP) + words
    return Side(places, placed, places.replace(GAP, ""))


class Rewrite(msgspec.Struct, gc=False):
    """The reference's places from `i` to `i_end` face the hypothesis's from `j` to `j_end`."""

    i: int
    i_end: int
    j: int
    j_end: int
    # What each side is read as. Both may be left out where they are equal.
    meant: str = ""
    taken: str = ""
    # The edit distance between the two.
    errors: int = 0
