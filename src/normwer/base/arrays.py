"""Strings of codes as NumPy arrays, for work on a whole corpus at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.intp]

_ENCODING = "utf-32-le", "surrogatepass"


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode(*_ENCODING), "<u4")


def running_sums(values: NDArray[np.generic]) -> Integers:
    """From 0 to the total."""
    return np.concatenate([[0], np.cumsum(values, dtype=np.intp)])


class Translation:
    """As `str.translate` with a list that has every code. On long texts it takes a third of the time.

    >>> Translation(["zero ", "", "two "])("\\2\\1\\0")
    'two zero '
    """

    def __init__(self, table: Sequence[str]) -> None:
        self._characters = code_points("".join(table))
        self._sizes = np.fromiter(map(len, table), np.intp, len(table))
        self._starts = running_sums(self._sizes)

    def __call__(self, text: str) -> str:
        codes = code_points(text)
        sizes = self._sizes[codes]
        starts = running_sums(sizes)
        places = (self._starts[codes] - starts[:-1]).repeat(sizes) + np.arange(starts[-1])
        return str(self._characters[places].tobytes(), *_ENCODING)
