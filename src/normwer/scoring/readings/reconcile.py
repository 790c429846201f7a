"""Rewrites a hypothesis where it says the same as the reference in another reading.

The reference never changes, and no rewrite raises the edit distance. The search is greedy:

1. `find_mismatch` picks each side's spans that the other side does not match as they stand. Only these
   need their other readings, which the caller works out for many utterances at once.
2. Where the hypothesis spells out a reading of a reference span, those words become the reference's: against
   "115", "one fifteen" becomes "one hundred fifteen". `_rewrites` finds them, and `_best_rewrites` chooses.
3. Each hypothesis span that is left, from the last to the first, takes its reading that is closest to the
   reference: against "one fifteen", "150" becomes "one fifty". That is `_with_closest_reading`.

Words that a rule made of a written form are not spelled out, or "130" would match "1:30".
"""

from operator import itemgetter
from typing import NamedTuple

import msgspec
from rapidfuzz.distance.Levenshtein import distance, opcodes

from normwer.scoring.coding import EDGE, Coded, CodedSpan, Spans

# Where a hypothesis holds a reading more often than this, only the likeliest places are tried.
_PLACES_TRIED = 4
_cost, _span = itemgetter(0), itemgetter(1)


class Mismatch(msgspec.Struct, gc=False):
    """Two texts with all their spans, and with those that another reading might bring closer."""

    reference: Coded
    reference_spans: Spans
    unmatched_in_reference: Spans
    hypothesis: Coded
    hypothesis_spans: Spans
    unmatched_in_hypothesis: Spans


class _Rewrite(NamedTuple):
    """`hypothesis[start:end]` is a reading of a span, and may become `reference[span_start:span_end]`."""

    start: int
    end: int
    span_start: int
    span_end: int
    span_number: int
    # An empty reading, or a tag that absorbs words, fits anywhere, so it must lower the count.
    must_gain: bool


def find_mismatch(
    reference: Coded, reference_spans: Spans, hypothesis: Coded, hypothesis_spans: Spans
) -> Mismatch | None:
    said, heard = f"{EDGE}{reference}{EDGE}", f"{EDGE}{hypothesis}{EDGE}"
    in_said = reference_spans and _unmatched(reference_spans, said, heard, hypothesis_spans)
    in_heard = hypothesis_spans and _unmatched(hypothesis_spans, heard, said, reference_spans)
    if in_said or in_heard:
        return Mismatch(reference, reference_spans, in_said, hypothesis, hypothesis_spans, in_heard)
    return None


def _unmatched(spans: Spans, own: str, other: str, other_spans: Spans) -> Spans:
    """The spans whose default, with the word on each side, the other text lacks."""
    found = []
    for entry in spans:
        start, span = entry
        context = own[start : start + span.size + 2]
        if other.count(context) < own.count(context) and (
            span.readings or span.absorbs or not span.readings_known
        ):
            found.append(entry)
    if found and other_spans:
        # Where both sides wrote a thing alike, they agree on it.
        theirs, ours = list(map(_span, other_spans)), list(map(_span, spans))
        return [(at, span) for at, span in found if theirs.count(span) != ours.count(span)]
    return found


def reconcile(mismatch: Mismatch) -> Coded:
    """The new hypothesis. The unmatched spans must have their readings."""
    reference, hypothesis, spans = mismatch.reference, mismatch.hypothesis, mismatch.unmatched_in_hypothesis
    if rewrites := _rewrites(mismatch):
        best = _best_rewrites(reference, hypothesis, rewrites, 0, len(reference), 0, len(hypothesis))
        for start, end, span_start, span_end, _, _ in reversed(best):
            words = reference[span_start:span_end]
            hypothesis = Coded(hypothesis[:start] + words + hypothesis[end:])
            # Only the spans that the rewrite leaves whole.
            before = [(at, span) for at, span in spans if at < end and at + span.size <= start]
            spans = before + [(at + len(words) - (end - start), span) for at, span in spans if at >= end]
    for start, span in reversed(spans):
        if span.readings and hypothesis != reference:
            hypothesis = _with_closest_reading(reference, mismatch.reference_spans, hypothesis, start, span)
    return hypothesis


