"""Tables of scores: for a terminal, by group, and for a notebook."""

from collections.abc import Iterable, Mapping
from math import isnan
from os.path import basename, normpath
from typing import TYPE_CHECKING

from normwer.reports.terminal import as_lines, paragraphs, printable, table
from normwer.scoring.counts import ERROR_RATES, Counts
from normwer.scoring.metric import Metric
from normwer.scoring.results import Scores
from normwer.utterance import LeftOut, Source

if TYPE_CHECKING:
    from normwer.analysis.groups import Grouping

NO_VALUE = "(none)"
_IDS_SHOWN = 3


def heading(name: str, metric: Metric) -> str:
    return f"{name.upper()} %" if metric.is_rate else name.upper()


def figure(value: float, metric: Metric) -> str:
    return percent(value) if metric.is_rate or isnan(value) else f"{value:.3f}"


def percent(rate: float, sign: str = "") -> str:
    return "n/a" if isnan(rate) else f"{100 * rate:{sign if round(100 * rate, 2) else ''}z.2f}"


def rate_name(unit: str) -> str:
    return ERROR_RATES[unit].upper()


def _headings(result: Scores) -> list[str]:
    return [*map(heading, result.metric_objects, result.metric_objects.values()), "S", "D", "I", "N"]


def _cells(result: Scores, values: Mapping[str, float], counts: Counts) -> list[object]:
    figures = [figure(values[name], metric) for name, metric in result.metric_objects.items()]
    return [*figures, counts.substitutions, counts.deletions, counts.insertions, counts.reference]


def _rows(result: Scores) -> list[list[object]]:
    rows = [[s.name, *_cells(result, s.metrics, getattr(s.totals, result.unit))] for s in result.systems]
    return [["System", *_headings(result)], *rows]


def score_report(result: Scores, sections: Iterable[str] = ()) -> str:
    """`sections` stand between the table and the footnotes."""
    return paragraphs(table(_rows(result)), *sections, as_lines(footnotes(result)))


def unmatched(result: Scores) -> list[tuple[str, str, list[str]]]:
    """Each system's name with its missing ids, and with its extra ones, where it has any."""
    return [(s.name, k, ids) for s in result.systems for k in ("missing", "extra") if (ids := getattr(s, k))]


def footnotes(result: Scores, folders: bool = True) -> list[str]:
    """How the inputs were read and joined, and the signature. Every report ends with these."""
    totals, unit = result.systems[0].totals, result.unit
    missing, extra = (sum(len(getattr(s, kind)) for s in result.systems) for kind in ("missing", "extra"))
    lines = [f"Utterances: {totals.utterances} scored, {missing} missing, {extra} extra. Counts are {unit}."]
    for name, kind, ids in unmatched(result):
        more = ", ..." if len(ids) > _IDS_SHOWN else ""
        lines.append(f"  {name}: {len(ids)} {kind} ({', '.join(ids[:_IDS_SHOWN])}{more})")
    if several := totals.several_references:
        lines.append(f"{several} have several references. The closest counts, so N depends on the system.")
    if by_order := [system.name for system in result.systems if system.paired_by_order]:
        lines.append(f"Paired by order, not by id: {', '.join(by_order)}")
    lines += reading_notes(result.sources, result.left_out, folders)
    return [*lines, f"Signature: {result.signature}"]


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


def group_report(result: Scores, grouping: "Grouping") -> str:
    rows: list[list[object]] = [[grouping.field, "System", "Utterances", *_headings(result)]]
    rows += [
        [group.value or NO_VALUE, s.name, group.utterances, *_cells(result, s.metrics, s.counts)]
        for group in grouping.groups
        for s in group.systems
    ]
    spread = [
        [f"{rate_name(grouping.unit)} % by {grouping.field}", "Mean", "SD", "Median"],
        *([s.name, *map(percent, (s.mean, s.std, s.median))] for s in grouping.spread),
    ]
    return paragraphs(table(rows, left=(0, 1)), table(spread))


def notebook_table(result: Scores) -> str:
    """A fragment of HTML, which takes its look from the notebook."""
    head, *rows = _rows(result)
    headings = "".join(f"<th>{_html(cell)}</th>" for cell in head)
    body = "".join(
        f'<tr><th style="text-align:start"><bdi>{_html(name)}</bdi></th>'
        f"{''.join(f'<td>{_html(cell)}</td>' for cell in cells)}</tr>"
        for name, *cells in rows
    )
    notes = "<br>".join(map(_html, footnotes(result, folders=False)))
    # The classes stop Jupyter from reading text between dollar signs as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><table><thead><tr>{headings}</tr></thead>'
        f"<tbody>{body}</tbody></table><p><small>{notes}</small></p></div>"
    )


def _html(value: object) -> str:
    from html import escape

    return escape(printable(str(value)))
