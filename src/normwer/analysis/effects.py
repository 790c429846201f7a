"""What each step of normalization does to the scores, found by scoring again without it."""

from collections.abc import Iterator

from normwer.analysis.errors import Confusion, most_frequent
from normwer.analysis.matches import Matches
from normwer.analysis.ranking import standings, swaps
from normwer.analysis.rescoring import READING, PartialRescorer, StepSets
from normwer.analysis.tracing.corpus import TracedResult
from normwer.base import OnProgress
from normwer.base.records import PlainData
from normwer.normalizers.engine.cuts import CutTexts
from normwer.normalizers.profile import Profile
from normwer.scoring.counts import Counts
from normwer.scoring.results import Scores

ALL_STEPS = "(all steps)"
OTHER_READINGS = "(other readings)"


class SystemEffect(PlainData):
    """`change` is the rate with the step less the rate without it, so a step that forgives is negative."""

    name: str
    change: float
    rate_without: float
    rank_without: int
    counts_without: Counts


class StepEffect(PlainData):
    step: str
    systems: list[SystemEffect]
    # The pairs of systems that change places without the step.
    swaps: list[tuple[str, str]]
    # Over all systems: how many raw spans match only thanks to the step, and the most frequent.
    matches_created: int
    matches: list[Confusion]

    @property
    def is_idle(self) -> bool:
        return not (self.matches_created or any(abs(system.change) > 0 for system in self.systems))


def step_effects(
    result: Scores, traced: TracedResult, cuts: CutTexts, top: int | None, on_progress: OnProgress | None
) -> list[StepEffect]:
    """An effect for each step, then for other readings if they have any, then for all steps together."""
    if not result.profile.steps:
        return []
    own, sets, effects = standings(result), StepSets(result.profile, cuts), []
    rescorer, matches = PartialRescorer(result, sets), Matches(result.profile, traced, sets)
    for label, removed in _removals(result.profile):
        reduced = sets.without(removed)
        without, lost = standings(result, rescorer.counts_under(reduced)), matches.lost_under(reduced)
        del reduced  # Or two would be in memory at once.
        systems = [
            SystemEffect(now.name, now.rate - then.rate, then.rate, then.rank, then.counts)
            for now, then in zip(own, without, strict=True)
        ]
        frequent = [Confusion(*pair, count) for pair, count in most_frequent(lost, top)]
        effect = StepEffect(label, systems, swaps(own, without), lost.total(), frequent)
        if not (label == OTHER_READINGS and effect.is_idle):
            effects.append(effect)
        if on_progress:
            on_progress(1)
    return effects


def _removals(profile: Profile) -> Iterator[tuple[str, list[str]]]:
    for name in profile.steps:
        yield name, [name]
    readings = [] if profile.conventions.aligner == "sclite" else [READING]
    yield OTHER_READINGS, readings
    yield ALL_STEPS, [*profile.steps, *readings]


def rescorings(profile: Profile) -> int:
    """How many times `step_effects` reports progress."""
    return len(profile.steps) + 2
