"""Finds, in many texts at once, the few places where words in a row may spell a word of the vocabulary."""

from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate, chain, compress, count
from operator import concat

from normwer.normalizers.engine.normalizer import END, entries
from normwer.scoring.coding import EDGE, Coded, Vocabulary

# In letters. All the beginnings of longer words would take quadratic memory.
_LONGEST = 20

Openings = dict[int, str]
"""By the place of the first of two words: letters that any word which they begin must hold."""


class OpeningFinder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        # By code. A long word counts as no letters, so with any neighbour it spells a word: that neighbour.
        self._letters = [END]
        self._beginnings = {""}

    def find(self, texts: list[Coded]) -> dict[Coded, Openings]:
        """Texts without any are left out."""
        self._learn_new_words()
        letters, beginnings, vocabulary = self._letters, self._beginnings, self._vocabulary
        # The codes as numbers, less the byte order mark. This is far quicker than `ord`.
        codes = memoryview(EDGE.join([*texts, ""]).encode("utf-32", "surrogatepass")).cast("I")[1:]
        starts = list(accumulate([len(text) + 1 for text in texts], initial=0))
        found: dict[Coded, Openings] = defaultdict(dict)
        words = entries(letters, codes)
        for place in compress(count(), map(beginnings.__contains__, map(concat, words, words[1:]))):
            opening = words[place] + words[place + 1]
            if not opening or opening in vocabulary or opening + words[place + 2] in beginnings:
                number = bisect_right(starts, place) - 1
                found[texts[number]][place - starts[number]] = opening
        return found

    def _learn_new_words(self) -> None:
        new = [word[:-1] for word in self._vocabulary.words[len(self._letters) :]]
        self._letters += [word if len(word) <= _LONGEST else "" for word in new]
        # `find` looks up to three words ahead.
        self._beginnings.update(chain.from_iterable([accumulate(word[: 3 * _LONGEST]) for word in new]))
