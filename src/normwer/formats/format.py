"""What a format is, which ones there are, and the input file that a format's reader is given."""

import codecs
import io
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from importlib import import_module
from itertools import chain
from operator import length_hint
from os.path import splitext
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, BinaryIO, Literal, Protocol, TextIO

import msgspec

from normwer.base import FilePath, OnProgress
from normwer.base.errors import InputError, option
from normwer.base.registry import Registry
from normwer.formats.options import ReadOptions
from normwer.utterance import Source, Utterance

if TYPE_CHECKING:
    from normwer.base.pipeline import Pipeline

STDIN = "-"
_BLOCK_BYTES = 1 << 16

ASK = "say which with " + option("format", "kaldi", or_else="lines")
BY_ORDER = "pair by order with " + option("join", "position")
CHUNKED = "in chunks"
IGNORED = "segments marked to be ignored"
# NIST's mark for speech that is not scored. Data sets carry it into tables, where it may be normalized.
_IGNORE_MARK = r"(?i)ignore[_ ]?time[_ ]?segment[_ ]?in[_ ]?scoring"
_SHORTEST, _LONGEST = len("ignoretimesegmentinscoring"), 40

Role = Literal["reference", "hypothesis", "metadata", "any"]

# Bytes that do not decode become NUL, which no text holds, so one search finds both faults and their line.
codecs.register_error("normwer.nul", lambda error: ("\0", error.end))

Record = dict[str, Any]
"""A row of a table, by column."""
RecordReader = Callable[["InputFile"], Iterator[Record]]
FieldsById = dict[str, Record]
Fields = Mapping[str, Any]
Task = tuple[list[str], Sequence[str | int | None], Sequence[str]]
"""Texts to normalize, the id or line of each, and what `Rewriter.languages_of` gave for them."""
CopyRows = Callable[[dict[int, bool], int | None], None]
"""Copies the next rows. It gets whether each is kept, by its first line, and the line of the row after them.

That is None after the last row. A format without lines has the rows' numbers instead.
"""
Copier = Callable[["InputFile", BinaryIO, BinaryIO | None], AbstractContextManager[CopyRows]]
"""Takes a file that is yet to be read, an output for the rows that are kept, and one for the others."""

# The library that unpacks each ending.
_PACKERS = {
    ".gz": "gzip",
    ".bz2": "bz2",
    ".xz": "lzma",
    ".zst": "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd",
}


class Layout(msgspec.Struct):
    """How an input is cut into utterances, which decides how it is paired. Its reader fills this in."""

    # What tells utterances apart: an id, their order, or a time in a recording.
    key: Literal["id", "position", "time"] = "id"
    # Set where the file is one recording that has no name but the file's.
    recording: str | None = None
    # Set where the file gives its segments in the order spoken, whatever their times say.
    in_order: bool = False
    # Set where the segments are cut in no way that another file could share.
    whole_only: bool = False
    # NIST's formats compare ids without regard to case.
    any_case: bool = False
    # Set for STM, whose segments each take the hypothesis's words of their time.
    takes_words: bool = False
    # Blank lines at the end may be utterances or padding; the other side decides.
    padded: bool = False
    # Ids whose text is null.
    absent: set[str] = set()
    # Stretches of time that are not scored.
    ignored: list[Utterance] = []
    # A fault in the recordings and times, which matters only where they are used.
    bad_times: InputError | None = None


def has_mark(text: str) -> bool:
    """Whether NIST's mark is in it. Looking for one piece first is far quicker than the pattern."""
    return ("CORING" in text or "coring" in text) and re.search(_IGNORE_MARK, text) is not None


def is_marked(text: str) -> bool:
    return _SHORTEST <= len(text) <= _LONGEST and has_mark(text)


def marked_ids(references: dict[str, Utterance]) -> set[str]:
    """Those that say they are not to be scored. Most are ruled out by their length, without a call."""
    return {id for id, u in references.items() if _SHORTEST <= len(u.text) <= _LONGEST and has_mark(u.text)}


class UnwritableError(InputError):
    """The file is of a kind that can be read but not written."""


