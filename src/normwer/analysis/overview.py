"""Every analysis of one result, gathered for a report."""

from collections.abc import Sequence

from normwer.analysis.effects import step_effects
from normwer.analysis.errors import count_confusions, find_runs
from normwer.analysis.groups import grouping_fields, rates_by_group
from normwer.analysis.ranking import rank_under, standings
from normwer.analysis.tracing import Tracer
from normwer.base import OnProgress
from normwer.normalizers.profile import load_profile
from normwer.scoring.alignment.runs import SHORTEST_RUN
from normwer.scoring.results import Scores
from normwer.scoring.significance import CompareOptions, compare_result, intervals
from normwer.scoring.significance.bootstrap import groups_to_resample

_CONFUSIONS_KEPT = 12
_MATCHES_KEPT = 6
_PLAIN_PROFILES = ("basic", "none")


class Overview:
    def __init__(
        self,
        result: Scores,
        by: Sequence[str] | None,
        options: CompareOptions,
        effects: bool,
        on_progress: OnProgress | None,
    ) -> None:
        result.require_pairs()
        self.result, self.options, self.tracer = result, options, Tracer(result.profile)
        counts = list(map(result.headline_counts, result.systems))
        self.standings = sorted(standings(result, counts), key=lambda standing: standing.rank)
        fields = grouping_fields(result) if by is None else by
        self.groupings = [rates_by_group(result, field) for field in fields]
        self.comparisons = found = compare_result(result, options) if len(result.systems) > 1 else None
        self.intervals = (found and found.intervals) or intervals(result, options)
        self.resampling = groups_to_resample(result, options)[1]
        self.confusions = {s.name: count_confusions(s, _CONFUSIONS_KEPT) for s in result.systems}
        self.runs = {s.name: find_runs(s.pairs, SHORTEST_RUN[result.unit]) for s in result.systems}
        self.effects = step_effects(result, self.tracer, _MATCHES_KEPT, on_progress) if effects else []
        plain = [
            profile
            for profile in map(load_profile, _PLAIN_PROFILES if effects and found else ())
            if profile.conventions.unit == result.unit and profile.rules_digest != result.profile.rules_digest
        ]
        self.rankings = rank_under(result, plain) if plain else []
