"""Results for programs: JSON, JSON Lines and CSV, safe to print or to open in a spreadsheet."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePath
from typing import IO, Any

from normwer.base.errors import InputError
from normwer.base.output import without_formula
from normwer.base.records import plain
from normwer.reports.terminal import UNPRINTABLE, printable

_UNPRINTABLE_IN_STRING = re.compile(f"(?!\n){UNPRINTABLE.pattern}")
Records = Iterable[Mapping[str, object]]


def to_json(value: Any, indent: int | None = 2) -> str:
    text = json.dumps(value, indent=indent, ensure_ascii=False, allow_nan=False)
    return _UNPRINTABLE_IN_STRING.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def write_csv(file: IO[str], records: Records) -> None:
    """The first record's keys are the header. Text that would run as a formula gets a leading apostrophe."""
    # All text is quoted, so that a spreadsheet that also splits at semicolons finds no formula after one.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    header: list[str] | None = None
    for record in records:
        if header is None:
            writer.writerow(map(_cell, header := list(record)))
        writer.writerow([_cell(record.get(key)) for key in header])


def _cell(value: object) -> object:
    if plain(value) is None:
        return ""
    if isinstance(value, int | float):
        return value
    return without_formula(printable(str(value)))


def write_json_lines(file: IO[str], records: Records) -> None:
    file.writelines(f"{to_json(plain(record), indent=None)}\n" for record in records)


def writer_for(path: str) -> Callable[[IO[str], Records], None]:
    if (suffix := PurePath(path).suffix.lower()) not in (".csv", ".jsonl", ".ndjson"):
        raise InputError("the name of this file must end in .csv or .jsonl", path)
    return write_csv if suffix == ".csv" else write_json_lines
