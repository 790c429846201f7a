"""Chooses the joins that leave the fewest errors."""

from itertools import islice, pairwise
from math import isqrt
from typing import NamedTuple

from rapidfuzz.distance.Levenshtein import distance

from normwer.scoring.alignment.compounds.spelling import Join, Words, joins_of, runs_in
from normwer.scoring.alignment.distance import error_total, is_long

# Up to so many joins are tried against each other. More take a table.
_MOST_TRIED = 24


class Choice(NamedTuple):
    errors: int
    # In order.
    joins: list[Join]


def best_joins(said: Words, heard: Words, is_part: bool = False) -> Choice:
    sides = said.spelled, heard.spelled
    runs = list(runs_in(said, heard.spelled)), list(runs_in(heard, said.spelled))
    if not any(runs):
        return Choice(error_total(said.coded, heard.coded), [])
    joins = list(islice(joins_of(*sides, *runs), _MOST_TRIED + 1))
    if len(joins) <= (1 if is_long(said.coded, heard.coded) else _MOST_TRIED):
        return _best_chain(said.coded, heard.coded, joins)

    from normwer.scoring.alignment.compounds.table import waypoints

    # A part that still has many joins is cut at every word.
    stride = 1 if is_part else isqrt(len(said.coded) // 4) or 1
    points = waypoints(*sides, *runs, error_total(said.coded, heard.coded), stride)
    errors, joins = 0, []
    for (i, j), (i_end, j_end) in pairwise(points):
        parts = said.part(i, i_end), heard.part(j, j_end)
        found = _one_step(*parts) if stride == 1 else best_joins(*parts, is_part=True)
        errors += found.errors
        joins += [Join(i + own.i, j + own.j, i + own.i_end, j + own.j_end) for own in found.joins]
    return Choice(errors, joins)


def _one_step(said: Words, heard: Words) -> Choice:
    """For a part that is one step and then insertions, so that only its first words can join."""
    joins = [Join(0, 0, end, 1) for start, end, _ in runs_in(said, heard.spelled[:1]) if not start]
    joins += [Join(0, 0, 1, end) for start, end, _ in runs_in(heard, said.spelled[:1]) if not start]
    return _best_chain(said.coded, heard.coded, joins)


def _best_chain(said: str, heard: str, joins: list[Join]) -> Choice:
    """Between one join and the next, the errors are plain edit distance. Ties go to fewer joins."""
    # The best way to the end of each join: its errors, its number of joins, and those joins.
    # Two joins of no words stand for the start and the end.
    ways = [(0, 1, [Join(0, 0, 0, 0)])]
    for join in [*sorted(joins), Join(len(said), len(heard), len(said), len(heard))]:
        errors, size, chain = min(
            (errors + distance(said[last.i_end : join.i], heard[last.j_end : join.j]), size, chain)
            for errors, size, chain in ways
            if (last := chain[-1]).i_end <= join.i and last.j_end <= join.j
        )
        ways.append((errors, size + 1, [*chain, join]))
    return Choice(errors, chain[1:])
