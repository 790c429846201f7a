"""Fits a text's pieces to the tokens that were scored.

The two differ where another reading or alternative was taken, or a segmenter ran.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from operator import attrgetter

from normwer.analysis.rescoring import READING
from normwer.analysis.tracing.pieces import Piece, PieceCodes, PieceTable
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.distance import matching_blocks

FacingPlaces = tuple[int, int]


class Fitter:
    def __init__(self, profile: Profile, table: PieceTable) -> None:
        self._table = table
        # Other boundaries alone are a segmenter's doing, or else a join.
        self._between = " " if profile.conventions.joins_words and not profile.segmenter else ""

    def fit(self, codes: str, scored: Sequence[str]) -> PieceCodes:
        """Pieces with the same raw text, whose tokens are `scored`. Where both agree, nothing changes."""
        tokens = list(map(attrgetter("tokens"), self._table.decode(codes)))
        traced, scored = tuple(chain.from_iterable(tokens)), tuple(scored)
        if traced == scored:
            return PieceCodes(codes)
        edges = list(accumulate(map(len, tokens), initial=0))
        parts: list[str] = []
        done = j = 0
        for block in matching_blocks(traced, scored):
            # The first and the last edge of a piece that have agreement on both sides.
            first, last = bisect_right(edges, block.a), bisect_left(edges, block.a + block.size) - 1
            if first <= last:
                shift = block.b - block.a
                parts += self._stretch(codes[done:first], scored[j : edges[first] + shift]), codes[first:last]
                done, j = last, edges[last] + shift
        return PieceCodes("".join([*parts, self._stretch(codes[done:], scored[j:])]))

    def _stretch(self, codes: str, scored: tuple[str, ...]) -> str:
        pieces = self._table.decode(codes)
        traced = tuple([token for piece in pieces for token in piece.tokens])
        return codes if traced == scored else "".join(self._refitted(pieces, traced, scored))

    def _refitted(self, pieces: list[Piece], traced: Sequence[str], scored: Sequence[str]) -> Iterator[str]:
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
                end = high if _is_rewritten(group[-1]) or scored[low:high] == (" ",) else low
                yield self._as_one(group, scored[done:end])
                first, done = number, end
            if done < high and not (number < len(pieces) and _is_rewritten(pieces[number])):
                yield self._table.code("", scored[done:high], [READING])
                done = high

    def _as_one(self, group: list[Piece], tokens: Sequence[str]) -> str:
        rules, join = [rule for piece in group for rule in piece.rules], self._between.join
        own = [token for piece in group for token in piece.tokens]
        if join(own) != join([token for token in tokens if token != " "]):
            rules.append(READING)
        return self._table.code("".join([piece.raw for piece in group]), tokens, dict.fromkeys(rules))


def _shared_points(traced: Sequence[str], scored: Sequence[str]) -> Iterator[FacingPlaces]:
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
