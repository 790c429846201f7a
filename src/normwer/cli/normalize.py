"""normwer normalize"""

import os
from pathlib import Path
from typing import TextIO

import click

from normwer.api.calls import is_pattern, score_files
from normwer.api.options import Workers
from normwer.api.result import LanguageResults, Result
from normwer.base.errors import InputError
from normwer.cli.inputs import input_options
from normwer.cli.options import inputs_named, profile_or_auto_options, progress, worker_options
from normwer.formats import InputFile, ReadOptions
from normwer.formats.format import STDIN, UnwritableError
from normwer.formats.joining.sides import empty_error
from normwer.formats.writing import open_output, rewrite
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.profile import Profile
from normwer.reports.languages import language_footnotes
from normwer.reports.scores import footnotes, reading_notes
from normwer.reports.terminal import as_lines
from normwer.signature import sign
from normwer.utterance import Source, list_left_out

PAIR_FORMATS = {"lines": "{words}", "kaldi": "{id} {words}", "trn": "{words} ({id})"}


@click.command("normalize")
@click.argument("file", default=STDIN)
@profile_or_auto_options
@click.option("-o", "--output", metavar="FILE", help="Write here, not to standard output.")
@click.option("--against", metavar="REF", help="Reconcile FILE with this reference, as scoring does.")
@click.option("--reference-output", metavar="FILE", help="Write the reconciled pair's reference here.")
@click.option(
    "--pair-format",
    type=click.Choice(list(PAIR_FORMATS)),
    help="How to write the reconciled pair.  [default: kaldi where there are ids]",
)
@click.option("-q", "--quiet", is_flag=True, help="Leave out the signature on standard error.")
@input_options
@worker_options
def command(
    file: str,
    profile: Profile | AutoProfile,
    output: str | None,
    against: str | None,
    reference_output: str | None,
    pair_format: str | None,
    quiet: bool,
    read_options: ReadOptions,
    workers: Workers,
) -> None:
    """Normalize FILE or standard input, keeping its format, ids, times and other fields.

    A folder, or a pattern in quotes, is written file by file to the folder that -o names.
    """
    inputs = inputs_named(profile, outputs=("output", "reference_output"))
    if against or reference_output:
        if output and reference_output and Path(output).resolve() == Path(reference_output).resolve():
            raise InputError("the reference and the hypothesis need an output each", output)
        reference, hypotheses = (against, [file]) if against else (file, [])
        with (
            open_output(output, inputs) as heard,
            open_output(reference_output or os.devnull, inputs) as said,
        ):
            result = score_files(reference, hypotheses, profile, ("wer",), read_options, workers)
            if len(result.systems if isinstance(result, Result) else result.system_names) > 1:
                raise InputError("holds several systems; choose one with --hypothesis-column", file)
            notes = _write_reconciled(result, pair_format, said, heard)
    elif pair_format:
        raise InputError("--pair-format needs --against or --reference-output")
    else:
        source = InputFile(file, read_options)
        try:
            if source.is_folder or is_pattern(file) or workers.scheduler is not None:
                notes = _rewrite_shards(file, output, profile, read_options, workers)
            else:
                notes = _rewrite_file(source, output, inputs, profile, workers.jobs)
        except UnwritableError as error:
            raise InputError(f"{error}; to get its normalized text, add --against and a reference") from None
    if not quiet:
        click.echo(as_lines(notes), err=True)


def _write_reconciled(
    result: Result | LanguageResults, format: str | None, said: TextIO, heard: TextIO
) -> list[str]:
    """The two sides as they were scored, for another scorer to count. Utterances that have ids keep them."""
    if isinstance(result, Result):
        pairs, notes = result.pairs, footnotes(result)
    else:
        pairs, notes = result.pairs_of(result.system_names[0]), language_footnotes(result)
    format = format or ("lines" if all(pair.id == str(n) for n, pair in enumerate(pairs, 1)) else "kaldi")
    for pair in pairs:
        for words, output in ((pair.reference_words, said), (pair.hypothesis_words, heard)):
            line = PAIR_FORMATS[format].format(id="_".join(pair.id.split()), words=" ".join(words))
            output.write(line.strip() + "\n")
    return [f"Written as {format}.", *notes]


def _rewrite_file(
    source: InputFile, output: str | None, inputs: list[str], profile: Profile | AutoProfile, jobs: int | None
) -> list[str]:
    if not source.is_pipe and not os.path.getsize(source.path):
        raise empty_error(source)
    with progress("Normalizing", None) as advance, open_output(output, inputs) as stream:
        # A bar would be drawn over the text.
        languages = rewrite(source, profile, stream, None if stream.isatty() else advance, jobs)
    return reading_notes([Source(source.name, str(source.format))], []) + _signatures(profile, languages)


def _rewrite_shards(
    path: str, output: str | None, profile: Profile | AutoProfile, read_options: ReadOptions, workers: Workers
) -> list[str]:
    from normwer.api.shards.finding import find_shards
    from normwer.api.shards.normalizing import normalize_each_shard

    if output is None or output == STDIN:
        raise InputError("is written file by file; name a folder outside it to write to, with -o", path)
    shards = find_shards(path, read_options)
    languages = normalize_each_shard(shards, output, profile, workers)
    return reading_notes(shards.sources, list_left_out(shards.left_out)) + _signatures(profile, languages)


def _signatures(profile: Profile | AutoProfile, languages: set[str]) -> list[str]:
    if isinstance(profile, Profile):
        return [f"Signature: {sign(profile)}"]
    return [f"Signature of {language}: {sign(profile.of(language))}" for language in sorted(languages)]