def _rewrites(mismatch: Mismatch) -> list[_Rewrite]:
    rewrites, hypothesis, spans = [], mismatch.hypothesis, mismatch.hypothesis_spans
    for number, (at, span) in enumerate(mismatch.unmatched_in_reference):
        expected = at * len(hypothesis) // max(len(mismatch.reference), 1)
        for reading in filter(hypothesis.__contains__, span.readings):
            for start in _places(hypothesis, reading, expected):
                end = start + len(reading)
                if not (span.written and reading) or _is_spelled_out(start, end, spans, span):
                    rewrites.append(_Rewrite(start, end, at, at + span.size, number, not reading))
        for size in range(1, min(span.absorbs, len(hypothesis)) + 1):
            starts = range(len(hypothesis) - size + 1)
            rewrites += [_Rewrite(start, start + size, at, at, number, True) for start in starts]
    return rewrites


def _places(text: Coded, part: Coded, expected: int) -> list[int]:
    places = [text.find(part)]
    while (place := text.find(part, places[-1] + 1)) >= 0:
        places.append(place)
    if not part or len(places) <= _PLACES_TRIED:
        return places
    return sorted(places, key=lambda place: abs(place - expected))[:_PLACES_TRIED]


def _words_made_by_rules(start: int, end: int, spans: Spans) -> int:
    return sum(max(min(end, at + span.size) - max(start, at), 0) for at, span in spans if span.written)


def _is_spelled_out(start: int, end: int, spans: Spans, like: CodedSpan) -> bool:
    """The words are not all a rule's work, or they are one written form of the same kind: 1,300 and 1300."""
    if _words_made_by_rules(start, end, spans) < end - start:
        return True
    return bool(like.kind) and any(
        at == start and span.size == end - start and span.kind == like.kind for at, span in spans
    )


def _best_rewrites(
    reference: Coded, hypothesis: Coded, rewrites: list[_Rewrite], i: int, i_end: int, j: int, j_end: int
) -> list[_Rewrite]:
    """In `reference[i:i_end]` and `hypothesis[j:j_end]`: the cheapest one, then each side of it alone."""
    rewrites = [
        r for r in rewrites if i <= r.span_start and r.span_end <= i_end and j <= r.start and r.end <= j_end
    ]
    if not rewrites:
        return []
    # A rewrite costs the errors before and after it. Of equal ones, the longest wins.
    cost, _, _, best = min(
        (
            distance(reference[i : rewrite.span_start], hypothesis[j : rewrite.start])
            + distance(reference[rewrite.span_end : i_end], hypothesis[rewrite.end : j_end]),
            rewrite.must_gain,
            rewrite.start - rewrite.end,
            rewrite,
        )
        for rewrite in rewrites
    )
    if cost + best.must_gain > distance(reference[i:i_end], hypothesis[j:j_end]):
        return []
    earlier = [rewrite for rewrite in rewrites if rewrite.span_number < best.span_number]
    later = [rewrite for rewrite in rewrites if rewrite.span_number > best.span_number]
    return [
        *_best_rewrites(reference, hypothesis, earlier, i, best.span_start, j, best.start),
        best,
        *_best_rewrites(reference, hypothesis, later, best.span_end, i_end, best.end, j_end),
    ]


def _with_closest_reading(
    reference: Coded, reference_spans: Spans, hypothesis: Coded, start: int, span: CodedSpan
) -> Coded:
    before, after = hypothesis[:start], hypothesis[start + span.size :]
    now = distance(reference, hypothesis)
    costs = [(distance(reference, before + reading + after), reading) for reading in span.readings]
    for cost, reading in sorted([each for each in costs if each[0] <= now], key=_cost):
        # A tie may hide a gain that shows only once a neighbouring span has its reading too.
        if cost == now and not (len(reading) > 1 and reading in reference and span.default not in reference):
            continue
        candidate = Coded(before + reading + after)
        if not (span.written and reference_spans):
            return candidate
        low, high = _facing(reference, candidate, start, start + len(reading))
        if not _words_made_by_rules(low, high, reference_spans):
            return candidate
        if reference[low:high] == reading and _is_spelled_out(low, high, reference_spans, span):
            return candidate
    return hypothesis


def _facing(reference: Coded, hypothesis: Coded, start: int, end: int) -> tuple[int, int]:
    """The reference words that an alignment sets against the hypothesis words from `start` to `end`."""
    faced = [
        (i + max(start - j, 0), i_end - max(j_end - end, 0))
        for tag, i, i_end, j, j_end in opcodes(reference, hypothesis).as_list()
        if tag in ("equal", "replace") and j < end and j_end > start
    ]
    return (faced[0][0], faced[-1][1]) if faced else (0, 0)
