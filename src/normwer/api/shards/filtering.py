"""Copies the rows of a manifest, or of each shard, whose error rate is within a limit."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from pathlib import Path
from typing import NamedTuple, Unpack

from normwer.api.options import (
    Auto,
    Paths,
    ProfileChoice,
    ReadKeywords,
    Scheduler,
    Workers,
    read_options_from,
)
from normwer.api.shards.copies import open_copies, require_apart
from normwer.api.shards.finding import Shard, find_shards
from normwer.api.shards.running import require_same_rules, run_shards, signatures_of, with_outputs
from normwer.base import FilePath, OnProgress
from normwer.base.errors import InputError, option
from normwer.base.output import together
from normwer.base.records import PlainData
from normwer.formats import InputFile, ReadOptions
from normwer.formats.corpus import corpus_in
from normwer.formats.format import CHUNKED, STDIN
from normwer.formats.joining.sides import duplicate_error
from normwer.formats.readers.folder import same_columns
from normwer.formats.splitting import Splitter, Verdict, splitting
from normwer.normalizers.auto import AutoProfile, open_profile
from normwer.normalizers.profile import DEFAULT_PROFILE, Profile
from normwer.scoring.judging import Limit, judge_rows
from normwer.scoring.limits import rate_limit
from normwer.scoring.method import ALL
from normwer.scoring.metric import Metric, rule_files
from normwer.utterance import LeftOut, Row, list_left_out


class Filtered(PlainData):
    """What became of the rows. Each is `kept`, `rejected` or `left_out`: rejected without a score."""

    kept: int
    rejected: int
    left_out: int
    max_rate: float
    # None where each language has its own.
    metric: str | None
    # A row is kept only if every one of these is within the limit.
    hypothesis_columns: list[str]
    # How many utterances lack a hypothesis.
    missing: int
    # What the readers did not score, and why, as in a result's `left_out`.
    reasons: list[LeftOut]
    # Under `auto` it is None, and `signatures` has one for each language.
    signature: str | None
    signatures: dict[str, str]


def filter_manifest(
    manifest: Paths,
    output: FilePath,
    profile: ProfileChoice | Auto = DEFAULT_PROFILE,
    *,
    max_rate: str | float,
    rejected: FilePath | None = None,
    metric: str | Metric | None = None,
    scheduler: Scheduler = None,
    jobs: int | None = 1,
    on_progress: OnProgress | None = None,
    **options: Unpack[ReadKeywords],
) -> Filtered:
    """Copy the rows whose error rate is at most `max_rate` to `output`, and the others to `rejected`.

    Both are folders where `manifest` is a folder, a pattern or a list of shards, or there is a `scheduler`.
    `on_progress` gets 1 for each shard, or else each batch's size.

    >>> _ = Path("labels.csv").write_text("ref,hyp\\nSales rose.,sales rose\\nGood morning,good evening\\n")
    >>> filter_manifest("labels.csv", "clean.csv", max_rate="10%").rejected
    1
    >>> Path("clean.csv").read_text()
    'ref,hyp\\nSales rose.,sales rose\\n'
    """
    read = read_options_from(options, filter_manifest)
    workers = Workers.for_call(jobs, scheduler, on_progress)
    return filter_files(manifest, output, rejected, open_profile(profile), max_rate, metric, read, workers)


def filter_files(
    manifest: Paths,
    output: FilePath,
    rejected: FilePath | None,
    profile: Profile | AutoProfile,
    max_rate: str | float,
    metric: str | Metric | None,
    options: ReadOptions,
    workers: Workers,
) -> Filtered:
    """The command starts here. An output of `-` is standard output."""
    if options.join == "recording":
        raise InputError("a filter judges each row by itself, so it takes no " + option("join", "recording"))
    job = _Job(profile, Limit(rate_limit(max_rate, "max_rate"), profile, metric))
    output, rejected = os.fspath(output), None if rejected is None else os.fspath(rejected)
    require_apart(output, rejected)
    whole = _Whole(job)
    also_read = [*map(Path, options.files()), *rule_files(profile, [] if metric is None else metric)]
    if (path := _one_file(manifest)) and workers.scheduler is None:
        table = Shard(path, None, options, output=output, jobs=workers.jobs, rejected=rejected)
        with workers.progress("Filtering", None) as advance:
            whole.add(job.filter(table, [path, *also_read], advance))
        return whole.summary()
    shards = find_shards(manifest, options)
    if STDIN in (output, rejected):
        name = option("output" if output == STDIN else "rejected")
        raise InputError("shards are written file by file; name a folder outside them with " + name)
    whole.left_out.update(shards.left_out)
    with together(with_outputs(shards, folder, "", also_read) for folder in (output, rejected)) as drafts:
        files = [kept._replace(rejected=other.output) for kept, other in zip(*drafts, strict=True)]
        run_shards(job.filter, files, whole.add, workers, profile, filter(None, [job.limit.metric]))
    return whole.summary()


def _one_file(manifest: Paths) -> str | None:
    if not isinstance(manifest, str | os.PathLike):
        return None
    path = os.fspath(manifest)
    return path if path == STDIN or (os.path.exists(path) and not os.path.isdir(path)) else None


class _Outcome(NamedTuple):
    """That of one table."""

    name: str
    # The folder or pattern that it was found by, or else its name.
    source: str
    counts: Counter[Verdict]
    left_out: Counter[str]
    hypothesis_columns: list[str] = []
    missing: int = 0
    signatures: dict[str, str] = {}
    # As `signatures_of` gives them.
    rules: dict[str, str] = {}
    # The ids of a table of chunks, each with the error to raise if an earlier shard has it too.
    recordings: dict[str, InputError] = {}


class _Job(NamedTuple):
    """All that a worker needs to filter a shard."""

    profile: Profile | AutoProfile
    limit: Limit

    def filter(
        self, shard: Shard, inputs: Sequence[FilePath] = (), on_progress: OnProgress | None = None
    ) -> _Outcome:
        file = shard.open()
        with (
            open_copies(file, str(shard.output), shard.rejected, inputs) as (kept, rejected),
            splitting(file, kept, rejected) as splitter,
        ):
            outcome = _Outcome(file.name, shard.source or file.name, splitter.counts, file.left_out)
            # A lone manifest without rows is an error, as in scoring.
            if shard.source and file.read_records and shard.is_empty():
                list(file.read_records(file))  # Its header is copied once it has been read.
                return outcome
            # A bar would be drawn over the rows.
            is_shown = kept.isatty() or bool(rejected and rejected.isatty())
            return self._judge(file, splitter, outcome, shard.jobs, None if is_shown else on_progress)

    def _judge(
        self,
        file: InputFile,
        splitter: Splitter,
        outcome: _Outcome,
        jobs: int | None,
        on_progress: OnProgress | None,
    ) -> _Outcome:
        def receive(verdicts: list[tuple[Sequence[int], bool]]) -> None:
            for lines, passes in verdicts:
                splitter.judge(Verdict.KEPT if passes else Verdict.REJECTED, lines)
            splitter.copy_before(max([lines[0] for lines, _ in verdicts]))
            if on_progress:
                on_progress(len(verdicts))

        # Each row is judged by itself, so that a repeated id can do no harm.
        corpus, recordings = corpus_in(file, ids_may_repeat=True), dict[str, InputError]()
        if file.shape == CHUNKED:
            corpus.rows = _noting_recordings(corpus.rows, file, recordings)
        signatures = judge_rows(corpus, self.profile, self.limit, file.row_lines, receive, jobs)
        return outcome._replace(
            hypothesis_columns=file.hypothesis_columns,
            missing=_lacking_in_any(corpus.missing.values()),
            signatures=signatures,
            rules=signatures_of(self.profile, signatures),
            recordings=recordings,
        )


def _lacking_in_any(missing: Iterable[list[str]]) -> int:
    """From each system's missing ids. One that repeats counts as often as any system lacks it."""
    return reduce(or_, map(Counter, missing), Counter[str]()).total()


