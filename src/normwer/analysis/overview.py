"""Every analysis of one result, gathered for a report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from normwer.analysis.effects import StepEffect, step_effects
from normwer.analysis.errors import SHORTEST_RUN, Confusions, Run, count_confusions, find_runs
from normwer.analysis.groups import Grouping, grouping_fields, rates_by_group
from normwer.analysis.ranking import ProfileRanking, Standing, rank_under, standings
from normwer.analysis.tracing import Tracer
from normwer.normalizers.profile import load_profile
from normwer.scoring.results import Scores
from normwer.scoring.significance import CompareOptions, Comparisons, compare_result, intervals
from normwer.scoring.significance.bootstrap import groups_to_resample
from normwer.scoring.significance.outcomes import Intervals, Resampling

_CONFUSIONS_KEPT = 12
_MATCHES_KEPT = 6
_PLAIN_PROFILES = ("basic", "none")


@dataclass
class Overview:
    result: Scores
    options: CompareOptions
    # The best first.
    standings: list[Standing]
    intervals: Intervals
    resampling: Resampling
    comparisons: Comparisons | None
    groupings: list[Grouping]
    tracer: Tracer
    confusions: dict[str, Confusions]
    runs: dict[str, list[Run]]
    effects: list[StepEffect]
    rankings: list[ProfileRanking]


def overview_of(
    result: Scores,
    by: Sequence[str] | None,
    options: CompareOptions,
    effects: bool,
    on_progress: Callable[[int], object] | None = None,
) -> Overview:
    result.require_pairs()
    aligned, tracer = {system.name: system.pairs for system in result.systems}, Tracer(result.profile)
    groupings = [rates_by_group(result, field) for field in (grouping_fields(result) if by is None else by)]
    comparisons = compare_result(result, options) if len(aligned) > 1 else None
    plain = [
        profile
        for profile in map(load_profile, _PLAIN_PROFILES if effects and comparisons else ())
        if profile.conventions.unit == result.unit and profile.rules_digest != result.profile.rules_digest
    ]
    return Overview(
        result,
        options,
        sorted(standings(result), key=lambda standing: standing.rank),
        (comparisons and comparisons.intervals) or intervals(result, options),
        comparisons.resampling if comparisons else groups_to_resample(result, options)[1],
        comparisons,
        groupings,
        tracer,
        {name: count_confusions(name, own, _CONFUSIONS_KEPT) for name, own in aligned.items()},
        {name: find_runs(own, SHORTEST_RUN[result.unit]) for name, own in aligned.items()},
        step_effects(result, tracer, _MATCHES_KEPT, on_progress) if effects else [],
        rank_under(result, plain) if plain else [],
    )
