"""What changed from an old system to a new one: the score, the utterances and the confusions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from math import nan
from operator import sub
from typing import Any, NamedTuple

import msgspec
import numpy as np

from normwer.analysis.errors import count_confusions
from normwer.analysis.speakers import in_streams, with_values_in_groups
from normwer.base.records import PlainData, plain
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.counts import ERROR_RATES
from normwer.scoring.languages import LanguageScores
from normwer.scoring.metric import Metric, choose_metrics
from normwer.scoring.results import Scores, SystemResult
from normwer.scoring.significance import Comparisons
from normwer.scoring.significance.bootstrap import Floats, each_alone, summed

# In units. A longer reference is shown by the passage of half this length that changed most.
_LONGEST_WHOLE = {"words": 60, "mixed": 80, "characters": 120}


class Passage(NamedTuple):
    """A part of a long utterance, normalized."""

    reference: str
    old: str
    new: str


class UtteranceChange(msgspec.Struct):
    old_pair: Pair
    new_pair: Pair
    # Its own scores. They are NaN where the reference is empty.
    old: float
    new: float
    # The errors behind them, where the metric is an error rate.
    old_errors: int | None
    new_errors: int | None
    is_worse: bool
    # Whether the new system has no hypothesis for it.
    missing: bool

    @property
    def id(self) -> str:
        return self.new_pair.id

    def passage(self) -> Passage | None:
        """Where the errors rose most, or in a better utterance fell most. None where it is short."""
        old, new, unit = self.old_pair, self.new_pair, self.new_pair.batch.unit
        said = new.units[0]
        if len(said) <= _LONGEST_WHOLE[unit] or said != old.units[0]:
            return None
        (old_errors, old_starts), (new_errors, new_starts) = _along(old), _along(new)
        rise, size = list(accumulate(map(sub, new_errors, old_errors), initial=0)), _LONGEST_WHOLE[unit] // 2
        rises = list(map(sub, rise[size:], rise))
        most = max(rises) if self.is_worse else min(rises)
        # The middle one of a row of equal windows has the errors in its middle.
        first = last = rises.index(most)
        while last + 1 < len(rises) and rises[last + 1] == most:
            last += 1
        start = (first + last) // 2
        end, join = start + size, ("" if unit == "characters" else " ").join
        return Passage(
            join(said[start:end]),
            join(old.units[1][old_starts[start] : old_starts[end]]),
            join(new.units[1][new_starts[start] : new_starts[end]]),
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "reference": self.new_pair.reference.text,
            "old": {
                "text": self.old_pair.hypothesis.text,
                "value": plain(self.old),
                "errors": self.old_errors,
            },
            "new": {
                "text": self.new_pair.hypothesis.text,
                "value": plain(self.new),
                "errors": self.new_errors,
            },
            "missing": self.missing,
        }

    def __repr__(self) -> str:
        return f"<UtteranceChange {self.id!r} {self.old:.4f} to {self.new:.4f}>"


def _along(pair: Pair) -> tuple[list[int], list[int]]:
    """For each reference unit: its errors, with the insertions after it, and where its output starts."""
    errors, starts = [0] * pair.counts.reference, [0]
    said = heard = 0
    for kind in pair.operations:
        if kind != "I":
            starts += [heard] * bool(said)
            said += 1
        errors[max(said - 1, 0)] += kind != "C"
        heard += kind != "D"
    return errors, [*starts, heard]


class ConfusionChange(PlainData):
    """How often each system made one error. A deletion has no `hypothesis`, an insertion no `reference`."""

    kind: str
    reference: str | None
    hypothesis: str | None
    old: int
    new: int


@dataclass(repr=False)
class Diff:
    """From an old system to a new one. Each list has the largest change first."""

    comparisons: Comparisons
    # The metric by which utterances are worse or better: the tested one, unless it has no value for them.
    utterance_metric: Metric
    worse: list[UtteranceChange]
    better: list[UtteranceChange]
    # Errors that the old system never made, and those that it made less often.
    new_confusions: list[ConfusionChange]
    grown_confusions: list[ConfusionChange]
    # What was done to make a stored file comparable.
    notes: Sequence[str] = ()

    @property
    def result(self) -> Scores:
        return self.comparisons.result

    @property
    def signature(self) -> str:
        return self.result.signature

    @property
    def metric(self) -> str:
        return self.comparisons.metric

    @property
    def old(self) -> float:
        return self.result.systems[0].metrics[self.metric]

    @property
    def new(self) -> float:
        return self.result.systems[1].metrics[self.metric]

    @property
    def change(self) -> float:
        return self.new - self.old

    @property
    def interval(self) -> tuple[float, float]:
        """That of the change. Both ends are NaN where there is too little to resample."""
        test = self.comparisons.comparisons[0].bootstrap
        # A comparison takes the second system from the first. Unlike -x, 0 - x gives no negative zero.
        return (0 - test.high, 0 - test.low) if test else (nan, nan)

    @property
    def verdict(self) -> str:
        return self.comparisons.comparisons[0].verdict

    @property
    def passed(self) -> bool:
        """False where the new system is significantly worse, or no test could tell."""
        comparison = self.comparisons.comparisons[0]
        return comparison.test is not None and comparison.better != comparison.a

    @property
    def unchanged(self) -> int:
        return self.result.systems[0].totals.utterances - len(self.worse) - len(self.better)

    @property
    def missing(self) -> list[str]:
        """The ids for which the new system has no hypothesis."""
        return self.result.systems[1].missing

    def to_dict(self, top: int | None = None) -> dict[str, Any]:
        """What `compare` gives, and the changes. `top` shortens the lists of utterances and confusions."""
        lists = ("worse", "better", "new_confusions", "grown_confusions")
        return self.comparisons.to_dict() | {
            "metric": self.metric,
            **plain({"old": self.old, "new": self.new, "change": self.change, "interval": self.interval}),
            "verdict": self.verdict,
            "passed": self.passed,
            "utterance_metric": self.utterance_metric.name,
            "counts": {name: len(getattr(self, name)) for name in lists} | {"unchanged": self.unchanged},
            "missing": self.missing,
            **{name: plain(getattr(self, name)[:top]) for name in lists},
            "notes": list(self.notes),
        }

    def __repr__(self) -> str:
        counts = f"{len(self.worse)} worse, {len(self.better)} better"
        return f"<Diff {self.metric} {self.old:.4f} to {self.new:.4f}, {counts}>"


@dataclass(repr=False)
class LanguageDiffs:
    """What `profile="auto"` gives: a `Diff` for each language, each tested on its own."""

    result: LanguageScores[Scores]
    languages: dict[str, Diff]
    notes: Sequence[str] = ()

    @property
    def passed(self) -> bool:
        return all(own.passed for own in self.languages.values())

    def to_dict(self, top: int | None = None) -> dict[str, Any]:
        each = {language: own.to_dict(top) for language, own in self.languages.items()}
        return self.result.to_dict(each) | {"passed": self.passed, "notes": list(self.notes)}

    def __repr__(self) -> str:
        return f"<LanguageDiffs {self.languages}>"


def changes_in(found: Comparisons, notes: Sequence[str] = ()) -> Diff:
    """`found` compares the old system with the new one, in that order."""
    result = found.result
    name, metrics = (
        found.metric,
        with_values_in_groups(result, range(len(result.systems[0].pairs))).metric_objects,
    )
    if name not in metrics:
        name = ERROR_RATES[result.unit]
    metric = metrics.get(name) or choose_metrics(name, result.profile)[name]
    changes = _utterance_changes(result, metric, name in (*ERROR_RATES.values(), result.speaker_rate))
    worse, better = (
        [each for each in changes if each.is_worse],
        [each for each in changes if not each.is_worse],
    )
    confusions = _grown_confusions(result)
    new, grown = [each for each in confusions if not each.old], [each for each in confusions if each.old]
    return Diff(found, metric, worse, better, new, grown, notes)


def _utterance_changes(result: Scores, metric: Metric, counts_errors: bool) -> list[UtteranceChange]:
    """Those that move the whole score most come first, so that a short utterance's 100% does not lead."""
    old, new = result.systems
    size = len(old.pairs)
    # One table for both, so that they have the same columns.
    table = summed(metric, map(metric.columns, chain(old.batches, new.batches)), each_alone(2 * size))
    before, after = table.sums[:size], table.sums[size:]
    is_missing, is_lost = _lacking(old, new)
    rows = np.flatnonzero((before != after).any(axis=1) | np.array(is_lost, bool))
    total, sign = before.sum(axis=0), -1 if metric.higher_is_better else 1
    old_values, new_values = table.values(before[rows]), table.values(after[rows])
    own_harm = sign * (new_values - old_values)
    total_harm = sign * (table.values(total - before[rows] + after[rows]) - table.values(total[None]))
    # An empty reference has no rate of its own, but its insertions count in the whole.
    harm = np.nan_to_num(np.where(np.isnan(own_harm), total_harm, own_harm))

    def errors(sums: Floats, row: int) -> int | None:
        return round(sums[row, 0]) if counts_errors else None

    changes = []
    for place in np.lexsort((-abs(harm), -abs(np.nan_to_num(total_harm)))).tolist():
        row = int(rows[place])
        if harm[place] or is_lost[row]:
            values = float(old_values[place]), float(new_values[place])
            counts, is_worse = (
                (errors(before, row), errors(after, row)),
                bool(harm[place] > 0 or is_lost[row]),
            )
            changes.append(
                UtteranceChange(old.pairs[row], new.pairs[row], *values, *counts, is_worse, is_missing[row])
            )
    return changes


