"""One index from words to all the rules of a chain that they can wake, or whose bridges they can bear."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property, reduce
from itertools import compress
from operator import or_
from typing import Any

import regex

from normwer.normalizers.engine.clues import ANYTHING, LETTER, Bridge, CharacterSet, Clues, folded

_MOST_REMEMBERED = 80_000
_LONGEST_REMEMBERED = 40
_ASCII = list(map(chr, range(128)))
_OTHER_BYTES = bytes(range(128, 256))
_BARE_LETTERS = (
    "".join(c.lower() if c.isalpha() or c == "\n" else " " for c in _ASCII).encode() + _OTHER_BYTES
)
_runs_of_letters = regex.compile(f"{LETTER}+").findall


class _Memo(dict[str, int]):
    def __init__(self, work_out: Callable[[str], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: str) -> int:
        found = self._work_out(key)
        if len(key) <= _LONGEST_REMEMBERED:
            self[key] = found
        return found


class ClueIndex:
    """Gives the clues that a text shows as the bits of one number.

    The number has three fields of `width` bits: the clues that stand anywhere in the text, at its start,
    and at its end.
    """

    def __init__(self, width: int) -> None:
        self.width = width
        self._anywhere = (1 << width) - 1
        self._at_start, self._at_end = self.at_start(self._anywhere), self.at_end(self._anywhere)
        self._sets: defaultdict[CharacterSet, int] = defaultdict(int)
        self._tokens: dict[str, int] = {}
        # By the first two characters if they start a token, the last two if they end one, or else the first.
        self._token_parts: defaultdict[str, dict[str, int]] = defaultdict(dict)
        # Where a word has vanished, its neighbours meet. So an empty text passes for any start and any end.
        self._of_empty = self.bridge_bits = 0
        self._of_character = cache(self._character_clues)
        self._by_shape, self._by_letters = _Memo(self._shape_clues), _Memo(self._letter_clues)

    def add_need(self, clues: Clues, bits: int) -> None:
        if clues == ANYTHING:
            self._of_empty |= bits
        self._add(clues, bits)

    def _add(self, clues: Clues, bits: int) -> None:
        for clue in clues:
            if isinstance(clue, CharacterSet):
                self._sets[clue] |= bits
                continue
            table = self._tokens
            if clue[0] != " " or clue[-1] != " ":
                key = clue[:2] if clue[0] == " " else clue[-2:] if clue[-1] == " " else clue[0]
                table = self._token_parts[key]
            table[clue] = table[clue] | bits if clue in table else bits

    def add_bridge(self, bridge: Bridge, bit: int) -> None:
        self._add(bridge.after, self.at_start(bit))
        self._add(bridge.before, self.at_end(bit))
        self.bridge_bits |= self.in_all_fields(bit)
        self._of_empty |= self.at_start(bit) | self.at_end(bit)

    def at_start(self, bits: int) -> int:
        return bits << self.width

    def at_end(self, bits: int) -> int:
        return bits << 2 * self.width

    def in_all_fields(self, bits: int) -> int:
        return bits | self.at_start(bits) | self.at_end(bits)

    def fields(self, found: int) -> tuple[int, int, int]:
        return found & self._anywhere, found >> self.width & self._anywhere, found >> 2 * self.width

    def look_up(self, lines: str) -> list[int]:
        """The clues of each line.

        Lines vary too much to be remembered. So each is asked for under two keys that recur, and that
        `bytes.translate` makes for all at once: "Hello," has the shape "Aaaaa," and the letters "hello".
        """
        if len(self._by_letters) + len(self._by_shape) > _MOST_REMEMBERED:
            self._by_letters.clear()
            self._by_shape.clear()
        encoded = lines.encode(errors="surrogatepass")
        shapes, letters = (
            encoded.translate(table).decode(errors="surrogatepass").split("\n")
            for table in (self._shapes, _BARE_LETTERS)
        )
        from_letters = map(self._by_letters.__getitem__, map(str.strip, letters))
        return list(map(or_, map(self._by_shape.__getitem__, shapes), from_letters))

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
        return self._combined(first, map(self._of_character, set(characters)), last)

    def _character_clues(self, character: str) -> int:
        as_token = 0 if _runs_of_letters(character) else self._token_clues(folded(character))
        return reduce(or_, compress(self._sets.values(), self._in_each_set(character).groups()), as_token)

    @cached_property
    def _in_each_set(self) -> Callable[[str], Any]:
        return regex.compile("".join(f"(?=({each.source})?)" for each in self._sets)).match

    def _letter_clues(self, text: str) -> int:
        """The first run of letters counts as the start, even after a sign. That only claims too much."""
        if text.isascii() and text.islower() and " " not in text:
            return self._token_clues(text)
        runs = _runs_of_letters(text)
        if runs == [text]:
            return self._token_clues(folded(text))
        found = list(map(self._by_letters.__getitem__, runs)) or [0]
        return self._combined(found[0], found, found[-1])

    def _token_clues(self, text: str) -> int:
        token, parts = f" {text} ", self._token_parts
        found = self._tokens.get(token, 0)
        for key in parts.keys() & (token[:2], token[-2:], *text):
            for part, bits in parts[key].items():
                if part in token:
                    found |= bits
        return found

    def _combined(self, first: int, every: Iterable[int], last: int) -> int:
        return reduce(or_, every) & self._anywhere | first & self._at_start | last & self._at_end
