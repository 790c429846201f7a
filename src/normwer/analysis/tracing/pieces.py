"""Cuts raw text into pieces, each with the tokens that it became and the rules that touched it.

Each distinct piece has one character as its code, so that a whole corpus of them is a few strings.
"""

import sys
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from re import finditer
from typing import NewType

import msgspec
import numpy as np
from numpy.typing import NDArray

from normwer.base.arrays import code_points
from normwer.base.errors import LimitError
from normwer.normalizers.engine.cuts import CutTexts
from normwer.normalizers.engine.normalizer import END, entries
from normwer.normalizers.engine.trace import History, Trace, histories
from normwer.normalizers.profile import Profile

PieceCodes = NewType("PieceCodes", str)

EDGE = PieceCodes("\0")
"""Stands between texts. It counts as one token."""

# How much punctuation may open a word.
_LOOK_BACK = 4
# In phrases. All their edits are held at once.
_TRACED_AT_ONCE = 2000


class Piece(msgspec.Struct, frozen=True, gc=False):
    text: str
    # Whether a space follows it.
    is_spaced: bool
    tokens: tuple[str, ...]
    # As "step" or "step: rule".
    rules: tuple[str, ...]

    @property
    def raw(self) -> str:
        return f"{self.text} " if self.is_spaced else self.text


class PieceTable:
    """Traces each distinct word or phrase once. Tokens are words, or characters where those are the unit."""

    def __init__(self, profile: Profile, cuts: CutTexts) -> None:
        self._cuts, self._phrases = cuts, cuts.phrases
        self._in_characters = profile.conventions.unit == "characters"
        # By code.
        self.pieces = [Piece("", False, (END,), ())]
        self._codes: dict[Piece, PieceCodes] = {}
        # By the numbers in `_phrases`.
        self._of_phrase: list[str] = [EDGE]
        self._is_traced = bytearray([True])
        # Equal tokens, and equal rules, are held once.
        self._shared: dict[tuple[str, ...], tuple[str, ...]] = {}

    def code(self, raw: str, tokens: Iterable[str], rules: Iterable[str]) -> PieceCodes:
        """`raw` ends in a space where the text had one."""
        return self._code(raw.removesuffix(" "), raw.endswith(" "), tokens, rules)

    def _code(self, text: str, is_spaced: bool, tokens: Iterable[str], rules: Iterable[str]) -> PieceCodes:
        tokens, rules, shared = tuple(tokens), tuple(rules), self._shared.setdefault
        piece = Piece(text, is_spaced, shared(tokens, tokens), shared(rules, rules))
        if (code := self._codes.get(piece)) is None:
            if len(self.pieces) > sys.maxunicode:
                raise LimitError(f"at most {sys.maxunicode:,} different written words can be traced")
            code = self._codes[piece] = PieceCodes(chr(len(self.pieces)))
            self.pieces.append(piece)
        return code

    def decode(self, codes: str) -> list[Piece]:
        return list(map(self.pieces.__getitem__, map(ord, codes)))

    def cut(self, texts: Sequence[str]) -> PieceCodes:
        """The pieces of all texts at their default readings, each text closed by EDGE."""
        cuts = self._cuts
        with cuts.normalizer.lock:
            phrases = cuts.of(texts)
        if cuts.phrases is not self._phrases:
            self._phrases, self._of_phrase, self._is_traced = cuts.phrases, [EDGE], bytearray([True])
        self._trace_new_phrases(code_points(phrases))
        return PieceCodes(phrases.translate(self._of_phrase))

    def _trace_new_phrases(self, numbers: NDArray[np.uint32]) -> None:
        """In the order of the text, so that codes do not depend on what the normalizer has met before."""
        room = len(self._phrases.raw) - len(self._is_traced)
        self._of_phrase += [""] * room
        self._is_traced += bytes(room)
        new = list(dict.fromkeys(numbers[~np.frombuffer(self._is_traced, bool)[numbers]].tolist()))
        for start in range(0, len(new), _TRACED_AT_ONCE):
            some = new[start : start + _TRACED_AT_ONCE]
            found = histories(self._cuts.normalizer, entries(self._phrases.raw, some))
            for number, history in zip(some, found, strict=True):
                self._of_phrase[number], self._is_traced[number] = self._codes_of(history), True

    def _codes_of(self, history: History) -> str:
        phrase = history.raw
        if " " not in phrase and not _has_caseless_letter(phrase):  # One piece, so no offsets are needed.
            rules = dict.fromkeys([_name(*each) for each in history.rules()])
            return self._code(phrase, True, self._tokens(history.words()), rules)
        trace = history.trace()
        starts = _piece_starts(trace)
        words: list[list[str]] = [[] for _ in starts]
        names: list[dict[str, None]] = [{} for _ in starts]
        number = 0
        for token in trace.tokens:
            number = max(number, bisect_right(starts, token.start) - 1)
            words[number].append(token.text)
        for change in trace.changes:
            last = bisect_right(starts, max(change.start, change.end - 1))
            for number in range(bisect_right(starts, change.start) - 1, last):
                names[number][_name(change.step, change.rule)] = None
        raws = map(f"{phrase} ".__getitem__, map(slice, starts, [*starts[1:], None]))
        return "".join(map(self.code, raws, map(self._tokens, words), names))

    def _tokens(self, words: list[str]) -> Iterable[str]:
        return "".join(words) if self._in_characters else words


def _name(step: str, rule: str) -> str:
    return step if rule in ("", step) else f"{step}: {rule}"


def _piece_starts(trace: Trace) -> list[int]:
    """A piece is a written word or several that one rule rewrote; in unspaced scripts, it is a token."""
    raw = trace.raw
    places = {space.end() for space in finditer(" ", raw)}
    for token in trace.tokens if _has_caseless_letter(raw) else ():
        before = raw[max(token.start - _LOOK_BACK, 0) : token.start].rpartition(" ")[2]
        # Punctuation that opens a word stays with its first token.
        opens_word = len(before) < _LOOK_BACK and not any(map(str.isalnum, before))
        if not opens_word and _has_caseless_letter(before[-2:] + raw[token.start : token.start + 1]):
            places.add(token.start)
    wholes = {(token.start, token.end) for token in trace.tokens}
    wholes |= {(change.start, change.end) for change in trace.changes if not change.after}
    for start, end in wholes:
        places.difference_update(range(start + 1, end))
    return sorted(places | {0})


def _has_caseless_letter(text: str) -> bool:
    return not text.isascii() and any(each.isalpha() and each.lower() == each.upper() for each in text)
