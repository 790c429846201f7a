"""normwer normalize"""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import click

from normwer.atomic import write_atomically
from normwer.cli.inputs import read_options
from normwer.cli.options import profile_options
from normwer.cli.progress import progress
from normwer.errors import InputError
from normwer.formats import InputFile, ReadOptions, open_corpus
from normwer.formats.inputfile import STDIN
from normwer.formats.loading import empty_error
from normwer.formats.pairs import PAIR_FORMATS, write_pairs
from normwer.formats.rewriting import rewrite
from normwer.normalizers.profile import Profile
from normwer.reports.scores import footnotes
from normwer.reports.terminal import printable
from normwer.scoring.scorer import score_corpus
from normwer.signature import sign


@click.command("normalize")
@click.argument("file", default=STDIN)
@profile_options
@click.option("-o", "--output", metavar="FILE", help="Write here, not to standard output.")
@click.option("--against", metavar="REF", help="Reconcile FILE with this reference, as scoring does.")
@click.option("--reference-output", metavar="FILE", help="Write the reconciled pair's reference here.")
@click.option(
    "--pair-format",
    type=click.Choice(list(PAIR_FORMATS)),
    help="How to write the reconciled pair.  [default: kaldi where there are ids]",
)
@click.option("-q", "--quiet", is_flag=True, help="Leave out the signature on standard error.")
@read_options
def command(
    file: str,
    profile: Profile,
    output: str | None,
    against: str | None,
    reference_output: str | None,
    pair_format: str | None,
    quiet: bool,
    reading: ReadOptions,
) -> None:
    """Normalize FILE or standard input, keeping its format, ids, times and other fields."""
    inputs = [file, *filter(None, [against]), *reading.files()]
    if against or reference_output:
        if output and reference_output and Path(output).resolve() == Path(reference_output).resolve():
            raise InputError("the reference and the hypothesis need an output each", output)
        with _opened(output, inputs) as hypotheses, _opened(reference_output or os.devnull, inputs) as said:
            notes = _write_reconciled(file, against, profile, reading, pair_format, (said, hypotheses))
    elif pair_format:
        raise InputError("--pair-format needs --against or --reference-output")
    else:
        source = InputFile(file, reading)
        if not source.is_pipe and not os.path.getsize(file):
            raise empty_error(source)
        with progress("Normalizing", None) as advance:
            if source.is_folder:
                _rewrite_folder(source, output, profile, advance)
            else:
                with _opened(output, inputs) as stream:
                    # A bar would be drawn over the text.
                    rewrite(source, profile, stream, None if stream.isatty() else advance)
        notes = [printable(f"Read as {source.format}: {source.name}"), f"Signature: {sign(profile)}"]
    if not quiet:
        click.echo("\n".join(notes), err=True)


def _write_reconciled(
    file: str,
    against: str | None,
    profile: Profile,
    reading: ReadOptions,
    pair_format: str | None,
    outputs: tuple[TextIO, TextIO],
) -> list[str]:
    corpus = open_corpus(against, [file], reading) if against else open_corpus(file, [], reading)
    if len(corpus.systems) > 1:
        raise InputError("holds several systems; choose one with --hypothesis-column", file)
    with progress("Reconciling", corpus.size) as advance:
        result = score_corpus(corpus, profile, ("wer",), on_progress=advance)
    written = write_pairs(result.systems[0].pairs, pair_format, *outputs)
    return [f"Written as {written}.", *footnotes(result)]


def _rewrite_folder(
    folder: InputFile, output: str | None, profile: Profile, advance: Callable[[int], None]
) -> None:
    from normwer.formats.folder import files_in

    if output is None or Path(output).resolve().is_relative_to(Path(folder.path).resolve()):
        raise folder.error("is a folder; name a folder outside it to write to, with -o")
    for file in files_in(folder):
        target = Path(output, os.path.relpath(file.path, folder.path))
        target.parent.mkdir(parents=True, exist_ok=True)
        with _opened(str(target), [folder.path]) as stream:
            rewrite(file, profile, stream, advance)


@contextmanager
def _opened(path: str | None, inputs: list[str]) -> Iterator[TextIO]:
    """UTF-8 whatever the locale, so that the output can be read back."""
    if path is None or path == STDIN:
        with _as_text(sys.stdout.buffer) as stream:
            yield stream
    elif path.lower().endswith(".gz"):
        import gzip

        with (
            write_atomically(path, inputs) as file,
            gzip.GzipFile("", "wb", 6, file.buffer, mtime=0) as packed,
            _as_text(packed) as stream,
        ):
            yield stream
    else:
        with write_atomically(path, inputs) as file:
            yield file


@contextmanager
def _as_text(binary: Any) -> Iterator[TextIO]:
    stream = io.TextIOWrapper(binary, "utf-8", "backslashreplace", newline="")
    try:
        yield stream
    finally:
        stream.detach()  # Flushes, and leaves `binary` open.
