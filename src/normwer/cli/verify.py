"""normwer verify"""

import click

from normwer.api.options import Workers
from normwer.base.errors import Message
from normwer.cli.main import as_flag
from normwer.cli.options import data_option, json_option, worker_options
from normwer.protocols import verify_protocol
from normwer.reports.exports import to_json


@click.command("verify")
@click.argument("protocol")
@data_option
@click.option("-o", "--output", metavar="FOLDER", help="The stored outputs, if not in the protocol's folder.")
@json_option
@worker_options
def command(protocol: str, data: str | None, output: str | None, as_json: bool, workers: Workers) -> None:
    """Run a PROTOCOL or its lock.json again, and name what differs.

    Exits with 1 if a rule, an input or a number does. Other versions are only listed.
    """
    found = verify_protocol(protocol, data=data, output=output, **workers._asdict())
    found.differences = [d._replace(message=Message(d.message).reworded(as_flag)) for d in found.differences]
    click.echo(to_json(found.to_dict()) if as_json else repr(found))
    if not found.passed:
        raise click.exceptions.Exit(1)
