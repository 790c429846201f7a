"""Shows an alignment on the raw text, with the rules that touched it.

Raw text is cut into pieces, each with the tokens that it became. These are then fitted to the tokens that
were scored, which differ where another reading or alternative was taken, or a segmenter ran.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, chain, starmap
from re import finditer
from typing import Any

from normwer.base.records import PlainData
from normwer.normalizers.engine.trace import Trace
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.alignment.distance import matching_blocks

READING = "other reading"
"""Named as the rule where a piece was scored as other words than its default."""

# How much punctuation may open a word.
_LOOK_BACK = 4


@dataclass(frozen=True, eq=False, slots=True)
class Piece:
    """Equal pieces are one object, so they hash fast. `raw` ends in a space where the text had one."""

    raw: str
    tokens: tuple[str, ...]
    # As "step" or "step: rule".
    rules: tuple[str, ...]


FacingPlaces = tuple[int, int]


class RawText(PlainData):
    """`start` and `end` are offsets in the utterance as it was read."""

    text: str
    start: int
    end: int
    tokens: list[str]
    rules: list[str]


class RawSpan(PlainData):
    """The least raw text on both sides that holds some whole operations. Removed text holds none."""

    reference: RawText
    hypothesis: RawText
    operations: str


class Tracer:
    """Traces each distinct word or phrase once. Tokens are words, or characters where those are the unit."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._in_characters = profile.conventions.unit == "characters"
        self._piece = cache(Piece)
        self._phrase_pieces = cache(self._trace)
        self._text_pieces = cache(self._cut)
        self.pieces = cache(self._fitted)

    def raw(self, pair: Pair) -> list[RawSpan]:
        """The alignment on the raw text, with the rules that touched each span."""
        columns = list(self.columns(pair))
        said = _located(pair.reference.text, [column[0] for column in columns])
        heard = _located(pair.hypothesis.text, [column[1] for column in columns])
        return list(map(RawSpan, said, heard, [column[2] for column in columns]))

    def columns(self, pair: Pair) -> Iterator[tuple[list[Piece], list[Piece], str]]:
        """Pieces of the reference, those of the hypothesis that face them, and the operations between."""
        (said, heard), operations = self.pieces(pair), pair.operations
        i = j = position = 0
        while i < len(said) or j < len(heard):
            first_i, first_j, start = i, j, position
            i += i < len(said) and not said[i].tokens
            j += j < len(heard) and not heard[j].tokens
            # The tokens that the column's pieces hold and its operations have not yet used.
            ours = theirs = 0
            while ours or theirs or (i == first_i and j == first_j):
                kind = operations[position]
                position += 1
                ours -= kind != "I"
                theirs -= kind != "D"
                while ours < 0:
                    ours, i = ours + len(said[i].tokens), i + 1
                while theirs < 0:
                    theirs, j = theirs + len(heard[j].tokens), j + 1
            yield said[first_i:i], heard[first_j:j], operations[start:position]

    def _fitted(self, pair: Pair) -> tuple[list[Piece], list[Piece]]:
        """The raw reference and hypothesis, holding exactly the tokens that were scored."""
        said, heard = map(list, pair.units)
        return self._fit(pair.reference.text, said), self._fit(pair.hypothesis.text, heard)

    def _fit(self, text: str, scored: list[str]) -> list[Piece]:
        pieces = self._text_pieces(text)
        traced = [token for piece in pieces for token in piece.tokens]
        if traced == scored:
            return pieces
        # Other boundaries alone are a segmenter's doing, or else a join.
        between = " " if self._profile.conventions.joins_words and not self._profile.segmenter else ""
        return list(starmap(self._piece, _refitted(pieces, traced, scored, between)))

    def _cut(self, text: str) -> list[Piece]:
        phrases = self._profile.normalizer.cut([text])[:-1]
        return list(chain.from_iterable(map(self._phrase_pieces, phrases)))

    def _trace(self, phrase: str) -> list[Piece]:
        trace = self._profile.explain(phrase, readings=False)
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
        raws = map(f"{phrase} ".__getitem__, map(slice, starts, [*starts[1:], None]))
        return list(map(self._piece, raws, map(tuple, tokens), map(tuple, rules)))


def _located(text: str, groups: list[list[Piece]]) -> Iterator[RawText]:
    end = 0
    for pieces in groups:
        start = end
        for number, word in enumerate("".join(piece.raw for piece in pieces).split()):
            place = text.index(word, end)
            start, end = start if number else place, place + len(word)
        tokens = [token for piece in pieces for token in piece.tokens]
        rules = dict.fromkeys(rule for piece in pieces for rule in piece.rules)
        yield RawText(text[start:end], start, end, tokens, list(rules))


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


def _refitted(
    pieces: list[Piece], traced: list[str], scored: list[str], between: str
) -> Iterator[tuple[Any, ...]]:
    """The fields of pieces with the same raw text, whose tokens are `scored` in place of `traced`."""
    # For each place between traced tokens, the places between scored tokens that answer to it.
    facing: dict[int, list[int]] = {}
    for i, j in _shared_points(traced, scored):
        facing.setdefault(i, []).append(j)
    first = done = 0
    for number, edge in enumerate(accumulate((len(piece.tokens) for piece in pieces), initial=0)):
        if edge not in facing:
            continue
        low, high = max(facing[edge][0], done), facing[edge][-1]
        # Added tokens belong to a neighbour that a rule rewrote, or else to no raw text at all.
        if group := pieces[first:number]:
            end = high if _is_rewritten(group[-1]) or scored[low:high] == [" "] else low
            tokens, rules = tuple(scored[done:end]), [rule for piece in group for rule in piece.rules]
            own = [token for piece in group for token in piece.tokens]
            if between.join(own) != between.join([token for token in tokens if token != " "]):
                rules.append(READING)
            yield "".join([piece.raw for piece in group]), tokens, tuple(dict.fromkeys(rules))
            first, done = number, end
        if done < high and not (number < len(pieces) and _is_rewritten(pieces[number])):
            yield "", tuple(scored[done:high]), (READING,)
            done = high


def _shared_points(traced: list[str], scored: list[str]) -> Iterator[FacingPlaces]:
    i = j = 0
    yield i, j
    for block in matching_blocks(traced, scored):
        if block.a - i > 1 and block.b - j > 1:
            yield from ((i + a, j + b) for a, b in _by_characters(traced[i : block.a], scored[j : block.b]))
        i, j = block.a + block.size, block.b + block.size
        yield from zip(range(block.a, i + 1), range(block.b, j + 1), strict=True)


def _by_characters(traced: Sequence[str], scored: Sequence[str]) -> Iterator[FacingPlaces]:
    """The token edges that both sides have amid equal characters."""
    ours, theirs = (
        {edge: number for number, edge in enumerate(accumulate(map(len, side)), 1)}
        for side in (traced, scored)
    )
    for block in matching_blocks("".join(traced), "".join(scored)):
        for step in range(1, block.size):
            if block.a + step in ours and block.b + step in theirs:
                yield ours[block.a + step], theirs[block.b + step]


def _is_rewritten(piece: Piece) -> bool:
    raw = piece.raw.casefold()
    return not piece.tokens or any(token.casefold() not in raw for token in piece.tokens)
