"""normwer leakage"""

from collections import Counter

import click

from normwer.cli.options import data_option, json_option, parse_settings, settings_option
from normwer.cli.progress import progress
from normwer.formats import ReadOptions
from normwer.normalizers.profile import DEFAULT_PROFILE, load_profile
from normwer.protocols.leakage import SIMILARITY, Leakage, find_leaks
from normwer.reports.json_text import to_json
from normwer.reports.terminal import printable, table

_EXCERPT = 60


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
    click.echo(to_json(found.to_dict()) if as_json else _report(found))
    if found.leaks:
        raise click.exceptions.Exit(1)


def _report(found: Leakage) -> str:
    parts = []
    for each in found.sets:
        rows = [
            (leak.id, leak.kind, f"{leak.similarity:.2f}", f"{leak.file}:{leak.place}", _excerpt(leak.found))
            for leak in each.leaks
        ]
        if rows:
            parts.append(table([("Id", "Match", "Similarity", "Where", "Found"), *rows], left=(0, 1, 3, 4)))
        kinds = ", ".join(f"{n:,} {kind}" for kind, n in sorted(Counter(row[1] for row in rows).items()))
        summary = f"{each.name}: {len(rows):,} of {each.utterances:,} utterances occur"
        summary += f" in {found.training_lines:,} training lines" + (f" ({kinds})." if kinds else ".")
        parts.append(f"{printable(summary)}\nSignature: {printable(each.signature)}")
    return "\n\n".join(parts)


def _excerpt(text: str) -> str:
    return text if len(text) <= _EXCERPT else text[: _EXCERPT - 3] + "..."
