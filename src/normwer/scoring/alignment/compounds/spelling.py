"""Finds the words in a row of one text that spell a word of the other."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

Run = tuple[int, int, str]
"""Where two or more words start and end, and the word of the other text that they spell."""


class Join(NamedTuple):
    """The reference from `i` to `i_end` spells what the hypothesis does from `j` to `j_end`.

    One of the two is a single word.
    """

    i: int
    j: int
    i_end: int
    j_end: int


class Words(NamedTuple):
    """One text, in codes and in letters."""

    coded: str
    spelled: list[str]
    # In order: the only places where a run may start.
    openings: list[int]

    def part(self, start: int, end: int) -> "Words":
        within = self.openings[bisect_left(self.openings, start) : bisect_left(self.openings, end - 1)]
        return Words(self.coded[start:end], self.spelled[start:end], [place - start for place in within])


def runs_in(text: Words, others: list[str]) -> Iterator[Run]:
    """All the runs of `text` that spell one of `others`, by their start."""
    if not text.openings:
        return
    words = text.spelled
    letters, offsets = "".join(words), list(accumulate(map(len, words), initial=0))
    in_order = sorted(set(others))
    for start in text.openings:
        opening = words[start] + words[start + 1]
        for place in range(bisect_left(in_order, opening), len(in_order)):
            if not (whole := in_order[place]).startswith(opening):
                break
            if letters.startswith(whole, offsets[start]):
                end = bisect_left(offsets, end_offset := offsets[start] + len(whole))
                if offsets[end] == end_offset:
                    yield start, end, whole


def joins_of(
    said: list[str], heard: list[str], said_runs: list[Run], heard_runs: list[Run]
) -> Iterator[Join]:
    """Each run against each place of its word. In a text that loops, there are far too many to list."""
    for i, i_end, whole in said_runs:
        yield from (Join(i, j, i_end, j + 1) for j, word in enumerate(heard) if word == whole)
    for j, j_end, whole in heard_runs:
        yield from (Join(i, j, i + 1, j_end) for i, word in enumerate(said) if word == whole)
