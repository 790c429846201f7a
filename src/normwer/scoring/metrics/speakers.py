"""Metrics of who said what: the concatenated minimum-permutation error rate, and the wrong speakers."""

from collections.abc import Callable, Sequence
from functools import partial

from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.counts import Counts, counts_of
from normwer.scoring.metric import Assignment, Columns, Metric, RecordingMetric
from normwer.scoring.metrics.rates import Rate
from normwer.scoring.speakers.meeting import Meeting, meetings_in
from normwer.scoring.speakers.turns import TurnBatch

_Statistics = Sequence[int]


class SpeakerRate(Rate, RecordingMetric):
    def prepare(self, profile: Profile) -> None:
        self.profile = profile


class SpeakerErrorRate(SpeakerRate):
    """Its statistics are those that `statistics_of` gives."""

    def counts(self, totals: Sequence[float]) -> Counts:
        errors, reference, hypothesis, substitutions = map(round, totals or (0, 0, 0, 0))
        return counts_of(reference, hypothesis, errors, substitutions)


def statistics_of(counts: Counts) -> _Statistics:
    return counts.errors, counts.reference, counts.hypothesis, counts.substitutions


class ConcatenatedErrorRate(SpeakerErrorRate):
    """Each speaker's words against those of the system's speaker that fits best."""

    def columns(self, batch: Batch) -> Columns:
        return _concatenated(batch, self.profile)[0][:4]

    def assignments(self, batch: Batch) -> list[Assignment]:
        return _concatenated(batch, self.profile)[1]


class RecognitionShare(SpeakerRate):
    """The part of cpWER that stays where nobody asks who spoke."""

    is_detail = True

    def columns(self, batch: Batch) -> Columns:
        _, reference, _, _, recognition = _concatenated(batch, self.profile)[0]
        return recognition, reference


class AttributionShare(SpeakerRate):
    """The rest of cpWER."""

    is_detail = True

    def columns(self, batch: Batch) -> Columns:
        errors, reference, _, _, recognition = _concatenated(batch, self.profile)[0]
        return [all_errors - own for all_errors, own in zip(errors, recognition, strict=True)], reference


def concatenated_metrics() -> dict[str, Metric]:
    return {"": ConcatenatedErrorRate(), "recognition": RecognitionShare(), "attribution": AttributionShare()}


class WrongSpeakerRate(SpeakerRate):
    """Of the words that are correct or substituted, those that the system gives to the wrong speaker."""

    def columns(self, batch: Batch) -> Columns:
        if "wder" not in batch.memo:
            meetings = _meetings(batch, self.profile)
            batch.memo["wder"] = _columns(batch, meetings, Meeting.wrong_speakers_by_turn)
        columns: Columns = batch.memo["wder"]
        return columns


def _concatenated(batch: Batch, profile: Profile) -> tuple[Columns, list[Assignment]]:
    """The statistics of the streams with the recognition errors after them, and the assignments."""
    if "cpwer" not in batch.memo:
        meetings = _meetings(batch, profile)
        columns = _columns(batch, meetings, partial(_errors, by_turn=isinstance(batch, TurnBatch)))
        batch.memo["cpwer"] = columns, [each for meeting in meetings for each in meeting.assignments()]
    found: tuple[Columns, list[Assignment]] = batch.memo["cpwer"]
    return found


def _errors(meeting: Meeting, by_turn: bool) -> list[_Statistics]:
    if len(meeting.rows) == 1 and not by_turn:
        # Only the sum is wanted, which needs no path through any alignment.
        return [(*statistics_of(meeting.streams.counts.total()), meeting.recognition_errors())]
    counts = meeting.counts_by_turn()
    recognition = meeting.recognition_errors_by_turn(counts)
    return [(*statistics_of(own), errors) for own, errors in zip(counts, recognition, strict=True)]


def _meetings(batch: Batch, profile: Profile) -> list[Meeting]:
    return meetings_in(batch.whole if isinstance(batch, TurnBatch) else batch, profile)


def _columns(
    batch: Batch, meetings: list[Meeting], of_turns: Callable[[Meeting], Sequence[_Statistics]]
) -> Columns:
    """From the statistics of each meeting's turns to those of the batch's rows, which may be turns too."""
    by_row: dict[int, Sequence[_Statistics]] = {}
    for meeting in meetings:
        found = of_turns(meeting)
        for row, numbers in zip(meeting.rows, meeting.said.by_row, strict=True):
            by_row[row] = found[numbers[0] : numbers[-1] + 1]
    rows = [by_row[row] for row in range(len(by_row))]
    if isinstance(batch, TurnBatch):
        return list(zip(*(turn for turns in rows for turn in turns), strict=True))
    return list(zip(*(map(sum, zip(*turns, strict=True)) for turns in rows), strict=True))
