"""Places the entities of references among the scored units, and finds those that hold an error."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from normwer.base.collector import collector_paused
from normwer.normalizers.alternations import find_alternations
from normwer.normalizers.entities.edges import Edges
from normwer.normalizers.entities.extents import Entity
from normwer.normalizers.entities.finder import EntityFinder, Found
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.distance import operations
from normwer.scoring.alignment.fitting import edges_among
from normwer.scoring.coding import Coded
from normwer.utterance import Utterance

ALL = ""

Tally = dict[str, dict[int, float]]
"""By class, with ALL for the sum, and then by the index of each utterance that has any."""

_INSERTIONS = re.compile("I+")
_ERRORS = re.compile("[SI]+")
# Where spaces are units, the space and a letter or two of an inserted word may be taken for correct.
_ERRORS_IN_LETTERS = re.compile("(?:C{0,3}[SDI]+)+")
_LONGEST_RUN = 64


class _Placed(NamedTuple):
    """An entity among the scored units, with its first and its last word."""

    start: int
    end: int
    entity: Entity
    first: str
    last: str
    follows_space: bool = False
    precedes_space: bool = False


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
                known[keys[new[place]]] = _placed(found, batch, new[place])
            self._known = known
        return list(map(known.__getitem__, keys))

    def _wrong(self, entities: list[_Placed], batch: Batch, index: int) -> Iterator[_Placed]:
        letters, heard = _operations_around(entities, batch, index), None
        places, inserted = _insertions(letters)
        for placed in entities:
            # An insertion at an edge stays outside.
            start = placed.start + inserted[bisect_right(places, placed.start)]
            end = placed.end + inserted[bisect_left(places, placed.end)]
            if letters.count("C", start, end) < end - start:
                yield placed
                continue
            before = _inserted(letters[max(start - _LONGEST_RUN, 0) : start][::-1], placed.follows_space)
            after = _inserted(letters[end : end + _LONGEST_RUN], placed.precedes_space)
            if before or after:
                heard = heard or _Heard(batch, index)
                j = start - letters.count("D", 0, start)
                if (before and self._starts_earlier(placed, heard.before(j, before))) or (
                    after and self._goes_on(placed, heard.after(j + end - start, after))
                ):
                    yield placed

    def _starts_earlier(self, placed: _Placed, words: list[str] | None) -> bool:
        return words is None or self._edges.starts_among(placed.entity, placed.first, words)

    def _goes_on(self, placed: _Placed, words: list[str] | None) -> bool:
        return words is None or self._edges.goes_on_into(placed.entity, placed.last, words)


class _Heard:
    """The hypothesis's words in some units beside a place. None where that place is inside a word."""

    def __init__(self, batch: Batch, index: int) -> None:
        tokens = batch.tokens or batch
        self._text, self._coded = tokens.text, tokens.heard[index]
        # Where each word and each unit starts, in one measure.
        self._starts: Sequence[int] = range(len(self._coded) + 1)
        self._offsets: Sequence[int] = self._starts
        if batch.unit != "words" or batch.tokens:
            units = batch.units(index, batch.unit)[1]
            self._starts = list(accumulate(map(len, self._words(0, len(self._coded))), initial=0))
            self._offsets = list(accumulate([0 if unit == " " else len(unit) for unit in units], initial=0))

    def before(self, place: int, units: int) -> list[str] | None:
        first, end = bisect_right(self._starts, self._offsets[place - units]) - 1, self._word_at(place)
        return None if end is None else self._words(first, end)

    def after(self, place: int, units: int) -> list[str] | None:
        first, end = self._word_at(place), bisect_left(self._starts, self._offsets[place + units])
        return None if first is None else self._words(first, end)

    def _words(self, start: int, end: int) -> list[str]:
        return self._text(Coded(self._coded[start:end])).split()

    def _word_at(self, place: int) -> int | None:
        offset = self._offsets[place]
        at = bisect_left(self._starts, offset)
        return at if at < len(self._starts) and self._starts[at] == offset else None


