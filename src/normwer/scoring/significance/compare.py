"""Runs the tests on every pair of a result's systems, and gives each pair a verdict."""

from collections.abc import Callable, Hashable, Sequence
from itertools import combinations
from math import isnan
from operator import attrgetter

import numpy as np
from msgspec.structs import replace

from normwer.base.errors import InputError, Message, Option, option
from normwer.scoring.counts import ERROR_RATES
from normwer.scoring.metric import Columns, Metric, RecordingMetric, choose_metrics
from normwer.scoring.results import Scores, Totals
from normwer.scoring.significance import bootstrap, paired
from normwer.scoring.significance.bootstrap import Floats, Groups, Resampled, Resampler, groups_to_resample
from normwer.scoring.significance.distributions import holm
from normwer.scoring.significance.options import TESTS, CompareOptions
from normwer.scoring.significance.outcomes import (
    TEST_TITLES,
    Bootstrap,
    Comparison,
    Comparisons,
    Intervals,
    Outcome,
    p_text,
)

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
        given = len(result.systems) or "none"
        raise InputError(f"a comparison needs two systems or more, and there is {given}")
    options = options or CompareOptions()
    result, metric = _with_metric(result, options.metric)
    groups, resampling = groups_to_resample(result, options)
    pairs, tests = list(combinations(result.systems, 2)), options.tests or TESTS
    comparisons = [Comparison(a.name, b.name, a.metrics[metric] - b.metrics[metric]) for a, b in pairs]
    found = Comparisons(result, options, metric, comparisons, {}, resampling)

    def record(test: str, outcomes: Sequence[Outcome | str]) -> None:
        """Each pair has an outcome, or the reason why there is none."""
        adjusted = iter(holm([outcome.p for outcome in outcomes if isinstance(outcome, Outcome)]))
        for comparison, outcome in zip(comparisons, outcomes, strict=True):
            if isinstance(outcome, str):
                comparison.declined[test] = str(Message(outcome).reworded(wording))
            else:
                outcome.p_holm = next(adjusted)
                setattr(comparison, test, outcome)

    batches = [system.batches for system in result.systems]
    if "mapsswe" in tests and result.systems[0].totals.several_references:
        reason = "with several references, the systems are not aligned to the same words"
        record("mapsswe", [reason] * len(pairs))
    elif "mapsswe" in tests:
        record("mapsswe", paired.mapsswe(batches, options.boundary_words))
    if "mcnemar" in tests:
        record("mcnemar", paired.mcnemar(batches))
    if by_speaker := [test for test in (paired.sign, paired.wilcoxon) if test.__name__ in tests]:
        leads = _leads(found, groups)
        for test in by_speaker:
            record(test.__name__, [each if isinstance(each, str) else test(each) for each in leads])
    if "bootstrap" in tests:
        resampler = Resampler(groups, options)
        found.intervals = _intervals(resampled := _resampled(result, resampler))
        sides = combinations([metrics[metric] for metrics in resampled.values()], 2)
        undefined = f"{metric} is undefined"
        made = [undefined if isnan(a.observed - b.observed) else resampler.test(a, b) for a, b in sides]
        record("bootstrap", made)
    for comparison in comparisons:
        comparison.verdict = _decide(comparison, found)
    return found


def intervals(result: Scores, options: CompareOptions | None = None) -> Intervals:
    """A bootstrap interval for each metric of each system.

    >>> import normwer
    >>> intervals(normwer.score(["a b"] * 100, ["a b", "a"] * 50, metrics="wer"))
    {'hypothesis': {'wer': (0.2, 0.3)}}
    """
    options = options or CompareOptions()
    result, _ = _with_metric(result, options.metric)
    return _intervals(_resampled(result, Resampler(groups_to_resample(result, options)[0], options)))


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
    drawn = bootstrap.each_alone(lengths.pop()) if groups is None else bootstrap.groups_of(groups)
    resampler = Resampler(drawn, options or CompareOptions())
    return resampler.test(*resampler.resample([(metric, [a]), (metric, [b])]))


def _resampled(result: Scores, resampler: Resampler) -> dict[str, dict[str, Resampled]]:
    """By system, then by metric."""
    systems, metrics = result.systems, result.metric_objects
    sources = [(metric, map(metric.columns, s.batches)) for s in systems for metric in metrics.values()]
    resampled = iter(resampler.resample(sources))
    return {system.name: {name: next(resampled) for name in metrics} for system in systems}


