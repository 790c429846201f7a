"""Runs the tests on every pair of a result's systems, and gives each pair a verdict."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from math import isnan
from operator import attrgetter

import numpy as np

from normwer.base.errors import InputError, Message, Option
from normwer.scoring.counts import Unit
from normwer.scoring.metric import Columns, Metric, choose_metrics
from normwer.scoring.results import Scores, Totals
from normwer.scoring.significance import paired
from normwer.scoring.significance.bootstrap import Resampled, Resampler, groups_to_resample
from normwer.scoring.significance.distributions import holm
from normwer.scoring.significance.options import ERROR_RATES, TESTS, CompareOptions
from normwer.scoring.significance.outcomes import (
    TEST_TITLES,
    Bootstrap,
    Comparison,
    Comparisons,
    Intervals,
    Outcome,
    p_text,
)
from normwer.scoring.significance.tables import Floats, each_alone, groups_by, groups_of, summed

# Four segments that all lean one way give W = 2, however many others tie.
_FEW_DIFFERING = 20


def compare_result(
    result: Scores,
    options: CompareOptions | None = None,
    wording: Callable[[Option], str] = attrgetter("name"),
) -> Comparisons:
    """Test every pair of systems, in the order in which they were given.

    `wording` says how to name an option in the reason why a test was not run.

    >>> import normwer
    >>> result = normwer.score(["a b"] * 60, {"old": ["a"] * 60, "new": ["a b"] * 60})
    >>> compare_result(result, CompareOptions(alpha=0.01))
    new is significantly better than old in WER (MAPSSWE, p < 0.001).
    """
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
                comparison.declined[test] = str(Message(outcome).reworded(wording))
            else:
                setattr(comparison, test, outcome)
    for comparison in comparisons:
        _decide(
            comparison, metric, result.unit, study.options, study.resampling.unit, adjusted=len(pairs) > 1
        )
    ranges = study.intervals() if "bootstrap" in tests else {}
    return Comparisons(study.result, study.options, metric, comparisons, ranges, study.resampling)


def intervals(result: Scores, options: CompareOptions | None = None) -> Intervals:
    """A bootstrap interval for each metric of each system.

    >>> import normwer
    >>> intervals(normwer.score(["a b"] * 100, ["a b", "a"] * 50, metrics="wer"))
    {'hypothesis': {'wer': (0.2, 0.3)}}
    """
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

    >>> from normwer.scoring.metrics.rates import WordErrorRate
    >>> words = [10] * 20
    >>> test = paired_bootstrap(WordErrorRate(), [[0, 1] * 10, words], [[3, 2] * 10, words])
    >>> round(test.difference, 2), test.p < 0.05
    (-0.2, True)
    """
    lengths = {*map(len, a), *map(len, b), *([] if groups is None else [len(groups)])}
    if len(a) != len(b) or len(lengths) != 1:
        raise InputError("a paired bootstrap needs the same statistics of the same utterances on both sides")
    drawn = each_alone(lengths.pop()) if groups is None else groups_of(groups)
    resampler = Resampler(drawn, options or CompareOptions())
    outcome = resampler.test(*resampler.resample([(metric, [a]), (metric, [b])]))
    outcome.p_holm = outcome.p
    return outcome


