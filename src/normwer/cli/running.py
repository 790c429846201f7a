"""Where the work runs, for the commands that score or normalize files."""

import os
from collections.abc import Callable, Sequence
from functools import wraps
from glob import glob
from typing import Any, NamedTuple

import click
from msgspec.structs import asdict

from normwer.api.calls import score_corpus
from normwer.api.result import Result
from normwer.base.errors import InputError
from normwer.cli.options import LOADED_PROFILE
from normwer.cli.progress import progress
from normwer.formats import ReadOptions, open_corpus
from normwer.normalizers.profile import Profile
from normwer.scoring.metric import MetricChoice, rule_files

_TRANSCRIPTS = ("reference", "hypotheses", "file", "against", "reading_other_references")


class Running(NamedTuple):
    jobs: int | None
    scheduler: str | None = None


def run_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the argument `running`."""

    @click.option(
        "--jobs",
        type=click.IntRange(min=1),
        metavar="N",
        help="The most processes to use.  [default: as many as help]",
    )
    @click.option("--scheduler", metavar="ADDRESS", help="Send shards to this Dask scheduler's workers.")
    @wraps(command)
    def with_running(jobs: int | None, scheduler: str | None, **arguments: Any) -> Any:
        if jobs and scheduler is not None:
            raise InputError(
                "--jobs is for this machine; with --scheduler, the cluster's workers all take part"
            )
        return command(running=Running(jobs, scheduler), **arguments)

    return with_running


def is_pattern(path: str) -> bool:
    return any(mark in path for mark in "*?[") and not os.path.exists(path)


def inputs_named(outputs: tuple[str, ...]) -> list[str]:
    """Every file that the command reads: those that its other arguments name, and all its rules."""
    context = click.get_current_context()
    inputs = list(map(str, rule_files(context.meta[LOADED_PROFILE], context.params.get("metrics"))))
    for name, given in context.params.items():
        for value in map(str, given if isinstance(given, tuple) else [given]) if name not in outputs else ():
            if name in _TRANSCRIPTS:  # These alone may be folders or patterns.
                inputs += glob(value, recursive=True) if is_pattern(value) else [value]
            elif os.path.isfile(value):
                inputs.append(value)
    return inputs


def score_files(
    reference: str,
    hypotheses: Sequence[str],
    profile: Profile,
    metrics: MetricChoice,
    reading: ReadOptions,
    running: Running,
    keep_pairs: bool,
    utterances: str | None = None,
) -> Result:
    """`utterances` is a folder for the per-utterance counts of each shard."""
    if hypotheses and running.scheduler is not None:
        raise InputError(
            "--scheduler needs tables that hold both sides, given as one folder or as one pattern "
            "in quotes, such as 'shards/*.jsonl'"
        )
    if not hypotheses and (utterances or _goes_by_shard(reference, reading, running, keep_pairs)):
        from normwer.api.score_shards import score_shards
        from normwer.api.shards import find_shards

        shards = find_shards(reference, reading)
        with progress("Scoring shards", len(shards.files)) as advance:
            settings: dict[str, Any] = running._asdict() | asdict(reading) | {"utterances": utterances}
            return score_shards(
                shards, profile, metrics, keep_pairs=keep_pairs, on_progress=advance, **settings
            )
    corpus = open_corpus(reference, hypotheses, reading)
    with progress("Scoring", corpus.size) as advance:
        return score_corpus(
            corpus, profile, metrics, keep_pairs=keep_pairs, jobs=running.jobs, on_progress=advance
        )


def _goes_by_shard(path: str, reading: ReadOptions, running: Running, keep_pairs: bool) -> bool:
    """A folder is read as one table where its rows all have to meet in this process anyway."""
    if running.scheduler is not None or is_pattern(path):
        return True
    if keep_pairs or not os.path.isdir(path):
        return False
    from normwer.api.score_shards import needs_every_shard

    return not needs_every_shard(reading)
