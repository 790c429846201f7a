"""What each step of normalization does to the scores, found by scoring again without it."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain

from normwer.analysis.alignments import Alignment
from normwer.analysis.confusions import Confusion, most_frequent
from normwer.analysis.matches import Matches
from normwer.analysis.pieces import READING
from normwer.analysis.ranking import standings
from normwer.analysis.rescoring import PartialRescorer, swaps
from normwer.base.records import Record
from normwer.normalizers.profile import Profile
from normwer.scoring.counts import Counts
from normwer.scoring.results import Scores

ALL_STEPS = "(all steps)"
OTHER_READINGS = "(other readings)"


class SystemEffect(Record):
    """`change` is the rate with the step less the rate without it, so a step that forgives is negative."""

    name: str
    change: float
    rate_without: float
    rank_without: int
    counts_without: Counts


class StepEffect(Record):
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
    result: Scores,
    aligned: Mapping[str, list[Alignment]],
    top: int | None = 10,
    on_progress: Callable[[int], object] | None = None,
) -> list[StepEffect]:
    """An effect for each step, then for other readings if they have any, then for all steps together."""
    if not result.profile.steps:
        return []
    names, own = [system.name for system in result.systems], standings(result)
    matches = Matches(chain.from_iterable(aligned.values()), result.profile)
    rescorer, effects = PartialRescorer(result), []
    for label, removed, reduced in _reduced_profiles(result.profile):
        without = standings(result, rescorer.counts_under(reduced, removed))
        lost = matches.lost_under(reduced, removed)
        systems = [
            SystemEffect(now.name, now.rate - then.rate, then.rate, then.rank, then.counts)
            for now, then in zip(own, without, strict=True)
        ]
        reversed_pairs = swaps(names, [each.rate for each in own], [each.rate for each in without])
        frequent = [Confusion(*pair, count) for pair, count in most_frequent(lost, top)]
        effect = StepEffect(label, systems, reversed_pairs, lost.total(), frequent)
        if not (label == OTHER_READINGS and effect.is_idle):
            effects.append(effect)
        if on_progress:
            on_progress(1)
    return effects


def _reduced_profiles(profile: Profile) -> Iterator[tuple[str, list[str], Profile]]:
    for name in profile.steps:
        yield name, [name], profile.without_steps([name])
    readings = [READING] if profile.conventions.aligner == "minimum" else []
    document = {**profile.document, "scoring": {**profile.document["scoring"], "readings": False}}
    yield OTHER_READINGS, readings, Profile(document, validate=False)
    yield ALL_STEPS, [*profile.steps, *readings], profile.without_steps(profile.steps)


def rescorings(profile: Profile) -> int:
    """How many times `step_effects` reports progress."""
    return len(profile.steps) + 2
