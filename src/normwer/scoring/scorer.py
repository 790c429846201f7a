"""The one path from a corpus to its scores."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from operator import eq
from typing import Protocol

from normwer.base.document import error_at
from normwer.base.errors import LimitError
from normwer.normalizers.engine.normalizer import MAX_CHARACTERS
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.metric import Metric
from normwer.scoring.origins import Origins
from normwer.scoring.results import SystemResult, Totals, add_systems
from normwer.utterance import Corpus, Row

BATCH_CHARACTERS = 400_000
_ROW_OVERHEAD = 20


class Aligner(Protocol):
    """Turns rows of raw utterances into a batch for each system."""

    def align(self, rows: Sequence[Row]) -> list[Batch]: ...


@lru_cache(maxsize=8)
def aligner_for(profile: Profile) -> Aligner:
    """Kept between calls, so that a loop over single sentences codes each word once."""
    if profile.conventions.aligner == "sclite":
        from normwer.scoring.alignment.sclite.aligner import ScliteAligner

        if profile.segmenter:
            raise error_at(profile.conventions.segmenter, "the sclite aligner cuts at white space only")
        return ScliteAligner(profile)
    if profile.segmenter:
        from normwer.scoring.alignment.segmented import SegmentingAligner

        return SegmentingAligner(profile, profile.segmenter)
    from normwer.scoring.alignment.minimum import MinimumAligner

    return MinimumAligner(profile)


def in_batches(rows: Iterable[Row], origins: Origins) -> Iterator[list[Row]]:
    batch: list[Row] = []
    size = 0
    for row in rows:
        batch.append(row)
        for utterance in row:
            size += len(utterance.text) + _ROW_OVERHEAD
        if size >= BATCH_CHARACTERS:
            for side, utterance in enumerate(row):
                if (length := len(utterance.text)) > MAX_CHARACTERS:
                    reason = f"has {length:,} characters; the limit is {MAX_CHARACTERS:,}"
                    raise origins.error(row, side, reason)
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def score_systems(
    corpus: Corpus,
    profile: Profile,
    metrics: Mapping[str, Metric],
    keep_pairs: bool,
    jobs: int | None = 1,
    on_batch: Callable[[list[SystemResult]], object] | None = None,
) -> list[SystemResult]:
    """Each system's totals. `on_batch` sees those of each batch before they are added."""
    systems = list(map(SystemResult, corpus.systems))
    origins = Origins(corpus.systems, corpus.files)

    def receive(more: list[SystemResult]) -> None:
        if on_batch:
            on_batch(more)
        add_systems(systems, more)

    work = partial(_score_rows, profile, metrics, keep_pairs, origins)
    if jobs == 1:
        for rows in in_batches(corpus.rows, origins):
            receive(work(rows))
    else:
        from normwer.base.pipeline import Pipeline

        vocabularies: list[list[str]] = []

        def receive_copy(more: list[SystemResult]) -> None:
            _share_vocabularies((batch for system in more for batch in system.batches), vocabularies)
            receive(more)

        with Pipeline(work, jobs) as pipeline:
            for rows in in_batches(corpus.rows, origins):
                pipeline.put(rows, receive_copy)
    # A stream knows these only once it has been read.
    for system in systems:
        system.missing, system.extra = corpus.missing.get(system.name, []), corpus.extra.get(system.name, [])
        system.paired_by_order = system.name in corpus.paired_by_order
    return systems


def _score_rows(
    profile: Profile, metrics: Mapping[str, Metric], keep_pairs: bool, origins: Origins, rows: list[Row]
) -> list[SystemResult]:
    """One batch's work, wherever it runs."""

    def scored(rows: list[Row]) -> list[SystemResult]:
        return [
            SystemResult(name, Totals.of(batch, metrics), {}, [batch] if keep_pairs else [])
            for name, batch in zip(origins.systems, aligner_for(profile).align(rows), strict=False)
        ]

    try:
        return scored(rows)
    except LimitError as error:
        raise origins.locate(scored, rows, error) from None


def _share_vocabularies(batches: Iterable[Batch], known: list[list[str]]) -> None:
    """Each batch from a worker brings a copy of that worker's vocabulary, which can outweigh the batch.

    A vocabulary only grows, so one of the `known` lists can stand for all its copies.
    """
    for batch in batches:
        shared = next((each for each in reversed(known) if all(map(eq, each, batch.vocabulary))), None)
        if shared is None:
            known.append(shared := [])
        shared += batch.vocabulary[len(shared) :]
        batch.vocabulary = shared
        _share_vocabularies([batch.tokens] if batch.tokens else [], known)
