"""normwer filter"""

import click

from normwer.api.options import Workers
from normwer.api.shards.filtering import Filtered, filter_files
from normwer.cli.inputs import input_options
from normwer.cli.options import profile_or_auto_options, worker_options
from normwer.formats import ReadOptions
from normwer.formats.format import STDIN
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.profile import Profile
from normwer.reports.scores import reading_notes
from normwer.reports.terminal import as_lines


@click.command("filter")
@click.argument("manifest")
@click.option(
    "--max", "max_rate", required=True, metavar="RATE", help="The highest error rate to keep, such as 10%."
)
@click.option(
    "--metric", metavar="NAME", help="The error rate to limit.  [default: that of the profile's unit]"
)
@profile_or_auto_options
@click.option(
    "-o", "--output", default=STDIN, metavar="PATH", help="Write the kept rows here, not to standard output."
)
@click.option("--rejected", metavar="PATH", help="Write the other rows here.")
@click.option("-q", "--quiet", is_flag=True, help="Leave out the summary on standard error.")
@input_options
@worker_options
def command(
    manifest: str,
    max_rate: str,
    metric: str | None,
    profile: Profile | AutoProfile,
    output: str,
    rejected: str | None,
    quiet: bool,
    read_options: ReadOptions,
    workers: Workers,
) -> None:
    """Copy the rows of MANIFEST whose error rate is within a limit.

    MANIFEST holds both sides, as JSON Lines, CSV, TSV or Parquet. A folder of shards, or a pattern in quotes,
    is written file by file to the folders that -o and --rejected name.
    """
    done = filter_files(manifest, output, rejected, profile, max_rate, metric, read_options, workers)
    if not quiet:
        click.echo(as_lines(_summary(done, read_options)), err=True)


def _summary(done: Filtered, options: ReadOptions) -> list[str]:
    rate = done.metric.upper() if done.metric else "each language's error rate"
    limit = f"Limit: {rate} at most {100 * done.max_rate:.10g}%"
    if len(done.hypothesis_columns) > 1:
        limit += f", for each of {', '.join(done.hypothesis_columns)}"
    lines = [f"Rows: {done.kept:,} kept, {done.rejected:,} rejected, {done.left_out:,} left out. {limit}."]
    if done.missing:
        treated = "left out" if options.missing == "skip" else "scored as empty"
        lines.append(f"Utterances without a hypothesis, {treated}: {done.missing:,}")
    lines += reading_notes([], done.reasons)
    lines += [f"Signature: {done.signature}"] if done.signature else []
    return lines + [f"Signature of {language}: {own}" for language, own in done.signatures.items()]