def _noting_recordings(rows: Iterable[Row], file: InputFile, errors: dict[str, InputError]) -> Iterator[Row]:
    """Other ids may repeat, but part of a recording's chunks would get a wrong rate."""
    for row in rows:
        if file.joined_lines:
            errors[row[0].id] = duplicate_error(file, row[0].id)
        yield row


class _Whole:
    """Adds up the outcomes of shards."""

    def __init__(self, job: _Job) -> None:
        self._job = job
        self.left_out: dict[str, Counter[str]] = {}
        self._counts: Counter[Verdict] = Counter()
        self._columns: list[str] = []
        self._missing = 0
        self._signatures: dict[str, str] = {}
        self._recordings: set[str] = set()

    def add(self, outcome: _Outcome) -> None:
        require_same_rules(self._job.profile, outcome.rules)
        self._columns = same_columns(self._columns, outcome.hypothesis_columns, outcome.name)
        for id, error in outcome.recordings.items():
            if id in self._recordings:
                raise error
        self._recordings.update(outcome.recordings)
        self.left_out.setdefault(outcome.source, Counter()).update(outcome.left_out)
        self._counts += outcome.counts
        self._missing += outcome.missing
        self._signatures |= outcome.signatures

    def summary(self) -> Filtered:
        return Filtered(
            kept=self._counts[Verdict.KEPT],
            rejected=self._counts[Verdict.REJECTED],
            left_out=self._counts[Verdict.LEFT_OUT],
            max_rate=self._job.limit.most,
            metric=self._job.limit.name or None,
            hypothesis_columns=self._columns,
            missing=self._missing,
            reasons=list_left_out(self.left_out),
            signature=self._signatures.get(ALL),
            signatures={name: own for name, own in sorted(self._signatures.items()) if name != ALL},
        )
