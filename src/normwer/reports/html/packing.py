"""Every utterance of a result as compact JSON, which `utterances.js` reads.

Each distinct piece of raw text is stored once, and a text is a string of their numbers, with the shortest
numbers for the most frequent. Unlike a compressor's output, this is the same on every machine.
"""

import json
import re
from collections import Counter
from itertools import chain

from normwer.analysis.groups import utterance_fields
from normwer.analysis.overview import Overview
from normwer.analysis.tracing import Piece
from normwer.reports.terminal import printable

# Digits of the first half end a number. None needs an escape in JSON or HTML.
_DIGITS = "".join(sorted(set(map(chr, range(35, 127))) - set("&<>\\")))
_BASE = len(_DIGITS) // 2
_CORRECT = re.compile("C+")


def packed_utterances(overview: Overview) -> str:
    result = overview.result
    aligned = {standing.name: result[standing.name].pairs for standing in overview.standings}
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
    codes = {
        piece: _code(rank)
        for rank, (piece, _) in enumerate(Counter(chain.from_iterable(texts)).most_common())
    }
    rules = {names: number for number, names in enumerate(dict.fromkeys(piece.rules for piece in codes))}

    def coded(pieces: list[Piece]) -> str:
        return "".join(map(codes.__getitem__, pieces))

    fields = [grouping.field for grouping in overview.groupings]
    data = {
        "digits": _DIGITS,
        "unit": result.unit,
        "rules": [printable(", ".join(names)) for names in rules],
        "pieces": [[printable(p.raw), rules[p.rules], *map(printable, p.tokens)] for p in codes],
        "ids": [printable(pair.id) for pair in result.systems[0].pairs],
        "labels": [
            printable(
                " · ".join(f"{name}: {own[name]}" for name in fields if own.get(name) not in (None, ""))
            )
            for own in utterance_fields(result)
        ],
        "references": list(map(coded, references)),
        "systems": [
            {
                "name": printable(name),
                "hypotheses": list(map(coded, hypotheses[name])),
                "references": {index: coded(pieces) for index, pieces in own_references[name].items()},
                "operations": [_CORRECT.sub(lambda run: str(len(run[0])), p.operations) for p in pairs],
                "errors": [pair.counts.errors for pair in pairs],
                "sizes": [pair.counts.reference for pair in pairs],
                "runs": [[printable(run.id), run.kind, run.length] for run in overview.runs[name]],
            }
            for name, pairs in aligned.items()
        ],
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _code(number: int) -> str:
    number, digit = divmod(number, _BASE)
    code = _DIGITS[digit]
    while number:
        number, digit = divmod(number, _BASE)
        code = _DIGITS[_BASE + digit] + code
    return code
