"""JSON and JSON Lines: manifests, mappings from id to text, SegLST, and recognizers' own output.

A document's rows are found by the shapes that are known, and any other shape is refused.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any, BinaryIO

from normwer.base.errors import InputError, option, quoted, some
from normwer.formats.format import CopyRows, Fields, Format, InputFile, Record, Rewriter, UnwritableError
from normwer.formats.readers.columns import Place, TableColumns, is_path, leads_somewhere, places_of
from normwer.formats.readers.raw_lines import line_copier
from normwer.formats.readers.table import read_table
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from normwer.formats.readers.responses import Response

# Python's own parser, since real manifests hold NaN and Infinity.
_DECODER = json.JSONDecoder()

# The keys under which an object may hold its rows. The first two hold the segments of a recording.
_WRAPPERS = ("segments", "transcription", "utterances", "results", "data")
_TIMED_WRAPPERS = _WRAPPERS[:2]
# An empty list of segments is silence in Whisper's documents, and beside these keys alone.
_SUMMARY_KEYS = {*_TIMED_WRAPPERS, "language", "language_probability", "duration", "task"}
# Keys of what services answer in place of a transcript. They are no utterances' ids.
_SERVICE_KEYS = {"error", "errors", "detail", "message", "status", "code", "request_id", "job", "id", "name"}

# Keys that only the documents of Whisper and its kin have, and those that each of its own segments has.
_WHISPER_KEYS = {"text", "word_segments", "systeminfo"}
_WHISPER_SEGMENT = {"id", "seek", "start", "end", "text"}


_Text = tuple[Any, Any, Fields]
"""The place of a text, and the row that it belongs to."""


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
        raise file.error("holds JSON that nests too deeply") from None
    except ValueError as error:
        raise file.error(str(error)) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Record:
    if len(table := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"duplicate id or key {quoted(key)}")
    return table


def _line_records(file: InputFile) -> Iterator[Record]:
    for line in file.lines():
        if line and not line.isspace():
            if not isinstance(record := _parse(line, file), dict):
                raise file.error(f"each line should hold a JSON object, but this one has {quoted(record)}")
            yield record


def _is_json_lines(file: InputFile) -> bool:
    if file.format == "jsonl":
        return not "".join(file.head(1)).lstrip().startswith("[")
    # NeMo names its manifests .json.
    first = [line.strip() for line in file.head(20) if line.strip()][:2]
    return len(first) == 2 and all(line[0] == "{" for line in first) and first[0][-1] == "}"


def _document(file: InputFile) -> Any:
    text = "\n".join(file.lines())
    file.record_line = 1  # For every error about the document as a whole.
    if not text.strip():
        return []
    document = _parse(text, file, json.JSONDecoder(object_pairs_hook=_without_repeats))
    if not isinstance(document, list | dict):
        raise file.error(f"should hold a JSON list or object, not {quoted(document)}")
    return document


def _response(document: Any, file: InputFile) -> "Response | None":
    """A column option that fits the document goes before what is known of its maker."""
    if not isinstance(document, dict) or _is_named_by_path(document, file):
        return None
    from normwer.formats.readers.responses import find_response

    return find_response(document, file)


def _read(file: InputFile) -> Iterator[Utterance]:
    if _is_json_lines(file):
        return read_table(file, _line_records(file))
    response = _response(document := _document(file), file)
    return response.utterances() if response else read_table(file, file.numbered(_rows_in(document, file)))


def _records(file: InputFile) -> Iterator[Record]:
    if _is_json_lines(file):
        return _line_records(file)
    if response := _response(document := _document(file), file):
        raise file.error(f"is a response of {response.name}, which holds one side only; add a reference")
    return file.numbered(_rows_in(document, file))


def _put(output: Rewriter, value: Any, places: list[_Text], indent: int | None) -> None:
    def filled(texts: list[str]) -> str:
        for (holder, key, _), text in zip(places, texts, strict=True):
            holder[key] = text
        return json.dumps(value, ensure_ascii=False, indent=indent) + "\n"

    places = [place for place in places if isinstance(place[0][place[1]], str)]
    fields = [row for _, _, row in places] if output.needs_fields else ()
    output.put([holder[key] for holder, key, _ in places], filled, fields=fields)


def _rewrite(file: InputFile, output: Rewriter) -> None:
    finder = _TextPlaces(file)
    if _is_json_lines(file):
        for number, record in enumerate(_line_records(file)):
            _put(output, record, finder.of_record(record) if number else finder.of_row(record), None)
    elif response := _response(document := _document(file), file):
        raise UnwritableError(f"a response of {response.name} can be read but not written", file.name)
    else:
        _put(output, document, finder.of_document(document), 2)


@contextmanager
def _copier(file: InputFile, kept: BinaryIO, rejected: BinaryIO | None) -> Iterator[CopyRows]:
    with line_copier(file, kept, rejected) as copy:
        if not _is_json_lines(file):
            if not _is_one_row_at_most(file):
                fault = "is one JSON document, whose rows cannot be copied as they are"
                raise InputError(f"{fault}; save it as JSON Lines", file.name)
            file.format = "jsonl"
        yield copy


def _is_one_row_at_most(file: InputFile) -> bool:
    """So short a manifest cannot be told from a document by its lines."""
    lines = [line.strip() for line in file.head(20) if line.strip()]
    if len(lines) != 1 or not lines[0].startswith("{"):
        return not lines
    document = _parse(lines[0], file)
    return list(_rows_in(document, file)) == [document]


def _rows_in(document: Any, file: InputFile) -> Iterable[Record]:
    if isinstance(document, list):
        if document and all(isinstance(item, dict) and item.keys() >= _WHISPER_SEGMENT for item in document):
            return _segment_rows(document, {"text": ""}, file)
        return (_as_record(item, file) for item in document)
    if _is_named_by_path(document, file):
        file.layout.recording = file.stem
        return [document]
    if wrapper := _wrapper_in(document):
        for key in _WRAPPERS:
            if key != wrapper and isinstance(document.get(key), list):
                file.leave_out(f"rows under {key!r}, beside those under {wrapper!r}", len(document[key]))
        rows: list[Record] = document[wrapper]
        return _segment_rows(rows, document, file) if wrapper in _TIMED_WRAPPERS else rows
    if not (columns := TableColumns(document, file)).has_text():
        _require_mapping(document, file)
        return (_as_record(item, file) | {"id": id} for id, item in document.items())
    if (texts := columns.texts(strict=False)) and all(isinstance(document[key], list) for key in texts):
        return _by_column(document, texts + columns.all("id") + columns.all("file"), file)
    if texts and document[texts[0]] is None and (state := document.get("error") or document.get("status")):
        raise file.error(f"holds no transcript, but {quoted(state)}")
    if not columns.id():
        file.layout.recording = file.stem
    return [document]


def _is_named_by_path(document: Any, file: InputFile) -> bool:
    paths = filter(is_path, file.options.text_columns(file.role))
    return isinstance(document, dict) and any(leads_somewhere(document, path, file) for path in paths)


def _wrapper_in(document: Record) -> str | None:
    for key in _WRAPPERS:
        if isinstance(rows := document.get(key), list) and all(isinstance(row, dict) for row in rows):
            is_silence = key in _TIMED_WRAPPERS and (
                not _WHISPER_KEYS.isdisjoint(document) or _SUMMARY_KEYS.issuperset(document)
            )
            if rows or is_silence or len(document) == 1:
                return key
    return None


def _as_record(item: Any, file: InputFile) -> Record:
    if isinstance(item, dict):
        return item
    return {"references" if isinstance(item, list) and file.role == "reference" else "text": item}


def _is_mapping(document: Record, file: InputFile) -> bool:
    """A mapping from ids holds nothing but texts, or nothing but rows."""
    if 2 * len(document.keys() & _SERVICE_KEYS) >= len(document) > 0:
        return False
    kinds = set(map(type, document.values())) - {type(None)}
    if kinds == {dict}:
        shapes = Counter(tuple(row) for row in document.values() if row)
        named = {path.partition(".")[0] for path in file.options.text_columns()}
        with_text = [
            n for keys, n in shapes.items() if TableColumns(keys, file).has_text() or named & {*keys}
        ]
        return 2 * sum(with_text) > shapes.total()
    lists = [value for value in document.values() if isinstance(value, list)] if list in kinds else []
    return kinds <= {str, list} and all(set(map(type, texts)) == {str} for texts in lists)


def _require_mapping(document: Record, file: InputFile) -> None:
    if _is_mapping(document, file):
        return
    side = "reference" if file.role == "reference" else "hypothesis"
    if named := list(filter(is_path, file.options.text_columns(file.role))):
        raise file.error(f"has nothing at {some(named)}; its keys are {some(document)}")
    if document.keys() >= {"signature", "systems"}:
        advice = "for diff, store a system by scoring it with " + option("utterances")
        raise file.error("holds scores and no texts; " + advice)
    raise file.error(
        f"is JSON of an unknown shape, with the keys {some(document)}; "
        "name its text with " + option(f"{side}_column") + " and a dotted path, such as results.0.text"
    )


def _by_column(document: Record, needed: list[str], file: InputFile) -> Iterator[Record]:
    lists = {key: cells for key, cells in document.items() if isinstance(cells, list)}
    size = len(lists[needed[0]])
    columns = {key: cells for key, cells in lists.items() if len(cells) == size}
    if unequal := [key for key in needed if key in lists and key not in columns]:
        raise file.error(f"{quoted(unequal[0])} should be a list of {size:,}, as {quoted(needed[0])} is")
    return (dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True))


def _segment_rows(segments: list[Record], document: Record, file: InputFile) -> Iterator[Record]:
    """A recognizer numbers its segments, which tells nothing about those of another run."""
    is_whispers = not _WHISPER_KEYS.isdisjoint(document)
    # Other programs may list the segments speaker by speaker.
    file.layout.in_order = is_whispers or not any("speaker" in segment for segment in segments)
    if is_whispers or not segments:
        file.layout.recording = file.stem
    if "transcription" in document:
        segments = _whole_words(segments)
    for segment in chain.from_iterable(map(_by_speaker, segments or [{"text": document.get("text", "")}])):
        if isinstance(stamps := segment.pop("timestamps", None), dict):  # whisper.cpp
            segment |= {"start": stamps.get("from"), "end": stamps.get("to")}
        if confidences := _confidences(segment):
            segment["confidences"] = confidences
        is_numbered = is_whispers or isinstance(segment.get("id"), int) or "type" in segment
        if "start" in segment and is_numbered and file.options.id_column != "id":
            segment.pop("id", None)
        yield segment


def _by_speaker(segment: Record) -> list[Record]:
    """WhisperX gives each word a speaker, and its segment the one who says most."""
    words, text = segment.get("words"), segment.get("text")
    if not (isinstance(words, list) and isinstance(text, str) and all(isinstance(w, dict) for w in words)):
        return [segment]
    runs: list[tuple[object, list[Record]]] = []
    for word in words:
        speaker = word.get("speaker", runs[-1][0] if runs else segment.get("speaker"))
        if not runs or speaker != runs[-1][0]:
            runs.append((speaker, []))
        runs[-1][1].append(word)
    # Where the text is not just its words, nothing says where to cut it.
    letters = "".join([str(word.get("word", "")) for word in words])
    if len(runs) < 2 or "".join(letters.split()) != "".join(text.split()):
        return [segment]
    parts, done, start = [], 0, segment.get("start")
    for speaker, own in runs:
        first = done
        for letter in "".join("".join([str(word.get("word", "")) for word in own]).split()):
            done = text.index(letter, done) + 1
        start = own[0].get("start", start)
        times = {"start": start, "end": own[-1].get("end", start)} if start is not None else {}
        parts.append(segment | times | {"text": text[first:done], "speaker": speaker, "words": own})
        start = own[-1].get("end", start)
    return parts


def _whole_words(segments: list[Record]) -> list[Record]:
    """whisper.cpp may cut inside a word. Only the segments that start a word start with a space."""
    texts: list[Any] = [segment.get("text") for segment in segments]
    if set(map(type, texts)) != {str} or not any(text.startswith(" ") for text in texts):
        return segments
    joined = segments[:1]
    for segment in segments[1:]:
        if segment["text"][:1].strip() and joined[-1]["text"]:
            joined[-1]["text"] += segment["text"]
        else:
            joined.append(segment)
    return joined


def _confidences(segment: Record) -> list[Any]:
    """Whisper gives each word a probability, and WhisperX a score."""
    words, text = segment.get("words"), segment.get("text")
    if not (isinstance(words, list) and isinstance(text, str)) or len(words) != len(text.split()):
        return []
    found = [word.get("probability", word.get("score")) if isinstance(word, dict) else None for word in words]
    return found if any(value is not None for value in found) else []


class _TextPlaces:
    """Finds where texts are kept, so that they can be replaced. Rows of one shape share the search."""

    def __init__(self, file: InputFile) -> None:
        self._file = file
        self._paths = list(filter(is_path, file.options.text_columns()))
        self._texts = lru_cache(1000)(lambda keys: TableColumns(keys, file).texts(strict=False))

    def of_record(self, record: Record) -> list[_Text]:
        own = [place for key in self._texts(tuple(record)) for place in _in_cell(record, key)]
        for path in self._paths:
            own += [] if path in record else places_of(record, path, self._file)
        places: list[_Text] = [(holder, key, record) for holder, key in own]
        if isinstance(supervisions := record.get("supervisions"), list):  # A Lhotse cut.
            for each in supervisions:
                places += self.of_record(each) if isinstance(each, dict) else []
        return places

    def of_row(self, record: Record) -> list[_Text]:
        """It must have a text."""
        if not (places := self.of_record(record)):
            raise TableColumns(record, self._file).lacking("reference")
        return places

    def of_document(self, document: Any) -> list[_Text]:
        if _is_named_by_path(document, self._file):
            return self.of_record(document)
        if isinstance(document, dict):
            wrapper = _wrapper_in(document)
            own = [] if wrapper and "text" not in document else self.of_record(document)
            if wrapper:
                return own + self.of_document(document[wrapper])
            if (columns := TableColumns(document, self._file)).has_text():
                columns.texts()  # Refuses a column that the options name and the document lacks.
                return own
            _require_mapping(document, self._file)
        items = document.items() if isinstance(document, dict) else enumerate(document)
        places: list[_Text] = []
        for key, item in items:
            named = {"id": key} if isinstance(document, dict) else {}
            if isinstance(item, dict):
                places += [(holder, at, {**row, **named}) for holder, at, row in self.of_row(item)]
            else:
                places += [(holder, at, named) for holder, at in _in_cell(document, key)]
        return places


def _in_cell(holder: Any, key: Any) -> list[Place]:
    cell = holder[key]
    return [(cell, number) for number in range(len(cell))] if isinstance(cell, list) else [(holder, key)]


JSON = JSONL = Format(_read, _rewrite, _records, _copier)
