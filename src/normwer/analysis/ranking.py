"""Whether the order of the systems depends on the profile."""

from collections.abc import Iterable

from normwer.analysis.rescoring import headline_counts, ranks, rescore, swaps
from normwer.base.records import Record
from normwer.normalizers.profile import Profile
from normwer.scoring.counts import Counts
from normwer.scoring.results import Scores


class Standing(Record):
    name: str
    rank: int
    rate: float
    counts: Counts


class ProfileRanking(Record):
    """`swaps` has the pairs that this profile puts in the opposite order to the result's own."""

    profile: str
    unit: str
    signature: str
    systems: list[Standing]
    swaps: list[tuple[str, str]]


def standings(result: Scores, counts: list[Counts] | None = None) -> list[Standing]:
    """By the error rate in the profile's unit, in the order of the systems. `counts` replaces their own."""
    counts = counts or headline_counts(result)
    rates = [each.rate for each in counts]
    return list(map(Standing, [system.name for system in result.systems], ranks(rates), rates, counts))


def rank_under(result: Scores, profiles: Iterable[Profile]) -> list[ProfileRanking]:
    """The result's own profile comes first."""
    names = [system.name for system in result.systems]
    own = [standing.rate for standing in standings(result)]
    rankings = []
    for scored in (result, *(rescore(result, profile) for profile in profiles)):
        systems = standings(scored)
        reversed_pairs = swaps(names, own, [standing.rate for standing in systems])
        rankings.append(
            ProfileRanking(scored.profile.name, scored.unit, scored.signature, systems, reversed_pairs)
        )
    return rankings
