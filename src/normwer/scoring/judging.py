"""Says of each row whether its error rate is within a limit."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import isnan
from typing import TypeVar

from normwer.base.errors import InputError, option, some
from normwer.normalizers.auto import AutoProfile, known_language
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.counts import ERROR_RATES
from normwer.scoring.method import ALL, Method, metrics_for
from normwer.scoring.metric import Columns, Metric, RecordingMetric, SparseColumn
from normwer.scoring.results import ByLanguage, Scores
from normwer.scoring.scorer import score_rows
from normwer.utterance import Corpus, Row

Place = TypeVar("Place")

# A rate that takes several operations, as WIL does, may miss its exact value by this much.
_ROUNDING = 1e-15


class Limit(Metric):
    """A limit on a metric, or on the error rate in the profile's unit.

    It is scored as a metric, so that a worker sends back one number for a batch and not its alignments:
    the number's bits are the rows that fail.
    """

    def __init__(self, most: float, profile: Profile | AutoProfile, metric: str | Metric | None) -> None:
        self.most = most
        self.metric: Metric | None = None
        if metric is not None:
            self.name, self.metric = _one_error_rate(metric, profile)
        elif isinstance(profile, Profile):
            self.name = ERROR_RATES[profile.conventions.unit]

    def prepare(self, profile: Profile) -> None:
        if self.metric:
            self.metric.prepare(profile)

    def fingerprint(self) -> str | None:
        return self.metric.fingerprint() if self.metric else None

    def columns(self, batch: Batch) -> Columns:
        bits = "".join(["0" if passes else "1" for passes in self._passes(batch)])
        return [SparseColumn(len(batch), {0: int(bits[::-1], 2)})]

    def _passes(self, batch: Batch) -> list[bool]:
        """Where the reference is empty, any error is a word too many, whatever the metric and the limit."""
        counts = zip(batch.counts.errors, batch.counts.reference, strict=True)
        if not (metric := self.metric):
            return [errors / length <= self.most if length else not errors for errors, length in counts]
        statistics = zip(*metric.columns(batch), strict=True)
        return [
            self._allows(metric.value(own), own) if length else not errors
            for (errors, length), own in zip(counts, statistics, strict=True)
        ]

    def _allows(self, rate: float, statistics: Sequence[float]) -> bool:
        """A rate over nothing, as that of numbers in a row without any, passes if nothing was counted."""
        return not any(statistics) if isnan(rate) else rate <= self.most + _ROUNDING


def _one_error_rate(choice: str | Metric, profile: Profile | AutoProfile) -> tuple[str, Metric]:
    chosen = {name: each for name, each in metrics_for(choice, profile).items() if not each.is_detail}
    if len(chosen) != 1:
        raise InputError(option("metric") + f" takes one error rate, not {some(chosen) or 'none'}")
    [(name, metric)] = chosen.items()
    if isinstance(metric, RecordingMetric) or metric.higher_is_better or not metric.is_rate:
        raise InputError(option("metric") + f" takes an error rate of one row, such as cer, not {name}")
    return name, metric


def judge_rows(
    corpus: Corpus,
    profile: Profile | AutoProfile,
    limit: Limit,
    place_of_row: Callable[[], Place],
    on_batch: Callable[[list[tuple[Place, bool]]], object],
    jobs: int | None,
) -> dict[str, str]:
    """`on_batch` gets the place of each row, as it was on reading it, and whether every system passes there.

    Batches come in order, and the rows of each language by language. Gives each language's signature.
    """
    method = Method(profile, {limit.name: limit})
    places = defaultdict[str | None, deque[Place]](deque)

    def noting_places(rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            places[known_language(row[0].fields) if method.is_auto else ALL].append(place_of_row())
            yield row

    def receive(batch: ByLanguage) -> None:
        verdicts: list[tuple[Place, bool]] = []
        for language, systems in batch.items():
            failing = 0
            for system in systems:
                failing |= int(system.totals.statistics[limit.name][0])
            bits = f"{failing:0{systems[0].totals.utterances}b}"
            verdicts += [(places[language].popleft(), bit == "0") for bit in reversed(bits)]
        on_batch(verdicts)

    corpus.rows = noting_places(corpus.rows)
    languages = score_rows(corpus, method, keep_pairs=False, jobs=jobs, on_batch=receive)
    return {
        language: Scores(*method.of(language), [], conventions=corpus.conventions).signature
        for language in languages
    }
