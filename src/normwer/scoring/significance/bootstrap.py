"""Sums a metric's statistics by speaker or any other group, and resamples the groups.

All systems and metrics share the resamples, which give percentile intervals and the paired test.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from math import inf, nan, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from normwer.base.errors import InputError, option
from normwer.scoring.metric import Columns, Metric, SparseColumn
from normwer.scoring.results import Scores, SystemResult
from normwer.scoring.significance.distributions import binomial_p, normal_p, student_p, student_t
from normwer.scoring.significance.options import ENOUGH_SPEAKERS, CompareOptions
from normwer.scoring.significance.outcomes import Bootstrap, Interval, Resampling

Floats = NDArray[np.float64]

MAX_BLOCKS = 4096
"""More groups than this are dealt at random into blocks of equal size, and the blocks are resampled."""

_ROWS_AT_ONCE = 250
# With MAX_BLOCKS values of this many bits, a sum fits a float's 53 exactly.
_BITS = 40


class Groups(NamedTuple):
    # The number of each utterance's group.
    numbers: NDArray[np.intp]
    size: int


class GroupSums(NamedTuple):
    """A row for each group. Of the metric's `width` statistics, those not in `used` are zero throughout."""

    metric: Metric
    sums: Floats
    used: list[int]
    width: int

    def values(self, sums: Floats) -> Floats:
        """The metric for each row of `sums`, which has this table's columns."""
        values = np.full(len(sums), nan)
        for start in range(0, len(sums) if self.width else 0, _ROWS_AT_ONCE):
            rows = sums[start : start + _ROWS_AT_ONCE]
            full = np.zeros((len(rows), self.width))
            full[:, self.used] = rows
            # Views, since copying a histogram into a list would take longer than reading it.
            flat = full.ravel().data
            views = [flat[at : at + self.width] for at in range(0, full.size, self.width)]
            values[start : start + len(rows)] = list(map(self.metric.value, views))
        return values


def statistics_table(system: SystemResult, metric: Metric) -> list[list[float]]:
    """A column for each of the metric's statistics, with a value for each utterance.

    >>> import normwer
    >>> result = normwer.score(["a b c", "d e"], ["a b c", "d"], metrics="wer")
    >>> statistics_table(result.only, result.metric_objects["wer"])  # errors, then reference words
    [[0, 1], [3, 2]]
    """
    parts = [metric.columns(batch) for batch in system.batches]
    return [[value for part in column for value in part] for column in zip(*parts, strict=True)]


def groups_of(labels: Iterable[Hashable]) -> Groups:
    known: dict[Hashable, int] = {}
    numbers = np.fromiter((known.setdefault(label, len(known)) for label in labels), np.intp)
    return Groups(numbers, len(known))


def each_alone(count: int) -> Groups:
    return Groups(np.arange(count), count)


def labels_of(result: Scores, field: str) -> list[str | None]:
    """A field of the references or, where they lack it, of the first system's hypotheses."""
    labels = []
    for batch in result.systems[0].batches:
        for said, heard in zip(batch.references, batch.hypotheses, strict=True):
            label = said.fields.get(field) if said.fields else None
            if heard.fields and label in (None, ""):
                label = heard.fields.get(field)
            labels.append(None if label in (None, "") else str(label))
    return labels


def groups_by(result: Scores, field: str) -> Groups:
    """Group by a field that every utterance must have."""
    labels = labels_of(result, field)
    if None in labels:
        first = result.systems[0].pairs[labels.index(None)]
        source = option("utt2spk" if field == "speaker" else "metadata")
        raise InputError(f"no {field} for utterance {first.id}; a column or " + source + " can give it")
    return groups_of(labels)


def values_by_group(metric: Metric, system: SystemResult, groups: Groups) -> Floats:
    table = summed(metric, map(metric.columns, system.batches), groups)
    return table.values(table.sums)


