"""Settles matches that overlap, in the same way for patterns, word lists and GLM files."""

from bisect import insort
from collections.abc import Callable
from typing import TypeVar

Found = TypeVar("Found")

Candidate = tuple[int, int, int, Found]
"""A match: its start, its rank, its end, and whatever its finder needs to know of it."""


def _from_the_back(candidate: Candidate[Found]) -> tuple[int, int, int]:
    return -candidate[0], -candidate[1], -candidate[2]


def winners(
    candidates: list[Candidate[Found]],
    search_again: Callable[[int, int], Candidate[Found] | None] | None = None,
) -> list[Candidate[Found]]:
    """The leftmost match wins. Of those that start together, the one of lowest rank does.

    A finder that passes over the text of its own matches may have missed one inside a match that lost. Such
    finders give `search_again`, which takes a rank and a position, and finds that rank's next match.

    >>> winners([(1, 1, 4, "123"), (0, 0, 2, "x1")], lambda rank, start: (start, rank, 4, "23"))
    [(0, 0, 2, 'x1'), (2, 1, 4, '23')]
    """
    waiting = sorted(candidates, key=_from_the_back)
    kept: list[Candidate[Found]] = []
    retried = set()
    done = 0
    while waiting:
        start, rank, end, _ = candidate = waiting.pop()
        if start >= done:
            kept.append(candidate)
            done = end
        elif search_again and end > done and (rank, done) not in retried:
            again = search_again(rank, done)
            if again and again[0] < end:
                retried.add((rank, done))
                insort(waiting, again, key=_from_the_back)
    return kept
