"""Whether the words beside an entity would change it, as "hundred" does after "fifteen" and "about" does not.

There is no list of such words. They are what the profile itself makes of a few probes.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from normwer.normalizers.entities.extents import Entity
from normwer.normalizers.entities.neighbours import NeighbourWords
from normwer.normalizers.profile import Profile

Words = tuple[str, ...]

# In a shape, any word of a number. No word has a space.
_NUMBER = " "

_SMALL = [*range(20), *range(20, 100, 10)]
# The word for a power may agree with its count.
_COUNTS, _POWERS = range(1, 10), [10**zeros for zeros in (2, 3, 4, 5, 6, 7, 8, 9, 12)]
# These show what else may stand in a number. The other readings of the first hold "a" and other small words.
_COMPOUNDS = ["21", "31", "105", "1005", "3-7"]
# Either mark is the decimal one in some language.
_COMPOUNDS_IN_ANY_READING = ["3.5", "3,5", "0.7", "0,7", "3 1/2", "-3", "3%", "$3.70", "3,70 €"]
_MOST_READINGS = 64
_ADDRESS, _LABELS = "example.com/news_feed-page", "example com news feed page"


class _Continuations:
    """How a number can go on, in one direction. All words here are in that direction's order."""

    def __init__(self, numbers: Iterable[Words], compounds: Iterable[Words]) -> None:
        self._numbers: dict[str, list[Words]] = {}
        for words in sorted(numbers, key=len, reverse=True):
            self._numbers.setdefault(words[0], []).append(words)
        # Each from one word to the next word of a number, or to the end: "dollars and NUMBER".
        self._shapes: set[Words] = {(_NUMBER, _NUMBER)}
        for shape in (tuple(self._shape(words)) for words in compounds):
            for start in range(len(shape) - 1):
                rest = shape[start + 1 :]
                self._shapes.add(
                    (shape[start], *(rest[: rest.index(_NUMBER) + 1] if _NUMBER in rest else rest))
                )
        self._longest = max(map(len, self._shapes))

    def go_on(self, last: str, is_number: bool, words: Words) -> bool:
        """Whether `words` go on with an entity that ends in the word `last`."""
        shape: Words = ()
        for word in self._shape(words):
            shape += (word,)
            if (last, *shape) in self._shapes or (is_number and (_NUMBER, *shape) in self._shapes):
                return True
            if word == _NUMBER or len(shape) == self._longest:
                break
        return False

    def _shape(self, words: Words) -> Iterator[str]:
        at = 0
        while at < len(words):
            known = self._numbers.get(words[at], ())
            size = next((len(each) for each in known if words[at : at + len(each)] == each), 0)
            yield _NUMBER if size else words[at]
            at += size or 1


class Edges:
    def __init__(self, profile: Profile, neighbours: NeighbourWords) -> None:
        self._neighbours = neighbours
        numbers = _number_words(profile)
        compounds = [*_words_of(_COMPOUNDS, profile), *_readings_of(_COMPOUNDS_IN_ANY_READING, profile)]
        self._forwards = _Continuations(numbers, compounds)
        self._backwards = _Continuations(*([words[::-1] for words in each] for each in (numbers, compounds)))
        address, labels = _words_of([_ADDRESS, _LABELS], profile)
        self._marks = set(address) - set(labels)

    def goes_on_into(self, entity: Entity, last: str, words: list[str]) -> bool:
        """Whether the `words` after an entity, whose own last word is `last`, make it another."""
        if entity.entity == "address":
            return not self._marks.isdisjoint(words[:1])
        if self._neighbours.after(entity.entity, entity.last_figure, words):
            return True
        # A unit closes a number, but a currency does not: "fifteen dollars fifty".
        is_closed = entity.entity == "measure" or (entity.ends_in_word and entity.entity in ("date", "time"))
        return self._forwards.go_on(last, not is_closed, tuple(words))

    def starts_among(self, entity: Entity, first: str, words: list[str]) -> bool:
        """As `goes_on_into`, for the `words` before it."""
        if entity.entity == "address":
            return not self._marks.isdisjoint(words[-1:])
        if self._neighbours.before(entity.entity, entity.first_figure, words):
            return True
        # A number before "May 3" or "Q3" is another one.
        is_open = entity.written[:1].isdecimal() and not entity.starts_in_word
        return self._backwards.go_on(first, is_open or entity.entity == "amount", tuple(words[::-1]))


def _words_of(probes: Iterable[object], profile: Profile) -> list[Words]:
    return [tuple(text.split()) for text in profile.normalize_all(list(map(str, probes)))]


def _readings_of(probes: Iterable[object], profile: Profile) -> list[Words]:
    """Scoring may have put a hypothesis's digits into any of these."""
    readings = (profile.normalizer.all_readings(str(probe), _MOST_READINGS) for probe in probes)
    return [tuple(text.split()) for texts in readings for text in texts]


def _number_words(profile: Profile) -> set[Words]:
    """Each is one word, though in a script without spaces it may be several characters."""
    small = _words_of(_SMALL, profile)
    multiples = list(product(_COUNTS, _POWERS))
    spelled = zip(multiples, _words_of([count * power for count, power in multiples], profile), strict=True)
    powers = [_without(small[count], words) for (count, _), words in spelled]
    # Another reading of 1 is often the article.
    inflected = _readings_of([number for number in _SMALL if number != 1], profile)
    return {*small, *powers, *inflected} - {()}


def _without(part: Sequence[str], words: Words) -> Words:
    return tuple(f" {' '.join(words)} ".replace(f" {' '.join(part)} ", " ", 1).split())
