"""Tables of scores by language, each in its own unit, with their plain mean."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import isnan, nan
from typing import TYPE_CHECKING

from normwer.reports.scores import (
    ERROR_HEADING,
    NO_VALUE,
    assignment_report,
    count_cells,
    detail_headings,
    detail_rows,
    figure,
    grouping_rate,
    heading,
    html_table,
    main_metrics,
    pairing_notes,
    percent,
    reading_notes,
    speaker_notes,
    unmatched,
    unmatched_note,
)
from normwer.reports.terminal import as_lines, listing, paragraphs, table
from normwer.scoring.counts import Counts
from normwer.scoring.languages import LanguageScores
from normwer.scoring.metric import Metric
from normwer.scoring.results import Scores

if TYPE_CHECKING:
    from normwer.analysis.groups import Grouping

Results = LanguageScores[Scores]


def language_report(
    results: Results, with_metrics: bool = False, groupings: "Sequence[Mapping[str, Grouping]]" = ()
) -> str:
    """`with_metrics` adds a column for each metric, which all languages must then have."""
    scores = list(results.languages.values())
    metrics = main_metrics(scores[0]) if with_metrics and scores else {}
    details = [[language, *row] for language, own in results.languages.items() for row in detail_rows(own)]
    return paragraphs(
        table(_rows(results, metrics), left=(0, 1, 3)),
        listing(["Language", *detail_headings(results.system_names)], details, left=(0, 1)),
        assignment_report(scores),
        *(_group_table(each, metrics) for each in groupings if each),
        as_lines([*mean_notes(results), *_metric_notes(results, metrics), *language_footnotes(results)]),
    )


def language_sections(results: Results, reports: Mapping[str, str], *notes: str) -> str:
    """A whole report for each language, and then the table of them all."""
    sections = (f"== {language} ==\n\n{report}" for language, report in reports.items())
    summary = table(_rows(results, {}), left=(0, 1, 3))
    return paragraphs(*sections, "== all languages ==", summary, as_lines([*mean_notes(results), *notes]))


def _headings(metrics: Mapping[str, Metric]) -> list[object]:
    own = ["System", "Utterances", "Rate", ERROR_HEADING, "S", "D", "I", "N"]
    return [*own, *map(heading, metrics, metrics.values())]


def _cells(
    rate: str, counts: Counts, values: Mapping[str, float], metrics: Mapping[str, Metric]
) -> list[object]:
    figures = [figure(values.get(name, nan), metric) for name, metric in metrics.items()]
    return [rate, percent(counts.rate), *count_cells(counts), *figures]


def _rows(results: Results, metrics: Mapping[str, Metric]) -> list[list[object]]:
    rows: list[list[object]] = [["Language", *_headings(metrics)]]
    for language, own in results.languages.items():
        for system in own.systems:
            cells = _cells(own.headline.upper(), own.headline_counts(system), system.metrics, metrics)
            rows.append([language, system.name, system.totals.utterances, *cells])
    means = {name: results.mean(name) for name in metrics if name != "wer" or not results.without_words}
    for name, average in results.average.items():
        figures = [
            figure(means[each][name] if each in means else nan, metric) for each, metric in metrics.items()
        ]
        rows.append(["Mean", name, "", "", percent(average), "", "", "", "", *figures])
    return rows


def _group_table(groupings: "Mapping[str, Grouping]", metrics: Mapping[str, Metric]) -> str:
    field = next(iter(groupings.values())).field
    rows: list[list[object]] = [["Language", field, *_headings(metrics)]]
    for language, grouping in groupings.items():
        for group in grouping.groups:
            for system in group.systems:
                cells = _cells(grouping_rate(grouping), system.counts, system.metrics, metrics)
                rows.append([language, group.value or NO_VALUE, system.name, group.utterances, *cells])
    return table(rows, left=(0, 1, 2, 4))


def mean_notes(results: Results) -> list[str]:
    notes = ["The mean counts each language once, in its own unit."]
    return notes + undefined_notes(results.not_averaged.items())


def _metric_notes(results: Results, metrics: Mapping[str, Metric]) -> Iterator[str]:
    """What keeps a language out of a metric's mean, beyond what keeps it out of the mean error rate."""
    if "wer" in metrics and (wordless := results.without_words):
        yield f"WER has no mean, since it counts each character as a word in {', '.join(wordless)}."
    for name, system in product(metrics, results.system_names):
        known = results.not_averaged.get(system, ())
        if own := [k for k, value in results.rates(system, name).items() if isnan(value) and k not in known]:
            yield from undefined_notes([(f"{system}'s {name.upper()}", own)])


def undefined_notes(undefined: Iterable[tuple[str, list[str]]]) -> list[str]:
    """For systems, each with the languages in which its score is undefined."""
    return [
        f"Not in the mean of {system}, since the rate is undefined: {', '.join(languages)}"
        for system, languages in undefined
    ]


def language_footnotes(results: Results, folders: bool = True) -> list[str]:
    """As `footnotes`, with a signature for each language."""
    each = list(results.languages.values())
    scored = sum(own.systems[0].totals.utterances for own in each)
    systems = [system for own in each for system in own.systems]
    missing, extra = (sum(len(getattr(s, kind)) for s in systems) for kind in ("missing", "extra"))
    lines = [f"Utterances: {scored} scored, {missing} missing, {extra} extra."]
    for language, own in results.languages.items():
        lines += [f"  {language}, {unmatched_note(*found)}" for found in unmatched(own)]
    lines += [*speaker_notes(each), *pairing_notes(each)]
    lines += reading_notes(results.sources, results.left_out, folders)
    return lines + [
        f"Signature of {language}: {own.signature}" for language, own in results.languages.items()
    ]


def notebook_table(results: Results) -> str:
    return html_table(_rows(results, {}), [*mean_notes(results), *language_footnotes(results, folders=False)])
