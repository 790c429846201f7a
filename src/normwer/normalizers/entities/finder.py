"""Finds the entities of raw texts, from the phrases and spans that the normalizer has kept."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from typing import NamedTuple

from normwer.normalizers.engine.normalizer import END, Phrases, entries
from normwer.normalizers.entities.extents import Entity, has_figure, whole_entities
from normwer.normalizers.entities.neighbours import NeighbourWords
from normwer.normalizers.entities.sides import Side, side_of
from normwer.normalizers.profile import Profile

# How many phrases after a mention are searched for punctuation.
_LOOKAHEAD = 3
_NO_LIMIT = 1 << 30


class Found(NamedTuple):
    """A normalized text that has entities."""

    words: list[str]
    entities: list[Entity]


class EntityFinder:
    """
    >>> from normwer import load_profile
    >>> [(words, [entity])] = EntityFinder(load_profile("en")).find(["It is 5 km off."]).values()
    >>> entity.entity, words[entity.start : entity.end]
    ('measure', ['five', 'kilometers'])
    """

    def __init__(self, profile: Profile) -> None:
        self._normalizer = profile.normalizer
        self.neighbours = NeighbourWords(profile)

    def find(self, texts: Sequence[str]) -> dict[int, Found]:
        """By the index of each text that has any."""
        found = {}
        with self._normalizer.lock:
            numbers = self._normalizer.number(texts)
            phrases, start = self._normalizer.phrases, 0
            for index in range(len(texts)):
                end = numbers.index(0, start)
                if not phrases.mentions.keys().isdisjoint(line := numbers[start:end]):
                    words, parts = _words_and_mentions(line, phrases)
                    if entities := whole_entities(parts, words, self.neighbours):
                        found[index] = Found(words, entities)
                start = end + 1
        return found


def _words_and_mentions(line: list[int], phrases: Phrases) -> tuple[list[str], list[Entity]]:
    words, parts, done = list[str](), list[Entity](), 0
    for place in compress(count(), map(phrases.mentions.__contains__, line)):
        words += "".join(entries(phrases.normalized, line[done:place])).split()
        parts += _mentions(line, place, len(words), phrases)
        done = place
    words += "".join(entries(phrases.normalized, line[done:])).split()
    return words, parts


def _mentions(line: list[int], place: int, start: int, phrases: Phrases) -> Iterator[Entity]:
    """Those of one phrase, whose words begin at `start`."""
    number, raw = line[place], phrases.raw
    mentions, limit = iter(phrases.mentions[number]), _next_stop(line, place, start, phrases)
    for piece in phrases.pieces[number]:
        if isinstance(piece, str):
            start += piece.count(" ") + 1
            continue
        end = start + len(piece.text.split())
        if piece.entity:
            mention = next(mentions)
            # A step sees no further than the phrase.
            left = side_of(mention.before[::-1] or " " + (raw[line[place - 1]][-1] if place else END))
            following = raw[line[place + 1]][0] if place + 1 < len(line) else END
            right = side_of(mention.after or " " + following)
            text, own_limit = mention.text, end if right < Side.OPEN else limit
            yield Entity(
                start, end, mention.entity, text, text, text, left, right, own_limit, not has_figure(text)
            )
        start = end


def _next_stop(line: list[int], place: int, start: int, phrases: Phrases) -> int:
    """The end of the first phrase from here on that ends in punctuation, in words."""
    for number in line[place : place + _LOOKAHEAD + 1]:
        start += phrases.normalized[number].count(" ")
        if side_of(phrases.raw[number][-1]) < Side.OPEN:
            return start
    return _NO_LIMIT
