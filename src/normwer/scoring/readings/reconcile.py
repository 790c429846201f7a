"""Rewrites a hypothesis where it says the same as the reference in another reading.

The reference never changes, and no rewrite raises the edit distance.
"""

from operator import itemgetter
from typing import NamedTuple

import msgspec
from rapidfuzz.distance import Levenshtein

from normwer.scoring.alignment.distance import distance
from normwer.scoring.coding import EDGE, CodedSpan, Spans

_PLACES_TRIED = 4
_cost, _span = itemgetter(0), itemgetter(1)


class _Offer(NamedTuple):
    """The hypothesis words from `start` to `end` spell out a reading of a reference span."""

    start: int
    end: int
    span_start: int
    span_end: int
    number: int
    # An empty reading, or a tag that absorbs words, fits anywhere, so it must lower the count.
    must_gain: bool


class Dispute(msgspec.Struct, gc=False):
    """Two texts, and the spans in each that another reading might bring closer to the other."""

    reference: str
    reference_spans: Spans
    open_reference_spans: Spans
    hypothesis: str
    hypothesis_spans: Spans
    open_hypothesis_spans: Spans


def dispute(
    reference: str, reference_spans: Spans, hypothesis: str, hypothesis_spans: Spans
) -> Dispute | None:
    said, heard = f"{EDGE}{reference}{EDGE}", f"{EDGE}{hypothesis}{EDGE}"
    theirs = reference_spans and _open(reference_spans, said, heard, hypothesis_spans)
    ours = hypothesis_spans and _open(hypothesis_spans, heard, said, reference_spans)
    return (
        Dispute(reference, reference_spans, theirs, hypothesis, hypothesis_spans, ours)
        if theirs or ours
        else None
    )


def _open(spans: Spans, own: str, other: str, other_spans: Spans) -> Spans:
    """The spans whose default, with the word on each side, the other text lacks."""
    found = []
    for entry in spans:
        start, span = entry
        context = own[start : start + span.size + 2]
        if other.count(context) < own.count(context) and (span.readings or span.absorbs or not span.is_read):
            found.append(entry)
    if found and other_spans:
        # Where both sides wrote a thing alike, they agree on it.
        theirs, ours = list(map(_span, other_spans)), list(map(_span, spans))
        return [(at, span) for at, span in found if theirs.count(span) != ours.count(span)]
    return found


def settle(case: Dispute) -> str:
    """The reconciled hypothesis. The open spans must have their readings."""
    reference, hypothesis, spans = case.reference, case.hypothesis, case.open_hypothesis_spans
    offers = _offers(case.open_reference_spans, len(reference), hypothesis, case.hypothesis_spans)
    if offers and (
        taken := _best_offers(reference, hypothesis, offers, 0, len(reference), 0, len(hypothesis))
    ):
        hypothesis, spans = _rewritten(reference, hypothesis, spans, taken)
    for start, span in reversed(spans):
        if span.readings and hypothesis != reference:
            hypothesis = _closest(reference, case.reference_spans, hypothesis, start, span)
    return hypothesis


def _offers(spans: Spans, reference_size: int, hypothesis: str, hypothesis_spans: Spans) -> list[_Offer]:
    offers = []
    for number, (span_start, span) in enumerate(spans):
        expected = span_start * len(hypothesis) // max(reference_size, 1)
        for reading in filter(hypothesis.__contains__, span.readings):
            for start in _places(hypothesis, reading, expected):
                end = start + len(reading)
                if not (span.written and reading) or _is_spelled_out(start, end, hypothesis_spans, span):
                    offers.append(_Offer(start, end, span_start, span_start + span.size, number, not reading))
        for size in range(1, min(span.absorbs, len(hypothesis)) + 1):
            starts = range(len(hypothesis) - size + 1)
            offers += [_Offer(start, start + size, span_start, span_start, number, True) for start in starts]
    return offers


