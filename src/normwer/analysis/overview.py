"""Every analysis of one result, gathered for a report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from normwer.analysis.confusions import Confusions
from normwer.analysis.effects import StepEffect, step_effects
from normwer.analysis.groups import Grouping, grouping_fields
from normwer.analysis.ranking import ProfileRanking, Standing, standings
from normwer.analysis.runs import Run
from normwer.normalizers.profile import load_profile
from normwer.scoring.results import Result
from normwer.scoring.significance import CompareOptions, Comparisons, compare_result, intervals
from normwer.scoring.significance.outcomes import Intervals
from normwer.scoring.significance.units import Resampling, units_of

_CONFUSIONS_KEPT = 12
_MATCHES_KEPT = 6
_PLAIN_PROFILES = ("basic", "none")


@dataclass
class Overview:
    result: Result
    options: CompareOptions
    # The best first.
    standings: list[Standing]
    intervals: Intervals
    resampling: Resampling
    comparisons: Comparisons | None
    groupings: list[Grouping]
    confusions: dict[str, Confusions]
    runs: dict[str, list[Run]]
    effects: list[StepEffect]
    rankings: list[ProfileRanking]


def overview_of(
    result: Result,
    by: Sequence[str] | None,
    options: CompareOptions,
    effects: bool,
    on_progress: Callable[[int], object] | None = None,
) -> Overview:
    result.require_pairs()
    names = [system.name for system in result.systems]
    groupings = list(map(result.groups, grouping_fields(result) if by is None else by))
    comparisons = compare_result(result, options) if len(names) > 1 else None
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
        comparisons.resampling if comparisons else units_of(result, options).resampling,
        comparisons,
        groupings,
        {name: result.confusions(name, top=_CONFUSIONS_KEPT) for name in names},
        {name: result.runs(name) for name in names},
        step_effects(result, _MATCHES_KEPT, on_progress) if effects else [],
        result.rankings(*plain) if plain else [],
    )
