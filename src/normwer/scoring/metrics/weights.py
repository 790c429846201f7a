"""Reads word weights: a plain table, or one of sclite's word-weight lists."""

import csv
import re
from contextlib import suppress

from normwer.base.errors import InputError
from normwer.scoring.metrics.lists import File, lines_of

MAX_WEIGHT = 1_000_000

_DEFAULT = re.compile(r";;\s*Default\s+missing\s+weight\s*'?([^'\s]*)", re.IGNORECASE)
_WEIGHT_OR_HEADING = re.compile(r"-?[\d.][\d.,e+-]*|weights?", re.IGNORECASE)
# The end of "1,000 2" and of "the 0,5", whose commas part nothing.
_SPACED_NUMBER = re.compile(r"[^\s,] +[\d.]+(,\d+)?$")


def read_weights(file: File) -> tuple[dict[str, float], float]:
    """Each word's weight, and the weight of all other words."""
    lines, default = lines_of(file), 1.0
    for number, line in lines:
        if stated := _DEFAULT.match(line):
            default = checked_weight(stated[1], file, number)
    lines = [(number, line) for number, line in lines if not line.startswith(";;")]
    first = lines[0][1] if lines else ""
    separator = next((mark for mark in "\t;," if _parts(first, mark)), None)
    heading = [cell.lower().removesuffix("s") for cell in _cells(first, separator)]
    has_heading = "weight" in heading[1:] or heading[:2] == ["weight", "word"]
    column = heading.index("weight") if has_heading else 1
    weights: dict[str, float] = {}
    for number, line in lines[has_heading:]:
        if not (cells := _cells(line, separator)):
            continue
        if len(cells) <= max(column, 1):
            raise InputError(f"expected a word and its weight, found {line!r}", file, number)
        word, weight = cells[0 if column else 1], checked_weight(cells[column], file, number)
        if weights.setdefault(word, weight) != weight:
            raise InputError(f"{word!r} is listed above with another weight", file, number)
    if not weights:
        raise InputError("this file holds no weights", file)
    return weights, default


def checked_weight(value: str | float, file: File | None = None, line: int | None = None) -> float:
    with suppress(TypeError, ValueError):
        if 0 <= (weight := float(value)) <= MAX_WEIGHT:
            return weight
    raise InputError(f"expected a weight from 0 to {MAX_WEIGHT:,}, such as 0.5, found {value!r}", file, line)


def _parts(line: str, separator: str) -> bool:
    """Whether this separator sets a weight apart, and is not just a character of the word."""
    if separator == "," and _SPACED_NUMBER.search(line):
        return False
    cells = _cells(line, separator)
    return len(cells) > 1 and any(map(_WEIGHT_OR_HEADING.fullmatch, cells))


def _cells(line: str, separator: str | None) -> list[str]:
    """Without a separator, the line is cut at white space."""
    cells = line.split()
    if separator:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells if cell.strip()]
