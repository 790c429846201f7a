"""What a text must show for a rule to be worth trying, and an index that finds it for all rules at once.

The index cuts text into tokens: runs of letters, and single other characters. "$5.Then" is $, 5, . and Then.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

import regex

# ª and º count as letters in Unicode, but they end a word, as in nº.
LETTER = r"[^\P{L}ªº]"
_TOKEN = regex.compile(f"{LETTER}+|[^ ]")
_MOST_REMEMBERED = 50_000
_LONGEST_REMEMBERED = 30


class CharacterSet(NamedTuple):
    """A pattern for one character, such as \\d."""

    source: str

    def holds(self, character: str) -> bool:
        return _compiled(self.source).match(character) is not None


_compiled = cache(regex.compile)

Clues = frozenset[str | CharacterSet]
"""A text shows the clues if it has any one of them.

A string is a folded token or part of one. A space marks each end of the token: " st ", " hundred", "illion ".
"""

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


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def folded(token: str) -> str:
    """One spelling for all that patterns take as equal when they ignore case."""
    return token.replace("İ", "i").replace("ı", "i").casefold()


def whole_word_clues(words: Iterable[str]) -> Clues:
    """The longest token of each word or phrase, which is likely its rarest."""
    longest = [word if word.isascii() and word.isalpha() else longest_token(word) for word in words]
    return frozenset(folded(" " + " \n ".join(longest) + " ").split("\n")) if longest else NOTHING


def longest_token(text: str) -> str:
    return max(reversed(tokens_of(text)), key=len, default="")


class ClueIndex(dict[str, int]):
    """Maps a text to the clues that it shows, as the bits of one number.

    The number has three fields of `width` bits: the clues that stand anywhere in the text, at its start,
    and at its end. A text's number is made from those of its tokens, and a token's from its characters'.
    """

    def __init__(self, width: int) -> None:
        self.width = width
        self._anywhere = (1 << width) - 1
        self._at_start, self._at_end = self._anywhere << width, self._anywhere << 2 * width
        self._whole_tokens: dict[str, int] = {}
        self._token_parts: dict[str, int] = {}
        self._sets: dict[CharacterSet, int] = {}
        self._of_character = cache(self._in_sets)
        # Equal numbers are one object, which saves most of the memory.
        self._distinct: dict[int, int] = {}
        # Where a word has vanished, its neighbours meet. So an empty text passes for any start and any end.
        self._of_empty = 0

    def add(self, clues: Clues, bits: int) -> None:
        for clue in clues:
            if isinstance(clue, CharacterSet):
                self._sets[clue] = self._sets.get(clue, 0) | bits
            else:
                table = self._whole_tokens if clue[0] == " " == clue[-1] else self._token_parts
                table[clue] = table[clue] | bits if clue in table else bits

    def add_bridge(self, bridge: Bridge, bit: int) -> None:
        self.add(bridge.after, self.at_start(bit))
        self.add(bridge.before, self.at_end(bit))
        self._of_empty |= self.at_start(bit) | self.at_end(bit)

    def at_start(self, bits: int) -> int:
        return bits << self.width

    def at_end(self, bits: int) -> int:
        return bits << 2 * self.width

    def in_all_fields(self, bits: int) -> int:
        return bits | self.at_start(bits) | self.at_end(bits)

    def fields(self, found: int) -> tuple[int, int, int]:
        return found & self._anywhere, found >> self.width & self._anywhere, found >> 2 * self.width

    def __missing__(self, text: str) -> int:
        tokens = _TOKEN.findall(text)
        if not tokens:
            return self._of_empty
        is_token = tokens[0] == text
        parts = list(map(self._of_character, text) if is_token else map(self.__getitem__, tokens))
        found = reduce(or_, parts) & self._anywhere | parts[0] & self._at_start | parts[-1] & self._at_end
        if is_token:
            token = f" {folded(text)} "
            found |= self._whole_tokens.get(token, 0)
            for part in filter(token.__contains__, self._token_parts):
                found |= self._token_parts[part]
        if len(text) <= _LONGEST_REMEMBERED:
            if len(self) > _MOST_REMEMBERED:
                self.clear()
                self._distinct.clear()
            found = self[text] = self._distinct.setdefault(found, found)
        return found

    def _in_sets(self, character: str) -> int:
        return reduce(or_, [bits for each, bits in self._sets.items() if each.holds(character)], 0)
