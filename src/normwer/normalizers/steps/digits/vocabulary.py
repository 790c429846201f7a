"""The words that make up numbers, and the part that each plays."""

from typing import Literal

import msgspec

from normwer.base.convert import Options
from normwer.base.document import error_at

_MAX_VALUE_DIGITS = 100
_MAX_REPEAT = 10


class DigitOptions(Options):
    # Each word's digits. What follows them, as in 5th or 60s, is an ending that closes the number.
    numbers: dict[str, str] = {}
    # Words before a number, and the sign that each puts in front of it.
    signs: dict[str, str] = {}
    # Words after a number, and the symbol that each puts in front of it.
    currencies: dict[str, str] = {}
    # Words or phrases after a number, and the symbol that each puts behind it.
    suffixes: dict[str, str] = {}
    # Words that say how many times the next digit comes.
    repeats: dict[str, int] = {}
    points: list[str] = []
    # Words that may follow a hundred or a thousand inside a number.
    joiners: list[str] = []
    # Lose the words and zeros that OpenAI's normalizer loses.
    whisper_faults: bool = False


WordRole = Literal[
    "numeral",
    "zero",
    "small",
    "tens",
    "scale",
    "sign",
    "currency",
    "suffix",
    "repeat",
    "point",
    "joiner",
    # A word of a phrase in `suffixes`.
    "part",
]


class Word(msgspec.Struct, frozen=True):
    text: str
    role: WordRole
    value: int = 0
    # An ending, sign or symbol.
    mark: str = ""

    def is_plain(self, *roles: WordRole) -> bool:
        """Whether it has one of the roles and leaves the number open."""
        return self.role in roles and not self.mark


def vocabulary(options: DigitOptions) -> dict[str, Word]:
    listed = [_number(text, digits) for text, digits in options.numbers.items()]
    listed += [Word(text, "sign", mark=mark) for text, mark in options.signs.items()]
    listed += [Word(text, "currency", mark=mark) for text, mark in options.currencies.items()]
    listed += [Word(text, "suffix", mark=mark) for text, mark in options.suffixes.items()]
    listed += [Word(text, "repeat", times) for text, times in options.repeats.items()]
    listed += [Word(text, "point") for text in options.points]
    listed += [Word(text, "joiner") for text in options.joiners]
    words: dict[str, Word] = {}
    for word in listed:
        _check(word)
        if words.setdefault(word.text, word) != word:
            raise error_at(word.text, f"{word.text!r} is listed twice, with two meanings")
    for part in " ".join(options.suffixes).split():
        words.setdefault(part, Word(part, "part"))
    return words


def _check(word: Word) -> None:
    most = 2 if word.role == "suffix" else 1
    if not 0 < len(parts := word.text.split()) <= most or " ".join(parts) != word.text:
        raise error_at(word.text, f"expected one word, or two as a suffix, not {word.text!r}")
    if word.role == "repeat" and not 0 < word.value <= _MAX_REPEAT:
        raise error_at(word.text, f"a digit may be repeated 1 to {_MAX_REPEAT} times")


def _number(text: str, written: str) -> Word:
    ending = written.lstrip("0123456789")
    digits = written.removesuffix(ending)
    if not 0 < len(digits) <= _MAX_VALUE_DIGITS or ending[:1] in (".", ","):
        raise error_at(written, f"expected a whole number and perhaps an ending, not {written!r}")
    value = int(digits)
    if value == 0 and not ending:
        return Word(text, "zero")
    if value >= 100:
        if digits.rstrip("0") != "1":
            raise error_at(written, f"from 100 up, a word must be a power of ten, not {written}")
        return Word(text, "scale", value, ending)
    return Word(text, "tens" if value >= 20 and value % 10 == 0 else "small", value, ending)
