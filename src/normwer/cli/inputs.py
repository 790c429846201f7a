"""The options that say how input files are read."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from normwer.formats import ReadOptions
from normwer.formats.options import CHOICES

_OPTIONS: dict[str, dict[str, Any]] = {
    "--format": {
        "metavar": "NAME",
        "help": "lines, kaldi, turns, trn, stm, ctm, csv, tsv, xlsx, json, jsonl, parquet, recogs, srt, vtt, "
        "docx, textgrid or nlp.  [default: by extension]",
    },
    "--reference-format": {"metavar": "NAME", "help": "The format of the reference alone."},
    "--hypothesis-format": {"metavar": "NAME", "help": "The format of the hypotheses alone."},
    "--encoding": {"metavar": "NAME", "help": "The inputs' encoding, such as gb18030.  [default: utf-8]"},
    "--reference-encoding": {"metavar": "NAME", "help": "The encoding of the reference alone."},
    "--hypothesis-encoding": {"metavar": "NAME", "help": "The encoding of the hypotheses alone."},
    "--id-column": {
        "metavar": "NAME",
        "help": "The column that holds ids. Each column may be a dotted path.",
    },
    "--reference-column": {
        "metavar": "NAME",
        "multiple": True,
        "help": "The column that holds the reference. Repeat it for several references.",
    },
    "--hypothesis-column": {
        "metavar": "NAME",
        "multiple": True,
        "help": "The column that holds the hypothesis. Repeat it for several systems.",
    },
    "--sheet": {"metavar": "NAME", "help": "The sheet to read from a workbook."},
    "--tier": {"metavar": "NAME", "multiple": True, "help": "A TextGrid's tier to read. May be repeated."},
    "--other-reference": {
        "metavar": "FILE",
        "multiple": True,
        "help": "A further reference; the closest one counts.",
    },
    "--missing": {
        "type": click.Choice(CHOICES["missing"]),
        "help": "What to do with a reference that has no hypothesis.  [default: delete]",
    },
    "--extra": {
        "type": click.Choice(CHOICES["extra"]),
        "help": "What to do with a hypothesis that has no reference.  [default: error]",
    },
    "--join": {
        "type": click.Choice(CHOICES["join"]),
        "help": "Pair utterances in order, or score each recording whole.  [default: auto]",
    },
    "--utt2spk": {"metavar": "FILE", "help": "Kaldi's list of each utterance's speaker."},
    "--metadata": {"metavar": "FILE", "help": "A table of further columns, joined on id."},
}


def read_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the argument `reading`."""

    @wraps(command)
    def with_reading(**arguments: Any) -> Any:
        given = {field: arguments.pop(f"reading_{field}") for field in ReadOptions.__struct_fields__}
        chosen: dict[str, Any] = {k: list(v) if isinstance(v, tuple) else v for k, v in given.items() if v}
        return command(reading=ReadOptions(**chosen), **arguments)

    for flag, settings in reversed(_OPTIONS.items()):
        field = "other_references" if flag == "--other-reference" else flag[2:].replace("-", "_")
        click.option(flag, f"reading_{field}", **settings)(with_reading)
    return with_reading
