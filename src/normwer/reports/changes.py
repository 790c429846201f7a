"""The text report of a diff."""

from collections.abc import Iterator
from math import isnan

from normwer.analysis.changes import ConfusionChange, Diff, LanguageDiffs, UtteranceChange
from normwer.base.errors import some
from normwer.reports.comparisons import resampling_notes
from normwer.reports.findings import shown
from normwer.reports.languages import language_sections
from normwer.reports.scores import figure, footnotes, heading, percent, shown_score
from normwer.reports.terminal import as_lines, listing, paragraphs, table
from normwer.scoring.metric import Metric

# In characters. A system that loops can fill screens with one utterance.
_LONGEST_TEXT = 600


def diff_report(found: Diff, top: int | None) -> str:
    return paragraphs(
        _scores(found),
        as_lines([found.verdict, *_counts(found), *found.notes]),
        _utterances("Worse", found.worse, found.utterance_metric, top),
        _utterances("Better", found.better, found.utterance_metric, top),
        _confusions("New confusions", found.new_confusions, top),
        _confusions("Confusions that grew", found.grown_confusions, top),
        as_lines([*_test_notes(found), *footnotes(found.result)]),
    )


def language_diff_report(found: LanguageDiffs, top: int | None, *notes: str) -> str:
    reports = {language: diff_report(own, top) for language, own in found.languages.items()}
    return language_sections(found.result, reports, *notes, *found.notes)


def failures(found: Diff | LanguageDiffs) -> Iterator[str]:
    each = {"": found} if isinstance(found, Diff) else {f"{k}: ": own for k, own in found.languages.items()}
    for language, own in each.items():
        old, new = (system.name for system in own.result.systems)
        if isnan(own.change) and not own.passed:
            yield f"FAILED: {language}{old} and {new} could not be compared: {own.metric} is undefined"
        elif not own.passed:
            metric = own.result.metric_objects[own.metric]
            scores = f"{own.metric.upper()} {_span(own.old, own.new, metric)}"
            yield f"FAILED: {language}{new} is significantly worse than {old}: {scores}"


def _signed(change: float, metric: Metric) -> str:
    return percent(change, "+") if metric.is_rate or isnan(change) else f"{change:+z.3f}"


def _span(old: float, new: float, metric: Metric) -> str:
    return f"{shown_score(old, metric)} to {shown_score(new, metric)}"


def _scores(found: Diff) -> str:
    metric, (old, new) = found.result.metric_objects[found.metric], found.result.systems
    interval = (
        "n/a" if isnan(found.interval[0]) else " to ".join(_signed(end, metric) for end in found.interval)
    )
    level = f"{100 * (1 - found.comparisons.options.alpha):g}% interval"
    rows = [
        ["", "System", heading(found.metric, metric), level],
        ["Old", old.name, figure(found.old, metric), ""],
        ["New", new.name, figure(found.new, metric), ""],
        ["Change", "in points" if metric.is_rate else "", _signed(found.change, metric), interval],
    ]
    return table(rows, left=(0, 1))


def _counts(found: Diff) -> Iterator[str]:
    name = found.utterance_metric.name
    by = f", by {name.upper()}" if name != found.metric else ""
    changed = f"{len(found.worse):,} worse, {len(found.better):,} better"
    yield f"Utterances{by}: {changed}, {found.unchanged:,} unchanged."
    if found.missing:
        are_skipped = found.result.conventions.get("missing") == "skip"
        fate = "left out of both scores" if are_skipped else "scored as deleted"
        ids = f"{len(found.missing):,} ({some(found.missing)})"
        yield f"Missing from {found.result.systems[1].name}, and {fate}: {ids}."


def _test_notes(found: Diff) -> Iterator[str]:
    options, resampling = found.comparisons.options, found.comparisons.resampling
    yield f"The interval is from {options.samples} resamples of {resampling.unit}s, seed {options.seed}."
    yield from resampling_notes(resampling)


def _title(name: str, count: int, top: int | None) -> str:
    return f"{name} ({top} of {count:,})" if top and top < count else f"{name} ({count:,})"


def _utterances(name: str, changes: list[UtteranceChange], metric: Metric, top: int | None) -> str:
    entries = [as_lines(_utterance(change, metric)) for change in changes[:top]]
    return paragraphs(_title(name, len(changes), top), *entries) if entries else ""


def _utterance(change: UtteranceChange, metric: Metric) -> Iterator[str]:
    errors = "" if change.new_errors is None else f"errors {change.old_errors} to {change.new_errors}, "
    name, has_rate = metric.name.upper(), not (isnan(change.old) and isnan(change.new))
    rates = f"{name} {_span(change.old, change.new, metric)}" if has_rate else f"{name} undefined"
    title = f"{change.id}  {errors}{rates}"
    if passage := change.passage():
        yield f"{title}; the passage that changed most, normalized:"
    else:
        yield title
    old, new = change.old_pair, change.new_pair
    texts = passage or (new.reference.text, old.hypothesis.text, new.hypothesis.text)
    for label, text in zip(("REF", "OLD", "NEW"), texts, strict=True):
        nothing = "(missing)" if label == "NEW" and change.missing else "(nothing)"
        yield f"  {label}: {_clipped(' '.join(text.split())) or nothing}"


def _clipped(text: str) -> str:
    rest = len(text) - _LONGEST_TEXT
    return f"{text[:_LONGEST_TEXT]}... ({rest:,} more characters)" if rest > 0 else text


def _confusions(name: str, changes: list[ConfusionChange], top: int | None) -> str:
    rows = [
        [
            " -> ".join(map(shown, filter(None, (each.reference, each.hypothesis)))),
            each.kind,
            each.old,
            each.new,
        ]
        for each in changes[:top]
    ]
    return listing([_title(name, len(changes), top), "Kind", "Old", "New"], rows, left=(0, 1))
