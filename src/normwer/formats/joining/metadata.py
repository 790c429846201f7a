"""A table of further fields, joined on id."""

from collections.abc import Mapping
from typing import Any

from normwer.formats.format import FieldsById, InputFile, Record
from normwer.formats.ids import plain_id
from normwer.formats.joining.sides import empty_error


class Metadata:
    def __init__(self, file: InputFile, format: str = "metadata") -> None:
        """The other `format` is utt2spk."""
        self.file, known = file, _read(file, format)
        # One of its ids, for a message.
        self.example = next(iter(known))
        self._known = {plain_id(id): fields for id, fields in known.items()} | known

    def added_to(self, id: str, own: Mapping[str, Any]) -> Record | None:
        """A row's fields with the table's. It is found by its id, or else by its recording or its speaker."""
        known = self._known
        keys = [id, *(str(own[field]) for field in ("recording", "speaker") if field in own)]
        found = (known[name] for key in keys for name in (key, plain_id(key)) if name in known)
        return None if (fields := next(found, None)) is None else {**own, **fields}


def _read(file: InputFile, format: str) -> FieldsById:
    from normwer.formats.readers.plain_text import add_fields, speakers

    if format == "utt2spk":
        entries = speakers(file)
    elif file.read_records:
        from normwer.formats.readers.table import Table

        table = Table(file, file.read_records(file))
        entries = (table.utterance("", record) for record in table.rows)
    else:
        raise file.error("metadata should be a .csv, .tsv, .xlsx, .json, .jsonl or .parquet file")
    if not (known := add_fields(entries, {}, file)):
        raise empty_error(file)
    return known
