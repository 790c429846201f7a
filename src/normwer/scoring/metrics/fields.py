"""Metrics of an utterance's fields: time taken, intent and slot errors, and word confidences."""

import json
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil, inf, log, log2, nan
from typing import Any, NamedTuple

from normwer.base.errors import InputError
from normwer.formats.readers.columns import LEADERBOARD_TIMES
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch, Pair
from normwer.scoring.alignment.distance import matching_blocks
from normwer.scoring.counts import ratio
from normwer.scoring.metric import MILLION, Columns, Metric, SparseColumn, as_number, millionths
from normwer.scoring.metrics.rates import Rate
from normwer.scoring.metrics.word_lists import as_words
from normwer.scoring.scorer import aligner_for
from normwer.utterance import PREDICTED, Utterance, is_null

PERCENTILES = (50, 90, 95, 99)
# The first bin ends at SHORTEST seconds, and each next one ends GROWTH times later, up to LONGEST.
SHORTEST, GROWTH, LONGEST = 0.001, 1.02, 100_000

_BINS = ceil(log(LONGEST / SHORTEST, GROWTH)) + 1

_PROCESSING_TIMES = "processing_time", "latency"
# The statistics of rtfx are audio time, processing time, and the utterances that lack either.
_UNTIMED = 0, 0, 1

# The keys that may hold a slot's name, and its value.
_SLOT_KEYS = ("name", "slot", "type", "entity"), ("value", "filler", "text")
MAX_SLOTS = 100

# A confidence of 0 or 1 that proves false would otherwise cost without limit.
_LEAST_CHANCE = 1e-7
_ALTERNATION_MARKS = ("{", "/", "}", "@")


class _FromField(Rate):
    """`field` names the field to use in place of the usual one."""

    by_turn = False

    def __init__(self, field: str | None = None) -> None:
        self._field = field

    def fingerprint(self) -> str | None:
        return self._field


class RealTimeFactor(_FromField):
    """Processing time over the length of the audio."""

    is_rate = False

    def statistics(self, pair: Pair) -> Sequence[float]:
        if _is_missing(pair):
            return 0, 0
        taken = _time_taken(pair, self._field, _PROCESSING_TIMES, "rtf")
        return millionths(taken.seconds(pair)), millionths(_duration(pair, "rtf").seconds(pair))


class InverseRealTimeFactor(_FromField):
    """The length of the audio over processing time. As on the Leaderboard, one null leaves it undefined."""

    higher_is_better = True
    is_rate = False

    def statistics(self, pair: Pair) -> Sequence[float]:
        if _is_missing(pair):
            return 0, 0, 0
        taken = _time_taken(pair, self._field, _PROCESSING_TIMES, "rtfx")
        times = _duration(pair, "rtfx"), taken
        if any(is_null(time.value) or time.value == "" for time in times):
            return _UNTIMED
        return *(millionths(time.seconds(pair)) for time in times), 0

    def value(self, totals: Sequence[float]) -> float:
        audio, taken, untimed = totals
        return nan if untimed else ratio(audio, taken)


class InverseRealTimeFactorIfTimed(InverseRealTimeFactor):
    """For a profile's default metrics, which must not refuse an input that has no times."""

    def columns(self, batch: Batch) -> Columns:
        if any(hypothesis.fields for hypothesis in batch.hypotheses):
            return super().columns(batch)
        return [0] * len(batch), [0] * len(batch), [int(bool(each.text)) for each in batch.hypotheses]

    def statistics(self, pair: Pair) -> Sequence[float]:
        try:
            return super().statistics(pair)
        except InputError:
            return _UNTIMED


class LatencyPercentile(_FromField):
    """The least latency that this share of utterances stays within, read from a histogram."""

    is_rate = False

    def __init__(self, percentile: float, field: str | None = None) -> None:
        self._percentile, self._field = percentile, field

    def columns(self, batch: Batch) -> Columns:
        return _histogram(batch, self._field)

    def value(self, totals: Sequence[float]) -> float:
        within = list(accumulate(totals[:_BINS]))
        number = bisect_left(within, within[-1] * self._percentile / 100)
        return ratio(totals[_BINS + number], totals[number]) / MILLION


def latency_metrics(field: str | None = None) -> dict[str, Metric]:
    return {f"p{percentile}": LatencyPercentile(percentile, field) for percentile in PERCENTILES}