def _intervals(resampled: dict[str, dict[str, Resampled]]) -> Intervals:
    return {system: {name: each.interval for name, each in own.items()} for system, own in resampled.items()}


def _leads(found: Comparisons, resampled: Groups) -> Sequence[Floats | str]:
    """For each pair: by how much a did better than b on each speaker, or why that is not known."""
    try:
        speakers = bootstrap.groups_by(found.result, "speaker")
    except InputError as error:
        return [error.message] * len(found.comparisons)
    speakers = resampled if found.resampling.within_recordings else speakers
    metric = found.result.metric_objects[found.metric]
    sign = 1 if metric.higher_is_better else -1
    merits = [sign * bootstrap.values_by_group(metric, system, speakers) for system in found.result.systems]
    leads = [(a - b)[~np.isnan(a - b)] for a, b in combinations(merits, 2)]
    return [each if len(each) else f"{found.metric} is undefined" for each in leads]


def _with_metric(result: Scores, choice: str | None) -> tuple[Scores, str]:
    """The name of the metric to test, and a result that has it."""
    result.require_pairs()
    known = result.metric_objects
    if choice is None:
        choice = result.headline if result.headline in known or not known else next(iter(known))
    if choice in known:
        return result, str(choice)
    added = choose_metrics([choice], result.profile)
    if any(isinstance(metric, RecordingMetric) for metric in added.values()):
        raise InputError(
            f"{choice} needs whole recordings at once, so name it among the " + option("metrics")
        )
    metrics, systems = {**known, **added}, []
    for system in result.systems:
        sums = sum((Totals.of(batch, metrics) for batch in system.batches), Totals())
        systems.append(replace(system, totals=sums, metrics=sums.values(metrics)))
    return replace(result, metric_objects=metrics, systems=systems), next(iter(added))


def _decide(comparison: Comparison, among: Comparisons) -> str:
    """Choose the deciding test, note what it found, and give the verdict."""
    a, b, alpha, resampled = comparison.a, comparison.b, among.options.alpha, among.resampling.unit
    if (test := _deciding_test(comparison, among)) is None:
        return f"{a} and {b} could not be compared: {'; '.join(dict.fromkeys(comparison.declined.values()))}."
    outcome: Outcome = getattr(comparison, test)
    comparison.test, comparison.p, comparison.p_holm = test, outcome.p, outcome.p_holm
    subject = {"mapsswe": ERROR_RATES[among.result.unit], "mcnemar": "ser"}.get(test, among.metric).upper()
    p = p_text(outcome.p_holm)
    shown = f"< {p[1:]}" if p[0] == "<" else f"= {p}"
    evidence = f"{TEST_TITLES[test]}, {'Holm-adjusted ' if len(among.comparisons) > 1 else ''}p {shown}"
    ahead, behind = (a, b) if outcome.lead > 0 else (b, a)
    if outcome.p_holm <= alpha:
        comparison.significant, comparison.better = True, ahead
        return f"{ahead} is significantly better than {behind} in {subject} ({evidence})."
    if isinstance(outcome, Bootstrap) and outcome.least_p > alpha and comparison.difference:
        too_few = f"{a} and {b} differ in too few {resampled}s"
        return f"{too_few} to tell which is better in {subject} ({evidence})."
    if isinstance(outcome, Bootstrap) and outcome.a_better in (0, 1):
        too_few = f"there are too few resamples or {resampled}s to call that significant"
        return f"Every resample favours {ahead} over {behind} in {subject}, but {too_few} ({evidence})."
    return f"{a} and {b} do not differ significantly in {subject} ({evidence})."


def _deciding_test(comparison: Comparison, among: Comparisons) -> str | None:
    """The choice never looks at a p. A test of something else than the metric decides only if asked for."""
    mapsswe = comparison.mapsswe
    is_sound = mapsswe and not mapsswe.few_segments and mapsswe.differing > _FEW_DIFFERING
    # MAPSSWE takes segments as independent, which those of one speaker or recording are not.
    if is_sound and among.metric == ERROR_RATES[among.result.unit] and among.resampling.unit == "utterance":
        return "mapsswe"
    if not among.options.tests and isnan(comparison.difference):
        return None
    order = ("bootstrap", "wilcoxon", "sign", "mapsswe", "mcnemar")
    return next((test for test in order if getattr(comparison, test)), None)
