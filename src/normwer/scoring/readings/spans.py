"""The rewrites that give a span another reading.

A reference's reading counts only where the hypothesis shows it: no more than half of it is wrong. A reading of
one word, on either side, is shown by a word that has most of its letters, or by any word where the two are all
that the window holds.
"""

from functools import cache

from rapidfuzz.distance.Indel import normalized_similarity
from rapidfuzz.distance.LCSseq import similarity
from rapidfuzz.distance.Levenshtein import distance

from normwer.scoring.coding import CodedSpan
from normwer.scoring.readings.ruled_out import are_unlike, may_match
from normwer.scoring.readings.windows import GAP, Placed, Rewrite, Side


def absorbing(said: Side, heard: Side) -> list[Rewrite]:
    """A tag such as <inaudible> may stand for some words at no cost."""
    return [
        Rewrite(each.start, each.end, j, j + size, "", "", 0)
        for each in said.spans
        if each.span.absorbs
        for size in range(1, min(each.span.absorbs, len(heard.places)) + 1)
        for j in range(len(heard.places) - size + 1)
    ]


def _errors_allowed(reading: str, most: int, is_reference: bool) -> int:
    allowed = 1 if len(reading) == 1 else len(reading) // 2 if is_reference else most
    return allowed if allowed < most else most


def _fill_the_window(said: Side, heard: Side) -> bool:
    """Whether each side is one word or one span."""
    for side in said, heard:
        if len(side.places) != (side.spans[0].end - side.spans[0].start if side.spans else 1):
            return False
    return True


class _LookAlikes(dict[str, bool]):
    """For each code, whether its word and one given word have most of their letters in common."""

    def __init__(self, words: list[str], code: str) -> None:
        self._words, self._word = words, words[ord(code)][:-1]

    def __missing__(self, code: str) -> bool:
        is_alike = self[code] = normalized_similarity(self._word, self._words[ord(code)][:-1]) > 0.5
        return is_alike


class SpanRewrites:
    def __init__(self, words: list[str]) -> None:
        self._look_alikes = cache(lambda code: _LookAlikes(words, code))

    def choose_readings(self, said: Side, heard: Side, most: int) -> bool:
        """Give each span the readings that could leave at most `most` errors. Say whether there are any."""
        found = False
        for own, other in (said, heard), (heard, said):
            if own.spans:
                others = other.words
                for each in other.spans:
                    others += each.span.other_words
                for each in own.spans:
                    if each.is_disputed:
                        each.readings = self._in_question(each.span, others, most, own is said, (said, heard))
                        found = found or bool(each.readings)
        return found

    def _in_question(
        self, span: CodedSpan, others: str, most: int, is_reference: bool, window: tuple[Side, Side]
    ) -> list[str]:
        """`others` has all words that the other side may be read as."""
        have, found = set(others), []
        if not have.isdisjoint(span.other_words):
            for reading in span.readings:
                if not have.isdisjoint(reading):
                    missing = len(reading) - sum(map(have.__contains__, reading))
                    if not missing or missing <= _errors_allowed(reading, most, is_reference):
                        found.append(reading)
        # A reading that shares no word with the other side can gain only by being short.
        for reading in span.short_readings:
            if len(reading) <= most and reading not in found:
                if len(reading) != 1:
                    is_possible = not (reading and is_reference)
                else:
                    is_possible = any(map(self._look_alikes(reading).__getitem__, have)) or _fill_the_window(
                        *window
                    )
                if is_possible:
                    found.append(reading)
        return found

    def rewrites(self, said: Side, heard: Side, most: int) -> list[Rewrite]:
        """Those with at most `most` errors. Some that cannot lower the count are left out."""
        found, is_alone = [], _fill_the_window(said, heard)
        theirs = [each for each in heard.spans if each.readings]
        for each in said.spans:
            if each.readings:
                for (j, j_end), (errors, reading) in self._closest(each, heard, most, True, is_alone).items():
                    found.append(
                        Rewrite(each.start, each.end, j, j_end, reading, heard.words_at(j, j_end), errors)
                    )
                for other in theirs:
                    found += self._both_read(each, other, most, is_alone)
        for each in theirs:
            for (i, i_end), (errors, reading) in self._closest(each, said, most, False, is_alone).items():
                found.append(
                    Rewrite(i, i_end, each.start, each.end, said.words_at(i, i_end), reading, errors)
                )
        return found

    def _closest(
        self, own: Placed, other: Side, most: int, is_reference: bool, is_alone: bool
    ) -> dict[tuple[int, int], tuple[int, str]]:
        """By a start and an end on the other side: the errors of the span's closest reading, and that reading."""
        places, span, gaps = other.places, own.span, len(other.places) - len(other.words)
        best: dict[tuple[int, int], tuple[int, str]] = {}
        for reading in own.readings if most else filter(other.words.__contains__, own.readings):
            size, shared = len(reading), similarity(reading, other.words)
            allowed = _errors_allowed(reading, most, is_reference)
            if size - shared > allowed or not (shared or size < span.size):
                continue
            # More words than the reading has pay only if two of its words are matched around them.
            shortest, longest = max(size - allowed, size == 1), size + (allowed if shared > 1 else 0) + gaps
            for length in range(shortest, min(longest, len(places)) + 1):
                for start in range(len(places) - length + 1):
                    facing = places[start : start + length]
                    if gaps:
                        facing = facing.replace(GAP, "")
                    if (errors := distance(reading, facing)) > allowed:
                        continue
                    place = start, start + length
                    if errors < (best[place][0] if place in best else distance(span.default, facing)) and (
                        self._is_shown(reading, facing, is_alone)
                        if errors
                        else not size or may_match(span, other, *place)
                    ):
                        best[place] = errors, reading
        return best

    def _both_read(self, said: Placed, heard: Placed, most: int, is_alone: bool) -> list[Rewrite]:
        """The closest two other readings of spans that face each other: "it's" is one error from "we're"."""
        ours, theirs = said.span, heard.span
        least = int((ours.written and theirs.written) or are_unlike(ours, theirs))
        most = min(most, distance(ours.default, theirs.default) - 1)
        found = []
        for reading in said.readings:
            if most < least:
                break
            allowed = _errors_allowed(reading, most, is_reference=True)
            for other in heard.readings:
                errors = distance(reading, other)
                if (
                    least <= errors <= allowed
                    and self._is_shown(reading, other, is_alone)
                    and self._is_shown(other, reading, is_alone)
                ):
                    found = [Rewrite(said.start, said.end, heard.start, heard.end, reading, other, errors)]
                    allowed = most = errors - 1
        return found

    def _is_shown(self, reading: str, facing: str, is_alone: bool) -> bool:
        return len(reading) != 1 or (len(facing) == 1 and (is_alone or self._look_alikes(reading)[facing]))
