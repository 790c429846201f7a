"""normwer score"""

from collections.abc import Iterator
from contextlib import ExitStack
from os.path import abspath, dirname, isdir, isfile, realpath, splitext
from typing import TYPE_CHECKING, Any

import click

from normwer.api.calls import score_files
from normwer.api.options import scoring_for_a_report
from normwer.api.result import LanguageResults, Result
from normwer.base.errors import InputError
from normwer.base.output import write_atomically
from normwer.base.records import plain
from normwer.cli.gates import Gate, fail_above_option
from normwer.cli.inputs import input_options
from normwer.cli.options import (
    inputs_named,
    json_option,
    metrics_option,
    profile_or_auto_options,
    progress,
    worker_options,
)
from normwer.normalizers.auto import AutoProfile
from normwer.reports.exports import to_json, writer_for
from normwer.reports.scores import score_report

if TYPE_CHECKING:
    from normwer.analysis.audio import AudioFolder


@click.command("score")
@click.argument("reference")
@click.argument("hypotheses", nargs=-1)
@profile_or_auto_options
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
    "--audio", metavar="FOLDER", help="Give the report a player for each utterance with a file here."
)
@click.option("--no-effects", is_flag=True, help="Leave each step's effect out of the report.")
@fail_above_option
@json_option
@input_options
@worker_options
def command(
    metrics: str | None,
    by: tuple[str, ...],
    utterances: str | None,
    html: str | None,
    audio: str | None,
    no_effects: bool,
    gate: Gate,
    as_json: bool,
    **inputs: Any,
) -> None:
    """Score each system's HYPOTHESES against the REFERENCE.

    Without HYPOTHESES, REFERENCE holds both sides: a table, a folder of shards, or a pattern in quotes.
    """
    if html and utterances and realpath(html) == realpath(utterances):
        raise InputError("--html and --utterances name the same file", html)
    recordings = _audio_folder(audio, html)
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
            inputs["workers"] = outputs.enter_context(
                scoring_for_a_report(inputs["profile"], inputs["workers"])
            )
        if isinstance(inputs["profile"], AutoProfile):
            by = tuple(field for field in by if field != "language")  # That is its table already.
        keep_pairs = bool(by or utterances or html)
        result = score_files(metrics=metrics, keep_pairs=keep_pairs, utterances=folder, **inputs)
        if isinstance(result, LanguageResults):
            printed = _by_language(result, by, as_json, with_metrics=metrics is not None)
        else:
            printed = _as_one(result, by, as_json)
        if utterances:
            from normwer.analysis.groups import utterance_records

            write_records(table, utterance_records(result))
        if html:
            page.writelines(_html(result, html, by, recordings, effects=not no_effects))
    click.echo(printed)
    gate(result)


def _as_one(result: Result, by: tuple[str, ...], as_json: bool) -> str:
    groupings = list(map(result.groups, by))
    if as_json:
        return to_json(result.to_dict() | ({"by": plain(groupings)} if by else {}))
    return score_report(result, groupings=groupings)


def _by_language(results: LanguageResults, by: tuple[str, ...], as_json: bool, with_metrics: bool) -> str:
    from normwer.reports.languages import language_report

    groupings = list(map(results.groups, by))
    if not as_json:
        return language_report(results, with_metrics, groupings)
    more = {name: {"by": [each[name].to_dict() for each in groupings]} for name in results.languages if by}
    return to_json(results.to_dict(more))


def _audio_folder(audio: str | None, html: str | None) -> "AudioFolder | None":
    if audio is None:
        return None
    if html is None:
        raise InputError("--audio adds players to the report, so it needs --html FILE")
    from normwer.analysis.audio import AudioFolder

    return AudioFolder(audio)


def _html(
    result: Result | LanguageResults,
    path: str,
    by: tuple[str, ...],
    audio: "AudioFolder | None",
    effects: bool,
) -> Iterator[str]:
    from normwer.analysis.effects import rescorings
    from normwer.reports.html import html_parts

    each = result.languages.values() if isinstance(result, LanguageResults) else [result]
    notes: list[str] = []
    with progress("Writing the report", sum(rescorings(own.profile) for own in each)) as advance:
        page = html_parts(
            result,
            by=by or None,
            effects=effects,
            audio=audio,
            page_folder=dirname(abspath(path)),
            on_progress=advance,
            on_note=notes.append,
        )
    for note in notes:
        click.echo(note, err=True)
    return page
