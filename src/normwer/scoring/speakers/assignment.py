"""Gives each of the reference's speakers one of the system's, so that their words differ least."""

from collections.abc import Sequence
from itertools import chain, product, zip_longest

import lap
import numpy as np
from numpy.typing import ArrayLike

from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.distance import error_total
from normwer.scoring.coding import codes_for
from normwer.scoring.scorer import aligner_for
from normwer.utterance import Utterance

# Up to so many characters and speakers on a side, every pairing is scored in full. Past that, reconciling
# the words of speakers who have nothing in common takes long, and a few readings no longer decide.
SHORT_CHARACTERS, FEW_SPEAKERS = 10_000, 10

_SILENCE = Utterance("")


def cheapest(costs: ArrayLike) -> list[int]:
    """For a square table: the column of each row, no two alike, with the least sum."""
    columns: list[int] = lap.lapjv(np.array(costs, np.float64))[1].tolist()
    return columns


def assign(
    said: Sequence[Utterance], heard: Sequence[Utterance], profile: Profile
) -> list[tuple[int | None, int | None]]:
    """Each utterance holds all the words of one speaker. Gives their indexes, and None for nobody."""
    if not (said and heard) or len(said) == len(heard) == 1:
        return list(zip_longest(range(len(said)), range(len(heard))))
    # The side with fewer speakers gets silent ones.
    size = max(len(said), len(heard))
    ours, theirs = ([*side, _SILENCE][:size] for side in (said, heard))
    lengths = [sum(len(each.text) for each in side) for side in (said, heard)]
    is_small = size <= FEW_SPEAKERS and max(lengths) <= SHORT_CHARACTERS
    if is_small and (profile.steps or any(each.alternations for each in (*said, *heard))):
        errors = _scored(ours, theirs, profile)
    else:
        errors = _at_default_readings(ours, theirs, profile)
    rows = [errors[start : start + len(theirs)] for start in range(0, len(errors), len(theirs))]
    columns = cheapest([row + row[-1:] * (size - len(row)) for row in rows + rows[-1:] * (size - len(rows))])
    return [(r if r < len(said) else None, h if h < len(heard) else None) for r, h in enumerate(columns)]


def aligned(said: Sequence[Utterance], heard: Sequence[Utterance], profile: Profile) -> Batch:
    return aligner_for(profile)(list(zip(said, heard, strict=True)))[0]


def _scored(said: list[Utterance], heard: list[Utterance], profile: Profile) -> list[int]:
    return aligner_for(profile)(list(product(said, heard)))[0].counts.errors


def _at_default_readings(said: list[Utterance], heard: list[Utterance], profile: Profile) -> list[int]:
    texts = profile.normalize_all([each.text for each in (*said, *heard)])
    if profile.conventions.unit != "characters":
        words = list(map(str.split, texts))
        code_of = codes_for(chain(*words)).__getitem__
        texts = ["".join(map(code_of, own)) for own in words]
    elif not profile.conventions.spaces:
        texts = [text.replace(" ", "") for text in texts]
    return [error_total(*both) for both in product(texts[: len(said)], texts[len(said) :])]
