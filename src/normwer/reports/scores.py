"""The table of scores."""

from math import isnan

from normwer.reports.terminal import printable, table
from normwer.scoring.metric import Metric
from normwer.scoring.results import Result

_IDS_SHOWN = 3


def heading(name: str, metric: Metric) -> str:
    return f"{name.upper()} %" if metric.is_rate else name.upper()


def figure(value: float, metric: Metric) -> str:
    return "n/a" if isnan(value) else f"{100 * value:.2f}" if metric.is_rate else f"{value:.3f}"


def score_report(result: Result) -> str:
    metrics, unit = result.metric_objects, result.profile.conventions.unit
    rows: list[list[object]] = [["System", *map(heading, metrics, metrics.values()), "S", "D", "I", "N"]]
    for system in result.systems:
        counts = getattr(system.totals, unit)
        figures = [figure(system.metrics[name], metric) for name, metric in metrics.items()]
        rows.append(
            [
                system.name,
                *figures,
                counts.substitutions,
                counts.deletions,
                counts.insertions,
                counts.reference,
            ]
        )
    return "\n".join([table(rows), "", *footnotes(result)])


def footnotes(result: Result) -> list[str]:
    """How the inputs were read and joined, and the signature. Every report ends with these."""
    totals = result.systems[0].totals
    missing, extra = (sum(len(getattr(s, kind)) for s in result.systems) for kind in ("missing", "extra"))
    unit = result.profile.conventions.unit
    lines = [f"Utterances: {totals.utterances} scored, {missing} missing, {extra} extra. Counts are {unit}."]
    for system in result.systems:
        for kind, ids in (("missing", system.missing), ("extra", system.extra)):
            if ids:
                more = ", ..." if len(ids) > _IDS_SHOWN else ""
                lines.append(f"  {system.name}: {len(ids)} {kind} ({', '.join(ids[:_IDS_SHOWN])}{more})")
    if totals.several_references:
        several = totals.several_references
        lines.append(f"{several} have several references. The closest counts, so N depends on the system.")
    by_format: dict[str, list[str]] = {}
    for source in result.sources:
        by_format.setdefault(source.format, []).append(source.name)
    lines += [f"Read as {name}: {', '.join(files)}" for name, files in by_format.items()]
    return [printable(line) for line in (*lines, f"Signature: {result.signature}")]
