"""Reads word weights: a plain table, or one of sclite's word-weight lists."""

import re

from normwer.errors import InputError
from normwer.scoring.metrics.lists import File, lines_of

MAX_WEIGHT = 1_000_000

_DEFAULT = re.compile(r";;\s*Default\s+missing\s+weight\s*'?([^'\s]*)", re.IGNORECASE)


def read_weights(file: File) -> tuple[dict[str, float], float]:
    """Each word's weight, and the weight of all other words."""
    weights: dict[str, float] = {}
    default, may_be_heading = 1.0, True
    for number, line in lines_of(file):
        if line.startswith(";;"):
            if stated := _DEFAULT.match(line):
                default = checked_weight(stated[1], file, number)
            continue
        if not (cells := _cells(line)):
            continue
        if len(cells) < 2:
            raise InputError(f"expected a word and its weight, found {line!r}", file, number)
        is_heading, may_be_heading = may_be_heading and cells[1].lower() in ("weight", "weights"), False
        if not is_heading:
            weight = checked_weight(cells[1], file, number)
            if weights.setdefault(cells[0], weight) != weight:
                raise InputError(f"{cells[0]!r} is listed above with another weight", file, number)
    if not weights:
        raise InputError("this file holds no weights", file)
    return weights, default


def checked_weight(value: str | float, file: File | None = None, line: int | None = None) -> float:
    try:
        weight = float(value)
    except (TypeError, ValueError):
        weight = -1
    if not 0 <= weight <= MAX_WEIGHT:
        raise InputError(
            f"expected a weight from 0 to {MAX_WEIGHT:,}, such as 0.5, found {value!r}", file, line
        )
    return weight


def _cells(line: str) -> list[str]:
    """Split at tabs, semicolons, spaces or commas: the first that parts the line."""
    for separator in (r"\t", ";", r"(?<!,) +", ","):
        if len(cells := re.split(separator, line)) > 1:
            break
    return [cell.strip().strip('"') for cell in cells if cell.strip()]
