"""Puts a hypothesis's words in the order of its reference, where people talk at once.

Their words then have no one order, and two right transcripts can differ in it. A word goes to the place of
the reference word that it is *tied* to, and any other stays beside its neighbour. Ties are found in three
rounds, the surest first:

1. long runs of agreement in the speaker's own stream, wherever they are;
2. short runs there, if they are near;
3. words that are left over in two different streams, if they are near. These have the wrong speaker.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, count, filterfalse, groupby
from typing import NamedTuple

from normwer.scoring.alignment.distance import matching_blocks
from normwer.scoring.coding import codes_for

# A few misheard words may lie among the correct ones, and at the ends of a stream.
_RUN = re.compile(r"\A[CS]+\Z|(?:\AS{1,3})?C(?:S{0,3}C+)+(?:S{1,3}\Z)?")
# In units.
_LONG, _NEAR = 5, 60
# Words that are left over may overlap each other too, and one alignment then ties only one speaker's.
_TRIES = 2


class Words(NamedTuple):
    """Scored units, and for each the number of its turn."""

    units: list[str]
    turns: list[int]

    @staticmethod
    def joined(parts: Sequence["Words"]) -> "Words":
        return Words([*chain(*[part.units for part in parts])], [*chain(*[part.turns for part in parts])])

    def taken(self, indexes: Sequence[int]) -> "Words":
        return Words([*map(self.units.__getitem__, indexes)], [*map(self.turns.__getitem__, indexes)])


def coded(said: Sequence[str], heard: Sequence[str]) -> tuple[str, str]:
    code_of = codes_for(chain(said, heard)).__getitem__
    return "".join(map(code_of, said)), "".join(map(code_of, heard))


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
    our_ends, their_ends = (list(accumulate(len(each.units) for each in side)) for side in (said, heard))
    speaker_of = list(map(speakers.__getitem__, hypothesis.turns))
    turns = [list(run) for _, run in groupby(as_heard, speaker_of.__getitem__)]
    place_of = dict(zip(spoken, count()))

    # From `j` to a place among the words as spoken.
    ties: dict[int, int] = {}
    doubtful: list[tuple[int, int]] = []
    for ours, theirs, is_long in _runs_in(alignments):
        if is_long:
            ties.update(zip(theirs, map(place_of.__getitem__, ours), strict=True))
        else:
            doubtful += zip(map(place_of.__getitem__, ours), theirs, strict=True)
    places = _tie_if_near(doubtful, ties, turns, _places(turns, ties))
    for _ in range(_TRIES):
        free = sorted(set(range(len(spoken))).difference(ties.values()))
        untied = list(filterfalse(ties.__contains__, as_heard))
        left_over = coded([reference.units[spoken[n]] for n in free], [hypothesis.units[j] for j in untied])
        pairs = [
            (place, j)
            for a, b, size in matching_blocks(*left_over)
            for place, j in zip(free[a : a + size], untied[b : b + size], strict=True)
            if bisect_right(our_ends, spoken[place]) != bisect_right(their_ends, j)
        ]
        if not pairs:
            break
        places = _tie_if_near(pairs, ties, turns, places)
    return reference.taken(spoken), hypothesis.taken(sorted(as_heard, key=places.__getitem__))


def _as_spoken(words: Words, order: Iterable[int]) -> list[int]:
    ranks = list(map(dict(zip(order, count())).__getitem__, words.turns))
    return sorted(range(len(ranks)), key=ranks.__getitem__)


def _tie_if_near(
    pairs: list[tuple[int, int]], ties: dict[int, int], turns: list[list[int]], places: dict[int, float]
) -> dict[int, float]:
    """Adds to `ties` each place and word that are near by `places`, and gives the places that follow."""
    near = {j: place for place, j in pairs if abs(place - places[j]) <= _NEAR}
    ties.update(near)
    return _places(turns, ties) if near else places


def _places(turns: list[list[int]], ties: Mapping[int, int]) -> dict[int, float]:
    """For each word: that of its own tie, or else one just before or after its neighbour's."""
    places: dict[int, float] = dict(ties)
    place = -1.0
    for words in turns:
        # The words that open a turn go before its first tie, and all others after the last.
        first = next(filter(ties.__contains__, words), None)
        place = place if first is None else ties[first] - 0.25
        for j in words:
            if j in ties:
                place = ties[j] + 0.25
            else:
                places[j] = place
    return places


def _runs_in(alignments: list[str]) -> Iterator[tuple[range, range, bool]]:
    """Each run's words on both sides, counted on from one stream to the next, and whether it is long."""
    i = j = 0
    for letters in alignments:
        done = 0
        for run in _RUN.finditer(letters):
            start, end = run.span()
            i += start - done - letters.count("I", done, start)
            j += start - done - letters.count("D", done, start)
            size, done = end - start, end
            yield range(i, i + size), range(j, j + size), size == len(letters) or run[0].count("C") >= _LONG
            i, j = i + size, j + size
        i += len(letters) - done - letters.count("I", done)
        j += len(letters) - done - letters.count("D", done)
