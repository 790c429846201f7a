"""normwer score"""

import click

from normwer.cli.inputs import read_options
from normwer.cli.options import json_option, profile_options
from normwer.cli.running import Running, run_options, score_files
from normwer.formats import ReadOptions
from normwer.normalizers.profile import Profile
from normwer.reports.json_text import to_json
from normwer.reports.scores import score_report


@click.command("score")
@click.argument("reference")
@click.argument("hypotheses", nargs=-1)
@profile_options
@click.option("--metrics", metavar="NAME,...", help="The metrics to compute.  [default: wer,cer,ser]")
@json_option
@read_options
@run_options
def command(
    reference: str,
    hypotheses: tuple[str, ...],
    profile: Profile,
    metrics: str | None,
    as_json: bool,
    reading: ReadOptions,
    running: Running,
) -> None:
    """Score each system's HYPOTHESES against the REFERENCE."""
    result = score_files(reference, hypotheses, profile, metrics, reading, running, keep_pairs=False)
    click.echo(to_json(result.to_dict()) if as_json else score_report(result))
