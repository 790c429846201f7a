"""Scoring from Python."""

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Unpack, cast

from normwer.api.options import (
    CompareKeywords,
    OnProgress,
    ProfileChoice,
    ReadKeywords,
    Texts,
    read_options_from,
)
from normwer.api.result import Result
from normwer.formats import ReadOptions, corpus_of
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile, load_profile
from normwer.scoring.metric import MetricChoice, choose_metrics
from normwer.scoring.scorer import score_systems
from normwer.utterance import Corpus

if TYPE_CHECKING:
    from normwer.scoring.significance import Comparisons


def wer(reference: Texts, hypothesis: Texts, profile: ProfileChoice = DEFAULT_PROFILE) -> float:
    """The word error rate, pooled over all utterances. NaN where the reference has no words.

    >>> wer("It costs $5.", "it cost five dollars", profile="en")
    0.25
    """
    return _one_metric("wer", reference, hypothesis, profile)


def cer(reference: Texts, hypothesis: Texts, profile: ProfileChoice = DEFAULT_PROFILE) -> float:
    """The character error rate, pooled over all utterances.

    >>> cer("word", "ward")
    0.25
    """
    return _one_metric("cer", reference, hypothesis, profile)


def ser(reference: Texts, hypothesis: Texts, profile: ProfileChoice = DEFAULT_PROFILE) -> float:
    """The share of utterances that have any error.

    >>> ser(["Good morning!", "See you."], ["good morning", "sea ewe"])
    0.5
    """
    return _one_metric("ser", reference, hypothesis, profile)


def score(
    references: Texts,
    hypotheses: Texts | Mapping[str, Texts],
    profile: ProfileChoice = DEFAULT_PROFILE,
    metrics: MetricChoice = None,
    *,
    jobs: int | None = 1,
    **options: Unpack[ReadKeywords],
) -> Result:
    """Score one system, or several given as a mapping from name to texts.

    `jobs` is the most processes to use; with None, a long job takes several. The result is the same.

    >>> score({"a": "good morning", "b": "see you"}, {"a": "good evening"}, missing="skip").metrics["wer"]
    0.5
    """
    corpus = corpus_from(references, hypotheses, read_options_from(options, score))
    return score_corpus(corpus, load_profile(profile), metrics, jobs=jobs)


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

    given = cast(dict[str, Any], options)
    testing = {name: given.pop(name) for name in CompareOptions.__struct_fields__ if name in given}
    corpus = corpus_from(references, hypotheses, read_options_from(options, compare))
    result = score_corpus(corpus, load_profile(profile), metrics or testing.get("metric"), jobs=jobs)
    return compare_result(result, CompareOptions(**testing))


def score_corpus(
    corpus: Corpus,
    profile: Profile,
    metrics: MetricChoice = None,
    *,
    keep_pairs: bool = True,
    jobs: int | None = 1,
    on_progress: OnProgress | None = None,
) -> Result:
    """Without `keep_pairs`, memory does not grow with the corpus. `on_progress` gets each batch's size.

    >>> from normwer.formats import open_corpus
    >>> score_corpus(open_corpus("ref.txt", ["system-a.txt"]), load_profile("en"), "wer")
    <Result en <system-a: wer 0...>>
    """
    chosen = choose_metrics(metrics, profile)
    on_batch = (lambda batch: on_progress(batch[0].totals.utterances)) if on_progress else None
    systems = score_systems(corpus, profile, chosen, keep_pairs, jobs, on_batch)
    return Result.of(corpus, profile, chosen, systems)


def corpus_from(references: Texts, hypotheses: Texts | Mapping[str, Texts], options: ReadOptions) -> Corpus:
    """Several systems come as a mapping from each one's name to its texts."""
    first = next(iter(hypotheses.values()), None) if isinstance(hypotheses, Mapping) else None
    several = isinstance(first, str) == isinstance(references, str) and isinstance(
        first, Iterable | os.PathLike
    )
    systems: Any = hypotheses if several else {"hypothesis": hypotheses}
    return corpus_of(references, systems, options)


def _one_metric(name: str, reference: Texts, hypothesis: Texts, choice: ProfileChoice) -> float:
    corpus, profile = corpus_of(reference, {"hypothesis": hypothesis}), load_profile(choice)
    metrics = choose_metrics((name,), profile)
    return score_systems(corpus, profile, metrics, keep_pairs=False)[0].totals.values(metrics)[name]