class InputFile:
    """A file, a packed file, a folder or standard input. It is read once, so a pipe will do."""

    def __init__(
        self, path: FilePath, options: ReadOptions, role: Role = "any", format: str | None = None
    ) -> None:
        self.path, self.options, self.role = os.fspath(path), options, role
        self.name = "standard input" if self.path == STDIN else self.path
        self.is_folder = self.path != STDIN and os.path.isdir(self.path)
        side = "hypothesis" if role == "hypothesis" else "reference"
        self.encoding: str = getattr(options, f"{side}_encoding") or options.encoding
        self.format_of_side: str | None = getattr(options, f"{side}_format")
        named = None if role == "metadata" else self.format_of_side or options.format
        self.format = format or named or self.format_by_extension
        self.format_is_guessed = False
        self.layout = Layout()
        # As in `Source`.
        self.shape: str | None = None
        # How many rows, cues or files are not scored, for each reason.
        self.left_out: Counter[str] = Counter()
        # The columns that a table's hypotheses were taken from.
        self.hypothesis_columns: list[str] = []
        # For each recording, its file and the speakers' names in it that could also be words.
        self.doubtful_names: dict[str, tuple[str, tuple[str, ...]]] = {}
        # Other files that were read with this one, such as Kaldi's `segments`.
        self.beside: list[Source] = []
        # A reader that looks ahead sets this to the line of the record that it last gave.
        self.record_line: int | None = None
        # Set where `record_line` is the number of a row.
        self.counts_rows = False
        # Called before each read, which on a pipe may wait.
        self.before_read: Callable[[], object] | None = None
        # Where the row at hand was joined from several, their lines.
        self.joined_lines: Sequence[int] = ()
        # Whoever copies rows gets the bytes as they are read, each row's first line, and the unscored rows'.
        self.on_bytes: Callable[[bytes], object] | None = None
        self.on_row: Callable[[int], object] | None = None
        self.on_unscored: Callable[[Sequence[int]], object] | None = None
        self._ahead: list[str] = []
        self._blocks = self._read_blocks()
        self._block: Iterator[str] = iter(())
        self._block_end = 0

    @property
    def stem(self) -> str:
        if self.path == STDIN:
            return "stdin"
        path = Path(without_packing(os.path.abspath(self.path)))
        return path.name if self.is_folder else path.stem

    @property
    def format_by_extension(self) -> str | None:
        return None if self.is_folder else format_by_extension(self.path)

    @property
    def read_records(self) -> RecordReader | None:
        """Its format's `records`, if that is a table's."""
        return FORMATS[self.format].records if self.format else None

    @property
    def is_pipe(self) -> bool:
        return self.path == STDIN or not os.path.isfile(self.path)

    @property
    def line(self) -> int | None:
        """Worked out on request, so that readers need not count."""
        return self.record_line or self._block_end - length_hint(self._block) or None

    def row_lines(self) -> Sequence[int]:
        """Where the row at hand starts, or each of the rows that it was joined from."""
        return self.joined_lines or (self.line or 0,)

    def go_to(self, name: str, line: int | None) -> None:
        """For a reader that has looked ahead: errors now name this place. In a folder, `name` is a part's."""
        self.name, self.record_line = name, line

    def numbered(self, records: Iterable[Record]) -> Iterator[Record]:
        """For records that have no lines of their own: errors name each by its number."""
        for self.record_line, record in enumerate(records, 1):
            self.counts_rows = True
            yield record

    def error(self, message: str, line: int | None = None) -> InputError:
        if self.counts_rows and line is None:
            return InputError(f"row {self.line}: " + message, self.name)
        return InputError(message, self.name, line or self.line)

    def lines(self) -> Iterator[str]:
        """Without their ends. Only LF, CRLF and CR end a line."""
        return chain.from_iterable(self._remaining_blocks())

    def head(self, count: int) -> list[str]:
        """The first lines, which `lines` will still give."""
        while len(self._ahead) < count and (block := next(self._blocks, None)):
            self._ahead += block
        return self._ahead[:count]

    def close(self) -> None:
        """For a file that is not read to its end. It would stay open until the next garbage collection."""
        self._blocks.close()

    def open_bytes(self) -> AbstractContextManager[Any]:
        if self.path == STDIN:
            return nullcontext(sys.stdin.buffer)
        try:
            packer = packer_of(self.path)
            return packer.open(self.path) if packer else open(self.path, "rb")
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}", self.name) from None

    def all_bytes(self) -> bytes:
        """For formats that a library reads whole."""
        with self.open_bytes() as stream:
            return self._read(stream.read, None)

    @cached_property
    def held_bytes(self) -> bytes:
        """Those of a pipe that has to be read twice."""
        return self.all_bytes()

    def leave_out(self, what: str, count: int = 1) -> None:
        """Count something that will not be scored. `what` is plural, and gives the reason."""
        if count:
            self.left_out[what] += count

    def skip_row(self, what: str | None = None) -> None:
        """The row at hand will not be scored. With `what`, it is counted as left out."""
        if what:
            self.leave_out(what)
        if self.on_unscored:
            self.on_unscored(self.row_lines())

    def _read(self, read: Callable[[], bytes], line: int | None) -> bytes:
        try:
            return read()
        except Exception as error:  # Each packer has errors of its own.
            raise InputError(f"is damaged or cut short: {error}", self.name, line) from None

    def _remaining_blocks(self) -> Iterator[Iterator[str]]:
        while block := self._ahead or next(self._blocks, []):
            self._ahead = []
            self._block, self._block_end = iter(block), self._block_end + len(block)
            yield self._block

    def _read_blocks(self) -> Generator[list[str], None, None]:
        """As many whole lines as have arrived."""
        try:
            "a".encode(self.encoding)  # Refuses codecs that are not for text, such as base64.
        except (LookupError, ValueError):
            raise InputError(f"unknown encoding {self.encoding!r}") from None
        decoder = codecs.getincrementaldecoder(self.encoding)("normwer.nul")
        newlines, count = io.IncrementalNewlineDecoder(decoder, translate=True), 0
        unfinished: list[str] = []
        with self.open_bytes() as stream:
            while True:
                if self.before_read:
                    self.before_read()
                data = self._read(lambda: stream.read1(_BLOCK_BYTES), count + 1)
                if self.on_bytes:
                    self.on_bytes(data)
                try:
                    text = newlines.decode(data, final=not data)
                except UnicodeError:  # UTF-16 without its byte order mark.
                    text = "\0"
                if "\0" in text:
                    line = count + 1 + text.count("\n", 0, text.index("\0"))
                    advice = "if it is text, name its encoding with " + option("encoding")
                    raise self.error(f"is not {self.encoding} text; " + advice, line)
                lines = text.split("\n")
                unfinished.append(lines[0])
                if len(lines) > 1 or not data:
                    lines[0] = "".join(unfinished)
                    # Files that were joined with `cat` have byte order marks further on, too.
                    if "\ufeff" in text or "\ufeff" in lines[0]:
                        lines = [line.lstrip("\ufeff") for line in lines]
                    unfinished = [lines.pop()] if data or not lines[-1] else []
                    count += len(lines)
                    if lines:
                        yield lines
                if not data:
                    return


