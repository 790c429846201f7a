"""Runs the tests on every pair of a result's systems."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from math import isnan

import numpy as np

from normwer.base.errors import InputError
from normwer.scoring.metric import Columns, Metric, choose_metrics
from normwer.scoring.results import Scores
from normwer.scoring.significance import paired
from normwer.scoring.significance.bootstrap import Resampled, Resampler
from normwer.scoring.significance.distributions import holm
from normwer.scoring.significance.mapsswe import mapsswe
from normwer.scoring.significance.options import TESTS, CompareOptions
from normwer.scoring.significance.outcomes import Bootstrap, Comparison, Comparisons, Intervals, Outcome
from normwer.scoring.significance.tables import Floats, each_alone, groups_by, groups_of, summed
from normwer.scoring.significance.units import units_of
from normwer.scoring.significance.verdicts import ERROR_RATES, decide
from normwer.scoring.totals import Totals


def compare_result(result: Scores, options: CompareOptions | None = None) -> Comparisons:
    """Test every pair of systems, in the order in which they were given."""
    if len(result.systems) < 2:
        raise InputError(
            f"a comparison needs two systems or more, and there is {len(result.systems) or 'none'}"
        )
    study = _Study(result, options or CompareOptions())
    metric, tests = study.metric, study.options.tests or TESTS
    pairs = list(combinations(study.result.systems, 2))
    comparisons = [Comparison(a.name, b.name, a.metrics[metric] - b.metrics[metric]) for a, b in pairs]
    for test in filter(tests.__contains__, TESTS):
        outcomes: list[Outcome | str] = getattr(study, test)()
        made = [outcome for outcome in outcomes if isinstance(outcome, Outcome)]
        for found, adjusted in zip(made, holm([found.p for found in made]), strict=True):
            found.p_holm = adjusted
        for comparison, outcome in zip(comparisons, outcomes, strict=True):
            if isinstance(outcome, str):
                comparison.declined[test] = outcome
            else:
                setattr(comparison, test, outcome)
    for comparison in comparisons:
        decide(comparison, metric, study.unit, study.options, study.resampling.unit, adjusted=len(pairs) > 1)
    ranges = study.intervals() if "bootstrap" in tests else {}
    return Comparisons(study.result, study.options, metric, comparisons, ranges, study.resampling)


def intervals(result: Scores, options: CompareOptions | None = None) -> Intervals:
    """A bootstrap interval for each metric of each system."""
    return _Study(result, options or CompareOptions()).intervals()


def paired_bootstrap(
    metric: Metric,
    a: Columns,
    b: Columns,
    options: CompareOptions | None = None,
    groups: Sequence[Hashable] | None = None,
) -> Bootstrap:
    """Test two tables, as `statistics_table` gives them, of the same utterances in the same order.

    `groups` has a label for each utterance. Those with the same label are resampled together.
    """
    lengths = {*map(len, a), *map(len, b), *([] if groups is None else [len(groups)])}
    if len(a) != len(b) or len(lengths) != 1:
        raise InputError("a paired bootstrap needs the same statistics of the same utterances on both sides")
    units = each_alone(lengths.pop()) if groups is None else groups_of(groups)
    resampler = Resampler(units, options or CompareOptions())
    outcome = resampler.test(*resampler.resample([(metric, [a]), (metric, [b])]))
    outcome.p_holm = outcome.p
    return outcome


class _Study:
    """A method for each test. It gives each pair an outcome, or the reason why there is none."""

    def __init__(self, result: Scores, options: CompareOptions) -> None:
        result.require_pairs()
        self.options, self.unit = options, result.unit
        self.result, self.metric = _with_metric(result, options.metric)
        self._pairs = len(result.systems) * (len(result.systems) - 1) // 2
        self._groups, self.resampling = units_of(result, options)
        self._resampler = Resampler(self._groups, options)

    def mapsswe(self) -> Sequence[Outcome | str]:
        if self.result.systems[0].totals.several_references:
            return ["with several references, the systems are not aligned to the same words"] * self._pairs
        return mapsswe(
            [system.batches for system in self.result.systems], self.unit, self.options.boundary_words
        )

    def mcnemar(self) -> Sequence[Outcome | str]:
        wrong = [
            np.fromiter(
                (errors for batch in system.batches for errors in getattr(batch, self.unit).errors), bool
            )
            for system in self.result.systems
        ]
        return [paired.mcnemar(a, b) for a, b in combinations(wrong, 2)]

    def sign(self) -> Sequence[Outcome | str]:
        return list(self._by_speaker(paired.sign))

    def wilcoxon(self) -> Sequence[Outcome | str]:
        return list(self._by_speaker(paired.wilcoxon))

    def bootstrap(self) -> Sequence[Outcome | str]:
        systems = [metrics[self.metric] for metrics in self._resampled.values()]
        return [
            f"{self.metric} is undefined" if isnan(a.observed - b.observed) else self._resampler.test(a, b)
            for a, b in combinations(systems, 2)
        ]

    def intervals(self) -> Intervals:
        return {
            system: {name: self._resampler.interval(resampled.values) for name, resampled in metrics.items()}
            for system, metrics in self._resampled.items()
        }

    @cached_property
    def _resampled(self) -> dict[str, dict[str, Resampled]]:
        systems, metrics = self.result.systems, self.result.metric_objects
        sources = [(metric, map(metric.columns, s.batches)) for s in systems for metric in metrics.values()]
        resampled = iter(self._resampler.resample(sources))
        return {system.name: {name: next(resampled) for name in metrics} for system in systems}

    def _by_speaker(self, test: Callable[[Floats], Outcome]) -> Iterator[Outcome | str]:
        if isinstance(self._merits, str):
            yield from [self._merits] * self._pairs
            return
        for a, b in combinations(self._merits, 2):
            leads = (a - b)[~np.isnan(a - b)]
            yield test(leads) if len(leads) else f"{self.metric} is undefined"

    @cached_property
    def _merits(self) -> list[Floats] | str:
        """Each system's score for each speaker, signed so that higher is better."""
        try:
            speakers = groups_by(self.result, "speaker")
        except InputError as error:
            return str(error)
        if self.resampling.within_recordings:
            speakers = self._groups
        metric = self.result.metric_objects[self.metric]
        tables = (summed(metric, map(metric.columns, s.batches), speakers) for s in self.result.systems)
        return [table.values(table.sums) * (1 if metric.higher_is_better else -1) for table in tables]


def _with_metric(result: Scores, choice: str | None) -> tuple[Scores, str]:
    """The name of the metric to test, and a result that has it."""
    known, unit = result.metric_objects, result.unit
    if choice is None:
        choice = ERROR_RATES[unit] if ERROR_RATES[unit] in known or not known else next(iter(known))
    if choice in known:
        return result, str(choice)
    added = choose_metrics([choice], result.profile)
    metrics, systems = {**known, **added}, []
    for system in result.systems:
        sums = sum((Totals.of(batch, metrics, unit) for batch in system.batches), Totals())
        systems.append(replace(system, totals=sums, metrics=sums.values(metrics)))
    return replace(result, metric_objects=metrics, systems=systems), next(iter(added))
