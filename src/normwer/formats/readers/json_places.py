"""Finds where a JSON document keeps its texts, so that they can be replaced."""

from itertools import chain
from typing import Any

from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.columns import Columns
from normwer.formats.readers.json_rows import is_named_by_path, require_mapping, wrapper_in
from normwer.formats.readers.nested import places_of
from normwer.formats.readers.paths import Place, is_path


class TextPlaces:
    """Rows of one shape share the search."""

    def __init__(self, file: InputFile) -> None:
        self._file = file
        self._paths = list(filter(is_path, file.options.text_columns()))
        self._known: dict[tuple[str, ...], list[str]] = {}

    def of_record(self, record: Record) -> list[Place]:
        if (keys := tuple(record)) not in self._known:
            if len(self._known) > 1000:
                self._known.clear()
            self._known[keys] = Columns(keys, self._file).texts(strict=False)
        places: list[Place] = []
        for key in self._known[keys]:
            value = record[key]
            places += [(value, n) for n in range(len(value))] if isinstance(value, list) else [(record, key)]
        for path in self._paths:
            places += [] if path in record else places_of(record, path, self._file)
        if isinstance(supervisions := record.get("supervisions"), list):  # A Lhotse cut.
            places += [
                place for each in supervisions if isinstance(each, dict) for place in self.of_record(each)
            ]
        return places

    def of_document(self, document: Any) -> list[Place]:
        if is_named_by_path(document, self._file):
            return self.of_record(document)
        if isinstance(document, dict):
            own = [] if wrapper_in(document) and "text" not in document else self.of_record(document)
            if wrapper := wrapper_in(document):
                return own + self.of_document(document[wrapper])
            if (columns := Columns(document, self._file)).has_text():
                columns.texts()  # Refuses a column that the options name and the document lacks.
                return own
            require_mapping(document, self._file)
        items = document.items() if isinstance(document, dict) else enumerate(document)
        return list(chain.from_iterable(self._of_item(document, key, item) for key, item in items))

    def _of_item(self, holder: Any, key: Any, item: Any) -> list[Place]:
        if isinstance(item, list):
            return [(item, number) for number in range(len(item))]
        if not isinstance(item, dict):
            return [(holder, key)]
        if not (places := self.of_record(item)):
            raise Columns(item, self._file).lacking("reference")
        return places