def _lacking(old: SystemResult, new: SystemResult) -> tuple[list[bool], list[bool]]:
    """For each row: whether the new system has no hypothesis, and whether the old one had words there too."""
    ids = set(new.missing)
    missing = [pair.id in ids for pair in new.pairs]
    lost = [
        lacks and bool(pair.hypothesis.text.strip()) for lacks, pair in zip(missing, old.pairs, strict=True)
    ]
    return missing, lost


def _grown_confusions(result: Scores) -> list[ConfusionChange]:
    # Where cpWER is the headline, its errors are the ones to explain.
    old, new = (
        dict(_errors_of(each)) for each in (in_streams(result) if result.speaker_rate else result).systems
    )
    grown = [ConfusionChange(*key, old.get(key, 0), n) for key, n in new.items() if n > old.get(key, 0)]
    return sorted(grown, key=lambda each: each.old - each.new)


def _errors_of(system: SystemResult) -> Iterator[tuple[tuple[str, str | None, str | None], int]]:
    found = count_confusions(system, None)
    yield from (
        (("substitution", each.reference, each.hypothesis), each.count) for each in found.substitutions
    )
    yield from ((("deletion", each.token, None), each.count) for each in found.deletions)
    yield from ((("insertion", None, each.token), each.count) for each in found.insertions)
