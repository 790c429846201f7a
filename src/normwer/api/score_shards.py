"""Scores tables that hold both sides, each where it lies, and adds up the sums."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from functools import partial
from typing import Any, NamedTuple, TextIO

from msgspec.structs import replace

from normwer.api.duplicates import digest, noting_ids, repeated
from normwer.api.outputs import staged
from normwer.api.result import Result
from normwer.api.shards import Paths, Shard, Shards, find_shards, jobs_within, run_shards
from normwer.base.errors import InputError
from normwer.base.output import write_atomically
from normwer.formats import FORMATS, InputFile, ReadOptions
from normwer.formats.compression import unpacked_name
from normwer.formats.joining.loading import duplicate_error
from normwer.formats.joining.manifest import open_manifest
from normwer.formats.readers.folder import same_columns
from normwer.formats.side import IGNORED
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile, load_profile
from normwer.scoring.metric import Metric, MetricChoice, choose_metrics, rule_files
from normwer.scoring.origins import Origins
from normwer.scoring.results import Scores
from normwer.scoring.scorer import Scored, add_to, result_of, score_batches
from normwer.utterance import Corpus


class Job(NamedTuple):
    """All that a worker needs beside its shard."""

    profile: Profile
    metrics: Mapping[str, Metric]
    reading: ReadOptions
    # The name of a lone system.
    stem: str
    keep_pairs: bool
    jobs: int | None


class Sums(NamedTuple):
    shard: Shard
    systems: list[str]
    scored: Scored
    missing: dict[str, list[str]]
    # The digests of its ids, or None where rows have only their numbers.
    ids: bytes | None
    left_out: dict[str, int]
    hypothesis_columns: list[str]


def score_shards(
    shards: Paths | Shards,
    profile: str | os.PathLike[str] | Profile = DEFAULT_PROFILE,
    metrics: MetricChoice = None,
    *,
    scheduler: Any = None,
    jobs: int | None = 1,
    utterances: str | os.PathLike[str] | None = None,
    keep_pairs: bool = False,
    on_progress: Callable[[int], object] | None = None,
    **reading: Any,
) -> Result:
    """Score a folder, a pattern or a list of tables, on a Dask `scheduler` (an address or a client) or here.

    `utterances` is a folder for each shard's per-utterance counts. `on_progress` gets 1 for each shard.
    """
    options, profile = ReadOptions(**reading), load_profile(profile)
    if option := needs_every_shard(options):
        raise InputError(f"{option} needs all shards at once; use it on a folder, without a scheduler")
    found = shards if isinstance(shards, Shards) else find_shards(shards, options)
    chosen, within = choose_metrics(metrics, profile), jobs_within(found, jobs, scheduler)
    job = Job(profile, chosen, options, found.stem, keep_pairs, within)
    whole = _Whole(job, Corpus([], [], None, found.sources, conventions=options.conventions()), on_progress)
    for name, counts in found.left_out.items():
        whole.corpus.add_left_out(name, counts)
    with ExitStack() as stack:
        files = found.files
        if utterances is not None:
            files = stack.enter_context(staged(utterances, found, _counts_name, rule_files(profile, metrics)))
        run_shards(partial(score_shard, job), files, whole.add, profile, jobs, scheduler, chosen.values())
        if not whole.corpus.systems:
            raise InputError("is empty: it holds no utterances", found.sources[0].name)
        # Each shard has checked its own ids.
        if len(files) > 1 and whole.ids and (suspects := repeated(whole.ids)):
            seen: set[str] = set()
            look = partial(_suspects_in, job, suspects)
            run_shards(look, files, partial(_refuse_seen, seen), profile, jobs, scheduler, chosen.values())
    return Result.of(result_of(whole.corpus, profile, chosen, whole.scored))


def needs_every_shard(reading: ReadOptions) -> str | None:
    """The option, if any, whose effect on a shard depends on the others."""
    given = {
        "--join recording": reading.join == "recording",
        "--metadata": reading.metadata,
        "--utt2spk": reading.utt2spk,
    }
    return next((option for option, value in given.items() if value), None)


def score_shard(job: Job, shard: Shard) -> Sums:
    scored: Scored = []
    ids = bytearray()
    with ExitStack() as stack:
        output = stack.enter_context(write_atomically(shard.output)) if shard.output else None
        if _is_empty(shard.open(job.reading)):
            return Sums(shard, [], [], {}, b"", {}, [])
        file, corpus = _opened(job, shard)

        def receive(more: Scored) -> None:
            if output:
                _write_counts(result_of(corpus, job.profile, job.metrics, more), output)
            add_to(scored, more if job.keep_pairs else [(totals, []) for totals, _ in more])

        # A segment's id tells it from those of other shards only if it names its recording.
        has_ids = file.layout.key != "position" and file.layout.recording is None
        rows = noting_ids(corpus.rows, ids) if has_ids else corpus.rows
        keep_pairs = job.keep_pairs or bool(output)
        score_batches(rows, job.profile, job.metrics, keep_pairs, job.jobs, receive, Origins.of(corpus))
    if has_ids and job.reading.missing == "skip":
        ids += b"".join(map(digest, set().union(*corpus.missing.values())))
    sent = None if file.layout.key == "position" else bytes(ids)
    return Sums(
        shard,
        corpus.systems,
        scored,
        corpus.missing,
        sent,
        dict(file.layout.left_out),
        file.layout.hypothesis_columns,
    )


def _suspects_in(job: Job, suspects: set[bytes], shard: Shard) -> dict[str, InputError]:
    """The ids that have those digests, each with the error to raise if an earlier shard has it too."""
    if _is_empty(shard.open(job.reading)):
        return {}
    file, corpus = _opened(job._replace(reading=replace(job.reading, missing="delete")), shard)
    return {
        row[0].id: duplicate_error(file, row[0].id) for row in corpus.rows if digest(row[0].id) in suspects
    }


def _refuse_seen(seen: set[str], found: dict[str, InputError]) -> None:
    for id, error in found.items():
        if id in seen:
            raise error
    seen.update(found)


def _opened(job: Job, shard: Shard) -> tuple[InputFile, Corpus]:
    file = shard.open(job.reading)
    by_column = job.reading.hypothesis_column
    return file, open_manifest(file, lambda names: names if by_column or len(names) > 1 else [job.stem])


def _is_empty(file: InputFile) -> bool:
    """Programs that write shards leave some without rows."""
    records = file.format and FORMATS[file.format].records
    return next(records(file), None) is None if records else False


def _counts_name(name: str) -> str:
    return str(unpacked_name(name).with_suffix(".jsonl"))


def _write_counts(result: Scores, output: TextIO) -> None:
    from normwer.analysis.utterances import utterance_records
    from normwer.reports.utterances import write_json_lines

    write_json_lines(output, utterance_records(result))


class _Whole:
    """Adds up shards, as if they were one table."""

    def __init__(self, job: Job, corpus: Corpus, on_progress: Callable[[int], object] | None) -> None:
        self.corpus, self._job, self._on_progress = corpus, job, on_progress
        self.scored: Scored = []
        self._columns: list[str] = []
        self.ids, self._rows = bytearray(), 0

    def add(self, sums: Sums) -> None:
        if sums.systems:
            systems = self.corpus.systems = self.corpus.systems or sums.systems
            if set(sums.systems) != set(systems):
                own, earlier = ", ".join(sums.systems), ", ".join(systems)
                raise InputError(
                    f"has the systems {own}, where earlier shards have {earlier}", sums.shard.path
                )
            self._columns = same_columns(self._columns, sums.hypothesis_columns, sums.shard.path)
            if sums.ids is None:
                self._number_on(sums)
            else:
                self.ids += sums.ids
            self.corpus.add_left_out(sums.shard.source, sums.left_out)
            for name, ids in sums.missing.items():
                self.corpus.missing.setdefault(name, []).extend(ids)
            if sums.scored:
                add_to(self.scored, [sums.scored[sums.systems.index(name)] for name in systems])
        if self._on_progress:
            self._on_progress(1)

    def _number_on(self, sums: Sums) -> None:
        """Rows without ids are numbered through all shards."""
        skipped = set().union(*sums.missing.values()) if self._job.reading.missing == "skip" else ()
        for ids in sums.missing.values():
            ids[:] = [str(int(number) + self._rows) for number in ids]
        sides = (side for _, kept in sums.scored for b in kept for side in (b.reference, b.hypothesis))
        for utterance in _distinct(utterance for side in sides for utterance in side.utterances):
            utterance.id = str(int(utterance.id) + self._rows)
        self._rows += (
            len(skipped)
            + sums.left_out.get(IGNORED, 0)
            + (sums.scored[0][0].utterances if sums.scored else 0)
        )


def _distinct(objects: Iterable[Any]) -> Iterable[Any]:
    return {id(each): each for each in objects}.values()
