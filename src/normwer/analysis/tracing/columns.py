"""Cuts an alignment into columns: the fewest pieces on both sides that hold some whole operations.

A piece that has no tokens is a column of its own, unless it stands amid the pieces of another.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from normwer.base.arrays import Integers, code_points, running_sums


class Columns(NamedTuple):
    """Where each column starts in the two sides' pieces and in the operations, and where the last ends."""

    said: Integers
    heard: Integers
    operations: Integers


def find_columns(said: Integers, heard: Integers, operations: str) -> Columns:
    """`said` and `heard` have the number of tokens in each piece."""
    letters = code_points(operations)
    ours, theirs = _Side(said, letters != ord("I")), _Side(heard, letters != ord("D"))
    breaks = np.flatnonzero(ours.is_between_pieces & theirs.is_between_pieces)
    waiting = [side.without_tokens(breaks) for side in (ours, theirs)]
    # At each break, those of the two sides face each other one by one. Then comes a column with operations.
    counts = np.maximum(*(end - start for start, end in waiting)) + 1
    turns = np.arange(counts.sum()) - np.repeat(running_sums(counts)[:-1], counts)
    starts = [np.minimum(start.repeat(counts) + turns, end.repeat(counts)) for start, end in waiting]
    return Columns(starts[0], starts[1], breaks.repeat(counts))


class _Side:
    def __init__(self, sizes: Integers, uses_token: NDArray[np.bool_]) -> None:
        # For each number of tokens, how many pieces start there. The end counts as one.
        self._starting = np.bincount(running_sums(sizes))
        # For each place between operations, how many tokens come before it.
        self._used = running_sums(uses_token)
        self.is_between_pieces = self._starting[self._used] > 0

    def without_tokens(self, breaks: Integers) -> tuple[Integers, Integers]:
        """For each break, the range of pieces without tokens that come next, unless an earlier took them."""
        used, before = self._used[breaks], running_sums(self._starting)
        ends = before[used + 1] - 1
        return np.where(np.diff(used, prepend=-1) > 0, before[used], ends), ends
