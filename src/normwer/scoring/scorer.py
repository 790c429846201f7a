"""The one path from a corpus to its scores."""

from collections.abc import Callable, Iterable, Iterator

from normwer.errors import LimitError
from normwer.normalizers.normalizer import MAX_CHARACTERS
from normwer.normalizers.profile import Profile
from normwer.scoring.aligners import aligner_for
from normwer.scoring.batch import Batch
from normwer.scoring.metric import MetricChoice, choose_metrics
from normwer.scoring.results import Result, SystemResult
from normwer.scoring.totals import Totals
from normwer.utterance import Corpus, Row

BATCH_CHARACTERS = 400_000
_ROW_OVERHEAD = 20


def in_batches(rows: Iterable[Row]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    size = 0
    for row in rows:
        batch.append(row)
        for utterance in row:
            size += len(utterance.text) + _ROW_OVERHEAD
        if size >= BATCH_CHARACTERS:
            if (longest := max(len(utterance.text) for utterance in row)) > MAX_CHARACTERS:
                raise LimitError(
                    f"utterance {row[0].id} has {longest:,} characters; the limit is {MAX_CHARACTERS:,}"
                )
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def score_corpus(
    corpus: Corpus,
    profile: Profile,
    metrics: MetricChoice = None,
    *,
    keep_pairs: bool = True,
    on_progress: Callable[[int], object] | None = None,
) -> Result:
    """Without `keep_pairs`, memory does not grow with the corpus. `on_progress` gets each batch's size."""
    chosen = choose_metrics(metrics, profile)
    aligner, unit = aligner_for(profile), profile.conventions.unit
    totals = [Totals()] * len(corpus.systems)
    kept: list[list[Batch]] = [[] for _ in corpus.systems]
    for rows in in_batches(corpus.rows):
        for number, batch in enumerate(aligner.align(rows)):
            totals[number] += Totals.of(batch, chosen, unit)
            if keep_pairs:
                kept[number].append(batch)
        if on_progress:
            on_progress(len(rows))
    systems = [
        SystemResult(
            name, sums, sums.values(chosen), batches, corpus.missing.get(name, []), corpus.extra.get(name, [])
        )
        for name, sums, batches in zip(corpus.systems, totals, kept, strict=True)
    ]
    return Result(profile, chosen, systems, corpus.sources, corpus.conventions)
