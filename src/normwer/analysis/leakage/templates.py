"""Finds passages that share a template, without waking them all wherever the template occurs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, count, zip_longest
from math import inf
from operator import add

from rapidfuzz import process
from rapidfuzz.distance import LCSseq

from normwer.analysis.leakage.passages import SEED, Match, Passage, match_at, seeds_of

CROWD = 100
"""An anchor of more passages than this is part of a template."""

# By a seed's length: how much more often it is likely to occur in the long text.
_WEIGHTS = {1: 9, 2: 3, 3: 1}


def split_templated(passages: Sequence[Passage]) -> tuple[list[Passage], list[Passage]]:
    """Those that have an anchor in a template, and the others."""
    anchors = [[each.coded[at : at + SEED] for at in each.anchors] for each in passages]
    sharing = Counter(seed for own in anchors for seed in set(own))
    templated: list[Passage] = []
    others: list[Passage] = []
    for passage, own in zip(passages, anchors, strict=True):
        (templated if any(sharing[seed] > CROWD for seed in own) else others).append(passage)
    return templated, others


class TemplateIndex:
    """Seeds are put in a template's slots, and again after each match, when fewer are needed.

    Passages that still share a seed are compared together.
    """

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._common = Counter(
            seed for each in passages for n in _WEIGHTS for seed in seeds_of(each.coded, n)
        )
        # By seed, then by its offset, the passages' length and the edits that they allow.
        self._groups: dict[tuple[str, ...], dict[tuple[int, int, int], Lookalikes]] = {}
        self._seeds: dict[str, list[tuple[int, int]]] = {}
        for passage in passages:
            self._add(passage)

    def search(self, text: str) -> Iterator[Match]:
        """Each match that beats a passage's earlier ones."""
        if not self._groups:
            return
        # These are lazy, so they see the seeds that are added on the way.
        are_seeds = [map(self._groups.__contains__, seeds_of(text, length)) for length in _WEIGHTS]
        for at in compress(count(), map(any, zip_longest(*are_seeds))):
            for passage in self._matching(text, at):
                self._remove(passage)
                yield from _matches_around(passage, text, at)
                self._add(passage)

    def _matching(self, text: str, at: int) -> list[Passage]:
        found = {}
        for size in _WEIGHTS:
            groups = self._groups.get(tuple(text[at : at + size]), {})
            for (offset, length, allowed), group in groups.items():
                window = text[max(at - offset - allowed, 0) : at - offset + length + allowed]
                for passage in group.candidates(window, length, allowed):
                    if match_at(passage, offset, text, at):
                        found[passage.coded] = passage
        return list(found.values())

    def _add(self, passage: Passage) -> None:
        coded = passage.coded
        self._seeds[coded] = self._rarest_seeds(coded, passage.allowed + 1)
        for start, end in self._seeds[coded]:
            groups = self._groups.setdefault(tuple(coded[start:end]), {})
            if (shape := (start, len(coded), passage.allowed)) not in groups:
                groups[shape] = Lookalikes()
            groups[shape].add(passage)

    def _remove(self, passage: Passage) -> None:
        coded = passage.coded
        for start, end in self._seeds.pop(coded):
            seed, shape = tuple(coded[start:end]), (start, len(coded), passage.allowed)
            groups = self._groups[seed]
            groups[shape].remove(passage)
            if not groups[shape].passages:
                del groups[shape]
            if not groups:
                del self._groups[seed]

    def _rarest_seeds(self, coded: str, wanted: int) -> list[tuple[int, int]]:
        """The start and end of so many separate seeds, which together cost the least."""
        if not wanted:
            return []
        costs = {n: [weight * self._common[s] for s in seeds_of(coded, n)] for n, weight in _WEIGHTS.items()}
        # least[k][end] is the least cost of k seeds before `end`.
        least: list[list[float]] = [[0] * (len(coded) + 1)]
        for _ in range(wanted):
            ending_here = ([*[inf] * n, *map(add, least[-1], own)] for n, own in costs.items())
            least.append(list(accumulate(map(min, *ending_here), min)))
        seeds, end = [], len(coded)
        for k in range(wanted, 0, -1):
            end = least[k].index(least[k][end])
            _, start = min((least[k - 1][end - n] + costs[n][end - n], end - n) for n in costs if n <= end)
            seeds.append((start, end))
            end = start
        return seeds


def _matches_around(passage: Passage, text: str, at: int) -> Iterator[Match]:
    """Placed by the anchors, as any passage's are. This also covers new seeds that the search has passed."""
    reach, places = len(passage.coded) + passage.allowed, []
    for offset in passage.anchors:
        seed, place = passage.coded[offset : offset + SEED], max(at - reach, 0) - 1
        while (place := text.find(seed, place + 1, at + reach)) >= 0:
            places.append((place, offset))
    for place, offset in sorted(places):
        if passage.allowed >= 0 and (match := match_at(passage, offset, text, place)):
            passage.allowed = match.edits - 1
            yield match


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
