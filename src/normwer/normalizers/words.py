"""Finds listed words in a text, whatever their case and the punctuation around them."""

import re
from collections.abc import Container
from functools import lru_cache
from itertools import accumulate, compress, count

# Anything but the blocks of spaces, punctuation and symbols. `\w` would cut words at vowel signs.
_LETTER = (
    r"[^\x00-/:-@\[-`{-\xbf\xd7\xf7\u060c\u061f\u0964\u0965"
    r"\u2000-\u200b\u200e-\u2bff\u3000-\u3004\u3008-\u303f]"
)
_WORD = re.compile(f"({_LETTER}+(?:'{_LETTER}+)*)")
is_letter = re.compile(_LETTER).match
words_in = _WORD.findall


def fold(text: str) -> str:
    """Lower case of the same length. Only the dotted capital I would grow."""
    return text.replace("İ", "i").lower()


@lru_cache(maxsize=1)
def _parts(text: str) -> tuple[list[str], list[str]]:
    parts = _WORD.split(fold(text))
    return parts, parts[1::2]


def find_words(text: str, vocabulary: Container[str]) -> list[tuple[int, str]]:
    """The position and lower-case form of each word that the vocabulary holds."""
    parts, words = _parts(text)
    found = list(compress(count(), map(vocabulary.__contains__, words)))
    if not found:
        return []
    ends = list(accumulate(map(len, parts)))
    return [(ends[2 * index], words[index]) for index in found]
