"""The texts and alignments of a result, in the compact form that the page's script reads."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, partial
from typing import Any

from normwer.analysis.overview import Overview
from normwer.analysis.tracing import TracedBatch
from normwer.analysis.tracing.pieces import EDGE
from normwer.reports.terminal import printable

# Digits of the first half end a number. None needs an escape in JSON or HTML.
_DIGITS = "".join(sorted(set(map(chr, range(35, 127))) - set("&<>\\")))
_BASE = len(_DIGITS) // 2
_BETWEEN = " "
_CORRECT = re.compile("C+")


def packed_texts(overview: Overview) -> dict[str, Any]:
    """`digits`, `rules`, `pieces`, `references`, and under `systems`, in the order of the standings, each
    one's `hypotheses`, `references` and `operations`.

    Each distinct piece of raw text is stored once, and a text is a string of their numbers, with the shortest
    numbers for the most frequent. Unlike a compressor's output, this is the same on every machine.
    """
    systems = [overview.result[standing.name] for standing in overview.standings]
    traced = [list(map(overview.tracer.of_batch, system.batches)) for system in systems]
    distinct = dict.fromkeys(side for own in traced for batch in own for side in batch)
    frequencies: Counter[str] = Counter()
    for side in distinct:
        frequencies.update(side)
    del frequencies[EDGE]
    ranked = "".join([code for code, _ in frequencies.most_common()])
    numbers = {ord(code): _code(rank) for rank, code in enumerate(ranked)} | {ord(EDGE): _BETWEEN}
    pieces = overview.tracer.table.decode(ranked)
    rules = {names: number for number, names in enumerate(dict.fromkeys(piece.rules for piece in pieces))}

    def coded(sides: Iterable[str]) -> list[str]:
        return [text for side in sides for text in side.translate(numbers).split(_BETWEEN)]

    references = coded(batch.said for batch in traced[0])

    def own_references(own: list[TracedBatch]) -> dict[int, str]:
        """Where a system was scored against another reference, or another path through it, than the first."""
        if [batch.said for batch in own] == [batch.said for batch in traced[0]]:
            return {}
        texts = enumerate(coded(batch.said for batch in own))
        return {index: text for index, text in texts if text != references[index]}

    shortened = cache(partial(_CORRECT.sub, lambda run: str(len(run[0]))))
    return {
        "digits": _DIGITS,
        "rules": [printable(", ".join(names)) for names in rules],
        "pieces": [[printable(p.raw), rules[p.rules], *map(printable, p.tokens)] for p in pieces],
        "references": references,
        "systems": [
            {
                "hypotheses": coded(batch.heard for batch in own),
                "references": own_references(own),
                "operations": [shortened(each) for batch in system.batches for each in batch.alignments],
            }
            for system, own in zip(systems, traced, strict=True)
        ],
    }


def _code(number: int) -> str:
    number, digit = divmod(number, _BASE)
    code = _DIGITS[digit]
    while number:
        number, digit = divmod(number, _BASE)
        code = _DIGITS[_BASE + digit] + code
    return code
