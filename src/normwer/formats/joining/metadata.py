"""Adds the columns of utt2spk and of a metadata table to each reference's fields."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from normwer.base.errors import InputError, quoted
from normwer.formats.format import FORMATS, InputFile
from normwer.formats.ids import plain_id
from normwer.formats.joining.loading import empty_error
from normwer.formats.options import ReadOptions
from normwer.formats.readers.plain_text import FieldsById, add_fields, speakers
from normwer.utterance import Corpus, Row, Source, Utterance


def add_metadata(corpus: Corpus, options: ReadOptions) -> None:
    for path, format, read in (
        (options.utt2spk, "utt2spk", speakers),
        (options.metadata, "metadata", _columns),
    ):
        if path:
            file = InputFile(path, options, "metadata")
            known: FieldsById = {}
            add_fields(read(file), known, file)
            if not known:
                raise empty_error(file)
            rows = _with_fields(corpus.rows, known, file)
            corpus.rows = list(rows) if isinstance(corpus.rows, list) else rows
            corpus.sources.append(Source(file.path, format))
            corpus.add_left_out(file.name, file.left_out)


def _columns(file: InputFile) -> Iterator[Utterance]:
    from normwer.formats.readers.table import Table

    if not (records := file.format and FORMATS[file.format].records):
        raise file.error("metadata should be a .csv, .tsv, .xlsx, .json, .jsonl or .parquet file")
    table = Table(file, records(file), lambda columns: ([], []))
    return (table.utterance("", record) for record in table.rows)


def _with_fields(rows: Iterable[Row], known: FieldsById, file: InputFile) -> Iterator[Row]:
    """A row is found by its id, or else by its recording or its speaker."""
    example = next(iter(known))
    known = {plain_id(id): fields for id, fields in known.items()} | known
    unmatched, matched = None, False
    for said, *heard in rows:
        own = said.fields or {}
        keys = [said.id, *(str(own[field]) for field in ("recording", "speaker") if field in own)]
        found = (known[name] for key in keys for name in (key, plain_id(key)) if name in known)
        if (fields := next(found, None)) is None:
            unmatched = said.id
        else:
            merged = {**own, **fields}
            # The sides of a manifest's row share their fields, which is how metrics know them for one.
            heard = [replace(each, fields=merged) if each.fields is own else each for each in heard]
            matched, said = True, replace(said, fields=merged)
        yield said, *heard
    if unmatched and not matched:
        raise InputError(
            f"shares no ids with the reference ({quoted(example)} against {quoted(unmatched)})", file.name
        )
