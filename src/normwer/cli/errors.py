"""normwer errors"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import click

from normwer.analysis.effects import StepEffect, rescorings
from normwer.analysis.errors import SHORTEST_RUN, runs_in
from normwer.api.alignments import Alignment
from normwer.api.files import score_files
from normwer.api.options import Workers
from normwer.api.result import Result
from normwer.base.records import plain
from normwer.cli.inputs import read_options
from normwer.cli.options import json_option, profile_options, worker_options
from normwer.cli.progress import progress
from normwer.formats import ReadOptions
from normwer.normalizers.profile import Profile, load_profile
from normwer.reports import findings
from normwer.reports.alignments import alignment_text
from normwer.reports.exports import to_json
from normwer.reports.scores import score_report

_WORST_UNASKED = 5


class Wanted(NamedTuple):
    alignments: bool
    wrong: bool
    worst: int | None
    ids: tuple[str, ...]
    confusions: bool
    runs: bool
    effects: bool
    against: tuple[str, ...]


@click.command("errors")
@click.argument("reference")
@click.argument("hypotheses", nargs=-1)
@profile_options
@click.option("--alignments", is_flag=True, help="Align every utterance.")
@click.option("--wrong", is_flag=True, help="Align the utterances that have errors.")
@click.option("--worst", type=click.IntRange(min=1), metavar="N", help="Align the N with most errors.")
@click.option("--id", "ids", multiple=True, metavar="ID", help="Align this utterance. May be repeated.")
@click.option("--raw", is_flag=True, help="Align the raw text, and name the rules that touched it.")
@click.option("--confusions", is_flag=True, help="List what is most substituted, deleted and inserted.")
@click.option("--runs", is_flag=True, help="List hallucinated and skipped passages.")
@click.option("--effects", is_flag=True, help="Show how each step changes each score, and what it matched.")
@click.option("--against", multiple=True, metavar="PROFILE", help="Rank under this too. May be repeated.")
@click.option(
    "--top",
    type=click.IntRange(min=0),
    default=10,
    metavar="N",
    help="Rows in a list; 0 for all.  [default: 10]",
)
@click.option(
    "--min-run",
    type=click.IntRange(min=1),
    metavar="N",
    help="The shortest run.  [default: 5 words, 8 characters]",
)
@click.option(
    "--width", type=click.IntRange(min=20), metavar="N", help="Wrap here.  [default: the terminal's]"
)
@json_option
@read_options
@worker_options
def command(
    reference: str,
    hypotheses: tuple[str, ...],
    profile: Profile,
    raw: bool,
    top: int,
    min_run: int | None,
    width: int | None,
    as_json: bool,
    reading: ReadOptions,
    workers: Workers,
    **asked: Any,
) -> None:
    """Show where the HYPOTHESES differ from the REFERENCE, and what normalization forgave.

    With nothing else asked for: the five worst utterances, the confusions and the runs.
    """
    wanted = Wanted(**asked)
    if not any(wanted):
        wanted = wanted._replace(worst=_WORST_UNASKED, confusions=True, runs=True)
    others = list(map(load_profile, wanted.against))
    result = score_files(reference, hypotheses, profile, None, reading, workers, progress)
    shortest, most = min_run or SHORTEST_RUN[result.unit], top or None
    names = [system.name for system in result.systems]

    found: dict[str, Any] = {}
    if wanted.alignments or wanted.wrong or wanted.worst or wanted.ids or raw:
        found["alignments"] = _alignments(result, wanted)
    if wanted.confusions:
        found["confusions"] = [result.confusions(name, top=most) for name in names]
    if wanted.runs:
        found["runs"] = [run for name in names for run in result.runs(name, shortest=shortest)]
    if wanted.effects:
        found["effects"] = _effects(result, most)
    if others:
        found["rankings"] = result.rankings(*others)

    if as_json:
        if "alignments" in found:
            found["alignments"] = [each.to_dict(raw) for each in found["alignments"]]
        click.echo(to_json({**result.to_dict(), "unit": result.unit, **plain(found)}))
    else:
        aligned = [
            alignment_text(a.pair, a.tracer if raw else None, width, runs_in(a.pair, shortest))
            for a in found.get("alignments", ())
        ]
        click.echo(score_report(result, [*aligned, *_tables(result, found, most)]))


def _alignments(result: Result, wanted: Wanted) -> list[Alignment]:
    wrong = wanted.wrong or not (wanted.alignments or wanted.ids)
    return [
        alignment
        for system in result.systems
        for alignment in result.alignments(system.name, wrong=wrong, worst=wanted.worst, ids=wanted.ids)
    ]


def _effects(result: Result, top: int | None) -> list[StepEffect]:
    with progress("Leaving out each step", rescorings(result.profile)) as advance:
        return result.effects(top=top, on_progress=advance)


def _tables(result: Result, found: dict[str, Any], top: int | None) -> Iterator[str]:
    yield from map(findings.confusion_report, found.get("confusions", ()))
    for system in result.systems if "runs" in found else ():
        yield findings.run_report(
            system.name, [run for run in found["runs"] if run.system == system.name], top
        )
    if "effects" in found:
        yield findings.effect_report(found["effects"], result.unit)
    if "rankings" in found:
        yield findings.ranking_report(found["rankings"])
