"""Scores a plan's sets."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from normwer.analysis.groups import Grouping
from normwer.analysis.ranking import RankedSet
from normwer.api.calls import score_files
from normwer.api.options import Workers
from normwer.api.result import Result
from normwer.base.document import error_at
from normwer.base.errors import InputError
from normwer.base.records import plain
from normwer.normalizers.profile import Profile
from normwer.protocols.definition import Dataset, Protocol, naming_keys
from normwer.protocols.plan import Data
from normwer.scoring.metric import Metric, choose_metrics
from normwer.scoring.metrics.rates import CharacterErrorRate, WordErrorRate
from normwer.scoring.significance import Comparisons, compare_result, intervals
from normwer.scoring.significance.bootstrap import groups_to_resample
from normwer.scoring.significance.options import ERROR_RATES
from normwer.scoring.significance.outcomes import Intervals
from normwer.utterance import Source

# The last digits of a p value or an interval depend on the machine's mathematics library.
_DIGITS = 9


@dataclass
class ScoredSet(RankedSet):
    result: Result
    dataset: Dataset
    groupings: list[Grouping] = field(default_factory=list)
    intervals: Intervals = field(default_factory=dict)
    comparisons: Comparisons | None = None

    def to_dict(self) -> dict[str, Any]:
        scores = {key: value for key, value in self.result.to_dict().items() if key != "format"}
        if self.dataset.significance and self.dataset.significance_version > 1:
            resampling = groups_to_resample(self.result, self.dataset.compare_options)[1]
            scores["resampling"] = to_builtins(resampling, enc_hook=str)
        return {
            "name": self.name,
            "headline": self.headline,
            "weight": self.weight,
            **scores,
            "by": [grouping.to_dict() for grouping in self.groupings],
            "intervals": _rounded(plain(self.intervals)),
            "comparisons": _rounded(self.comparisons.to_dict()["comparisons"]) if self.comparisons else [],
        }


def metrics_of(dataset: Dataset, profile: Profile, data: Data) -> tuple[dict[str, Metric], str]:
    """A set's metrics, and the name of the one that leads."""
    try:
        metrics = choose_metrics(data.metrics(dataset), profile)
    except InputError as error:
        raise error_at(dataset.metrics[0], error.message) from None
    if dataset.headline is None:
        usual = ERROR_RATES[profile.conventions.unit]
        return metrics, usual if usual in metrics else next(iter(metrics))
    return metrics, metric_named(dataset.headline, metrics, dataset)


def metric_named(name: str, metrics: dict[str, Metric], dataset: Dataset) -> str:
    for spelling in (str(name), name.lower()):
        if spelling in metrics:
            return spelling
    raise error_at(
        name, f"set {dataset.name!r} does not compute {name}; its metrics are {', '.join(metrics)}"
    )


def check_average(protocol: Protocol, headlines: Sequence[Metric]) -> None:
    if protocol.average == "none":
        return
    counted = [(d, metric) for d, metric in zip(protocol.sets, headlines, strict=True) if d.weight]
    first, model = counted[0]
    for dataset, metric in counted:
        alike = (metric.is_rate, metric.higher_is_better) == (model.is_rate, model.higher_is_better)
        if protocol.average == "pooled":
            kinds = {type(metric), type(model)}
            alike = alike and (metric.name == model.name or kinds <= {WordErrorRate, CharacterErrorRate})
        if not alike:
            raise error_at(
                dataset.name,
                f"{metric.name} on {dataset.name!r} cannot be averaged with {model.name} on {first.name!r}; "
                "choose another headline, or say `average: none`",
            )


@naming_keys()
def score_set(
    dataset: Dataset,
    profile: Profile,
    metrics: dict[str, Metric],
    headline: str,
    data: Data,
    workers: Workers,
) -> ScoredSet:
    files = dataset.hypothesis_files()
    paths = list(map(data.path, files.values()))
    result = score_files(
        data.path(dataset.reference), paths, profile, list(metrics.values()), data.reading(dataset), workers
    )
    if names := list(files) or dataset.systems:
        if len(names) != len(result.systems):
            raise error_at(dataset.name, f"{len(names)} systems are listed for {len(result.systems)} columns")
        for system, name in zip(result.systems, names, strict=True):
            system.name = str(name)
    result.sources = [Source(data.name(each.name), each.format, each.shape) for each in result.sources]
    result.left_out = [each._replace(input=data.name(each.input)) for each in result.left_out]
    options = replace(dataset.compare_options, metric=dataset.compare_options.metric or headline)
    scored = ScoredSet(str(dataset.name), dataset.weight, result, headline, dataset)
    try:
        scored.groupings = [result.groups(str(name)) for name in dataset.by]
        if dataset.significance:
            found = scored.comparisons = compare_result(result, options) if len(result.systems) > 1 else None
            scored.intervals = (found and found.intervals) or intervals(result, options)
    except InputError as error:
        raise error_at(dataset.name, f"set {dataset.name!r}: " + error.message) from None
    return scored


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_rounded, value))
    return float(f"{value:.{_DIGITS}g}") if isinstance(value, float) else value
