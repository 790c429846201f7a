"""Rates by speaker, by any other field of the utterances, or for each utterance alone."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain
from math import isnan, nan
from statistics import fmean, median, stdev
from typing import Any

from normwer.base.errors import InputError, option, unknown_name
from normwer.base.records import PlainData
from normwer.scoring.counts import Counts
from normwer.scoring.results import FORMAT, Scores, SystemResult
from normwer.scoring.significance.bootstrap import Groups, each_alone, groups_of, values_by_group

_MOST_GROUPS_UNASKED = 1000
_MEASUREMENTS = ("start", "end", "duration")


class GroupScore(PlainData):
    name: str
    metrics: dict[str, float]
    # In the profile's unit.
    counts: Counts


class Group(PlainData):
    """`value` is None for the utterances that lack the field."""

    value: str | None
    utterances: int
    systems: list[GroupScore]


class Spread(PlainData):
    """One system's error rate over the groups, each counting once."""

    name: str
    mean: float
    std: float
    median: float


class Grouping(PlainData):
    field: str
    unit: str
    groups: list[Group]
    spread: list[Spread]


def rates_by_group(result: Scores, field: str) -> Grouping:
    """Every metric of the result for each value of the field. `to_dict()` gives plain data."""
    result.require_pairs()
    first = result.systems[0]
    labels = [_labels(fields.get(field)) for fields in utterance_fields(first)]
    sizes = Counter(chain.from_iterable(labels))
    if list(sizes) == [None]:
        if known := {name for fields in utterance_fields(first) for name in fields} - {field}:
            raise InputError(unknown_name("field", field, known))
        advice = option("metadata") + " can give it"
        advice = option("utt2spk") + " or " + advice if field == "speaker" else advice
        raise InputError(f"cannot group by {field!r}: no utterance has that field; " + advice)
    scores = [_scores_by_label(result, system, labels, list(sizes)) for system in result.systems]
    groups = [Group(value, sizes[value], row) for value, *row in zip(sizes, *scores, strict=True)]
    groups.sort(key=lambda group: _natural_order(group.value))
    spread = [_spread(system.name, own) for system, own in zip(result.systems, scores, strict=True)]
    return Grouping(field, result.unit, groups, spread)


def utterance_fields(system: SystemResult) -> Iterator[Mapping[str, Any]]:
    """Each reference's fields, with those that the system's input adds."""
    for batch in system.batches:
        for said, heard in zip(batch.references, batch.hypotheses, strict=True):
            yield {**(heard.fields or {}), **(said.fields or {})}


def grouping_fields(result: Scores) -> list[str]:
    """The reference's fields that look like categories: they have several values, and these repeat."""
    values: dict[str, set[object]] = {}
    for pair in result.systems[0].pairs:
        for name, value in (pair.reference.fields or {}).items():
            if isinstance(value, str | int) and name not in _MEASUREMENTS:
                values.setdefault(name, set()).add(value)
    most = min(_MOST_GROUPS_UNASKED, result.systems[0].totals.utterances // 2)
    return [name for name, seen in values.items() if 1 < len(seen) <= most]


def _metrics_by_group(result: Scores, system: SystemResult, groups: Groups) -> list[dict[str, float]]:
    values: list[dict[str, float]] = [{} for _ in range(groups.size)]
    for name, metric in result.metric_objects.items():
        for own, value in zip(values, values_by_group(metric, system, groups).tolist(), strict=True):
            own[name] = value
    return values


def _labels(value: Any) -> tuple[str | None, ...]:
    """An utterance is in one group, or in a group for each item of a list, such as an STM's labels."""
    values = value if isinstance(value, list) else [value]
    return tuple(dict.fromkeys(str(each) for each in values if each not in (None, ""))) or (None,)


def _scores_by_label(
    result: Scores, system: SystemResult, labels: list[tuple[str | None, ...]], values: list[str | None]
) -> list[GroupScore]:
    if all(len(own) == 1 for own in labels):
        return _scores(result, system, groups_of(labels))
    # Groups are numbered as they first appear, so the first utterance decides which is the label's.
    splits = ((groups_of(value in own for own in labels), value not in labels[0]) for value in values)
    return [_scores(result, system, groups)[number] for groups, number in splits]


def _scores(result: Scores, system: SystemResult, groups: Groups) -> list[GroupScore]:
    counts = [Counts()] * groups.size
    for number, pair in zip(groups.numbers.tolist(), system.pairs, strict=True):
        counts[number] += pair.counts
    metrics = _metrics_by_group(result, system, groups)
    return [GroupScore(system.name, *score) for score in zip(metrics, counts, strict=True)]


def _spread(system: str, scores: list[GroupScore]) -> Spread:
    rates = [score.counts.rate for score in scores if not isnan(score.counts.rate)] or [nan]
    return Spread(system, fmean(rates), stdev(rates) if len(rates) > 1 else nan, median(rates))


def _natural_order(value: str | None) -> tuple[bool, str, str]:
    """Speaker 2 before speaker 10, and the utterances without a value last."""
    return value is None, re.sub("[0-9]+", lambda digits: digits[0].zfill(20), value or ""), value or ""


def utterance_records(result: Scores) -> Iterator[dict[str, Any]]:
    """A flat record for each system and utterance. A field whose name is taken gets `field_` before it."""
    result.require_pairs()
    names = {
        name: None
        for system in result.systems
        for fields in utterance_fields(system)
        for name, value in fields.items()
        if isinstance(value, str | int | float)
    }
    closing = {"unit": result.unit, "signature": result.signature, "format": FORMAT}
    for system in result.systems:
        values = _metrics_by_group(result, system, each_alone(len(system.pairs)))
        for pair, metrics, fields in zip(system.pairs, values, utterance_fields(system), strict=True):
            counts = pair.counts
            record = {
                "system": system.name,
                "id": pair.id,
                **counts.to_dict(),
                "errors": counts.errors,
                **metrics,
                "reference_text": pair.reference.text,
                "hypothesis_text": pair.hypothesis.text,
                "reference_normalized": " ".join(pair.reference_words),
                "hypothesis_normalized": " ".join(pair.hypothesis_words),
            }
            for name in names:
                record[f"field_{name}" if name in record or name in closing else name] = fields.get(name)
            yield record | closing
