"""How fast a system was: real-time factor and latency percentiles."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil, inf, log, nan
from typing import Any

from normwer.base.errors import InputError
from normwer.scoring.alignment.batch import Batch, Pair
from normwer.scoring.counts import ratio
from normwer.scoring.metric import MILLION, Columns, Metric, SparseColumn, millionths
from normwer.scoring.metrics.fields import first_field, is_missing, no_field
from normwer.scoring.metrics.rates import Rate

PERCENTILES = (50, 90, 95, 99)
# The first bin ends at SHORTEST seconds, and each next one ends GROWTH times later, up to LONGEST.
SHORTEST, GROWTH, LONGEST = 0.001, 1.02, 100_000

_BINS = ceil(log(LONGEST / SHORTEST, GROWTH)) + 1


class RealTimeFactor(Rate):
    """Processing time over the length of the audio."""

    name = "rtf"
    is_rate = False

    def __init__(self, field: str | None = None) -> None:
        self._field = field

    def statistics(self, pair: Pair) -> Sequence[float]:
        if is_missing(pair):
            return 0, 0
        names = [self._field] if self._field else ["processing_time", "latency"]
        return millionths(_time_taken(pair, names, "rtf")), millionths(_duration(pair))

    def fingerprint(self) -> str | None:
        return self._field


class LatencyPercentile(Metric):
    """The least latency that this share of utterances stays within, read from a histogram."""

    is_rate = False

    def __init__(self, percentile: float, field: str | None = None) -> None:
        if not 0 < percentile <= 100:
            raise InputError(f"a percentile is above 0 and at most 100, not {percentile}")
        self.name = f"latency_p{percentile:g}"
        self._percentile, self._field = percentile, field

    def columns(self, batch: Batch) -> Columns:
        return _histogram(batch, self._field)

    def value(self, totals: Sequence[float]) -> float:
        within = list(accumulate(totals[:_BINS]))
        number = bisect_left(within, within[-1] * self._percentile / 100)
        return ratio(totals[_BINS + number], totals[number]) / MILLION

    def fingerprint(self) -> str | None:
        return self._field


def latency_metrics(field: str | None = None) -> dict[str, Metric]:
    return {f"p{percentile}": LatencyPercentile(percentile, field) for percentile in PERCENTILES}


# The percentiles ask about the same batch, one after another.
@lru_cache(maxsize=1)
def _histogram(batch: Batch, field: str | None) -> Columns:
    """Each bin's count, then each bin's sum. A bin's mean is exact wherever its latencies are equal."""
    names = [field] if field else ["latency", "processing_time"]
    columns = [SparseColumn(len(batch), {}) for _ in range(2 * _BINS)]
    for pair in batch:
        if not is_missing(pair):
            seconds = _time_taken(pair, names, "latency")
            if seconds > LONGEST:
                raise InputError(f"latency takes at most {LONGEST:,} seconds, and {pair.id} has {seconds:g}")
            number = ceil(log(max(seconds / SHORTEST, 1), GROWTH))
            columns[number].entries[pair.index] = 1
            columns[_BINS + number].entries[pair.index] = millionths(seconds)
    return columns


def _time_taken(pair: Pair, names: list[str], metric: str) -> float:
    hypothesis = pair.hypothesis
    name = first_field(hypothesis, names) or first_field(hypothesis, [f"{name}_ms" for name in names])
    if not (name and hypothesis.fields):
        raise no_field(metric, "hypothesis", hypothesis, names)
    return _number(hypothesis.fields[name], name, pair) / (1000 if name.endswith("_ms") else 1)


def _duration(pair: Pair) -> float:
    for fields in (pair.reference.fields or {}, pair.hypothesis.fields or {}):
        if "duration" in fields:
            return _number(fields["duration"], "duration", pair)
        if "start" in fields and "end" in fields:
            length = _number(fields["end"], "end", pair) - _number(fields["start"], "start", pair)
            return _number(length, "end minus start", pair)
    raise no_field("rtf", "utterance", pair.reference, ["duration"])


def _number(value: Any, name: str, pair: Pair) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError):
        number = nan
    if not 0 <= number < inf:
        raise InputError(f"{name} of utterance {pair.id} must be a number, 0 or more, not {value!r}")
    return number
