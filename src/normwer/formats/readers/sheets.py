"""Rows of cells under a header, and CSV and TSV as spreadsheets and scripts write them."""

import csv
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

from normwer.base.errors import quoted
from normwer.formats.format import InputFile, Record, Rewriter
from normwer.formats.ids import shape_of
from normwer.formats.readers.columns import ID_NAMES, TEXT_MEANINGS, TableColumns, meaning_of, plain_name
from normwer.formats.readers.raw_lines import line_copier
from normwer.formats.readers.table import table_format
from normwer.formats.readers.timing import to_seconds
from normwer.normalizers.engine.normalizer import MAX_CHARACTERS

TITLE_LINES = 30
# A spreadsheet's last row may sum the others.
_SUMMARIES = {"total", "totals", "grand total", "sum", "average", "mean"}

# Those of Whisper, WhisperX and whisper.cpp, which may add a speaker.
_WHISPER_COLUMNS = {"start", "end", "text"}
# Nobody takes this many seconds, or this few milliseconds, to say a character.
_TIME_FOR_A_CHARACTER = 15


class TopLine(NamedTuple):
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


def find_header(lines: list[TopLine], file: InputFile) -> TopLine | None:
    """A title may stand above it. Its number is 0 where the file has only ids and texts."""
    if not (lines := [line for line in lines if line.filled]):
        return None

    def merit(line: TopLine) -> tuple[int, ...]:
        return min(known_names(line.cells, file), 2), line.filled > 1, -line.number, line.filled

    best = max(lines, key=merit)
    if known_names(best.cells, file) < 2 and (best.filled > 1 or best.number > 3):
        # One known name may be a row's word. Then an earlier line is as wide.
        best = next(line for line in lines if (line.delimiter, line.filled) == (best.delimiter, best.filled))
    is_id_and_text = len(best.cells) == 2 and shape_of(best.cells[0]) == "id"
    if is_id_and_text and file.role != "metadata" and not known_names(best.cells, file):
        return TopLine(0, best.delimiter, ["id", "text"])
    above = [line for line in lines if line.number < best.number and line.delimiter == best.delimiter]
    # Sorting puts empty rows last, so one above the header sets a title apart.
    is_set_apart = len(above) < best.number - 1
    for line in above:
        _pass_over_title(line, best, is_set_apart, file)
    for name, times in Counter(best.cells).items():
        if name and times > 1:
            raise file.error(f"has two columns named {quoted(name)}", best.number)
    return best


def _pass_over_title(line: TopLine, header: TopLine, is_set_apart: bool, file: InputFile) -> None:
    first = line.cells[0]
    if first.lower().startswith("sep="):  # Excel's note of the delimiter.
        return
    # Spreadsheets pad a title with empty cells. Under a column of texts, so is a row that has one text.
    texts = TableColumns(header.cells, file).texts(strict=False)
    is_lone_text = not is_set_apart and header.cells[0] in texts
    is_as_wide = len(line.cells) >= header.filled and (line.filled >= min(header.filled, 2) or is_lone_text)
    if is_as_wide and not first.endswith(":"):
        raise file.error(
            f"this line is as wide as the header below it, on line {header.number}, so it may be a row; "
            "put the header first, or remove the line",
            line.number,
        )
    file.leave_out("title lines above the header")


def _full_rows(header: list[str], rows: Iterable[list[str]], file: InputFile) -> Iterator[list[str]]:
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
            file.skip_row("repeats of the header")
        else:
            raise file.error("this line is the header again, with its columns in another order")


def records_of(header: list[str], rows: Iterable[list[str]], file: InputFile) -> Iterator[Record]:
    columns = TableColumns(header, file)
    texts = columns.texts(strict=False)
    ids_come_first = bool(header) and meaning_of(header[0])[0] in ("id", "file")
    names = header.copy()
    if header[:1] == [""] and file.role != "any" and not (columns.first("id") or "index" in header):
        names[0] = "index"  # As pandas writes it. It may show that two tables are in different orders.
    has_unnamed = "" in names
    for cells in _full_rows(header, rows, file):
        record = dict(zip(names, cells))  # noqa: B905 (the keyword takes a tenth of a row's time)
        first = cells[0].lower() if ids_come_first else ""
        if first in _SUMMARIES and texts and not any(record[name].strip() for name in texts):
            file.skip_row("rows of totals")
            continue
        if first in ID_NAMES and known_names(cells, file) == len(cells) > 1:
            raise file.error("this line is a header, but it is not the first line")
        if has_unnamed:
            record.pop("", None)
        yield record


class _DelimitedText:
    """`top` is the lines down to the header."""

    def __init__(self, file: InputFile) -> None:
        delimiters = "\t,;|" if file.format == "tsv" else ",;\t|"
        csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_CHARACTERS))
        self.file = file
        first = [
            TopLine(number, delimiter, _cells(line[:100_000], delimiter))
            for number, line in enumerate(file.head(TITLE_LINES), 1)
            for delimiter in delimiters
        ]
        count, self.delimiter, self.header = find_header(first, file) or TopLine(0, delimiters[0], [])
        self.first_rows = [line.cells for line in first if line.delimiter == self.delimiter][count:]
        self._lines = file.lines()
        self.top = [next(self._lines) for _ in range(count)]
        file.record_line = count or 1
        self.rows = self._tabbed() if self.delimiter == "\t" else self._quoted()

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
            cells, taken = line.split("\t"), [line]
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


def _records(file: InputFile) -> Iterator[Record]:
    sheet = _DelimitedText(file)
    records = records_of(sheet.header, sheet.rows, file)
    names = list(map(plain_name, sheet.header))
    columns = TableColumns(names, file)
    if not _WHISPER_COLUMNS.issubset(names) or any(map(columns.first, ("id", "file", "recording"))):
        return records
    rows = [dict(zip(names, cells, strict=True)) for cells in sheet.first_rows if len(cells) == len(names)]
    if not _has_milliseconds(rows):
        return records
    file.shape, file.layout.recording = "Whisper", file.stem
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


def _rewrite(file: InputFile, output: Rewriter) -> None:
    from normwer.base.output import without_formula

    sheet = _DelimitedText(file)
    columns = TableColumns(filter(None, sheet.header), file)
    places = [sheet.header.index(name) for name in columns.texts()]
    if sheet.header and not places:
        raise columns.lacking("reference")
    output.write("".join(line + "\n" for line in sheet.top))
    # `writerow` returns what `write` does, which here is the line.
    writer = csv.writer(SimpleNamespace(write=str), delimiter=sheet.delimiter, lineterminator="\n")

    def line(cells: list[str], texts: list[str]) -> str:
        for place, text in zip(places, texts, strict=True):
            cells[place] = without_formula(text, keep_numbers=True)  # Other scorers need -5 as it is.
        return str(writer.writerow(cells))

    for cells in _full_rows(sheet.header, sheet.rows, file):
        fields = [dict(zip(sheet.header, cells, strict=False))] * len(places) if output.needs_fields else ()
        output.put([cells[place] for place in places], partial(line, cells), fields=fields)


CSV = TSV = table_format(_records, _rewrite, line_copier)
