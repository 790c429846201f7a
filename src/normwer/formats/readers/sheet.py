"""Rows of cells under a header, as CSV files and workbooks hold them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.columns import ID_NAMES, TEXT_MEANINGS, Columns, meaning_of, plain_name
from normwer.formats.readers.ids import shape_of
from normwer.formats.side import quoted

TITLE_LINES = 30
# A spreadsheet's last row may sum the others.
_SUMMARIES = {"total", "totals", "grand total", "sum", "average", "mean"}


class Line(NamedTuple):
    """One of a file's first lines, as one delimiter would divide it."""

    number: int
    delimiter: str
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def known_names(cells: list[str], file: InputFile) -> int:
    """How many cells are names of columns, where one of them is a text's."""
    named = set(map(plain_name, file.options.text_columns()))
    meanings = ["text" if plain_name(cell) in named else meaning_of(cell)[0] for cell in cells]
    return sum(map(bool, meanings)) if file.role == "metadata" or TEXT_MEANINGS.intersection(meanings) else 0


def find_header(lines: list[Line], file: InputFile) -> Line | None:
    """A title may stand above it. Its number is 0 where the file has only ids and texts."""
    if not (lines := [line for line in lines if line.filled]):
        return None

    def merit(line: Line) -> tuple[int, ...]:
        return min(known_names(line.cells, file), 2), line.filled > 1, -line.number, line.filled

    best = max(lines, key=merit)
    if known_names(best.cells, file) < 2 and (best.filled > 1 or best.number > 3):
        # One known name may be a row's word. Then an earlier line is as wide.
        best = next(line for line in lines if (line.delimiter, line.filled) == (best.delimiter, best.filled))
    is_id_and_text = len(best.cells) == 2 and shape_of(best.cells[0]) == "id"
    if is_id_and_text and file.role != "metadata" and not known_names(best.cells, file):
        return Line(0, best.delimiter, ["id", "text"])
    above = [line for line in lines if line.number < best.number and line.delimiter == best.delimiter]
    # Sorting puts empty rows last, so one above the header sets a title apart.
    is_set_apart = len(above) < best.number - 1
    for line in above:
        _pass_over_title(line, best, is_set_apart, file)
    for name, times in Counter(best.cells).items():
        if name and times > 1:
            raise file.error(f"has two columns named {quoted(name)}", best.number)
    return best


def _pass_over_title(line: Line, header: Line, is_set_apart: bool, file: InputFile) -> None:
    first = line.cells[0]
    if first.lower().startswith("sep="):  # Excel's note of the delimiter.
        return
    # Spreadsheets pad a title with empty cells. Under a column of texts, so is a row that has one text.
    is_lone_text = not is_set_apart and header.cells[0] in Columns(header.cells, file).texts(strict=False)
    is_as_wide = len(line.cells) >= header.filled and (line.filled >= min(header.filled, 2) or is_lone_text)
    if is_as_wide and not first.endswith(":"):
        raise file.error(
            f"this line is as wide as the header below it, on line {header.number}, so it may be a row; "
            "put the header first, or remove the line",
            line.number,
        )
    file.leave_out("title lines above the header")


def full_rows(header: list[str], rows: Iterable[list[str]], file: InputFile) -> Iterator[list[str]]:
    """Those that hold something, each as wide as the header."""
    width, names = len(header), set(header)
    while width and not header[width - 1]:
        width -= 1
    # With one column, a blank line is how an empty text is written.
    file.layout.padded = width == 1
    for cells in rows:
        first = cells[0].strip() if cells else ""
        if not (first or "".join(cells).strip()):
            if width == 1:
                yield [""]
        elif len(cells) < width or (len(cells) > width and "".join(cells[len(header) :]).strip()):
            hint = "; put quotes around text that holds the separator" if len(cells) > width else ""
            raise file.error(f"the header has {width} cells, but this row has {len(cells)}{hint}")
        elif first not in names or width == 1 or not names <= {"", *map(str.strip, cells)}:
            yield cells
        elif [cell.strip() for cell in cells[:width]] == header[:width]:
            file.leave_out("repeats of the header")
        else:
            raise file.error("this line is the header again, with its columns in another order")


def records_of(header: list[str], rows: Iterable[list[str]], file: InputFile) -> Iterator[Record]:
    columns = Columns(header, file)
    texts = columns.texts(strict=False)
    ids_come_first = bool(header) and meaning_of(header[0])[0] in ("id", "file")
    names = header.copy()
    if header[:1] == [""] and file.role != "any" and not (columns.first("id") or "index" in header):
        names[0] = "index"  # As pandas writes it. It may show that two tables are in different orders.
    has_unnamed = "" in names
    for cells in full_rows(header, rows, file):
        record = dict(zip(names, cells))  # noqa: B905 (the keyword takes a tenth of a row's time)
        first = cells[0].lower() if ids_come_first else ""
        if first in _SUMMARIES and texts and not any(record[name].strip() for name in texts):
            file.leave_out("rows of totals")
            continue
        if first in ID_NAMES and known_names(cells, file) == len(cells) > 1:
            raise file.error("this line is a header, but it is not the first line")
        if has_unnamed:
            record.pop("", None)
        yield record
