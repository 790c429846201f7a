"""Finds listed words in a text."""

import re
from collections.abc import Callable, Container

import regex

# The blocks of spaces, punctuation and symbols. All else is part of a word: `\w` would cut at vowel signs.
_SIGNS = (
    r"\x00-\x1f!-&(-/:-@\[-`{-\xbf\xd7\xf7\u1680\u060c\u061f\u0964\u0965"
    r"\u2000-\u200b\u200e-\u2bff\u3000-\u3004\u3008-\u303f"
)
_SIGN = regex.compile(rf"[{_SIGNS}](?<=[\P{{L}}ªº])")
_ASCII_SIGNS = {code: " " for code in range(128) if _SIGN.match(chr(code))}
_OUTER_APOSTROPHE = re.compile("'(?:(?<![^ ']')|(?![^ ']))")


def fold(text: str) -> str:
    """Lower case of the same length. Only the dotted capital I would grow."""
    return text.replace("İ", "i").lower()


def is_in_word(text: str, position: int) -> bool:
    return text[position : position + 1] not in "' \n" and not _SIGN.match(text, position)


def bare_words(text: str) -> str:
    """The text in lower case, with a space for each character that is not part of a word."""
    lower = fold(text)
    spaced = lower.translate(_ASCII_SIGNS) if lower.isascii() else _SIGN.sub(" ", lower)
    return _OUTER_APOSTROPHE.sub(" ", spaced) if "'" in spaced else spaced


def as_written(text: str) -> str:
    """For words that are all that stands between two spaces."""
    return text.replace("\n", " ")


def find_words(
    text: str, vocabulary: Container[str], view: Callable[[str], str] = bare_words
) -> list[tuple[int, str]]:
    """The position and form of each word that the vocabulary holds. `view` leaves only words and spaces."""
    spaced = f" {view(text)} "
    found, position = [], -1
    for word in filter(vocabulary.__contains__, spaced.split()):
        found.append((position := spaced.find(f" {word} ", position + 1), word))
    return found
