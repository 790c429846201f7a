"""A metric's statistics, summed by speaker, recording or any other grouping of the utterances."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from normwer.base.errors import InputError, option
from normwer.scoring.metric import Columns, Metric, SparseColumn
from normwer.scoring.results import Scores, SystemResult

Floats = NDArray[np.float64]

_ROWS_AT_ONCE = 1024


class Groups(NamedTuple):
    # The number of each utterance's group.
    numbers: NDArray[np.intp]
    size: int


class GroupSums(NamedTuple):
    """A row for each group. Of the metric's `width` statistics, those not in `used` are zero throughout."""

    metric: Metric
    sums: Floats
    used: list[int]
    width: int

    def values(self, sums: Floats) -> Floats:
        """The metric for each row of `sums`, which has this table's columns."""
        if not self.width:
            return np.full(len(sums), np.nan)
        return np.fromiter(map(self.metric.value, self._in_full(sums)), np.float64, len(sums))

    def _in_full(self, sums: Floats) -> Iterator[Sequence[float]]:
        for start in range(0, len(sums), _ROWS_AT_ONCE):
            rows = sums[start : start + _ROWS_AT_ONCE]
            full = np.zeros((len(rows), self.width))
            full[:, self.used] = rows
            # Views, since copying a histogram into a list would take longer than reading it.
            flat = full.ravel().data.cast("B").cast("d")
            yield from (flat[at : at + self.width] for at in range(0, full.size, self.width))


def statistics_table(system: SystemResult, metric: Metric) -> list[list[float]]:
    """A column for each of the metric's statistics, with a value for each utterance.

    >>> import normwer
    >>> result = normwer.score(["a b c", "d e"], ["a b c", "d"], metrics="wer")
    >>> statistics_table(result.only, result.metric_objects["wer"])  # errors, then reference words
    [[0, 1], [3, 2]]
    """
    parts = [metric.columns(batch) for batch in system.batches]
    return [[value for part in column for value in part] for column in zip(*parts, strict=True)]


def groups_of(labels: Iterable[Hashable]) -> Groups:
    known: dict[Hashable, int] = {}
    numbers = np.fromiter((known.setdefault(label, len(known)) for label in labels), np.intp)
    return Groups(numbers, len(known))


def each_alone(count: int) -> Groups:
    return Groups(np.arange(count), count)


def labels_of(result: Scores, field: str) -> list[str | None]:
    """A field of the references or, where they lack it, of the first system's hypotheses."""
    labels = []
    for batch in result.systems[0].batches:
        for said, heard in zip(batch.reference.utterances, batch.hypothesis.utterances, strict=True):
            label = said.fields.get(field) if said.fields else None
            if heard.fields and label in (None, ""):
                label = heard.fields.get(field)
            labels.append(None if label in (None, "") else str(label))
    return labels


def groups_by(result: Scores, field: str) -> Groups:
    """Group by a field that every utterance must have."""
    labels = labels_of(result, field)
    if None in labels:
        said = (each for batch in result.systems[0].batches for each in batch.reference.utterances)
        first = next(islice(said, labels.index(None), None))
        source = option("utt2spk" if field == "speaker" else "metadata")
        raise InputError(f"no {field} for utterance {first.id}; a column or " + source + " can give it")
    return groups_of(labels)


def summed(metric: Metric, parts: Iterable[Columns], groups: Groups) -> GroupSums:
    """`parts` holds the columns of one run of utterances after another."""
    sums: dict[int, Floats] = defaultdict(lambda: np.zeros(groups.size))
    start = width = 0
    for columns in parts:
        numbers = groups.numbers[start : start + len(columns[0])] if len(columns) else groups.numbers[:0]
        start, width = start + len(numbers), max(width, len(columns))
        for index, column in enumerate(columns):
            if not isinstance(column, SparseColumn):
                np.add.at(sums[index], numbers, np.asarray(column, np.float64))
            elif column.entries:
                np.add.at(sums[index], numbers[list(column.entries)], list(column.entries.values()))
    used = sorted(sums)
    return GroupSums(metric, side_by_side([sums[index] for index in used], groups.size), used, width)


def side_by_side(columns: Sequence[Floats], rows: int) -> Floats:
    return np.column_stack([np.zeros((rows, 0)), *columns])
