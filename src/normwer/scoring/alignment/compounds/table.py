"""Finds points on a best alignment where joins are many. Only long or looping texts need this, and numpy.

The table is filled a row for each reference word, and holds what a path has gained over deleting and
inserting everything: 1 for a substitution, 2 for a match, and for a join the number of its words. A deletion
or an insertion then only copies a cell.

Few rows are kept. Below its gain, each cell names the cell where its path left the last of them.
"""

from collections import defaultdict
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from normwer.scoring.alignment.compounds.spelling import Run
from normwer.scoring.alignment.distance import Cuts

_Cells = NDArray[np.int64]

# One unit of gain. What lies below it names a cell.
_GAIN = 1 << 40


def waypoints(
    said: list[str], heard: list[str], said_runs: list[Run], heard_runs: list[Run], most: int, stride: int
) -> Cuts:
    """A point about every `stride` reference words, on a best alignment. It has at `most` so many errors."""
    places = _places_by_word(heard)
    spelled_in_heard, starting = _by_word(heard_runs), defaultdict[int, list[Run]](list)
    for run in said_runs:
        starting[run[0]].append(run)
    # By the row where a join ends: its cells there, and what they gain by it.
    landing = defaultdict[int, list[tuple[_Cells, _Cells]]](list)
    behind, ahead = _band(len(said) - len(heard), most + _most_drift(said_runs) + _most_drift(heard_runs))

    width = len(heard) + 1
    row, gains = np.zeros(width, np.int64), np.full(len(heard), _GAIN)
    # For each row that is kept: its number, its first column, and the names that its cells held.
    kept: list[tuple[int, int, _Cells]] = []
    for i, word in enumerate(said):
        # Cells outside the band keep what earlier rows gave them, which deletions can bring here.
        first, end = max(0, i - behind), min(width, i + ahead + 2)
        band = row[first:end]
        if i % stride == 0:
            kept.append((i, first, names := band % _GAIN))
            band += np.arange(first, end) + len(kept) * width - names
        for _, i_end, whole in starting.get(i, ()):
            landing[i_end].append((places[whole] + 1, row[places[whole]] + (i_end - i + 1) * _GAIN))
        if word in spelled_in_heard:
            starts, ends = spelled_in_heard[word]
            landing[i + 1].append((ends, row[starts] + (ends - starts + 1) * _GAIN))

        if (matches := places.get(word)) is not None:
            gains[matches] = 2 * _GAIN
        np.maximum(band[1:], band[:-1] + gains[first : end - 1], out=band[1:])
        if matches is not None:
            gains[matches] = _GAIN
        for cells, gained in landing.pop(i + 1, ()):
            row[cells] = np.maximum(row[cells], gained)
        np.maximum.accumulate(band, out=band)

    points, name = [(len(said), len(heard))], int(row[-1]) % _GAIN
    while name:
        number, j = divmod(name, width)
        i, first, names = kept[number - 1]
        points.append((i, j))
        name = int(names[j - first])
    return list(dict.fromkeys([(0, 0), *reversed(points)]))


def _places_by_word(words: list[str]) -> dict[str, _Cells]:
    places = defaultdict(list)
    for place, word in enumerate(words):
        places[word].append(place)
    return {word: np.array(own) for word, own in places.items()}


def _by_word(runs: list[Run]) -> dict[str, _Cells]:
    """The starts and the ends of the runs that spell each word."""
    edges = defaultdict(list)
    for start, end, whole in runs:
        edges[whole].append((start, end))
    return {whole: np.array(own).T for whole, own in edges.items()}


def _most_drift(runs: list[Run]) -> int:
    """How many spaces lie inside some run. For each, a path may leave its diagonal at no cost."""
    changes = [0] * max([end for _, end, _ in runs], default=0)
    for start, end, _ in runs:
        changes[start] += 1
        changes[end - 1] -= 1
    return sum(map(bool, accumulate(changes)))


def _band(surplus: int, moves: int) -> tuple[int, int]:
    """How far `j` can get behind `i` and ahead of it, on a path that changes diagonal so many times."""
    return (moves + surplus) // 2, (moves - surplus) // 2
