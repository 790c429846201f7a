"""The Open ASR Leaderboard's long recordings: a row for each chunk, which repeats the whole reference."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.columns import CHUNK_COLUMNS, TEXT_MEANINGS, meaning_of
from normwer.formats.readers.timing import to_seconds
from normwer.formats.side import is_null, quoted

PARENT, INDEX = CHUNK_COLUMNS
_TIMES_TAKEN = ("time", "processing_time", "latency", "transcription_time_s")
_OPENING_WORDS = 3


class _Row(NamedTuple):
    record: Record
    file_name: str
    line: int | None


def whole_rows(
    rows: Iterator[Record], id_column: str, references: list[str], hypotheses: list[str], file: InputFile
) -> Iterator[Record]:
    """A row for each parent, where its first chunk stood. The others may stand anywhere after it."""
    for parent, chunks in _by_parent(rows, file):
        file.go_to(chunks[0].file_name, chunks[0].line)
        records = [chunk.record for chunk in chunks]
        texts = [name for name in records[0] if meaning_of(name)[0] in TEXT_MEANINGS - {"hypothesis"}]
        said = references or [name for name in texts if name not in hypotheses]
        if parent is not None and all(_is_repeated(name, records, parent, file) for name in said[:1]):
            yield _merged(records, said, hypotheses, file) | {id_column: parent}
            continue
        for record, name, line in chunks:
            file.go_to(name, line)
            yield record | {PARENT: f"{parent}#{record[INDEX]}"} if parent and id_column == PARENT else record


def _by_parent(rows: Iterator[Record], file: InputFile) -> Iterator[tuple[str | None, list[_Row]]]:
    """Each parent with its chunks in order. A row that is no chunk has None for a parent."""
    groups: dict[str | int, dict[float, _Row]] = {}
    for record in rows:
        row = _Row(record, file.name, file.line)
        if is_null(parent := record.get(PARENT)) or parent == "":
            groups[len(groups)] = {0: row}
            continue
        chunks = groups.setdefault(str(parent), {})
        if (index := to_seconds(record.get(INDEX))) is None or index in chunks:
            raise file.error(f"each chunk of {quoted(parent)} needs a {INDEX} of its own")
        for name, value in next(iter(chunks.values())).record.items() if chunks else ():
            if record.get(name) == value:
                record[name] = value  # Keeps one copy of a long reference.
        chunks[index] = row
    for key, chunks in groups.items():
        yield key if isinstance(key, str) else None, [chunks[index] for index in sorted(chunks)]


def _is_repeated(column: str, records: list[Record], parent: str, file: InputFile) -> bool:
    """False where each chunk has a reference of its own. Some manifests give it on one chunk only."""
    references = [str(record[column]) for record in records if record.get(column)]
    if len(set(references)) <= 1:
        return True
    openings = Counter(tuple(text.split()[:_OPENING_WORDS]) for text in references)
    if 2 * max(openings.values()) > len(references):
        raise file.error(f"the chunks of {quoted(parent)} should all repeat one reference, but they differ")
    return False


def _merged(records: list[Record], references: list[str], hypotheses: list[str], file: InputFile) -> Record:
    merged: Record = {}
    for name in dict.fromkeys(name for record in records for name in record):
        values = [record.get(name) for record in records]
        if name in hypotheses:
            merged[name] = _hypothesis(values, file)
        elif name in references:
            merged[name] = next(filter(None, values), values[0])
        elif name in _TIMES_TAKEN or meaning_of(name)[0] == "duration":
            times = [time for time in map(to_seconds, values) if time is not None]
            merged[name] = sum(times) if len(times) == len(values) else None
        elif name != INDEX and values.count(values[0]) == len(values):
            merged[name] = values[0]
    return merged


def _hypothesis(values: list[object], file: InputFile) -> object:
    given = [value for value in values if not is_null(value)]
    if not given or (len(given) < len(values) and file.options.missing != "delete"):
        return None
    if len(given) < len(values):
        file.leave_out("chunks without a hypothesis, whose words count as deleted", len(values) - len(given))
    # What is not text goes on as it is, to be refused by name.
    return next((value for value in given if not isinstance(value, str)), " ".join(map(str, given)))
