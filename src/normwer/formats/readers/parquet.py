"""Parquet, through the `parquet` extra."""

import io
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import chain
from typing import Any, BinaryIO

from normwer.base.errors import InputError, missing_extra, option
from normwer.formats.format import CopyRows, InputFile, Record, Rewriter
from normwer.formats.readers.columns import TableColumns
from normwer.formats.readers.table import table_format

try:
    import pyarrow
    import pyarrow.parquet
except ImportError:
    raise missing_extra("Parquet", "parquet") from None

_BATCH_ROWS = 4096
# Batches with audio are too large to queue up for workers.
_MOST_BYTES_WAITING = 1 << 25
# A batch that is copied becomes a row group, which should be neither tiny nor hard to hold.
_ROWS_COPIED, _BYTES_COPIED = 1 << 15, 1 << 24
_PACKINGS = {"UNCOMPRESSED": "none", "GZIP": "gzip", "BROTLI": "brotli", "LZ4": "lz4", "ZSTD": "zstd"}


@contextmanager
def _opened(file: InputFile) -> Iterator[Any]:
    try:
        # Parquet's index is at its end, so a pipe has to be read whole.
        with io.BytesIO(file.held_bytes) if file.is_pipe else file.open_bytes() as source:
            yield pyarrow.parquet.ParquetFile(source, buffer_size=1 << 20, pre_buffer=False)
    except BrokenPipeError:
        raise
    except (pyarrow.ArrowException, OSError, EOFError, UnicodeError, OverflowError) as error:
        raise InputError(f"is not a whole Parquet file: {' '.join(str(error).split())}", file.name) from None


def _is_sound(kind: Any) -> bool:
    """Data sets keep their audio in binary columns, which scoring has no need to load."""
    if pyarrow.types.is_struct(kind):
        return any(field.name in ("bytes", "array") for field in kind)
    return kind in (pyarrow.binary(), pyarrow.large_binary())


def _names(schema: Any, file: InputFile) -> list[str]:
    """Of a sound, only the name of its file is loaded, and only where that may serve as an id."""
    names = [field.name for field in schema if not _is_sound(field.type)]
    if file.role == "any" and TableColumns(names, file).first("id") and not file.options.id_column:
        return names
    sounds = [field for field in schema if _is_sound(field.type) and pyarrow.types.is_struct(field.type)]
    return names + [f"{sound.name}.path" for sound in sounds if sound.type.get_field_index("path") >= 0]


def _records(file: InputFile) -> Iterator[Record]:
    with _opened(file) as table:
        names = _names(table.schema_arrow, file)
        batches = table.iter_batches(_BATCH_ROWS, columns=names, use_threads=False)
        yield from file.numbered(chain.from_iterable(batch.to_pylist() for batch in batches))


def _not_text(file: InputFile, name: str) -> InputError:
    return file.error("Parquet is not text; write it to a file with " + option(name))


def _rewrite(file: InputFile, output: Rewriter) -> None:
    if output.stream.isatty():
        raise _not_text(file, "output")
    with _opened(file) as table:
        schema = table.schema_arrow
        columns = TableColumns(schema.names, file)
        if not (names := columns.texts()):
            raise columns.lacking("reference")
        with pyarrow.parquet.ParquetWriter(output.stream.buffer, schema) as writer, output.pipeline as line:
            rows_before = 0
            for batch in table.iter_batches(_BATCH_ROWS):
                # A cell holds a text, null, or a list of references.
                cells = {n: batch[n].to_pylist() for n, name in enumerate(schema.names) if name in names}
                flat = (text for column in cells.values() for cell in column for text in _as_list(cell))
                texts = [text for text in flat if isinstance(text, str)]
                languages = _languages(file, output, batch, cells, rows_before) if output.needs_fields else []
                rows_before += len(batch)
                if batch.nbytes > _MOST_BYTES_WAITING:
                    line.drain()
                line.put((texts, [None] * len(texts), languages), partial(_write, writer, batch, cells))
                output.on_progress(len(batch))


