"""Places the entities of references among the scored units, and finds those that hold an error."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from normwer.base.collector import collector_paused
from normwer.normalizers.alternations import find_alternations
from normwer.normalizers.entities.edges import Edges
from normwer.normalizers.entities.extents import LONGEST_NEIGHBOUR, Entity
from normwer.normalizers.entities.finder import EntityFinder, Found
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.fitting import edges_among
from normwer.utterance import Utterance

ALL = ""

Tally = dict[str, dict[int, float]]
"""By class, with ALL for the sum, and then by the index of each utterance that has any."""

_INSERTIONS = re.compile("I+")
# A run of errors with an insertion. Which of its words is the inserted one is a tie.
_INSERTION_AHEAD = re.compile("S*I").match


class _Placed(NamedTuple):
    """An entity among the scored units, with its first and its last word."""

    start: int
    end: int
    entity: Entity
    first: str
    last: str


class EntityErrors:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        # Those of the last batch, for the next system's. By raw text and by the words that were scored.
        self._known: dict[tuple[str, bool, str], list[_Placed]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return EntityErrors, (self.profile,)

    @cached_property
    def _finder(self) -> EntityFinder:
        return EntityFinder(self.profile)

    @cached_property
    def _edges(self) -> Edges:
        return Edges(self.profile, self._finder.neighbours)

    def tally(self, batch: Batch) -> tuple[Tally, Tally]:
        """The wrong entities, and all of them."""
        wrong, every = Tally(), Tally()
        errors = batch.counts.errors
        with collector_paused():
            for index, entities in enumerate(self._entities(batch)):
                if entities:
                    _add(every, index, entities)
                    if errors[index]:
                        _add(wrong, index, list(self._wrong(entities, batch, index)))
        return wrong, every

    def _entities(self, batch: Batch) -> list[list[_Placed]]:
        keys = [
            (each.text, each.alternations, said)
            for each, said in zip(batch.references, batch.said, strict=True)
        ]
        known, none = self._known, list[_Placed]()
        if new := list({key: index for index, key in enumerate(keys) if key not in known}.values()):
            known = {key: known.get(key, none) for key in keys}
            texts = [_first_choices(batch.references[index]) for index in new]
            for place, found in self._finder.find(texts).items():
                known[keys[new[place]]] = _placed(found, batch.units(new[place], batch.unit)[0])
            self._known = known
        return list(map(known.__getitem__, keys))

    def _wrong(self, entities: list[_Placed], batch: Batch, index: int) -> Iterator[_Placed]:
        letters, heard = batch.operations(index, batch.unit), None
        places, inserted = _insertions(letters)
        for placed in entities:
            # An insertion at an edge stays outside.
            start = placed.start + inserted[bisect_right(places, placed.start)]
            end = placed.end + inserted[bisect_left(places, placed.end)]
            if letters.count("C", start, end) < end - start:
                yield placed
            elif places:
                is_after = _INSERTION_AHEAD(letters, end) is not None
                if (is_before := _follows_insertion(letters, start)) or is_after:
                    heard = heard or _Heard(batch, index)
                    j = start - letters.count("D", 0, start)
                    if (is_before and self._starts_earlier(placed, heard.before(j))) or (
                        is_after and self._goes_on(placed, heard.after(j + end - start))
                    ):
                        yield placed

    def _starts_earlier(self, placed: _Placed, words: list[str] | None) -> bool:
        return words is None or self._edges.starts_among(placed.entity, placed.first, words)

    def _goes_on(self, placed: _Placed, words: list[str] | None) -> bool:
        return words is None or self._edges.goes_on_into(placed.entity, placed.last, words)


class _Heard:
    """The hypothesis's words on each side of a place among its units. None where that is inside a word."""

    def __init__(self, batch: Batch, index: int) -> None:
        self._words = list((batch.tokens or batch).units(index, "words")[1])
        self._starts: Sequence[int] = range(len(self._words) + 1)
        self._offsets: Sequence[int] = self._starts
        if batch.unit != "words" or batch.tokens:
            units = batch.units(index, batch.unit)[1]
            self._starts = list(accumulate(map(len, self._words), initial=0))
            self._offsets = list(accumulate([0 if unit == " " else len(unit) for unit in units], initial=0))

    def before(self, place: int) -> list[str] | None:
        at = self._word_at(place)
        return None if at is None else self._words[max(at - LONGEST_NEIGHBOUR, 0) : at]

    def after(self, place: int) -> list[str] | None:
        at = self._word_at(place)
        return None if at is None else self._words[at : at + LONGEST_NEIGHBOUR]

    def _word_at(self, place: int) -> int | None:
        offset = self._offsets[place]
        at = bisect_left(self._starts, offset)
        return at if at < len(self._starts) and self._starts[at] == offset else None


def _first_choices(reference: Utterance) -> str:
    """Its text as it is counted: with the first choice of each `{ a / b }`."""
    text = reference.text
    for start, end, choices in reversed(find_alternations(text)) if reference.alternations else ():
        text = f"{text[:start]} {choices[0]} {text[end:]}"
    return text


def _placed(found: Found, units: Sequence[str]) -> list[_Placed]:
    words, entities = found
    edges = [edge for entity in entities for edge in (entity.start, entity.end)]
    if words != units:
        parts = [" ".join(words[start:end]) for start, end in zip([0, *edges], [*edges, None], strict=True)]
        edges = edges_among(parts, units)[1:-1]
    placed = []
    for entity, start, end in zip(entities, edges[::2], edges[1::2], strict=True):
        # A segmenter's word may hold all of it, and a space after it is no part of it.
        start = min(start, len(units) - 1)
        end = max(end - (end > 0 and units[end - 1] == " "), start + 1)
        placed.append(_Placed(start, end, entity, words[entity.start], words[entity.end - 1]))
    return placed if units else []


def _insertions(letters: str) -> tuple[list[int], list[int]]:
    """The reference's units that follow insertions, and how many come before each of those runs."""
    places, inserted, total = [], [0], 0
    for run in _INSERTIONS.finditer(letters):
        start, end = run.span()
        places.append(start - total)
        inserted.append(total := total + end - start)
    return places, inserted


def _follows_insertion(letters: str, place: int) -> bool:
    while place and letters[place - 1] == "S":
        place -= 1
    return place > 0 and letters[place - 1] == "I"


def _add(tally: Tally, index: int, entities: list[_Placed]) -> None:
    for placed in entities:
        for name in (ALL, placed.entity.entity):
            counts = tally.setdefault(name, {})
            counts[index] = counts.get(index, 0) + 1
