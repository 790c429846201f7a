"""The order of the systems: in one result, under other profiles, and over several sets."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, zip_longest
from math import fsum, inf, isnan, nan
from typing import Literal

from normwer.analysis.rescoring import counts_under
from normwer.base.records import PlainData
from normwer.normalizers.engine.cuts import CutTexts
from normwer.normalizers.profile import Profile
from normwer.scoring.counts import Counts
from normwer.scoring.languages import finds_no_words, mean_of_defined
from normwer.scoring.metric import Metric
from normwer.scoring.results import Scores

Average = Literal["mean", "pooled", "none"]


class Standing(PlainData):
    name: str
    rank: int
    rate: float
    counts: Counts


class ProfileRanking(PlainData):
    """`swaps` has the pairs that this profile puts in the opposite order to the result's own."""

    profile: str
    unit: str
    signature: str
    systems: list[Standing]
    swaps: list[tuple[str, str]]


@dataclass
class RankedSet:
    """One test set of a leaderboard. `headline` names the metric that counts there."""

    name: str
    weight: float
    result: Scores
    headline: str

    @property
    def metric(self) -> Metric:
        return self.result.metric_objects[self.headline]

    @property
    def parts(self) -> "Sequence[RankedSet]":
        return [self]

    def score_of(self, system: str, metric: str | None = None) -> float:
        return next(
            (s.metrics[metric or self.headline] for s in self.result.systems if s.name == system), nan
        )


@dataclass
class RankedLanguages:
    """A test set under `auto`. Its score is the plain mean of its languages', each a set of its own."""

    name: str
    weight: float
    languages: Mapping[str, RankedSet]

    @property
    def parts(self) -> Sequence[RankedSet]:
        return list(self.languages.values())

    @property
    def headline(self) -> str | None:
        """None where the languages have error rates in different units."""
        first, *others = {part.headline for part in self.parts}
        return None if others or self.mixes_units(first) else first

    def mixes_units(self, metric: str | None) -> bool:
        return metric == "wer" and any(finds_no_words(part.result.profile) for part in self.parts)

    @property
    def metric(self) -> Metric:
        """One of those in the mean, which says how to read it."""
        return self.parts[0].metric

    def score_of(self, system: str, metric: str | None = None) -> float:
        return mean_of_defined(part.score_of(system, metric) for part in self.parts)

    def not_averaged(self, metric: str | None = None) -> dict[str, list[str]]:
        """For each system that has any, the languages in which its score is undefined."""
        return {
            system.name: undefined
            for system in self.parts[0].result.systems
            if (
                undefined := [
                    k for k, own in self.languages.items() if isnan(own.score_of(system.name, metric))
                ]
            )
        }


Ranked = RankedSet | RankedLanguages


class LeaderboardRow(PlainData):
    """A score is NaN where the system has none, and it then has no rank."""

    rank: int | None
    system: str
    average: float
    scores: dict[str, float]


class Check(PlainData):
    """One gate, on one system and one set."""

    set: str
    system: str
    metric: str
    value: float
    passed: bool
    finding: str

    def __str__(self) -> str:
        return f"{'passed' if self.passed else 'FAILED'}: {self.system} on {self.set}: {self.finding}"


@dataclass
class Leaderboard:
    name: str
    description: str
    average: Average
    sets: Sequence[Ranked]
    # The best first.
    standings: list[LeaderboardRow] = field(default_factory=list)
    gates: list[Check] = field(default_factory=list)

    @property
    def averaged(self) -> Metric | None:
        """One of the metrics in the average, which says how to read it."""
        return None if self.average == "none" else next(each.metric for each in self.sets if each.weight)


def ranks(rates: Sequence[float]) -> list[int]:
    """The lowest rate is first, and equal rates share a rank. An undefined rate is last."""
    return [1 + sum(not isnan(other) and not other >= rate for other in rates) for rate in rates]


def swaps(before: list[Standing], after: list[Standing]) -> list[tuple[str, str]]:
    """The pairs whose order is reversed, with the system that was ahead before first."""
    return [
        (a.name, b.name) if a.rate < b.rate else (b.name, a.name)
        for (a, later_a), (b, later_b) in combinations(zip(before, after, strict=True), 2)
        if (a.rate - b.rate) * (later_a.rate - later_b.rate) < 0
    ]


def standings(result: Scores, counts: list[Counts] | None = None) -> list[Standing]:
    """By the error rate in the profile's unit, in the order of the systems. `counts` replaces their own."""
    counts = counts or [getattr(system.totals, result.unit) for system in result.systems]
    rates = [each.rate for each in counts]
    return list(map(Standing, [system.name for system in result.systems], ranks(rates), rates, counts))


def rank_under(
    result: Scores, profiles: Iterable[Profile], cuts: CutTexts | None = None
) -> list[ProfileRanking]:
    """The result's own profile comes first. `cuts` has any that it has made of the texts."""
    own, cuts = standings(result), CutTexts(result.profile.normalizer) if cuts is None else cuts
    rankings = [ProfileRanking(result.profile.name, result.unit, result.signature, own, [])]
    for profile in profiles:
        rows = standings(result, counts_under(result, profile, cuts))
        signature = Scores(profile, {}, [], conventions=result.conventions).signature
        rankings.append(
            ProfileRanking(profile.name, profile.conventions.unit, signature, rows, swaps(own, rows))
        )
    return rankings


def leaderboard_of(name: str, description: str, average: Average, sets: Sequence[Ranked]) -> Leaderboard:
    board = Leaderboard(name, description, average, sets)
    rows = board.standings = [
        LeaderboardRow(None, system, _average(board, system), {s.name: s.score_of(system) for s in sets})
        for system in dict.fromkeys(system.name for each in sets for system in each.parts[0].result.systems)
    ]
    if metric := board.averaged or (sets[0].metric if len(sets) == 1 else None):
        values = [row.average if board.averaged else row.scores[sets[0].name] for row in rows]
        costs = [-value if metric.higher_is_better else value for value in values]
        for row, cost, rank in zip(rows, costs, ranks(costs), strict=True):
            row.rank = None if isnan(cost) else rank
        rows.sort(key=lambda row: row.rank or inf)
    return board


def _average(board: Leaderboard, system: str) -> float:
    """A system that lacks a set has no average, since leaving out a hard set would raise its rank."""
    counted = [each for each in board.sets if each.weight]
    if board.average == "none" or any(isnan(each.score_of(system)) for each in counted):
        return nan
    if board.average == "mean":
        return fsum(s.weight * s.score_of(system) for s in counted) / fsum(s.weight for s in counted)
    parts = [part for each in counted for part in each.parts if part.result[system].totals.utterances]
    sums = [[s.weight * total for total in s.result[system].totals.statistics[s.headline]] for s in parts]
    return counted[0].metric.value([fsum(column) for column in zip_longest(*sums, fillvalue=0)])
