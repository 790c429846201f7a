"""normwer diff"""

from typing import Any

import click

from normwer.analysis.changes import Diff
from normwer.api.changes import diff_files
from normwer.api.options import Workers
from normwer.cli.compare import EACH_ALONE, metric_option, resampling_options
from normwer.cli.gates import exit_on_failures
from normwer.cli.inputs import input_options
from normwer.cli.main import as_flag
from normwer.cli.options import json_option, number_option, profile_or_auto_options, progress
from normwer.reports.changes import diff_report, failures, language_diff_report
from normwer.reports.exports import to_json
from normwer.scoring.significance import CompareOptions
from normwer.scoring.significance.options import pop_settings


@click.command("diff", context_settings={"show_default": True})
@click.argument("reference")
@click.argument("old")
@click.argument("new")
@profile_or_auto_options
@click.option("--old-system", metavar="NAME", help="The system to take from a stored OLD that has several.")
@number_option("--top", "Rows in a list; 0 for all.", least=0, default=10)
@metric_option
@resampling_options
@json_option
@input_options
@number_option("--jobs", "The most processes to use.  [default: several for a long job]")
def command(top: int, as_json: bool, jobs: int | None, **given: Any) -> None:
    """Show what changed from the OLD system to the NEW one. Exits with 1 if NEW is significantly worse.

    OLD may be a file or folder from score --utterances. With -p auto, each language is tested on its own.
    """
    options, most = CompareOptions(**pop_settings(given)), top or None
    found = diff_files(options=options, workers=Workers(jobs, None, progress), wording=as_flag, **given)
    if as_json:
        click.echo(to_json(found.to_dict(most)))
    elif isinstance(found, Diff):
        click.echo(diff_report(found, most))
    else:
        click.echo(language_diff_report(found, most, EACH_ALONE))
    exit_on_failures(failures(found))
