"""normwer run, verify and leakage"""

from typing import Any

import click
from msgspec.structs import asdict

from normwer.api.options import Workers
from normwer.base.errors import InputError, Message
from normwer.cli.main import as_flag
from normwer.cli.options import PROFILE_HELP, json_option, progress, settings_option, worker_options
from normwer.formats import ReadOptions
from normwer.normalizers.profile import DEFAULT_PROFILE, load_profile
from normwer.protocols import run_protocol, verify_protocol
from normwer.protocols.leakage import SIMILARITY, find_leaks
from normwer.reports.exports import to_json
from normwer.reports.findings import leakage_report
from normwer.reports.terminal import as_lines

data_option = click.option("--data", metavar="FOLDER", help="Where the protocol's transcripts lie.")


@click.command()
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
def run(protocol: str, systems: tuple[str, ...], as_json: bool, workers: Workers, **options: Any) -> None:
    """Run a PROTOCOL, or its lock.json under the locked rules. Exits with 1 if a gate fails."""
    paths = {name: path or None for name, _, path in (system.partition("=") for system in systems)}
    if len(paths) != len(systems) or "" in paths:
        raise InputError("each --system needs a name of its own")
    ran = run_protocol(protocol, systems=paths, **options, **asdict(workers))
    click.echo(to_json(ran.to_dict()) if as_json else repr(ran))
    written = f"Written to {ran.output}" if ran.output else "Nothing was written; name a folder with -o."
    failed = [str(check) for check in ran.gates if as_json and not check.passed]
    click.echo(as_lines([*ran.notes, *failed, written]), err=True)
    raise click.exceptions.Exit(0 if ran.passed else 1)


@click.command()
@click.argument("protocol")
@data_option
@click.option("-o", "--output", metavar="FOLDER", help="The stored outputs, if not in the protocol's folder.")
@json_option
@worker_options
def verify(protocol: str, data: str | None, output: str | None, as_json: bool, workers: Workers) -> None:
    """Run a PROTOCOL or its lock.json again, and name what differs.

    Exits with 1 if a rule, an input or a number does. Other versions are only listed.
    """
    found = verify_protocol(protocol, data=data, output=output, **asdict(workers))
    found.differences = [d._replace(message=Message(d.message).reworded(as_flag)) for d in found.differences]
    click.echo(to_json(found.to_dict()) if as_json else repr(found))
    raise click.exceptions.Exit(0 if found.passed else 1)


@click.command()
@click.argument("test")
@click.argument("training", nargs=-1, required=True)
@click.option("-p", "--profile", help=f"{PROFILE_HELP}  [default: {DEFAULT_PROFILE}]")
@settings_option
@click.option("--similarity", default=SIMILARITY, show_default=True, help="The least for a near match.")
@click.option(
    "--shortest",
    type=int,
    help="A shorter utterance must be a whole training line.  [default: 5 words or 8 characters]",
)
@click.option("--format", metavar="NAME", help="The format of TEST.  [default: by extension]")
@click.option("--encoding", default="utf-8", metavar="NAME", help="The encoding of TEST.")
@click.option("--reference-column", metavar="NAME", help="The column of TEST that holds the text.")
@click.option("--training-format", metavar="NAME", help="The format of TRAINING.  [default: by extension]")
@click.option("--training-encoding", default="utf-8", metavar="NAME", help="The encoding of TRAINING.")
@click.option("--training-column", metavar="NAME", help="The column of TRAINING that holds the text.")
@data_option
@json_option
def leakage(profile: str | None, settings: dict[str, str], as_json: bool, **given: Any) -> None:
    """List the utterances of TEST, a reference file or a protocol, that occur in the TRAINING texts.

    Exits with 1 if there are any.
    """
    if profile or settings:
        given["profile"] = load_profile(profile or DEFAULT_PROFILE, settings)
    for prefix, column in (("", "reference_column"), ("training_", "training_column")):
        format, encoding = given.pop(f"{prefix}format"), given.pop(f"{prefix}encoding")
        given[f"{prefix}reading"] = ReadOptions(format, encoding=encoding, reference_column=given.pop(column))
    with progress("Searching", None) as advance:
        found = find_leaks(**given, on_progress=advance)
    click.echo(to_json(found.to_dict()) if as_json else leakage_report(found))
    raise click.exceptions.Exit(1 if found.leaks else 0)
