"""Scores a plan's sets."""

from dataclasses import dataclass
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from normwer.analysis.groups import Grouping
from normwer.api.files import Progress, score_files
from normwer.api.options import Workers
from normwer.api.result import Result
from normwer.base.document import error_at
from normwer.base.errors import InputError
from normwer.base.records import plain
from normwer.normalizers.profile import Profile
from normwer.protocols.definition import Dataset
from normwer.protocols.inputs import Data
from normwer.scoring.metric import Metric, choose_metrics
from normwer.scoring.significance import Comparisons, compare_result, intervals
from normwer.scoring.significance.bootstrap import groups_to_resample
from normwer.scoring.significance.options import ERROR_RATES
from normwer.scoring.significance.outcomes import Intervals
from normwer.utterance import Source

# The last digits of a p value or an interval depend on the machine's mathematics library.
_DIGITS = 9


@dataclass
class ScoredSet:
    dataset: Dataset
    result: Result
    headline: str
    groupings: list[Grouping]
    intervals: Intervals
    comparisons: Comparisons | None

    @property
    def metric(self) -> Metric:
        return self.result.metric_objects[self.headline]

    def to_dict(self) -> dict[str, Any]:
        scores = {key: value for key, value in self.result.to_dict().items() if key != "format"}
        if self.dataset.significance and self.dataset.significance_version > 1:
            resampling = groups_to_resample(self.result, self.dataset.compare_options)[1]
            scores["resampling"] = to_builtins(resampling, enc_hook=str)
        return {
            "name": self.dataset.name,
            "headline": self.headline,
            "weight": self.dataset.weight,
            **scores,
            "by": [grouping.to_dict() for grouping in self.groupings],
            "intervals": rounded(plain(self.intervals)),
            "comparisons": rounded(self.comparisons.to_dict()["comparisons"]) if self.comparisons else [],
        }


def metrics_of(dataset: Dataset, profile: Profile, data: Data) -> tuple[dict[str, Metric], str]:
    """A set's metrics, and the name of the one that leads."""
    try:
        metrics = choose_metrics(data.metrics(dataset), profile)
    except InputError as error:
        raise error_at(dataset.metrics[0], str(error)) from None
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


def score_set(
    dataset: Dataset,
    profile: Profile,
    metrics: dict[str, Metric],
    headline: str,
    data: Data,
    workers: Workers,
    progress: Progress,
) -> ScoredSet:
    files = dataset.hypothesis_files()
    paths = list(map(data.path, files.values()))
    result = score_files(
        data.path(dataset.reference),
        paths,
        profile,
        list(metrics.values()),
        data.reading(dataset),
        workers,
        progress,
    )
    if names := list(files) or dataset.systems:
        if len(names) != len(result.systems):
            raise error_at(dataset.name, f"{len(names)} systems are listed for {len(result.systems)} columns")
        for system, name in zip(result.systems, names, strict=True):
            system.name = str(name)
    result.sources = [Source(data.name(each.name), each.format, each.shape) for each in result.sources]
    result.left_out = [each._replace(input=data.name(each.input)) for each in result.left_out]
    options = replace(dataset.compare_options, metric=dataset.compare_options.metric or headline)
    try:
        groupings = [result.groups(str(field)) for field in dataset.by]
        if not dataset.significance:
            return ScoredSet(dataset, result, headline, groupings, {}, None)
        comparisons = compare_result(result, options) if len(result.systems) > 1 else None
        ranges = (comparisons and comparisons.intervals) or intervals(result, options)
    except InputError as error:
        raise error_at(dataset.name, f"set {dataset.name!r}: {error}") from None
    return ScoredSet(dataset, result, headline, groupings, ranges, comparisons)


def rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: rounded(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(rounded, value))
    return float(f"{value:.{_DIGITS}g}") if isinstance(value, float) else value
