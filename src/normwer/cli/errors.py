"""normwer errors"""

from collections.abc import Sequence
from typing import Any

import click

from normwer.analysis.errors import runs_in
from normwer.api.calls import score_files
from normwer.api.result import LanguageResults, Result
from normwer.base.errors import InputError
from normwer.base.records import plain
from normwer.cli.inputs import input_options
from normwer.cli.options import json_option, number_option, profile_or_auto_options, progress, worker_options
from normwer.normalizers.profile import load_profile
from normwer.reports import findings
from normwer.reports.consensus import consensus_report
from normwer.reports.exports import to_json
from normwer.reports.languages import language_sections
from normwer.reports.scores import score_report
from normwer.scoring.alignment.runs import SHORTEST_RUN

_WORST_UNASKED = 5


@click.command("errors")
@click.argument("reference")
@click.argument("hypotheses", nargs=-1)
@profile_or_auto_options
@click.option("--alignments", is_flag=True, help="Align every utterance.")
@click.option("--wrong", is_flag=True, help="Align the utterances that have errors.")
@number_option("--worst", "Align the N with most errors.")
@click.option("--id", "ids", multiple=True, metavar="ID", help="Align this utterance. May be repeated.")
@click.option("--raw", is_flag=True, help="Align the raw text, and name the rules that touched it.")
@click.option("--confusions", is_flag=True, help="List what is most substituted, deleted and inserted.")
@click.option("--runs", is_flag=True, help="List hallucinated and skipped passages.")
@click.option("--consensus", is_flag=True, help="List where all systems agree against the reference.")
@click.option("--effects", is_flag=True, help="Show how each step changes each score, and what it matched.")
@click.option("--against", multiple=True, metavar="PROFILE", help="Rank under this too. May be repeated.")
@number_option("--top", "Rows in a list; 0 for all.  [default: 10]", least=0, default=10)
@number_option("--min-run", "The shortest run.  [default: 5 words, 8 characters]")
@number_option("--width", "Wrap here.  [default: the terminal's]", least=20)
@json_option
@input_options
@worker_options
def command(
    alignments: bool,
    wrong: bool,
    worst: int | None,
    ids: tuple[str, ...],
    raw: bool,
    confusions: bool,
    runs: bool,
    consensus: bool,
    effects: bool,
    against: tuple[str, ...],
    top: int,
    min_run: int | None,
    width: int | None,
    as_json: bool,
    **inputs: Any,
) -> None:
    """Show where the HYPOTHESES differ from the REFERENCE, and what normalization forgave.

    With nothing else asked for: the five worst utterances, the confusions and the runs.
    """
    if not any((alignments, wrong, worst, ids, confusions, runs, consensus, effects, against)):
        worst, confusions, runs = _WORST_UNASKED, True, True
    others, most = list(map(load_profile, against)), top or None
    # With --consensus, ids only say where to look.
    wants_alignments = alignments or wrong or worst or raw or (ids and not consensus)
    wrong = wrong or not (alignments or ids)

    def analysed(result: Result, ids: Sequence[str]) -> tuple[dict[str, Any], str]:
        """As JSON and as text, of which only the one that was asked for is whole."""
        shortest = min_run or SHORTEST_RUN[result.unit]
        names = [system.name for system in result.systems]
        # Where cpWER is the headline, its errors are the ones to explain.
        shown = result.streams() if result.speaker_rate and not ids else result
        found: dict[str, Any] = {}
        sections: list[str] = []
        if wants_alignments:
            chosen = [a for name in names for a in shown.alignments(name, wrong=wrong, worst=worst, ids=ids)]
            if as_json:
                found["alignments"] = [each.to_dict(raw) for each in chosen]
            else:
                missing = {system.name: set(system.missing) for system in shown.systems}
                for each in chosen:
                    tracer = each.tracer if raw else None
                    flagged = runs_in(each.pair, shortest, missing[each.pair.system])
                    sections.append(findings.alignment_text(each.pair, tracer, width, flagged))
        if confusions:
            found["confusions"] = [shown.confusions(name, top=most) for name in names]
            sections += map(findings.confusion_report, found["confusions"])
        if runs:
            by_system = {name: shown.runs(name, shortest=shortest) for name in names}
            found["runs"] = [run for own in by_system.values() for run in own]
            sections += [findings.run_report(name, own, most) for name, own in by_system.items()]
        if consensus:
            places = shown.consensus(ids=ids)
            found["consensus"] = places[:most]
            sections.append(consensus_report(places, most))
        if effects:
            from normwer.analysis.effects import rescorings

            with progress("Leaving out each step", rescorings(result.profile)) as advance:
                found["effects"] = result.effects(top=most, on_progress=advance)
            sections.append(findings.effect_report(found["effects"], result.unit))
        if others:
            found["rankings"] = result.rankings(*others)
            sections.append(findings.ranking_report(found["rankings"]))
        return {**result.to_dict(), "unit": result.unit, **plain(found)}, score_report(result, sections)

    result = score_files(metrics=None, **inputs)
    if isinstance(result, Result):
        content, text = analysed(result, ids)
    else:
        each = {name: analysed(result[name], own) for name, own in _ids_by_language(result, ids).items()}
        content = result.to_dict({name: own for name, (own, _) in each.items()})
        text = language_sections(result, {name: own for name, (_, own) in each.items()})
    click.echo(to_json(content) if as_json else text)


def _ids_by_language(results: LanguageResults, ids: Sequence[str]) -> dict[str, list[str]]:
    """The languages to analyse: those that have any of the `ids`, or else all."""
    if not ids:
        return {language: [] for language in results.languages}
    known = {
        pair.id: language for language, own in results.languages.items() for pair in own.systems[0].pairs
    }
    chosen: dict[str, list[str]] = {}
    for id in ids:
        if id not in known:
            raise InputError(f"there is no utterance {id!r}")
        chosen.setdefault(known[id], []).append(id)
    return chosen
