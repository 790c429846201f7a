"""Cuts raw text into pieces, each with the tokens that it became and the rules that touched it."""

from bisect import bisect_right
from functools import cache
from itertools import chain
from re import finditer

from normwer.analysis.pieces import Piece, fit
from normwer.normalizers.engine.trace import Trace
from normwer.normalizers.profile import Profile

_LOOK_BACK = 4


class Tracer:
    """Traces each distinct word or phrase once. Tokens are words, or characters where those are the unit."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._in_characters = profile.conventions.unit == "characters"
        self._piece = cache(Piece)
        self._unit_pieces = cache(self._trace)
        self._text_pieces = cache(self._cut)

    def fitted(self, text: str, scored: list[str]) -> list[Piece]:
        """The pieces of `text`, holding exactly the tokens that were scored for it."""
        return fit(self._text_pieces(text), scored, self._piece)

    def _cut(self, text: str) -> list[Piece]:
        units = self._profile.normalizer.cut([text])[:-1]
        return list(chain.from_iterable(map(self._unit_pieces, units)))

    def _trace(self, unit: str) -> list[Piece]:
        trace = self._profile.explain(unit, readings=False)
        starts = _piece_starts(trace)
        tokens: list[list[str]] = [[] for _ in starts]
        rules: list[dict[str, None]] = [{} for _ in starts]
        number = 0
        for token in trace.tokens:
            number = max(number, bisect_right(starts, token.start) - 1)
            tokens[number] += token.text if self._in_characters else [token.text]
        for change in trace.changes:
            name = change.step if change.rule in ("", change.step) else f"{change.step}: {change.rule}"
            last = bisect_right(starts, max(change.start, change.end - 1))
            for number in range(bisect_right(starts, change.start) - 1, last):
                rules[number][name] = None
        raws = map(f"{unit} ".__getitem__, map(slice, starts, [*starts[1:], None]))
        return list(map(self._piece, raws, map(tuple, tokens), map(tuple, rules)))


def _piece_starts(trace: Trace) -> list[int]:
    """A piece is a written word or several that one rule rewrote; in unspaced scripts, it is a token."""
    raw = trace.raw
    places = {space.end() for space in finditer(" ", raw)}
    for token in trace.tokens:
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
    return any(letter.isalpha() and letter.lower() == letter.upper() for letter in text)
