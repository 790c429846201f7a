"""Makes plain rows of nested ones: Lhotse's cuts, and the columns that dotted paths name.

The path `results.0.text` takes one item, and `results.*.text` every item.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

from normwer.base.errors import quoted
from normwer.formats.format import InputFile, Record
from normwer.formats.readers.columns import AUDIO_PATH
from normwer.formats.readers.timing import to_seconds

Place = tuple[Any, Any]
"""A list or an object, and a key in it."""

_SOUND_KEYS = {"path", "bytes", "array", "sampling_rate"}


class SeveralItemsError(ValueError):
    """A path meets a list, and does not say which of its items it means."""


def is_path(name: str) -> bool:
    return ("." in name or "[" in name) and bool(_steps(name))


@lru_cache(maxsize=256)
def _steps(path: str) -> list[str]:
    return [step for step in path.replace("[]", ".*").replace("[", ".").replace("]", "").split(".") if step]


def places(data: Any, path: str) -> list[Place]:
    """Wherever the path leads. That is nowhere if a step is missing."""
    found: list[Place] = [([data], 0)]
    for step in _steps(path):
        found = [place for holder, key in found for place in _step_into(holder[key], step)]
    return found


def _split_at_list(path: str) -> tuple[str, str]:
    """The path as far as its last `*`, and the rest. The first is empty where there is none."""
    steps = _steps(path)
    count = len(steps) - steps[::-1].index("*") if "*" in steps else 0
    return ".".join(steps[:count]), ".".join(steps[count:])


def _step_into(value: Any, step: str) -> list[Place]:
    if isinstance(value, dict):
        return [(value, key) for key in (value if step == "*" else [step]) if key in value]
    if not isinstance(value, list) or not value:
        return []
    if step == "*":
        return [(value, number) for number in range(len(value))]
    if step.removeprefix("-").isdecimal():
        return [(value, int(step))] if -len(value) <= int(step) < len(value) else []
    # The items may be parts of the speech or rival guesses at it.
    if len(value) > 1:
        raise SeveralItemsError(
            f"meets a list of {len(value):,} before {step!r}; write 0.{step} for the first item, "
            f"or *.{step} for all of them in order"
        )
    return _step_into(value[0], step) if isinstance(value[0], dict) else []


def plain_rows(records: Iterator[Record], file: InputFile) -> Iterator[Record]:
    if (first := next(records, None)) is None:
        return records
    records = chain([first], records)
    wanted = {path: path for path in file.options.columns() if is_path(path)}
    # Hugging Face keeps a file's name beside its sound.
    sounds = [
        n for n, cell in first.items() if isinstance(cell, dict) and _SOUND_KEYS >= cell.keys() >= {"path"}
    ]
    if sounds:
        wanted[AUDIO_PATH] = AUDIO_PATH if "audio" in sounds else f"{sounds[0]}.path"
    if "supervisions" in first or first.get("type") == "MixedCut":
        records = _supervisions(records, wanted, file)
    elif items := _split_at_list(file.options.id_column or "")[0]:
        records = _item_rows(records, items, wanted, file)
    return (_with_paths(record, record, wanted, file) for record in records) if wanted else records


def places_of(data: Any, path: str, file: InputFile) -> list[Place]:
    try:
        return places(data, path)
    except SeveralItemsError as error:
        raise file.error(f"{quoted(path)} {error}") from None


def leads_somewhere(data: Any, path: str, file: InputFile) -> bool:
    """To a value, or to an empty list of them, which is silence."""
    return bool(places_of(data, path, file)) or _leads_to_no_items(data, path, file)


def _leads_to_no_items(data: Any, path: str, file: InputFile) -> bool:
    items = _split_at_list(path)[0]
    return bool(items) and any(holder[key] == [] for holder, key in places_of(data, items[:-1], file))


def _with_paths(row: Record, data: Any, wanted: dict[str, str], file: InputFile) -> Record:
    """Gives the row each column that it lacks, from that column's path into `data`."""
    for name, path in wanted.items():
        if name in row:
            continue
        values = [holder[key] for holder, key in places_of(data, path, file)]
        if not all(isinstance(value, str) for value in values):
            row[name] = values[0] if len(values) == 1 else values
        elif values or _leads_to_no_items(data, path, file):
            row[name] = " ".join(values)
    return row


def _item_rows(
    records: Iterator[Record], items: str, wanted: dict[str, str], file: InputFile
) -> Iterator[Record]:
    """Where the id's path goes through every item of a list, those items are the rows."""
    split = {name: _split_at_list(path) for name, path in wanted.items()}
    within = {name: rest for name, (start, rest) in split.items() if start == items}
    for record in records:
        if not leads_somewhere(record, items, file):  # The path may be meant for another input.
            yield record
        for holder, key in places_of(record, items, file):
            own = holder[key].copy() if isinstance(holder[key], dict) else {}
            yield _with_paths(own, holder[key], within, file)


def _supervisions(cuts: Iterator[Record], wanted: dict[str, str], file: InputFile) -> Iterator[Record]:
    """A cut is a stretch of a recording, and its supervisions are timed from its start."""
    file.shape = "Lhotse"
    for cut in cuts:
        said = cut.get("supervisions")
        if not isinstance(said, list) or not all(isinstance(each, dict) for each in said):
            raise file.error("is a Lhotse cut without a list of supervisions; mixed cuts are not read")
        if not said:
            file.leave_out("cuts without a supervision")
        offset = to_seconds(cut.get("start")) or 0.0
        for supervision in said:
            row = {"cut_id": cut.get("id"), **supervision}
            if len(said) == 1:
                _with_paths(_with_paths(row, supervision, wanted, file), cut, wanted, file)
            if (start := to_seconds(row.get("start"))) is not None:
                row["start"] = offset + start
                if (duration := to_seconds(row.get("duration"))) is not None:
                    row["end"] = offset + start + duration
            yield row
