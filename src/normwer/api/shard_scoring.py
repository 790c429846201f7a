"""Scores tables that hold both sides, each where it lies, and adds up the sums."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from hashlib import blake2b
from typing import NamedTuple, TextIO

from msgspec.structs import replace

from normwer.api.options import Paths, Workers, no_progress
from normwer.api.result import Result
from normwer.api.shards import Shard, Shards, find_shards, jobs_within, run_shards, with_outputs
from normwer.base.errors import InputError
from normwer.base.output import write_atomically
from normwer.formats import FORMATS, InputFile, ReadOptions
from normwer.formats.format import unpacked_name
from normwer.formats.joining.loading import duplicate_error
from normwer.formats.joining.manifest import open_manifest
from normwer.formats.layout import IGNORED
from normwer.formats.readers.folder import same_columns
from normwer.normalizers.profile import Profile
from normwer.scoring.metric import Metric, MetricChoice, choose_metrics, rule_files
from normwer.scoring.results import SystemResult, add_systems
from normwer.scoring.scorer import score_systems
from normwer.utterance import Corpus, Row

# No worker sees the ids of two shards, so each sends back a digest of every id.
_DIGEST_BYTES = 8
# Two different ids may share a digest, but not this many.
_MOST_SUSPECTS = 100


class Job(NamedTuple):
    """All that a worker needs beside its shard."""

    profile: Profile
    metrics: Mapping[str, Metric]
    options: ReadOptions
    # The name of a lone system.
    stem: str
    keep_pairs: bool
    jobs: int | None


class ShardSums(NamedTuple):
    shard: Shard
    # Empty for a shard without rows.
    systems: list[SystemResult]
    # The digests of its ids, or None where rows have only their numbers.
    ids: bytes | None
    left_out: dict[str, int]
    hypothesis_columns: list[str]


def score_each_shard(
    paths: Paths,
    profile: Profile,
    metrics: MetricChoice,
    options: ReadOptions,
    workers: Workers,
    keep_pairs: bool,
    utterances: str | os.PathLike[str] | None,
) -> Result:
    shards = find_shards(paths, options)
    chosen = choose_metrics(metrics, profile)
    job = Job(profile, chosen, options, shards.stem, keep_pairs, jobs_within(shards, workers))
    whole = _Whole(shards, options)
    with (
        nullcontext(shards.files)
        if utterances is None
        else with_outputs(shards, utterances, _counts_name, rule_files(profile, metrics))
    ) as files:
        run_shards(partial(score_shard, job), files, whole.add, workers, profile, chosen.values())
        if not whole.systems:
            raise InputError("is empty: it holds no utterances", shards.sources[0].name)
        # Each shard has checked its own ids.
        if len(files) > 1 and whole.ids and (suspects := _repeated(whole.ids)):
            look, refuse = partial(_suspects_in, job, suspects), partial(_refuse_seen, set())
            run_shards(look, files, refuse, workers._replace(progress=no_progress), profile, chosen.values())
    return Result.of(whole.corpus, profile, chosen, whole.systems)


def score_shard(job: Job, shard: Shard) -> ShardSums:
    ids = bytearray()
    with write_atomically(shard.output) if shard.output else nullcontext() as output:
        if _is_empty(shard.open(job.options)):
            return ShardSums(shard, [], b"", {}, [])
        file, corpus = _opened(job, shard)
        # A segment's id tells it from those of other shards only if it names its recording.
        if has_ids := file.layout.key != "position" and file.layout.recording is None:
            corpus.rows = _noting_ids(corpus.rows, ids)
        on_batch = partial(_write_counts, job, corpus, output) if output else None
        keep_pairs = job.keep_pairs or bool(output)
        systems = score_systems(corpus, job.profile, job.metrics, keep_pairs, job.jobs, on_batch)
    if has_ids:
        ids += b"".join(map(digest, _skipped(systems, job.options)))
    sent = None if file.layout.key == "position" else bytes(ids)
    return ShardSums(shard, systems, sent, dict(file.left_out), file.hypothesis_columns)


def _skipped(systems: list[SystemResult], options: ReadOptions) -> set[str]:
    return {id for system in systems for id in system.missing} if options.missing == "skip" else set()


def digest(id: str) -> bytes:
    """The same in every process, unlike `hash`."""
    return blake2b(id.encode(errors="surrogatepass"), digest_size=_DIGEST_BYTES).digest()


def _noting_ids(rows: Iterable[Row], digests: bytearray) -> Iterator[Row]:
    for row in rows:
        digests += digest(row[0].id)
        yield row


def _repeated(digests: bytearray) -> set[bytes]:
    """Some of the digests that occur twice. They are sorted where they lie, to need no more memory."""
    import numpy

    numbers = numpy.frombuffer(digests, numpy.uint64)
    numbers.sort()
    places = numpy.flatnonzero(numbers[1:] == numbers[:-1])[:_MOST_SUSPECTS]
    return {number.tobytes() for number in numbers[places]}


def _suspects_in(job: Job, suspects: set[bytes], shard: Shard) -> dict[str, InputError]:
    """The ids that have those digests, each with the error to raise if an earlier shard has it too."""
    if _is_empty(shard.open(job.options)):
        return {}
    file, corpus = _opened(job._replace(options=replace(job.options, missing="delete")), shard)
    return {
        row[0].id: duplicate_error(file, row[0].id) for row in corpus.rows if digest(row[0].id) in suspects
    }


def _refuse_seen(seen: set[str], found: dict[str, InputError]) -> None:
    for id, error in found.items():
        if id in seen:
            raise error
    seen.update(found)


def _opened(job: Job, shard: Shard) -> tuple[InputFile, Corpus]:
    file = shard.open(job.options)
    by_column = job.options.hypothesis_column
    return file, open_manifest(file, lambda names: names if by_column or len(names) > 1 else [job.stem])


def _is_empty(file: InputFile) -> bool:
    """Programs that write shards leave some without rows."""
    records = file.format and FORMATS[file.format].records
    return next(records(file), None) is None if records else False


def _counts_name(name: str) -> str:
    return str(unpacked_name(name).with_suffix(".jsonl"))


def _write_counts(job: Job, corpus: Corpus, output: TextIO, batch: list[SystemResult]) -> None:
    from normwer.analysis.groups import utterance_records
    from normwer.reports.exports import write_json_lines

    write_json_lines(output, utterance_records(Result.of(corpus, job.profile, job.metrics, batch)))
    if not job.keep_pairs:
        for system in batch:
            system.batches = []


class _Whole:
    """Adds up shards, as if they were one table."""

    def __init__(self, shards: Shards, options: ReadOptions) -> None:
        self._options = options
        self.corpus = Corpus([], [], None, shards.sources, conventions=options.conventions())
        for name, counts in shards.left_out.items():
            self.corpus.add_left_out(name, counts)
        self.systems: list[SystemResult] = []
        self._columns: list[str] = []
        self.ids, self._rows = bytearray(), 0

    def add(self, sums: ShardSums) -> None:
        if not sums.systems:
            return
        own, earlier = ([system.name for system in each] for each in (sums.systems, self.systems))
        if earlier and set(own) != set(earlier):
            message = f"has the systems {', '.join(own)}, where earlier shards have {', '.join(earlier)}"
            raise InputError(message, sums.shard.path)
        self._columns = same_columns(self._columns, sums.hypothesis_columns, sums.shard.path)
        if sums.ids is None:
            self._number_on(sums)
        else:
            self.ids += sums.ids
        self.corpus.add_left_out(sums.shard.source, sums.left_out)
        add_systems(self.systems, sums.systems)

    def _number_on(self, sums: ShardSums) -> None:
        """Rows without ids are numbered through all shards."""
        unscored = len(_skipped(sums.systems, self._options)) + sums.left_out.get(IGNORED, 0)
        for system in sums.systems:
            system.missing = [str(int(number) + self._rows) for number in system.missing]
        sides = (side for s in sums.systems for b in s.batches for side in (b.reference, b.hypothesis))
        # The systems share their references, which must be renumbered only once.
        for utterance in {id(each): each for side in sides for each in side.utterances}.values():
            utterance.id = str(int(utterance.id) + self._rows)
        self._rows += unscored + sums.systems[0].totals.utterances