def _operations_around(entities: list[_Placed], batch: Batch, index: int) -> str:
    """The operations. The stretches of a long pair that no entity needs only get the right lengths."""
    if batch.unit != "words" or not (cuts := batch.cuts.get(index)):
        return batch.operations(index, batch.unit)
    said, heard = batch.coded(index)
    starts, ends = [placed.start for placed in entities], [placed.end for placed in entities]
    letters = []
    for (i, j), (next_i, next_j) in pairwise(cuts):
        ours, theirs = said[i:next_i], heard[j:next_j]
        has_entity = bisect_right(ends, i) < bisect_left(starts, next_i)
        # An error at either end might touch an entity of the next stretch.
        ends_agree = len(ours) > 1 < len(theirs) and ours[0] == theirs[0] and ours[-1] == theirs[-1]
        if has_entity or not ends_agree:
            letters.append(operations(ours, theirs, [(0, 0), (len(ours), len(theirs))]))
        else:
            letters.append(f"C{'D' * (len(ours) - 2)}{'I' * (len(theirs) - 2)}C")
    return "".join(letters)


def _first_choices(reference: Utterance) -> str:
    """Its text as it is counted: with the first choice of each `{ a / b }`."""
    text = reference.text
    for start, end, choices in reversed(find_alternations(text)) if reference.alternations else ():
        text = f"{text[:start]} {choices[0]} {text[end:]}"
    return text


def _placed(found: Found, batch: Batch, index: int) -> list[_Placed]:
    words, entities = found
    said = batch.said[index]
    # Decoding all of a long text would take as long as finding its entities.
    if batch.unit == "words" and len(said) == len(words):
        held = batch.text(Coded("".join([said[entity.start : entity.end] for entity in entities])))
        if held.split() == [word for entity in entities for word in words[entity.start : entity.end]]:
            return [_Placed(e.start, e.end, e, words[e.start], words[e.end - 1]) for e in entities]
    return _fitted(found, batch.units(index, batch.unit)[0]) if said else []


def _fitted(found: Found, units: Sequence[str]) -> list[_Placed]:
    words, entities = found
    edges = [edge for entity in entities for edge in (entity.start, entity.end)]
    parts = [" ".join(words[start:end]) for start, end in zip([0, *edges], [*edges, None], strict=True)]
    edges = edges_among(parts, units)[1:-1]
    placed = []
    for entity, start, end in zip(entities, edges[::2], edges[1::2], strict=True):
        # A segmenter's word may hold all of it, and a space after it is no part of it.
        start = min(start, len(units) - 1)
        end = max(end - (end > 0 and units[end - 1] == " "), start + 1)
        spaces = " " in units[max(start - 1, 0) : start], " " in units[end : end + 1]
        placed.append(_Placed(start, end, entity, words[entity.start], words[entity.end - 1], *spaces))
    return placed


def _insertions(letters: str) -> tuple[list[int], list[int]]:
    """The reference's units that follow insertions, and how many come before each of those runs."""
    places, inserted, total = [], [0], 0
    for run in _INSERTIONS.finditer(letters):
        start, end = run.span()
        places.append(start - total)
        inserted.append(total := total + end - start)
    return places, inserted


def _inserted(letters: str, is_at_space: bool) -> int:
    """How many of the hypothesis's units lie in the errors that `letters` start with, if one is inserted.

    Which of them is the inserted one is a tie, so all count.
    """
    run = (_ERRORS_IN_LETTERS if is_at_space else _ERRORS).match(letters)
    return len(run[0]) - run[0].count("D") if run and "I" in run[0] else 0


def _add(tally: Tally, index: int, entities: list[_Placed]) -> None:
    for placed in entities:
        for name in (ALL, placed.entity.entity):
            counts = tally.setdefault(name, {})
            counts[index] = counts.get(index, 0) + 1
