"""CSV and TSV, as spreadsheets and scripts write them."""

import csv
import io
from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.columns import Columns, plain_name
from normwer.formats.readers.sheet import TITLE_LINES, Line, find_header, full_rows, records_of
from normwer.formats.readers.table import table_format
from normwer.formats.readers.timing import to_seconds
from normwer.formats.writing.formulas import without_formula
from normwer.normalizers.engine.normalizer import MAX_CHARACTERS

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter

# Those of Whisper, WhisperX and whisper.cpp, which may add a speaker.
_WHISPER_COLUMNS = {"start", "end", "text"}
# Nobody takes this many seconds, or this few milliseconds, to say a character.
_TIME_FOR_A_CHARACTER = 15


class _Sheet:
    """`top` is the lines down to the header."""

    def __init__(self, file: InputFile, delimiters: str) -> None:
        csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_CHARACTERS))
        self.file = file
        first = [
            Line(number, delimiter, _cells(line[:100_000], delimiter))
            for number, line in enumerate(file.head(TITLE_LINES), 1)
            for delimiter in delimiters
        ]
        count, self.delimiter, self.header = find_header(first, file) or Line(0, delimiters[0], [])
        self.first_rows = [
            line.cells for line in first if line.delimiter == self.delimiter and line.number > count
        ]
        self._lines = file.lines()
        self.top = [next(self._lines) for _ in range(count)]
        file.record_line = count or 1

    def rows(self) -> Iterator[list[str]]:
        return self._tabbed() if self.delimiter == "\t" else self._quoted()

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


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def _records(file: InputFile, delimiters: str) -> Iterator[Record]:
    sheet = _Sheet(file, delimiters)
    records = records_of(sheet.header, sheet.rows(), file)
    names = list(map(plain_name, sheet.header))
    columns = Columns(names, file)
    if not _WHISPER_COLUMNS.issubset(names) or any(map(columns.first, ("id", "file", "recording"))):
        return records
    rows = [dict(zip(names, cells, strict=True)) for cells in sheet.first_rows if len(cells) == len(names)]
    if not _has_milliseconds([row for row in rows if any(row.values())]):
        return records
    file.layout.shape, file.layout.recording = "Whisper", file.stem
    # With other columns it has been through a spreadsheet, which may have sorted it.
    file.layout.in_order = set(names) - {"speaker"} == _WHISPER_COLUMNS
    return map(partial(_in_seconds, [sheet.header[names.index(edge)] for edge in ("start", "end")]), records)


def _has_milliseconds(rows: list[dict[str, str]]) -> bool:
    """Whisper's times are whole milliseconds. A person's table with its header may have whole seconds."""
    times = [(to_seconds(row["start"]), to_seconds(row["end"]), row["text"]) for row in rows]
    timed = [(start, end, text) for start, end, text in times if start is not None and end is not None]
    if any(":" in row["start"] for row in rows) or not all(start.is_integer() for start, _, _ in timed):
        return False
    # A line that a recognizer made up may be far too long for its time.
    paces = sorted(abs(end - start) / len(text) for start, end, text in timed if text)
    return not paces or paces[len(paces) // 2] >= _TIME_FOR_A_CHARACTER


def _in_seconds(columns: list[str], record: Record) -> Record:
    for column in columns:
        record[column] = None if (time := to_seconds(record[column])) is None else time / 1000
    return record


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
            cells[place] = without_formula(text)
        buffer.seek(0)
        buffer.truncate()
        writer.writerow(cells)
        return buffer.getvalue()

    for cells in full_rows(sheet.header, sheet.rows(), file):
        output.put([cells[place] for place in places], partial(line, cells))


CSV = table_format(partial(_records, delimiters=",;\t|"), partial(_rewrite, delimiters=",;\t|"))
TSV = table_format(partial(_records, delimiters="\t,;|"), partial(_rewrite, delimiters="\t,;|"))
