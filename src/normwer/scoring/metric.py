"""What a metric is: statistics for each utterance, and a function of their sum."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from inspect import signature
from itertools import repeat
from typing import Any

from normwer.errors import InputError
from normwer.normalizers.profile import Profile
from normwer.registry import Registry
from normwer.scoring.batch import Batch, Pair

Columns = Sequence[Sequence[float]]
"""A column for each of a metric's statistics, with a value for each utterance."""


class SparseColumn(Sequence[float]):
    """A column that is zero but for `entries`, such as one bin of a histogram."""

    def __init__(self, length: int, entries: dict[int, float]) -> None:
        self._indexes, self.entries = range(length), entries

    def __len__(self) -> int:
        return len(self._indexes)

    def __iter__(self) -> Iterator[float]:
        return map(self.entries.get, self._indexes, repeat(0))

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index] if isinstance(index, slice) else self.entries.get(self._indexes[index], 0)


class Metric:
    """Subclasses give `statistics` and `value`. Groups, shards and the bootstrap then work unasked."""

    name = ""
    higher_is_better = False
    # Whether tables show the value as a percentage.
    is_rate = True

    def prepare(self, profile: Profile) -> None:
        """Called before scoring, for a metric whose own word lists need normalizing."""

    def statistics(self, pair: Pair) -> Sequence[float]:
        raise NotImplementedError

    def columns(self, batch: Batch) -> Columns:
        """A column for each statistic. Give this instead of `statistics` where a batch is faster."""
        return list(zip(*map(self.statistics, batch), strict=True))

    def value(self, totals: Sequence[float]) -> float:
        raise NotImplementedError

    def fingerprint(self) -> str | None:
        """For the signature: a short text that changes when the metric's own settings do."""
        return None


_BUILT_IN = {
    "wer": "rates:WordErrorRate",
    "cer": "rates:CharacterErrorRate",
    "ser": "rates:SentenceErrorRate",
    "mer": "rates:MatchErrorRate",
    "wil": "rates:WordInformationLost",
    "wip": "rates:WordInformationPreserved",
    "mixed": "chinese:MixedErrorRate",
    "homophones": "chinese:HomophoneShare",
}
METRICS: Registry[Callable[..., Metric]] = Registry(
    "metric", {name: f"normwer.scoring.metrics.{target}" for name, target in _BUILT_IN.items()}
)

MetricChoice = str | Iterable[str | Metric] | None


def choose_metrics(choice: MetricChoice, profile: Profile) -> dict[str, Metric]:
    """Metrics by name, as `name=argument`, or as objects. A string may list several, with commas."""
    if choice is None:
        choice = profile.conventions.metrics or ("wer", "cer", "ser")
    metrics = {}
    for item in choice.split(",") if isinstance(choice, str) else choice:
        metric = _named(item) if isinstance(item, str) else item
        metric.prepare(profile)
        metrics[metric.name or type(metric).__name__.lower()] = metric
    return metrics


def _named(text: str) -> Metric:
    name, *arguments = (part.strip() for part in text.split("=", 1))
    name = name if name in METRICS else name.lower()
    try:
        metric = METRICS[name](*arguments)
    except TypeError:
        if bool(signature(METRICS[name]).parameters) == bool(arguments):
            raise
        problem = "takes no argument" if arguments else f"needs an argument, as in {name}=FILE"
        raise InputError(f"metric {name!r} {problem}") from None
    metric.name = str(name)
    return metric
