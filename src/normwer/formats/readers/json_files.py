"""JSON and JSON Lines: manifests, mappings from id to text, SegLST, and recognizers' own output."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from normwer.formats.format import Format, Record
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.columns import Columns
from normwer.formats.readers.json_places import TextPlaces
from normwer.formats.readers.json_rows import is_named_by_path, rows_in
from normwer.formats.readers.paths import Place
from normwer.formats.readers.table import read_table
from normwer.formats.side import quoted
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.readers.vendors import Vendor
    from normwer.formats.writing.rewriting import Rewriter

# Python's own parser, since real manifests hold NaN and Infinity.
_DECODER = json.JSONDecoder()


def _parse(text: str, file: InputFile, decoder: json.JSONDecoder = _DECODER) -> Any:
    try:
        # As `decode`, without its two patterns for white space, which take a quarter of a line's time.
        value, end = decoder.raw_decode(text, len(text) - len(text.lstrip()))
        if rest := text[end:].lstrip():
            raise json.JSONDecodeError("Extra data", text, len(text) - len(rest))
        return value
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
    if not text.strip():
        return []
    document = _parse(text, file, json.JSONDecoder(object_pairs_hook=_without_repeats))
    if not isinstance(document, list | dict):
        raise file.error(f"should hold a JSON list or object, not {quoted(document)}", 1)
    return document


def _response(document: Any, file: InputFile) -> "tuple[Vendor, Record] | None":
    """A column option that fits the document goes before what is known of its maker."""
    if not isinstance(document, dict) or is_named_by_path(document, file):
        return None
    from normwer.formats.readers.responses import find_response

    return find_response(document, file)


def _read(file: InputFile, is_lines: Callable[[InputFile], bool]) -> Iterator[Utterance]:
    if is_lines(file):
        return read_table(file, _line_records(file))
    document = _document(file)
    if response := _response(document, file):
        from normwer.formats.readers.responses import read_response

        return read_response(*response, file)
    return read_table(file, _numbered_rows(document, file))


def _records(file: InputFile, is_lines: Callable[[InputFile], bool]) -> Iterator[Record]:
    if is_lines(file):
        return _line_records(file)
    document = _document(file)
    if response := _response(document, file):
        raise file.error(f"is a response of {response[0].name}, which holds one side only; add a reference")
    return _numbered_rows(document, file)


def _numbered_rows(document: Any, file: InputFile) -> Iterator[Record]:
    rows = rows_in(document, file)
    for file.record_line, record in enumerate(rows, 1):
        file.counts_rows = True
        yield record


def _put(output: "Rewriter", value: Any, places: list[Place], indent: int | None) -> None:
    places = [(holder, key) for holder, key in places if isinstance(holder[key], str)]
    output.put([holder[key] for holder, key in places], partial(_filled, value, places, indent))


def _filled(value: Any, places: list[Place], indent: int | None, texts: list[str]) -> str:
    for (holder, key), text in zip(places, texts, strict=True):
        holder[key] = text
    return json.dumps(value, ensure_ascii=False, indent=indent) + "\n"


def _rewrite_lines(file: InputFile, output: "Rewriter") -> None:
    finder, seen_text = TextPlaces(file), False
    for record in _line_records(file):
        places = finder.of_record(record)
        if not (seen_text := seen_text or bool(places)):
            raise Columns(record, file).lacking("reference")
        _put(output, record, places, None)


def _rewrite(file: InputFile, output: "Rewriter", is_lines: Callable[[InputFile], bool]) -> None:
    if is_lines(file):
        _rewrite_lines(file, output)
        return
    document = _document(file)
    if response := _response(document, file):
        raise file.unwritable(f"a response of {response[0].name}")
    _put(output, document, TextPlaces(file).of_document(document), 2)


JSON, JSONL = (
    Format(partial(_read, is_lines=test), partial(_rewrite, is_lines=test), partial(_records, is_lines=test))
    for test in (_is_json_lines, _is_no_list)
)
