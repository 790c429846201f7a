"""Finds the rewrites that leave a window with the fewest errors."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from rapidfuzz.distance.Levenshtein import distance

from normwer.scoring.readings.codes import Codes
from normwer.scoring.readings.combinations import Combinations
from normwer.scoring.readings.joins import Joins
from normwer.scoring.readings.shown import Evidence
from normwer.scoring.readings.spans import OtherReadings, absorbing
from normwer.scoring.readings.table import cheapest
from normwer.scoring.readings.windows import Rewrite, Side

HORIZON = 32
"""A window with more places on a side is searched so many at a time, or more where its spans are long."""
MOST_ERRORS, MOST_ERRORS_IN_PARTS = 8, 2
"""In a span that takes another reading: in a window that is searched whole, and in one past the horizon."""


class Search:
    def __init__(self, evidence: Evidence, codes: Codes, joins: Joins | None) -> None:
        self._evidence, self._codes, self._joins = evidence, codes, joins

    def best(self, said: Side, heard: Side) -> tuple[int | None, list[Rewrite]]:
        """The fewest errors, which are not known in a long window, and the rewrites in order."""
        if len(said.places) <= HORIZON and len(heard.places) <= HORIZON:
            return self._in_whole(said, heard, MOST_ERRORS)
        codes = self._codes.rewrites(said, heard, shortest=HORIZON // 2)
        rewrites = self._around(said, heard, codes)
        # A word that is no digit cuts a code, and a piece of it is a poor match for the whole.
        if any(code.errors for code in codes):
            rewrites = min(rewrites, self._around(said, heard, []), key=partial(_errors_with, said, heard))
        return None, rewrites

    def _around(self, said: Side, heard: Side, codes: list[Rewrite]) -> list[Rewrite]:
        """These codes are compared whole, and the rest part by part."""
        rewrites: list[Rewrite] = []
        i = j = 0
        for code in codes:
            if i <= code.i and j <= code.j:
                rewrites += *self._part_by_part(said, heard, i, code.i, j, code.j), code
                i, j = code.i_end, code.j_end
        return [*rewrites, *self._part_by_part(said, heard, i, len(said.places), j, len(heard.places))]

    def _in_whole(self, said: Side, heard: Side, most_in_a_span: int) -> tuple[int, list[Rewrite]]:
        errors, best = distance(said.words, heard.words), list[Rewrite]()
        if not errors:
            return errors, best
        others = self._joins.rewrites(said, heard) if self._joins else []
        others += self._codes.rewrites(said, heard) + absorbing(said, heard)
        if not (self._evidence.choose_readings(said, heard, min(errors - 1, most_in_a_span)) or others):
            return errors, best
        combinations = Combinations(said, heard, only_readings=not others)
        # The least that is possible is mostly reached, and is far quicker to look for than any gain at all.
        least = most = combinations.least
        tried: list[Rewrite] = []
        while least < errors:
            combinations.keep_readings(most)
            readings = OtherReadings(said, heard, min(most, most_in_a_span), self._evidence)
            if (rewrites := others + readings.rewrites()) != tried:
                found, tried = cheapest(said.places, heard.places, rewrites), rewrites
                errors, best = found if found[0] < errors else (errors, best)
            # All ways with at most `most` errors have now been tried.
            least, most = most + 1, errors - 1
        return errors, best

    def _part_by_part(
        self, said: Side, heard: Side, i: int, i_end: int, j: int, j_end: int
    ) -> Iterator[Rewrite]:
        """Of each part's rewrites only the early ones are kept, so that none is cut by the part's end."""
        spans = said.part(i, i_end).spans + heard.part(j, j_end).spans
        size = HORIZON + 2 * max([each.span.size for each in spans], default=0)
        while True:
            rest, heard_rest = i_end - i, j_end - j
            is_last = max(rest, heard_rest) <= size
            ours, theirs = said.part(i, min(i + size, i_end)), heard.part(j, min(j + size, j_end))
            # A part that starts without an error needs no search for near misses.
            found = [] if is_last else _faultless_start(ours, theirs, self._in_whole(ours, theirs, 0)[1])
            found = found or self._in_whole(ours, theirs, MOST_ERRORS_IN_PARTS)[1]
            kept = [each for each in found if is_last or max(each.i, each.j) < size // 2]
            for each in kept:
                yield replace(each, i=each.i + i, i_end=each.i_end + i, j=each.j + j, j_end=each.j_end + j)
            if is_last:
                return
            if kept:
                i, j = i + kept[-1].i_end, j + kept[-1].j_end
            elif found:
                i, j = i + found[0].i, j + found[0].j
            else:
                i, j = (i + size // 4, j) if rest > heard_rest else (i, j + size // 4)


def _errors_with(said: Side, heard: Side, rewrites: list[Rewrite]) -> int:
    i = j = errors = 0
    for each in rewrites:
        errors += distance(said.words_at(i, each.i), heard.words_at(j, each.j)) + each.errors
        i, j = each.i_end, each.j_end
    return errors + distance(said.words_at(i), heard.words_at(j))


def _faultless_start(said: Side, heard: Side, rewrites: list[Rewrite]) -> list[Rewrite]:
    """The rewrites before the first error, less the last, which may be the start of a near miss."""
    i = j = number = 0
    for each in rewrites:
        if each.errors or said.words_at(i, each.i) != heard.words_at(j, each.j):
            break
        i, j, number = each.i_end, each.j_end, number + 1
    return rewrites[: max(number - 1, 0)]