def summed(metric: Metric, parts: Iterable[Columns], groups: Groups) -> GroupSums:
    """`parts` holds the columns of one run of utterances after another."""
    sums: dict[int, Floats] = defaultdict(lambda: np.zeros(groups.size))
    start = width = 0
    for columns in filter(len, parts):
        numbers = groups.numbers[start : start + len(columns[0])]
        start, width = start + len(numbers), max(width, len(columns))
        for index, column in enumerate(columns):
            if not isinstance(column, SparseColumn):
                np.add.at(sums[index], numbers, np.asarray(column, np.float64))
            elif column.entries:
                np.add.at(sums[index], numbers[list(column.entries)], list(column.entries.values()))
    used = sorted(sums)
    return GroupSums(metric, side_by_side([sums[index] for index in used], groups.size), used, width)


def side_by_side(columns: Sequence[Floats], rows: int) -> Floats:
    return np.column_stack([np.zeros((rows, 0)), *columns])


class Resampled(NamedTuple):
    """One metric of one system: on the whole corpus, and on each resample."""

    table: GroupSums
    observed: float
    values: Floats
    interval: Interval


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
        self._worth = self._blocks.size
        if self._corrects:
            # Kish's effective sample size, from each group's number of utterances. Two groups are worth two.
            sizes = np.bincount(self._blocks.numbers)
            self._worth = max(round(int(sizes.sum()) ** 2 / int(sizes @ sizes)), min(self._worth, 2))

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
            edges.append(slice(end - len(table.used), end))
        sums = side_by_side(list(map(_summing_exactly, distinct)), count)
        values = np.full((len(tables), samples), nan)
        for start in range(0, samples if count else 0, _ROWS_AT_ONCE):
            shape = min(_ROWS_AT_ONCE, samples - start), count
            draws = random.randint(count, size=shape, dtype=np.uint16)
            times = np.empty(shape)
            for own_times, drawn in zip(times, draws, strict=True):
                own_times[:] = np.bincount(drawn, minlength=count)
            totals = times @ sums
            for row, table, own in zip(values, tables, edges, strict=True):
                row[start : start + len(totals)] = table.values(totals[:, own])
        return [
            Resampled(table, table.values(table.sums.sum(axis=0)[None]).item(), row, self._interval(row))
            for table, row in zip(tables, values, strict=True)
        ]

    def _interval(self, values: Floats) -> Interval:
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
            if self._corrects and max(wins, losses) == defined:
                # The resamples cannot show a z above 4 or so, which few groups need to pass Holm's method.
                z = max(z, _distance_from_zero(differences))
            p = max(least_p, student_p(z * sqrt((count - 1) / count), count - 1))
        a_better = (wins + ties / 2) / defined if defined else nan
        low, high = self._interval(differences)
        return Bootstrap(a.observed - b.observed, low, high, a_better, self._groups, least_p, p=p, p_holm=p)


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
    ours, theirs = (dict(zip(table.used, table.sums.T, strict=True)) for table in (a, b))
    return int(np.any([ours.get(index, 0) != theirs.get(index, 0) for index in ours | theirs], axis=0).sum())


def groups_to_resample(result: Scores, options: CompareOptions) -> tuple[Groups, Resampling]:
    """The utterances that are drawn together, since they go wrong together, and a description of them."""
    speakers = labels_of(result, "speaker")
    counts = len(set(speakers) - {None}), speakers.count(None)
    if options.resample == "speaker" or options.resample == "recording":
        groups = groups_by(result, options.resample)
        return groups, Resampling(options.resample, groups.size, *counts)
    if options.resample == "auto":
        # So few labels are names such as A and B, or too few people to resample. Enough labels are taken
        # at their word: joining two people loses some power, but splitting one narrows the intervals.
        within = counts[0] < ENOUGH_SPEAKERS
        # The utterances of one recording that have no speaker go together. With neither, each is alone.
        labels = zip(speakers, labels_of(result, "recording"), strict=True)
        keys = [(speaker, recording if within or not speaker else None) for speaker, recording in labels]
        groups = groups_of(key if any(key) else index for index, key in enumerate(keys))
        enough = len(set(keys) - {(None, None)}) >= ENOUGH_SPEAKERS
        if not within or (enough and groups.size < len(keys)):
            if not counts[0]:
                return groups, Resampling("recording", groups.size, *counts)
            return groups, Resampling("speaker", groups.size, *counts, within)
    return each_alone(len(speakers)), Resampling("utterance", len(speakers), *counts)
