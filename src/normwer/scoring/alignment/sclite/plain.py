"""sclite's alignment of two plain strings of coded words.

With costs 0, 3, 3 and 4, the cheapest alignment is the one with the greatest 3C + S. That is the length of
the longest common subsequence once each word w is written as the three symbols `$ww`. So a row of the table
is one integer with three bits for each hypothesis word, a zero where the length grows, and a few additions
give the next.
"""

from rapidfuzz.distance import Postfix, Prefix

from normwer.base.errors import LimitError
from normwer.scoring.alignment.distance import error_total

MAX_UNITS = 200_000
MAX_CELLS = 5_000_000_000

# The table is held a block of rows at a time.
_BLOCK_ROWS = 1024
_BLOCK_CELLS = 1 << 26


def operations(reference: str, hypothesis: str) -> str:
    """A letter for each position. Walking back from the end, ties go to C or S, then I, then D."""
    letters = ["C"] * Postfix.similarity(reference, hypothesis)
    i, j = len(reference) - len(letters), len(hypothesis) - len(letters)
    if (same := Prefix.similarity(reference, hypothesis)) < min(i, j):
        i, j = _walk_back(reference[same:i], hypothesis[same:j], letters)
        i, j = i + same, j + same
    # What is left of one side begins the other, so no table is needed.
    while i != j:
        letters.append("C" if i and j and reference[i - 1] == hypothesis[j - 1] else "I" if i < j else "D")
        i, j = i - (letters[-1] != "I"), j - (letters[-1] != "D")
    return "C" * i + "".join(letters)[::-1]


def _walk_back(reference: str, hypothesis: str, letters: list[str]) -> tuple[int, int]:
    """Add letters, last first, until one side runs out. Gives the lengths that are left."""
    i, j = len(reference), len(hypothesis)
    behind, ahead, height = i, j, i
    if i + j > _BLOCK_ROWS:
        behind, ahead = band(reference, hypothesis)
        height = min(_BLOCK_ROWS, _BLOCK_CELLS // (behind + ahead))
    blocks = []
    rows, left, right = [0], 0, 0
    for top in range(0, i, height):
        known, dropped = right - left, max(top - behind, 0) - left
        left, right = left + dropped, min(top + height + ahead, j)
        # The length does not grow in the columns that come into the band.
        first = (rows[-1] | -1 << 3 * known) >> 3 * dropped & (1 << 3 * (right - left)) - 1
        blocks.append((top, left, right, first))
        rows = _rows(reference[top : top + height], hypothesis[left:right], first)
    for top, left, right, first in reversed(blocks):
        rows = rows or _rows(reference[top:i], hypothesis[left:right], first)
        while i > top and j:
            if reference[i - 1] == hypothesis[j - 1]:
                letters.append("C")
                i, j = i - 1, j - 1
                continue
            row, bits = rows[i - top], 3 * (j - left)
            so_far = (1 << bits) - 1
            if bits and (row & so_far).bit_count() == (rows[i - top - 1] & so_far >> 3).bit_count() + 2:
                letter = "S"
            else:
                letter = "I" if bits and row >> bits - 3 & 7 == 7 else "D"
            letters.append(letter)
            i, j = i - (letter != "I"), j - (letter != "D")
        if not j:
            break
        rows = []
    return i, j


def band(
    reference: str, hypothesis: str, passed_by: tuple[int, int] = (0, 0), spare: int = 0
) -> tuple[int, int]:
    """How far a cheapest alignment can fall behind the diagonal, and how far it can run ahead.

    It costs no more than 4 for each error of any other, and each step aside costs 3, but for `spare` steps.
    Where the texts are paths through networks, `passed_by` counts each network's other words.
    """
    height, width = len(reference) + passed_by[0], len(hypothesis) + passed_by[1]
    if (longest := max(height, width)) > MAX_UNITS:
        raise LimitError(
            f"{longest:,} units are too many to align as sclite does; the limit is {MAX_UNITS:,}"
        )
    gaps = 4 * error_total(reference, hypothesis) // 3 + spare
    if height * min(gaps, width) > MAX_CELLS:
        raise LimitError("the two sides are too long and too unlike to align as sclite does; cut them up")
    deletions = (gaps + height - width) // 2 + 1
    return deletions, gaps - deletions + 2


def _rows(reference: str, hypothesis: str, row: int) -> list[int]:
    places = dict.fromkeys(reference, 0)
    for position, word in enumerate(hypothesis):
        if word in places:
            places[word] |= 6 << 3 * position
    everywhere = (1 << 3 * len(hypothesis)) - 1
    dollars = everywhere // 7
    rows = [row]
    for word in reference:
        hits = row & dollars
        row = row + hits | row ^ hits
        if place := places[word]:
            hits = row & place
            row = row + hits | row ^ hits
            hits = row & place
            row = row + hits | row ^ hits
        row &= everywhere
        rows.append(row)
    return rows
