"""Finds the files of a protocol's set, and scores it."""

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from normwer.analysis.ranking import RankedSet
from normwer.api.calls import score_files
from normwer.api.options import Workers
from normwer.api.result import Result
from normwer.base.document import error_at, placed_like
from normwer.base.errors import option, rewording
from normwer.base.records import plain
from normwer.formats import InputFile, ReadOptions
from normwer.formats.options import listed
from normwer.formats.readers.folder import files_in
from normwer.normalizers.profile import Profile
from normwer.protocols.definition import Dataset, as_key, blaming
from normwer.protocols.stored import digest_of, statistics_of
from normwer.scoring.counts import ERROR_RATES
from normwer.scoring.metric import Metric, choose_metrics
from normwer.scoring.metrics.rates import CharacterErrorRate, WordErrorRate
from normwer.scoring.significance import Comparisons, compare_result, intervals
from normwer.scoring.significance.bootstrap import groups_to_resample
from normwer.scoring.significance.outcomes import Intervals
from normwer.utterance import Source

# The last digits of a p value or an interval depend on the machine's mathematics library.
_DIGITS = 9
_TAKE_A_LIST = ("keywords", "oov", "wwer", "wwer_nist")


class Data(NamedTuple):
    """The folder that a protocol's transcripts start from. Outputs name files only relative to it."""

    folder: Path

    def path(self, name: str) -> str:
        return os.fspath(self.folder / name)

    def name(self, path: str) -> str:
        whole = Path(path)
        # A protocol may give a file's absolute path.
        for start in (self.folder, Path(os.path.abspath(self.folder))):
            if whole.is_relative_to(start):
                return whole.relative_to(start).as_posix()
        return whole.as_posix()

    def reading(self, dataset: Dataset) -> ReadOptions:
        read = dataset.read
        by_column = dataset.systems if dataset.hypotheses is None else None
        return replace(
            read,
            hypothesis_column=read.hypothesis_column or by_column or None,
            utt2spk=read.utt2spk and self.path(read.utt2spk),
            metadata=read.metadata and self.path(read.metadata),
            other_references=list(map(self.path, listed(read.other_references))) or None,
        )

    def word_lists(self, dataset: Dataset) -> dict[str, str]:
        """For each metric whose argument is a file, and no number or field, that file."""
        files = {}
        for metric in dataset.metrics:
            head, _, argument = map(str.strip, metric.partition("="))
            is_number = argument.replace(".", "", 1).isdecimal()
            takes_one = head.rpartition(":")[2].strip().lower() in _TAKE_A_LIST
            if argument and not is_number and (takes_one or os.path.isfile(self.path(argument))):
                files[metric] = placed_like(metric, argument)
        return files

    def named_by(self, dataset: Dataset) -> list[str]:
        hypotheses = dataset.hypothesis_files().values()
        return [dataset.reference, *hypotheses, *dataset.read.files(), *self.word_lists(dataset).values()]

    def require(self, name: str) -> str:
        """Its path, once it is found."""
        if not os.path.exists(path := self.path(name)):
            advice = "if the data lies elsewhere, name its folder with " + option("data")
            raise error_at(name, f"cannot find {path}; " + advice)
        if not (os.path.isfile(path) or os.path.isdir(path)):
            raise error_at(name, f"{path} is not a file or a folder, so it cannot be read again")
        return path


class ScoredSet(RankedSet):
    """Its metrics are chosen before `score`, so that a protocol's mistakes are found before any work."""

    result: Result
    intervals: Intervals = {}
    comparisons: Comparisons | None = None

    def __init__(self, dataset: Dataset, profile: Profile, data: Data) -> None:
        self.dataset, self.profile, self.data = dataset, profile, data
        self.name, self.weight = str(dataset.name), dataset.weight
        files = data.word_lists(dataset)
        texts = [f"{m.partition('=')[0]}={data.path(files[m])}" if m in files else m for m in dataset.metrics]
        with blaming(dataset.metrics[0]):
            self.metrics = choose_metrics(texts, profile)
        usual = ERROR_RATES[profile.conventions.unit]
        self.headline = usual if usual in self.metrics else next(iter(self.metrics))
        self.headline = self.metric_named(dataset.headline).name

    def metric_named(self, name: str | None) -> Metric:
        """By default, the headline."""
        name = self.headline if name is None else name
        if metric := self.metrics.get(name) or self.metrics.get(name.lower()):
            return metric
        known = ", ".join(self.metrics)
        raise error_at(name, f"set {self.name!r} does not compute {name}; its metrics are {known}")

    @rewording(as_key)
    def score(self, workers: Workers) -> None:
        dataset, data, metrics = self.dataset, self.data, list(self.metrics.values())
        files = dataset.hypothesis_files()
        reference, *paths = map(data.path, (dataset.reference, *files.values()))
        result = score_files(reference, paths, self.profile, metrics, data.reading(dataset), workers)
        if names := dataset.system_names():
            if len(names) != (columns := len(result.systems)):
                raise error_at(dataset.name, f"{len(names)} systems are listed for {columns} columns")
            for system, name in zip(result.systems, names, strict=True):
                system.name = str(name)
        result.sources = [Source(data.name(each.name), each.format, each.shape) for each in result.sources]
        result.left_out = [each._replace(input=data.name(each.input)) for each in result.left_out]
        options = replace(dataset.compare_options, metric=dataset.compare_options.metric or self.headline)
        with blaming(dataset.name, f"set {self.name!r}: "):
            self.groupings = [result.groups(str(name)) for name in dataset.by]
            if dataset.significance:
                if len(result.systems) > 1:
                    self.comparisons = compare_result(result, options)
                    self.intervals = self.comparisons.intervals
                self.intervals = self.intervals or intervals(result, options)
        self.result, self.statistics = result, statistics_of(result)

    def digests(self) -> dict[str, str]:
        """A hash of each file that was read."""
        data = self.data
        names = [data.name(data.path(name)) for name in data.word_lists(self.dataset).values()]
        for source in self.result.sources:
            file = InputFile(data.path(source.name), self.dataset.read, format=source.format)
            names += [data.name(part.path) for part in files_in(file)] if file.is_folder else [source.name]
        return {name: digest_of(data.path(name)) for name in sorted(names)}

    def to_dict(self) -> dict[str, Any]:
        scores = self.result.to_dict()
        del scores["format"]
        if self.dataset.significance and self.dataset.significance_version > 1:
            scores["resampling"] = groups_to_resample(self.result, self.dataset.compare_options)[1]
        return {
            "name": self.name,
            "headline": self.headline,
            "weight": self.weight,
            **scores,
            "by": plain(self.groupings),
            "intervals": _rounded(plain(self.intervals)),
            "comparisons": _rounded(self.comparisons.to_dict()["comparisons"]) if self.comparisons else [],
        }


def _rounded(value: Any) -> Any:
    return json.loads(json.dumps(value), parse_float=lambda text: float(f"{float(text):.{_DIGITS}g}"))


def check_average(average: str, sets: list[ScoredSet]) -> None:
    counted = [(s.dataset.name, s.metrics[s.headline]) for s in sets if s.weight and average != "none"]
    for name, metric in counted:
        first, model = counted[0]
        alike = (metric.is_rate, metric.higher_is_better) == (model.is_rate, model.higher_is_better)
        are_error_rates = {type(metric), type(model)} <= {WordErrorRate, CharacterErrorRate}
        if not alike or (average == "pooled" and metric.name != model.name and not are_error_rates):
            raise error_at(
                name,
                f"{metric.name} on {name!r} cannot be averaged with {model.name} on {first!r}; "
                "choose another headline, or say `average: none`",
            )
