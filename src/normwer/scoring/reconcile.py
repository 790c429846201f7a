"""Rewrites a hypothesis where it says the same as the reference in another reading.

The reference never changes, and no rewrite raises the edit distance.
"""

from bisect import bisect_left
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from normwer.scoring.alignment import Cuts, cut, distance, stretches
from normwer.scoring.coding import EDGE, CodedSpan, Spans

_PLACES_TRIED = 4
_position = itemgetter(0)


class _Offer(NamedTuple):
    """The hypothesis words from `start` to `end` spell out a reading of a reference span."""

    start: int
    end: int
    span_start: int
    span_end: int
    number: int
    # An empty reading, or a tag that absorbs words, fits anywhere, so it must lower the count.
    must_gain: bool


def reconcile(reference: str, reference_spans: Spans, hypothesis: str, hypothesis_spans: Spans) -> str:
    if reference_spans and (open_spans := _disputed(reference_spans, reference, hypothesis)):
        offers = _offers(open_spans, len(reference), hypothesis, hypothesis_spans)
        if offers and (
            taken := _best_offers(reference, hypothesis, offers, 0, len(reference), 0, len(hypothesis))
        ):
            hypothesis, hypothesis_spans = _rewritten(reference, hypothesis, hypothesis_spans, taken)
    if hypothesis_spans and hypothesis != reference:
        for start, span in reversed(_disputed(hypothesis_spans, hypothesis, reference)):
            hypothesis = _closest(reference, reference_spans, hypothesis, start, span)
    return hypothesis


def reconcile_long(
    reference: str, reference_spans: Spans, hypothesis: str, hypothesis_spans: Spans
) -> tuple[str, Cuts]:
    """Reconcile stretch by stretch. The cuts that come back lie on a best alignment of the new pair."""
    cuts = cut(reference, hypothesis, (_covered(reference_spans), _covered(hypothesis_spans)))
    parts, new_cuts, length = [], [(0, 0)], 0
    theirs, ours = _by_stretch(reference_spans, cuts, 0), _by_stretch(hypothesis_spans, cuts, 1)
    for number, ((i, j), (next_i, next_j)) in enumerate(pairwise(cuts)):
        part = hypothesis[j:next_j]
        if (number in theirs or number in ours) and part != (said := reference[i:next_i]):
            part = reconcile(said, theirs.get(number, []), part, ours.get(number, []))
        parts.append(part)
        new_cuts.append((next_i, length := length + len(part)))
    if (reconciled := "".join(parts)) == hypothesis:
        return hypothesis, cuts
    errors = sum([distance(*pair) for pair in stretches(reference, reconciled, new_cuts)])
    if errors and distance(reference, reconciled, score_cutoff=errors - 1) < errors:
        return reconciled, cut(reference, reconciled)
    return reconciled, new_cuts


def _covered(spans: Spans) -> set[int]:
    return {position for start, span in spans for position in range(start, start + span.size + 1)}


def _by_stretch(spans: Spans, cuts: Cuts, side: int) -> dict[int, Spans]:
    edges = [point[side] for point in cuts]
    found: dict[int, Spans] = {}
    for start, span in spans:
        number = max(bisect_left(edges, start + span.size) - 1, 0)
        if edges[number] <= start:
            found.setdefault(number, []).append((start - edges[number], span))
    return found


def _disputed(spans: Spans, own: str, other: str) -> Spans:
    """The spans with other readings whose default, with the word on each side, the other text lacks."""
    own, other = f"{EDGE}{own}{EDGE}", f"{EDGE}{other}{EDGE}"
    return [
        (start, span)
        for start, span in spans
        if other.count(context := own[start : start + span.size + 2]) < own.count(context)
        and (span.readings or span.absorbs)
    ]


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
    return any(at == start and span.size == end - start and span.kind == like.kind for at, span in spans)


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
    for cost, reading in sorted([each for each in costs if each[0] <= now], key=_position):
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
