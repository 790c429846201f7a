"""The usual aligner: normalize, reconcile readings, and take the least edit distance."""

from collections.abc import Sequence

from normwer.base.errors import NormwerError
from normwer.normalizers.engine.patterns import Pattern
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch, Side
from normwer.scoring.alignment.cutting import STRETCH, cuts_of_long_pairs
from normwer.scoring.alignment.distance import error_total
from normwer.scoring.alignment.longform import LongDispute
from normwer.scoring.coding import Codec, Coded
from normwer.scoring.readings.reconcile import Dispute, dispute, settle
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
        columns: list[Sequence[Utterance]] = list(zip(*rows, strict=True))
        size = len(rows)
        utterances = [utterance for column in columns for utterance in column]
        coded = self._codec.encode([utterance.text for utterance in utterances])
        for index, utterance in enumerate(utterances):
            if utterance.alternations and ("{" in utterance.text or "}" in utterance.text):
                try:
                    own = self._codec.encode_alternations(utterance.text)
                except NormwerError as error:
                    raise type(error)(f"utterance {utterance.id}: {error}") from None
                for column, (line,) in zip(coded, own, strict=True):
                    column[index] = line
        references = Side(columns[0], coded.words[:size])
        batches = [
            Batch(
                references,
                Side(column, coded.words[n * size : (n + 1) * size]),
                self._codec.words,
                {},
                self._spaces,
            )
            for n, column in enumerate(columns[1:], 1)
        ]
        if any(coded.markers):
            self._reconcile(batches, coded)
        if max(map(len, coded.words)) > STRETCH:
            for batch in batches:
                batch.cuts.update(cuts_of_long_pairs(references.coded, batch.hypothesis.coded, batch.cuts))
        return batches

    def _reconcile(self, batches: list[Batch], coded: Coded) -> None:
        size, spans_in = len(batches[0]), self._codec.spans
        short: list[tuple[Batch, int, Dispute]] = []
        long: list[tuple[Batch, int, LongDispute]] = []
        words, marked, markers = coded
        for index, reference in enumerate(words[:size]):
            place, theirs = index, None
            for batch in batches:
                # Where both sides wrote the same spans, or none, no other reading is in question.
                if (
                    markers[place := place + size] == markers[index]
                    or (hypothesis := words[place]) == reference
                ):
                    continue
                theirs = theirs or spans_in(marked[index], markers[index])
                ours = spans_in(marked[place], markers[place]) if markers[place] else []
                if len(reference) > STRETCH or len(hypothesis) > STRETCH:
                    long.append((batch, index, LongDispute(reference, theirs, hypothesis, ours)))
                elif case := dispute(reference, theirs, hypothesis, ours):
                    short.append((batch, index, case))
        cases = [case for _, _, case in short] + [c for _, _, whole in long for c in whole.disputes.values()]
        self._codec.read(
            [span for c in cases for _, span in c.open_reference_spans + c.open_hypothesis_spans]
        )
        for batch, index, case in short:
            if (reconciled := settle(case)) != case.hypothesis:
                self._accept(batch, index, reconciled)
        for batch, index, whole in long:
            reconciled, cuts = whole.settle()
            if self._accept(batch, index, reconciled):
                batch.cuts[index] = cuts

    def _accept(self, batch: Batch, index: int, reconciled: str) -> bool:
        """Readings are chosen by word. Where characters are the unit, they must not cost more of those."""
        if self._conventions.unit == "characters":
            texts = batch.reference.coded[index], batch.hypothesis.coded[index], reconciled
            said, before, after = map(batch.characters_of, texts)
            if error_total(said, after) > error_total(said, before):
                return False
        batch.hypothesis.coded[index] = reconciled
        return True

    def _take_closest_reference(self, batches: list[Batch], index: int, row: Row) -> None:
        tried = self._align([(reference, *row[1:]) for reference in row[0].each_reference()])
        for batch, choices in zip(batches, tried, strict=True):
            errors = getattr(choices, self._conventions.unit).errors
            best = errors.index(min(errors))
            if isinstance(batch.reference.utterances, tuple):  # Still shared with the other systems.
                batch.reference = Side(list(batch.reference.utterances), list(batch.reference.coded))
            assert isinstance(batch.reference.utterances, list)
            batch.reference.utterances[index] = choices.reference.utterances[best]
            batch.reference.coded[index] = choices.reference.coded[best]
            batch.hypothesis.coded[index] = choices.hypothesis.coded[best]
            batch.cuts.pop(index, None)
            if best in choices.cuts:
                batch.cuts[index] = choices.cuts[best]
