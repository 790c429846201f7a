"""An aligner turns rows of raw utterances into a batch for each system."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from normwer.base.document import error_at
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.utterance import Row


class Aligner(Protocol):
    def align(self, rows: Sequence[Row]) -> list[Batch]: ...


@lru_cache(maxsize=8)
def aligner_for(profile: Profile) -> Aligner:
    """Kept between calls, so that a loop over single sentences codes each word once."""
    if profile.conventions.aligner == "sclite":
        from normwer.scoring.alignment.sclite.aligner import ScliteAligner

        if profile.segmenter:
            raise error_at(profile.conventions.segmenter, "the sclite aligner cuts at white space only")
        return ScliteAligner(profile)
    if profile.segmenter:
        from normwer.scoring.alignment.segmented import SegmentingAligner

        return SegmentingAligner(profile, profile.segmenter)
    from normwer.scoring.alignment.minimum import MinimumAligner

    return MinimumAligner(profile)
