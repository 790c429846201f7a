"""What a text must show for a rule to be worth trying, or for two words to be normalized together.

Text is cut into tokens: runs of letters, and single other characters. "$5.Then" is $, 5, . and Then.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import regex

# Not ª and º, which end a word, as in nº. Nor the East Asian scripts, whose runs would hardly ever recur.
LETTER = r"[^\P{L}ªº\u2e80-\ua4cf\uac00-\ud7ff]"
is_letter = regex.compile(LETTER).match
_TOKEN = regex.compile(f"{LETTER}+|[^ ]")


class CharacterSet(NamedTuple):
    """A pattern for one character, such as \\d."""

    source: str

    def holds(self, character: str) -> bool:
        return _compiled(self.source)(character) is not None


_compiled = cache(lambda source: regex.compile(source).match)

Clues = frozenset[str | CharacterSet]
"""A text shows the clues if it has any one of them.

A string is a caseless token or part of one, with a space for each edge: " st ", " hundred", "illion ".
"""

DIGIT = CharacterSet(r"\d")
ANY_CHARACTER = CharacterSet("(?s).")
ANYTHING: Clues = frozenset([ANY_CHARACTER])
NOTHING: Clues = frozenset()


class Bridge(NamedTuple):
    """A space that a rule may look across: what then stands just before it, and just after it."""

    before: Clues
    after: Clues


class Footprint(NamedTuple):
    """All that the engine needs to know of a rule. It may claim too much, which only costs time."""

    # Every match has one of these, in itself or its context. ANYTHING makes the rule see whole lines.
    trigger: Clues
    bridges: Sequence[Bridge] = ()
    # Whether it could match a line break, and so must not be given several lines at once.
    spills: bool = False
    # Every match has a clue from each of these too.
    also_needs: Sequence[Clues] = ()


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def caseless(token: str) -> str:
    """One spelling for all that patterns take as equal when they ignore case."""
    return token.replace("İ", "i").replace("ı", "i").casefold()


def clue_of(token: str, from_start: bool, to_end: bool) -> str:
    """For a text that may be only part of a token there. A sign is always a whole one."""
    is_sign = not is_letter(token)
    return " " * (from_start or is_sign) + caseless(token) + " " * (to_end or is_sign)


def whole_word_clues(words: Iterable[str]) -> Clues:
    """The longest token of each word or phrase, which is likely its rarest."""
    longest = [word if word.isascii() and word.isalpha() else longest_token(word) for word in words]
    return frozenset(caseless(" " + " \n ".join(longest) + " ").split("\n")) if longest else NOTHING


def longest_token(text: str) -> str:
    return max(reversed(tokens_of(text)), key=len, default="")
