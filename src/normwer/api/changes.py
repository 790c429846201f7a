"""Finds what changed from an old system to a new one, for `normwer.diff` and the command."""

import os
from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple, Unpack, cast, overload

from msgspec.structs import replace

from normwer.analysis.changes import Diff, LanguageDiffs, changes_in
from normwer.api.baseline.checking import check_counts, check_references, joining_notes, settle_texts
from normwer.api.baseline.joining import add_stored
from normwer.api.calls import checked_languages, score_corpus
from normwer.api.options import (
    Auto,
    CompareKeywords,
    Languages,
    ProfileChoice,
    Texts,
    Workers,
    read_options_from,
)
from normwer.api.result import LanguageResults, Result
from normwer.base import FilePath
from normwer.base.errors import InputError, Option, option
from normwer.formats import ReadOptions, corpus_of, open_corpus
from normwer.formats.stored import is_stored, read_stored
from normwer.normalizers.auto import AutoProfile, open_profile
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile
from normwer.scoring.counts import ERROR_RATES
from normwer.scoring.metric import OVERLAP_HEADLINE, Defaults, Metric, RecordingMetric, unprepared_metrics
from normwer.scoring.significance import CompareOptions, compare_result
from normwer.scoring.significance.options import pop_settings
from normwer.utterance import Corpus, Row

# A column that only a stored file has.
_STORED_COLUMN = "hypothesis_normalized"


@overload
def diff(  # type: ignore[overload-overlap]
    references: Texts,
    old: Texts,
    new: Texts,
    profile: Auto,
    *,
    old_system: str | None = None,
    languages: Languages = None,
    jobs: int | None = 1,
    **options: Unpack[CompareKeywords],
) -> LanguageDiffs: ...
@overload
def diff(
    references: Texts,
    old: Texts,
    new: Texts,
    profile: ProfileChoice = DEFAULT_PROFILE,
    *,
    old_system: str | None = None,
    jobs: int | None = 1,
    **options: Unpack[CompareKeywords],
) -> Diff: ...
def diff(
    references: Texts,
    old: Texts,
    new: Texts,
    profile: ProfileChoice | Auto = DEFAULT_PROFILE,
    *,
    old_system: str | None = None,
    languages: Languages = None,
    jobs: int | None = 1,
    **options: Unpack[CompareKeywords],
) -> Diff | LanguageDiffs:
    """The change from `old` to `new`, the utterances that got worse and better, and the new confusions.

    `old` may be the `Path` of what `score --utterances` stored, and `old_system` one of the systems in it.

    >>> said = ["good morning to you"] * 60
    >>> found = diff(said, said, ["good evening to you"] * 60, samples=200)
    >>> found.change, found.passed, len(found.worse)
    (0.25, False, 60)
    >>> found.new_confusions
    [ConfusionChange(kind='substitution', reference='morning', hypothesis='evening', old=0, new=60)]
    """
    for name, side in ("old", old), ("new", new):
        if isinstance(side, Result | LanguageResults):
            raise InputError("is a result; give the system's texts, which are scored again", name)
    testing, chosen = pop_settings(cast(dict[str, Any], options)), open_profile(profile)
    languages = checked_languages(languages, chosen)

    def read(with_old: bool, reading: ReadOptions) -> Corpus:
        return corpus_of(
            references, {"old": old, "new": new} if with_old else {"new": new}, reading, languages
        )

    paths = [side if isinstance(side, os.PathLike) else None for side in (references, old, new)]
    inputs = _Inputs(read, read_options_from(options, diff), old_system, *paths)
    return _diff(inputs, chosen, CompareOptions(**testing), Workers(jobs), attrgetter("name"))


def diff_files(
    reference: str,
    old: str,
    new: str,
    profile: Profile | AutoProfile,
    old_system: str | None,
    read_options: ReadOptions,
    options: CompareOptions,
    workers: Workers,
    wording: Callable[[Option], str],
) -> Diff | LanguageDiffs:
    """As `diff`, but the systems take the names of their files. `wording` is as for `compare_result`."""

    def read(with_old: bool, reading: ReadOptions) -> Corpus:
        return open_corpus(reference, [old, new] if with_old else [new], reading)

    return _diff(
        _Inputs(read, read_options, old_system, reference, old, new), profile, options, workers, wording
    )


