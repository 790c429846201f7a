"""icefall's `recogs` files: for each cut, a line `id:  ref=[...]` and a line `id:  hyp=[...]`."""

import re
from ast import literal_eval
from collections.abc import Iterator

from normwer.base.errors import quoted
from normwer.formats.format import InputFile, Record
from normwer.formats.readers.table import table_format

_WORD = re.compile(r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\"""")
_LIST = re.compile(rf"\[(?:(?:{_WORD.pattern}),?\s*)*+\]")
_LINE = re.compile(r"(?:(.+?):\s+)?(ref|hyp|timestamp_ref|timestamp_hyp)=(.*)")


def _records(file: InputFile) -> Iterator[Record]:
    waiting: Record = {}
    for line in filter(None, map(str.strip, file.lines())):
        if not (found := _LINE.fullmatch(line)):
            raise file.error("each line should be an id, a colon, and ref=[...] or hyp=[...]")
        id, side, words = found.groups()
        if side.startswith("timestamp"):
            continue
        if (side == "hyp") != bool(waiting) or waiting.get("id", id) != id:
            raise file.error("each ref= line should be followed by the hyp= line of the same id")
        waiting |= {side: _text(words, file)} | ({"id": id} if id else {})
        if side == "hyp":
            yield waiting
            waiting = {}
    if waiting:
        raise file.error("is cut short: the last ref= line has no hyp= line")


def _text(written: str, file: InputFile) -> str:
    """The words are a Python list, or in some recipes plain text."""
    if written[:2] not in ("['", '["', "[]", "["):
        return written
    if not _LIST.fullmatch(written):
        raise file.error(f"should hold a list of words, not {quoted(written)}")
    try:
        # Python's own parser takes ten times as long, so it gets only the words that have escapes.
        return " ".join(
            [literal_eval(word) if "\\" in word else word[1:-1] for word in _WORD.findall(written)]
        )
    except (ValueError, SyntaxError):
        raise file.error(f"has a broken escape in {quoted(written)}") from None


RECOGS = table_format(_records)