def _places(text: str, part: str, expected: int) -> list[int]:
    places = [text.find(part)]
    while (place := text.find(part, places[-1] + 1)) >= 0:
        places.append(place)
    if not part or len(places) <= _PLACES_TRIED:
        return places
    return sorted(places, key=lambda place: abs(place - expected))[:_PLACES_TRIED]


def _made_words(start: int, end: int, spans: Spans) -> int:
    return sum(max(min(end, at + span.size) - max(start, at), 0) for at, span in spans if span.written)


def _is_spelled_out(start: int, end: int, spans: Spans, like: CodedSpan) -> bool:
    """The words are not all a rule's work, or they are one written form of the same kind: 1,300 and 1300."""
    if _made_words(start, end, spans) < end - start:
        return True
    return bool(like.kind) and any(
        at == start and span.size == end - start and span.kind == like.kind for at, span in spans
    )


def _best_offers(
    reference: str, hypothesis: str, offers: list[_Offer], i: int, i_end: int, j: int, j_end: int
) -> list[_Offer]:
    """Take the offer that costs least when pinned to its span, then solve each side of it alone."""
    offers = [
        o for o in offers if i <= o.span_start and o.span_end <= i_end and j <= o.start and o.end <= j_end
    ]
    if not offers:
        return []
    cost, _, _, best = min(
        (
            distance(reference[i : offer.span_start], hypothesis[j : offer.start])
            + distance(reference[offer.span_end : i_end], hypothesis[offer.end : j_end]),
            offer.must_gain,
            offer.start - offer.end,
            offer,
        )
        for offer in offers
    )
    if cost + best.must_gain > distance(reference[i:i_end], hypothesis[j:j_end]):
        return []
    earlier = [offer for offer in offers if offer.number < best.number]
    later = [offer for offer in offers if offer.number > best.number]
    return [
        *_best_offers(reference, hypothesis, earlier, i, best.span_start, j, best.start),
        best,
        *_best_offers(reference, hypothesis, later, best.span_end, i_end, best.end, j_end),
    ]


def _rewritten(reference: str, hypothesis: str, spans: Spans, offers: list[_Offer]) -> tuple[str, Spans]:
    for start, end, span_start, span_end, _, _ in reversed(offers):
        hypothesis = hypothesis[:start] + reference[span_start:span_end] + hypothesis[end:]
        growth = span_end - span_start - (end - start)
        spans = [
            (at if at < end else at + growth, span)
            for at, span in spans
            if at + span.size <= start or at >= end
        ]
    return hypothesis, spans


def _closest(reference: str, reference_spans: Spans, hypothesis: str, start: int, span: CodedSpan) -> str:
    """Give a hypothesis span the reading that comes closest to the reference."""
    before, after = hypothesis[:start], hypothesis[start + span.size :]
    now = distance(reference, hypothesis)
    costs = [(distance(reference, before + reading + after), reading) for reading in span.readings]
    for cost, reading in sorted([each for each in costs if each[0] <= now], key=_cost):
        # A tie may hide a gain that shows only once a neighbouring span has its reading too.
        if cost == now and not (len(reading) > 1 and reading in reference and span.default not in reference):
            continue
        candidate = before + reading + after
        if not (span.written and reference_spans):
            return candidate
        low, high = _facing(reference, candidate, start, start + len(reading))
        if not _made_words(low, high, reference_spans):
            return candidate
        if reference[low:high] == reading and _is_spelled_out(low, high, reference_spans, span):
            return candidate
    return hypothesis


def _facing(reference: str, hypothesis: str, start: int, end: int) -> tuple[int, int]:
    """The reference words that an alignment sets against the hypothesis words from `start` to `end`."""
    faced = [
        (i + max(start - j, 0), i_end - max(j_end - end, 0))
        for tag, i, i_end, j, j_end in Levenshtein.opcodes(reference, hypothesis).as_list()
        if tag in ("equal", "replace") and j < end and j_end > start
    ]
    return (faced[0][0], faced[-1][1]) if faced else (0, 0)
