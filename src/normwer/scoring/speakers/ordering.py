"""Puts a hypothesis's words in the order of its reference, where people talk at once.

Their words then have no one order, and two right transcripts can differ in it. A word that its speaker's
stream has surely aligned goes to the place of its reference word. Any other stays beside its neighbour.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import NamedTuple

# Correct words count in a row, or as a whole stream. A few misheard ones may lie among them.
_SURE = re.compile(r"(?:\AS{0,3})?C(?:S{0,3}C)+(?:S{1,3}\Z)?|\A[CS]+\Z")


class Words(NamedTuple):
    """Scored units, and for each the number of its turn."""

    units: list[str]
    turns: list[int]

    @staticmethod
    def joined(parts: Sequence["Words"]) -> "Words":
        return Words([*chain(*(part.units for part in parts))], [*chain(*(part.turns for part in parts))])

    def taken(self, indexes: Sequence[int]) -> "Words":
        return Words([self.units[index] for index in indexes], [self.turns[index] for index in indexes])


def in_reference_order(
    said: list[Words],
    heard: list[Words],
    alignments: list[str],
    order: list[int],
    speakers: Mapping[int, str],
) -> tuple[Words, Words]:
    """All streams in one, on each side.

    `order` has the reference's turns as spoken. `speakers` has the hypothesis's, likewise, with their names.
    """
    reference, hypothesis = Words.joined(said), Words.joined(heard)
    spoken, as_heard = _as_spoken(reference, order), _as_spoken(hypothesis, speakers)
    place_of = {i: place for place, i in enumerate(spoken)}
    sure = {j: place_of[i] for i, j in _sure_pairs(alignments)}
    keys: dict[int, tuple[int, bool]] = {}
    key = -1, True
    for _, run in groupby(as_heard, lambda j: speakers[hypothesis.turns[j]]):
        words = list(run)
        # The words that open a turn go before its first sure one, and all others after the last.
        key = next(((sure[j], False) for j in words if j in sure), key)
        for j in words:
            key = keys[j] = (sure[j], True) if j in sure else key
    return reference.taken(spoken), hypothesis.taken(sorted(as_heard, key=keys.__getitem__))


def _as_spoken(words: Words, order: Iterable[int]) -> list[int]:
    rank = {turn: place for place, turn in enumerate(order)}
    return sorted(range(len(words.units)), key=lambda index: rank[words.turns[index]])


def _sure_pairs(alignments: list[str]) -> Iterator[tuple[int, int]]:
    """Places in the two sides, which count on from one stream to the next."""
    i = j = 0
    for letters in alignments:
        done = 0
        for start, end in [*(run.span() for run in _SURE.finditer(letters)), (len(letters), len(letters))]:
            i += start - done - letters.count("I", done, start)
            j += start - done - letters.count("D", done, start)
            yield from zip(range(i, i + end - start), range(j, j + end - start), strict=True)
            i, j, done = i + end - start, j + end - start, end
