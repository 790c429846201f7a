"""Finds listed words in a text, whatever their case and the punctuation around them."""

import re
from collections.abc import Set
from functools import lru_cache
from itertools import accumulate, compress, count

# The blocks of spaces, punctuation and symbols. All else is a letter: `\w` would cut words at vowel signs.
_MARKS = (
    r"!-&(-/:-@\[-`{-\xbf\xd7\xf7\u060c\u061f\u0964\u0965\u2000-\u200b\u200e-\u2bff\u3000-\u3004\u3008-\u303f"
)
_MARK = re.compile(rf"[\x00-\x09\x0b-\x1f{_MARKS}]")
_OUTER_APOSTROPHE = re.compile("'(?:(?<![^ ']')|(?![^ ']))")


def fold(text: str) -> str:
    """Lower case of the same length. Only the dotted capital I would grow."""
    return text.replace("İ", "i").lower()


def is_letter(text: str, position: int) -> bool:
    return text[position : position + 1] not in "' \n" and not _MARK.match(text, position)


def _between_spaces(text: str) -> list[str]:
    """The text's words and empty strings, which joined by spaces are as long as the text."""
    return _OUTER_APOSTROPHE.sub(" ", _MARK.sub(" ", text).replace("\n", " ")).split(" ")


def words_in(text: str) -> list[str]:
    return list(filter(None, _between_spaces(text)))


class _Words:
    def __init__(self, text: str) -> None:
        self.words = _between_spaces(fold(text))
        self.letters_before: list[int] = []


# Steps that change nothing pass on the same text.
_words_of = lru_cache(maxsize=1)(_Words)


def find_words(text: str, vocabulary: Set[str]) -> list[tuple[int, str]]:
    """The position and lower-case form of each word that the vocabulary holds."""
    found = _words_of(text)
    words = found.words
    if vocabulary.isdisjoint(words):
        return []
    before = found.letters_before = found.letters_before or list(accumulate(map(len, words), initial=0))
    return [(before[n] + n, words[n]) for n in compress(count(), map(vocabulary.__contains__, words))]
