"""The options that say how input files are read."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from normwer.formats import ReadOptions
from normwer.formats.options import CHOICES

# For each field of `ReadOptions`, in the order shown.
_HELP = {
    "format": "lines, kaldi, turns, trn, stm, ctm, csv, tsv, xlsx, json, jsonl, parquet, recogs, srt, vtt, "
    "docx, textgrid or nlp.  [default: by extension]",
    "reference_format": "The format of the reference alone.",
    "hypothesis_format": "The format of the hypotheses alone.",
    "encoding": "The inputs' encoding, such as gb18030.  [default: utf-8]",
    "reference_encoding": "The encoding of the reference alone.",
    "hypothesis_encoding": "The encoding of the hypotheses alone.",
    "id_column": "The column that holds ids. Each column may be a dotted path.",
    "reference_column": "The column that holds the reference. Repeat it for several references.",
    "hypothesis_column": "The column that holds the hypothesis. Repeat it for several systems.",
    "sheet": "The sheet to read from a workbook.",
    "tier": "A TextGrid's tier to read. May be repeated.",
    "other_references": "A further reference; the closest one counts.",
    "missing": "What to do with a reference that has no hypothesis.  [default: delete]",
    "extra": "What to do with a hypothesis that has no reference.  [default: error]",
    "join": "Pair utterances in order, or score each recording whole.  [default: auto]",
    "utt2spk": "Kaldi's list of each utterance's speaker.",
    "metadata": "A table of further columns, joined on id.",
}
_FILES = ("other_references", "utt2spk", "metadata")
_REPEATABLE = ("reference_column", "hypothesis_column", "tier", "other_references")


def input_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the argument `read_options`."""

    @wraps(command)
    def with_options(**arguments: Any) -> Any:
        given = {field: arguments.pop(field) for field in ReadOptions.__struct_fields__}
        chosen: dict[str, Any] = {k: list(v) if isinstance(v, tuple) else v for k, v in given.items() if v}
        return command(read_options=ReadOptions(**chosen), **arguments)

    for field, help in reversed(_HELP.items()):
        click.option(
            "--other-reference" if field == "other_references" else "--" + field.replace("_", "-"),
            field,
            type=click.Choice(CHOICES[field]) if field in CHOICES else None,
            metavar=None if field in CHOICES else "FILE" if field in _FILES else "NAME",
            multiple=field in _REPEATABLE,
            help=help,
        )(with_options)
    return with_options
