"""One index from words to all the rules of a chain that they can wake, or whose bridges they fit.

A text's clues are one number with three fields. Each bridge has the same bit in all three. Take a chain whose
only rule is woken by "may", and has one bridge, from "may" to a digit:

    text        end  start  anywhere
    may          1     0       1        wakes the rule, and can stand before the bridge
    5            0     1       0        can stand after it
    may 5        0     0       1
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache, reduce
from itertools import compress
from operator import or_
from typing import Any

import regex

from normwer.normalizers.engine.clues import (
    ANY_CHARACTER,
    ANYTHING,
    LETTER,
    Bridge,
    CharacterSet,
    Clues,
    caseless,
    is_letter,
)

_MOST_REMEMBERED = 50_000
_MOST_SHAPES, _MOST_HELD = 10_000, 5_000
_MOST_SETS = 200
_LONGEST_REMEMBERED = 40
_ASCII = list(map(chr, range(128)))
_OTHER_BYTES = bytes(range(128, 256))
_BARE_LETTERS = (
    "".join(c.lower() if c.isalpha() or c == "\n" else " " for c in _ASCII).encode() + _OTHER_BYTES
)
_runs_of_letters = regex.compile(f"{LETTER}+").findall


@lru_cache(_MOST_HELD)
def held_once(bits: int) -> int:
    """Sets of bits are long numbers, and most texts have the same as some other."""
    return bits


class _ByLetters(dict[str, int]):
    """The clues in the runs of letters of a text. The first run counts as its start, even after a sign."""

    def __init__(self, combine: Callable[[int, Iterable[int], int], int]) -> None:
        self._combine = combine
        self.tokens: dict[str, int] = {}
        # Parts that start a token by their first two characters, and those that end one by their last two.
        self._edges: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._insides: dict[str, int] = {}

    def add(self, clue: str, bits: int) -> None:
        starts, ends = clue[0] == " ", clue[-1] == " "
        if starts and ends:
            table = self.tokens
        else:
            table = self._edges[clue[:2] if starts else clue[-2:]] if starts or ends else self._insides
        table[clue] = table[clue] | bits if clue in table else bits

    def __missing__(self, text: str) -> int:
        runs = text.split() if text.isascii() else _runs_of_letters(text)
        if runs == [text]:
            token = f" {caseless(text)} "
            found = self.tokens.get(token, 0)
            for parts in (self._edges.get(token[:2]), self._edges.get(token[-2:]), self._insides):
                if parts:
                    for part in parts:
                        if part in token:
                            found |= parts[part]
        else:
            each = list(map(self.__getitem__, runs)) or [0]
            found = self._combine(each[0], each, each[-1])
        if len(text) <= _LONGEST_REMEMBERED:
            if len(self) > _MOST_REMEMBERED:
                self.clear()
            self[text] = held_once(found)
        return found


class ClueIndex:
    def __init__(self, width: int) -> None:
        self.width, self._anywhere = width, (1 << width) - 1
        self._at_start, self._at_end = self._anywhere << width, self._anywhere << 2 * width
        self._sets: defaultdict[CharacterSet, int] = defaultdict(int)
        self._by_letters = _ByLetters(self._combined)
        self._has_words = False
        self._by_shape = lru_cache(_MOST_SHAPES)(self._shape_clues)
        self._of_character = cache(self._character_clues)
        # Where a word has vanished, its neighbours meet. So an empty text passes for any start and any end.
        self._of_empty = self.bridge_bits = 0

    def in_all_fields(self, bits: int) -> int:
        return bits | bits << self.width | bits << 2 * self.width

    def fields(self, found: int) -> tuple[int, int, int]:
        """The clues anywhere in a text, those at its start, and those at its end."""
        return found & self._anywhere, found >> self.width & self._anywhere, found >> 2 * self.width

    def _combined(self, first: int, every: Iterable[int], last: int) -> int:
        return reduce(or_, every) & self._anywhere | first & self._at_start | last & self._at_end

    def add_need(self, clues: Clues, bits: int) -> None:
        if clues == ANYTHING:
            self._of_empty |= bits
        self._add(clues, bits)

    def add_bridge(self, bridge: Bridge, bit: int) -> None:
        at_start, at_end = bit << self.width, bit << 2 * self.width
        self._add(bridge.after, at_start)
        self._add(bridge.before, at_end)
        self.bridge_bits |= self.in_all_fields(bit)
        self._of_empty |= at_start | at_end

    def _add(self, clues: Clues, bits: int) -> None:
        for clue in clues:
            if isinstance(clue, str):
                self._by_letters.add(clue, bits)
                self._has_words = self._has_words or bool(is_letter(clue.strip()))
            else:
                is_known = clue in self._sets or len(self._sets) < _MOST_SETS
                self._sets[clue if is_known else ANY_CHARACTER] |= bits

    def look_up(self, lines: str) -> list[int]:
        """The clues of each line.

        Lines vary too much to be remembered. So each is asked for under two keys that recur, and that
        `bytes.translate` makes for all at once: "Hello," has the shape "Aaaaa," and the letters "hello".
        """
        encoded = lines.encode(errors="surrogatepass")
        shapes = encoded.translate(self._shapes).decode(errors="surrogatepass").split("\n")
        if not self._has_words:
            return list(map(self._by_shape, shapes))
        letters = encoded.translate(_BARE_LETTERS).decode(errors="surrogatepass").split("\n")
        from_letters = map(self._by_letters.__getitem__, map(str.strip, letters))
        return list(map(or_, map(self._by_shape, shapes), from_letters))

    @cached_property
    def _shapes(self) -> bytes:
        """Each ASCII character becomes the first that shows the same clues."""
        firsts: dict[int, str] = {}
        alike = (c if c in " \n" else firsts.setdefault(self._of_character(c), c) for c in _ASCII)
        return "".join(alike).encode() + _OTHER_BYTES

    def _shape_clues(self, text: str) -> int:
        if not (characters := text.replace(" ", "")):
            return self._of_empty
        first, last = self._of_character(characters[0]), self._of_character(characters[-1])
        return held_once(self._combined(first, map(self._of_character, set(characters)), last))

    def _character_clues(self, character: str) -> int:
        token = f" {caseless(character)} "
        as_token = 0 if is_letter(character) else self._by_letters.tokens.get(token, 0)
        return reduce(or_, compress(self._sets.values(), self._in_each_set(character).groups()), as_token)

    @cached_property
    def _in_each_set(self) -> Callable[[str], Any]:
        return regex.compile("".join(f"(?=({each.source})?)" for each in self._sets)).match
