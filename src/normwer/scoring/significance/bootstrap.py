"""Percentile intervals and the paired test, from resamples that all systems and metrics share."""

from collections.abc import Iterable, Sequence
from math import inf, nan, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from normwer.scoring.metric import Columns, Metric
from normwer.scoring.significance.distributions import binomial_p, normal_p, student_p, student_t
from normwer.scoring.significance.options import CompareOptions
from normwer.scoring.significance.outcomes import Bootstrap, Interval
from normwer.scoring.significance.tables import Floats, Groups, Table, side_by_side, summed

MAX_BLOCKS = 4096
"""More units than this are dealt at random into blocks of equal size, and the blocks are resampled."""

_SAMPLES_AT_ONCE = 250
# With MAX_BLOCKS values of this many bits, a sum fits a float's 53 exactly.
_BITS = 40


class Resampled(NamedTuple):
    """One metric of one system: on the whole corpus, and on each resample."""

    table: Table
    observed: float
    values: Floats


class Resampler:
    def __init__(self, units: Groups, options: CompareOptions) -> None:
        self._units, self._options = units.size, options
        self._blocks = units
        if units.size > MAX_BLOCKS:
            size = -(-units.size // MAX_BLOCKS)
            dealt = self._random().permutation(units.size) // size
            self._blocks = Groups(dealt[units.numbers], -(-units.size // size))
        self._corrects = options.group_correction and units.size < len(units.numbers)
        # How many units of equal size would hold as much evidence.
        self._worth = _effective_count(self._blocks) if self._corrects else self._blocks.size

    def _random(self) -> np.random.RandomState:
        # Unlike a Generator, this gives the same numbers in every release of NumPy.
        return np.random.RandomState(self._options.seed)

    def resample(self, sources: Iterable[tuple[Metric, Iterable[Columns]]]) -> list[Resampled]:
        count, samples, random = self._blocks.size, self._options.samples, self._random()
        tables: list[Table] = []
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
        """Few units make the percentiles too narrow, so they are widened as Student's t widens the normal."""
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
        # Units that all favour one system are no stronger evidence than as many heads in a row.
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
            a.observed - b.observed, *self.interval(differences), a_better, self._units, least_p, p=p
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


def _differing(a: Table, b: Table) -> int:
    return int((_in_columns(a, used := sorted({*a.used, *b.used})) != _in_columns(b, used)).any(axis=1).sum())


def _in_columns(table: Table, used: Sequence[int]) -> Floats:
    full = np.zeros((len(table.sums), len(used)))
    full[:, np.searchsorted(used, table.used)] = table.sums
    return full