class Rewriter(Protocol):
    """Takes a file's parts in order, and writes them with their texts normalized."""

    stream: TextIO
    on_progress: OnProgress
    # Whether the profile is `auto`, which finds each text's language in the fields of its row.
    needs_fields: bool
    # For a format that writes to `stream` itself.
    pipeline: "Pipeline[Task, list[str]]"

    def put(
        self,
        texts: Sequence[str],
        fill: Callable[[list[str]], str],
        id: str = "",
        fields: Sequence[Fields] = (),
    ) -> None:
        """`fill` gets the normalized texts, and gives what to write. An error names the `id` or the line.

        `fields` has those of each text's row, where rows have any.
        """

    def languages_of(self, fields: Sequence[Fields]) -> list[str]:
        """The language of each of these rows, or nothing unless it `needs_fields`."""

    def write(self, text: str) -> None:
        """Write text as it is."""

    def words_by_source(self, words: Sequence[str]) -> list[list[str]]:
        """Normalize words as running text, and give each one the output words that began in it."""


class Format(msgspec.Struct, frozen=True):
    """How one kind of file is read, and perhaps written.

    >>> import normwer
    >>> def read_bars(file: InputFile) -> Iterator[Utterance]:
    ...     return (Utterance(*line.split("|", 1)) for line in file.lines())
    >>> normwer.register("format", "bars", Format(read_bars))
    >>> _ = Path("said.bars").write_text("u1|good morning")
    >>> normwer.wer(Path("said.bars"), {"u1": "good evening"})
    0.5
    """

    # Gives the utterances, and says in `file.layout` if they are not told apart by id.
    read: Callable[[InputFile], Iterator[Utterance]]
    # Writes the file again with its text normalized.
    rewrite: Callable[[InputFile, Rewriter], None] | None = None
    # The rows of a table. A format that has them can hold both sides, or metadata.
    records: RecordReader | None = None
    # Copies those rows as they are, each to one of two outputs.
    copier: Copier | None = None


# By the module that reads them.
_BUILT_IN = {
    "plain_text": "lines kaldi",
    "nist": "trn stm ctm",
    "sheets": "csv tsv",
    "json_files": "json jsonl",
    "parquet": "parquet",
    "subtitles": "srt vtt",
    "nlp": "nlp",
    "excel": "xlsx",
    "recogs": "recogs",
    "turns": "turns",
    "word": "docx",
    "textgrid": "textgrid",
}
FORMATS: Registry[Format] = Registry(
    "format",
    {
        name: f"normwer.formats.readers.{module}:{name.upper()}"
        for module, names in _BUILT_IN.items()
        for name in names.split()
    },
    "a reader given as Format(function)",
    lambda plugin: isinstance(plugin, Format),
)

_OTHER_EXTENSIONS = {
    "ndjson": "jsonl",
    "seglst": "json",
    "tab": "tsv",
    "pq": "parquet",
    "webvtt": "vtt",
    "xlsm": "xlsx",
}
TEXT_EXTENSIONS = ("", "txt", "text", "lab", "ref", "hyp")


def extension(name: str) -> str:
    return splitext(without_packing(name))[1][1:].lower()


def format_by_extension(name: str) -> str | None:
    """A plug-in's name is its extension."""
    ending = extension(name)
    ending = _OTHER_EXTENSIONS.get(ending, ending)
    return ending if ending not in TEXT_EXTENSIONS and ending in FORMATS else None


def packer_of(name: str) -> ModuleType | None:
    """The library whose `open` reads and writes this file."""
    library = _PACKERS.get(splitext(name)[1].lower())
    return import_module(library) if library else None


def packed(packer: ModuleType, binary: Any) -> Any:
    if packer.__name__ == "gzip":
        # Left to itself, it writes the time and the draft's name, so that equal outputs would differ.
        return packer.GzipFile("", "wb", 6, binary, mtime=0)
    return packer.open(binary, "wb")


def without_packing(name: str) -> str:
    rest, ending = splitext(name)
    return rest if ending.lower() in _PACKERS else name
