"""Excel workbooks. One sheet is read, as a table whose cells are all text."""

import io
import warnings
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from normwer.base.errors import option, quoted, some, unknown_name
from normwer.formats.format import InputFile, Record
from normwer.formats.readers.columns import TableColumns
from normwer.formats.readers.sheets import TITLE_LINES, TopLine, find_header, known_names, records_of
from normwer.formats.readers.table import table_format

Rows = list[list[str]]


class _Converted(str):
    """A cell that no longer holds what was typed: Excel made 50% a fraction, or 3/4 a date."""


def _text(cell: Any) -> str:
    value = cell.value
    if value is None or (isinstance(value, str) and cell.data_type != "e"):
        return unescape(value or "")
    if isinstance(value, bool):
        return str(value).upper()
    if cell.data_type == "n":
        number = str(value) if isinstance(value, int) else f"{value:.15g}"
        if cell.number_format in ("General", "@"):
            return number
        if not cell.number_format.strip("0") and number.isdecimal():
            return number.zfill(len(cell.number_format))
    return _Converted(value)


def _sheets(data: bytes, file: InputFile) -> dict[str, Rows]:
    def cells(values: bool) -> dict[str, list[Any]]:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs state a size that would cut rows off.
        return {sheet.title: list(sheet.iter_rows()) for sheet in book.worksheets}

    try:
        with warnings.catch_warnings(action="ignore"):  # They concern styles.
            typed = cells(values=False)
            has_formulas = any(c.data_type == "f" for rows in typed.values() for row in rows for c in row)
            shown = cells(values=True) if has_formulas else typed
    except Exception as error:  # The library passes on those of zip and XML.
        raise file.error(f"is not a whole Excel workbook: {quoted(str(error))}") from None

    def text(typed: Any, shown: Any) -> str:
        # Only a spreadsheet program works out a formula, and scripts write text with a leading = as one.
        is_unworked = typed.data_type == "f" and shown.value is None and shown.data_type == "n"
        return _Converted(typed.value) if is_unworked else _text(shown)

    return {
        name: [list(map(text, *rows)) for rows in zip(typed[name], shown[name], strict=True)]
        for name in typed
    }


def _chosen_sheet(sheets: dict[str, Rows], file: InputFile) -> Rows:
    filled = {name: rows for name, rows in sheets.items() if any(map(any, rows))}
    if (wanted := file.options.sheet) in sheets:
        names = [wanted]
    elif wanted is not None and file.role != "metadata":
        raise file.error(unknown_name("sheet", wanted, sheets))
    else:
        names = [n for n, rows in filled.items() if any(known_names(row, file) for row in rows[:TITLE_LINES])]
        names = names or list(filled)[:1]
    if len(names) > 1:
        raise file.error(
            f"has transcripts on several sheets ({some(names)}); choose one with " + option("sheet")
        )
    file.leave_out("other sheets", len(filled.keys() - names))
    return sheets[names[0]] if names else []


def _records(file: InputFile) -> Iterator[Record]:
    rows = _chosen_sheet(_sheets(file.all_bytes(), file), file)
    used = {place for row in rows for place, cell in enumerate(row) if cell} or {0}
    left, right = min(used), max(used) + 1

    def fitted(row: list[str]) -> list[str]:
        return (row + [""] * right)[left:right]

    first = ([cell.strip() for cell in fitted(row)] for row in rows[:TITLE_LINES])
    top = [TopLine(number, "", cells) for number, cells in enumerate(first, 1)]
    if not (header := find_header(top, file)):
        return
    file.record_line = header.number or 1
    texts = TableColumns(header.cells, file).texts(strict=False)

    def body() -> Iterator[list[str]]:
        for file.record_line, row in enumerate(rows[header.number :], header.number + 1):
            yield fitted(row)

    for record in records_of(header.cells, body(), file):
        for name, cell in record.items():
            if isinstance(cell, _Converted):
                if name in texts:
                    raise file.error(
                        f"{quoted(name)} holds a date, formula, error or formatted number ({quoted(cell)}), "
                        "so its words are not known; format the column as text, or save the sheet as CSV"
                    )
                record[name] = str(cell)
        yield record


XLSX = table_format(_records)
