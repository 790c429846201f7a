"""The share of utterances in which a system made something up."""

from collections.abc import Sequence

from normwer.base.errors import InputError
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch, Pair
from normwer.scoring.alignment.runs import SHORTEST_RUN, runs_of
from normwer.scoring.metric import Columns
from normwer.scoring.metrics.rates import Rate
from normwer.scoring.speakers.in_step import in_step


class HallucinationRate(Rate):
    """Counts an utterance that has a run of `shortest` insertions, or any word where nothing was said."""

    def __init__(self, shortest: str = "") -> None:
        if shortest and not (shortest.isdecimal() and len(shortest) < 10 and int(shortest)):
            raise InputError(
                f"hallucinations takes the shortest run, as in hallucinations=3, not {shortest!r}"
            )
        self._shortest = int(shortest or 0)

    def prepare(self, profile: Profile) -> None:
        self._profile = profile

    def columns(self, batch: Batch) -> Columns:
        return super().columns(in_step(batch, self._profile))

    def statistics(self, pair: Pair) -> Sequence[float]:
        shortest, counts = self._shortest or SHORTEST_RUN[pair.batch.unit], pair.counts
        may_have_one = counts.insertions >= shortest or not counts.reference
        return may_have_one and any(letter == "I" for letter, _, _ in runs_of(pair.operations, shortest)), 1

    def fingerprint(self) -> str | None:
        return str(self._shortest) if self._shortest else None
