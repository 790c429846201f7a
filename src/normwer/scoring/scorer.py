"""The one path from a corpus to its scores."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from normwer.base.errors import LimitError
from normwer.normalizers.engine.normalizer import MAX_CHARACTERS
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.aligners import aligner_for
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.metric import Metric, MetricChoice, choose_metrics
from normwer.scoring.origins import Origins
from normwer.scoring.results import Scores, SystemResult
from normwer.scoring.totals import Totals
from normwer.utterance import Corpus, Row

BATCH_CHARACTERS = 400_000
_ROW_OVERHEAD = 20
_UNNAMED = Origins()

Scored = list[tuple[Totals, list[Batch]]]
"""For each system, the sums of some rows, and their batches where pairs are kept."""


def in_batches(rows: Iterable[Row], origins: Origins = _UNNAMED) -> Iterator[list[Row]]:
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


def score_rows(
    profile: Profile, metrics: Mapping[str, Metric], keep_pairs: bool, origins: Origins, rows: list[Row]
) -> Scored:
    """The unit of work, wherever it runs."""
    try:
        return _scored(profile, metrics, keep_pairs, rows)
    except LimitError as error:
        raise origins.locate(partial(_scored, profile, metrics, False), rows, error) from None


def _scored(profile: Profile, metrics: Mapping[str, Metric], keep_pairs: bool, rows: list[Row]) -> Scored:
    unit, scored = profile.conventions.unit, []
    for batch in aligner_for(profile).align(rows):
        scored.append((Totals.of(batch, metrics, unit), [batch] if keep_pairs else []))
    return scored


def add_to(scored: Scored, more: Scored) -> None:
    """Add in the rows' order, so that even sums of fractions are the same however the work is spread."""
    if not scored:
        scored += more
        return
    for number, (totals, batches) in enumerate(more):
        so_far, kept = scored[number]
        kept += batches
        scored[number] = so_far + totals, kept


def result_of(corpus: Corpus, profile: Profile, metrics: Mapping[str, Metric], scored: Scored) -> Scores:
    systems = []
    for number, name in enumerate(corpus.systems):
        totals, batches = scored[number] if scored else (Totals(), [])
        missing, extra = corpus.missing.get(name, []), corpus.extra.get(name, [])
        by_order = name in corpus.paired_by_order
        systems.append(SystemResult(name, totals, totals.values(metrics), batches, missing, extra, by_order))
    return Scores(profile, metrics, systems, corpus.sources, corpus.conventions, corpus.list_left_out())


def scores_of(
    corpus: Corpus,
    profile: Profile,
    metrics: MetricChoice = None,
    *,
    keep_pairs: bool = True,
    jobs: int | None = 1,
    on_progress: Callable[[int], object] | None = None,
) -> Scores:
    chosen = choose_metrics(metrics, profile)
    scored: Scored = []

    def receive(more: Scored) -> None:
        if on_progress:
            on_progress(more[0][0].utterances)
        add_to(scored, more)

    score_batches(corpus.rows, profile, chosen, keep_pairs, jobs, receive, Origins.of(corpus))
    return result_of(corpus, profile, chosen, scored)


def score_batches(
    rows: Iterable[Row],
    profile: Profile,
    metrics: Mapping[str, Metric],
    keep_pairs: bool,
    jobs: int | None,
    receive: Callable[[Scored], None],
    origins: Origins = _UNNAMED,
) -> None:
    """`origins` names the file and system in the message of a limit."""
    if jobs == 1:
        for batch in in_batches(rows, origins):
            receive(score_rows(profile, metrics, keep_pairs, origins, batch))
        return
    from normwer.base.pipeline import Pipeline
    from normwer.scoring.vocabularies import Vocabularies

    share = Vocabularies().share

    def receive_copy(scored: Scored) -> None:
        share(batch for _, batches in scored for batch in batches)
        receive(scored)

    with Pipeline(partial(score_rows, profile, metrics, keep_pairs, origins), jobs) as pipeline:
        for batch in in_batches(rows, origins):
            pipeline.put(batch, receive_copy)
