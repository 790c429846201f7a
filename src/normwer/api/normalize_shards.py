"""Normalizes many files, each where it lies, into a folder."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from normwer.api.outputs import staged
from normwer.api.shards import Paths, Shard, Shards, find_shards, jobs_within, run_shards
from normwer.formats import ReadOptions
from normwer.formats.writing.output import open_output
from normwer.formats.writing.rewriting import rewrite
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile, load_profile
from normwer.scoring.metric import rule_files


def normalize_shards(
    shards: Paths | Shards,
    output: str | os.PathLike[str],
    profile: str | os.PathLike[str] | Profile = DEFAULT_PROFILE,
    *,
    scheduler: Any = None,
    jobs: int | None = 1,
    on_progress: Callable[[int], object] | None = None,
    **reading: Any,
) -> list[Path]:
    """Write each shard to the folder `output`, in its format and under its name, and give those paths.

    The other arguments are those of `score_shards`.
    """
    options, profile = ReadOptions(**reading), load_profile(profile)
    found = shards if isinstance(shards, Shards) else find_shards(shards, options)
    work = partial(normalize_shard, profile, options, jobs_within(found, jobs, scheduler))
    with staged(output, found, lambda name: name, rule_files(profile)) as files:
        run_shards(work, files, lambda _: on_progress and on_progress(1), profile, jobs, scheduler)
    return [Path(output, shard.name) for shard in found.files]


def normalize_shard(profile: Profile, reading: ReadOptions, jobs: int | None, shard: Shard) -> None:
    with open_output(shard.output, [shard.path]) as output:
        rewrite(shard.open(reading), profile, output, jobs=jobs)
