"""Averages over the sets, and the order of the systems."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import fsum, isnan, nan

from normwer.base.document import error_at
from normwer.base.records import Record
from normwer.protocols.definition import Protocol
from normwer.protocols.evaluation import ScoredSet
from normwer.scoring.metric import Metric
from normwer.scoring.metrics.rates import CharacterErrorRate, WordErrorRate


class Standing(Record):
    """A score is NaN where the system has none. Systems that tie share a rank."""

    rank: int | None
    system: str
    average: float
    scores: dict[str, float]


@dataclass
class Leaderboard:
    protocol: Protocol
    sets: list[ScoredSet]
    # The best first.
    standings: list[Standing]

    @property
    def averaged(self) -> Metric | None:
        """One of the metrics in the average, which says how to read it."""
        counted = (scored.metric for scored in self.sets if scored.dataset.weight)
        return None if self.protocol.average == "none" else next(counted)


def check_average(protocol: Protocol, headlines: Sequence[Metric]) -> None:
    if protocol.average == "none":
        return
    counted = [(d, metric) for d, metric in zip(protocol.sets, headlines, strict=True) if d.weight]
    first, model = counted[0]
    for dataset, metric in counted:
        alike = (metric.is_rate, metric.higher_is_better) == (model.is_rate, model.higher_is_better)
        if protocol.average == "pooled":
            kinds = {type(metric), type(model)}
            alike = alike and (metric.name == model.name or kinds <= {WordErrorRate, CharacterErrorRate})
        if not alike:
            raise error_at(
                dataset.name,
                f"{metric.name} on {dataset.name!r} cannot be averaged with {model.name} on {first.name!r}; "
                "choose another headline, or say `average: none`",
            )


def leaderboard_of(protocol: Protocol, sets: list[ScoredSet]) -> Leaderboard:
    names = dict.fromkeys(system.name for scored in sets for system in scored.result.systems)
    standings = []
    for name in names:
        scores = {str(scored.dataset.name): _score(scored, name) for scored in sets}
        standings.append(Standing(None, name, _average(protocol.average, sets, name), scores))
    board = Leaderboard(protocol, sets, standings)
    if metric := board.averaged or (sets[0].metric if len(sets) == 1 else None):
        values = [each.average if board.averaged else _score(sets[0], each.system) for each in standings]
        costs = [-value if metric.higher_is_better else value for value in values]
        for standing, cost in zip(standings, costs, strict=True):
            standing.rank = None if isnan(cost) else 1 + sum(other < cost for other in costs)
        standings.sort(key=lambda standing: standing.rank or len(names) + 1)
    return board


def _score(scored: ScoredSet, name: str) -> float:
    return next((s.metrics[scored.headline] for s in scored.result.systems if s.name == name), nan)


def _average(kind: str, sets: list[ScoredSet], name: str) -> float:
    """A system that lacks a set has no average, since leaving out a hard set would raise its rank."""
    counted = [(scored.dataset.weight, scored) for scored in sets if scored.dataset.weight]
    if kind == "none" or any(isnan(_score(scored, name)) for _, scored in counted):
        return nan
    if kind == "mean":
        total = fsum(weight * _score(scored, name) for weight, scored in counted)
        return total / fsum(weight for weight, _ in counted)
    sums = [[w * total for total in s.result[name].totals.statistics[s.headline]] for w, s in counted]
    return counted[0][1].metric.value([fsum(column) for column in zip_longest(*sums, fillvalue=0)])
