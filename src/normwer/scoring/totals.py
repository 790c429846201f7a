"""Running sums for one system. They add, so batches, shards and ranks merge in any grouping."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from math import nan

import msgspec

from normwer.scoring.alignment.batch import Batch
from normwer.scoring.counts import Counts
from normwer.scoring.metric import Metric, SparseColumn


class Totals(msgspec.Struct, frozen=True):
    utterances: int = 0
    words: Counts = Counts()
    # Counted only where characters are the profile's unit.
    characters: Counts = Counts()
    statistics: dict[str, tuple[float, ...]] = {}
    several_references: int = 0

    @classmethod
    def of(cls, batch: Batch, metrics: Mapping[str, Metric], unit: str) -> "Totals":
        return cls(
            len(batch),
            batch.words.total(),
            batch.characters.total() if unit == "characters" else Counts(),
            {name: tuple(map(_column_sum, metric.columns(batch))) for name, metric in metrics.items()},
            sum([1 for utterance in batch.reference.utterances if utterance.other_references]),
        )

    def __add__(self, other: "Totals") -> "Totals":
        if not self.utterances or not other.utterances:
            return self if self.utterances else other
        return Totals(
            self.utterances + other.utterances,
            self.words + other.words,
            self.characters + other.characters,
            {
                name: tuple(map(sum, zip_longest(sums, other.statistics[name], fillvalue=0)))
                for name, sums in self.statistics.items()
            },
            self.several_references + other.several_references,
        )

    def values(self, metrics: Mapping[str, Metric]) -> dict[str, float]:
        sums = self.statistics
        return {name: metric.value(sums[name]) if sums.get(name) else nan for name, metric in metrics.items()}


def _column_sum(column: Sequence[float]) -> float:
    return sum(column.entries.values() if isinstance(column, SparseColumn) else column)
