"""normwer suggest"""

from typing import Any

import click

from normwer.api.calls import score_files
from normwer.api.result import Result
from normwer.cli.inputs import input_options
from normwer.cli.options import json_option, number_option, profile_options, worker_options
from normwer.reports.exports import to_json


@click.command("suggest")
@click.argument("reference")
@click.argument("hypotheses", nargs=-1)
@profile_options
@number_option("--top", "Only the N most frequent rules; 0 for all.  [default: all]", least=0)
@json_option
@input_options
@worker_options
def command(top: int | None, as_json: bool, **inputs: Any) -> None:
    """Print a profile with rules for the recurring differences that look like formatting.

    It extends the profile in use. Review it, save it, and score with it by -p.
    """
    result = score_files(metrics=None, **inputs)
    assert isinstance(result, Result)  # The option refuses auto.
    # Where cpWER is the headline, its errors are the ones to remove.
    suggested = (result.streams() if result.speaker_rate else result).suggest(top=top or None)
    click.echo(to_json({**result.to_dict(), **suggested.to_dict()}) if as_json else str(suggested))
