"""The rewrites that give a span another reading."""

from rapidfuzz.distance.LCSseq import similarity
from rapidfuzz.distance.Levenshtein import distance

from normwer.scoring.readings.ruled_out import are_unlike, may_match
from normwer.scoring.readings.shown import Evidence, errors_allowed
from normwer.scoring.readings.windows import GAP, Placed, Rewrite, Side


def absorbing(said: Side, heard: Side) -> list[Rewrite]:
    """A tag such as <inaudible> may stand for some words at no cost."""
    return [
        Rewrite(each.start, each.end, j, j + size)
        for each in said.spans
        if each.span.absorbs
        for size in range(1, min(each.span.absorbs, len(heard.places)) + 1)
        for j in range(len(heard.places) - size + 1)
    ]


class OtherReadings:
    """The rewrites of one window with at most `most` errors. Some that cannot gain are left out."""

    def __init__(self, said: Side, heard: Side, most: int, evidence: Evidence) -> None:
        self._said, self._heard, self._most, self._evidence = said, heard, most, evidence
        self._is_alone = said.is_one_item and heard.is_one_item

    def rewrites(self) -> list[Rewrite]:
        found, said, heard = [], self._said, self._heard
        in_heard = [each for each in heard.spans if each.readings]
        for ours in said.spans:
            if ours.readings:
                for (j, j_end), (errors, reading) in self._closest(ours, heard).items():
                    facing = heard.words_at(j, j_end)
                    found.append(Rewrite(ours.start, ours.end, j, j_end, reading, facing, errors))
                for theirs in in_heard:
                    found += self._both_read(ours, theirs)
        for theirs in in_heard:
            for (i, i_end), (errors, reading) in self._closest(theirs, said).items():
                facing = said.words_at(i, i_end)
                found.append(Rewrite(i, i_end, theirs.start, theirs.end, facing, reading, errors))
        return found

    def _closest(self, own: Placed, other: Side) -> dict[tuple[int, int], tuple[int, str]]:
        """By a start and an end on the other side: the span's fewest errors there, and with which reading."""
        places, span, gaps = other.places, own.span, len(other.places) - len(other.words)
        best: dict[tuple[int, int], tuple[int, str]] = {}
        for reading in own.readings if self._most else filter(other.words.__contains__, own.readings):
            size, shared = len(reading), similarity(reading, other.words)
            allowed = errors_allowed(reading, self._most, is_reference=other is self._heard)
            if size - shared > allowed or not (shared or size < span.size):
                continue
            # More words than the reading has pay only if two of its words are matched around them.
            longest = min(size + (allowed if shared > 1 else 0) + gaps, len(places))
            for length in range(max(size - allowed, 0), longest + 1):
                for start in range(len(places) - length + 1):
                    facing = places[start : start + length]
                    if gaps:
                        facing = facing.replace(GAP, "")
                    if (errors := distance(reading, facing)) > allowed:
                        continue
                    place = start, start + length
                    if errors >= (best[place][0] if place in best else distance(span.default, facing)):
                        continue
                    if errors:
                        is_allowed = self._evidence.shows(facing, reading, self._is_alone)
                    else:
                        is_allowed = may_match(span, other, *place)
                    if is_allowed:
                        best[place] = errors, reading
        return best

    def _both_read(self, ours: Placed, theirs: Placed) -> list[Rewrite]:
        """The closest two other readings of spans that face each other: "it's" is one error from "we're"."""
        least = int((ours.span.written and theirs.span.written) or are_unlike(ours.span, theirs.span))
        most = min(self._most, distance(ours.span.default, theirs.span.default) - 1)
        found, shows, is_alone = [], self._evidence.shows, self._is_alone
        for said in ours.readings:
            if most < least:
                break
            allowed = errors_allowed(said, most, is_reference=True)
            for heard in theirs.readings:
                errors = distance(said, heard)
                if (
                    least <= errors <= allowed
                    and shows(heard, said, is_alone)
                    and shows(said, heard, is_alone)
                ):
                    found = [Rewrite(ours.start, ours.end, theirs.start, theirs.end, said, heard, errors)]
                    allowed = most = errors - 1
        return found
