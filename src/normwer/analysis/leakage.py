"""Finds test utterances in a training text, exactly or within a number of edits.

A passage with k edits has one of any k + 1 separate pieces intact. So only where the long text has such a
piece, a seed, does the passage have to be compared with it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, compress, count, pairwise, repeat, zip_longest
from math import inf
from operator import add
from statistics import median_high
from typing import Any, Literal, NamedTuple

import msgspec
from rapidfuzz import process
from rapidfuzz.distance import LCSseq, Levenshtein

from normwer.base.records import PlainData
from normwer.normalizers.profile import Profile
from normwer.scoring.coding import codes_for
from normwer.scoring.results import FORMAT
from normwer.signature import sign
from normwer.utterance import Utterance

SEED = 3
"""How many units in a row a match must have right somewhere."""
CROWD = 100
"""An anchor of more passages than this is part of a template."""
SHORTEST = {"words": 5, "characters": 8, "mixed": 8}
"""A shorter text is inside some longer one by chance, so it counts only where it is a whole line."""
LONGEST = 80
"""A longer utterance is looked for in passages of at most this many units."""

_UNKNOWN = "\0"
# By a seed's length: how much more often it is likely to occur in the long text.
_WEIGHTS = {1: 9, 2: 3, 3: 1}

Seed = tuple[str, ...]


class Passage(msgspec.Struct, gc=False):
    """A text with a character for each unit."""

    coded: str
    # A match may have this many edits. Each match that is found lowers it.
    allowed: int
    # Where the seeds start that place a match.
    anchors: tuple[int, ...] = ()


class PassageMatch(NamedTuple):
    passage: Passage
    edits: int
    start: int
    end: int


class PassageIndex:
    """Wakes a passage wherever one of its anchors stands, unless many others share one."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        _choose_anchors(passages)
        anchors = [[tuple(each.coded[at : at + SEED]) for at in each.anchors] for each in passages]
        sharing = Counter(seed for own in anchors for seed in set(own))
        self._places: dict[Seed, list[tuple[Passage, int]]] = {}
        templated = []
        for passage, own in zip(passages, anchors, strict=True):
            if any(sharing[seed] > CROWD for seed in own):
                templated.append(passage)
            else:
                for seed, offset in zip(own, passage.anchors, strict=True):
                    self._places.setdefault(seed, []).append((passage, offset))
        self._templates = _TemplateIndex(templated)

    def search(self, text: str) -> Iterator[PassageMatch]:
        """Each match that beats a passage's earlier ones."""
        yield from self._templates.search(text)
        places = self._places
        for at in compress(count(), map(places.__contains__, seeds_of(text))):
            for passage, offset in places[text[at], text[at + 1], text[at + 2]]:
                if passage.allowed >= 0 and (match := match_at(passage, offset, text, at)):
                    passage.allowed = match.edits - 1
                    yield match


