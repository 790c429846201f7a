"""What scoring gives back, as plain data."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import zip_longest
from math import nan
from typing import Any, Self

import msgspec

from normwer.base.errors import InputError, unknown_name
from normwer.base.records import plain
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch, Pair
from normwer.scoring.counts import ERROR_RATES, Counts, Unit
from normwer.scoring.metric import Assignment, Metric, RecordingMetric, SparseColumn
from normwer.signature import Signature, sign
from normwer.utterance import Corpus, LeftOut, Source, list_left_out

FORMAT = 1


class Totals(msgspec.Struct, frozen=True):
    """Running sums for one system. They add, so batches, shards and ranks merge in any grouping."""

    utterances: int = 0
    words: Counts = Counts()
    # Counted only where characters are the profile's unit.
    characters: Counts = Counts()
    statistics: dict[str, tuple[float, ...]] = {}
    several_references: int = 0
    # As `characters`.
    mixed: Counts = Counts()

    @classmethod
    def of(cls, batch: Batch, metrics: Mapping[str, Metric]) -> "Totals":
        return cls(
            len(batch),
            Counts() if batch.lacks else batch.words.total(),
            batch.characters.total() if batch.unit == "characters" else Counts(),
            {name: tuple(map(_column_sum, metric.columns(batch))) for name, metric in metrics.items()},
            sum([1 for utterance in batch.references if utterance.other_references]),
            batch.mixed.total() if batch.unit == "mixed" else Counts(),
        )

    def __add__(self, other: "Totals") -> "Totals":
        if not self.utterances or not other.utterances:
            return self if self.utterances else other
        return Totals(
            self.utterances + other.utterances,
            self.words + other.words,
            self.characters + other.characters,
            {
                name: tuple(map(sum, zip_longest(sums, other.statistics[name], fillvalue=0)))
                for name, sums in self.statistics.items()
            },
            self.several_references + other.several_references,
            self.mixed + other.mixed,
        )

    def values(self, metrics: Mapping[str, Metric]) -> dict[str, float]:
        sums = self.statistics
        return {name: metric.value(sums[name]) if sums.get(name) else nan for name, metric in metrics.items()}


def _column_sum(column: Sequence[float]) -> float:
    return sum(column.entries.values() if isinstance(column, SparseColumn) else column)


class SystemResult(msgspec.Struct, dict=True):
    """One system's scores. `missing` and `extra` hold the ids that only one side had.

    >>> import normwer
    >>> system = normwer.score("a b c d", {"old": "a b", "new": "a b c"})["new"]
    >>> system.metrics["wer"], system.words.deletions
    (0.25, 1)
    """

    name: str
    totals: Totals = Totals()
    metrics: dict[str, float] = {}
    # Empty where the caller asked for totals only.
    batches: list[Batch] = []
    missing: list[str] = []
    extra: list[str] = []
    paired_by_order: bool = False
    # Under `cpwer`: the speakers of each recording.
    assignments: list[Assignment] = []

    @property
    def words(self) -> Counts:
        return self.totals.words

    @cached_property
    def pairs(self) -> list[Pair]:
        return [Pair(batch, index, self.name) for batch in self.batches for index in range(len(batch))]

    def __repr__(self) -> str:
        return f"<{self.name}: {', '.join(f'{name} {value:.4f}' for name, value in self.metrics.items())}>"


def add_systems(sums: list[SystemResult], more: Iterable[SystemResult]) -> None:
    """Add each system to its namesake in `sums`, which keeps nothing that `more` may change later.

    Callers add in the rows' order, so that even sums of fractions are the same however the work is spread.
    """
    known = {system.name: system for system in sums}
    for part in more:
        if (system := known.get(part.name)) is None:
            sums.append(system := SystemResult(part.name))
        system.totals += part.totals
        system.batches += part.batches
        system.missing += part.missing
        system.extra += part.extra
        system.assignments += part.assignments
        system.paired_by_order |= part.paired_by_order


ByLanguage = dict[str, list[SystemResult]]
"""Each system's sums for each language. Where one profile scores all rows, there is one entry."""


def add_languages(sums: ByLanguage, more: ByLanguage, system_names: Sequence[str]) -> None:
    """Every language gets the systems in one order, though `more` may have them in another."""
    for language, systems in more.items():
        add_systems(sums.setdefault(language, list(map(SystemResult, system_names))), systems)


