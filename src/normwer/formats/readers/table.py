"""From the rows of any table to utterances."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, islice
from typing import Any

from msgspec.structs import replace

from normwer.base.errors import InputError, option, quoted, some
from normwer.formats.format import CHUNKED, Copier, Format, InputFile, Record, RecordReader, Rewriter
from normwer.formats.readers.columns import (
    AUDIO_PATH,
    CHUNK_COLUMNS,
    LEADERBOARD_TIMES,
    TableColumns,
    meaning_of,
    plain_name,
    plain_rows,
)
from normwer.formats.readers.timing import Segments, seconds, to_seconds
from normwer.utterance import Utterance, is_null

# In JSON, a row may lack a key that others have.
_ROWS_SEEN = 1000
_SAME_KEYS_THROUGHOUT = ("csv", "tsv", "xlsx", "parquet")
_TEXT_OR_TEXTS = (str, list)
_ID_TYPES = (str, int)
_TIMES = {"start", "end", "duration"}

_PlacedRecord = tuple[Record, str, int | None]
"""With its file's name and its line, for errors that come after looking ahead."""

_PARENT, _INDEX = CHUNK_COLUMNS
_TIMES_TAKEN = ("processing_time", "latency", *LEADERBOARD_TIMES)
_OPENING_WORDS = 3


