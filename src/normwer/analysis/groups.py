"""Rates by speaker, by any other field of the utterances, or for each utterance alone."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain
from math import isfinite, nan
from statistics import fmean, median, stdev
from typing import Any

from normwer.analysis.speakers import has_turns, in_turns, with_values_in_groups
from normwer.base.errors import InputError, option, unknown_name
from normwer.base.records import PlainData
from normwer.normalizers.auto import is_language_field
from normwer.normalizers.engine.patterns import Pattern
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.counts import Counts
from normwer.scoring.languages import LanguageScores
from normwer.scoring.method import ALL
from normwer.scoring.metric import RecordingMetric
from normwer.scoring.results import FORMAT, Scores, SystemResult
from normwer.scoring.significance.bootstrap import (
    Groups,
    each_alone,
    groups_of,
    statistics_table,
    values_by_group,
)

_MOST_GROUPS_UNASKED = 1000
_WORDS_SAMPLED = 1000
_MEASUREMENTS = ("start", "end", "duration")


class GroupScore(PlainData):
    name: str
    metrics: dict[str, float]
    # The headline's, in the profile's unit.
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
    # Where the groups are languages: those whose "words" are single characters, unlike the others'.
    by_character: list[str] = []
    # The metric of the counts and the spread, where it is not the unit's own error rate.
    headline: str | None = None

    def to_dict(self) -> dict[str, Any]:
        items = super().to_dict().items()
        return {name: value for name, value in items if value or name not in ("by_character", "headline")}


def rates_by_group(result: Scores, field: str) -> Grouping:
    """Every metric of the result for each value of the field. `to_dict()` gives plain data."""
    _require_field([result], field)
    return _grouping(result, field)


def rates_by_language_and_group(results: LanguageScores[Scores], field: str) -> dict[str, Grouping]:
    """The field need not be in every language."""
    _require_field(list(results.languages.values()), field)
    return {language: _grouping(own, field) for language, own in results.languages.items()}


def has_field(result: Scores, field: str) -> bool:
    result.require_pairs()
    if groups_turns(result, field):
        return True
    return any(labels_in(fields.get(field)) != (None,) for fields in utterance_fields(result.systems[0]))


def groups_turns(result: Scores, field: str) -> bool:
    """Whether the field's groups hold speakers' turns, and not whole utterances."""
    return field == "speaker" and has_turns(result)


def _require_field(results: list[Scores], field: str) -> None:
    firsts = [result.systems[0] for result in results]
    if any(has_field(result, field) for result in results) or not any(s.totals.utterances for s in firsts):
        return
    if known := {name for system in firsts for fields in utterance_fields(system) for name in fields} - {
        field
    }:
        raise InputError(unknown_name("field", field, known))
    advice = option("metadata") + " can give it"
    advice = option("utt2spk") + " or " + advice if field == "speaker" else advice
    raise InputError(f"cannot group by {field!r}: no utterance has that field; " + advice)


def _grouping(result: Scores, field: str) -> Grouping:
    no_values = dict.fromkeys(result.metric_objects, nan)
    is_cut = groups_turns(result, field)
    result = in_turns(result) if is_cut else result
    labels = group_labels(result.systems[0], field)
    sizes = Counter(chain.from_iterable(labels))
    result = with_values_in_groups(result, labels)
    # Each system may have taken another of several references, and so have other turns.
    by_system = [
        _scores_by_label(result, system, group_labels(system, field) if is_cut else labels)
        for system in result.systems
    ]
    values = list(dict.fromkeys(chain(*by_system)))
    scores = [
        [own.get(value) or GroupScore(system.name, {}, Counts()) for value in values]
        for system, own in zip(result.systems, by_system, strict=True)
    ]
    for score in chain.from_iterable(scores):
        score.metrics = no_values | score.metrics
    groups = [Group(value, sizes[value], row) for value, *row in zip(values, *scores, strict=True)]
    groups.sort(key=lambda group: _natural_order(group.value))
    spread = [
        spread_of(system.name, [score.counts.rate for score in own])
        for system, own in zip(result.systems, scores, strict=True)
    ]
    are_languages = is_language_field(field) and result.unit == "words"
    by_character = _by_character(result, labels) if are_languages else []
    return Grouping(field, result.unit, groups, spread, by_character, result.speaker_rate)


def _by_character(result: Scores, labels: list[tuple[str | None, ...]]) -> list[str]:
    """A profile without a segmenter makes a word of each character of a script that has no spaces."""
    character = Pattern(r"{unspaced}\p{M}*").compiled
    words: dict[str | None, list[str]] = {}
    for own, pair in zip(labels, result.systems[0].pairs, strict=True):
        if len(sample := words.setdefault(own[0], [])) < _WORDS_SAMPLED:
            sample += pair.reference_words
    alone = {label: sum(map(bool, map(character.fullmatch, sample))) for label, sample in words.items()}
    return sorted(label for label, sample in words.items() if label and 2 * alone[label] > len(sample))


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


def labels_in(value: Any) -> tuple[str | None, ...]:
    """An utterance is in one group, or in a group for each item of a list, such as an STM's labels."""
    values = value if isinstance(value, list) else [value]
    return tuple(dict.fromkeys(str(each) for each in values if each not in (None, ""))) or (None,)


