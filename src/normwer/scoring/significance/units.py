"""What the bootstrap draws: utterances, or groups of them that go wrong together."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

import msgspec

from normwer.scoring.results import Scores
from normwer.scoring.significance.options import CompareOptions
from normwer.scoring.significance.tables import Groups, each_alone, groups_by, groups_of, labels_of

ENOUGH_SPEAKERS = 10


class Resampling(msgspec.Struct):
    """What was resampled, for the output."""

    unit: Literal["utterance", "speaker", "recording"]
    units: int
    # The number of distinct speaker labels.
    speakers: int
    # The number of utterances that have none.
    without_speaker: int
    # Whether a label was taken for another speaker in each recording.
    within_recordings: bool = False


class Units(NamedTuple):
    groups: Groups
    resampling: Resampling


def units_of(result: Scores, options: CompareOptions) -> Units:
    speakers = labels_of(result, "speaker")
    counts = len(set(speakers) - {None}), speakers.count(None)
    if options.resample == "speaker" or options.resample == "recording":
        groups = groups_by(result, options.resample)
        return Units(groups, Resampling(options.resample, groups.size, *counts))
    if options.resample == "auto":
        recordings = labels_of(result, "recording")
        # So few labels are names such as A and B, or too few people to resample. Enough labels are taken
        # at their word: joining two people loses some power, but splitting one narrows the intervals.
        within = counts[0] < ENOUGH_SPEAKERS
        keys = [_key(*labels, within) for labels in zip(speakers, recordings, strict=True)]
        groups = groups_of(index if key is None else key for index, key in enumerate(keys))
        enough = len(set(keys) - {None}) >= ENOUGH_SPEAKERS
        if not within or (enough and groups.size < len(keys)):
            if not counts[0]:
                return Units(groups, Resampling("recording", groups.size, *counts))
            return Units(groups, Resampling("speaker", groups.size, *counts, within))
    return Units(each_alone(len(speakers)), Resampling("utterance", len(speakers), *counts))


def _key(speaker: str | None, recording: str | None, within_recordings: bool) -> Hashable:
    """The utterances of one recording that have no speaker go together. With neither, there is no key."""
    if speaker is None and recording is None:
        return None
    return speaker, recording if within_recordings or speaker is None else None
