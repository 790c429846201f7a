"""normwer run"""

import click

from normwer.api.options import Workers
from normwer.base.errors import InputError
from normwer.cli.options import data_option, json_option, worker_options
from normwer.protocols import run_protocol
from normwer.reports.exports import to_json
from normwer.reports.terminal import printable


@click.command("run")
@click.argument("protocol")
@data_option
@click.option("-o", "--output", metavar="FOLDER", help="Write here, not to the protocol's output folder.")
@click.option(
    "--system",
    "systems",
    multiple=True,
    metavar="NAME[=PATH]",
    help="Score only this system, which may be new. In PATH, {set} is each set's name. May be repeated.",
)
@click.option("--only", "sets", multiple=True, metavar="SET", help="Score only this set. May be repeated.")
@json_option
@worker_options
def command(
    protocol: str,
    data: str | None,
    output: str | None,
    systems: tuple[str, ...],
    sets: tuple[str, ...],
    as_json: bool,
    workers: Workers,
) -> None:
    """Run a PROTOCOL, or its lock.json under the locked rules. Exits with 1 if a gate fails."""
    paths = {name: path or None for name, _, path in (system.partition("=") for system in systems)}
    if len(paths) != len(systems) or "" in paths:
        raise InputError("each --system needs a name of its own")
    run = run_protocol(protocol, data=data, output=output, systems=paths, sets=sets, **workers._asdict())
    click.echo(to_json(run.to_dict()) if as_json else repr(run))
    written = f"Written to {run.output}" if run.output else "Nothing was written; name a folder with -o."
    failed = [str(check) for check in run.gates if as_json and not check.passed]
    click.echo("\n".join(map(printable, [*run.notes, *failed, written])), err=True)
    if not run.passed:
        raise click.exceptions.Exit(1)
