"""Puts a hypothesis's words in the order of its reference, where people talk at once.

Their words then have no one order, and two right transcripts can differ in it. A word goes to the place of
the reference word that it is *tied* to, and any other stays beside its neighbour. Ties are found in three
rounds, the surest first:

1. long runs of agreement in the speaker's own stream, wherever they are;
2. short runs there, if they are near;
3. words that are left over in two different streams, if they are near. These have the wrong speaker.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from normwer.scoring.alignment.distance import operations
from normwer.scoring.coding import codes_for

# A few misheard words may lie among the correct ones, and at the ends of a stream.
_LONG_RUN = re.compile(r"(?:\AS{0,3})?C(?:S{0,3}C){4,}(?:S{1,3}\Z)?|\A[CS]+\Z")
_SHORT_RUN = re.compile(r"(?:\AS{0,3})?C(?:S{0,3}C)+(?:S{1,3}\Z)?")
_CORRECT = re.compile("C+")
# In units.
_NEAR = 60
# Words that are left over may overlap each other too, and one alignment then ties only one speaker's.
_TRIES = 2


class Words(NamedTuple):
    """Scored units, and for each the number of its turn."""

    units: list[str]
    turns: list[int]

    @staticmethod
    def joined(parts: Sequence["Words"]) -> "Words":
        return Words([*chain(*(part.units for part in parts))], [*chain(*(part.turns for part in parts))])

    def taken(self, indexes: Sequence[int]) -> "Words":
        return Words([self.units[index] for index in indexes], [self.turns[index] for index in indexes])

    def aligned_with(self, heard: "Words") -> str:
        code_of = codes_for([*self.units, *heard.units]).__getitem__
        return operations("".join(map(code_of, self.units)), "".join(map(code_of, heard.units)))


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
    # Words are known by their index in these: `i` in the reference, and `j` in the hypothesis.
    reference, hypothesis = Words.joined(said), Words.joined(heard)
    spoken, as_heard = _as_spoken(reference, order), _as_spoken(hypothesis, speakers)
    turns = [list(run) for _, run in groupby(as_heard, lambda j: speakers[hypothesis.turns[j]])]
    place_of = {i: place for place, i in enumerate(spoken)}
    ties = {j: place_of[i] for i, j in _pairs_in(alignments, _LONG_RUN)}

    def tie_if_near(pairs: Iterable[tuple[int, int]]) -> None:
        places = _places(turns, ties)
        ties.update([(j, place_of[i]) for i, j in pairs if abs(place_of[i] - places[j][0]) <= _NEAR])

    tie_if_near(_pairs_in(alignments, _SHORT_RUN))
    our_streams, their_streams = _streams_of(said), _streams_of(heard)
    for _ in range(_TRIES):
        taken = set(ties.values())
        ours, theirs = [i for i in spoken if place_of[i] not in taken], [j for j in as_heard if j not in ties]
        letters = reference.taken(ours).aligned_with(hypothesis.taken(theirs))
        left_over = ((ours[i], theirs[j]) for i, j in _pairs_in([letters], _CORRECT))
        tie_if_near((i, j) for i, j in left_over if our_streams[i] != their_streams[j])
    return reference.taken(spoken), hypothesis.taken(sorted(as_heard, key=_places(turns, ties).__getitem__))


def _as_spoken(words: Words, order: Iterable[int]) -> list[int]:
    rank = {turn: place for place, turn in enumerate(order)}
    return sorted(range(len(words.units)), key=lambda index: rank[words.turns[index]])


def _streams_of(streams: list[Words]) -> list[int]:
    return [number for number, stream in enumerate(streams) for _ in stream.units]


def _places(turns: list[list[int]], ties: Mapping[int, int]) -> dict[int, tuple[int, bool]]:
    """For each word: the place of its own tie or its neighbour's, and whether it goes at or after that."""
    places: dict[int, tuple[int, bool]] = {}
    place = -1, True
    for words in turns:
        # The words that open a turn go before its first tie, and all others after the last.
        place = next(((ties[j], False) for j in words if j in ties), place)
        for j in words:
            place = places[j] = (ties[j], True) if j in ties else place
    return places


def _pairs_in(alignments: list[str], run: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    """The indexes of the words that face each other in such runs. They count on from one stream to the next."""
    i = j = 0
    for letters in alignments:
        done = 0
        for start, end in [*(found.span() for found in run.finditer(letters)), (len(letters), len(letters))]:
            i += start - done - letters.count("I", done, start)
            j += start - done - letters.count("D", done, start)
            yield from zip(range(i, i + end - start), range(j, j + end - start), strict=True)
            i, j, done = i + end - start, j + end - start, end
