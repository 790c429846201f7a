"""Normalizes many files, each where it lies, into a folder."""

from functools import partial
from pathlib import Path
from typing import Unpack

from normwer.api.options import (
    OnProgress,
    Paths,
    ProfileChoice,
    ReadKeywords,
    Scheduler,
    Workers,
    read_options_from,
)
from normwer.api.shards import Shard, Shards, find_shards, jobs_within, run_shards, with_outputs
from normwer.base.output import FilePath
from normwer.formats import ReadOptions
from normwer.formats.writing.output import open_output
from normwer.formats.writing.rewriting import rewrite
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile, load_profile
from normwer.scoring.metric import rule_files


def normalize_shards(
    shards: Paths | Shards,
    output: FilePath,
    profile: ProfileChoice = DEFAULT_PROFILE,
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
    read, profile = read_options_from(options, normalize_shards), load_profile(profile)
    found, workers = (
        shards if isinstance(shards, Shards) else find_shards(shards, read),
        Workers(jobs, scheduler),
    )
    work = partial(_normalize_shard, profile, read, jobs_within(found, workers))
    with with_outputs(found, output, lambda name: name, rule_files(profile)) as files:
        run_shards(work, files, lambda _: on_progress and on_progress(1), workers, profile)
    return [Path(output, shard.name) for shard in found.files]


def _normalize_shard(profile: Profile, options: ReadOptions, jobs: int | None, shard: Shard) -> None:
    with open_output(shard.output, [shard.path]) as output:
        rewrite(shard.open(options), profile, output, jobs=jobs)
