"""Each utterance's counts as CSV or JSON Lines."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePath
from typing import IO

from normwer.base.errors import InputError
from normwer.base.records import plain
from normwer.reports.csv_text import write_csv
from normwer.reports.json_text import to_json

Writer = Callable[[IO[str], Iterable[Mapping[str, object]]], None]


def write_json_lines(file: IO[str], records: Iterable[Mapping[str, object]]) -> None:
    file.writelines(f"{to_json(plain(record), indent=None)}\n" for record in records)


_WRITERS: dict[str, Writer] = {".csv": write_csv, ".jsonl": write_json_lines, ".ndjson": write_json_lines}


def writer_for(path: str) -> Writer:
    if (suffix := PurePath(path).suffix.lower()) not in _WRITERS:
        raise InputError("the name of this file must end in .csv or .jsonl", path)
    return _WRITERS[suffix]
