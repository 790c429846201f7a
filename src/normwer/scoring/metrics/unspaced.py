"""The mixed error rate of code-switched speech, and the share of substitutions that are homophones."""

from collections.abc import Sequence

from normwer.normalizers.sounds import sounds
from normwer.scoring.alignment.batch import Batch, Pair
from normwer.scoring.alignment.distance import errors_in, operations
from normwer.scoring.metric import Columns
from normwer.scoring.metrics.rates import Rate


class MixedErrorRate(Rate):
    """Counts the characters of scripts without spaces, and the whole words of the others."""

    def columns(self, batch: Batch) -> Columns:
        return batch.mixed.errors, batch.mixed.reference


class HomophoneShare(Rate):
    """Of the characters replaced by another, both of known sound, those that sound the same."""

    def __init__(self, kind: str = "tones") -> None:
        self._kind = kind
        sounds(kind)  # Refuses an unknown kind now.

    def statistics(self, pair: Pair) -> Sequence[float]:
        said, heard = (pair.batch.text(side).replace(" ", "") for side in pair.batch.coded(pair.index))
        if not (replaced := [(i, j) for kind, i, j in errors_in(operations(said, heard)) if kind == "S"]):
            return 0, 0
        table = sounds(self._kind)
        ours, theirs = table.of(said), table.of(heard)
        known = [((said[i], ours[i]), (heard[j], theirs[j])) for i, j in replaced if ours[i] and theirs[j]]
        return sum(table.are_alike(*each) for each in known), len(known)

    def fingerprint(self) -> str:
        return sounds(self._kind).fingerprint()
