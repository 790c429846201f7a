"""The usual aligner: normalize, reconcile readings, and take the least edit distance."""

from collections.abc import Sequence

import msgspec

from normwer.normalizers.profile import Profile
from normwer.scoring.alignment import STRETCH, Cuts, cuts_of_long_pairs, error_total
from normwer.scoring.batch import Batch, Side
from normwer.scoring.coding import Codec, Spans
from normwer.scoring.reconcile import reconcile, reconcile_long
from normwer.utterance import Row, Utterance


class MinimumAligner:
    def __init__(self, profile: Profile) -> None:
        self._normalizer, self._conventions = profile.normalizer, profile.conventions
        self._codec = Codec(self._normalizer)

    def align(self, rows: Sequence[Row]) -> list[Batch]:
        with self._normalizer.lock:
            if self._codec.is_full:
                self._codec = Codec(self._normalizer)
            batches = self._align(rows)
            for index, row in enumerate(rows):
                if row[0].other_references:
                    self._take_closest_reference(batches, index, row)
            return batches

    def _align(self, rows: Sequence[Row]) -> list[Batch]:
        columns: list[Sequence[Utterance]] = list(zip(*rows, strict=True))
        size = len(rows)
        coded, marked = self._codec.encode([utterance.text for column in columns for utterance in column])
        references, batches = coded[:size], []
        reference_spans: dict[int, Spans] = {}
        for start in range(size, len(coded), size):
            hypotheses = coded[start : start + size]
            sides = Side(columns[0], references), Side(columns[start // size], hypotheses)
            batch = Batch(*sides, self._codec.words, {}, self._conventions.spaces)
            if marked is not coded and self._conventions.readings:
                self._reconcile(batch, marked[:size], marked[start : start + size], reference_spans)
            batch.cuts.update(cuts_of_long_pairs(references, hypotheses, batch.cuts))
            batches.append(batch)
        return batches

    def _reconcile(
        self, batch: Batch, references: list[str], hypotheses: list[str], known: dict[int, Spans]
    ) -> None:
        spans, coded = self._codec.spans, batch.hypothesis.coded
        in_characters = self._conventions.unit == "characters"
        cuts: Cuts | None
        for index, (reference, hypothesis) in enumerate(zip(batch.reference.coded, coded, strict=True)):
            if reference == hypothesis:
                continue
            theirs = known.get(index)
            if theirs is None:
                theirs = known[index] = spans(references[index]) if references[index] != reference else []
            ours = spans(hypotheses[index]) if hypotheses[index] != hypothesis else []
            if not (theirs or ours):
                continue
            if len(reference) > STRETCH or len(hypothesis) > STRETCH:
                reconciled, cuts = reconcile_long(reference, theirs, hypothesis, ours)
            else:
                reconciled, cuts = reconcile(reference, theirs, hypothesis, ours), None
            if in_characters and reconciled != hypothesis:
                said, before, after = map(batch.characters_of, (reference, hypothesis, reconciled))
                if error_total(said, after) > error_total(said, before):
                    continue
            coded[index] = reconciled
            if cuts:
                batch.cuts[index] = cuts

    def _take_closest_reference(self, batches: list[Batch], index: int, row: Row) -> None:
        texts = (row[0].text, *row[0].other_references)
        tried = self._align([(msgspec.structs.replace(row[0], text=text), *row[1:]) for text in texts])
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
