"""The texts and alignments of a result, in the compact form that the page's script reads."""

import re
from collections import Counter
from itertools import chain
from typing import Any

from normwer.analysis.overview import Overview
from normwer.analysis.tracing import Piece
from normwer.reports.terminal import printable

# Digits of the first half end a number. None needs an escape in JSON or HTML.
_DIGITS = "".join(sorted(set(map(chr, range(35, 127))) - set("&<>\\")))
_BASE = len(_DIGITS) // 2
_CORRECT = re.compile("C+")


def packed_texts(overview: Overview) -> dict[str, Any]:
    """`digits`, `rules`, `pieces`, `references`, and under `systems`, in the order of the standings, each
    one's `hypotheses`, `references` and `operations`.

    Each distinct piece of raw text is stored once, and a text is a string of their numbers, with the shortest
    numbers for the most frequent. Unlike a compressor's output, this is the same on every machine.
    """
    aligned = {standing.name: overview.result[standing.name].pairs for standing in overview.standings}
    references: list[list[Piece]] = []
    hypotheses: dict[str, list[list[Piece]]] = {name: [] for name in aligned}
    # Where a system was scored against another reference, or another path through it, than the first was.
    own_references: dict[str, dict[int, list[Piece]]] = {name: {} for name in aligned}
    for name, pairs in aligned.items():
        for index, pair in enumerate(pairs):
            said, heard = overview.tracer.pieces(pair)
            hypotheses[name].append(heard)
            if index == len(references):
                references.append(said)
            elif said != references[index]:
                own_references[name][index] = said
    texts = chain(references, *hypotheses.values(), *(own.values() for own in own_references.values()))
    ranked = Counter(chain.from_iterable(texts)).most_common()
    codes = {piece: _code(rank) for rank, (piece, _) in enumerate(ranked)}
    rules = {names: number for number, names in enumerate(dict.fromkeys(piece.rules for piece in codes))}

    def coded(pieces: list[Piece]) -> str:
        return "".join(map(codes.__getitem__, pieces))

    return {
        "digits": _DIGITS,
        "rules": [printable(", ".join(names)) for names in rules],
        "pieces": [[printable(p.raw), rules[p.rules], *map(printable, p.tokens)] for p in codes],
        "references": list(map(coded, references)),
        "systems": [
            {
                "hypotheses": list(map(coded, hypotheses[name])),
                "references": {index: coded(pieces) for index, pieces in own_references[name].items()},
                "operations": [_CORRECT.sub(lambda run: str(len(run[0])), p.operations) for p in pairs],
            }
            for name, pairs in aligned.items()
        ],
    }


def _code(number: int) -> str:
    number, digit = divmod(number, _BASE)
    code = _DIGITS[digit]
    while number:
        number, digit = divmod(number, _BASE)
        code = _DIGITS[_BASE + digit] + code
    return code
