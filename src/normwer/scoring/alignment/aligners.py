"""Aligners turn rows of raw utterances into a batch for each system."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Protocol

from normwer.base.document import error_at
from normwer.base.errors import unknown_name
from normwer.base.registry import Registry
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.utterance import Row


class Aligner(Protocol):
    def align(self, rows: Sequence[Row]) -> list[Batch]: ...


ALIGNERS: Registry[Callable[[Profile], Aligner]] = Registry(
    "aligner",
    {
        "minimum": "normwer.scoring.alignment.minimum:MinimumAligner",
        "sclite": "normwer.scoring.alignment.sclite.aligner:ScliteAligner",
    },
)


@lru_cache(maxsize=8)
def aligner_for(profile: Profile) -> Aligner:
    """Kept between calls, so that a loop over single sentences codes each word once."""
    if (name := profile.conventions.aligner) not in ALIGNERS:
        raise error_at(name, unknown_name("aligner", name, ALIGNERS.names()))
    aligner = ALIGNERS[name](profile)
    if profile.segmenter is None:
        return aligner
    if name == "sclite":
        raise error_at(profile.conventions.segmenter, "the sclite aligner cuts at white space only")
    from normwer.scoring.alignment.segmented import SegmentingAligner

    return SegmentingAligner(aligner, profile, profile.segmenter)
