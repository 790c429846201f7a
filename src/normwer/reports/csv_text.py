"""CSV that is safe to open in a spreadsheet or to print."""

import csv
import re
from collections.abc import Iterable, Mapping
from math import isfinite
from typing import IO

from normwer.formats.writing.formulas import FORMULA_SIGN
from normwer.reports.terminal import printable

_FORMULA = re.compile(rf"\s*{FORMULA_SIGN}")


def write_csv(file: IO[str], records: Iterable[Mapping[str, object]]) -> None:
    """The first record's keys are the header. Text that would run as a formula gets a leading apostrophe."""
    # All text is quoted, so that a spreadsheet that also splits at semicolons finds no formula after one.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    header: list[str] | None = None
    for record in records:
        if header is None:
            writer.writerow(map(_cell, header := list(record)))
        writer.writerow([_cell(record.get(key)) for key in header])


def _cell(value: object) -> object:
    if value is None or (isinstance(value, float) and not isfinite(value)):
        return ""
    if isinstance(value, int | float):
        return value
    text = printable(str(value))
    return f"'{text}" if _FORMULA.match(text) else text
