"""Replaces listed words and phrases."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import filterfalse, pairwise
from typing import ClassVar

from normwer.base.convert import Options
from normwer.base.document import error_at
from normwer.normalizers.engine.clues import (
    Bridge,
    Footprint,
    clue_of,
    longest_token,
    tokens_of,
    whole_word_clues,
)
from normwer.normalizers.engine.matcher import Candidate, winners
from normwer.normalizers.engine.patterns import any_of
from normwer.normalizers.engine.step import Edit, Step
from normwer.normalizers.engine.words import bare_words, find_words, fold, is_in_word

# Phrases share so many footprints. With one for all, "ice" from one and "time" from another would be joined.
_PHRASE_GROUPS = 8


class ReplaceOptions(Options):
    # A list gives the default reading and then the others.
    words: dict[str, str | list[str]] = {}
    # Endings, such as 's, that may follow a word and stay on its replacement.
    suffixes: list[str] = []
    # Match inside words too, as scripts without spaces need.
    anywhere: bool = False


class Replace(Step):
    """Case never matters. Where matches overlap, the leftmost wins, and then the longest."""

    options_type: ClassVar[type[Options]] = ReplaceOptions
    local = True

    def __init__(self, options: ReplaceOptions) -> None:
        super().__init__(options)
        self._table = _folded(options.words)
        self._suffixes = [fold(suffix) for suffix in options.suffixes]
        # Each phrase waits on its longest word, which is likely its rarest.
        self._phrases: dict[str, list[tuple[int, str]]] = {}
        self._loose = list(self._table) if options.anywhere else []
        for key in () if options.anywhere else filterfalse(str.isalpha, self._table):
            self._index(key)
        self._awaited = {*self._table, *self._phrases}
        for suffix in self._suffixes:
            self._awaited.update([word + suffix for word in self._awaited])

    def _index(self, key: str) -> None:
        words = bare_words(key).split()
        if not words or not all(bare_words(word).strip() for word in key.split()):
            self._loose.append(key)
        elif words != [key]:
            anchor = max(reversed(words), key=len)
            offset = next(position for position, word in find_words(key, {anchor}))
            self._phrases.setdefault(anchor, []).append((offset, key))

    @cached_property
    def _loose_pattern(self) -> re.Pattern[str]:
        return re.compile(f"(?=({any_of(self._loose)}))")

    def footprints(self) -> Sequence[Footprint]:
        # A suffix of letters makes another token of the word before it.
        endings = ["", *(suffix for suffix in self._suffixes if suffix[:1].isalpha())]
        loose = set(self._loose)
        keys = [key + ending for key in self._table if key not in loose for ending in endings]
        phrases = [key for key in keys if " " in key]
        groups = [phrases[first::_PHRASE_GROUPS] for first in range(min(len(phrases), _PHRASE_GROUPS))]
        inside_words = frozenset([clue_of(longest_token(key), False, False) for key in loose])
        return [
            Footprint(whole_word_clues(key for key in keys if " " not in key)),
            Footprint(inside_words, _bridges(self._loose, whole=False)),
            *(Footprint(whole_word_clues(group), _bridges(group, whole=True)) for group in groups),
        ]

    def edits(self, text: str) -> Iterable[Edit]:
        lower = fold(text)
        found: list[Candidate[tuple[str, str]]] = []
        for match in self._loose_pattern.finditer(lower) if self._loose else ():
            found.append((match.start(), -match.end(1), match.end(1), (match[1], "")))
        for position, word in () if self.options.anywhere else find_words(text, self._awaited):
            found += self._matches(lower, position, word)
        edits = []
        for start, _, end, (key, suffix) in winners(found):
            value = self._table[key]
            if not isinstance(value, str):
                said = tuple(reading + suffix for reading in value)
                edits.append(Edit(start, end, said[0], key, said[1:], written=value[0] != key))
            elif value != key:
                edits.append(Edit(start, end, value + suffix, key))
        return edits

    def _matches(self, lower: str, position: int, word: str) -> Iterator[Candidate[tuple[str, str]]]:
        """The entries that stand at this word, with their suffix. A longer one has a lower rank."""
        suffix = ""
        if word not in self._table and word not in self._phrases:
            suffix = next(filter(word.endswith, self._suffixes))
            word = word.removesuffix(suffix)
        if word in self._table:
            end = position + len(word + suffix)
            yield position, -end, end, (word, suffix)
        for offset, key in self._phrases.get(word, ()):
            start = position - offset
            end = start + len(key + suffix)
            if start >= 0 and lower.startswith(key + suffix, start) and _stands_alone(lower, start, end):
                yield start, -end, end, (key, suffix)

    def validate(self) -> None:
        seen: dict[str, str] = {}
        for key, value in self.options.words.items():
            if not key.strip() or value == []:
                raise error_at(key, "an entry needs a word, and at least one replacement")
            first = seen.setdefault(" ".join(fold(key).split()), key)
            if self.options.words[first] != value and getattr(first, "file", 0) == getattr(key, "file", 0):
                raise error_at(key, f"{key!r} conflicts with {first!r}; case and spacing never matter")

    def probes(self) -> Iterable[str]:
        return [key for key, value in self.options.words.items() if value != key.lower()]


def _folded(words: Mapping[str, str | list[str]]) -> dict[str, str | list[str]]:
    return {
        key if key.isalpha() and key.islower() else " ".join(fold(key).split()): v for key, v in words.items()
    }


def _bridges(keys: Iterable[str], whole: bool) -> list[Bridge]:
    """One bridge for all spaces in these keys. Unless they are `whole`, a token may go on beyond a key."""
    before, after = set(), set()
    for key in keys:
        for left, right in pairwise(key.split()):
            before.add(clue_of(tokens_of(left)[-1], whole, True))
            after.add(clue_of(tokens_of(right)[0], True, whole))
    return [Bridge(frozenset(before), frozenset(after))] if before else []


def _stands_alone(text: str, start: int, end: int) -> bool:
    """A phrase may not begin or end inside a word, such as the "we" of "we're"."""
    before = start - 2 if text[start - 1 : start] == "'" else start - 1
    after = end + 1 if text[end : end + 1] == "'" else end
    runs_back = before >= 0 and is_in_word(text, before) and (is_in_word(text, start) or text[start] == "'")
    return not runs_back and not (is_in_word(text, after) and is_in_word(text, end - 1))


STEP = Replace
