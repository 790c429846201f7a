"""Replaces listed words and phrases."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import filterfalse
from typing import ClassVar

from normwer.base.convert import Options
from normwer.base.document import error_at
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.engine.words import find_words, fold, is_letter, words_in


class ReplaceOptions(Options):
    # A list gives the default reading and then the others.
    words: dict[str, str | list[str]] = {}
    # Endings, such as 's, that may follow a word and stay on its replacement.
    suffixes: list[str] = []
    # Match inside words too, as scripts without spaces need.
    anywhere: bool = False


class Replace(Step):
    """Case never matters. The leftmost match wins, and then the longest."""

    options_type: ClassVar[type[Options]] = ReplaceOptions
    local = True

    def __init__(self, options: ReplaceOptions) -> None:
        super().__init__(options)
        self._table = _folded(options.words)
        self._suffixes = [fold(suffix) for suffix in options.suffixes]
        # Each phrase waits on its longest word, which is likely its rarest.
        self._phrases: dict[str, list[tuple[int, str]]] = {}
        self._reaches: dict[str, Reach] = {}
        self._loose = list(self._table) if options.anywhere else []
        for key in () if options.anywhere else filterfalse(str.isalpha, self._table):
            self._index(key)
        self.local = not any(" " in key for key in self._loose)
        self._awaited = {*self._table, *self._phrases}
        for suffix in self._suffixes:
            self._awaited.update([word + suffix for word in self._awaited])

    def _index(self, key: str) -> None:
        words = words_in(key)
        if not words or not all(map(words_in, key.split())):
            self._loose.append(key)
        elif words != [key]:
            anchor = max(reversed(words), key=len)
            offset = next(position for position, word in find_words(key, {anchor}))
            self._phrases.setdefault(anchor, []).append((offset, key))
            if " " in key:
                for word in words:
                    self._reaches.setdefault(word, Reach.COMPANION)
                self._reaches[anchor] = Reach.TRIGGER

    @cached_property
    def _loose_pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, sorted(self._loose, key=len, reverse=True))))

    def reach(self, text: str) -> Iterable[tuple[int, Reach]]:
        if not self._reaches:
            return ()
        return [(position, self._reaches[word]) for position, word in find_words(text, self._reaches.keys())]

    def edits(self, text: str) -> Iterable[Edit]:
        words = [] if self.options.anywhere else find_words(text, self._awaited)
        if not words and not self._loose:
            return ()
        lower = fold(text)
        found = (
            [(m.start(), -m.end(), m[0], "") for m in self._loose_pattern.finditer(lower)]
            if self._loose
            else []
        )
        for position, word in words:
            found += self._matches(lower, position, word)
        edits, done = [], 0
        for start, negated_end, key, suffix in sorted(found):
            if start >= done:
                done = -negated_end
                value = self._table[key]
                if not isinstance(value, str):
                    said = tuple(reading + suffix for reading in value)
                    edits.append(Edit(start, done, said[0], key, said[1:], written=value[0] != key))
                elif value != key:
                    edits.append(Edit(start, done, value + suffix, key))
        return edits

    def _matches(self, lower: str, position: int, word: str) -> Iterator[tuple[int, int, str, str]]:
        suffix = ""
        if word not in self._table and word not in self._phrases:
            suffix = next(filter(word.endswith, self._suffixes))
            word = word.removesuffix(suffix)
        if word in self._table:
            yield position, -(position + len(word + suffix)), word, suffix
        for offset, key in self._phrases.get(word, ()):
            start = position - offset
            end = start + len(key + suffix)
            if start >= 0 and lower.startswith(key + suffix, start) and _stands_alone(lower, start, end):
                yield start, -end, key, suffix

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


def _stands_alone(text: str, start: int, end: int) -> bool:
    """A phrase may not begin or end inside a word, such as the "we" of "we're"."""
    before = start - 2 if text[start - 1 : start] == "'" else start - 1
    after = end + 1 if text[end : end + 1] == "'" else end
    runs_back = before >= 0 and is_letter(text, before) and (is_letter(text, start) or text[start] == "'")
    return not runs_back and not (is_letter(text, after) and is_letter(text, end - 1))


STEP = Replace
