"""Percentile intervals and the paired test, from resamples that all systems and metrics share."""

from collections.abc import Hashable, Iterable, Sequence
from math import inf, nan, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from normwer.scoring.metric import Columns, Metric
from normwer.scoring.results import Scores
from normwer.scoring.significance.distributions import binomial_p, normal_p, student_p, student_t
from normwer.scoring.significance.options import ENOUGH_SPEAKERS, CompareOptions
from normwer.scoring.significance.outcomes import Bootstrap, Interval, Resampling
from normwer.scoring.significance.tables import (
    Floats,
    Groups,
    GroupSums,
    each_alone,
    groups_by,
    groups_of,
    labels_of,
    side_by_side,
    summed,
)

MAX_BLOCKS = 4096
"""More groups than this are dealt at random into blocks of equal size, and the blocks are resampled."""

_SAMPLES_AT_ONCE = 250
# With MAX_BLOCKS values of this many bits, a sum fits a float's 53 exactly.
_BITS = 40


class Resampled(NamedTuple):
    """One metric of one system: on the whole corpus, and on each resample."""

    table: GroupSums
    observed: float
    values: Floats


class Resampler:
    def __init__(self, groups: Groups, options: CompareOptions) -> None:
        self._groups, self._options = groups.size, options
        self._blocks = groups
        if groups.size > MAX_BLOCKS:
            size = -(-groups.size // MAX_BLOCKS)
            dealt = self._random().permutation(groups.size) // size
            self._blocks = Groups(dealt[groups.numbers], -(-groups.size // size))
        self._corrects = options.group_correction and groups.size < len(groups.numbers)
        # How many groups of equal size would hold as much evidence.
        self._worth = _effective_count(self._blocks) if self._corrects else self._blocks.size

    def _random(self) -> np.random.RandomState:
        # Unlike a Generator, this gives the same numbers in every release of NumPy.
        return np.random.RandomState(self._options.seed)

    def resample(self, sources: Iterable[tuple[Metric, Iterable[Columns]]]) -> list[Resampled]:
        count, samples, random = self._blocks.size, self._options.samples, self._random()
        tables: list[GroupSums] = []
        distinct: list[Floats] = []
        edges, end = [], 0
        for metric, parts in sources:
            table = summed(metric, parts, self._blocks)
            # Related metrics, such as the percentiles of one histogram, share their statistics.
            if not (distinct and np.array_equal(table.sums, distinct[-1])):
                distinct.append(table.sums)
                end += len(table.used)
            tables.append(table._replace(sums=distinct[-1]))
            edges.append((end - len(table.used), end))
        sums = side_by_side(list(map(_summing_exactly, distinct)), count)
        values = np.full((len(tables), samples), nan)
        for start in range(0, samples if count else 0, _SAMPLES_AT_ONCE):
            draws = random.randint(
                count, size=(min(_SAMPLES_AT_ONCE, samples - start), count), dtype=np.uint16
            )
            totals = np.array([np.bincount(row, minlength=count) for row in draws], np.float64) @ sums
            for row, (table, (left, right)) in enumerate(zip(tables, edges, strict=True)):
                values[row, start : start + len(totals)] = table.values(totals[:, left:right])
        return [
            Resampled(table, float(table.values(table.sums.sum(axis=0, keepdims=True))[0]), row)
            for table, row in zip(tables, values, strict=True)
        ]

    def interval(self, values: Floats) -> Interval:
        """Few groups give too narrow percentiles, so they are widened as Student's t widens the normal."""
        defined, count = np.sort(values[np.isfinite(values)]), self._worth
        if count < 2 or not len(defined):
            return nan, nan
        tail = normal_p(student_t(self._options.alpha, count - 1) * sqrt(count / (count - 1))) / 2
        outside = max(int(tail * (len(defined) + 1)) - 1, 0)
        return float(defined[outside]), float(defined[-1 - outside])

    def test(self, a: Resampled, b: Resampled) -> Bootstrap:
        """The p is the level at which the interval of the difference would just reach zero."""
        differences = a.values - b.values
        leads = differences if a.table.metric.higher_is_better else -differences
        wins, losses, ties = (int(found.sum()) for found in (leads > 0, leads < 0, leads == 0))
        defined, count = wins + losses + ties, self._worth
        # Groups that all favour one system are no stronger evidence than as many heads in a row.
        least_p = binomial_p(_differing(a.table, b.table), 0)
        tail = (min(wins, losses) + ties + 1) / (defined + 1)
        p = 1.0
        if count > 1 and tail < 0.5:
            z = -NormalDist().inv_cdf(tail)
            if self._corrects and defined and max(wins, losses) == defined:
                # The resamples cannot show a z above 4 or so, which few groups need to pass Holm's method.
                z = max(z, _distance_from_zero(differences))
            p = max(least_p, student_p(z * sqrt((count - 1) / count), count - 1))
        a_better = (wins + ties / 2) / defined if defined else nan
        return Bootstrap(
            a.observed - b.observed, *self.interval(differences), a_better, self._groups, least_p, p=p
        )


def _effective_count(groups: Groups) -> int:
    """Kish's effective sample size, from each group's number of utterances. Two groups are worth two."""
    sizes = np.bincount(groups.numbers)
    return max(round(int(sizes.sum()) ** 2 / int(sizes @ sizes)), min(groups.size, 2))


def _distance_from_zero(values: Floats) -> float:
    """In standard deviations."""
    finite = values[np.isfinite(values)]
    if not len(finite):
        return 0.0
    spread = float(finite.std())
    return abs(float(finite.mean())) / spread if spread else inf


def _summing_exactly(sums: Floats) -> Floats:
    """Round off each column's last bits, so that no order of adding, on any processor, changes a total."""
    _, exponents = np.frexp(np.abs(sums).max(axis=0, initial=0))
    rounded: Floats = np.ldexp(np.rint(np.ldexp(sums, _BITS - exponents)), exponents - _BITS)
    return rounded


def _differing(a: GroupSums, b: GroupSums) -> int:
    return int((_in_columns(a, used := sorted({*a.used, *b.used})) != _in_columns(b, used)).any(axis=1).sum())


def _in_columns(table: GroupSums, used: Sequence[int]) -> Floats:
    full = np.zeros((len(table.sums), len(used)))
    full[:, np.searchsorted(used, table.used)] = table.sums
    return full


def groups_to_resample(result: Scores, options: CompareOptions) -> tuple[Groups, Resampling]:
    """The utterances that are drawn together, since they go wrong together, and a description of them."""
    speakers = labels_of(result, "speaker")
    counts = len(set(speakers) - {None}), speakers.count(None)
    if options.resample == "speaker" or options.resample == "recording":
        groups = groups_by(result, options.resample)
        return groups, Resampling(options.resample, groups.size, *counts)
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
                return groups, Resampling("recording", groups.size, *counts)
            return groups, Resampling("speaker", groups.size, *counts, within)
    return each_alone(len(speakers)), Resampling("utterance", len(speakers), *counts)


def _key(speaker: str | None, recording: str | None, within_recordings: bool) -> Hashable:
    """The utterances of one recording that have no speaker go together. With neither, there is no key."""
    if speaker is None and recording is None:
        return None
    return speaker, recording if within_recordings or speaker is None else None
