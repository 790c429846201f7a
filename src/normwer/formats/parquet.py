"""Parquet, through the `parquet` extra."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from normwer.errors import InputError, missing_extra
from normwer.formats.columns import Columns
from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.table import table_format

if TYPE_CHECKING:
    from normwer.formats.rewriting import Rewriter

try:
    import pyarrow
    import pyarrow.parquet
except ImportError:
    raise missing_extra("Parquet", "parquet") from None

_BATCH_ROWS = 4096


@contextmanager
def _opened(file: InputFile) -> Iterator[Any]:
    try:
        with file.open_bytes() as stream:
            # Parquet's index is at its end, so a pipe has to be read whole.
            source = io.BytesIO(stream.read()) if file.is_pipe else stream
            yield pyarrow.parquet.ParquetFile(source, buffer_size=1 << 20, pre_buffer=False)
    except BrokenPipeError:
        raise
    except (pyarrow.ArrowException, OSError, EOFError, UnicodeError, OverflowError) as error:
        raise InputError(f"is not a whole Parquet file: {' '.join(str(error).split())}", file.name) from None


def _is_sound(kind: Any) -> bool:
    """Data sets keep their audio in binary columns, which scoring has no need to load."""
    if pyarrow.types.is_binary(kind) or pyarrow.types.is_large_binary(kind):
        return True
    return pyarrow.types.is_struct(kind) and any(field.name in ("bytes", "array") for field in kind)


def _records(file: InputFile) -> Iterator[Record]:
    with _opened(file) as table:
        names = [field.name for field in table.schema_arrow if not _is_sound(field.type)]
        batches = table.iter_batches(_BATCH_ROWS, columns=names, use_threads=False)
        file.counts_rows = True
        for file.record_line, record in enumerate((row for batch in batches for row in batch.to_pylist()), 1):
            yield record


def _rewrite(file: InputFile, output: "Rewriter") -> None:
    if output.output.isatty():
        raise file.error("Parquet is not text; write it to a file with -o")
    with _opened(file) as table:
        schema = table.schema_arrow
        columns = Columns(schema.names, file)
        if not (names := columns.texts()):
            raise columns.lacking("reference")
        with pyarrow.parquet.ParquetWriter(output.output.buffer, schema) as writer:
            for batch in table.iter_batches(_BATCH_ROWS):
                arrays = [
                    _normalized(array, output) if name in names else array
                    for name, array in zip(schema.names, batch.columns, strict=True)
                ]
                writer.write_batch(pyarrow.RecordBatch.from_arrays(arrays, schema=schema))
                output.on_progress(len(batch))


def _normalized(array: Any, output: "Rewriter") -> Any:
    """A cell holds a text, null, or a list of references."""
    cells = array.to_pylist()
    flat = (text for cell in cells for text in (cell if isinstance(cell, list) else [cell]))
    made = iter(output.profile.normalize_all([text for text in flat if isinstance(text, str)]))

    def replaced(cell: Any) -> Any:
        return next(made) if isinstance(cell, str) else cell

    values = [list(map(replaced, cell)) if isinstance(cell, list) else replaced(cell) for cell in cells]
    return pyarrow.array(values, array.type)


PARQUET = table_format(_records, _rewrite)
