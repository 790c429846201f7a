"""normwer leakage"""

import click

from normwer.cli.options import data_option, json_option, parse_settings, settings_option
from normwer.cli.progress import progress
from normwer.formats import ReadOptions
from normwer.normalizers.profile import DEFAULT_PROFILE, load_profile
from normwer.protocols.leakage import SIMILARITY, find_leaks
from normwer.reports.exports import to_json
from normwer.reports.findings import leakage_report


@click.command("leakage")
@click.argument("test")
@click.argument("training", nargs=-1, required=True)
@click.option("-p", "--profile", help=f"A built-in profile or a YAML file.  [default: {DEFAULT_PROFILE}]")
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
def command(
    test: str,
    training: tuple[str, ...],
    profile: str | None,
    settings: tuple[str, ...],
    similarity: float,
    shortest: int | None,
    format: str | None,
    encoding: str,
    reference_column: str | None,
    training_format: str | None,
    training_encoding: str,
    training_column: str | None,
    data: str | None,
    as_json: bool,
) -> None:
    """List the utterances of TEST, a reference file or a protocol, that occur in the TRAINING texts.

    Exits with 1 if there are any.
    """
    chosen = (
        load_profile(profile or DEFAULT_PROFILE, parse_settings(settings)) if profile or settings else None
    )
    with progress("Searching", None) as advance:
        found = find_leaks(
            test,
            training,
            chosen,
            similarity=similarity,
            shortest=shortest,
            reading=ReadOptions(format, encoding=encoding, reference_column=reference_column),
            training_reading=ReadOptions(
                training_format, encoding=training_encoding, reference_column=training_column
            ),
            data=data,
            on_progress=advance,
        )
    click.echo(to_json(found.to_dict()) if as_json else leakage_report(found))
    if found.leaks:
        raise click.exceptions.Exit(1)
