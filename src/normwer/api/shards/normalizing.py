"""Writes a normalized copy of each shard."""

from functools import partial
from pathlib import Path
from typing import Unpack

from normwer.api.options import (
    Auto,
    Paths,
    ProfileChoice,
    ReadKeywords,
    Scheduler,
    Workers,
    read_options_from,
)
from normwer.api.shards.finding import Shard, Shards, find_shards
from normwer.api.shards.running import require_same_rules, run_shards, signatures_of, with_outputs
from normwer.base import FilePath, OnProgress
from normwer.formats.writing import open_output, rewrite
from normwer.normalizers.auto import AutoProfile, open_profile
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile
from normwer.scoring.metric import rule_files


def normalize_shards(
    shards: Paths,
    output: FilePath,
    profile: ProfileChoice | Auto = DEFAULT_PROFILE,
    *,
    scheduler: Scheduler = None,
    jobs: int | None = 1,
    on_progress: OnProgress | None = None,
    **options: Unpack[ReadKeywords],
) -> list[Path]:
    """Write each shard to the folder `output`, in its format and under its name, and give those paths.

    The other arguments are those of `score_shards`.

    >>> [path.as_posix() for path in normalize_shards("system-*.txt", "normalized", "en")]
    ['normalized/system-a.txt', 'normalized/system-b.txt']
    """
    read, profile = read_options_from(options, normalize_shards), open_profile(profile)
    found, workers = find_shards(shards, read), Workers.for_call(jobs, scheduler, on_progress)
    normalize_each_shard(found, output, profile, workers)
    return [Path(output, shard.name) for shard in found.files]


def normalize_each_shard(
    shards: Shards, output: FilePath, profile: Profile | AutoProfile, workers: Workers
) -> set[str]:
    """Gives the languages that `auto` met."""
    languages: set[str] = set()

    def receive(signatures: dict[str, str]) -> None:
        require_same_rules(profile, signatures)
        languages.update(signatures)

    with with_outputs(shards, output, "", rule_files(profile)) as files:
        run_shards(partial(_normalize_shard, profile), files, receive, workers, profile)
    return languages


def _normalize_shard(profile: Profile | AutoProfile, shard: Shard) -> dict[str, str]:
    with open_output(shard.output, [shard.path]) as output:
        return signatures_of(profile, rewrite(shard.open(), profile, output, jobs=shard.jobs))
