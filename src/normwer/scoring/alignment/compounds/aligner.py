"""The aligner `compounds`: the usual one, after each hypothesis has taken the spaces of its reference."""

from collections.abc import Sequence
from itertools import count

from rapidfuzz.distance.Levenshtein import distance

from normwer.base.document import error_at
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.compounds.openings import OpeningFinder, Openings
from normwer.scoring.alignment.compounds.respacing import respaced
from normwer.scoring.alignment.compounds.search import best_joins
from normwer.scoring.alignment.compounds.spelling import Words
from normwer.scoring.alignment.distance import STRETCH
from normwer.scoring.alignment.minimum import MinimumAligner
from normwer.scoring.coding import Codec, Coded
from normwer.utterance import Row


class CompoundAligner(MinimumAligner):
    def __init__(self, profile: Profile) -> None:
        if profile.segmenter:
            raise error_at(profile.conventions.segmenter, "the compounds aligner cuts at white space only")
        super().__init__(profile)

    def _start_with(self, codec: Codec) -> None:
        super()._start_with(codec)
        self._finder = OpeningFinder(codec.vocabulary)

    def _align(self, rows: Sequence[Row]) -> list[Batch]:
        batches = super()._align(rows)
        # A lone error changes the letters, so no join can mend it.
        pairs = [
            (batch, index, said, heard)
            for batch in batches
            for index, said, heard in zip(count(), batch.said, batch.heard)
            if distance(said, heard, score_cutoff=1) > 1
        ]
        openings = self._finder.find(list({text: None for pair in pairs for text in pair[2:]}))
        for batch, index, said, heard in pairs:
            ours, theirs = openings.get(said, {}), openings.get(heard, {})
            if (ours and _may_spell(ours, heard, batch)) or (theirs and _may_spell(theirs, said, batch)):
                reference = Words(said, batch.text(said).split(), list(ours))
                hypothesis = Words(heard, batch.text(heard).split(), list(theirs))
                if (choice := best_joins(reference, hypothesis)).joins:
                    batch.heard[index] = respaced(reference, hypothesis, choice, self._codec.vocabulary.code)
                    batch.cuts.pop(index, None)
                    batch.note_reconciled(index)
        return batches


def _may_spell(openings: Openings, other: Coded, batch: Batch) -> bool:
    """A quick test of short texts, which most fail."""
    return len(other) > STRETCH or any(map(batch.text(other).__contains__, openings.values()))
