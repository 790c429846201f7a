"""Scoring from Python."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from normwer.api.result import Result
from normwer.formats import ReadOptions, corpus_of
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile, load_profile
from normwer.scoring.metric import MetricChoice
from normwer.scoring.scorer import scores_of
from normwer.utterance import Corpus

if TYPE_CHECKING:
    from normwer.scoring.significance import Comparisons

Texts = str | Iterable[str] | Mapping[Any, str]
"""One side: a string, an iterable of strings, or a mapping from id to text."""
ProfileChoice = str | os.PathLike[str] | Profile


def corpus_from(references: Texts, hypotheses: Texts | Mapping[str, Texts], **reading: Any) -> Corpus:
    """Several systems come as a mapping from each one's name to its texts."""
    first = next(iter(hypotheses.values()), None) if isinstance(hypotheses, Mapping) else None
    several = isinstance(first, str) == isinstance(references, str) and isinstance(
        first, Iterable | os.PathLike
    )
    systems: Any = hypotheses if several else {"hypothesis": hypotheses}
    return corpus_of(references, systems, ReadOptions(**reading))


def score(
    references: Texts,
    hypotheses: Texts | Mapping[str, Texts],
    profile: ProfileChoice = DEFAULT_PROFILE,
    metrics: MetricChoice = None,
    *,
    jobs: int | None = 1,
    **reading: Any,
) -> Result:
    """Score one system, or several given as a mapping from name to texts. `reading` sets `ReadOptions`."""
    corpus = corpus_from(references, hypotheses, **reading)
    return score_corpus(corpus, load_profile(profile), metrics, jobs=jobs)


def score_corpus(
    corpus: Corpus,
    profile: Profile,
    metrics: MetricChoice = None,
    *,
    keep_pairs: bool = True,
    jobs: int | None = 1,
    on_progress: Callable[[int], object] | None = None,
) -> Result:
    """Without `keep_pairs`, memory does not grow with the corpus. `on_progress` gets each batch's size.

    `jobs` is the most processes to use; with None, as many as help. The result is the same.
    """
    return Result.of(
        scores_of(corpus, profile, metrics, keep_pairs=keep_pairs, jobs=jobs, on_progress=on_progress)
    )


def compare(
    references: Texts,
    hypotheses: Mapping[str, Texts],
    profile: ProfileChoice = DEFAULT_PROFILE,
    metrics: MetricChoice = None,
    **options: Any,
) -> "Comparisons":
    """Test whether the systems differ. `options` sets `CompareOptions` and `ReadOptions`."""
    from normwer.scoring.significance import CompareOptions, compare_result

    testing = {name: options.pop(name) for name in CompareOptions.__struct_fields__ if name in options}
    result = score(references, hypotheses, profile, metrics or testing.get("metric"), **options)
    return compare_result(result, CompareOptions(**testing))


def _one_metric(name: str, reference: Texts, hypothesis: Texts, profile: ProfileChoice) -> float:
    corpus = corpus_of(reference, {"hypothesis": hypothesis})
    return scores_of(corpus, load_profile(profile), (name,), keep_pairs=False).systems[0].metrics[name]


def wer(reference: Texts, hypothesis: Texts, profile: ProfileChoice = DEFAULT_PROFILE) -> float:
    """The word error rate, pooled over all utterances. NaN where the reference has no words."""
    return _one_metric("wer", reference, hypothesis, profile)


def cer(reference: Texts, hypothesis: Texts, profile: ProfileChoice = DEFAULT_PROFILE) -> float:
    """The character error rate, pooled over all utterances."""
    return _one_metric("cer", reference, hypothesis, profile)


def ser(reference: Texts, hypothesis: Texts, profile: ProfileChoice = DEFAULT_PROFILE) -> float:
    """The share of utterances that have any error."""
    return _one_metric("ser", reference, hypothesis, profile)
