"""sclite's alignment of two networks whose words may be optional, fragments or no word at all.

Costs add up in single precision, as sclite's do: where @ costs 0.001, rounding decides which path wins.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import product
from math import inf

from normwer.base.errors import LimitError
from normwer.scoring.alignment.sclite.transcripts import Network, ScliteWord, pairing_cost

WHOLE_TABLE_CELLS = 250_000
"""A larger table is filled only in a corridor that is proved to hold every cheapest path."""
MAX_CELLS = 50_000_000

Cell = tuple[int, int]
Move = tuple[str, int, int]
"""C, S, D or I, and the position that it reaches in each network."""


def cheapest_path(reference: Network, hypothesis: Network, words: Sequence[ScliteWord]) -> list[Move]:
    """`words` is indexed by code."""
    height, width = len(reference.coded), len(hypothesis.coded)
    if height * width <= WHOLE_TABLE_CELLS:
        return _CostTable(reference, hypothesis, words, [range(width)] * height).path()
    # Only long texts are worth importing NumPy for.
    from normwer.scoring.alignment.sclite import corridor

    windows = corridor.windows(reference, hypothesis, words)
    if sum(map(len, windows)) > MAX_CELLS:
        raise LimitError("too long and repetitive to align with alternations or marked words; cut it up")
    return _CostTable(reference, hypothesis, words, windows).path()


def _single(value: float) -> float:
    return array("f", (value,))[0]


class _CostTable:
    """The least cost of reaching each pair of words, for the columns in each row's window."""

    def __init__(
        self, reference: Network, hypothesis: Network, words: Sequence[ScliteWord], windows: list[range]
    ) -> None:
        self._reference, self._hypothesis, self._windows = reference, hypothesis, windows
        self._said = [words[ord(code)] for code in reference.coded]
        self._heard = [words[ord(code)] for code in hypothesis.coded]
        self._rows: list[array[float]] = []
        for position in range(len(windows)):
            self._rows.append(self._row(position))

    def _row(self, i: int) -> "array[float]":
        said, start, stop = self._said[i], self._windows[i].start, self._windows[i].stop
        earlier = [self._slice(row, start, stop) for row in self._reference.before[i]] or [
            [inf] * (stop - start)
        ]
        above = earlier[0] if len(earlier) == 1 else list(map(min, *earlier))
        row, deletion = array("f"), said.gap
        for cost, heard, before in zip(
            above, self._heard[start:stop], self._hypothesis.before[start:stop], strict=True
        ):
            best = cost + deletion if i or before else 0.0
            for column in before:
                if (column := column - start) >= 0:
                    if (cost := row[column] + heard.gap) < best:
                        best = cost
                    if (cost := above[column]) < best and (cost := cost + pairing_cost(said, heard)) < best:
                        best = cost
            row.append(best)
        return row

    def _slice(self, i: int, start: int, stop: int) -> list[float]:
        """Windows only ever move right, so an earlier row can lack columns on that side alone."""
        costs = self._rows[i][start - self._windows[i].start :].tolist()
        return costs + [inf] * (stop - start - len(costs))

    def _cost(self, cell: Cell) -> float:
        i, j = cell
        return self._rows[i][j - self._windows[i].start] if j in self._windows[i] else inf

    def path(self) -> list[Move]:
        moves = []
        i, j = min(product(self._reference.last, self._hypothesis.last), key=self._cost)
        while i or j:
            said, heard = self._said[i], self._heard[j]
            rows, columns = self._reference.before[i], self._hypothesis.before[j]
            pairing = pairing_cost(said, heard)
            ways: list[tuple[str, float, Iterable[Cell]]] = [
                ("S" if pairing else "C", pairing, product(rows, columns)),
                ("I", heard.gap, product((i,), columns)),
                ("D", said.gap, product(rows, (j,))),
            ]
            for letter, cost, cells in ways:
                cell = min(cells, key=self._cost, default=None)
                if cell and _single(self._cost(cell) + cost) == self._cost((i, j)):
                    moves.append((letter, i, j))
                    i, j = cell
                    break
        return moves[::-1]
