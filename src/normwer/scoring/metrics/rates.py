"""Error rates by word, character and utterance, and the measures of Morris, Maier and Green (2004)."""

from collections.abc import Sequence

from normwer.scoring.alignment.batch import Batch
from normwer.scoring.counts import counts_of, ratio
from normwer.scoring.metric import Columns, Metric


class Rate(Metric):
    """The sum of a first statistic over the sum of a second."""

    def value(self, totals: Sequence[float]) -> float:
        return ratio(totals[0], totals[1])


class WordErrorRate(Rate):
    def columns(self, batch: Batch) -> Columns:
        return batch.words.errors, batch.words.reference


class CharacterErrorRate(Rate):
    def columns(self, batch: Batch) -> Columns:
        return batch.character_errors()


class SentenceErrorRate(Rate):
    def columns(self, batch: Batch) -> Columns:
        return list(map(bool, batch.counts.errors)), [1] * len(batch)


class _FromWordCounts(Metric):
    def columns(self, batch: Batch) -> Columns:
        words = batch.words
        return words.reference, words.hypothesis, words.errors, words.substitutions


class MatchErrorRate(_FromWordCounts):
    def value(self, totals: Sequence[float]) -> float:
        counts = counts_of(*map(round, totals))
        return ratio(counts.errors, counts.correct + counts.errors)


class WordInformationPreserved(_FromWordCounts):
    higher_is_better = True

    def value(self, totals: Sequence[float]) -> float:
        counts = counts_of(*map(round, totals))
        return ratio(counts.correct, counts.reference) * counts.correct / max(counts.hypothesis, 1)


class WordInformationLost(WordInformationPreserved):
    higher_is_better = False

    def value(self, totals: Sequence[float]) -> float:
        return 1 - super().value(totals)
