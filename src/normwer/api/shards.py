"""Finds the files of a sharded input, and normalizes or otherwise works on each, here or on a cluster."""

import glob
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar, Unpack

from normwer.api.options import (
    OnProgress,
    Paths,
    ProfileChoice,
    ReadKeywords,
    Scheduler,
    Workers,
    read_options_from,
)
from normwer.base.errors import InputError
from normwer.base.output import FilePath, check_folder, staged
from normwer.base.pipeline import Pipeline, cores
from normwer.formats import InputFile, ReadOptions
from normwer.formats.joining.loading import empty_error
from normwer.formats.readers.folder import files_in
from normwer.formats.writing.output import open_output
from normwer.formats.writing.rewriting import rewrite
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile, load_profile
from normwer.scoring.metric import rule_files
from normwer.utterance import Source

Outcome = TypeVar("Outcome")

# Below this, all the work takes about half a second.
_BYTES_FOR_EVERY_CORE = 2_000_000


class Shard(NamedTuple):
    path: str
    format: str | None
    # Its place below the folder that holds them all, and so below the output folder.
    name: str = ""
    output: str | None = None
    # The folder or pattern that it was found by.
    source: str = ""

    def open(self, options: ReadOptions) -> InputFile:
        file = InputFile(self.path, options)
        file.format = self.format
        return file


class Shards(NamedTuple):
    files: list[Shard]
    stem: str
    sources: list[Source]
    folders: list[str]
    # For each folder, the files in it that are no shards.
    left_out: dict[str, dict[str, int]]


def find_shards(paths: Paths, options: ReadOptions) -> Shards:
    given = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    if not given:
        raise InputError("there is no shard to read")
    files: list[tuple[InputFile, str]] = []
    sources: dict[Source, None] = {}
    places, folders = [], []
    left_out: dict[str, dict[str, int]] = {}
    for text in given:
        for entry in (InputFile(path, options) for path in _matches(text)):
            if not entry.is_folder and entry.is_pipe:
                raise InputError("a shard must be a file, not a pipe", entry.name)
            if not (found := files_in(entry) if entry.is_folder else [entry]):
                raise empty_error(entry)
            files += [(file, text) for file in found]
            left_out[entry.path] = entry.left_out
            folders += [entry.path] * entry.is_folder
            places.append(os.path.abspath(entry.path if entry.is_folder else os.path.dirname(entry.path)))
            sources[Source(text, str(entry.format))] = None
    root = os.path.commonpath(places)
    shards: dict[str, Shard] = {}
    for file, source in files:
        if (name := os.path.relpath(file.path, root)) in shards:
            raise InputError("is named twice among the shards", file.name)
        shards[name] = Shard(file.path, file.format, name, source=source)
    stem = InputFile(given[0] if given == [files[0][0].path] else root, options).stem
    return Shards(list(shards.values()), stem, list(sources), folders, left_out)


def _matches(text: str) -> list[str]:
    if text == "-" or os.path.exists(text):
        return [text]
    # With **, each folder matches as well as the files in it.
    found = [path for path in glob.glob(text, recursive=True) if "**" not in text or os.path.isfile(path)]
    if not found:
        raise InputError("no file has this name or matches this pattern", text)
    return sorted(found)


def run_shards(
    work: Callable[[Shard], Outcome],
    shards: Sequence[Shard],
    receive: Callable[[Outcome], object],
    workers: Workers,
    profile: Profile,
    plugins: Iterable[object] = (),
) -> None:
    """`receive` gets each shard's outcome, in their order. `plugins` are those beyond the profile's."""
    jobs, scheduler, progress = workers
    if jobs is None:
        jobs = cores() if sum(os.path.getsize(shard.path) for shard in shards) > _BYTES_FOR_EVERY_CORE else 1
    with progress("Working on shards", len(shards)) as advance:

        def received(outcome: Outcome) -> None:
            receive(outcome)
            if advance:
                advance(1)

        if scheduler is None:
            with Pipeline(work, jobs) as pipeline:
                for shard in shards:
                    pipeline.put(shard, received)
        else:
            from normwer.api.cluster import run_on_cluster

            sent = {shard.path: _from_anywhere(shard) for shard in shards}
            run_on_cluster(work, sent, received, scheduler, profile, plugins)


def _from_anywhere(shard: Shard) -> Shard:
    """Workers have working folders of their own."""
    return shard._replace(
        path=os.path.abspath(shard.path), output=shard.output and os.path.abspath(shard.output)
    )


def jobs_within(shards: Shards, workers: Workers) -> int | None:
    """A lone shard on this machine can spread its batches instead."""
    return workers.jobs if len(shards.files) == 1 and workers.scheduler is None else 1


@contextmanager
def with_outputs(
    shards: Shards, folder: FilePath, rename: Callable[[str], str], rules: list[Path]
) -> Iterator[list[Shard]]:
    """Gives each shard an `output`. They appear in `folder` only when all have been written.

    `rules` are the other files that the job reads.
    """
    owners: dict[str, Shard] = {}
    for shard in shards.files:
        if (first := owners.setdefault(name := rename(shard.name), shard)) is not shard:
            raise InputError(f"would be written for both {first.path} and {shard.path}", Path(folder, name))
    check_folder(
        Path(folder), list(owners), [*shards.folders, *(shard.path for shard in shards.files), *rules]
    )
    with staged(Path(folder), list(owners)) as drafts:
        yield [shard._replace(output=str(path)) for shard, path in zip(shards.files, drafts, strict=True)]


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
    found = shards if isinstance(shards, Shards) else find_shards(shards, read)
    workers = Workers(jobs, scheduler, lambda *_: nullcontext(on_progress))
    work = partial(_normalize_shard, profile, read, jobs_within(found, workers))
    with with_outputs(found, output, lambda name: name, rule_files(profile)) as files:
        run_shards(work, files, lambda _: None, workers, profile)
    return [Path(output, shard.name) for shard in found.files]


def _normalize_shard(profile: Profile, options: ReadOptions, jobs: int | None, shard: Shard) -> None:
    with open_output(shard.output, [shard.path]) as output:
        rewrite(shard.open(options), profile, output, jobs=jobs)
