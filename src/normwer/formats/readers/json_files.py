"""JSON and JSON Lines: manifests, mappings from id to text, Whisper's output and SegLST."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.columns import Columns
from normwer.formats.readers.table import table_format
from normwer.formats.side import quoted

if TYPE_CHECKING:
    from normwer.formats.writing.rewriting import Rewriter

# Python's own parser, since real manifests hold NaN and Infinity.
_DECODER = json.JSONDecoder()
_WRAPPERS = ("segments", "transcription", "utterances", "results", "data")
_TIMED_WRAPPERS = ("segments", "transcription")

Slot = tuple[Any, Any]
"""A list or an object, and the key of a text in it."""


def _parse(text: str, file: InputFile, decoder: json.JSONDecoder = _DECODER) -> Any:
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        line = (file.line or 1) + error.lineno - 1
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise file.error(f"is not valid JSON, or is cut short: {cause}", line) from None
    except RecursionError:
        raise file.error("holds JSON that nests too deeply", file.line or 1) from None
    except ValueError as error:
        raise file.error(str(error), file.line or 1) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Record:
    if len(table := dict(pairs)) < len(pairs):
        raise ValueError(
            f"duplicate id or key {quoted(Counter(key for key, _ in pairs).most_common(1)[0][0])}"
        )
    return table


def _line_records(file: InputFile) -> Iterator[Record]:
    for line in file.lines():
        if line and not line.isspace():
            if not isinstance(record := _parse(line, file), dict):
                raise file.error(f"each line should hold a JSON object, but this one has {quoted(record)}")
            yield record


def _is_json_lines(file: InputFile) -> bool:
    """NeMo names its manifests .json."""
    first = [line.strip() for line in file.head(20) if line.strip()][:2]
    return len(first) == 2 and all(line[0] == "{" for line in first) and first[0][-1] == "}"


def _is_no_list(file: InputFile) -> bool:
    return not "".join(file.head(1)).lstrip().startswith("[")


def _document(file: InputFile) -> Any:
    text = "\n".join(file.lines())
    file.record_line = 1
    return _parse(text, file, json.JSONDecoder(object_pairs_hook=_without_repeats)) if text.strip() else []


def _wrapper(document: Record) -> str | None:
    lists = (key for key in _WRAPPERS if isinstance(document.get(key), list))
    return next((key for key in lists if all(isinstance(item, dict) for item in document[key])), None)


def _records(file: InputFile, is_lines: Callable[[InputFile], bool]) -> Iterator[Record]:
    if is_lines(file):
        yield from _line_records(file)
        return
    rows = _rows_in(_document(file), file)
    for file.record_line, record in enumerate(rows, 1):
        file.counts_rows = True
        yield record


def _rows_in(document: Any, file: InputFile) -> Iterator[Record]:
    if isinstance(document, list):
        yield from (_as_record(item, file) for item in document)
    elif not isinstance(document, dict):
        raise file.error(f"should hold a JSON list or object, not {quoted(document)}", 1)
    elif (wrapper := _wrapper(document)) in _TIMED_WRAPPERS:
        yield from _segments(document[wrapper], document)
    elif wrapper:
        yield from document[wrapper]
    elif not (columns := Columns(document, file)).has_text():
        yield from (_as_record(item, file) | {"id": id} for id, item in document.items())
    elif (texts := columns.texts(strict=False)) and all(isinstance(document[key], list) for key in texts):
        yield from _by_column(document, len(document[texts[0]]), texts, file)
    else:
        if not columns.id():
            file.layout.recording = file.stem
        yield document


def _as_record(item: Any, file: InputFile) -> Record:
    if isinstance(item, dict):
        return item
    return {"references" if isinstance(item, list) and file.role == "reference" else "text": item}


def _segments(segments: list[Record], document: Record) -> Iterator[Record]:
    """Whisper numbers its segments, which tells nothing about those of another run."""
    for segment in segments or [{"start": 0.0, "end": 0.0, "text": document.get("text", "")}]:
        if isinstance(stamps := segment.pop("timestamps", None), dict):  # whisper.cpp
            segment |= {"start": stamps.get("from"), "end": stamps.get("to")}
        if "start" in segment and isinstance(segment.get("id"), int):
            del segment["id"]
        yield segment


def _by_column(document: Record, size: int, texts: list[str], file: InputFile) -> Iterator[Record]:
    columns = {
        key: cells for key, cells in document.items() if isinstance(cells, list) and len(cells) == size
    }
    if unequal := [key for key in texts if key not in columns]:
        raise file.error(f"{quoted(unequal[0])} should be a list of {size:,}, as {quoted(texts[0])} is", 1)
    return (dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True))


class _Slots:
    """Finds the texts in a document. Rows of one shape share the search."""

    def __init__(self, file: InputFile) -> None:
        self._file = file
        self._known: dict[tuple[str, ...], list[str]] = {}

    def of_record(self, record: Record) -> list[Slot]:
        if (keys := tuple(record)) not in self._known:
            if len(self._known) > 1000:
                self._known.clear()
            self._known[keys] = Columns(keys, self._file).texts(strict=False)
        slots: list[Slot] = []
        for key in self._known[keys]:
            value = record[key]
            slots += [(value, n) for n in range(len(value))] if isinstance(value, list) else [(record, key)]
        return slots

    def of_document(self, document: Any) -> list[Slot]:
        if isinstance(document, dict):
            own = [] if _wrapper(document) and "text" not in document else self.of_record(document)
            if wrapper := _wrapper(document):
                return own + self.of_document(document[wrapper])
            if (columns := Columns(document, self._file)).has_text():
                columns.texts()  # Refuses a column that the options name and the document lacks.
                return own
        elif not isinstance(document, list):
            raise self._file.error(f"should hold a JSON list or object, not {quoted(document)}", 1)
        items = document.items() if isinstance(document, dict) else enumerate(document)
        return list(chain.from_iterable(self._of_item(document, key, item) for key, item in items))

    def _of_item(self, holder: Any, key: Any, item: Any) -> list[Slot]:
        if isinstance(item, list):
            return [(item, number) for number in range(len(item))]
        if not isinstance(item, dict):
            return [(holder, key)]
        if not (slots := self.of_record(item)):
            raise Columns(item, self._file).lacking("reference")
        return slots


def _put(output: "Rewriter", value: Any, slots: list[Slot], indent: int | None) -> None:
    slots = [(holder, key) for holder, key in slots if isinstance(holder[key], str)]
    output.put([holder[key] for holder, key in slots], partial(_filled, value, slots, indent))


def _filled(value: Any, slots: list[Slot], indent: int | None, texts: list[str]) -> str:
    for (holder, key), text in zip(slots, texts, strict=True):
        holder[key] = text
    return json.dumps(value, ensure_ascii=False, indent=indent) + "\n"


def _rewrite_lines(file: InputFile, output: "Rewriter") -> None:
    finder, seen_text = _Slots(file), False
    for record in _line_records(file):
        slots = finder.of_record(record)
        if not (seen_text := seen_text or bool(slots)):
            raise Columns(record, file).lacking("reference")
        _put(output, record, slots, None)


def _rewrite(file: InputFile, output: "Rewriter", is_lines: Callable[[InputFile], bool]) -> None:
    if is_lines(file):
        _rewrite_lines(file, output)
    else:
        document = _document(file)
        _put(output, document, _Slots(file).of_document(document), 2)


JSON, JSONL = (
    table_format(partial(_records, is_lines=test), partial(_rewrite, is_lines=test))
    for test in (_is_json_lines, _is_no_list)
)