# The percentiles ask about the same batch, one after another.
@lru_cache(maxsize=1)
def _histogram(batch: Batch, field: str | None) -> Columns:
    """Each bin's count, then each bin's sum. A bin's mean is exact wherever its latencies are equal."""
    columns = [SparseColumn(len(batch), {}) for _ in range(2 * _BINS)]
    for pair in batch:
        if not _is_missing(pair):
            seconds = _time_taken(pair, field, ("latency", "processing_time"), "latency").seconds(pair)
            if seconds > LONGEST:
                raise InputError(f"latency takes at most {LONGEST:,} seconds, and {pair.id} has {seconds:g}")
            number = ceil(log(max(seconds / SHORTEST, 1), GROWTH))
            columns[number].entries[pair.index] = 1
            columns[_BINS + number].entries[pair.index] = millionths(seconds)
    return columns


class _Time(NamedTuple):
    """A field as it was given."""

    name: str
    value: Any

    def seconds(self, pair: Pair) -> float:
        return _number(self.value, self.name, pair) / (1000 if self.name.endswith("_ms") else 1)


def _time_taken(pair: Pair, field: str | None, usual: Sequence[str], metric: str) -> _Time:
    fields, names = pair.hypothesis.fields or {}, [field] if field else usual
    # A field called "time" may hold something else, so any other name comes first.
    for name in (*names, *(f"{name}_ms" for name in names), *(() if field else LEADERBOARD_TIMES)):
        if name in fields:
            return _Time(name, fields[name])
    raise _no_field(metric, "hypothesis", pair.hypothesis, names)


def _duration(pair: Pair, metric: str) -> _Time:
    sides = pair.reference.fields or {}, pair.hypothesis.fields or {}
    for fields in sides:
        if fields.get("duration") is not None:
            return _Time("duration", fields["duration"])
        if "start" in fields and "end" in fields:
            length = _number(fields["end"], "end", pair) - _number(fields["start"], "start", pair)
            return _Time("end minus start", length)
    if any("duration" in fields for fields in sides):
        return _Time("duration", None)
    raise _no_field(metric, "utterance", pair.reference, ["duration"])


def _number(value: Any, name: str, pair: Pair) -> float:
    if not 0 <= (number := as_number(value)) * MILLION < inf:
        raise InputError(f"{name} of utterance {pair.id} must be a number, 0 or more, not {value!r}")
    return number


def _both_sides(pair: Pair, field: str, metric: str) -> tuple[Any, Any]:
    said, heard = pair.reference.fields or {}, pair.hypothesis.fields or {}
    if field not in said:
        raise _no_field(metric, "reference", pair.reference, [field])
    if _is_missing(pair):
        return said[field], None
    # In a file that holds both sides, the plain name is the reference's.
    names = [prefix + field for prefix in PREDICTED] + ([] if heard is said else [field])
    for name in filter(heard.__contains__, names):
        return said[field], heard[name]
    raise _no_field(metric, "hypothesis", pair.hypothesis, names)


class IntentErrorRate(_FromField):
    """The share of utterances whose label differs, but for case and the space around it."""

    def statistics(self, pair: Pair) -> Sequence[float]:
        said, heard = map(_label, _both_sides(pair, self._field or "intent", self.name))
        return said != heard, 1


class SlotErrorRate(_FromField):
    """Slots with a wrong value, missing slots and extra slots, over the reference's slots."""

    def prepare(self, profile: Profile) -> None:
        self._profile = profile

    def statistics(self, pair: Pair) -> Sequence[float]:
        sides = _both_sides(pair, self._field or "slots", self.name)
        said, heard = (_by_name(slots, pair) for slots in sides)
        errors = 0
        for name in said.keys() | heard.keys():
            wanted, given = said.get(name, []), heard.get(name, [])
            errors += max(len(wanted), len(given)) - self._matches(wanted, given)
        return errors, sum(map(len, said.values()))

    def _matches(self, wanted: list[str], given: list[str]) -> int:
        """Values match where the profile scores them without an error. Equal ones pair off first."""
        left, unmatched = list(given), []
        for value in wanted:
            if value in left:
                left.remove(value)
            else:
                unmatched.append(value)
        for value in unmatched:
            rows = [(Utterance("", value), Utterance("", other)) for other in left]
            if rows and 0 in (errors := aligner_for(self._profile)(rows)[0].counts.errors):
                del left[errors.index(0)]
        return len(given) - len(left)


def _label(value: Any) -> str:
    return "" if value is None else str(value).strip().casefold()


