"""The functions that score texts, a corpus or files, and that add a program's own plug-ins."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from math import isnan
from typing import TYPE_CHECKING, Any, Unpack, cast, overload

from normwer.api.options import (
    Auto,
    CompareKeywords,
    Languages,
    ProfileChoice,
    ReadKeywords,
    Texts,
    Workers,
    needing_every_shard,
    read_options_from,
)
from normwer.api.result import LanguageResults, Result, result_of
from normwer.base import OnProgress
from normwer.base.document import require_known
from normwer.base.errors import InputError, option
from normwer.base.registry import Registry
from normwer.formats import FORMATS, ReadOptions, corpus_of, open_corpus
from normwer.normalizers.auto import AutoProfile, open_profile
from normwer.normalizers.engine.step import STEPS
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile
from normwer.scoring.languages import finds_no_words, mean_of_defined
from normwer.scoring.method import ALL, Method, method_for, metrics_for
from normwer.scoring.metric import METRICS, MetricChoice
from normwer.scoring.results import ByLanguage
from normwer.scoring.scorer import score_rows
from normwer.utterance import Corpus

if TYPE_CHECKING:
    from normwer.scoring.significance import Comparisons


def wer(
    reference: Texts,
    hypothesis: Texts,
    profile: ProfileChoice | Auto = DEFAULT_PROFILE,
    *,
    languages: Languages = None,
) -> float:
    """The word error rate, pooled over all utterances. NaN where the reference has no words.

    Under `auto` it is the plain mean of each language's, and so are `cer` and `ser`.

    >>> wer("It costs $5.", "it cost five dollars", profile="en")
    0.25
    """
    return _one_metric("wer", reference, hypothesis, profile, languages)


def cer(
    reference: Texts,
    hypothesis: Texts,
    profile: ProfileChoice | Auto = DEFAULT_PROFILE,
    *,
    languages: Languages = None,
) -> float:
    """The character error rate, pooled over all utterances.

    >>> cer("word", "ward")
    0.25
    """
    return _one_metric("cer", reference, hypothesis, profile, languages)


def ser(
    reference: Texts,
    hypothesis: Texts,
    profile: ProfileChoice | Auto = DEFAULT_PROFILE,
    *,
    languages: Languages = None,
) -> float:
    """The share of utterances that have any error.

    >>> ser(["Good morning!", "See you."], ["good morning", "sea ewe"])
    0.5
    """
    return _one_metric("ser", reference, hypothesis, profile, languages)


@overload
def score(  # type: ignore[overload-overlap]
    references: Texts,
    hypotheses: Texts | Mapping[str, Texts],
    profile: Auto,
    metrics: MetricChoice = None,
    *,
    languages: Languages = None,
    jobs: int | None = 1,
    **options: Unpack[ReadKeywords],
) -> LanguageResults: ...
@overload
def score(
    references: Texts,
    hypotheses: Texts | Mapping[str, Texts],
    profile: ProfileChoice = DEFAULT_PROFILE,
    metrics: MetricChoice = None,
    *,
    jobs: int | None = 1,
    **options: Unpack[ReadKeywords],
) -> Result: ...
def score(
    references: Texts,
    hypotheses: Texts | Mapping[str, Texts],
    profile: ProfileChoice | Auto = DEFAULT_PROFILE,
    metrics: MetricChoice = None,
    *,
    languages: Languages = None,
    jobs: int | None = 1,
    **options: Unpack[ReadKeywords],
) -> Result | LanguageResults:
    """Score one system, or several given as a mapping from name to texts.

    `jobs` is the most processes to use; with None, a long job takes several. The result is the same.
    The profile `auto` scores each language apart. `languages` gives them where the references have no fields.

    >>> score({"a": "good morning", "b": "see you"}, {"a": "good evening"}, missing="skip").metrics["wer"]
    0.5
    >>> score(["2 cats", "2 Katzen"], ["two cats", "zwei Tatzen"], "auto", languages=["en", "de"]).average
    {'hypothesis': 0.25}
    """
    read, chosen = read_options_from(options, score), open_profile(profile)
    corpus = corpus_from(references, hypotheses, read, checked_languages(languages, chosen))
    return score_corpus(corpus, chosen, metrics, jobs=jobs)


def compare(
    references: Texts,
    hypotheses: Mapping[str, Texts],
    profile: ProfileChoice = DEFAULT_PROFILE,
    metrics: MetricChoice = None,
    *,
    jobs: int | None = 1,
    **options: Unpack[CompareKeywords],
) -> "Comparisons":
    """Test whether the systems differ by more than chance.

    >>> said = ["good morning to you"] * 60
    >>> found = compare(said, {"old": ["good evening to you"] * 60, "new": said}, samples=200)
    >>> found.comparisons[0].better
    'new'
    """
    from normwer.scoring.significance import CompareOptions, compare_result
    from normwer.scoring.significance.options import pop_settings

    testing = pop_settings(cast(dict[str, Any], options))
    if isinstance(chosen := open_profile(profile), AutoProfile):
        raise InputError(
            "compare takes one profile; to test each language, score with auto, "
            "and give each of the result's `languages` to normwer.scoring.significance.compare_result"
        )
    corpus = corpus_from(references, hypotheses, read_options_from(options, compare))
    result = score_corpus(corpus, chosen, metrics or testing.get("metric"), jobs=jobs)
    return compare_result(result, CompareOptions(**testing))


@overload
def score_corpus(  # type: ignore[overload-overlap]
    corpus: Corpus,
    profile: Auto,
    metrics: MetricChoice = None,
    *,
    keep_pairs: bool = True,
    jobs: int | None = 1,
    on_progress: OnProgress | None = None,
) -> LanguageResults: ...
@overload
def score_corpus(
    corpus: Corpus,
    profile: ProfileChoice,
    metrics: MetricChoice = None,
    *,
    keep_pairs: bool = True,
    jobs: int | None = 1,
    on_progress: OnProgress | None = None,
) -> Result: ...
def score_corpus(
    corpus: Corpus,
    profile: ProfileChoice | Auto,
    metrics: MetricChoice = None,
    *,
    keep_pairs: bool = True,
    jobs: int | None = 1,
    on_progress: OnProgress | None = None,
) -> Result | LanguageResults:
    """Without `keep_pairs`, memory does not grow with the corpus. `on_progress` gets each batch's size.

    >>> from normwer.formats import open_corpus
    >>> score_corpus(open_corpus("ref.txt", ["system-a.txt"]), "en", "wer")
    <Result en <system-a: wer 0...>>
    """
    chosen = open_profile(profile)
    method = method_for(metrics, chosen, corpus)

    def on_batch(batch: ByLanguage) -> None:
        if on_progress:
            on_progress(sum(systems[0].totals.utterances for systems in batch.values()))

    return result_of(corpus, method, score_rows(corpus, method, keep_pairs, jobs, on_batch))


def corpus_from(
    references: Texts,
    hypotheses: Texts | Mapping[str, Texts],
    options: ReadOptions,
    languages: Languages = None,
) -> Corpus:
    """Several systems come as a mapping from each one's name to its texts."""
    first = next(iter(hypotheses.values()), None) if isinstance(hypotheses, Mapping) else None
    is_a_side = isinstance(first, Iterable | os.PathLike)
    several = is_a_side and isinstance(first, str) == isinstance(references, str)
    systems: Any = hypotheses if several else {"hypothesis": hypotheses}
    return corpus_of(references, systems, options, languages)


