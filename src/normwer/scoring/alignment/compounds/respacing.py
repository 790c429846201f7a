"""Spaces the joined words of a hypothesis as the reference does, so that plain edit distance counts it.

That alone can leave too few errors. "p q abc" against "a b c r s" has 4: two deletions, a join and two
insertions. But against "abc r s" it has 3, by an alignment in which "abc" matches nothing. Such a join is
taken back, a space at a time, until the total is right: here the hypothesis becomes "ab c r s".
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import islice

from normwer.scoring.alignment.compounds.search import Choice
from normwer.scoring.alignment.compounds.spelling import Words
from normwer.scoring.alignment.distance import error_total, matching_blocks
from normwer.scoring.coding import Coded

Code = Callable[[list[str]], Coded]


def respaced(said: Words, heard: Words, choice: Choice, code: Code) -> Coded:
    """A hypothesis whose plain edit distance from `said` is the errors of `choice`."""
    # The words before each join, then the join's own, and so on in turn.
    parts, j = list[str](), 0
    for join in choice.joins:
        parts += heard.coded[j : join.j], said.coded[join.i : join.i_end]
        j = join.j_end
    parts.append(heard.coded[j:])
    if lacking := choice.errors - error_total(said.coded, "".join(parts)):
        joins = {
            2 * number + 1: _Undoing(said.spelled[i:i_end], heard.spelled[j:j_end])
            for number, (i, j, i_end, j_end) in enumerate(choice.joins)
        }
    # A space changes the total by at most 2. With every join taken back, the total is not too low.
    while lacking > 0:
        places = (place for place in _unmatched(said.coded, parts) if place in joins and joins[place].is_left)
        for place in list(islice(places, lacking // 2 or 1)):
            parts[place] = code(joins[place].step())
        lacking = choice.errors - error_total(said.coded, "".join(parts))
        if lacking < 0:
            parts[place] = code(joins[place].halfway)
    return Coded("".join(parts))


class _Undoing:
    """One join's words, on their way from the reference's spacing back to the hypothesis's."""

    def __init__(self, said: list[str], heard: list[str]) -> None:
        self._words, self._heard = said, heard
        # One edit from the words before the last step, and one from those after it.
        self.halfway = said

    @property
    def is_left(self) -> bool:
        return self._words != self._heard

    def step(self) -> list[str]:
        """Takes out the first space, or puts back the last one that is missing."""
        first, *rest = self._words
        if len(self._heard) == 1:
            self._words = [first + rest[0], *rest[1:]]
        else:
            last = self._heard[-len(self._words)]
            self._words = [first.removesuffix(last), last, *rest]
        self.halfway = [self._words[0], *rest]
        return self._words


def _unmatched(said: str, parts: list[str]) -> Iterator[int]:
    """The places of the parts that a best alignment does not match in one piece."""
    blocks = [(0, 0), *((block.b, block.b + block.size) for block in matching_blocks(said, "".join(parts)))]
    starts, end = [start for start, _ in blocks], 0
    for place, part in enumerate(parts):
        start, end = end, end + len(part)
        if blocks[bisect_right(starts, start) - 1][1] < end:
            yield place
