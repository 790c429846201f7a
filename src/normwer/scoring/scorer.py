"""The one path from a corpus to its scores."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from normwer.base.errors import LimitError
from normwer.normalizers.engine.normalizer import MAX_CHARACTERS
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.aligners import aligner_for
from normwer.scoring.metric import Metric
from normwer.scoring.origins import Origins
from normwer.scoring.results import SystemResult, add_systems
from normwer.scoring.totals import Totals
from normwer.utterance import Corpus, Row

BATCH_CHARACTERS = 400_000
_ROW_OVERHEAD = 20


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
    systems = [SystemResult(name) for name in corpus.systems]
    origins = Origins.of(corpus)

    def receive(more: list[SystemResult]) -> None:
        if on_batch:
            on_batch(more)
        add_systems(systems, more)

    if jobs == 1:
        for rows in in_batches(corpus.rows, origins):
            receive(_score_rows(profile, metrics, keep_pairs, origins, rows))
    else:
        from normwer.base.pipeline import Pipeline
        from normwer.scoring.vocabularies import Vocabularies

        share = Vocabularies().share

        def receive_copy(more: list[SystemResult]) -> None:
            share(batch for system in more for batch in system.batches)
            receive(more)

        with Pipeline(partial(_score_rows, profile, metrics, keep_pairs, origins), jobs) as pipeline:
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
        unit = profile.conventions.unit
        return [
            SystemResult(name, Totals.of(batch, metrics, unit), {}, [batch] if keep_pairs else [], [], [])
            for name, batch in zip(origins.systems, aligner_for(profile).align(rows), strict=False)
        ]

    try:
        return scored(rows)
    except LimitError as error:
        raise origins.locate(scored, rows, error) from None
