"""The usual aligner: normalize, reconcile readings, and take the least edit distance."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from normwer.base.errors import NormwerError
from normwer.normalizers.engine.patterns import Pattern
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.distance import Cuts, cut, error_total, is_best, is_long
from normwer.scoring.coding import Codec, Coded, Encoded, Spans
from normwer.scoring.readings.reconcile import Mismatch, find_mismatch, reconcile
from normwer.utterance import Row, Utterance


class MinimumAligner:
    def __init__(self, profile: Profile) -> None:
        self._normalizer, self._conventions = profile.normalizer, profile.conventions
        spaces, uncounted = profile.conventions.spaces, profile.conventions.uncounted_spaces
        self._spaces = Pattern(uncounted) if spaces and uncounted else spaces
        self._codec = Codec(self._normalizer, self._conventions.readings)

    def align(self, rows: Sequence[Row]) -> list[Batch]:
        with self._normalizer.lock:
            if self._codec.is_full:
                self._codec = Codec(self._normalizer, self._conventions.readings)
            batches = self._align(rows)
            for index, row in enumerate(rows):
                if row[0].other_references:
                    self._take_closest_reference(batches, index, row)
            return batches

    def _align(self, rows: Sequence[Row]) -> list[Batch]:
        # All texts are coded in one go: the references, then each system's hypotheses.
        utterances = [utterance for column in zip(*rows, strict=True) for utterance in column]
        encoded, size = self._encode(utterances), len(rows)
        words, shared = encoded.words, (self._codec.vocabulary.words, self._conventions.unit, self._spaces)
        batches = []
        for start in range(size, len(utterances), size):
            own = slice(start, start + size)
            batches.append(Batch(utterances[:size], utterances[own], words[:size], words[own], *shared, {}))
        if any(encoded.markers):
            self._reconcile(batches, encoded)
        return batches

    def _encode(self, utterances: list[Utterance]) -> Encoded:
        encoded = self._codec.encode([utterance.text for utterance in utterances])
        for index, utterance in enumerate(utterances):
            if utterance.alternations and ("{" in utterance.text or "}" in utterance.text):
                try:
                    own = self._codec.encode_alternations(utterance.text)
                except NormwerError as error:
                    raise type(error)(f"utterance {utterance.id}: {error}") from None
                (encoded.words[index],), (encoded.marked[index],), (encoded.markers[index],) = own
        return encoded

    def _reconcile(self, batches: list[Batch], encoded: Encoded) -> None:
        """All mismatches are found first, so that their readings are worked out together."""
        size, spans_in = len(batches[0]), self._codec.spans
        short: list[tuple[Batch, int, Mismatch]] = []
        long: list[tuple[Batch, int, _LongPair]] = []
        words, marked, markers = encoded
        for index, said in enumerate(words[:size]):
            place, said_spans = index, None
            for batch in batches:
                place += size
                # Where both sides wrote the same spans, or none, no other reading is in question.
                if markers[place] == markers[index] or (heard := words[place]) == said:
                    continue
                said_spans = said_spans or spans_in(marked[index], markers[index])
                heard_spans = spans_in(marked[place], markers[place]) if markers[place] else []
                if is_long(said, heard):
                    long.append((batch, index, _LongPair(said, said_spans, heard, heard_spans)))
                elif mismatch := find_mismatch(said, said_spans, heard, heard_spans):
                    short.append((batch, index, mismatch))
        found = [m for _, _, m in short] + [m for _, _, pair in long for m in pair.mismatches.values()]
        self._codec.add_readings(
            [span for m in found for _, span in m.unmatched_in_reference + m.unmatched_in_hypothesis]
        )
        for batch, index, mismatch in short:
            if (reconciled := reconcile(mismatch)) != mismatch.hypothesis:
                self._accept(batch, index, reconciled)
        for batch, index, pair in long:
            reconciled, cuts = pair.reconcile()
            if self._accept(batch, index, reconciled):
                batch.cuts[index] = cuts

    def _accept(self, batch: Batch, index: int, reconciled: Coded) -> bool:
        """Readings are chosen by word. Where characters are the unit, they must not cost more of those."""
        if batch.unit == "characters":
            said, before, after = map(batch.characters_of, (*batch.coded(index), reconciled))
            if error_total(said, after) > error_total(said, before):
                return False
        batch.heard[index] = reconciled
        return True

    def _take_closest_reference(self, batches: list[Batch], index: int, row: Row) -> None:
        tried = self._align([(reference, *row[1:]) for reference in row[0].each_reference()])
        for batch, choices in zip(batches, tried, strict=True):
            best = choices.counts.errors.index(min(choices.counts.errors))
            batch.references[index] = choices.references[best]
            batch.said[index], batch.heard[index] = choices.coded(best)
            batch.cuts[index] = choices.cuts.get(best, [])


class _LongPair:
    """A long recording, which is cut along a best alignment and reconciled stretch by stretch."""

    def __init__(self, said: Coded, said_spans: Spans, heard: Coded, heard_spans: Spans) -> None:
        self._said, self._heard = said, heard
        self._cuts = cuts = cut(said, heard, (_inside(said_spans), _inside(heard_spans)))
        in_said = _by_stretch(said_spans, [i for i, _ in cuts])
        in_heard = _by_stretch(heard_spans, [j for _, j in cuts])
        # By the number of the stretch.
        self.mismatches: dict[int, Mismatch] = {}
        for n in sorted(in_said.keys() | in_heard.keys()):
            (i, j), (next_i, next_j) = cuts[n : n + 2]
            a, b = Coded(said[i:next_i]), Coded(heard[j:next_j])
            if a != b and (mismatch := find_mismatch(a, in_said.get(n, []), b, in_heard.get(n, []))):
                self.mismatches[n] = mismatch

    def reconcile(self) -> tuple[Coded, Cuts]:
        """The new hypothesis, and cuts that lie on a best alignment of the new pair."""
        parts = [self._heard[j:next_j] for (_, j), (_, next_j) in pairwise(self._cuts)]
        for number, mismatch in self.mismatches.items():
            parts[number] = reconcile(mismatch)
        if (heard := Coded("".join(parts))) == self._heard:
            return heard, self._cuts
        cuts = list(zip([i for i, _ in self._cuts], accumulate(map(len, parts), initial=0), strict=True))
        # A rewrite can open a better path that passes none of the old cuts.
        return heard, cuts if is_best(self._said, heard, cuts) else cut(self._said, heard)


def _inside(spans: Spans) -> set[int]:
    return {inside for at, span in spans if span.size > 1 for inside in range(at + 1, at + span.size)}


def _by_stretch(spans: Spans, edges: list[int]) -> dict[int, Spans]:
    """The spans that lie whole in each stretch, placed from its start."""
    found: dict[int, Spans] = {}
    for start, span in spans:
        number = max(bisect_left(edges, start + span.size) - 1, 0)
        if edges[number] <= start:
            found.setdefault(number, []).append((start - edges[number], span))
    return found
