"""The arguments that several calls share."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, get_args

import msgspec

from normwer.base import FilePath, OnProgress
from normwer.base.errors import Message, option, unknown_name
from normwer.formats.options import DEFAULTS, Extra, Join, Missing, ReadOptions
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.profile import Profile
from normwer.scoring.metric import Metric, RecordingMetric
from normwer.utterance import Utterance

if TYPE_CHECKING:
    from distributed import Client

    from normwer.scoring.significance.options import Resample, TestName

Texts = str | Iterable[str] | Iterable[Utterance] | Mapping[Any, str] | os.PathLike[str]
"""One side: a string, strings in order, a mapping from id to text, utterances, or a `Path`."""
Paths = FilePath | Iterable[FilePath]
"""A folder, a pattern or a file, or several of these."""
ProfileChoice = FilePath | Profile
"""A built-in profile's name, a YAML file, or a loaded profile."""
Auto = Literal["auto"] | AutoProfile
"""In place of a profile: each row takes that of its language."""
Languages = str | Iterable[str] | Mapping[Any, str] | None
"""The references' languages: one for all, one for each in order, or a mapping from id to language."""
Scheduler: TypeAlias = "str | Client | None"
"""The address of a Dask scheduler, or a client of one."""
Progress = Callable[[str, int | None], AbstractContextManager[OnProgress | None]]
"""Shows a piece of work, given its label and its size where that is known."""


def no_progress(label: str, total: int | None) -> AbstractContextManager[None]:
    return nullcontext()


class Workers(msgspec.Struct):
    """Where work runs: in at most `jobs` processes here, or on the cluster of a Dask `scheduler`."""

    jobs: int | None = 1
    scheduler: Scheduler = None
    progress: Progress = no_progress

    @classmethod
    def for_call(cls, jobs: int | None, scheduler: Scheduler, on_progress: OnProgress | None) -> "Workers":
        """A Python call has one function for all progress, where a command has a bar for each task."""
        return cls(jobs, scheduler, lambda *_: nullcontext(on_progress))


@contextmanager
def scoring_for_a_report(profile: Profile | AutoProfile, workers: Workers) -> Iterator[Workers]:
    """A report builds on what scoring has learned of the texts, so that is kept, and by default done here."""
    from normwer.normalizers.engine.cuts import cuts_kept

    with cuts_kept(profile.normalizer) if isinstance(profile, Profile) else nullcontext():
        is_chosen = workers.jobs is not None or workers.scheduler is not None
        yield workers if is_chosen else msgspec.structs.replace(workers, jobs=1)


class ReadKeywords(TypedDict, total=False):
    """The fields of `ReadOptions`, as keyword arguments."""

    format: str | None
    reference_format: str | None
    hypothesis_format: str | None
    encoding: str
    reference_encoding: str | None
    hypothesis_encoding: str | None
    id_column: str | None
    reference_column: str | list[str] | None
    hypothesis_column: str | list[str] | None
    missing: Missing
    extra: Extra
    join: Join
    utt2spk: str | None
    metadata: str | None
    other_references: str | list[str] | None
    sheet: str | None
    tier: str | list[str] | None


class CompareKeywords(ReadKeywords, total=False):
    """And those of `CompareOptions`."""

    metric: str | None
    resample: "Resample"
    samples: int
    seed: int
    boundary_words: int
    alpha: float
    tests: "list[TestName] | str | None"
    group_correction: bool


def read_options_from(keywords: ReadKeywords, function: Callable[..., object]) -> ReadOptions:
    """A keyword that `function` does not have is refused, with the nearest that it has."""
    if not keywords:
        return DEFAULTS
    if unknown := keywords.keys() - ReadKeywords.__annotations__.keys():
        from inspect import signature

        *named, rest = signature(function).parameters.values()
        known = [*(each.name for each in named), *get_args(rest.annotation)[0].__annotations__]
        raise TypeError(f"{function.__name__}(): {unknown_name('keyword', min(unknown), known)}")
    return ReadOptions(**keywords)


def needing_every_shard(options: ReadOptions, metrics: Mapping[str, Metric]) -> Message | str | None:
    """The option or metric, if any, whose effect on a shard depends on the others."""
    for name, metric in metrics.items():
        if isinstance(metric, RecordingMetric):
            return name
    if options.join == "recording":
        return option("join", "recording")
    return next((option(name) for name in ("metadata", "utt2spk") if getattr(options, name)), None)
