"""Chooses among rewrites by the usual table of edit distances, where each is one more way into a cell."""

from itertools import count

from normwer.scoring.readings.windows import GAP, Rewrite

_FAR = 1 << 30


def cheapest(said: str, heard: str, rewrites: list[Rewrite]) -> tuple[int, list[Rewrite]]:
    """The fewest errors between two sides' places, and the rewrites that it takes, in order.

    A rewrite is taken only where nothing is as cheap without it.
    """
    ending: dict[int, dict[int, list[Rewrite]]] = {}
    for rewrite in rewrites:
        ending.setdefault(rewrite.i_end, {}).setdefault(rewrite.j_end, []).append(rewrite)
    # A gap before each side gives the first row and column, which then need no code of their own.
    said, heard = GAP + said, GAP + heard
    table: list[list[int]] = []
    taken: dict[tuple[int, int], Rewrite] = {}
    above = [0] + [_FAR] * len(heard)
    for i, word in enumerate(said):
        table.append(row := [])
        own, deletion = ending.get(i, ()), word != GAP
        cost = diagonal = _FAR
        for j, other, up in zip(count(), heard, above):
            if other != GAP:
                cost += 1
            if up + deletion < cost:
                cost = up + deletion
            if diagonal < cost:
                cost = diagonal if word == other else diagonal + 1
            if j in own:
                for rewrite in own[j]:
                    if (total := table[rewrite.i][rewrite.j] + rewrite.errors) < cost:
                        cost, taken[i, j] = total, rewrite
            row.append(cost)
            diagonal = up
        above = row
    return above[-1], _way_back(said, heard, table, taken) if taken else []


def _way_back(
    said: str, heard: str, table: list[list[int]], taken: dict[tuple[int, int], Rewrite]
) -> list[Rewrite]:
    path = []
    i, j = len(said) - 1, len(heard) - 1
    while i or j:
        if rewrite := taken.get((i, j)):
            path.append(rewrite)
            i, j = rewrite.i, rewrite.j
        elif i and j and table[i][j] == table[i - 1][j - 1] + (said[i] != heard[j]):
            i, j = i - 1, j - 1
        elif i and table[i][j] == table[i - 1][j] + (said[i] != GAP):
            i -= 1
        else:
            j -= 1
    return path[::-1]