class Table:
    """Rows with their columns known. Taking the texts out of a row leaves its fields."""

    def __init__(self, file: InputFile, records: Iterator[Record], has_both_sides: bool = False) -> None:
        self.file, self._has_both_sides = file, has_both_sides
        records = plain_rows(records, file)
        head = [(record, file.name, file.line) for record in islice(records, _ROWS_SEEN)]
        self.is_empty = not head
        is_fixed = file.format in _SAME_KEYS_THROUGHOUT and not file.is_folder
        keys_may_change = len(head) == _ROWS_SEEN and not is_fixed
        rest = self._watching_keys(records) if keys_may_change else records
        self.rows: Iterator[Record] = chain(self._replay(head, (file.name, file.record_line)), rest)
        self._numbers = map(str, count(1))
        self._id: str | None = None
        self._audio: str | None = None
        self._segments: Segments | None = None
        if not head:
            return
        file.go_to(*head[0][1:])
        names = dict.fromkeys(key for record, _, _ in head for key in record)
        try:
            self._use_columns(names)
        except InputError:
            if not (keys_may_change and file.read_records) or file.is_pipe:
                raise
            # A column that the first rows lack may come later.
            again = InputFile(file.path, file.options, file.role, file.format)
            keys = chain.from_iterable(plain_rows(file.read_records(again), again))
            self._use_columns(names | dict.fromkeys(keys))
        self._choose_key([record for record, _, _ in head])

    def _use_columns(self, names: Iterable[str]) -> None:
        self.columns = TableColumns(names, self.file)
        self.references, self.hypotheses = self.columns.sides(self._has_both_sides)
        self._fixed = list(self.columns.fixed.items())

    def _watching_keys(self, records: Iterator[Record]) -> Iterator[Record]:
        known = set(self.columns.names)
        for record in records:
            if not known.issuperset(record):
                self._add_columns(self.columns.with_meaning(key for key in record if key not in known))
                known.update(record)
            yield record

    def _add_columns(self, new: list[str]) -> None:
        """A late column may be a field or a further reference. Any other would change the rows before it."""
        if not new:
            return
        before = self._meanings()
        self._use_columns([*self.columns.with_meaning(self.columns.names), *new])
        if self._meanings() != before:
            texts = option("reference_column") + ", " + option("hypothesis_column")
            raise self.file.error(
                f"has {some(new)}, which no earlier row has; give every row the same keys, "
                "or name the columns with " + texts + " and " + option("id_column")
            )

    def _meanings(self) -> object:
        columns = self.columns
        by_order = self.file.options.join == "position"
        key = by_order or columns.id() or (columns.first("file"), columns.has_times)
        return self.references[:1], self.hypotheses, key, columns.are_chunks

    def _choose_key(self, first: list[Record]) -> None:
        columns, fixed, layout = self.columns, self.columns.fixed, self.file.layout
        self._id, audio = columns.id(), self._audio_column(first)
        self.file.hypothesis_columns = self.hypotheses
        if self.file.role == "metadata":
            keys = self._id, audio, fixed.get("recording"), fixed.get("speaker"), *columns.names
            self._id = next(filter(None, keys), "id")
            return
        if columns.are_chunks:
            self._id, self.file.shape = self._id or audio or _PARENT, CHUNKED
            self.rows = _joined_chunks(self.rows, self._id, self)
        # The chunks of one recording must meet, which only their ids can show.
        if self.file.options.join == "position" and not (columns.are_chunks and self.file.role == "any"):
            self._id, layout.key = None, "position"
        elif self._id is None and columns.has_times:
            self._audio = None if "recording" in fixed else audio
            self._segments = Segments(self.file, named="recording" in fixed or audio is not None)
        elif self._id is None and not audio:
            layout.key = "time" if layout.recording else "position"
            layout.whole_only = layout.recording is not None
        else:
            self._id, layout.key, layout.recording = self._id or audio, "id", None
            # A row that holds both sides needs its name for no pairing, and these names are often made up.
            if (
                columns.are_leaderboards
                and self._has_both_sides
                and not (columns.id() or self.file.is_folder)
            ):
                self.rows = _named_apart(self.rows, str(self._id))

    def _audio_column(self, first: list[Record]) -> str | None:
        """The first that holds the names of files, and not the sound itself."""
        for name in self.columns.all("file"):
            values = [record.get(name) for record in first]
            if name == AUDIO_PATH:  # Hugging Face may keep no name there, or one name for all.
                if all(values) and (self.columns.has_times or len(set(map(str, values))) == len(values)):
                    return name
            elif any(value is not None for value in values) and not isinstance(values[0], dict | list):
                return name
        return None

    def _replay(self, head: list[_PlacedRecord], reached: tuple[str, int | None]) -> Iterator[Record]:
        # Errors name the place of the row at hand, not the one that was looked ahead to.
        for record, name, line in head:
            self.file.go_to(name, line)
            yield record
        self.file.go_to(*reached)

    def hypothesis(self, record: Record, column: str) -> str | None:
        """None where the system gave nothing."""
        text = record.pop(column, None)
        if isinstance(text, str):
            return text
        if is_null(text):
            return None
        raise self.file.error(f"{quoted(column)} should be text, but is {quoted(text)}")

    def reference(self, record: Record) -> Utterance:
        """Take the hypotheses out first."""
        columns = self.references
        first = record.pop(columns[0], None)
        if len(columns) == 1 and isinstance(first, str):
            return self.utterance(first, record)
        return self._with_several_references(first, record, columns)

    def _with_several_references(self, first: Any, record: Record, columns: list[str]) -> Utterance:
        # Under any other name, a list is more likely one text's words.
        is_plural = plain_name(columns[0]) in ("references", "refs")
        texts = first if is_plural and first and isinstance(first, list) else [first]
        texts += [text for column in columns[1:] if not is_null(text := record.pop(column, None))]
        for text in texts:
            if not isinstance(text, str):
                found = "missing" if is_null(text) else quoted(text)
                raise self.file.error(f"the reference {quoted(columns[0])} should be text, but is {found}")
        said = [text for text in texts if text.strip()] or [""]
        return replace(self.utterance(said[0], record), other_references=tuple(said[1:]))

    def utterance(self, text: str, record: Record) -> Utterance:
        for field, name in self._fixed:
            value = record.get(name)
            if value is None or value == "" or value != value:
                record.pop(field, None)
                if field == "duration" and self.columns.are_leaderboards:
                    record[field] = None  # It was not measured, which is no fault there.
            elif field not in _TIMES:
                record[field] = str(value).strip()
            else:
                # What is not a time matters only to whatever uses it, which then says so.
                record[field] = value if (found := to_seconds(value)) is None else found
        if self._segments:
            return self._segments.make(text, self._placed(record))
        id = next(self._numbers) if self._id is None else self._name(record.pop(self._id, None), self._id)
        return Utterance(id, text, record or None)

    def _placed(self, record: Record) -> Record:
        """The start gives the order, unless the file does. An end that is no time is passed over."""
        if self.file.layout.recording is None:
            column = self._audio or self.columns.fixed["recording"]
            record["recording"] = self._name(record.get(column), column)
        start = record.pop("start", 0.0 if self._audio else None)
        end = record.pop("end", None)
        if isinstance(start, float) or not self.file.layout.in_order:
            start = record["start"] = seconds(start, "start", self.file)
            if isinstance(end, float):
                record["end"] = end
            elif isinstance(duration := record.get("duration"), float):
                record["end"] = start + duration
        return record

    def _name(self, value: object, column: str) -> str:
        if isinstance(value, _ID_TYPES) and (name := str(value).strip()):
            return name
        raise self.file.error(f"{quoted(column)} should name the utterance, but is {quoted(value)}")


def read_table(file: InputFile, records: Iterator[Record]) -> Iterator[Utterance]:
    table = Table(file, records)
    if table.is_empty:
        return
    references, column = table.references, (table.hypotheses or table.references)[0]
    is_reference = file.role == "reference"
    for record in table.rows:
        # A table that is read for no side in particular may lack a text, as a hypothesis may.
        if is_reference or (references and isinstance(record.get(column), _TEXT_OR_TEXTS)):
            yield table.reference(record)
            continue
        text = table.hypothesis(record, column)
        utterance = table.utterance(text or "", record)
        if text is None:
            file.layout.absent.add(utterance.id)
        yield utterance


