"""Makes one utterance of a recording's segments."""

from collections.abc import Mapping, Sequence
from typing import Any

from normwer.formats.readers.timing import Span, TimedWords, spoken
from normwer.utterance import Utterance


def whole(id: str, pieces: Sequence[Utterance], in_order: bool, keep_times: bool = False) -> Utterance:
    """The pieces in time order, unless they are `in_order` already, with the fields that all agree on."""
    if not pieces:
        return Utterance(id, "")
    tables = [piece.fields or {} for piece in pieces]
    fields = {k: v for k, v in tables[0].items() if all(table.get(k) == v for table in tables)}
    spans = [span for piece in pieces for span in spans_of(piece)]
    has_times = all(map(is_timed, pieces))
    if len(pieces) > 1:
        if has_times and not in_order:
            spans.sort(key=lambda span: span.start)
        fields = {k: v for k, v in fields.items() if k not in ("start", "end", "duration", "confidences")}
        if all(isinstance(table.get(edge), float) for table in tables for edge in ("start", "end")):
            start, end = min(table["start"] for table in tables), max(table["end"] for table in tables)
            fields |= {"start": start, "end": end, "duration": end - start}
    text, confidences = spoken(spans)
    others = []
    for number in range(max(len(piece.other_references) for piece in pieces)):
        swapped = [Utterance(p.id, (*p.other_references[number:], p.text)[0], p.fields) for p in pieces]
        others.append(whole(id, swapped, in_order).text)
    parts = id, text, fields | confidences or None, tuple(others), any(piece.alternations for piece in pieces)
    return TimedWords(*parts, spans) if keep_times and has_times else Utterance(*parts)


def is_timed(piece: Utterance) -> bool:
    return isinstance(piece, TimedWords) or isinstance((piece.fields or {}).get("start"), float)


def spans_of(piece: Utterance) -> Sequence[Span]:
    if isinstance(piece, TimedWords):
        return piece.spans
    fields: Mapping[str, Any] = piece.fields or {}
    start = fields["start"] if is_timed(piece) else 0.0
    end = fields["end"] if isinstance(fields.get("end"), float) else start
    given = fields.get("confidences")
    confidences = given if isinstance(given, list) else [None] * len(piece.text.split())
    return [Span(start, (start + end) / 2, piece.text.strip(), confidences)]