def checked_languages(languages: Languages, profile: Profile | AutoProfile) -> Languages:
    if languages is not None and isinstance(profile, Profile):
        problem = f", but the profile {profile.name} would score them all alike; use "
        raise InputError("you gave " + option("languages") + problem + option("profile", AutoProfile.name))
    return languages


def _one_metric(
    name: str, reference: Texts, hypothesis: Texts, choice: ProfileChoice | Auto, languages: Languages
) -> float:
    profile = open_profile(choice)
    corpus = corpus_of(reference, {"hypothesis": hypothesis}, None, checked_languages(languages, profile))
    metrics: dict[str, Any] = {name: METRICS[name]()}
    sums = score_rows(corpus, Method(profile, metrics), keep_pairs=False)
    rates = {language: systems[0].totals.values(metrics)[name] for language, systems in sums.items()}
    if isinstance(profile, Profile):
        return rates[ALL]
    if undefined := sorted(language for language, rate in rates.items() if isnan(rate)):
        warnings.warn(f"not in the mean, since the {name} is undefined: {', '.join(undefined)}", stacklevel=3)
    if name == "wer" and (wordless := sorted(each for each in rates if finds_no_words(profile.of(each)))):
        warnings.warn(
            f"this is no word error rate: it counts characters in {', '.join(wordless)}", stacklevel=3
        )
    return mean_of_defined(rates.values())


def score_files(
    reference: str,
    hypotheses: Sequence[str],
    profile: ProfileChoice | Auto,
    metrics: MetricChoice,
    read_options: ReadOptions,
    workers: Workers,
    keep_pairs: bool = True,
    utterances: str | None = None,
) -> Result | LanguageResults:
    """The commands and protocols start here. `utterances` is a folder for each shard's per-utterance counts.

    Without `hypotheses`, `reference` holds both sides: a table, or a folder or a pattern of shards.
    """
    if hypotheses and workers.scheduler is not None:
        raise InputError(
            option("scheduler") + " needs tables that hold both sides, given as one folder or as one pattern "
            "in quotes, such as 'shards/*.jsonl'"
        )
    profile = open_profile(profile)
    # A folder is read as one table where its rows all have to meet in this process anyway.
    can_split = not hypotheses and os.path.isdir(reference) and not keep_pairs
    can_split = can_split and not needing_every_shard(read_options, metrics_for(metrics, profile))
    if not hypotheses and (can_split or utterances or workers.scheduler is not None or is_pattern(reference)):
        from normwer.api.shards.scoring import score_each_shard

        return score_each_shard(reference, profile, metrics, read_options, workers, keep_pairs, utterances)
    corpus, jobs = open_corpus(reference, hypotheses, read_options), workers.jobs
    with workers.progress("Scoring", corpus.size) as advance:
        return score_corpus(corpus, profile, metrics, keep_pairs=keep_pairs, jobs=jobs, on_progress=advance)


def is_pattern(path: str) -> bool:
    return any(mark in path for mark in "*?[") and not os.path.exists(path)


def register(kind: str, name: str, plugin: Any) -> None:
    """Make `plugin` known by `name`. A package does the same with an entry point in `normwer.<kind>s`.

    >>> import normwer
    >>> class WordsHeard(normwer.Metric):
    ...     def statistics(self, pair):
    ...         return [len(pair.hypothesis_words)]
    ...
    ...     def value(self, totals):
    ...         return totals[0]
    >>> normwer.register("metric", "words_heard", WordsHeard)
    >>> normwer.score("good morning", "good", metrics="words_heard").metrics
    {'words_heard': 1}
    """
    from normwer.normalizers.segmenters import SEGMENTERS

    kinds: dict[str, Registry[Any]] = {each.kind: each for each in (STEPS, METRICS, SEGMENTERS, FORMATS)}
    require_known("kind of plug-in", kind, kinds, InputError)
    if kind == "format" and name != name.lower():
        raise InputError(f"a format needs a name in lower case, not {name!r}")
    kinds[kind].register(name, plugin)
