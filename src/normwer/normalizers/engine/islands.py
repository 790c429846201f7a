"""Finds the islands: runs of phrases that some rule could match across, and so must be normalized together.

Two neighbours belong together if a rule has a bridge from the end of one to the start of the other, and
either of them wakes that rule. An island has new ends, so it is tested again, until nothing more joins.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Edges(NamedTuple):
    """A phrase as its neighbours meet it. Each field has a bit for each bridge of the chain."""

    # The bridges whose rules it wakes.
    woken: int
    # Those that can lead into its start, and those that can leave from its end.
    start: int
    end: int

    @property
    def reaches_out(self) -> bool:
        return bool(self.woken & (self.start | self.end))


NO_EDGES = Edges(0, 0, 0)


def find_islands(codes: str, edges: Sequence[Edges], seeds: Iterable[int], most: int) -> list[list[int]]:
    """The start and end of each island around the seeds, which are positions in `codes`.

    `edges` is indexed by code. The last code must have no edges, so that it stops a walk off either end.
    An island grows by at most `most` phrases on each side, since it may need no more once it is one.
    """
    islands: list[list[int]] = []
    done = 0
    for seed in seeds:
        if seed < done:
            continue
        woken, start_edge, end_edge = edges[ord(codes[seed])]
        start, end = seed, seed + 1
        while start >= done and seed - start < most:
            its_woken, its_start, its_end = edges[ord(codes[start - 1])]
            if not its_end & start_edge & (woken | its_woken):
                break
            start, start_edge, woken = start - 1, its_start, woken | its_woken
        while end - seed <= most:
            its_woken, its_start, its_end = edges[ord(codes[end])]
            if not end_edge & its_start & (woken | its_woken):
                break
            end, end_edge, woken = end + 1, its_end, woken | its_woken
        if start < done:
            islands[-1][1] = done = end
        elif end - start > 1:
            islands.append([start, done := end])
    return islands
