"""Finds the rows of a JSON document by the shapes that are known, and refuses any other."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from normwer.base.errors import InputError, option
from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.columns import Columns
from normwer.formats.readers.nested import leads_somewhere
from normwer.formats.readers.paths import is_path
from normwer.formats.readers.whisper import WHISPER_KEYS, WHISPER_SEGMENT, segment_rows
from normwer.formats.side import quoted, some

# The keys under which an object may hold its rows. The first two hold the segments of a recording.
_WRAPPERS = ("segments", "transcription", "utterances", "results", "data")
_TIMED_WRAPPERS = _WRAPPERS[:2]
# An empty list of segments is silence in Whisper's documents, and beside these keys alone.
_SUMMARY_KEYS = {*_TIMED_WRAPPERS, "language", "language_probability", "duration", "task"}
# Keys of what services answer in place of a transcript. They are no utterances' ids.
_SERVICE_KEYS = {"error", "errors", "detail", "message", "status", "code", "request_id", "job", "id", "name"}


def rows_in(document: Any, file: InputFile) -> Iterator[Record]:
    if isinstance(document, list):
        if document and all(isinstance(item, dict) and item.keys() >= WHISPER_SEGMENT for item in document):
            return segment_rows(document, {"text": ""}, file)
        return (_as_record(item, file) for item in document)
    if is_named_by_path(document, file):
        file.layout.recording = file.stem
        return iter([document])
    wrapper = wrapper_in(document)
    for key in _WRAPPERS if wrapper else ():
        if key != wrapper and isinstance(document.get(key), list) and document[key]:
            file.leave_out(f"rows under {key!r}, beside those under {wrapper!r}", len(document[key]))
    if wrapper in _TIMED_WRAPPERS:
        return segment_rows(document[wrapper], document, file)
    if wrapper:
        return (row for row in document[wrapper])
    if not (columns := Columns(document, file)).has_text():
        return _by_id(document, file)
    if (texts := columns.texts(strict=False)) and all(isinstance(document[key], list) for key in texts):
        listed_ids = [
            name for name in columns.all("id") + columns.all("file") if isinstance(document[name], list)
        ]
        return _by_column(document, len(document[texts[0]]), texts + listed_ids, file)
    if texts and document[texts[0]] is None and (state := document.get("error") or document.get("status")):
        raise file.error(f"holds no transcript, but {quoted(state)}", 1)
    if not columns.id():
        file.layout.recording = file.stem
    return iter([document])


def is_named_by_path(document: Any, file: InputFile) -> bool:
    paths = filter(is_path, file.options.text_columns(file.role))
    return isinstance(document, dict) and any(leads_somewhere(document, path, file) for path in paths)


def wrapper_in(document: Record) -> str | None:
    for key in _WRAPPERS:
        if isinstance(rows := document.get(key), list) and all(isinstance(row, dict) for row in rows):
            is_silence = key in _TIMED_WRAPPERS and (
                not WHISPER_KEYS.isdisjoint(document) or _SUMMARY_KEYS.issuperset(document)
            )
            if rows or is_silence or len(document) == 1:
                return key
    return None


def _as_record(item: Any, file: InputFile) -> Record:
    if isinstance(item, dict):
        return item
    return {"references" if isinstance(item, list) and file.role == "reference" else "text": item}


def _by_id(document: Record, file: InputFile) -> Iterator[Record]:
    require_mapping(document, file)
    return (_as_record(item, file) | {"id": id} for id, item in document.items())


def require_mapping(document: Record, file: InputFile) -> None:
    """A mapping from ids holds nothing but texts, or nothing but rows."""
    if 2 * len(document.keys() & _SERVICE_KEYS) >= len(document) > 0:
        raise _unknown_shape(document, file)
    kinds = set(map(type, document.values())) - {type(None)}
    if kinds == {dict}:
        shapes = Counter(tuple(row) for row in document.values() if row)
        named = [path.partition(".")[0] for path in file.options.text_columns()]
        with_text = [n for keys, n in shapes.items() if Columns(keys, file).has_text() or {*keys} & {*named}]
        if 2 * sum(with_text) > shapes.total():
            return
    elif kinds <= {str, list}:
        lists = [value for value in document.values() if isinstance(value, list)] if list in kinds else []
        if all(value and all(isinstance(text, str) for text in value) for value in lists):
            return
    raise _unknown_shape(document, file)


def _unknown_shape(document: Record, file: InputFile) -> InputError:
    side = "reference" if file.role == "reference" else "hypothesis"
    if named := list(filter(is_path, file.options.text_columns(file.role))):
        return file.error(f"has nothing at {some(named)}; its keys are {some(document)}", 1)
    return file.error(
        f"is JSON of an unknown shape, with the keys {some(document)}; "
        "name its text with " + option(f"{side}_column") + " and a dotted path, such as results.0.text",
        1,
    )


def _by_column(document: Record, size: int, texts: list[str], file: InputFile) -> Iterator[Record]:
    columns = {
        key: cells for key, cells in document.items() if isinstance(cells, list) and len(cells) == size
    }
    if unequal := [key for key in texts if key not in columns]:
        raise file.error(f"{quoted(unequal[0])} should be a list of {size:,}, as {quoted(texts[0])} is", 1)
    return (dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True))