def require_same_systems(earlier: Sequence[str], own: Sequence[str], file: str | None = None) -> None:
    if earlier and own and set(earlier) != set(own):
        raise InputError(f"the systems so far are {', '.join(earlier)}, not {', '.join(own)}", file)


class Scores(msgspec.Struct, dict=True):
    """The scores of one or more systems. With one system, its attributes are here too."""

    profile: Profile
    metric_objects: Mapping[str, Metric]
    systems: list[SystemResult]
    sources: list[Source] = []
    conventions: Mapping[str, str] = {}
    left_out: list[LeftOut] = []

    @classmethod
    def of(
        cls, corpus: Corpus, profile: Profile, metrics: Mapping[str, Metric], systems: list[SystemResult]
    ) -> Self:
        """Works out each system's metrics from its totals. `corpus` says how the inputs were read."""
        for system in systems:
            system.metrics = system.totals.values(metrics)
        return cls(
            profile, metrics, systems, corpus.sources, corpus.conventions, list_left_out(corpus.left_out)
        )

    @cached_property
    def signature_parts(self) -> Signature:
        prints = {name: metric.fingerprint() for name, metric in self.metric_objects.items()}
        return sign(self.profile, {**self.conventions, **{k: v for k, v in prints.items() if v}})

    @property
    def signature(self) -> str:
        return str(self.signature_parts)

    def __getitem__(self, name: str) -> SystemResult:
        for system in self.systems:
            if system.name == name:
                return system
        raise InputError(unknown_name("system", name, [system.name for system in self.systems]))

    @property
    def only(self) -> SystemResult:
        if len(self.systems) != 1:
            raise InputError(
                f"this result has several systems; pick one, as in result[{self.systems[0].name!r}]"
            )
        return self.systems[0]

    @property
    def metrics(self) -> dict[str, float]:
        return self.only.metrics

    @property
    def words(self) -> Counts:
        return self.only.words

    @property
    def pairs(self) -> list[Pair]:
        return self.only.pairs

    @property
    def unit(self) -> Unit:
        return self.profile.conventions.unit

    @property
    def speaker_rate(self) -> str | None:
        """The first metric, if it is an error rate with counts of its own, as `cpwer` is."""
        name, metric = next(iter(self.metric_objects.items()), ("", None))
        return name if isinstance(metric, RecordingMetric) and metric.counts(()) else None

    @property
    def headline(self) -> str:
        """The error rate that ranks the systems, and whose counts tables show."""
        return self.speaker_rate or ERROR_RATES[self.unit]

    def headline_counts(self, system: SystemResult) -> Counts:
        counts: Counts = getattr(system.totals, self.unit)
        return self._speaker_counts(system).get(self.speaker_rate or "", counts)

    def _speaker_counts(self, system: SystemResult) -> dict[str, Counts]:
        return {
            name: counts
            for name, metric in self.metric_objects.items()
            if isinstance(metric, RecordingMetric)
            and (counts := metric.counts(system.totals.statistics.get(name, ())))
        }

    def require_pairs(self) -> None:
        if any(system.totals.utterances and not system.batches for system in self.systems):
            raise InputError("this result holds only totals; score with keep_pairs=True to analyse it")

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "signature": self.signature,
            **({"headline": self.speaker_rate} if self.speaker_rate else {}),
            "inputs": [{k: v for k, v in msgspec.structs.asdict(s).items() if v} for s in self.sources],
            **({"left_out": [each._asdict() for each in self.left_out]} if self.left_out else {}),
            "systems": [self._system_dict(system) for system in self.systems],
        }

    def _system_dict(self, system: SystemResult) -> dict[str, Any]:
        totals, segmenter = system.totals, self.profile.segmenter
        counts = {name: each.to_dict() for name, each in self._speaker_counts(system).items()}
        return {
            "name": system.name,
            "metrics": plain(system.metrics),
            **({"words": totals.words.to_dict()} if not segmenter or segmenter.is_installed() else {}),
            **({self.unit: getattr(totals, self.unit).to_dict()} if self.unit != "words" else {}),
            **({"counts": counts} if counts else {}),
            **(
                {"assignments": [each._asdict() for each in system.assignments]} if system.assignments else {}
            ),
            "utterances": {
                "scored": totals.utterances,
                "missing": len(system.missing),
                "extra": len(system.extra),
                "several_references": totals.several_references,
            },
            **({"paired_by_order": True} if system.paired_by_order else {}),
        }

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.profile.name} {' '.join(map(repr, self.systems))}>"
