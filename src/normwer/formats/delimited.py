"""CSV and TSV, as spreadsheets and scripts write them."""

import csv
import io
from collections import Counter, deque
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from normwer.formats.columns import Columns, meaning_of, plain_name
from normwer.formats.detect import shape_of
from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.options import listed
from normwer.formats.side import quoted
from normwer.formats.table import table_format
from normwer.normalizers.normalizer import MAX_CHARACTERS

if TYPE_CHECKING:
    from normwer.formats.rewriting import Rewriter

_TITLE_LINES = 30
_TEXT_MEANINGS = {"reference", "hypothesis", "text", "words"}


class _Sheet:
    """`top` is the lines down to the header, and `rows` are as wide as `header`."""

    def __init__(self, file: InputFile, delimiters: str) -> None:
        csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_CHARACTERS))
        self.file = file
        count, self.delimiter, self.header = self._find_header(delimiters)
        self._lines = file.lines()
        self.top = [next(self._lines) for _ in range(count)]
        file.line = count or 1
        for name, times in Counter(self.header).items():
            if name and times > 1:
                raise file.error(f"has two columns named {quoted(name)}")

    def _find_header(self, delimiters: str) -> tuple[int, str, list[str]]:
        """The first line that names a text column and is as wide as the next, which a title is not."""
        options = self.file.options
        named = set(map(plain_name, listed(options.reference_column) + listed(options.hypothesis_column)))
        lines = self.file.head(_TITLE_LINES)
        choices = []
        for number, line in enumerate(lines, 1):
            for delimiter in delimiters:
                cells = _cells(line[:100_000], delimiter)
                meanings = ["text" if plain_name(cell) in named else meaning_of(cell)[0] for cell in cells]
                known = sum(meaning is not None for meaning in meanings)
                is_header = known and (self.file.role == "metadata" or _TEXT_MEANINGS.intersection(meanings))
                filled = sum(map(bool, cells))
                if filled:
                    # Without a known name, the first line of several cells is the header to complain of.
                    rank = (
                        bool(is_header),
                        min(filled, 2),
                        min(known, 2) if is_header else 0,
                        -number,
                        filled,
                    )
                    choices.append((rank, number, delimiter, cells))
        if not choices:
            return 0, delimiters[0], []
        rank, number, delimiter, cells = max(choices, key=lambda choice: choice[0])
        if not rank[0] and len(cells) == 2 and shape_of(cells[0]) == "id" and self.file.role != "metadata":
            return 0, delimiter, ["id", "text"]
        return number, delimiter, cells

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
                raise self.file.error(f"a row has {len(cells)} cells, but the header has {width}{hint}")
            elif cells != header or width == 1:
                yield cells

    def _quoted(self) -> Iterator[list[str]]:
        lines = (line + "\n" for line in self._lines)
        reader = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        self.file.line = first = len(self.top) + 1
        try:
            for cells in reader:
                yield cells
                self.file.line = first + reader.line_num
        except csv.Error as error:
            raise self.file.error(f"a row's quotes do not pair up, or it is cut short ({error})") from None

    def _tabbed(self) -> Iterator[list[str]]:
        """Some programs quote cells and others never do, so quotes count only where they make a whole row."""
        ahead: deque[str] = deque()
        self.file.line = len(self.top) + 1
        while (line := ahead.popleft() if ahead else next(self._lines, None)) is not None:
            cells, taken = line.split("\t") if line else [], [line]
            if line.startswith('"') or '\t"' in line:
                if unquoted := self._unquoted(taken, ahead):
                    cells = unquoted
                else:
                    ahead.extendleft(reversed(taken[1:]))
                    del taken[1:]
            yield cells
            self.file.line += len(taken)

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
    header, has_unnamed = sheet.header, "" in sheet.header
    for cells in sheet.rows():
        record = dict(zip(header, cells))  # noqa: B905  The keyword alone would cost a tenth of the time.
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
