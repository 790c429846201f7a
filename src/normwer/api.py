"""Scoring from Python."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from normwer.formats import ReadOptions, corpus_of
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile, load_profile
from normwer.scoring.metric import MetricChoice
from normwer.scoring.results import Result
from normwer.scoring.scorer import score_corpus
from normwer.utterance import Corpus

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
    **reading: Any,
) -> Result:
    """Score one system, or several given as a mapping from name to texts. `reading` sets `ReadOptions`."""
    return score_corpus(corpus_from(references, hypotheses, **reading), load_profile(profile), metrics)


def _one_metric(name: str, reference: Texts, hypothesis: Texts, profile: ProfileChoice) -> float:
    corpus = corpus_of(reference, {"hypothesis": hypothesis})
    return score_corpus(corpus, load_profile(profile), (name,), keep_pairs=False).systems[0].metrics[name]


def wer(reference: Texts, hypothesis: Texts, profile: ProfileChoice = DEFAULT_PROFILE) -> float:
    """The word error rate, pooled over all utterances. NaN where the reference has no words."""
    return _one_metric("wer", reference, hypothesis, profile)


def cer(reference: Texts, hypothesis: Texts, profile: ProfileChoice = DEFAULT_PROFILE) -> float:
    """The character error rate, pooled over all utterances."""
    return _one_metric("cer", reference, hypothesis, profile)


def ser(reference: Texts, hypothesis: Texts, profile: ProfileChoice = DEFAULT_PROFILE) -> float:
    """The share of utterances that have any error."""
    return _one_metric("ser", reference, hypothesis, profile)
