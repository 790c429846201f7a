"""What each step of normalization does to the scores, found by scoring again without it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, compress

from normwer.analysis.errors import Confusion, most_frequent
from normwer.analysis.ranking import standings, swaps
from normwer.analysis.rescoring import PartialRescorer, count_rows, has_braces, steps_touching
from normwer.analysis.tracing import READING, Piece, Tracer
from normwer.base import OnProgress
from normwer.base.records import PlainData
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.counts import Counts
from normwer.scoring.results import Scores
from normwer.utterance import Utterance

ALL_STEPS = "(all steps)"
OTHER_READINGS = "(other readings)"

RawPair = tuple[str, str]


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
    result: Scores, tracer: Tracer, top: int | None, on_progress: OnProgress | None
) -> list[StepEffect]:
    """An effect for each step, then for other readings if they have any, then for all steps together."""
    result.require_pairs()
    if not result.profile.steps:
        return []
    own, rescorer, effects = standings(result), PartialRescorer(result), []
    matches = _Matches((pair for system in result.systems for pair in system.pairs), tracer, result.profile)
    for label, removed, reduced in _reduced_profiles(result.profile):
        without = standings(result, rescorer.counts_under(reduced, removed))
        lost = matches.lost_under(reduced, removed)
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


def _reduced_profiles(profile: Profile) -> Iterator[tuple[str, list[str], Profile]]:
    for name in profile.steps:
        yield name, [name], profile.without_steps([name])
    readings = [] if profile.conventions.aligner == "sclite" else [READING]
    document = {**profile.document, "scoring": {**profile.document["scoring"], "readings": False}}
    defaults_only = Profile(document, validate=False)
    yield OTHER_READINGS, readings, defaults_only
    yield ALL_STEPS, [*profile.steps, *readings], defaults_only.without_steps(profile.steps)


def rescorings(profile: Profile) -> int:
    """How many times `step_effects` reports progress."""
    return len(profile.steps) + 2


class _Matches:
    """The matches that normalization created: raw spans that differ and were scored as correct."""

    def __init__(self, pairs: Iterable[Pair], tracer: Tracer, profile: Profile) -> None:
        self._counts: Counter[RawPair] = Counter()
        self._steps: dict[RawPair, set[str]] = defaultdict(set)
        is_sclite = profile.conventions.aligner == "sclite"
        for each in pairs:
            sides = each.reference, each.hypothesis
            # A span of an alternation cannot be scored alone. To sclite, all braces are alternations.
            has_choices = any(has_braces(side.text) and (side.alternations or is_sclite) for side in sides)
            if sides[0].text == sides[1].text or has_choices:
                continue
            for said, heard, operations in tracer.columns(each):
                if said != heard and not operations.strip("C") and _raw(said) != _raw(heard):
                    self._counts[pair := (_raw(said), _raw(heard))] += 1
                    self._steps[pair] |= {rule.partition(": ")[0] for p in said + heard for rule in p.rules}
        # Each distinct pair of spans is scored alone. One that matched only in its context is put down to
        # the steps that touched it there.
        in_context = set(_unmatched(list(self._counts), profile))
        touching = steps_touching(profile, chain.from_iterable(self._counts))
        for pair in self._counts.keys() - in_context:
            self._steps[pair] = {*touching[pair[0]], *touching[pair[1]]}

    def lost_under(self, reduced: Profile, removed: Collection[str]) -> Counter[RawPair]:
        """The matches that fail under a profile that lacks some steps."""
        touched = [pair for pair, steps in self._steps.items() if not steps.isdisjoint(removed)]
        return Counter({pair: self._counts[pair] for pair in _unmatched(touched, reduced)})


def _unmatched(pairs: list[RawPair], profile: Profile) -> Iterator[RawPair]:
    rows = ((Utterance("", said), Utterance("", heard)) for said, heard in pairs)
    return compress(pairs, chain.from_iterable(counts.errors for counts in count_rows(rows, profile)))


def _raw(pieces: Iterable[Piece]) -> str:
    return "".join([piece.raw for piece in pieces]).strip()