def _by_name(slots: Any, pair: Pair) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    try:
        listed = list(_slots(json.loads(slots.strip() or "{}") if isinstance(slots, str) else slots))
    except (TypeError, ValueError, RecursionError):
        raise InputError(
            f'slots of utterance {pair.id} must be JSON such as {{"city": "Oslo"}}, not {slots!r:.80}'
        ) from None
    if len(listed) > MAX_SLOTS:
        raise InputError(f"an utterance may have {MAX_SLOTS} slots, and {pair.id} has {len(listed):,}")
    for name, value in listed:
        if value not in (None, ""):
            found.setdefault(_label(name), []).append(str(value))
    return found


def _slots(slots: Any) -> Iterator[tuple[Any, Any]]:
    for slot in slots.items() if isinstance(slots, Mapping) else slots or ():
        if isinstance(slot, Mapping):
            slot = [slot[key] for keys in _SLOT_KEYS for key in [*filter(slot.__contains__, keys)][:1]]
        if isinstance(slot, str):
            raise TypeError("a slot has a name and a value")
        name, values = slot
        yield from ((name, value) for value in (values if isinstance(values, list) else [values]))


def _is_missing(pair: Pair) -> bool:
    """Whether the system gave nothing at all for this utterance."""
    return not pair.hypothesis.text and not pair.hypothesis.fields


def _no_field(metric: str, side: str, utterance: Utterance, names: Sequence[str]) -> InputError:
    has = f"it has {', '.join(utterance.fields)}" if utterance.fields else "it has only text"
    return InputError(f"{metric} needs the field {' or '.join(names)} in {side} {utterance.id}; {has}")


class NormalizedCrossEntropy(Metric):
    """How much a system's word confidences say about which words are right.

    1 is perfect, and 0 is no better than giving every word the share of words that are right.
    """

    higher_is_better = True
    is_rate = by_turn = False

    def prepare(self, profile: Profile) -> None:
        self._profile = profile

    def statistics(self, pair: Pair) -> Sequence[float]:
        raw = pair.hypothesis.text.split()
        if not raw:
            return 0, 0, 0
        given = _confidences(pair, len(raw))
        # A raw word is right only if all its units are: False sorts last, and the last entry wins.
        judged = dict(sorted(self._judge(pair, raw), reverse=True))
        confidences = [_checked(given[word], raw[word], pair) for word in judged]
        chances = [p if right else 1 - p for p, right in zip(confidences, judged.values(), strict=True)]
        bits = -sum([log2(max(chance, _LEAST_CHANCE)) for chance in chances])
        return len(judged), sum(judged.values()), millionths(bits)

    def _judge(self, pair: Pair, raw: list[str]) -> Iterator[tuple[int, bool]]:
        """For each scored unit, the index of the raw word that it came from, and whether it is right."""
        right = [letter == "C" for letter in pair.operations if letter != "D"]
        # A word alone may normalize otherwise than among its neighbours, so the two forms are lined up.
        marks = _ALTERNATION_MARKS if pair.hypothesis.alternations else ()
        texts = as_words(["" if word in marks else word for word in raw], self._profile)
        parts = [text.replace(" ", "") if pair.batch.unit == "characters" else text.split() for text in texts]
        owners = [word for word, part in enumerate(parts) for _ in part]
        blocks = matching_blocks([unit for part in parts for unit in part], pair.units[1])
        for (i, j, size), (next_i, next_j, _) in pairwise([(0, 0, 0), *map(tuple, blocks)]):
            yield from zip(owners[i : i + size], right[j : j + size], strict=True)
            if rewritten := right[j + size : next_j]:
                yield from zip(owners[i + size : next_i], [all(rewritten)] * (next_i - i - size), strict=True)

    def value(self, totals: Sequence[float]) -> float:
        words, right, bits = totals
        if not 0 < right < words:
            return nan
        most = -right * log2(right / words) - (words - right) * log2(1 - right / words)
        return 1 - bits / MILLION / most


def _confidences(pair: Pair, words: int) -> Sequence[Any]:
    given = (pair.hypothesis.fields or {}).get("confidences")
    confidences = given.strip("[]").replace(",", " ").split() if isinstance(given, str) else given
    if not isinstance(confidences, Collection) or len(confidences) != words:
        raise InputError(
            f"nce needs a confidence for each word of hypothesis {pair.id}, as in a CTM file's sixth column"
        )
    return list(confidences)


def _checked(given: Any, word: str, pair: Pair) -> float:
    if not 0 <= (confidence := as_number(given)) <= 1:
        found = "none" if given is None else repr(given)
        raise InputError(
            f"nce needs confidences from 0 to 1, and {word!r} in hypothesis {pair.id} has {found}"
        )
    return confidence