def most_edits(length: int, similarity: float) -> int:
    """Never so many that no seed would be left intact. Negative where a text is too short to have one."""
    return min(int(length * (1 - similarity) + 1e-9), length // SEED - 1)


def _choose_anchors(passages: Sequence[Passage]) -> None:
    """One from each of k + 1 equal parts."""
    common = Counter(seed for passage in passages for seed in seeds_of(passage.coded))
    for passage in (passage for passage in passages if passage.allowed >= 0):
        # What is rare in the passages is likely rare in the long text, and wakes few checks.
        counts, parts = list(map(common.__getitem__, seeds_of(passage.coded))), passage.allowed + 1
        ends = pairwise(len(passage.coded) * part // parts for part in range(parts + 1))
        passage.anchors = tuple(min(range(a, b - SEED + 1), key=counts.__getitem__) for a, b in ends)


def seeds_of(text: str, length: int = SEED) -> Iterator[Seed]:
    return zip(*(text[start:] for start in range(length)), strict=False)


def match_at(passage: Passage, offset: int, text: str, at: int) -> PassageMatch | None:
    """The closest match, if it is close enough, that has the passage's `offset` at the text's `at`."""
    coded, allowed = passage.coded, passage.allowed
    start, end = at - offset - allowed, at - offset + len(coded) + allowed
    if start < 0:
        start = 0
    if LCSseq.similarity(coded, text[start:end]) < len(coded) - allowed:
        return None
    before, back = _closest_start(coded[:offset][::-1], text[start:at][::-1], allowed)
    after, ahead = _closest_start(coded[offset:], text[at:end], allowed - before)
    return PassageMatch(passage, before + after, at - back, at + ahead) if before + after <= allowed else None


def _closest_start(wanted: str, text: str, allowed: int) -> tuple[int, int]:
    """The fewest edits between `wanted` and a start of `text`, and the length of the longest such start."""
    fewest, best, length = allowed + 1, 0, len(text)
    while length >= max(len(wanted) - fewest, 0):
        if (edits := Levenshtein.distance(wanted, text[:length])) < fewest:
            fewest, best = edits, length
        # A start that is one unit shorter is at most one edit closer.
        length -= edits - fewest + 1
    return fewest, best


class _TemplateIndex:
    """Finds passages that share a template, without waking them all wherever the template occurs.

    Seeds are put in a template's slots, and again after each match, when fewer are needed. Passages that
    still share a seed are compared together.
    """

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._common = Counter(seed for p in passages for n in _WEIGHTS for seed in seeds_of(p.coded, n))
        # By seed, then by its offset, the passages' length and the edits that they allow.
        self._groups: dict[Seed, dict[tuple[int, int, int], Lookalikes]] = {}
        self._seeds: dict[str, list[tuple[int, int]]] = {}
        for passage in passages:
            self._add(passage)

    def search(self, text: str) -> Iterator[PassageMatch]:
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
        self._seeds[coded] = self._rarest_seeds(coded, passage.allowed + 1) if passage.allowed >= 0 else []
        for start, end in self._seeds[coded]:
            groups = self._groups.setdefault(tuple(coded[start:end]), defaultdict(Lookalikes))
            groups[start, len(coded), passage.allowed].add(passage)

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


def _matches_around(passage: Passage, text: str, at: int) -> Iterator[PassageMatch]:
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

    def __init__(self) -> None:
        self.passages: dict[str, Passage] = {}
        # The pattern: for each unit, a bit for each place where it is accepted.
        self._places: dict[str, int] | None = None
        self._halves: tuple[Lookalikes, ...] = ()
        self._column, self._pivot, self._changes_left = 0, "", 0

    def add(self, passage: Passage) -> None:
        self.passages[passage.coded] = passage
        if places := self._kept_pattern():
            for place, unit in enumerate(passage.coded):
                places[unit] = places.get(unit, 0) | 1 << place
            if self._halves:
                self._half(passage).add(passage)

    def remove(self, passage: Passage) -> None:
        del self.passages[passage.coded]
        if self._kept_pattern() and self._halves:
            self._half(passage).remove(passage)

    def _kept_pattern(self) -> dict[str, int] | None:
        """Each change leaves the pattern looser or the halves less even, so in time both are made anew."""
        if self._places:
            self._changes_left -= 1
            if self._changes_left < 0:
                self._places, self._halves = None, ()
        return self._places

    def candidates(self, text: str, length: int, allowed: int) -> Iterator[Passage]:
        """All that may be in `text`, and a few others."""
        groups = [self]
        while groups:
            group = groups.pop()
            if len(own := group.passages) <= _SIFTED_AT_ONCE:
                sifted = process.extract(
                    text, list(own), scorer=LCSseq.similarity, score_cutoff=length - allowed, limit=_FEW + 1
                )
                if len(sifted) <= _FEW:
                    yield from [own[coded] for coded, _, _ in sifted]
                    continue
            if _is_within(group._places or group._new_pattern(), length, text, allowed):
                groups += group._halves or group._split()

    def _new_pattern(self) -> dict[str, int]:
        self._places, self._changes_left = {}, len(self.passages) // 2
        for place, column in enumerate(zip(*self.passages, strict=True)):
            for unit in set(column):
                self._places[unit] = self._places.get(unit, 0) | 1 << place
        return self._places

    def _split(self) -> "tuple[Lookalikes, ...]":
        """At the place with the fewest choices, which parts one template from another before their slots."""
        columns = list(map(set, zip(*self.passages, strict=True)))
        _, self._column = min((len(units), place) for place, units in enumerate(columns) if len(units) > 1)
        self._pivot = median_high(columns[self._column])
        self._halves = Lookalikes(), Lookalikes()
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


class Leak(PlainData):
    """`file`, `place` (a line or an id) and `found` tell of the closest match."""

    id: str
    kind: Literal["exact", "near", "partial"]
    # The share of the utterance that was found, less its edits.
    similarity: float
    text: str
    file: str
    place: str
    found: str


class SetLeaks(PlainData):
    name: str
    signature: str
    utterances: int
    leaks: list[Leak]


class Leakage(PlainData):
    training_lines: int
    similarity: float
    sets: list[SetLeaks]

    @property
    def leaks(self) -> list[Leak]:
        return [leak for each in self.sets for leak in each.leaks]

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **super().to_dict()}


class LeakSearch:
    """One test set. Each of its distinct units has a character, and all other units share one."""

    def __init__(
        self, utterances: list[Utterance], profile: Profile, similarity: float, shortest: int | None
    ) -> None:
        self.profile, self._ids = profile, [utterance.id for utterance in utterances]
        self._space = "" if profile.conventions.unit == "characters" else " "
        self._said = list(map(self._units, profile.normalize_all([each.text for each in utterances])))
        self._codes = codes_for(chain.from_iterable(self._said))
        self._parts = [_cut(self._coded(units)) for units in self._said]
        parts = dict.fromkeys(chain.from_iterable(self._parts))
        shortest = shortest or SHORTEST[profile.conventions.unit]
        self._short = {part for part in parts if len(part) < shortest}
        wanted = [Passage(p, -1 if p in self._short else most_edits(len(p), similarity)) for p in parts]
        self._index = PassageIndex(wanted)
        # Each part's closest match: its edits, and then its file, place and text.
        self._matches: dict[str, tuple[int, str, str, str]] = {}
        # The last units that were scanned, and the place of each.
        self._tail: tuple[list[str], list[str]] = [], []

    def _units(self, text: str) -> Sequence[str]:
        return text.split() if self._space else text.replace(" ", "")

    def _coded(self, units: Iterable[str]) -> str:
        return "".join(map(self._codes.get, units, repeat(_UNKNOWN)))

    def scan(self, file: str, texts: list[str], places: list[str], continues: bool) -> None:
        """A match may run over line ends, as a sentence does in a book, and so into the next batch."""
        units, where = self._tail if continues else ([], [])
        lines = [self._coded(units)]
        for own, place in zip(map(self._units, texts), places, strict=True):
            units += own
            where += [place] * len(own)
            lines.append(line := self._coded(own))
            if line in self._short:
                self._short.remove(line)
                self._matches[line] = 0, file, place, self._space.join(own)
        for passage, edits, start, end in self._index.search("".join(lines)):
            self._matches[passage.coded] = edits, file, where[start], self._space.join(units[start:end])
        self._tail = units[-2 * LONGEST :], where[-2 * LONGEST :]

    def findings(self, name: str) -> SetLeaks:
        leaks = []
        for id, units, parts in zip(self._ids, self._said, self._parts, strict=True):
            if found := [part for part in parts if part in self._matches]:
                matches = [self._matches[part] for part in found]
                share = (sum(map(len, found)) - sum(edits for edits, *_ in matches)) / len(units)
                kind: Any = "partial" if len(found) < len(parts) else "near" if share < 1 else "exact"
                closest = min(matches, key=lambda match: match[0])[1:]
                leaks.append(Leak(id, kind, share, self._space.join(units), *closest))
        return SetLeaks(name, str(sign(self.profile)), len(self._ids), leaks)


def _cut(coded: str) -> list[str]:
    count = -(-len(coded) // LONGEST)
    return [coded[len(coded) * part // count : len(coded) * (part + 1) // count] for part in range(count)]
