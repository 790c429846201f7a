"""Runs one piece of work on every shard, here or on a cluster, and puts their outputs in place."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from normwer.api.options import Workers
from normwer.api.shards.finding import Shard, Shards
from normwer.base import FilePath
from normwer.base.errors import InputError
from normwer.base.output import check_folder, staged
from normwer.base.pipeline import Pipeline, cores
from normwer.formats.format import without_packing
from normwer.normalizers.auto import AutoProfile
from normwer.normalizers.profile import Profile
from normwer.signature import sign

Outcome = TypeVar("Outcome")

# Below this, all the work takes about half a second.
_BYTES_FOR_EVERY_CORE = 2_000_000


def run_shards(
    work: Callable[[Shard], Outcome],
    shards: list[Shard],
    receive: Callable[[Outcome], object],
    workers: Workers,
    profile: Profile | AutoProfile,
    plugins: Iterable[object] = (),
) -> None:
    """`receive` gets each shard's outcome, in their order. `plugins` are those beyond the profile's."""
    if len(shards) == 1 and workers.scheduler is None:
        shards = [shards[0]._replace(jobs=workers.jobs)]
    if (jobs := workers.jobs) is None:
        jobs = cores() if sum(os.path.getsize(shard.path) for shard in shards) > _BYTES_FOR_EVERY_CORE else 1
    with workers.progress("Working on shards", len(shards)) as advance:

        def received(outcome: Outcome) -> None:
            receive(outcome)
            if advance:
                advance(1)

        if workers.scheduler is None:
            with Pipeline(work, jobs) as pipeline:
                for shard in shards:
                    pipeline.put(shard, received)
        else:
            from normwer.api.cluster import run_on_cluster

            sent = {shard.path: shard.from_anywhere() for shard in shards}
            run_on_cluster(work, sent, received, workers.scheduler, profile, plugins)


@contextmanager
def with_outputs(
    shards: Shards, output: FilePath | None, suffix: str, rules: list[Path]
) -> Iterator[list[Shard]]:
    """Gives each shard an `output` in that folder, if there is one. All appear only once all are written.

    A `suffix` replaces the shards' own. `rules` are the other files that the job reads.
    """
    if output is None:
        yield shards.files
        return
    folder, owners = Path(output), dict[str, Shard]()
    for shard in shards.files:
        name = str(Path(without_packing(shard.name)).with_suffix(suffix)) if suffix else shard.name
        if (first := owners.setdefault(name, shard)) is not shard:
            raise InputError(f"would be written for both {first.path} and {shard.path}", folder / name)
    check_folder(folder, list(owners), [*shards.left_out, *(shard.path for shard in shards.files), *rules])
    with staged(folder, list(owners)) as drafts:
        yield [shard._replace(output=str(path)) for shard, path in zip(shards.files, drafts, strict=True)]


def signatures_of(profile: Profile | AutoProfile, languages: Iterable[str]) -> dict[str, str]:
    """Under `auto`, each worker loads the languages that it meets from its own installation."""
    if isinstance(profile, Profile):
        return {}
    return {language: str(sign(profile.of(language))) for language in languages}


def require_same_rules(profile: Profile | AutoProfile, signatures: dict[str, str]) -> None:
    for language, own in signatures_of(profile, signatures).items():
        if (theirs := signatures[language]) != own:
            raise InputError(f"a worker has {theirs}, but this machine has {own}; install the same versions")
