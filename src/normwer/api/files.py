"""Scores files, as one corpus or shard by shard. The commands, protocols and clusters all start here."""

import os
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Unpack

from normwer.api.calls import score_corpus
from normwer.api.options import (
    OnProgress,
    Paths,
    ProfileChoice,
    ReadKeywords,
    Scheduler,
    Workers,
    read_options_from,
)
from normwer.api.result import Result
from normwer.base.errors import InputError, Message, option
from normwer.formats import ReadOptions, open_corpus
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile, load_profile
from normwer.scoring.metric import MetricChoice


def score_files(
    reference: Paths,
    hypotheses: Sequence[str],
    profile: Profile,
    metrics: MetricChoice,
    options: ReadOptions,
    workers: Workers,
    keep_pairs: bool = True,
    utterances: str | os.PathLike[str] | None = None,
) -> Result:
    """Without `hypotheses`, `reference` holds both sides: a table, a folder, a pattern or a list of shards.

    `utterances` is a folder for the per-utterance counts of each shard.
    """
    if hypotheses and workers.scheduler is not None:
        raise InputError(
            option("scheduler") + " needs tables that hold both sides, given as one folder or as one pattern "
            "in quotes, such as 'shards/*.jsonl'"
        )
    if isinstance(reference, str) and (
        hypotheses or not (utterances or _goes_by_shard(reference, options, workers, keep_pairs))
    ):
        corpus = open_corpus(reference, hypotheses, options)
        with workers.progress("Scoring", corpus.size) as advance:
            return score_corpus(
                corpus, profile, metrics, keep_pairs=keep_pairs, jobs=workers.jobs, on_progress=advance
            )
    from normwer.api.shard_scoring import score_each_shard

    if named := _needing_every_shard(options):
        raise InputError(named + " needs all shards at once; use it on a folder, without a scheduler")
    return score_each_shard(reference, profile, metrics, options, workers, keep_pairs, utterances)


def score_shards(
    shards: Paths,
    profile: ProfileChoice = DEFAULT_PROFILE,
    metrics: MetricChoice = None,
    *,
    scheduler: Scheduler = None,
    jobs: int | None = 1,
    utterances: str | os.PathLike[str] | None = None,
    keep_pairs: bool = False,
    on_progress: OnProgress | None = None,
    **options: Unpack[ReadKeywords],
) -> Result:
    """Score a folder, a pattern or a list of tables, on a Dask `scheduler` (an address or a client) or here.

    `utterances` is a folder for each shard's per-utterance counts. `on_progress` gets 1 for each shard.

    >>> from pathlib import Path
    >>> _ = Path("part-0.jsonl").write_text('{"ref": "good morning", "hyp": "good evening"}')
    >>> _ = Path("part-1.jsonl").write_text('{"ref": "see you", "hyp": "see you"}')
    >>> score_shards("part-*.jsonl").metrics["wer"]
    0.25
    """
    read, paths = read_options_from(options, score_shards), [shards] if isinstance(shards, str) else shards
    workers = Workers(jobs, scheduler, lambda *_: nullcontext(on_progress))
    return score_files(paths, (), load_profile(profile), metrics, read, workers, keep_pairs, utterances)


def is_pattern(path: str) -> bool:
    return any(mark in path for mark in "*?[") and not os.path.exists(path)


def _goes_by_shard(path: str, options: ReadOptions, workers: Workers, keep_pairs: bool) -> bool:
    """A folder is read as one table where its rows all have to meet in this process anyway."""
    if workers.scheduler is not None or is_pattern(path):
        return True
    return os.path.isdir(path) and not keep_pairs and not _needing_every_shard(options)


def _needing_every_shard(options: ReadOptions) -> Message | None:
    """The option, if any, whose effect on a shard depends on the others."""
    if options.join == "recording":
        return option("join", "recording")
    return next((option(name) for name in ("metadata", "utt2spk") if getattr(options, name)), None)
