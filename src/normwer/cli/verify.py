"""normwer verify"""

from functools import partial

import click

from normwer.cli.options import json_option
from normwer.cli.run import data_option
from normwer.cli.running import Running, run_options, score_files
from normwer.protocols import verify_protocol
from normwer.reports.json_text import to_json


@click.command("verify")
@click.argument("protocol")
@data_option
@click.option("-o", "--output", metavar="FOLDER", help="The stored outputs, if not in the protocol's folder.")
@json_option
@run_options
def command(protocol: str, data: str | None, output: str | None, as_json: bool, running: Running) -> None:
    """Run a PROTOCOL or its lock.json again, and name what differs.

    Exits with 1 if a rule, an input or a number does. Other versions are only listed.
    """
    scorer = partial(score_files, running=running, keep_pairs=True)
    found = verify_protocol(protocol, data=data, output=output, scorer=scorer)
    click.echo(to_json(found.to_dict()) if as_json else repr(found))
    if not found.passed:
        raise click.exceptions.Exit(1)
