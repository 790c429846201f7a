"""Every analysis of one result, gathered for a report."""

from collections.abc import Sequence

from normwer.analysis.effects import StepEffect, step_effects
from normwer.analysis.errors import count_confusions, missing_rows, runs_by_row
from normwer.analysis.group_tables import group_table
from normwer.analysis.groups import grouping_fields
from normwer.analysis.ranking import ProfileRanking, Standing, rank_under, ranks
from normwer.analysis.tracing.corpus import TracedResult, trace_result
from normwer.base import OnProgress
from normwer.normalizers.engine.cuts import take_cuts
from normwer.normalizers.profile import load_profile
from normwer.scoring.alignment.runs import SHORTEST_RUN
from normwer.scoring.metric import Metric
from normwer.scoring.results import Scores
from normwer.scoring.significance import CompareOptions, compare_result, intervals
from normwer.scoring.significance.bootstrap import groups_to_resample

_CONFUSIONS_KEPT = 12
_MATCHES_KEPT = 6
_PLAIN_PROFILES = ("basic", "none")


class Overview:
    """One metric ranks the systems, scores the groups and decides the verdicts."""

    def __init__(
        self,
        result: Scores,
        by: Sequence[str] | None,
        options: CompareOptions,
        effects: bool,
        on_progress: OnProgress | None,
    ) -> None:
        result.require_pairs()
        self.result, self.options = result, options
        # This takes the most memory, so it comes before all else is held.
        self.traced, self.effects, self.rankings = _of_normalization(result, effects, on_progress)
        self.comparisons = found = compare_result(result, options) if len(result.systems) > 1 else None
        # The result, with the metric that `options` name if it lacked that.
        self.scores = found.result if found else result
        self.metric = found.metric if found else _leading_metric(result, options)
        self.standings = _standings(self.scores, self.metric)
        fields = grouping_fields(result) if by is None else by
        self.group_tables = [group_table(self.scores, field, self.metric) for field in fields]
        self.intervals = (found and found.intervals) or intervals(self.scores, options)
        self.resampling = groups_to_resample(result, options)[1]
        self.confusions = {s.name: count_confusions(s, _CONFUSIONS_KEPT) for s in result.systems}
        self.runs = {s.name: runs_by_row(s, SHORTEST_RUN[result.unit]) for s in result.systems}
        self.missing = {s.name: missing_rows(s) for s in result.systems}

    def definition(self, metric: str) -> Metric:
        """An error rate has counts even where it is not among the metrics, and reads as any other."""
        return self.scores.metric_objects.get(metric) or Metric()


def _of_normalization(
    result: Scores, with_effects: bool, on_progress: OnProgress | None
) -> tuple[TracedResult, list[StepEffect], list[ProfileRanking]]:
    cuts = take_cuts(result.profile.normalizer)
    traced = trace_result(result, cuts)
    if not with_effects:
        return traced, [], []
    effects = step_effects(result, traced, cuts, _MATCHES_KEPT, on_progress)
    plain = [
        profile
        for profile in map(load_profile, _PLAIN_PROFILES if len(result.systems) > 1 else ())
        if profile.conventions.unit == result.unit and profile.rules_digest != result.profile.rules_digest
    ]
    return traced, effects, rank_under(result, plain, cuts) if plain else []


def _leading_metric(result: Scores, options: CompareOptions) -> str:
    """For one system, the metric that would decide between several."""
    known = result.metric_objects
    choices = (options.metric, result.headline, *known)
    return next((name for name in choices if name and name in known), result.headline)


def _standings(result: Scores, metric: str) -> list[Standing]:
    """The best first. `rate` is the metric's value, and `counts` are the headline's."""
    counts = list(map(result.headline_counts, result.systems))
    values = [s.metrics.get(metric, own.rate) for s, own in zip(result.systems, counts, strict=True)]
    is_merit = metric in result.metric_objects and result.metric_objects[metric].higher_is_better
    places = ranks([-value if is_merit else value for value in values])
    found = map(Standing, [system.name for system in result.systems], places, values, counts)
    return sorted(found, key=lambda standing: standing.rank)
