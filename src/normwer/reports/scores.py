"""Tables of scores: for a terminal, by group, and for a notebook."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from math import isnan
from operator import attrgetter
from os.path import basename, normpath
from typing import TYPE_CHECKING

from normwer.reports.terminal import as_lines, listing, paragraphs, printable, table
from normwer.scoring.counts import ERROR_RATES, Counts
from normwer.scoring.metric import Metric
from normwer.scoring.metrics.rates import Rate
from normwer.scoring.results import Scores
from normwer.utterance import LeftOut, Source

if TYPE_CHECKING:
    from normwer.analysis.groups import Grouping

NO_VALUE = "(none)"
ERROR_HEADING = "Error %"
"""Above error rates that are not all in one unit."""
_IDS_SHOWN, _ASSIGNMENTS_SHOWN = 3, 20


def heading(name: str, metric: Metric) -> str:
    return f"{name.upper()} %" if metric.is_rate else name.upper()


def figure(value: float, metric: Metric) -> str:
    return percent(value) if metric.is_rate or isnan(value) else f"{value:.3f}"


def shown_score(value: float, metric: Metric) -> str:
    """As `figure`, for a sentence: a rate has its sign."""
    return figure(value, metric) + "%" * (metric.is_rate and not isnan(value))


def percent(rate: float, sign: str = "") -> str:
    return "n/a" if isnan(rate) else f"{100 * rate:{sign if round(100 * rate, 2) else ''}z.2f}"


def rate_name(unit: str) -> str:
    return ERROR_RATES[unit].upper()


def main_metrics(result: Scores) -> dict[str, Metric]:
    """Those that get a column. Details that have nothing to break down are among them."""
    metrics = result.metric_objects
    return {name: metric for name, metric in metrics.items() if not metric.is_detail} or dict(metrics)


def defined_details(result: Scores) -> dict[str, Metric]:
    main = main_metrics(result)
    return {
        name: metric
        for name, metric in result.metric_objects.items()
        if name not in main and not all(isnan(system.metrics[name]) for system in result.systems)
    }


def detail_rows(result: Scores) -> list[list[object]]:
    """A row for each detail. For each system it has the value, and how many that is a share of."""
    rows: list[list[object]] = []
    for name, metric in defined_details(result).items():
        rows.append([heading(name, metric)])
        for system in result.systems:
            whole = round(system.totals.statistics[name][1]) if isinstance(metric, Rate) else ""
            rows[-1] += figure(system.metrics[name], metric), whole
    return rows


def detail_headings(systems: Iterable[str]) -> list[str]:
    return ["Detail", *(cell for name in systems for cell in (name, "of"))]


def assignment_lines(result: Scores) -> Iterator[tuple[str, str, str]]:
    """Each system and recording, with its speakers in one line."""

    def shown(speaker: str | None) -> str:
        return "(nobody)" if speaker is None else speaker or NO_VALUE

    for system in result.systems:
        for recording, own in groupby(system.assignments, attrgetter("recording")):
            pairs = [f"{shown(each.reference)} = {shown(each.hypothesis)}" for each in own]
            yield system.name, recording, ", ".join(pairs)


def assignment_report(results: Iterable[Scores]) -> str:
    rows = [row for result in results for row in assignment_lines(result)]
    headings = ["System", "Recording", "Speakers: the reference's = the system's"]
    more = f"\nand {len(rows) - _ASSIGNMENTS_SHOWN:,} more, which the JSON lists"
    return listing(headings, rows[:_ASSIGNMENTS_SHOWN], (0, 1, 2)) + more * (len(rows) > _ASSIGNMENTS_SHOWN)


def _headings(result: Scores, has_characters: bool = False) -> list[str]:
    """`has_characters` says that some languages' words are single characters, so that no WER covers all."""
    metrics = main_metrics(result).items()
    titles = [ERROR_HEADING if has_characters and name == "wer" else heading(name, m) for name, m in metrics]
    return [*titles, "S", "D", "I", "N"]


def count_cells(counts: Counts) -> list[object]:
    return [counts.substitutions, counts.deletions, counts.insertions, counts.reference]


def _cells(result: Scores, values: Mapping[str, float], counts: Counts) -> list[object]:
    figures = [figure(values[name], metric) for name, metric in main_metrics(result).items()]
    return [*figures, *count_cells(counts)]


def _rows(result: Scores, has_characters: bool = False) -> list[list[object]]:
    rows = [[s.name, *_cells(result, s.metrics, result.headline_counts(s))] for s in result.systems]
    return [["System", *_headings(result, has_characters)], *rows]


def score_report(result: Scores, sections: Iterable[str] = (), groupings: "Sequence[Grouping]" = ()) -> str:
    """`sections` and `groupings` stand between the table and the footnotes."""
    warnings = [character_note(grouping) for grouping in groupings if grouping.by_character]
    groups = [group_report(result, grouping, bool(warnings)) for grouping in groupings]
    notes = as_lines([*warnings, *footnotes(result)])
    details = listing(detail_headings(system.name for system in result.systems), detail_rows(result))
    opening = table(_rows(result, bool(warnings))), details, assignment_report([result])
    return paragraphs(*opening, *sections, *groups, notes)


