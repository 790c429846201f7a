"""A field's groups by one metric, with the utterances that are in each."""

from dataclasses import dataclass
from itertools import pairwise
from math import isnan, nan

from normwer.analysis.groups import (
    Group,
    Grouping,
    GroupScore,
    Spread,
    group_labels,
    groups_turns,
    labels_in,
    rates_by_group,
    spread_of,
)
from normwer.scoring.counts import ERROR_RATES
from normwer.scoring.results import Scores

Value = str | None
TurnPlace = tuple[int, int, int]
"""An utterance's row, and where a turn starts and ends among the units of its reference."""


@dataclass
class GroupRow:
    value: Value
    # Of utterances, or of turns where the table groups those.
    size: int
    scores: dict[str, float]
    # The rows of its utterances.
    members: list[int]
    # In the reference that the result's first system was scored against.
    turns: list[TurnPlace]


@dataclass
class GroupTable:
    grouping: Grouping
    metric: str
    has_turns: bool
    rows: list[GroupRow]
    spread: dict[str, Spread]


def group_table(result: Scores, field: str, metric: str) -> GroupTable:
    """By `metric`, unless only the whole has a value of it. Then by the error rate that the groups have."""
    grouping = rates_by_group(result, field)
    counted = grouping.headline or ERROR_RATES[grouping.unit]
    scores = [score for group in grouping.groups for score in group.systems]
    if all(isnan(score.metrics.get(metric, nan)) for score in scores):
        metric = counted

    def value(score: GroupScore) -> float:
        return score.counts.rate if metric == counted else score.metrics[metric]

    def row(group: Group) -> GroupRow:
        by_system = {score.name: value(score) for score in group.systems}
        own = members.get(group.value, []), turns.get(group.value, [])
        return GroupRow(group.value, group.utterances, by_system, *own)

    has_turns = groups_turns(result, field)
    turns = _turns_by_speaker(result) if has_turns else {}
    members = _members_of_turns(turns) if has_turns else _members(result, field)
    rows = list(map(row, grouping.groups))
    spread = {s.name: spread_of(s.name, [each.scores[s.name] for each in rows]) for s in result.systems}
    return GroupTable(grouping, metric, has_turns, rows, spread)


def _members(result: Scores, field: str) -> dict[Value, list[int]]:
    members: dict[Value, list[int]] = {}
    for row, labels in enumerate(group_labels(result.systems[0], field)):
        for label in labels:
            members.setdefault(label, []).append(row)
    return members


def _members_of_turns(turns: dict[Value, list[TurnPlace]]) -> dict[Value, list[int]]:
    return {speaker: list(dict.fromkeys(row for row, _, _ in own)) for speaker, own in turns.items()}


def _turns_by_speaker(result: Scores) -> dict[Value, list[TurnPlace]]:
    from normwer.scoring.speakers.turns import merged_turns, turn_edges

    places: dict[Value, list[TurnPlace]] = {}
    for row, pair in enumerate(result.systems[0].pairs):
        turns, fields = merged_turns(pair.reference), pair.reference.fields or {}
        edges = pairwise(turn_edges(turns, pair.units[0], result.profile))
        for turn, (start, end) in zip(turns, edges, strict=True):
            # A speaker that the whole utterance has, as from a table of metadata, holds for all its turns.
            for speaker in labels_in(fields.get("speaker", turn.speaker)):
                places.setdefault(speaker, []).append((row, start, end))
    return places
