"""CSV and TSV, as spreadsheets and scripts write them."""

import csv
import io
from collections import Counter, deque
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.options import listed
from normwer.formats.readers.columns import TEXT_MEANINGS, Columns, meaning_of, plain_name
from normwer.formats.readers.detect import shape_of
from normwer.formats.readers.table import table_format
from normwer.formats.side import quoted
from normwer.normalizers.normalizer import MAX_CHARACTERS

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter

_TITLE_LINES = 30
# A spreadsheet's last row may sum the others.
_SUMMARIES = {"total", "totals", "grand total", "sum", "average", "mean"}


class _Sheet:
    """`top` is the lines down to the header, and `rows` are as wide as `header`."""

    def __init__(self, file: InputFile, delimiters: str) -> None:
        csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_CHARACTERS))
        self.file = file
        count, self.delimiter, self.header = _find_header(file, delimiters)
        self._lines = file.lines()
        self.top = [next(self._lines) for _ in range(count)]
        file.record_line = count or 1
        for name, times in Counter(self.header).items():
            if name and times > 1:
                raise file.error(f"has two columns named {quoted(name)}")

    def rows(self) -> Iterator[list[str]]:
        width, header = len(self.header), self.header
        while width and not header[width - 1]:
            width -= 1
        for cells in self._tabbed() if self.delimiter == "\t" else self._quoted():
            # Empty rows, and headers that came from joining files.
            if not (cells and (cells[0].strip() or "".join(cells).strip())):
                if len(header) == 1 and cells:
                    yield cells
            elif len(cells) < width or (len(cells) > width and "".join(cells[len(header) :]).strip()):
                hint = "; put quotes around text that holds the separator" if len(cells) > width else ""
                raise self.file.error(f"the header has {width} cells, but this row has {len(cells)}{hint}")
            elif cells != header or width == 1:
                yield cells

    def _quoted(self) -> Iterator[list[str]]:
        lines = (line + "\n" for line in self._lines)
        reader = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        self.file.record_line = first = len(self.top) + 1
        try:
            for cells in reader:
                yield cells
                self.file.record_line = first + reader.line_num
        except csv.Error as error:
            raise self.file.error(f"a row's quotes do not pair up, or it is cut short ({error})") from None

    def _tabbed(self) -> Iterator[list[str]]:
        """Some programs quote cells and others never do, so quotes count only where they make a whole row."""
        ahead: deque[str] = deque()
        self.file.record_line = len(self.top) + 1
        while (line := ahead.popleft() if ahead else next(self._lines, None)) is not None:
            cells, taken = line.split("\t") if line else [], [line]
            if line.startswith('"') or '\t"' in line:
                if unquoted := self._unquoted(taken, ahead):
                    cells = unquoted
                else:
                    ahead.extendleft(reversed(taken[1:]))
                    del taken[1:]
            yield cells
            self.file.record_line += len(taken)

    def _unquoted(self, taken: list[str], ahead: deque[str]) -> list[str] | None:
        width = len(self.header)

        def is_row(line: str) -> bool:
            return line.count("\t") == width - 1

        def lines() -> Iterator[str]:
            yield taken[0] + "\n"
            while (line := ahead.popleft() if ahead else next(self._lines, None)) is not None:
                taken.append(line)
                if width > 1 and is_row(taken[0]) and is_row(line):
                    return
                yield line + "\n"

        try:
            cells = next(csv.reader(lines(), delimiter="\t", strict=True))
        except csv.Error:
            return None
        return cells if len(cells) == width else None


class _Line(NamedTuple):
    number: int
    delimiter: str
    cells: list[str]
    filled: int
    # How many cells are names of columns, where one of them is a text's.
    known: int


def _find_header(file: InputFile, delimiters: str) -> tuple[int, str, list[str]]:
    """Its line, its delimiter and its names. A title may stand above it."""
    named = set(
        map(plain_name, listed(file.options.reference_column) + listed(file.options.hypothesis_column))
    )
    lines = []
    for number, line in enumerate(file.head(_TITLE_LINES), 1):
        for delimiter in delimiters:
            cells = _cells(line[:100_000], delimiter)
            meanings = ["text" if plain_name(cell) in named else meaning_of(cell)[0] for cell in cells]
            could_be = file.role == "metadata" or TEXT_MEANINGS.intersection(meanings)
            known = sum(map(bool, meanings)) if could_be else 0
            if filled := sum(map(bool, cells)):
                lines.append(_Line(number, delimiter, cells, filled, known))
    if not lines:
        return 0, delimiters[0], []
    best = max(lines, key=lambda line: (min(line.known, 2), line.filled > 1, -line.number, line.filled))
    if best.known < 2 and (best.filled > 1 or best.number > 3):
        # One known name may be a row's word. Then an earlier line is as wide.
        best = next(line for line in lines if (line.delimiter, line.filled) == (best.delimiter, best.filled))
    if (
        not best.known
        and len(best.cells) == 2
        and shape_of(best.cells[0]) == "id"
        and file.role != "metadata"
    ):
        return 0, best.delimiter, ["id", "text"]
    return best.number, best.delimiter, best.cells


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def _records(file: InputFile, delimiters: str) -> Iterator[Record]:
    sheet = _Sheet(file, delimiters)
    header, has_unnamed = sheet.header, "" in sheet.header
    ids_come_first = bool(header) and meaning_of(header[0])[0] in ("id", "file")
    for cells in sheet.rows():
        record = dict(zip(header, cells, strict=False))
        if ids_come_first and cells[0].lower() in _SUMMARIES:
            texts = Columns(header, file).texts(strict=False)
            if texts and not any(record[name].strip() for name in texts):
                continue
        if has_unnamed:  # Such as the index that pandas writes.
            record.pop("", None)
        yield record


def _rewrite(file: InputFile, output: "Rewriter", delimiters: str) -> None:
    sheet = _Sheet(file, delimiters)
    columns = Columns(filter(None, sheet.header), file)
    places = [sheet.header.index(name) for name in columns.texts()]
    if sheet.header and not places:
        raise columns.lacking("reference")
    output.write("".join(line + "\n" for line in sheet.top))
    buffer = io.StringIO()
    writer = csv.writer(buffer, delimiter=sheet.delimiter, lineterminator="\n")

    def line(cells: list[str], texts: list[str]) -> str:
        for place, text in zip(places, texts, strict=True):
            cells[place] = text
        buffer.seek(0)
        buffer.truncate()
        writer.writerow(cells)
        return buffer.getvalue()

    for cells in sheet.rows():
        output.put([cells[place] for place in places], partial(line, cells))


CSV = table_format(partial(_records, delimiters=",;\t|"), partial(_rewrite, delimiters=",;\t|"))
TSV = table_format(partial(_records, delimiters="\t,;|"), partial(_rewrite, delimiters="\t,;|"))
