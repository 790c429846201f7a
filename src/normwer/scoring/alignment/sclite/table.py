"""sclite's alignment of two networks whose words may be optional, fragments or no word at all.

Costs add up in single precision, as sclite's do: where @ costs 0.001, rounding decides which path wins.
"""

from array import array
from collections.abc import Sequence
from itertools import product, zip_longest
from math import inf

from normwer.base.errors import LimitError
from normwer.scoring.alignment.sclite.transcripts import Network, Point, ScliteWord, pairing_cost

WHOLE_TABLE_CELLS = 250_000
"""A larger table is filled only in a corridor that is proved to hold every cheapest path."""
MAX_CELLS = 50_000_000

Column = tuple[ScliteWord, Point]
Move = tuple[str, int, int]
"""C, S, D or I, and the position that it reaches in each network."""


def cheapest_path(reference: Network, hypothesis: Network, words: Sequence[ScliteWord]) -> list[Move]:
    """`words` is indexed by code."""
    said, heard = ([words[ord(code)] for code in side.words] for side in (reference, hypothesis))
    windows = [range(len(heard))] * len(said)
    if len(said) * len(heard) > WHOLE_TABLE_CELLS:
        # Only long texts are worth importing NumPy for.
        from normwer.scoring.alignment.sclite import corridor

        windows = corridor.windows(reference, hypothesis, words)
        if sum(map(len, windows)) > MAX_CELLS:
            raise LimitError("too long and repetitive to align with alternations or marked words; cut it up")

    # The least cost of reaching each pair of words, for the columns in each row's window.
    rows: list[array[float]] = []
    columns = list(zip(heard, hypothesis.before, strict=True))
    for word, earlier, window in zip(said, reference.before, windows, strict=True):
        # Windows only ever move right, so an earlier row can lack columns on that side alone.
        costs = [rows[i][window.start - windows[i].start :] for i in earlier] or [array("f", [0])]
        above = costs[0].tolist() if len(costs) == 1 else list(map(min, zip_longest(*costs, fillvalue=inf)))
        above += [inf] * (len(window) - len(above))
        rows.append(_row(word, above, columns[window.start : window.stop], window.start))

    def cost_at(cell: tuple[int, int]) -> float:
        i, j = cell
        return rows[i][j - windows[i].start] if j in windows[i] else inf

    moves = []
    i, j = min(product(reference.last, hypothesis.last), key=cost_at)
    while i or j:
        pairing = pairing_cost(said[i], heard[j])
        for letter, cost, cells in (
            ("S" if pairing else "C", pairing, product(reference.before[i], hypothesis.before[j])),
            ("I", heard[j].gap, product((i,), hypothesis.before[j])),
            ("D", said[i].gap, product(reference.before[i], (j,))),
        ):
            cell = min(cells, key=cost_at, default=None)
            if cell and array("f", [cost_at(cell) + cost])[0] == cost_at((i, j)):
                moves.append((letter, i, j))
                i, j = cell
                break
    return moves[::-1]


def _row(said: ScliteWord, above: list[float], heard: list[Column], start: int) -> "array[float]":
    """`above` and `heard`, which has each word with those before it, cover the columns from `start` on."""
    row, deletion = array("f"), said.gap
    for cost, (word, before) in zip(above, heard, strict=True):
        best = cost + deletion
        for column in before:
            if (column := column - start) >= 0:
                if (cost := row[column] + word.gap) < best:
                    best = cost
                if (cost := above[column]) < best and (cost := cost + pairing_cost(said, word)) < best:
                    best = cost
        row.append(best)
    return row
