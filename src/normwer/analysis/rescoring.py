"""Scores a result's utterances again under another profile."""

from collections.abc import Sequence
from itertools import combinations
from math import isnan

from normwer.normalizers.profile import Profile
from normwer.scoring.counts import Counts
from normwer.scoring.results import Result
from normwer.scoring.scorer import score_corpus
from normwer.utterance import Corpus, Row


def rows_of(result: Result) -> list[Row]:
    result.require_pairs()
    references = [pair.reference for pair in result.systems[0].pairs]
    hypotheses = ([pair.hypothesis for pair in system.pairs] for system in result.systems)
    return list(zip(references, *hypotheses, strict=True))


def rescore(result: Result, rows: list[Row], profile: Profile) -> Result:
    """Counts only."""
    corpus = Corpus([system.name for system in result.systems], rows, conventions=dict(result.conventions))
    return score_corpus(corpus, profile, (), keep_pairs=False)


def headline_counts(result: Result) -> list[Counts]:
    return [getattr(system.totals, result.unit) for system in result.systems]


def ranks(rates: Sequence[float]) -> list[int]:
    """The lowest rate is first, and equal rates share a rank. An undefined rate is last."""
    return [1 + sum(not isnan(other) and not other >= rate for other in rates) for rate in rates]


def swaps(names: Sequence[str], before: Sequence[float], after: Sequence[float]) -> list[tuple[str, str]]:
    """The pairs whose order is reversed, with the system that was ahead before first."""
    return [
        (names[a], names[b]) if before[a] < before[b] else (names[b], names[a])
        for a, b in combinations(range(len(names)), 2)
        if (before[a] - before[b]) * (after[a] - after[b]) < 0
    ]
