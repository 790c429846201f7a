"""What a metric is: statistics for each utterance, and a function of their sum."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from inspect import signature
from itertools import repeat
from math import nan
from os.path import expanduser, isfile
from pathlib import Path
from typing import Any, NamedTuple

from normwer.base.document import require_known
from normwer.base.errors import InputError
from normwer.base.registry import Registry
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch, Pair
from normwer.scoring.counts import Counts

Columns = Sequence[Sequence[float]]
"""A column for each of a metric's statistics, with a value for each utterance."""

MILLION = 1_000_000


def millionths(value: float) -> int:
    """Whole numbers add up the same in any order, so a score does not depend on how the work was split."""
    return round(value * MILLION)


def as_number(value: Any) -> float:
    """NaN, which no range holds, for what is no number."""
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return nan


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
    # Whether it breaks down another metric of its family. Tables then list it below, not beside the others.
    is_detail = False
    # False where it describes an utterance as a whole, so that a speaker's turns in it have no value.
    by_turn = True

    def prepare(self, profile: Profile) -> None:
        """Called before scoring, for a metric whose own word lists need normalizing."""

    def require(self, profile: Profile) -> None:
        """Called next, but not under `auto`: raise an error if the metric is undefined under this profile."""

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


class Assignment(NamedTuple):
    """Which of a system's speakers stands for one of the reference's. None is nobody, and "" has no name."""

    recording: str
    reference: str | None
    hypothesis: str | None
    errors: int
    # The length of that speaker's reference.
    length: int


class RecordingMetric(Metric):
    """A metric of who said what. Every batch that it gets holds all the rows of its recordings."""

    # False where the first row of a recording has the statistics of it all, so that no part has a value.
    by_row = True
    needs_hypothesis_speakers = True

    def counts(self, totals: Sequence[float]) -> Counts | None:
        """The errors behind it, if it is an error rate. As the first metric, it is then the headline."""
        return None

    def assignments(self, batch: Batch) -> list[Assignment]:
        return []


_BUILT_IN = {
    "wer": "rates:WordErrorRate",
    "cer": "rates:CharacterErrorRate",
    "ser": "rates:SentenceErrorRate",
    "mer": "rates:MatchErrorRate",
    "wil": "rates:WordInformationLost",
    "wip": "rates:WordInformationPreserved",
    "wwer": "word_lists:WeightedErrorRate",
    "wwer_nist": "word_lists:NistWeightedErrorRate",
    "keywords": "word_lists:keyword_metrics",
    "oov": "word_lists:UnknownWordErrorRate",
    "intent": "fields:IntentErrorRate",
    "slots": "fields:SlotErrorRate",
    "nce": "fields:NormalizedCrossEntropy",
    "rtf": "fields:RealTimeFactor",
    "rtfx": "fields:InverseRealTimeFactor",
    "rtfx_if_timed": "fields:InverseRealTimeFactorIfTimed",
    "latency": "fields:latency_metrics",
    "entities": "entities:entity_metrics",
    "mixed": "unspaced:MixedErrorRate",
    "homophones": "unspaced:HomophoneShare",
    "cpwer": "speakers:concatenated_metrics",
    "wder": "speakers:WrongSpeakerRate",
    "tcpwer": "meeteval_rates:TimeConstrainedErrorRate",
    "orcwer": "meeteval_rates:ReferenceCombinationErrorRate",
    "punctuation": "formatting:punctuation_metrics",
    "case": "formatting:CaseErrorRate",
    "hallucinations": "runs:HallucinationRate",
}
# A factory gives one metric, or several by the endings of their names.
METRICS: Registry[Callable[..., Metric | Mapping[str, Metric]]] = Registry(
    "metric",
    {name: f"normwer.scoring.metrics.{target}" for name, target in _BUILT_IN.items()},
    "a subclass of normwer.Metric, or a function that makes one",
)

MetricChoice = str | Metric | Iterable[str | Metric] | None

OVERLAP_HEADLINE = "cpwer"
"""Goes before the default metrics where speakers talk at once, since their words then have no one order."""


