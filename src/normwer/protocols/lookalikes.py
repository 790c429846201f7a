"""Rules out many similar passages with one comparison."""

from collections.abc import Iterator

from rapidfuzz import process
from rapidfuzz.distance import LCSseq

from normwer.protocols.passages import Passage

# Sifting this many passages in one call of rapidfuzz takes about as long as a few patterns do.
_SIFTED_AT_ONCE = 512
# And so does finding the edits of this many.
_FEW = 4


class Lookalikes:
    """Passages of one length that allow the same edits, as a tree that is built where it is searched.

    A group has one pattern, which accepts in each place what any of its passages has there. A text that is
    too far from the pattern is too far from them all.
    """

    __slots__ = ("_changes_left", "_column", "_halves", "_pivot", "_places", "passages")

    def __init__(self) -> None:
        self.passages: dict[str, Passage] = {}
        self._forget()

    def _forget(self) -> None:
        # For each unit, a bit for each place where the pattern accepts it.
        self._places: dict[str, int] = {}
        self._halves: tuple[Lookalikes, ...] = ()
        self._column, self._pivot, self._changes_left = 0, "", 0

    def add(self, passage: Passage) -> None:
        self.passages[passage.coded] = passage
        if self._is_worth_keeping():
            self._accept(passage.coded)
            if self._halves:
                self._half(passage).add(passage)

    def remove(self, passage: Passage) -> None:
        del self.passages[passage.coded]
        if self._is_worth_keeping() and self._halves:
            self._half(passage).remove(passage)

    def _is_worth_keeping(self) -> bool:
        """Each change leaves the pattern looser or the halves less even, so in time both are made anew."""
        self._changes_left -= 1
        if self._changes_left < 0 and self._places:
            self._forget()
        return bool(self._places)

    def candidates(self, text: str, length: int, allowed: int) -> Iterator[Passage]:
        """All that may be in `text`, and a few others."""
        groups = [self]
        while groups:
            group = groups.pop()
            if len(group.passages) <= _SIFTED_AT_ONCE:
                sifted = process.extract(
                    text,
                    list(group.passages),
                    scorer=LCSseq.similarity,
                    score_cutoff=length - allowed,
                    limit=_FEW + 1,
                )
                if len(sifted) <= _FEW:
                    yield from [group.passages[coded] for coded, _, _ in sifted]
                    continue
            if _is_within(group._pattern(), length, text, allowed):
                groups += group._halves or group._split()

    def _pattern(self) -> dict[str, int]:
        if not self._places:
            self._changes_left = len(self.passages) // 2
            for place, column in enumerate(zip(*self.passages, strict=True)):
                for unit in set(column):
                    self._places[unit] = self._places.get(unit, 0) | 1 << place
        return self._places

    def _accept(self, coded: str) -> None:
        for place, unit in enumerate(coded):
            self._places[unit] = self._places.get(unit, 0) | 1 << place

    def _split(self) -> "tuple[Lookalikes, ...]":
        """At the place with the fewest choices, which parts one template from another before their slots."""
        columns = list(map(set, zip(*self.passages, strict=True)))
        _, self._column = min((len(units), place) for place, units in enumerate(columns) if len(units) > 1)
        choices = sorted(columns[self._column])
        self._pivot, self._halves = choices[len(choices) // 2], (Lookalikes(), Lookalikes())
        for coded, passage in self.passages.items():
            self._half(passage).passages[coded] = passage
        return self._halves

    def _half(self, passage: Passage) -> "Lookalikes":
        return self._halves[passage.coded[self._column] >= self._pivot]


def _is_within(places: dict[str, int], length: int, text: str, allowed: int) -> bool:
    """Whether a stretch of `text` is within so many edits of a pattern, by Myers' bit vectors.

    They hold the steps between the cells of one column of the table of edit distances.
    """
    if sum(map(places.__contains__, text)) < length - allowed:
        return False
    every, last = (1 << length) - 1, 1 << length - 1
    up, down, edits = every, 0, length
    for unit in text:
        equal = places.get(unit, 0) | down
        level = ((equal & up) + up ^ up) | equal
        grows, shrinks = down | ~(level | up), up & level
        if grows & last:
            edits += 1
        elif shrinks & last:
            edits -= 1
            if edits <= allowed:
                return True
        grows <<= 1
        up, down = (shrinks << 1 | ~(level | grows)) & every, level & grows & every
    return False
