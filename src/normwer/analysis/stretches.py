"""Where the two sides of an alignment part, and where they meet again."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_ERRORS = re.compile("[SDI]+")


class Stretch(NamedTuple):
    """Errors in a row: `i` to `i_end` in the reference, and `j` to `j_end` in the hypothesis."""

    i: int
    i_end: int
    j: int
    j_end: int


def error_stretches(operations: str) -> Iterator[Stretch]:
    inserted = deleted = 0
    for errors in _ERRORS.finditer(operations):
        start, end = errors.span()
        i, j = start - inserted, start - deleted
        inserted += errors[0].count("I")
        deleted += errors[0].count("D")
        yield Stretch(i, end - inserted, j, end - deleted)
