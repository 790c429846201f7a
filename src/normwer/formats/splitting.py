"""Sends each row of a table to one of two outputs, once the verdicts on its utterances are in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from functools import partial
from itertools import takewhile
from typing import BinaryIO

from normwer.base.errors import InputError, option
from normwer.formats.format import CHUNKED, FORMATS, CopyRows, InputFile


class Verdict(IntEnum):
    """A row that holds several utterances, as a Lhotse cut may, gets the highest of theirs."""

    NONE = 0
    KEPT = 1
    LEFT_OUT = 2
    REJECTED = 3


class Splitter:
    """Knows the rows that have been read and not yet copied. Only those that are `KEPT` are kept."""

    def __init__(self, file: InputFile, copy: CopyRows) -> None:
        self._file, self._copy = file, copy
        self.counts: Counter[Verdict] = Counter()
        # By each row's first line, in the file's order.
        self._waiting: dict[int, Verdict] = {}
        file.on_row = self._add
        file.on_unscored = partial(self.judge, Verdict.LEFT_OUT)

    def _add(self, line: int) -> None:
        self._waiting[line] = Verdict.NONE

    def judge(self, verdict: Verdict, lines: Sequence[int]) -> None:
        for line in lines:
            if verdict > self._waiting.get(line, Verdict.NONE):
                self._waiting[line] = verdict

    def copy_before(self, line: int) -> None:
        """Call it with the last line judged, which may hold further utterances."""
        # The chunks of a recording may lie anywhere, so their verdicts come in no order.
        if self._file.shape != CHUNKED and (done := list(takewhile(line.__gt__, self._waiting))):
            self._copy_rows(done, line)

    def copy_rest(self) -> None:
        self._copy_rows(list(self._waiting), None)

    def _copy_rows(self, lines: list[int], next_row: int | None) -> None:
        # A row in which the reader found no utterance has had no verdict.
        verdicts = [self._waiting.pop(line) or Verdict.LEFT_OUT for line in lines]
        self.counts.update(verdicts)
        self._copy(dict(zip(lines, map(Verdict.KEPT.__eq__, verdicts), strict=True)), next_row)


@contextmanager
def splitting(file: InputFile, kept: BinaryIO, rejected: BinaryIO | None) -> Iterator[Splitter]:
    """Read the whole of `file` within the block."""
    if not (copier := FORMATS[file.format].copier if file.format else None):
        raise _cannot_be_split(file)
    with copier(file, kept, rejected) as copy:
        splitter = Splitter(file, copy)
        yield splitter
        splitter.copy_rest()


def _cannot_be_split(file: InputFile) -> InputError:
    tables = "jsonl, csv, tsv or parquet"
    if file.read_records:
        return InputError(
            f"rows of {file.format} cannot be copied as they are; save it as {tables}", file.name
        )
    if file.format:
        return InputError(
            f"is {file.format}, which holds one side; filter a table of both: {tables}", file.name
        )
    advice = f"if it is a table that holds both sides ({tables}), say which with " + option("format")
    return InputError("its name does not show its format; " + advice, file.name)