def table_format(
    records: RecordReader,
    rewrite: Callable[[InputFile, Rewriter], None] | None = None,
    copier: Copier | None = None,
) -> Format:
    return Format(lambda file: read_table(file, records(file)), rewrite, records, copier)


def _named_apart(rows: Iterator[Record], column: str) -> Iterator[Record]:
    """A row that has no name, or an earlier row's, gets its number: `#3` or `sample_0#3`."""
    seen = set()
    for number, record in enumerate(rows, 1):
        name = "" if is_null(given := record.get(column)) else str(given).strip()
        if not name or name in seen:
            record[column] = f"{name}#{number}"
        seen.add(name)
        yield record


def _joined_chunks(rows: Iterator[Record], id_column: str, table: Table) -> Iterator[Record]:
    """The Open ASR Leaderboard has a row for each chunk of a recording, which repeats the whole reference.

    Gives a row for each parent, where its first chunk stood. The others may stand anywhere after it.
    """
    file, references, hypotheses = table.file, table.references, table.hypotheses
    for parent, chunks in _by_parent(rows, file).items():
        placed = [chunks[index] for index in sorted(chunks)]
        file.go_to(*placed[0][1:])
        records = [record for record, _, _ in placed]
        texts = [name for name in records[0] if meaning_of(name)[0] in ("reference", "text", "words")]
        said = references or [name for name in texts if name not in hypotheses]
        if isinstance(parent, str) and all(_is_repeated(name, records, parent, file) for name in said[:1]):
            file.joined_lines = [line for _, _, line in placed if line]
            yield _merged(records, said, hypotheses, file) | {id_column: parent}
            file.joined_lines = ()
            continue
        for record, name, line in placed:
            file.go_to(name, line)
            if isinstance(parent, str) and id_column == _PARENT:
                record[_PARENT] = f"{parent}#{record[_INDEX]}"
            yield record


def _by_parent(rows: Iterator[Record], file: InputFile) -> dict[str | int, dict[float, _PlacedRecord]]:
    """Each parent's chunks by their index. A row that is no chunk has a number for a parent."""
    groups: dict[str | int, dict[float, _PlacedRecord]] = {}
    for record in rows:
        row = record, file.name, file.line
        if is_null(parent := record.get(_PARENT)) or parent == "":
            groups[len(groups)] = {0: row}
            continue
        chunks = groups.setdefault(str(parent), {})
        if (index := to_seconds(record.get(_INDEX))) is None or index in chunks:
            raise file.error(f"each chunk of {quoted(parent)} needs a {_INDEX} of its own")
        for name, value in next(iter(chunks.values()))[0].items() if chunks else ():
            if record.get(name) == value:
                record[name] = value  # Keeps one copy of a long reference.
        chunks[index] = row
    return groups


def _is_repeated(column: str, records: list[Record], parent: str, file: InputFile) -> bool:
    """False where each chunk has a reference of its own. Some manifests give it on one chunk only."""
    references = [str(record[column]) for record in records if record.get(column)]
    if len(set(references)) <= 1:
        return True
    openings = Counter(tuple(text.split()[:_OPENING_WORDS]) for text in references)
    if 2 * max(openings.values()) > len(references):
        raise file.error(f"the chunks of {quoted(parent)} should all repeat one reference, but they differ")
    return False


def _merged(records: list[Record], references: list[str], hypotheses: list[str], file: InputFile) -> Record:
    merged: Record = {}
    for name in dict.fromkeys(name for record in records for name in record):
        values = [record.get(name) for record in records]
        if name in hypotheses:
            merged[name] = _hypothesis(values, file)
        elif name in references:
            merged[name] = next(filter(None, values), values[0])
        elif name in _TIMES_TAKEN or meaning_of(name)[0] == "duration":
            times = [time for time in map(to_seconds, values) if time is not None]
            merged[name] = sum(times) if len(times) == len(values) else None
        elif name != _INDEX and values.count(values[0]) == len(values):
            merged[name] = values[0]
    return merged


def _hypothesis(values: list[object], file: InputFile) -> object:
    given = [value for value in values if not is_null(value)]
    if not given or (len(given) < len(values) and file.options.missing != "delete"):
        return None
    file.leave_out("chunks without a hypothesis, whose words count as deleted", len(values) - len(given))
    # What is not text goes on as it is, to be refused by name.
    return next((value for value in given if not isinstance(value, str)), " ".join(map(str, given)))
