"""The Open ASR Leaderboard's long recordings: a row for each chunk, which repeats the whole reference."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.readers.columns import CHUNK_COLUMNS, TEXT_MEANINGS, meaning_of
from normwer.formats.readers.timing import to_seconds
from normwer.formats.side import quoted

PARENT, INDEX = CHUNK_COLUMNS
_TIMES_TAKEN = ("time", "processing_time", "latency", "transcription_time_s")
_OPENING_WORDS = 3


class _Chunk(NamedTuple):
    record: Record
    file_name: str
    line: int | None


def whole_rows(
    rows: Iterator[Record], id_column: str, references: list[str], hypotheses: list[str], file: InputFile
) -> Iterator[Record]:
    """A row for each parent. Its chunks may stand anywhere, so those rows come last."""
    parents: dict[str, dict[float, _Chunk]] = {}
    for record in rows:
        if (parent := record.get(PARENT)) in (None, "") or parent != parent:
            yield record
            continue
        chunks = parents.setdefault(str(parent), {})
        if (index := to_seconds(record.get(INDEX))) is None or index in chunks:
            raise file.error(f"each chunk of {quoted(parent)} needs a {INDEX} of its own")
        for name, value in next(iter(chunks.values())).record.items() if chunks else ():
            if record.get(name) == value:
                record[name] = value  # Keeps one copy of a long reference.
        chunks[index] = _Chunk(record, file.name, file.line)
    for parent, chunks in parents.items():
        ordered = [chunks[index] for index in sorted(chunks)]
        _, file.name, file.record_line = ordered[0]
        records = [chunk.record for chunk in ordered]
        texts = [name for name in records[0] if meaning_of(name)[0] in TEXT_MEANINGS - {"hypothesis"}]
        said = references or [name for name in texts if name not in hypotheses]
        if all(_is_repeated([str(each.get(name)) for each in records], parent, file) for name in said[:1]):
            yield _merged(records, hypotheses) | {id_column: parent}
        else:
            for record, file.name, file.record_line in ordered:
                yield record


def _is_repeated(references: list[str], parent: str, file: InputFile) -> bool:
    """False where each chunk has a reference of its own."""
    if len(set(references)) == 1:
        return True
    openings = Counter(tuple(text.split()[:_OPENING_WORDS]) for text in references)
    if 2 * max(openings.values()) > len(references):
        raise file.error(f"the chunks of {quoted(parent)} should all repeat one reference, but they differ")
    return False


def _merged(records: list[Record], hypotheses: list[str]) -> Record:
    merged: Record = {}
    for name in dict.fromkeys(name for record in records for name in record):
        values = [record.get(name) for record in records]
        if name in hypotheses:
            given = [value for value in values if value is not None and value == value]
            # What is not text goes on as it is, to be refused by name.
            other = next((value for value in given if not isinstance(value, str)), None)
            merged[name] = " ".join(given) if given and other is None else other
        elif name in _TIMES_TAKEN or meaning_of(name)[0] == "duration":
            times = [time for time in map(to_seconds, values) if time is not None]
            merged[name] = sum(times) if len(times) == len(values) else None
        elif name != INDEX and values.count(values[0]) == len(values):
            merged[name] = values[0]
    return merged