class Defaults(list[str | Metric]):
    """Metrics that a caller took because the user chose none."""


def choose_metrics(choice: MetricChoice, profile: Profile) -> dict[str, Metric]:
    """Metrics as objects, or as `[label:]name[=argument]`. A string may list several, with commas."""
    metrics: dict[str, Metric] = {}
    for item in _listed(choice, profile):
        for name, metric in _made(item):
            metric.prepare(profile)
            metric.require(profile)
            first = metrics.setdefault(name, metric)
            if _differ(first, metric, first.fingerprint() != metric.fingerprint()):
                raise _namesakes(name)
    return metrics


def unprepared_metrics(choice: MetricChoice) -> dict[str, Metric]:
    """As `choose_metrics`, before any profile is known. No choice gives none."""
    metrics: dict[str, Metric] = {}
    for item in _listed(choice):
        for name, metric in _made(item):
            first = metrics.setdefault(name, metric)
            if _differ(first, metric, vars(first) != vars(metric)):
                raise _namesakes(name)
    return metrics


def _made(item: str | Metric) -> Iterator[tuple[str, Metric]]:
    for metric in _named(item) if isinstance(item, str) else [item]:
        if not isinstance(metric, Metric):
            raise InputError(f"a metric is a name or an instance of normwer.Metric, not {metric!r}")
        yield metric.name or type(metric).__name__.lower(), metric


def _differ(first: Metric, second: Metric, in_settings: bool) -> bool:
    """A detail may be named both alone and through its family."""
    return type(first) is not type(second) or (in_settings and first.is_detail == second.is_detail)


def _namesakes(name: str) -> InputError:
    return InputError(f"two metrics are called {name!r}; label one, as in other:{name}=...")


def rule_files(profile: Profile | AutoProfile, choice: MetricChoice = None) -> list[Path]:
    """The files that a profile was read from, and those that the metrics' arguments name."""
    listed = _listed(choice, profile if isinstance(profile, Profile) else None)
    arguments = [item.partition("=")[2].strip() for item in listed if isinstance(item, str)]
    return [*profile.files, *map(Path, filter(isfile, map(expanduser, arguments)))]


def default_metrics(profile: Profile) -> list[str]:
    listed = profile.conventions.metrics or ["wer", "cer", "ser"]
    # So that setting the unit is enough.
    return ["mixed", *listed] if profile.conventions.unit == "mixed" and "mixed" not in listed else listed


def _listed(choice: MetricChoice, profile: Profile | None = None) -> Iterable[str | Metric]:
    if choice is None:
        return default_metrics(profile) if profile else ()
    if isinstance(choice, str):
        return [text for text in choice.split(",") if text.strip()]
    return [choice] if isinstance(choice, Metric) else choice


def _named(text: str) -> list[Metric]:
    head, _, argument = map(str.strip, text.partition("="))
    label, _, name = map(str.strip, head.rpartition(":"))
    name = name if name in METRICS else name.lower()
    if name not in METRICS and (head := name.partition("_")[0]) in METRICS:
        return [_member(name, label, _named(f"{head}={argument}"))]
    factory = METRICS[name]
    try:
        made = factory(argument) if argument else factory()
    except TypeError:
        if bool(signature(factory).parameters) == bool(argument):
            raise
        problem = "takes no argument" if argument else f"needs an argument, as in {name}=FILE"
        raise InputError(f"metric {name!r} {problem}") from None
    family = made if isinstance(made, Mapping) else {"": made}
    for ending, metric in family.items():
        if not isinstance(metric, Metric):
            raise InputError(f"metric {name!r} must make a normwer.Metric, not {metric!r}")
        metric.name = "_".join(filter(None, [label or name, ending]))
    return list(family.values())


def _member(name: str, label: str, family: list[Metric]) -> Metric:
    """One of a family, asked for alone."""
    members = {metric.name: metric for metric in family}
    require_known("metric", name, members, InputError)
    members[name].name, members[name].is_detail = label or name, False
    return members[name]
