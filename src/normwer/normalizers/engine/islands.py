"""Finds the islands: runs of phrases that some rule could match across, and so must be normalized together.

Two neighbours belong together if a rule has a bridge from the end of one to the start of the other, and
either of them wakes that rule. An island has new ends, so it is tested again, until nothing more joins.
"""

import re
from collections.abc import Iterable, Sequence

import msgspec

from normwer.normalizers.engine.index import held_once


class Edges(msgspec.Struct, gc=False):
    """A phrase as its neighbours meet it. Each field has a bit for each bridge of the chain."""

    # The bridges whose rules it wakes.
    woken: int
    # Those that can lead into its start, and those that can leave from its end.
    start: int
    end: int
    # Of those, the ones that it wakes itself. With any, it is open: it must look at its neighbours.
    open_start: int
    open_end: int

    @classmethod
    def of(cls, woken: int, start: int, end: int) -> "Edges":
        return cls(*map(held_once, (woken, start, end, start & woken, end & woken)))


NO_EDGES = Edges.of(0, 0, 0)
_OPEN = re.compile(bytes([True])).finditer


def find_seeds(numbers: Sequence[int], edges: Sequence[Edges], are_open: bytes) -> list[int]:
    """The positions of the phrases whose own rules cross to a neighbour. Only open ones can, and few do."""
    return [
        at
        for at in map(re.Match.start, _OPEN(are_open))
        if (own := edges[numbers[at]]).open_start & edges[numbers[at - 1]].end
        or own.open_end & edges[numbers[at + 1]].start
    ]


def find_islands(
    numbers: Sequence[int], edges: Sequence[Edges], seeds: Iterable[int], most: int
) -> list[list[int]]:
    """The start and end of each island around the seeds, which are positions in `numbers`.

    `edges` is indexed by number. The last phrase must have no edges, so that it stops a walk off either end.
    An island grows by at most `most` phrases on each side, since it may need no more once it is one.
    """
    islands: list[list[int]] = []
    done = 0
    for seed in seeds:
        if seed < done:
            continue
        first = last = edges[numbers[seed]]
        start, end, woken = seed, seed + 1, first.woken
        while start >= done and seed - start < most:
            left = edges[numbers[start - 1]]
            if not left.end & first.start & (woken | left.woken):
                break
            start, first, woken = start - 1, left, woken | left.woken
        while end - seed <= most:
            right = edges[numbers[end]]
            if not last.end & right.start & (woken | right.woken):
                break
            end, last, woken = end + 1, right, woken | right.woken
        if start < done:
            islands[-1][1] = done = end
        elif end - start > 1:
            islands.append([start, done := end])
    return islands
