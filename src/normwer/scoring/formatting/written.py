"""Raw texts as arrays: their words as the profile normalizes them, with the capitals and marks of each.

Each distinct written word is taken apart once, into *items*: words, marks, and words that the profile
removes. An item is coded as one character, so that a text is a string of them, and many texts are one array.
"""

from collections.abc import Hashable, Iterable, Sequence
from itertools import filterfalse, islice
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from normwer.base.collector import collector_paused
from normwer.normalizers.engine.normalizer import END
from normwer.normalizers.profile import Profile
from normwer.scoring.coding import EDGE, Vocabulary
from normwer.scoring.formatting.marks import NOTE, Mark, known_marks, prepared

Numbers = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]

WORD, MARK, OPTIONAL_MARK, REMOVED = range(4)
NO_CASE = 0

_CASED_WORD = regex.compile(r"\p{LC}[\p{LC}\p{M}]*+(?:['’.][\p{LC}\p{M}]++)*+")
_MOST_REMEMBERED = 200_000
# In words: how far on a written word is looked for, as among the characters of a Chinese clause.
_FARTHEST = 64
_CODEC = "utf-32-le", "surrogatepass"


class Item(NamedTuple):
    kind: int
    # A word's code, or a mark's number.
    value: int = 0
    # The number of a word's pattern of capitals.
    capitals: int = NO_CASE


class Written(NamedTuple):
    """Many texts. Each ends in a word with the code 0."""

    # The codes of each text's words, without that one.
    texts: list[str]
    # For each word.
    words: Numbers
    capitals: Numbers
    # For each mark: its number, how many words go before it, and whether the text may do without it.
    marks: Numbers
    places: Numbers
    is_optional: Mask


class Reader:
    """It remembers written words, so that several systems and batches share that work."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._marks, self._lock = profile, known_marks(), Lock()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._vocabulary = Vocabulary()
        self._codes = {Item(WORD): EDGE}
        self._table = np.zeros((0, len(Item._fields)), np.int32)
        self._patterns: dict[Hashable, int] = {None: NO_CASE}
        # The items of each written word, and of each text between its marks.
        self._known: dict[str, str] = {END: EDGE, NOTE: self._coded([Item(REMOVED)])}
        self._between: dict[str | Mark, str] = {}
        self._last: tuple[list[str], Written] | None = None

    def read(self, references: list[str], hypotheses: list[str]) -> tuple[Written, Written]:
        with self._lock, collector_paused():
            if self._vocabulary.is_full or len(self._known) > _MOST_REMEMBERED:
                self._start_afresh()
            if not (self._last and self._last[0] == references):
                self._last = references, self._written(references)
            return self._last[1], self._written(hypotheses)

    def _written(self, texts: list[str]) -> Written:
        words: list[str] = []
        for text in prepared(texts, self._profile):
            words += text.split()
            words.append(END)
        self._learn(list(dict.fromkeys(filterfalse(self._known.__contains__, words))))
        items = np.frombuffer("".join(map(self._known.__getitem__, words)).encode(*_CODEC), np.int32)
        kinds, values, capitals = (column[items] for column in self._table.T)
        is_word = kinds == WORD
        at = np.flatnonzero((kinds == MARK) | (kinds == OPTIONAL_MARK))
        # A system that leaves out "um" leaves out the marks that set it off.
        is_comma = values[at] == self._marks.names.index("comma")
        is_optional = (kinds[at] == OPTIONAL_MARK) | (kinds[at - 1] == REMOVED)
        is_optional |= is_comma & (kinds[at + 1] == REMOVED)
        coded = values[is_word].tobytes().decode(*_CODEC).split(EDGE)[:-1]
        places = np.cumsum(is_word, dtype=np.int32)[at]
        return Written(coded, values[is_word], capitals[is_word], values[at], places, is_optional)

    def _learn(self, words: list[str]) -> None:
        parts = [list(self._marks.cut(word)) for word in words]
        new = dict.fromkeys(part for own in parts for part in own if part not in self._between)
        texts = [part for part in new if isinstance(part, str)]
        for mark in (part for part in new if isinstance(part, Mark)):
            kind = OPTIONAL_MARK if mark.is_optional else MARK
            self._between[mark] = self._coded([Item(kind, self._marks.names.index(mark.name))])
        for text, normalized in zip(texts, self._profile.normalize_all(texts), strict=True):
            self._between[text] = self._coded(self._items(text, normalized))
        self._known.update(
            zip(words, ["".join(map(self._between.__getitem__, own)) for own in parts], strict=True)
        )
        if added := list(islice(reversed(self._codes), len(self._codes) - len(self._table)))[::-1]:
            self._table = np.concatenate([self._table, np.array(added, np.int32)])

    def _items(self, text: str, normalized: str) -> list[Item]:
        # Under a profile that keeps case and punctuation, words must still meet without them.
        words = normalized.casefold().translate(self._marks.removal).split()
        if not words:
            return [Item(REMOVED)] if any(map(str.isalnum, text)) else []
        number_of = self._patterns.setdefault
        return [
            Item(WORD, ord(self._vocabulary[word]), number_of(pattern, len(self._patterns)))
            for word, pattern in zip(words, _capitals(text, words), strict=True)
        ]

    def _coded(self, items: Iterable[Item]) -> str:
        return "".join([self._codes.setdefault(item, chr(len(self._codes))) for item in items])


def _capitals(text: str, words: Sequence[str]) -> list[Hashable]:
    """The pattern of each word that `text` became. One that a rule made, as from "$15", has none."""
    patterns: list[Hashable] = [None] * len(words)
    done = 0
    for number, found in enumerate(_CASED_WORD.finditer(text)):
        spelled, nearby = found[0].casefold().replace(".", ""), words[done : done + _FARTHEST]
        if spelled in nearby:
            done += nearby.index(spelled)
        elif number or any(map(str.isalnum, text[: found.start()])):
            continue
        # Otherwise it opens the text, and was expanded or respelled.
        patterns[done] = _pattern(found[0])
        done += 1
    return patterns


def _pattern(word: str) -> Hashable:
    """Where its capitals are, so that "Colour" and "Color" have the same."""
    if word.islower():
        return ()
    capitals = [
        not letter.islower() for letter in word if letter.isupper() or letter.islower() or letter.istitle()
    ]
    return (
        "all"
        if len(capitals) > 1 and all(capitals)
        else tuple(n for n, is_one in enumerate(capitals) if is_one)
    )
