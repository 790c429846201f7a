"""Reads back what `score --utterances` wrote: a table, or a folder with a file for each shard."""

import os
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import msgspec

from normwer.base import FilePath
from normwer.base.errors import InputError, option, quoted, some
from normwer.formats.format import FORMATS, InputFile, Record
from normwer.formats.options import ReadOptions
from normwer.formats.readers.timing import to_seconds

NEWEST_FORMAT = 1
MARKS = frozenset({"reference_text", "hypothesis_text", "signature", "format"})
"""A table with all of these columns is a stored one."""

_COUNTS = ("correct", "substitutions", "deletions", "insertions")
_FULL_CELL = 32_767
_TEXTS = ("system", "id", "reference_text", "hypothesis_text", "signature")
# Even where the first record is a whole call, this name comes before its texts.
_EARLY_MARK, _BYTES_SEEN = b"reference_text", 1 << 16


class StoredRow(msgspec.Struct, gc=False):
    """One utterance as one system heard it. Its texts are as the file has them."""

    id: str
    reference: str
    hypothesis: str
    # Correct, substituted, deleted and inserted.
    counts: tuple[int, ...]
    signature: str
    # The other columns.
    cells: Record
    file: str
    line: int | None

    def field(self, name: str) -> object:
        """None where the utterance lacked it."""
        value = self.cells.get(f"field_{name}", self.cells.get(name))
        return None if value == "" else value

    def error(self, message: str) -> InputError:
        return InputError(message, self.file, self.line)


class Stored(msgspec.Struct):
    """One system's rows."""

    path: str
    format: str
    system: str
    rows: list[StoredRow]

    @property
    def has_cells(self) -> bool:
        """Whether its texts were made safe for a spreadsheet."""
        return self.format != "jsonl"

    @property
    def join(self) -> str:
        return signature_parts(self.rows[0].signature).get("join", "auto")


def signature_parts(signature: str) -> dict[str, str]:
    return {key: value for key, _, value in (part.partition(":") for part in signature.split("|"))}


def is_stored(path: FilePath, options: ReadOptions) -> bool:
    return any(_opened(name, options) for name in _files(path)[:1])


def read_stored(path: FilePath, options: ReadOptions, system: str | None) -> Stored:
    """`system` may be None where the file holds only one."""
    path, format = os.fspath(path), ""
    systems: dict[str, None] = {}
    rows: list[StoredRow] = []
    for name in _files(path):
        if not (file := _opened(name, options)):
            raise InputError("is not a file of stored utterances, as the others in its folder are", name, 1)
        format = str(file.format)
        for record in _records(file):
            systems.setdefault(own := str(record.get("system")))
            if own == (next(iter(systems)) if system is None else system):
                rows.append(_row(record, file))
    if not rows or (system is None and len(systems) > 1):
        fault = "holds several systems" if system is None else f"has no system {system!r}"
        choices = f" from {', '.join(map(quoted, systems))}"
        raise InputError(f"{fault}; choose with " + option("old_system") + choices, path)
    if os.path.isdir(path):
        _number_on(rows)
    _refuse_repeats(rows)
    return Stored(path, format, next(iter(systems)) if system is None else system, rows)


def _files(path: FilePath) -> list[str]:
    """A pipe gives none, since to look into it would be to use it up."""
    if not os.path.isdir(path):
        return [os.fspath(path)] if os.path.isfile(path) else []
    found = (each for each in Path(path).rglob("*.jsonl") if each.is_file() and each.stat().st_size)
    shown = (each for each in found if not any(part[0] == "." for part in each.relative_to(path).parts))
    return sorted(map(str, shown))


def _opened(path: str, options: ReadOptions) -> InputFile | None:
    """The file, if it is a stored one. What the options say of formats and columns is for the transcripts."""
    if not (format := _format_of(InputFile(path, ReadOptions()))):
        return None
    # It was written in UTF-8, but a spreadsheet may have saved it as the user's other files are.
    encoding = (
        "utf-8" if format == "xlsx" or _is_utf8(path) else options.hypothesis_encoding or options.encoding
    )
    own = ReadOptions(encoding=encoding)
    with closing(InputFile(path, own, "metadata", format)) as file:
        try:
            first = next(_records(file), {})
        except InputError:
            return None  # It may be sound in another format. If it is not, its reader will say so.
    return InputFile(path, own, "metadata", format) if first.keys() >= MARKS else None


def _format_of(file: InputFile) -> str | None:
    """By its content, so that no name makes its rows pass for lines of speech."""
    if file.format == "xlsx":
        return file.format
    start = _bytes_of(file, _BYTES_SEEN).replace(b"\0", b"")  # UTF-16 too.
    if _EARLY_MARK not in start or b"substitutions" not in start:
        return None
    if start.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"{"):
        return "jsonl"
    return "tsv" if file.format == "tsv" else "csv"


def _bytes_of(file: InputFile, count: int) -> bytes:
    with file.open_bytes() as stream:
        try:
            return bytes(stream.read(count))
        except Exception:  # Each packer has errors of its own, which the file's reader will put in words.
            return b""


def _is_utf8(path: str) -> bool:
    try:
        InputFile(path, ReadOptions()).all_bytes().decode()
    except UnicodeDecodeError:
        return False
    return True


def _records(file: InputFile) -> Iterator[Record]:
    read = FORMATS[str(file.format)].records
    assert read
    return read(file)


def _row(record: Record, file: InputFile) -> StoredRow:
    if lacking := [name for name in (*_TEXTS, *_COUNTS, "format") if name not in record]:
        raise file.error(f"holds stored utterances, but lacks {some(lacking)}")
    if (format := _number(record, "format", file)) > NEWEST_FORMAT:
        raise file.error(f"has format {format}, which a later normwer wrote; upgrade to read it")
    # Only a spreadsheet makes numbers or nothing of them, and the counts show if that did harm.
    _, id, reference, hypothesis, signature = ("" if (v := record.pop(n)) is None else str(v) for n in _TEXTS)
    if file.format != "jsonl" and _FULL_CELL in (len(reference), len(hypothesis)):
        raise file.error(
            f"has a text of {_FULL_CELL:,} characters, where Excel cuts a longer one; use .jsonl"
        )
    counts = tuple([_number(record, name, file) for name in _COUNTS])
    record.pop("reference_normalized", None)
    return StoredRow(id, reference, hypothesis, counts, signature, record, file.name, file.line)


def _number(record: Record, name: str, file: InputFile) -> int:
    given = record.pop(name)
    if (number := to_seconds(given)) is None or number < 0 or not number.is_integer():
        raise file.error(f"{quoted(name)} should be a whole number, but is {quoted(given)}")
    return int(number)


def _number_on(rows: list[StoredRow]) -> None:
    """Shards without ids each number their rows from 1."""
    if all(row.id.isdecimal() for row in rows) and len({row.id for row in rows}) < len(rows):
        reached = 0
        for _, group in groupby(rows, attrgetter("file")):
            own = list(group)
            for row in own:
                row.id = str(int(row.id) + reached)
            reached = max(int(row.id) for row in own)


def _refuse_repeats(rows: list[StoredRow]) -> None:
    seen: dict[str, StoredRow] = {}
    for row in rows:
        if seen.setdefault(row.id, row) is not row:
            raise row.error(f"duplicate id {quoted(row.id)}")
