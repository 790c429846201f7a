"""From the rows of any table to utterances."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from normwer.formats.format import Format, Record
from normwer.formats.inputfile import InputFile
from normwer.formats.joining.values import is_null
from normwer.formats.readers.columns import Columns, plain_name
from normwer.formats.readers.timing import Segments, seconds, to_seconds
from normwer.formats.side import quoted
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter

# In JSON, a row may lack a key that others have.
_ROWS_SEEN = 1000
_TIMES = ("start", "end", "duration")


class Table:
    """Rows with their columns known. Taking the texts out of a row leaves its fields."""

    def __init__(self, file: InputFile, records: Iterator[Record]) -> None:
        self.file = file
        head = [(record, file.name, file.line) for record in islice(records, _ROWS_SEEN)]
        self.is_empty = not head
        self.rows = chain(self._replay(head, (file.name, file.record_line)), records)
        if head:
            _, file.name, file.record_line = head[0]
        self.columns = Columns(dict.fromkeys(key for record, _, _ in head for key in record), file)
        self._fixed = [(field, name, field in _TIMES) for field, name in self.columns.fixed.items()]
        self._count = 0
        self._id: str | None = None
        self._audio: str | None = None
        self._segments: Segments | None = None
        if head:
            self._choose_key(head[0][0])

    def _choose_key(self, first: Record) -> None:
        columns, fixed = self.columns, self.columns.fixed
        self._id, audio = columns.id(), columns.first("file")
        if isinstance(first.get(audio or ""), dict | list):  # The sound itself, not its name.
            audio = None
        has_times = "start" in fixed and ("end" in fixed or "duration" in fixed)
        if self.file.role == "metadata":
            keys = self._id, audio, fixed.get("recording"), fixed.get("speaker"), *columns.names
            self._id = next(filter(None, keys), "id")
        elif self.file.options.join == "position":
            self._id, self.file.layout.key = None, "position"
        elif self._id is None and has_times:
            self._audio = None if "recording" in fixed else audio
            self._segments = Segments(self.file, named="recording" in fixed or audio is not None)
        elif self._id is None:
            self._id = audio
            layout = self.file.layout
            if audio:
                layout.recording = None
            layout.key = "id" if audio else "time" if layout.recording else "position"

    def _replay(
        self, head: list[tuple[Record, str, int | None]], reached: tuple[str, int | None]
    ) -> Iterator[Record]:
        # Errors name the place of the row at hand, not the one that was looked ahead to.
        for record, self.file.name, self.file.record_line in head:
            yield record
        self.file.name, self.file.record_line = reached

    def hypothesis(self, record: Record, column: str) -> str | None:
        """None where the system gave nothing."""
        text = record.pop(column, None)
        if isinstance(text, str):
            return text
        if is_null(text):
            return None
        raise self.file.error(f"{quoted(column)} should be text, but is {quoted(text)}")

    def reference(self, record: Record, columns: list[str]) -> Utterance:
        """Take the hypotheses out first."""
        first = record.pop(columns[0], None)
        if len(columns) == 1 and isinstance(first, str):
            return self.utterance(first, record)
        first, others = self._several(first, record, columns)
        utterance = self.utterance(first, record)
        utterance.other_references = others
        return utterance

    def _several(self, first: Any, record: Record, columns: list[str]) -> tuple[str, tuple[str, ...]]:
        # Under any other name, a list is more likely one text's words.
        is_plural = plain_name(columns[0]) in ("references", "refs")
        texts = first if is_plural and first and isinstance(first, list) else [first]
        texts += [text for column in columns[1:] if not is_null(text := record.pop(column, None))]
        for text in texts:
            if not isinstance(text, str):
                found = "missing" if is_null(text) else quoted(text)
                raise self.file.error(f"the reference {quoted(columns[0])} should be text, but is {found}")
        said = [text for text in texts if text.strip()] or [""]
        return said[0], tuple(said[1:])

    def utterance(self, text: str, record: Record) -> Utterance:
        for field, name, is_time in self._fixed:
            value = record.get(name)
            if value is None or value == "" or value != value:
                record.pop(field, None)
            elif not is_time:
                record[field] = str(value).strip()
            else:
                # What is not a time matters only to whatever uses it, which then says so.
                record[field] = value if (found := to_seconds(value)) is None else found
        if self._segments:
            return self._segments.make(text, self._placed(record))
        if self._id is None:
            self._count += 1
            return Utterance(str(self._count), text, record or None)
        return Utterance(self._name(record.pop(self._id, None), self._id), text, record or None)

    def _placed(self, record: Record) -> Record:
        if self.file.layout.recording is None:
            column = self._audio or self.columns.fixed["recording"]
            record["recording"] = self._name(record.get(column), column)
        start = record["start"] = seconds(
            record.get("start", 0.0 if self._audio else None), "start", self.file
        )
        if "end" in record:
            record["end"] = seconds(record["end"], "end", self.file)
        elif "duration" in record:
            record["end"] = start + seconds(record["duration"], "duration", self.file)
        return record

    def _name(self, value: object, column: str) -> str:
        if isinstance(value, str | int) and (name := str(value).strip()):
            return name
        raise self.file.error(f"{quoted(column)} should name the utterance, but is {quoted(value)}")


def read_table(file: InputFile, records: Iterator[Record]) -> Iterator[Utterance]:
    table = Table(file, records)
    if table.is_empty:
        return
    columns = table.columns.one_side()
    for record in table.rows:
        several = file.role == "any" and (len(columns) > 1 or isinstance(record.get(columns[0]), list))
        if file.role == "reference" or several:
            yield table.reference(record, columns)
            continue
        text = table.hypothesis(record, columns[0])
        utterance = table.utterance(text or "", record)
        if text is None:
            file.layout.absent.append(utterance.id)
        yield utterance


def table_format(
    records: Callable[[InputFile], Iterator[Record]], rewrite: Callable[[InputFile, "Rewriter"], None]
) -> Format:
    return Format(lambda file: read_table(file, records(file)), rewrite, records)
