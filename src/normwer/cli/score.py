"""normwer score"""

from contextlib import ExitStack
from os.path import isdir, isfile, realpath, splitext
from typing import Any

import click

from normwer.api.calls import score_files
from normwer.base.errors import InputError
from normwer.base.output import write_atomically
from normwer.base.records import plain
from normwer.cli.inputs import input_options
from normwer.cli.options import (
    inputs_named,
    json_option,
    metrics_option,
    profile_options,
    progress,
    worker_options,
)
from normwer.reports.exports import to_json, writer_for
from normwer.reports.scores import group_report, score_report


@click.command("score")
@click.argument("reference")
@click.argument("hypotheses", nargs=-1)
@profile_options
@metrics_option("The metrics to compute.  [default: wer,cer,ser]")
@click.option(
    "--by", multiple=True, metavar="FIELD", help="Score by speaker or another field. May be repeated."
)
@click.option(
    "--utterances",
    metavar="PATH",
    help="Write each utterance's counts to a .csv or .jsonl file, or to a folder, a file for each shard.",
)
@click.option("--html", metavar="FILE", help="Write a report that opens in a browser.")
@click.option(
    "--no-effects", is_flag=True, help="Leave each step's effect, the slow part, out of the report."
)
@json_option
@input_options
@worker_options
def command(
    metrics: str | None,
    by: tuple[str, ...],
    utterances: str | None,
    html: str | None,
    no_effects: bool,
    as_json: bool,
    **inputs: Any,
) -> None:
    """Score each system's HYPOTHESES against the REFERENCE.

    Without HYPOTHESES, REFERENCE holds both sides: a table, a folder of shards, or a pattern in quotes.
    """
    if html and utterances and realpath(html) == realpath(utterances):
        raise InputError("--html and --utterances name the same file", html)
    folder = None
    if utterances and not inputs["hypotheses"] and (isdir(utterances) or not splitext(utterances)[1]):
        folder, utterances = utterances, None
    spared = inputs_named(inputs["profile"], outputs=("html", "utterances")) if html or utterances else []
    with ExitStack() as outputs:
        # Opened first, so that a path that cannot be written is refused before the work is done.
        if utterances is not None:
            write_records = writer_for(utterances)
            table = outputs.enter_context(write_atomically(utterances, spared))
        if html is not None:
            page = outputs.enter_context(write_atomically(html, spared))
            if isfile(html) and splitext(html)[1].lower() not in (".html", ".htm"):
                raise InputError("is not an HTML file, and --html would replace it; name the report", html)
        keep_pairs = bool(by or utterances or html)
        result = score_files(metrics=metrics, keep_pairs=keep_pairs, utterances=folder, **inputs)
        groupings = list(map(result.groups, by))
        if utterances:
            from normwer.analysis.groups import utterance_records

            write_records(table, utterance_records(result))
        if html:
            from normwer.analysis.effects import rescorings
            from normwer.reports.html import html_report

            with progress("Writing the report", rescorings(result.profile)) as advance:
                page.write(html_report(result, by=by or None, effects=not no_effects, on_progress=advance))
    if as_json:
        click.echo(to_json(result.to_dict() | ({"by": plain(groupings)} if by else {})))
    else:
        click.echo(score_report(result, [group_report(result, grouping) for grouping in groupings]))
