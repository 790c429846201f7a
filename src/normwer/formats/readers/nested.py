"""Makes plain rows of nested ones: Lhotse's cuts, and the columns that dotted paths name."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from normwer.formats.format import Record
from normwer.formats.inputfile import InputFile
from normwer.formats.readers import paths
from normwer.formats.readers.timing import to_seconds
from normwer.formats.side import quoted


def plain_rows(records: Iterator[Record], file: InputFile) -> Iterator[Record]:
    if (first := next(records, None)) is None:
        return records
    records = chain([first], records)
    wanted = list(filter(paths.is_path, file.options.columns()))
    if "supervisions" in first or first.get("type") == "MixedCut":
        records = _supervisions(records, file)
    # Hugging Face keeps a file's name beside its sound.
    if isinstance(audio := first.get("audio"), dict) and audio.get("path"):
        wanted.append("audio.path")
    return _with_paths(records, wanted, file) if wanted else records


def places_of(data: Any, path: str, file: InputFile) -> list[paths.Place]:
    try:
        return paths.places(data, path)
    except paths.SeveralItemsError as error:
        raise file.error(f"{quoted(path)} {error}") from None


def _with_paths(records: Iterator[Record], wanted: list[str], file: InputFile) -> Iterator[Record]:
    for record in records:
        for path in wanted:
            if path not in record and (found := places_of(record, path, file)):
                values = [holder[key] for holder, key in found]
                if all(isinstance(value, str) for value in values):
                    record[path] = " ".join(values)
                else:
                    record[path] = values[0] if len(values) == 1 else values
        yield record


def _supervisions(cuts: Iterator[Record], file: InputFile) -> Iterator[Record]:
    """A cut is a stretch of a recording, and its supervisions are timed from its start."""
    file.layout.shape = "Lhotse"
    for cut in cuts:
        said = cut.get("supervisions")
        if not isinstance(said, list) or not all(isinstance(each, dict) for each in said):
            raise file.error("is a Lhotse cut without a list of supervisions; mixed cuts are not read")
        if not said:
            file.leave_out("cuts without a supervision")
        offset = to_seconds(cut.get("start")) or 0.0
        for supervision in said:
            row = {"cut_id": cut.get("id"), **supervision}
            if (start := to_seconds(row.get("start"))) is not None:
                row["start"] = offset + start
                if (duration := to_seconds(row.get("duration"))) is not None:
                    row["end"] = offset + start + duration
            yield row
