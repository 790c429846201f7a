"""Finds listed words in a text, whatever their case and the punctuation around them."""

import re
from collections.abc import Set
from functools import lru_cache

# The blocks of spaces, punctuation and symbols. All else is a letter: `\w` would cut words at vowel signs.
_MARKS = (
    r"!-&(-/:-@\[-`{-\xbf\xd7\xf7\u1680\u060c\u061f\u0964\u0965"
    r"\u2000-\u200b\u200e-\u2bff\u3000-\u3004\u3008-\u303f"
)
_MARK = re.compile(rf"[\x00-\x09\x0b-\x1f{_MARKS}]")
_ASCII_MARKS = {code: " " for code in range(128) if _MARK.match(chr(code)) or code == ord("\n")}
_OUTER_APOSTROPHE = re.compile("'(?:(?<![^ ']')|(?![^ ']))")


def fold(text: str) -> str:
    """Lower case of the same length. Only the dotted capital I would grow."""
    return text.replace("İ", "i").lower()


def is_letter(text: str, position: int) -> bool:
    return text[position : position + 1] not in "' \n" and not _MARK.match(text, position)


def _without_marks(text: str) -> str:
    """The text with a space for each character that is not part of a word."""
    spaced = text.translate(_ASCII_MARKS) if text.isascii() else _MARK.sub(" ", text).replace("\n", " ")
    return _OUTER_APOSTROPHE.sub(" ", spaced) if "'" in spaced else spaced


def words_in(text: str) -> list[str]:
    return _without_marks(text).split()


@lru_cache(maxsize=1)  # Steps that change nothing pass on the same text.
def _spaced_and_split(text: str) -> tuple[str, list[str]]:
    spaced = f" {_without_marks(fold(text))} "
    return spaced, spaced.split()


def find_words(text: str, vocabulary: Set[str]) -> list[tuple[int, str]]:
    """The position and lower-case form of each word that the vocabulary holds."""
    spaced, words = _spaced_and_split(text)
    found, position = [], -1
    for word in filter(vocabulary.__contains__, words):
        found.append((position := spaced.find(f" {word} ", position + 1), word))
    return found
