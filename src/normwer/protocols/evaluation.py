"""Finds the files of a protocol's set, and scores it."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from normwer.analysis.groups import Grouping
from normwer.analysis.ranking import RankedLanguages, RankedSet
from normwer.api.calls import score_files
from normwer.api.options import Workers
from normwer.api.result import LanguageResults, Result
from normwer.base.document import error_at, placed_like
from normwer.base.errors import option, rewording
from normwer.base.records import plain
from normwer.formats import InputFile, ReadOptions
from normwer.formats.options import listed
from normwer.formats.readers.folder import files_in
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.profile import Profile
from normwer.protocols.definition import Dataset, as_key, blaming, part_name
from normwer.protocols.stored import digest_of, statistics_of
from normwer.scoring.counts import ERROR_RATES
from normwer.scoring.method import metrics_for
from normwer.scoring.metric import OVERLAP_HEADLINE, Defaults, Metric
from normwer.scoring.metrics.rates import CharacterErrorRate, WordErrorRate
from normwer.scoring.results import Scores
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
    """A set under one profile, or one `language` of a set under `auto`.

    A set's metrics are chosen before `score`, so that a protocol's mistakes are found before any work.
    """

    result: Result
    intervals: Intervals = {}
    comparisons: Comparisons | None = None

    def __init__(
        self,
        dataset: Dataset,
        profile: Profile,
        metrics: Mapping[str, Metric],
        data: Data,
        language: str = "",
    ) -> None:
        self.dataset, self.profile, self.data = dataset, profile, data
        self.name = part_name(dataset.name, language) if language else str(dataset.name)
        self.weight = dataset.weight
        self._use(metrics)

    def _use(self, metrics: Mapping[str, Metric]) -> None:
        self.metrics, usual = metrics, Scores(self.profile, metrics, []).headline
        self.headline = usual if usual in metrics else next(iter(metrics))
        self.headline = self.metric_named(self.dataset.headline).name

    @property
    def parts(self) -> "list[ScoredSet]":
        return [self]

    def metric_named(self, name: str | None) -> Metric:
        """By default, the headline."""
        name = self.headline if name is None else name
        if metric := self.metrics.get(name) or self.metrics.get(name.lower()):
            return metric
        known = ", ".join(self.metrics)
        raise error_at(name, f"set {self.name!r} does not compute {name}; its metrics are {known}")

    @rewording(as_key)
    def score(self, workers: Workers, takes_defaults: bool) -> None:
        result = _score(self.dataset, self.profile, self.metrics, self.data, workers, takes_defaults)
        assert isinstance(result, Result)
        if takes_defaults and result.speaker_rate and result.speaker_rate not in self.metrics:
            self.dataset.metrics = [result.speaker_rate, *self.dataset.metrics]  # For the lock.
            self._use(result.metric_objects)
        with blaming(self.dataset.name, f"set {self.name!r}: "):
            groupings = [result.groups(str(name)) for name in self.dataset.by]
        self.analyse(result, groupings)

    def analyse(self, result: Result, groupings: list[Grouping]) -> None:
        dataset = self.dataset
        options = replace(dataset.compare_options, metric=dataset.compare_options.metric or self.headline)
        with blaming(dataset.name, f"set {self.name!r}: "):
            if dataset.significance:
                if len(result.systems) > 1:
                    self.comparisons = compare_result(result, options)
                    self.intervals = self.comparisons.intervals
                self.intervals = self.intervals or intervals(result, options)
        self.result, self.groupings, self.statistics = result, groupings, statistics_of(result)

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
        scores.pop("headline", None)  # A set may choose another.
        return {
            "name": self.name,
            "headline": self.headline,
            "weight": self.weight,
            **scores,
            **self.findings(),
        }

    def findings(self) -> dict[str, Any]:
        found: dict[str, Any] = {}
        if self.dataset.significance and self.dataset.significance_version > 1:
            found["resampling"] = groups_to_resample(self.result, self.dataset.compare_options)[1]
        return found | {
            "by": plain(self.groupings),
            "intervals": _rounded(plain(self.intervals)),
            "comparisons": _rounded(self.comparisons.to_dict()["comparisons"]) if self.comparisons else [],
        }


class ScoredLanguages(RankedLanguages):
    """A set under `auto`. It has no parts until it is scored."""

    result: LanguageResults
    languages: dict[str, ScoredSet]

    def __init__(
        self, dataset: Dataset, profile: AutoProfile, metrics: Mapping[str, Metric], data: Data
    ) -> None:
        super().__init__(str(dataset.name), dataset.weight, {})
        self.dataset, self.profile, self.metrics, self.data = dataset, profile, metrics, data

    @property
    def parts(self) -> list[ScoredSet]:
        return list(self.languages.values())

    @rewording(as_key)
    def score(self, workers: Workers, takes_defaults: bool) -> None:
        dataset = self.dataset
        result = _score(dataset, self.profile, self.metrics, self.data, workers, takes_defaults)
        assert isinstance(result, LanguageResults)
        if not result.languages:
            raise error_at(dataset.name, f"set {self.name!r} has no utterance to score")
        with blaming(dataset.name, f"set {self.name!r}: "):
            groupings = [result.groups(str(name)) for name in dataset.by if name != "language"]
        self.result = result
        for language, own in result.languages.items():
            self.languages[language] = ScoredSet(
                dataset, own.profile, own.metric_objects, self.data, language
            )
        headlines = {part.headline for part in self.parts}
        if len(headlines) > 1 and not headlines.issubset(ERROR_RATES.values()):
            found = ", ".join(sorted(headlines))
            raise error_at(dataset.name, f"set {self.name!r} would average {found}; choose its headline")
        for language, part in self.languages.items():
            part.analyse(result.languages[language], [each[language] for each in groupings])

    def digests(self) -> dict[str, str]:
        return self.parts[0].digests()

    def to_dict(self) -> dict[str, Any]:
        more = {name: {"headline": part.headline, **part.findings()} for name, part in self.languages.items()}
        content = self.result.to_dict(more)
        # These follow the headline, which may be another metric than the error rate.
        content["average"] = plain({system: self.score_of(system) for system in self.result.system_names})
        content["not_averaged"] = self.not_averaged()
        inputs = self.parts[0].result.to_dict()["inputs"]
        return {
            "name": self.name,
            "headline": self.headline,
            "weight": self.weight,
            "inputs": inputs,
            **content,
        }


Scored = ScoredSet | ScoredLanguages


def to_score(dataset: Dataset, profile: Profile | AutoProfile, data: Data) -> Scored:
    files = data.word_lists(dataset)
    texts = [f"{m.partition('=')[0]}={data.path(files[m])}" if m in files else m for m in dataset.metrics]
    with blaming(next(iter(dataset.metrics), None)):
        metrics = metrics_for(texts, profile)
    if isinstance(profile, AutoProfile):
        return ScoredLanguages(dataset, profile, metrics, data)
    return ScoredSet(dataset, profile, metrics, data)


def parts_of(sets: Iterable[Scored]) -> list[ScoredSet]:
    return [part for each in sets for part in each.parts]


def _score(
    dataset: Dataset,
    profile: Profile | AutoProfile,
    metrics: Mapping[str, Metric],
    data: Data,
    workers: Workers,
    takes_defaults: bool,
) -> Result | LanguageResults:
    """With the protocol's names for the systems and the files."""
    reference, *paths = map(data.path, (dataset.reference, *dataset.hypothesis_files().values()))
    choice = Defaults(metrics.values()) if takes_defaults else list(metrics.values())
    result = score_files(reference, paths, profile, choice, data.reading(dataset), workers)
    results = [result] if isinstance(result, Result) else list(result.languages.values())
    if names := list(map(str, dataset.system_names())):
        for each in results:
            if len(names) != (columns := len(each.systems)):
                raise error_at(dataset.name, f"{len(names)} systems are listed for {columns} columns")
            for system, name in zip(each.systems, names, strict=True):
                system.name = name
        if isinstance(result, LanguageResults):
            result.system_names = names
    sources = [Source(data.name(each.name), each.format, each.shape) for each in result.sources]
    left_out = [each._replace(input=data.name(each.input)) for each in result.left_out]
    result.sources, result.left_out = sources, left_out
    for each in results:
        each.sources, each.left_out = sources, left_out
    return result


def _rounded(value: Any) -> Any:
    return json.loads(json.dumps(value), parse_float=lambda text: float(f"{float(text):.{_DIGITS}g}"))


def check_average(average: str, sets: list[ScoredSet]) -> None:
    counted = [(s.dataset.name, s.metrics[s.headline]) for s in sets if s.weight and average != "none"]
    for name, metric in counted:
        first, model = counted[0]
        alike = (metric.is_rate, metric.higher_is_better) == (model.is_rate, model.higher_is_better)
        are_error_rates = all(map(_is_error_rate, (metric, model)))
        if not alike or (average == "pooled" and metric.name != model.name and not are_error_rates):
            raise error_at(
                name,
                f"{metric.name} on {name!r} cannot be averaged with {model.name} on {first!r}; "
                "choose another headline, or say `average: none`",
            )


def _is_error_rate(metric: Metric) -> bool:
    return type(metric) in (WordErrorRate, CharacterErrorRate) or metric.name == OVERLAP_HEADLINE