def _languages(
    file: InputFile, output: Rewriter, batch: Any, cells: dict[int, list[Any]], rows_before: int
) -> list[str]:
    """One for each text of the `cells`, column by column."""
    rows = batch.select([n for n, field in enumerate(batch.schema) if not _is_sound(field.type)]).to_pylist()
    of_rows, file.counts_rows = [], True
    for file.record_line, row in enumerate(rows, rows_before + 1):
        of_rows += output.languages_of([row])
    return [
        language
        for column in cells.values()
        for language, cell in zip(of_rows, column, strict=True)
        for text in _as_list(cell)
        if isinstance(text, str)
    ]


def _as_list(cell: Any) -> list[Any]:
    return cell if isinstance(cell, list) else [cell]


def _write(writer: Any, batch: Any, cells: dict[int, list[Any]], normalized: list[str]) -> None:
    made, arrays = iter(normalized), batch.columns

    def replaced(cell: Any) -> Any:
        return next(made) if isinstance(cell, str) else cell

    for number, column in cells.items():
        values = [list(map(replaced, cell)) if isinstance(cell, list) else replaced(cell) for cell in column]
        arrays[number] = pyarrow.array(values, arrays[number].type)
    writer.write_batch(pyarrow.RecordBatch.from_arrays(arrays, schema=writer.schema))


@contextmanager
def _copier(file: InputFile, kept: BinaryIO, rejected: BinaryIO | None) -> Iterator[CopyRows]:
    """Scoring loads no audio, so the file is read a second time, with every column."""
    for name, output in (("output", kept), ("rejected", rejected)):
        if output and output.isatty():
            raise _not_text(file, name)
    with _opened(file) as table:
        schema, metadata = table.schema_arrow, table.metadata
    with ExitStack() as stack:
        writers = {
            is_kept: stack.enter_context(_writer_like(schema, metadata, output))
            for is_kept, output in ((True, kept), (False, rejected))
            if output
        }
        batches = stack.enter_context(closing(_whole_batches(file)))
        batch = next(batches, None)
        waiting: list[bool] = []

        def copy(rows: dict[int, bool], next_row: int | None) -> None:
            nonlocal batch
            waiting.extend(rows.values())
            while batch is not None and len(batch) <= len(waiting):
                for is_kept, writer in writers.items():
                    if any(chosen := [each == is_kept for each in waiting[: len(batch)]]):
                        writer.write(_chosen_rows(batch, chosen))
                del waiting[: len(batch)]
                batch = next(batches, None)

        yield copy


def _writer_like(schema: Any, metadata: Any, output: BinaryIO) -> Any:
    """With the schema, the packing and the notes of the file that has this `metadata`."""
    packing = metadata.row_group(0).column(0).compression if metadata.num_row_groups else "SNAPPY"
    notes = {key: value for key, value in (metadata.metadata or {}).items() if key != b"ARROW:schema"}
    noted = schema.with_metadata(notes | (schema.metadata or {}))
    return pyarrow.parquet.ParquetWriter(output, noted, compression=_PACKINGS.get(packing, "snappy"))


def _whole_batches(file: InputFile) -> Generator[Any, None, None]:
    with _opened(file) as table:
        groups = map(table.metadata.row_group, range(table.num_row_groups))
        row_bytes = max((group.total_byte_size // (group.num_rows or 1) for group in groups), default=0)
        rows = min(_ROWS_COPIED, _BYTES_COPIED // (row_bytes + 1) + 1)
        yield from table.iter_batches(rows, use_threads=False)


def _chosen_rows(batch: Any, chosen: list[bool]) -> Any:
    try:
        return batch.filter(chosen)
    except pyarrow.ArrowNotImplementedError:  # As for string views. Slicing is slower, but takes every type.
        rows = [batch.slice(number, 1) for number, is_chosen in enumerate(chosen) if is_chosen]
        return pyarrow.Table.from_batches(rows, batch.schema).combine_chunks()


PARQUET = table_format(_records, _rewrite, _copier)