def group_labels(system: SystemResult, field: str) -> list[tuple[str | None, ...]]:
    """For each utterance, the groups that it is in."""
    return [labels_in(fields.get(field)) for fields in utterance_fields(system)]


def _scores_by_label(
    result: Scores, system: SystemResult, labels: list[tuple[str | None, ...]]
) -> dict[str | None, GroupScore]:
    values = dict.fromkeys(chain.from_iterable(labels))
    if all(len(own) == 1 for own in labels):
        return dict(zip(values, _scores(result, system, groups_of(labels)), strict=True))
    # Groups are numbered as they first appear, so the first utterance decides which is the label's.
    return {
        value: _scores(result, system, groups_of(value in own for own in labels))[value not in labels[0]]
        for value in values
    }


def _scores(result: Scores, system: SystemResult, groups: Groups) -> list[GroupScore]:
    counts = [Counts()] * groups.size
    for number, own in zip(groups.numbers.tolist(), _headline_counts(result, system), strict=True):
        counts[number] += own
    metrics = _metrics_by_group(result, system, groups)
    return [GroupScore(system.name, *score) for score in zip(metrics, counts, strict=True)]


def _headline_counts(result: Scores, system: SystemResult) -> Iterator[Counts]:
    """For each utterance."""
    metric = result.metric_objects.get(result.speaker_rate or "")
    if not isinstance(metric, RecordingMetric):
        return (pair.counts for pair in system.pairs)
    return filter(None, map(metric.counts, zip(*statistics_table(system, metric), strict=True)))


def spread_of(system: str, values: list[float]) -> Spread:
    rates = [value for value in values if isfinite(value)] or [nan]
    return Spread(system, fmean(rates), stdev(rates) if len(rates) > 1 else nan, median(rates))


def _natural_order(value: str | None) -> tuple[bool, str, str]:
    """Speaker 2 before speaker 10, and the utterances without a value last."""
    return value is None, re.sub("[0-9]+", lambda digits: digits[0].zfill(20), value or ""), value or ""


def utterance_records(scores: Scores | LanguageScores[Scores]) -> Iterator[dict[str, Any]]:
    """A flat record for each system and utterance. A field whose name is taken gets `field_` before it.

    Under `auto` they come language by language, and all have the same keys.
    """
    results = scores.languages if isinstance(scores, LanguageScores) else {ALL: scores}
    for result in results.values():
        result.require_pairs()
    names = {
        name: None
        for result in results.values()
        for system in result.systems
        for fields in utterance_fields(system)
        for name, value in fields.items()
        if isinstance(value, str | int | float)
    }
    no_metrics = {name: nan for result in results.values() for name in result.metric_objects}
    for language, result in results.items():
        opening = {} if language == ALL else {"language": language}
        closing = {"unit": result.unit, "signature": result.signature, "format": FORMAT}
        by_row = with_values_in_groups(result, range(len(result.systems[0].pairs)))
        for system in result.systems:
            values = _metrics_by_group(by_row, system, each_alone(len(system.pairs)))
            for pair, metrics, fields in zip(system.pairs, values, utterance_fields(system), strict=True):
                record = {**opening, **_record(pair, no_metrics | metrics)}
                for name in names:
                    record[f"field_{name}" if name in record or name in closing else name] = fields.get(name)
                yield record | closing


def _record(pair: Pair, metrics: dict[str, float]) -> dict[str, Any]:
    counts = pair.counts
    return {
        "system": pair.system,
        "id": pair.id,
        **counts.to_dict(),
        "errors": counts.errors,
        **metrics,
        "reference_text": pair.reference.text,
        "hypothesis_text": pair.hypothesis.text,
        "reference_normalized": " ".join(pair.reference_words),
        "hypothesis_normalized": " ".join(pair.hypothesis_words),
    }
