"""Pieces of raw text, and how they are fitted to the tokens that were scored.

Traced and scored tokens differ where another reading or alternative was taken, or a segmenter ran.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from rapidfuzz.distance import Levenshtein

from normwer.scoring.alignment.cutting import LIKELY_ERRORS, matching_blocks
from normwer.scoring.coding import code_alike

READING = "other reading"
"""Named as the rule where a piece was scored as other words than its default."""


@dataclass(frozen=True, eq=False, slots=True)
class Piece:
    """Equal pieces are one object, so they hash fast. `raw` ends in a space where the text had one."""

    raw: str
    tokens: tuple[str, ...]
    # As "step" or "step: rule".
    rules: tuple[str, ...]


MakePiece = Callable[[str, tuple[str, ...], tuple[str, ...]], Piece]
Point = tuple[int, int]


def fit(pieces: list[Piece], scored: list[str], make: MakePiece) -> list[Piece]:
    """Pieces with the same raw text, whose tokens are exactly `scored`."""
    traced = [token for piece in pieces for token in piece.tokens]
    if traced == scored:
        return pieces
    # For each place between traced tokens, the places between scored tokens that answer to it.
    facing: dict[int, list[int]] = {}
    for i, j in _shared_points(traced, scored):
        facing.setdefault(i, []).append(j)
    fitted, first, done = [], 0, 0
    for number, edge in enumerate(accumulate((len(piece.tokens) for piece in pieces), initial=0)):
        if edge not in facing:
            continue
        low, high = max(facing[edge][0], done), facing[edge][-1]
        group = pieces[first:number]
        # Added tokens belong to a neighbour that a rule rewrote, or else to no raw text at all.
        if group:
            end = high if _is_rewritten(group[-1]) or scored[low:high] == [" "] else low
            fitted.append(_joined(group, tuple(scored[done:end]), make))
            first, done = number, end
        if done < high and not (number < len(pieces) and _is_rewritten(pieces[number])):
            fitted.append(make("", tuple(scored[done:high]), (READING,)))
            done = high
    return fitted


def _shared_points(traced: list[str], scored: list[str]) -> Iterator[Point]:
    blocks = Levenshtein.opcodes(*code_alike(traced, scored), score_hint=LIKELY_ERRORS)
    yield 0, 0
    for equal, run in groupby(blocks.as_list(), key=lambda block: block[0] == "equal"):
        found = list(run)
        (_, i, _, j, _), (_, _, i_end, _, j_end) = found[0], found[-1]
        if equal:
            yield from zip(range(i + 1, i_end), range(j + 1, j_end), strict=True)
        elif i_end - i > 1 and j_end - j > 1:
            yield from ((i + a, j + b) for a, b in _by_characters(traced[i:i_end], scored[j:j_end]))
        yield i_end, j_end


def _by_characters(traced: Sequence[str], scored: Sequence[str]) -> Iterator[Point]:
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


def _joined(group: list[Piece], tokens: tuple[str, ...], make: MakePiece) -> Piece:
    if len(group) == 1 and group[0].tokens == tokens:
        return group[0]
    rules = [rule for piece in group for rule in piece.rules]
    if "".join(token for piece in group for token in piece.tokens) != "".join(tokens).replace(" ", ""):
        rules.append(READING)
    return make("".join(piece.raw for piece in group), tokens, tuple(dict.fromkeys(rules)))
