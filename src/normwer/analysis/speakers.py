"""A result with other rows: one for each turn of the reference, or one for each speaker's stream."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

from msgspec.structs import replace

from normwer.base.errors import InputError, option
from normwer.formats.joining.overlap import names_speakers, recording_of
from normwer.scoring.metric import OVERLAP_HEADLINE, RecordingMetric, choose_metrics
from normwer.scoring.results import Scores, SystemResult, Totals

AnyScores = TypeVar("AnyScores", bound=Scores)


def has_turns(result: Scores) -> bool:
    """Whether a reference names speakers for its words, and none for itself."""
    references = (said for batch in result.systems[0].batches for said in batch.references)
    return names_speakers(said for said in references if "speaker" not in (said.fields or ()))


def in_turns(result: Scores) -> Scores:
    """It has the metrics that a turn has a value of, and the totals of the whole."""
    from normwer.scoring.speakers.turns import TurnBatch

    metrics = {name: metric for name, metric in result.metric_objects.items() if metric.by_turn}
    systems = [
        replace(system, batches=[TurnBatch(batch, result.profile) for batch in system.batches])
        for system in result.systems
    ]
    return replace(result, metric_objects=metrics, systems=systems)


def with_values_in_groups(result: Scores, labels: Iterable[Hashable]) -> Scores:
    """Without the metrics that only whole recordings have, if the rows' `labels` part any recording."""
    metrics = result.metric_objects
    kept = {name: m for name, m in metrics.items() if not isinstance(m, RecordingMetric) or m.by_row}
    if len(kept) == len(metrics):
        return result
    recordings = [recording_of(pair.reference) for pair in result.systems[0].pairs]
    are_whole = len(set(zip(recordings, labels, strict=True))) == len(set(recordings))
    return result if are_whole else replace(result, metric_objects=kept)


def in_streams(result: AnyScores) -> AnyScores:
    """Each system has rows of its own, since it may have speakers too many."""
    from normwer.scoring.speakers.meeting import meetings_in

    result.require_pairs()
    if not any(isinstance(metric, RecordingMetric) for metric in result.metric_objects.values()):
        raise InputError(
            f"speakers have not been assigned; name {OVERLAP_HEADLINE} among the " + option("metrics")
        )
    metrics, systems = choose_metrics(None, result.profile), []
    for system in result.systems:
        absent, streams, missing = set(system.missing), [], []
        for batch in system.batches:
            for meeting in meetings_in(batch, result.profile):
                streams.append(meeting.streams)
                if all(batch.references[row].id in absent for row in meeting.rows):
                    missing += [said.id for said in meeting.streams.references]
        totals = sum((Totals.of(batch, metrics) for batch in streams), Totals())
        systems.append(SystemResult(system.name, totals, totals.values(metrics), streams, missing))
    return replace(result, metric_objects=metrics, systems=systems)
