"""Finds which words face which in a result's errors, and where."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from normwer.analysis.stretches import Stretch, error_stretches
from normwer.analysis.suggestions.language import Phrase
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.results import Scores

Sides = tuple[Phrase, Phrase]

_LEAST_COUNT = 2
# In words. In a longer stretch of errors, words face each other by chance.
_LONGEST_PHRASE, _LONGEST_STRETCH = 8, 10


class Place(NamedTuple):
    """The reference has `said` at `i`, and the hypothesis has `heard` at `j`."""

    pair: Pair
    i: int
    j: int
    said: Phrase
    heard: Phrase


@dataclass(eq=False)
class Difference:
    """Two ways to write something, whichever side has which. `short` has fewer letters."""

    short: Phrase
    long: Phrase
    places: list[Place] = field(default_factory=list)

    @property
    def passages(self) -> int:
        """One slip in the reference is one passage, however many systems meet it."""
        return len({(place.pair.id, place.i) for place in self.places})


def written_words(pair: Pair) -> tuple[Phrase, Phrase, str]:
    """Both sides and their operations, in the words that a last step would see: no segmenter's."""
    batch = pair.batch.tokens or pair.batch
    said, heard = map(tuple, batch.units(pair.index, "words"))
    is_scored_so = batch is pair.batch and batch.unit == "words"
    return said, heard, pair.operations if is_scored_so else batch.operations(pair.index, "words")


def starts_of(phrase: Phrase, words: Phrase) -> list[int]:
    return [
        at for at, word in enumerate(words) if word == phrase[0] and words[at : at + len(phrase)] == phrase
    ]


class Errors:
    """A result's short stretches of errors that have words on both sides."""

    def __init__(self, result: Scores) -> None:
        self._stretches = defaultdict[Sides, list[tuple[Pair, int, int]]](list)
        for system in result.systems:
            for pair in system.pairs:
                if pair.counts.errors:
                    self._add(pair)

    def _add(self, pair: Pair) -> None:
        said, heard, operations = written_words(pair)
        for i, i_end, j, j_end in _with_initials_whole(error_stretches(operations), said, heard):
            if 0 < i_end - i <= _LONGEST_STRETCH and 0 < j_end - j <= _LONGEST_STRETCH:
                self._stretches[said[i:i_end], heard[j:j_end]].append((pair, i, j))

    def recurring(self) -> set[Sides]:
        """The phrases that may be one another's other form, the short one first."""
        counts = Counter[Sides]()
        for (said, heard), places in self._stretches.items():
            for sides in _facing(said, heard):
                counts[sides] += len(places)
        return {
            _short_first(sides)
            for sides, count in counts.items()
            if count + counts[sides[::-1]] >= _LEAST_COUNT
        }

    def located(self, wanted: Collection[Sides]) -> list[Difference]:
        """The most frequent first. Words count for one difference only, the longest that holds them."""
        differences = {sides: Difference(*sides) for sides in wanted}
        by_first_words = defaultdict[str, dict[str, list[tuple[Sides, Difference]]]](dict)
        for sides, difference in differences.items():
            for said, heard in sides, sides[::-1]:
                by_first_words[said[0]].setdefault(heard[0], []).append(((said, heard), difference))
        for stretch, places in self._stretches.items():
            possible = [
                entry
                for ours in by_first_words.keys() & stretch[0]
                for theirs in by_first_words[ours].keys() & stretch[1]
                for entry in by_first_words[ours][theirs]
            ]
            for difference, down, across, sides in _matches(stretch, possible) if possible else ():
                difference.places += [Place(pair, i + down, j + across, *sides) for pair, i, j in places]
        recurring = [each for each in differences.values() if len(each.places) >= _LEAST_COUNT]
        return sorted(recurring, key=lambda each: (-len(each.places), each.short, each.long))


def _with_initials_whole(stretches: Iterable[Stretch], said: Phrase, heard: Phrase) -> list[Stretch]:
    """The "and" of "r and d" is right against "research and development", but parts no two errors."""
    joined: list[Stretch] = []
    for each in stretches:
        if joined and joined[-1].i_end == each.i - 1:
            last = joined[-1]
            ours = last.i < last.i_end and each.i < each.i_end and _is_between_letters(said, last.i_end)
            theirs = last.j < last.j_end and each.j < each.j_end and _is_between_letters(heard, last.j_end)
            if ours or theirs:
                joined[-1] = Stretch(last.i, each.i_end, last.j, each.j_end)
                continue
        joined.append(each)
    return joined


def _is_between_letters(words: Phrase, at: int) -> bool:
    return all(len(word) == 1 and word.lower() != word.upper() for word in (words[at - 1], words[at + 1]))


def _short_first(sides: Sides) -> Sides:
    short, long = sorted(sides, key=lambda phrase: (len("".join(phrase)), len(phrase), phrase))
    return short, long


def _facing(said: Phrase, heard: Phrase) -> Iterator[Sides]:
    """The whole stretch, and each word with the phrases opposite that begin as it does."""
    if max(len(said), len(heard)) <= _LONGEST_PHRASE:
        yield said, heard
    if len(said) + len(heard) > 2:
        parts = [*_parts(said, heard), *((theirs, ours) for ours, theirs in _parts(heard, said))]
        yield from set(parts) - {(said, heard)}


def _parts(ours: Phrase, theirs: Phrase) -> Iterator[Sides]:
    for word in ours:
        if word[0].isalpha():
            yield from (((word,), phrase) for phrase in _beginning_with(word[0], theirs))
    for at in range(1, len(ours) - 1):
        if _is_between_letters(ours, at):
            yield from ((ours[at - 1 : at + 2], phrase) for phrase in _beginning_with(ours[at - 1], theirs))
    # A figure or a sign does not begin as its words do, so it is tried where both sides begin or end.
    for size in range(1, min(_LONGEST_PHRASE, len(theirs)) + 1):
        if not ours[0][0].isalpha():
            yield ours[:1], theirs[:size]
        if not ours[-1][0].isalpha():
            yield ours[-1:], theirs[-size:]


def _beginning_with(letter: str, words: Phrase) -> Iterator[Phrase]:
    for start, word in enumerate(words):
        if word[0] == letter:
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
                yield words[start:end]


def _matches(
    stretch: Sides, possible: Iterable[tuple[Sides, Difference]]
) -> Iterator[tuple[Difference, int, int, Sides]]:
    said, heard = stretch
    for sides, difference in sorted(possible, key=lambda each: (-sum(map(len, each[0])), each[0])):
        while (ours := starts_of(sides[0], said)) and (theirs := starts_of(sides[1], heard)):
            yield difference, ours[0], theirs[0], sides
            said, heard = _blanked(said, ours[0], sides[0]), _blanked(heard, theirs[0], sides[1])


def _blanked(words: Phrase, start: int, phrase: Phrase) -> Phrase:
    return words[:start] + ("",) * len(phrase) + words[start + len(phrase) :]
