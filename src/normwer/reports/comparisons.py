"""The text report of a comparison."""

from collections.abc import Iterator
from math import isnan

from normwer.reports.scores import figure, footnotes, heading, main_metrics, rate_name
from normwer.reports.terminal import as_lines, paragraphs, table
from normwer.scoring.metric import Metric
from normwer.scoring.significance.options import ENOUGH_SPEAKERS, TESTS
from normwer.scoring.significance.outcomes import (
    FEW_SEGMENTS,
    TEST_TITLES,
    Comparison,
    Comparisons,
    Interval,
    Resampling,
    p_text,
)


def comparison_report(found: Comparisons) -> str:
    tests = [_one_pair(found)] if len(found.comparisons) == 1 else [_matrix(found), _all_pairs(found)]
    verdicts = as_lines(pair.verdict for pair in found.comparisons)
    notes = as_lines([*dict.fromkeys(_notes(found)), *footnotes(found.result)])
    return paragraphs(_systems(found), *tests, verdicts, notes)


def _span(interval: Interval, metric: Metric) -> str:
    return "n/a" if isnan(interval[0]) else " to ".join(figure(end, metric) for end in interval)


def _level(found: Comparisons) -> str:
    return f"{100 * (1 - found.options.alpha):g}% interval"


def _systems(found: Comparisons) -> str:
    systems = found.result.systems
    columns = [["System", *(s.name for s in systems)]]
    tested = {found.metric: found.result.metric_objects[found.metric]}
    for name, metric in (main_metrics(found.result) | tested).items():
        columns.append([heading(name, metric), *(figure(s.metrics[name], metric) for s in systems)])
        if found.intervals:
            columns.append([_level(found), *(_span(found.intervals[s.name][name], metric) for s in systems)])
    return table(list(zip(*columns, strict=True)))


def _one_pair(found: Comparisons) -> str:
    pair = found.comparisons[0]
    rows = [[_title(test), p_text(getattr(pair, test).p), text] for test, text in _details(pair, found)]
    return table([["Test", "p", f"{pair.a} against {pair.b}"], *rows], left=(0, 2))


def _details(pair: Comparison, found: Comparisons) -> Iterator[tuple[str, str]]:
    if m := pair.mapsswe:
        moments = f"mean {m.mean:.3f}, std {m.std:.3f}, W {m.statistic:.3f}"
        yield "mapsswe", f"{m.segments} segments, {moments}, one-tailed p {p_text(m.p_one_tailed)}"
    if only := pair.mcnemar:
        yield "mcnemar", f"utterances that only it got right: {only.only_a_right} against {only.only_b_right}"
    if s := pair.sign:
        yield "sign", f"speakers on whom it did better: {s.a_better} against {s.b_better}, {s.ties} tied"
    if ranks := pair.wilcoxon:
        yield "wilcoxon", f"their rank sums: {ranks.a_ranks:.1f} against {ranks.b_ranks:.1f}"
    if b := pair.bootstrap:
        metric = found.result.metric_objects[found.metric]
        difference = f"difference in {heading(found.metric, metric)}: {figure(b.difference, metric)}"
        yield "bootstrap", f"{difference}, {_level(found)} {_span((b.low, b.high), metric)}"


def _title(test: str) -> str:
    title = TEST_TITLES[test].removesuffix(" test").removeprefix("paired ")
    return title[0].upper() + title[1:]


def _matrix(found: Comparisons) -> str:
    names = [system.name for system in found.result.systems]
    rows = [[f"{number} {name}", *[""] * len(names)] for number, name in enumerate(names, 1)]
    for pair in found.comparisons:
        for row, column in ((pair.a, pair.b), (pair.b, pair.a)):
            outcome = "better" if pair.better == row else "worse" if pair.better else "~"
            rows[names.index(row)][names.index(column) + 1] = outcome if pair.test else "n/a"
    key = "Each row against each column; ~ is no significant difference."
    return f"{table([['System', *range(1, len(names) + 1)], *rows])}\n{key}"


def _all_pairs(found: Comparisons) -> str:
    metric = found.result.metric_objects[found.metric]
    tests = [test for test in TESTS if any(getattr(pair, test) for pair in found.comparisons)]
    rows = [["A", "B", f"{heading(found.metric, metric)}, A - B", *map(_title, tests)]]
    for pair in found.comparisons:
        ps = [p_text(outcome.p_holm) if (outcome := getattr(pair, test)) else "n/a" for test in tests]
        rows.append([pair.a, pair.b, figure(pair.difference, metric), *ps])
    key = f"Each p is two-tailed, and adjusted by Holm's method for {len(found.comparisons)} pairs."
    return f"{table(rows, left=(0, 1))}\n{key}"


def _notes(found: Comparisons) -> Iterator[str]:
    options = found.options
    for pair in found.comparisons:
        for reason in dict.fromkeys(pair.declined.values()):
            tests = [_title(test) for test, why in pair.declined.items() if why == reason]
            yield f"Not run: {', '.join(tests)} ({reason})."
    for pair in found.comparisons:
        if pair.mapsswe and pair.mapsswe.few_segments:
            yield f"MAPSSWE has {FEW_SEGMENTS} segments or fewer for {pair.a} and {pair.b}, so p is rough."
    if found.intervals:
        yield f"Bootstrap: {options.samples} resamples of {found.resampling.unit}s, seed {options.seed}."
        yield from resampling_notes(found.resampling)
    yield from verdict_notes(found)


def resampling_notes(resampling: Resampling) -> Iterator[str]:
    """What the intervals take as independent, where the input names speakers or recordings."""
    unit, speakers, lacking = resampling.unit, resampling.speakers, resampling.without_speaker
    if unit != "utterance":
        kinds = "groups" if unit == "speaker" and lacking else f"{unit}s"
        yield f"Whole {kinds} are resampled, {resampling.units:,} in all."
    elif speakers:
        is_few = speakers < ENOUGH_SPEAKERS
        why = f"there are fewer than {ENOUGH_SPEAKERS}" if is_few else "that was asked for"
        yield (
            f"Utterances are resampled, not speakers ({speakers:,} known), since {why}. "
            "The results may not hold for other speakers."
        )
    if resampling.within_recordings:
        yield f"With fewer than {ENOUGH_SPEAKERS} speaker labels, each counts anew in each recording."
    if unit == "speaker" and lacking:
        yield (
            f"Utterances without a speaker: {lacking:,}. "
            "They are grouped by recording, or each alone where they have none; the rest, by speaker."
        )


def verdict_notes(found: Comparisons) -> Iterator[str]:
    """Why a test that is shown may disagree with the verdict."""
    unit = found.resampling.unit
    blind = [test for test in ("mapsswe", "mcnemar") if any(getattr(c, test) for c in found.comparisons)]
    if found.result.speaker_rate and blind:
        rate = rate_name(found.result.unit)
        yield f"Tests that count the errors of {rate}, not of speakers: {' and '.join(map(_title, blind))}."
    if unit != "utterance" and blind:
        titles = " and ".join(map(_title, blind))
        if any(pair.test in blind for pair in found.comparisons):
            yield f"The verdicts ignore {unit}s: only {titles} ran. Add the bootstrap to the tests."
        else:
            yield f"Tests that ignore {unit}s decide no verdict: {titles}."