class _Study:
    """A method for each test. It gives each pair an outcome, or the reason why there is none."""

    def __init__(self, result: Scores, options: CompareOptions) -> None:
        result.require_pairs()
        self.options = options
        self.result, self.metric = _with_metric(result, options.metric)
        self._pairs = len(result.systems) * (len(result.systems) - 1) // 2
        self._groups, self.resampling = groups_to_resample(result, options)
        self._resampler = Resampler(self._groups, options)

    def mapsswe(self) -> Sequence[Outcome | str]:
        if self.result.systems[0].totals.several_references:
            return ["with several references, the systems are not aligned to the same words"] * self._pairs
        return paired.mapsswe([system.batches for system in self.result.systems], self.options.boundary_words)

    def mcnemar(self) -> Sequence[Outcome | str]:
        wrong = [
            np.fromiter((errors for batch in system.batches for errors in batch.counts.errors), bool)
            for system in self.result.systems
        ]
        return [paired.mcnemar(a, b) for a, b in combinations(wrong, 2)]

    def sign(self) -> Sequence[Outcome | str]:
        return self._by_speaker(paired.sign)

    def wilcoxon(self) -> Sequence[Outcome | str]:
        return self._by_speaker(paired.wilcoxon)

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

    def _by_speaker(self, test: Callable[[Floats], Outcome]) -> Sequence[Outcome | str]:
        if isinstance(self._merits, str):
            return [self._merits] * self._pairs
        leads = [(a - b)[~np.isnan(a - b)] for a, b in combinations(self._merits, 2)]
        return [test(each) if len(each) else f"{self.metric} is undefined" for each in leads]

    @cached_property
    def _merits(self) -> list[Floats] | str:
        """Each system's score for each speaker, signed so that higher is better."""
        try:
            speakers = groups_by(self.result, "speaker")
        except InputError as error:
            return error.message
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
        sums = sum((Totals.of(batch, metrics) for batch in system.batches), Totals())
        systems.append(replace(system, totals=sums, metrics=sums.values(metrics)))
    return replace(result, metric_objects=metrics, systems=systems), next(iter(added))


def _decide(
    comparison: Comparison, metric: str, unit: Unit, options: CompareOptions, resampled: str, adjusted: bool
) -> None:
    a, b = comparison.a, comparison.b
    # MAPSSWE takes segments as independent, which those of one speaker or recording are not.
    suits_mapsswe = metric == ERROR_RATES[unit] and resampled == "utterance"
    test = comparison.test = _deciding_test(comparison, suits_mapsswe, options)
    if test is None:
        reasons = "; ".join(dict.fromkeys(comparison.declined.values()))
        comparison.verdict = f"{a} and {b} could not be compared: {reasons}."
        return
    outcome: Outcome = getattr(comparison, test)
    comparison.p, comparison.p_holm = outcome.p, outcome.p_holm
    comparison.significant = outcome.p_holm <= options.alpha
    subject = {"mapsswe": ERROR_RATES[unit], "mcnemar": "ser"}.get(test, metric).upper()
    p = p_text(outcome.p_holm)
    shown = f"< {p[1:]}" if p[0] == "<" else f"= {p}"
    evidence = f"{TEST_TITLES[test]}, {'Holm-adjusted ' if adjusted else ''}p {shown}"
    if comparison.significant:
        comparison.better, worse = (a, b) if outcome.lead > 0 else (b, a)
        comparison.verdict = (
            f"{comparison.better} is significantly better than {worse} in {subject} ({evidence})."
        )
    elif isinstance(outcome, Bootstrap) and outcome.least_p > options.alpha and comparison.difference:
        too_few = f"{a} and {b} differ in too few {resampled}s"
        comparison.verdict = f"{too_few} to tell which is better in {subject} ({evidence})."
    elif isinstance(outcome, Bootstrap) and outcome.a_better in (0, 1):
        favoured = (
            f"Every resample favours {a if outcome.lead > 0 else b} over {b if outcome.lead > 0 else a}"
        )
        too_few = f"there are too few resamples or {resampled}s to call that significant"
        comparison.verdict = f"{favoured} in {subject}, but {too_few} ({evidence})."
    else:
        comparison.verdict = f"{a} and {b} do not differ significantly in {subject} ({evidence})."


def _deciding_test(comparison: Comparison, suits_mapsswe: bool, options: CompareOptions) -> str | None:
    """The choice never looks at a p. A test of something else than the metric decides only if asked for."""
    mapsswe = comparison.mapsswe
    is_sound = mapsswe and not mapsswe.few_segments and mapsswe.differing > _FEW_DIFFERING
    if is_sound and suits_mapsswe:
        return "mapsswe"
    if not options.tests and isnan(comparison.difference):
        return None
    order = ("bootstrap", "wilcoxon", "sign", "mapsswe", "mcnemar")
    return next((test for test in order if getattr(comparison, test)), None)
