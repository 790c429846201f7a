"""The texts and alignments of a result, in the compact form that the page's script reads."""

import re
from collections.abc import Iterable
from functools import cache, partial
from typing import Any

import numpy as np

from normwer.analysis.overview import Overview
from normwer.analysis.tracing.corpus import TracedBatch, TracedResult
from normwer.analysis.tracing.pieces import EDGE
from normwer.base.arrays import Translation, code_points
from normwer.reports.terminal import printable

# Digits of the first half end a number. None needs an escape in JSON or HTML.
_DIGITS = "".join(sorted(set(map(chr, range(35, 127))) - set("&<>\\")))
_BASE = len(_DIGITS) // 2
_BETWEEN = " "
_CORRECT = re.compile("C+")


def packed_texts(overview: Overview) -> dict[str, Any]:
    """`digits`, `rules`, `pieces`, `references`, and under `systems`, in the order of the standings, each
    one's `hypotheses`, `references` and `operations`. `systems` is an iterator.

    Each distinct piece of raw text is stored once, and a text is a string of their numbers, with the shortest
    numbers for the most frequent. Unlike a compressor's output, this is the same on every machine.
    """
    traced = overview.traced
    systems, ranked = [traced.systems[standing.name] for standing in overview.standings], _ranked(traced)
    numbers = [_BETWEEN] * len(traced.pieces)
    for rank, code in enumerate(ranked):
        numbers[code] = _number(rank)
    to_numbers, pieces = Translation(numbers), [traced.pieces[code] for code in ranked]
    rules = {names: number for number, names in enumerate(dict.fromkeys(piece.rules for piece in pieces))}
    shortened = cache(partial(_CORRECT.sub, lambda run: str(len(run[0]))))

    def texts(sides: Iterable[str]) -> list[str]:
        return [text for side in sides for text in to_numbers(side).split(_BETWEEN)]

    references = texts(each.said for each in systems[0])

    def own_references(own: list[TracedBatch]) -> dict[int, str]:
        """Where a system was scored against another reference, or another path through it, than the first."""
        if [each.said for each in own] == [each.said for each in systems[0]]:
            return {}
        return {row: text for row, text in enumerate(texts(e.said for e in own)) if text != references[row]}

    return {
        "digits": _DIGITS,
        "rules": [printable(", ".join(names)) for names in rules],
        "pieces": [(printable(p.raw), rules[p.rules], *map(printable, p.tokens)) for p in pieces],
        "references": references,
        "systems": (
            {
                "hypotheses": texts(each.heard for each in own),
                "references": own_references(own),
                "operations": [shortened(text) for each in own for text in each.batch.alignments()],
            }
            for own in systems
        ),
    }


def _ranked(traced: TracedResult) -> list[int]:
    """The codes of the pieces that occur, the most frequent first."""
    sides = dict.fromkeys(side for own in traced.systems.values() for _, *both in own for side in both)
    counts = np.zeros(len(traced.pieces), np.intp)
    for side in sides:
        np.add.at(counts, code_points(side), 1)
    counts[ord(EDGE)] = 0
    ranked: list[int] = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)].tolist()
    return ranked


def _number(rank: int) -> str:
    rank, digit = divmod(rank, _BASE)
    number = _DIGITS[digit]
    while rank:
        rank, digit = divmod(rank, _BASE)
        number = _DIGITS[_BASE + digit] + number
    return number
