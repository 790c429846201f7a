"""Finds the parts of a text, such as its turns or its raw words, among the units that were scored.

The parts are normalized one by one, so their words may differ a little from the scored ones: a rule may have
read across them, another reading may have been taken, or a segmenter may have run.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from normwer.scoring.alignment.distance import matching_blocks


def edges_among(parts: Sequence[str], units: Sequence[str]) -> list[int]:
    """The index in `units` at which each normalized part starts, and then the end of the last.

    >>> edges_among(["he has", "paid", "wi fi"], ["he", "is", "paid", "wifi"])
    [0, 2, 3, 4]
    """
    if len(parts) < 2:
        return [0, len(units)]
    if " ".join(parts) == " ".join(units) and all(parts) and " " not in units:
        return list(accumulate([part.count(" ") + 1 for part in parts], initial=0))
    own = [part.replace(" ", "") for part in parts]
    starts = list(accumulate(map(len, own[:-1])))
    ours, theirs = "".join(own), "".join(units).replace(" ", "")
    # Where spaces are units, each stays with the word before it.
    ends = list(accumulate([0 if unit == " " else len(unit) for unit in units], initial=0))
    offsets = starts if ours == theirs else _carried(starts, ours, theirs)
    return [0, *(_nearest_edge(ends, offset) for offset in offsets), len(units)]


def _carried(offsets: list[int], ours: str, theirs: str) -> Iterator[int]:
    """Each offset in `ours` as one in `theirs`. Where the two differ, it keeps its share of the stretch."""
    blocks = iter(matching_blocks(ours, theirs))
    block, i, j = next(blocks), 0, 0
    for offset in offsets:
        while block.size and offset >= block.a + block.size:
            i, j, block = block.a + block.size, block.b + block.size, next(blocks)
        if offset >= block.a:
            yield block.b + offset - block.a
        else:
            yield j + (offset - i) * (block.b - j) // (block.a - i)


def _nearest_edge(ends: list[int], offset: int) -> int:
    after = bisect_left(ends, offset)
    is_before_nearer = after and offset - ends[after - 1] < ends[after] - offset
    return bisect_right(ends, ends[after - 1] if is_before_nearer else ends[after]) - 1
