"""Scores each shard where it lies, and adds up the sums as if the shards were one table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from hashlib import blake2b
from typing import NamedTuple, TextIO, Unpack, overload

from msgspec.structs import replace

from normwer.api.options import (
    Auto,
    Paths,
    ProfileChoice,
    ReadKeywords,
    Scheduler,
    Workers,
    needing_every_shard,
    read_options_from,
)
from normwer.api.result import LanguageResults, Result, result_of
from normwer.api.shards.finding import Shard, Shards, find_shards
from normwer.api.shards.running import require_same_rules, run_shards, signatures_of, with_outputs
from normwer.base import FilePath, OnProgress
from normwer.base.errors import InputError
from normwer.base.output import write_atomically
from normwer.formats import InputFile, ReadOptions
from normwer.formats.format import IGNORED
from normwer.formats.joining.manifest import open_manifest
from normwer.formats.joining.sides import duplicate_error
from normwer.formats.readers.folder import same_columns
from normwer.normalizers.auto import AutoProfile, open_profile
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile
from normwer.scoring.method import Method, metrics_for
from normwer.scoring.metric import Metric, MetricChoice, rule_files
from normwer.scoring.results import ByLanguage, SystemResult, add_languages, require_same_systems
from normwer.scoring.scorer import score_rows
from normwer.utterance import Corpus, Row

# No worker sees the ids of two shards, so each sends back a digest of every id.
_DIGEST_BYTES = 8
# Two different ids may share a digest, but not this many.
_MOST_SUSPECTS = 100


class ShardSums(NamedTuple):
    shard: Shard
    system_names: list[str]
    sums: ByLanguage
    # The digests of its ids, or None where rows have only their numbers.
    ids: bytes | None
    left_out: Counter[str]
    hypothesis_columns: list[str]
    signatures: dict[str, str]
    # As in `Corpus`.
    languages: list[str]


@overload
def score_shards(  # type: ignore[overload-overlap]
    shards: Paths,
    profile: Auto,
    metrics: MetricChoice = None,
    *,
    scheduler: Scheduler = None,
    jobs: int | None = 1,
    utterances: FilePath | None = None,
    keep_pairs: bool = False,
    on_progress: OnProgress | None = None,
    **options: Unpack[ReadKeywords],
) -> LanguageResults: ...
@overload
def score_shards(
    shards: Paths,
    profile: ProfileChoice = DEFAULT_PROFILE,
    metrics: MetricChoice = None,
    *,
    scheduler: Scheduler = None,
    jobs: int | None = 1,
    utterances: FilePath | None = None,
    keep_pairs: bool = False,
    on_progress: OnProgress | None = None,
    **options: Unpack[ReadKeywords],
) -> Result: ...
def score_shards(
    shards: Paths,
    profile: ProfileChoice | Auto = DEFAULT_PROFILE,
    metrics: MetricChoice = None,
    *,
    scheduler: Scheduler = None,
    jobs: int | None = 1,
    utterances: FilePath | None = None,
    keep_pairs: bool = False,
    on_progress: OnProgress | None = None,
    **options: Unpack[ReadKeywords],
) -> Result | LanguageResults:
    """Score a folder, a pattern or a list of tables, on a Dask `scheduler` (an address or a client) or here.

    `utterances` is a folder for each shard's per-utterance counts. `on_progress` gets 1 for each shard.

    >>> from pathlib import Path
    >>> _ = Path("part-0.jsonl").write_text('{"ref": "good morning", "hyp": "good evening"}')
    >>> _ = Path("part-1.jsonl").write_text('{"ref": "see you", "hyp": "see you"}')
    >>> score_shards("part-*.jsonl").metrics["wer"]
    0.25
    """
    read = read_options_from(options, score_shards)
    workers = Workers.for_call(jobs, scheduler, on_progress)
    return score_each_shard(shards, open_profile(profile), metrics, read, workers, keep_pairs, utterances)


def score_each_shard(
    paths: Paths,
    profile: Profile | AutoProfile,
    metrics: MetricChoice,
    options: ReadOptions,
    workers: Workers,
    keep_pairs: bool,
    utterances: FilePath | None,
) -> Result | LanguageResults:
    chosen = metrics_for(metrics, profile)
    if named := needing_every_shard(options, chosen):
        raise InputError(named + " needs all shards at once; use it on a folder, without a scheduler")
    shards = find_shards(paths, options)
    job, whole = Job(profile, chosen, shards.stem, keep_pairs), _Whole(shards, options, profile)
    with with_outputs(shards, utterances, ".jsonl", rule_files(profile, metrics)) as files:
        run_shards(job.score, files, whole.add, workers, profile, chosen.values())
        if not whole.corpus.systems:
            raise InputError("is empty: it holds no utterances", shards.sources[0].name)
        # Each shard has checked its own ids.
        if len(files) > 1 and whole.ids and (suspects := _repeated(whole.ids)):
            look, quietly = partial(job.ids_with, suspects), Workers(workers.jobs, workers.scheduler)
            run_shards(look, files, whole.refuse_seen, quietly, profile, chosen.values())
    return result_of(whole.corpus, Method(profile, chosen), whole.sums)


class Job(NamedTuple):
    """All that a worker needs to score a shard."""

    profile: Profile | AutoProfile
    metrics: Mapping[str, Metric]
    # The name of a lone system.
    stem: str
    keep_pairs: bool

    def score(self, shard: Shard) -> ShardSums | None:
        ids, method = bytearray(), Method(self.profile, self.metrics)
        with write_atomically(shard.output) if shard.output else nullcontext() as output:
            if shard.is_empty():
                return None
            corpus = self._corpus(file := shard.open())
            # A segment's id tells it from those of other shards only if it names its recording.
            if has_ids := file.layout.key != "position" and file.layout.recording is None:
                corpus.rows = _noting_ids(corpus.rows, ids)
            on_batch = partial(self._write_counts, corpus, method, output) if output else None
            keep_pairs = self.keep_pairs or bool(output)
            sums = score_rows(corpus, method, keep_pairs, shard.jobs, on_batch)
        if has_ids:
            ids += b"".join(map(digest, _skipped(sums, shard.options)))
        sent = None if file.layout.key == "position" else bytes(ids)
        signatures, languages = signatures_of(self.profile, sums), corpus.languages if self.keep_pairs else []
        return ShardSums(
            shard, corpus.systems, sums, sent, file.left_out, file.hypothesis_columns, signatures, languages
        )

    def ids_with(self, digests: set[bytes], shard: Shard) -> dict[str, InputError]:
        """The ids that have those digests, each with the error to raise if an earlier shard has it too."""
        file = shard._replace(options=replace(shard.options, missing="delete")).open()
        ids = () if shard.is_empty() else (row[0].id for row in self._corpus(file).rows)
        return {id: duplicate_error(file, id) for id in ids if digest(id) in digests}

    def _corpus(self, file: InputFile) -> Corpus:
        by_column = file.options.hypothesis_column
        return open_manifest(file, lambda names: names if by_column or len(names) > 1 else [self.stem])

    def _write_counts(self, corpus: Corpus, method: Method, output: TextIO, batch: ByLanguage) -> None:
        from normwer.analysis.groups import utterance_records
        from normwer.reports.exports import write_json_lines

        write_json_lines(output, utterance_records(result_of(corpus, method, batch)))
        if not self.keep_pairs:
            for system in _systems_in(batch):
                system.batches = []


def _systems_in(sums: ByLanguage) -> list[SystemResult]:
    return [system for systems in sums.values() for system in systems]


def _skipped(sums: ByLanguage, options: ReadOptions) -> set[str]:
    return (
        {id for system in _systems_in(sums) for id in system.missing} if options.missing == "skip" else set()
    )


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


class _Whole:
    """Adds up shards, as if they were one table."""

    def __init__(self, shards: Shards, options: ReadOptions, profile: Profile | AutoProfile) -> None:
        self._profile = profile
        self.corpus = Corpus([], [], None, shards.sources, conventions=options.conventions())
        for name, counts in shards.left_out.items():
            self.corpus.add_left_out(name, counts)
        self.sums: ByLanguage = {}
        self._columns: list[str] = []
        self.ids, self._rows = bytearray(), 0
        self._suspects: set[str] = set()

    def add(self, sums: ShardSums | None) -> None:
        if sums is None:
            return
        require_same_systems(self.corpus.systems, sums.system_names, sums.shard.path)
        require_same_rules(self._profile, sums.signatures)
        self.corpus.systems = self.corpus.systems or sums.system_names
        self._columns = same_columns(self._columns, sums.hypothesis_columns, sums.shard.path)
        if sums.ids is None:
            self._number_on(sums)
        else:
            self.ids += sums.ids
        self.corpus.add_left_out(sums.shard.source, sums.left_out)
        self.corpus.languages += sums.languages
        add_languages(self.sums, sums.sums, self.corpus.systems)

    def refuse_seen(self, suspects: dict[str, InputError]) -> None:
        for id, error in suspects.items():
            if id in self._suspects:
                raise error
        self._suspects.update(suspects)

    def _number_on(self, sums: ShardSums) -> None:
        """Rows without ids are numbered through all shards."""
        unscored = len(_skipped(sums.sums, sums.shard.options)) + sums.left_out[IGNORED]
        systems = _systems_in(sums.sums)
        for system in systems:
            system.missing = [str(int(number) + self._rows) for number in system.missing]
        sides = (side for s in systems for b in s.batches for side in (b.references, b.hypotheses))
        # The systems share their references, which must be renumbered only once.
        for utterance in {id(each): each for side in sides for each in side}.values():
            utterance.id = str(int(utterance.id) + self._rows)
        self._rows += unscored + sum(own[0].totals.utterances for own in sums.sums.values())