def usual_metrics(profile: Profile | AutoProfile) -> Defaults | None:
    """What to score where the user names no metric to test."""
    return Defaults([ERROR_RATES[profile.conventions.unit]]) if isinstance(profile, Profile) else None


class _Inputs(NamedTuple):
    # Joins the reference with the new system, and if asked with the old one before it.
    read: Callable[[bool, ReadOptions], Corpus]
    options: ReadOptions
    old_system: str | None
    # None for a side that is no file.
    reference: FilePath | None
    old: FilePath | None
    new: FilePath | None


def _diff(
    inputs: _Inputs,
    profile: Profile | AutoProfile,
    options: CompareOptions,
    workers: Workers,
    wording: Callable[[Option], str],
) -> Diff | LanguageDiffs:
    for path in filter(None, (inputs.reference, inputs.new)):
        if is_stored(path, inputs.options):
            raise InputError("holds stored utterances, which only the old system may; it comes second", path)
    metrics = unprepared_metrics(options.metric)

    def score(corpus: Corpus) -> Result | LanguageResults:
        chosen = list(metrics.values()) or usual_metrics(profile)
        with workers.progress("Scoring", corpus.size) as advance:
            return score_corpus(corpus, profile, chosen, jobs=workers.jobs, on_progress=advance)

    if inputs.old is not None and is_stored(inputs.old, inputs.options):
        result, notes = _score_with_stored(inputs.old, inputs, profile, metrics, score)
    else:
        result, notes = score(_transcripts(inputs)), []
    # The metric to test is the only one scored, and so the default.
    options = replace(options, metric=None)
    if isinstance(result, Result):
        return changes_in(compare_result(result, options, wording), notes)
    if not result.languages:
        raise InputError("there is no utterance to compare", inputs.reference)
    each = {name: changes_in(compare_result(own, options, wording)) for name, own in result.languages.items()}
    return LanguageDiffs(result, each, notes)


def _transcripts(inputs: _Inputs) -> Corpus:
    if inputs.old_system is not None:
        problem = " chooses among the systems of a stored file, and the old system is not one"
        raise InputError(option("old_system") + problem, inputs.old)
    corpus = inputs.read(True, inputs.options)
    rows = corpus.rows = list(corpus.rows)
    # A pipe could not be looked into before it was read as a transcript.
    if inputs.old is not None and not os.path.isfile(inputs.old) and rows and _was_stored(rows[0]):
        raise InputError("holds stored utterances, which must come in a file, not through a pipe", inputs.old)
    return corpus


def _was_stored(row: Row) -> bool:
    return _STORED_COLUMN in row[1].text or _STORED_COLUMN in (row[1].fields or ())


def _score_with_stored(
    path: FilePath,
    inputs: _Inputs,
    profile: Profile | AutoProfile,
    metrics: Mapping[str, Metric],
    score: Callable[[Corpus], Result | LanguageResults],
) -> tuple[Result | LanguageResults, list[str]]:
    """The scores, and notes on what it took to compare them."""
    stored, options = read_stored(path, inputs.options, inputs.old_system), inputs.options
    if stored.join == "recording" and options.join == "auto":  # Whole recordings cannot be cut up again.
        options = replace(options, join="recording")
    corpus = inputs.read(False, options)
    by_speaker = [name for name, metric in metrics.items() if isinstance(metric, RecordingMetric)]
    if by_speaker or (corpus.has_overlap and not metrics):
        needs = f"{by_speaker[0]} needs" if by_speaker else f"{OVERLAP_HEADLINE} needs where speakers overlap"
        raise InputError(
            f"does not store who said what, which {needs}; give the old system's own output, "
            "or compare the words alone with " + option("metric", "wer"),
            path,
        )
    entries = add_stored(corpus, stored, options)
    rows = corpus.rows = list(corpus.rows)
    notes = [
        *check_references(rows, entries, stored),
        *settle_texts(rows, entries, stored, profile),
        *joining_notes(entries, stored, options),
    ]
    result = score(corpus)
    return result, [*notes, *check_counts(result, entries, stored)]