def character_note(grouping: "Grouping") -> str:
    return (
        f"In {', '.join(grouping.by_character)} this profile counts each character as a word, so these rates "
        "are not word error rates. The profile auto scores each language by its own rules and unit."
    )


def unmatched(result: Scores) -> list[tuple[str, str, list[str]]]:
    """Each system's name with its missing ids, and with its extra ones, where it has any."""
    return [(s.name, k, ids) for s in result.systems for k in ("missing", "extra") if (ids := getattr(s, k))]


def footnotes(result: Scores, folders: bool = True) -> list[str]:
    """How the inputs were read and joined, and the signature. Every report ends with these."""
    totals, unit = result.systems[0].totals, result.unit
    missing, extra = (sum(len(getattr(s, kind)) for s in result.systems) for kind in ("missing", "extra"))
    lines = [f"Utterances: {totals.utterances} scored, {missing} missing, {extra} extra. Counts are {unit}."]
    lines += [f"  {unmatched_note(*each)}" for each in unmatched(result)]
    lines += [*speaker_notes([result]), *pairing_notes([result])]
    lines += reading_notes(result.sources, result.left_out, folders)
    return [*lines, f"Signature: {result.signature}"]


def unmatched_note(system: str, kind: str, ids: list[str]) -> str:
    more = ", ..." if len(ids) > _IDS_SHOWN else ""
    return f"{system}: {len(ids)} {kind} ({', '.join(ids[:_IDS_SHOWN])}{more})"


def speaker_notes(results: Iterable[Scores]) -> list[str]:
    lines: dict[str, None] = {}
    for result in results:
        if name := result.speaker_rate:
            lines[f"S, D, I and N are those of {name.upper()}, which compares speaker by speaker."] = None
            if (plain := ERROR_RATES[result.unit]) in result.metric_objects:
                cost = "take all words in one order, so they also count overlap that is cut differently"
                lines[f"{plain.upper()} and its alignments {cost}."] = None
    return list(lines)


def pairing_notes(results: Sequence[Scores]) -> list[str]:
    lines = []
    if several := sum(result.systems[0].totals.several_references for result in results):
        lines.append(f"{several} have several references. The closest counts, so N depends on the system.")
    if by_order := {s.name: None for result in results for s in result.systems if s.paired_by_order}:
        lines.append(f"Paired by order, not by id: {', '.join(by_order)}")
    return lines


def reading_notes(sources: Iterable[Source], left_out: Iterable[LeftOut], folders: bool = True) -> list[str]:
    """What each input was read as, and what in it is not scored."""

    def shown(name: str) -> str:
        return name if folders else basename(normpath(name))

    notes: dict[str, list[str]] = {}
    for source in sources:
        shape = f" ({source.shape})" if source.shape else ""
        notes.setdefault(f"Read as {source.format}{shape}", []).append(shown(source.name))
    for name, what, number in left_out:
        notes.setdefault(f"Left out of {shown(name)}", []).append(f"{what} ({number:,})")
    return [f"{start}: {', '.join(items)}" for start, items in notes.items()]


def grouping_rate(grouping: "Grouping") -> str:
    return (grouping.headline or ERROR_RATES[grouping.unit]).upper()


def group_report(result: Scores, grouping: "Grouping", has_characters: bool = False) -> str:
    rate = ERROR_HEADING if has_characters else f"{grouping_rate(grouping)} %"
    rows: list[list[object]] = [[grouping.field, "System", "Utterances", *_headings(result, has_characters)]]
    rows += [
        [group.value or NO_VALUE, s.name, group.utterances, *_cells(result, s.metrics, s.counts)]
        for group in grouping.groups
        for s in group.systems
    ]
    spread = [
        [f"{rate} by {grouping.field}", "Mean", "SD", "Median"],
        *([s.name, *map(percent, (s.mean, s.std, s.median))] for s in grouping.spread),
    ]
    return paragraphs(table(rows, left=(0, 1)), table(spread))


def notebook_table(result: Scores) -> str:
    notes = footnotes(result, folders=False)
    if not (details := detail_rows(result)):
        return html_table(_rows(result), notes)
    headings = detail_headings(system.name for system in result.systems)
    return html_table(_rows(result), []) + html_table([[*headings], *details], notes)


def html_table(cells: list[list[object]], lines: list[str]) -> str:
    """A fragment of HTML, which takes its look from the notebook. `lines` stand below the table."""
    head, *rows = cells
    headings = "".join(f"<th>{_html(cell)}</th>" for cell in head)
    body = "".join(
        f'<tr><th style="text-align:start"><bdi>{_html(name)}</bdi></th>'
        f"{''.join(f'<td>{_html(cell)}</td>' for cell in cells)}</tr>"
        for name, *cells in rows
    )
    notes = "<br>".join(map(_html, lines))
    # The classes stop Jupyter from reading text between dollar signs as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><table><thead><tr>{headings}</tr></thead>'
        f"<tbody>{body}</tbody></table><p><small>{notes}</small></p></div>"
    )


def _html(value: object) -> str:
    from html import escape

    return escape(printable(str(value)))
