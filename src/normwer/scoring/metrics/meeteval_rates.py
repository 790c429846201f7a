"""The speaker error rates that MeetEval works out, on the words as they are normalized and reconciled."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from importlib.util import find_spec
from math import inf, prod
from typing import Any

from normwer.base.errors import InputError, LimitError, missing_extra
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.counts import Counts
from normwer.scoring.metric import Columns, as_number
from normwer.scoring.metrics.speakers import SpeakerErrorRate, statistics_of
from normwer.scoring.speakers.meeting import Meeting, meetings_in
from normwer.utterance import Turn

DEFAULT_COLLAR = 5
# MeetEval's own limits.
MAX_SPEAKERS, MAX_STREAMS = 20, 10
# Of the exact search for ORC-WER. Each takes 16 bytes.
MAX_STATES = 100_000_000

_Spoken = list[tuple[Turn, list[str]]]
"""Turns in the order spoken, each with its scored words."""


class _ByMeetEval(SpeakerErrorRate):
    # MeetEval gives one count for a recording, which cannot be shared out among rows or turns.
    by_row = by_turn = False
    _setting: str

    def __init__(self, feature: str) -> None:
        if not find_spec("meeteval"):
            raise missing_extra(feature, "meeteval")

    def columns(self, batch: Batch) -> Columns:
        if (key := (type(self).__name__, self._setting)) not in batch.memo:
            counts = [Counts()] * len(batch)
            with _without_warnings():
                for meeting in meetings_in(batch, self.profile):
                    counts[meeting.rows[0]] = self._counts(meeting)
            batch.memo[key] = list(zip(*map(statistics_of, counts), strict=True))
        columns: Columns = batch.memo[key]
        return columns

    def _counts(self, meeting: Meeting) -> Counts:
        said, heard = meeting.words_by_turn()
        if not (said and heard):
            return Counts(deletions=_length(said), insertions=_length(heard))
        found = self._error_rate(said, heard, meeting.name)
        correct = found.length - found.substitutions - found.deletions
        return Counts(correct, found.substitutions, found.deletions, found.insertions)

    def _error_rate(self, said: _Spoken, heard: _Spoken, recording: str) -> Any:
        raise NotImplementedError

    def fingerprint(self) -> str:
        return f"{self._setting},meeteval-{version('meeteval')}"


class TimeConstrainedErrorRate(_ByMeetEval):
    """As cpWER, where words match only within a `collar` of seconds."""

    def __init__(self, collar: str | float = DEFAULT_COLLAR) -> None:
        super().__init__("tcpwer")
        self._collar = as_number(collar)
        if not 0 <= self._collar < inf:
            raise InputError(f"tcpwer takes a collar in seconds, as in tcpwer=5, not {collar!r}")
        self._setting = f"{self._collar:g}s"

    def _error_rate(self, said: _Spoken, heard: _Spoken, recording: str) -> Any:
        from meeteval.wer import time_constrained_minimum_permutation_word_error_rate

        for side, spoken in (("reference", said), ("hypothesis", heard)):
            if any(turn.start is None or turn.end is None for turn, _ in spoken):
                problem = f"the {side} of {recording} lacks them; cpwer needs none"
                raise InputError(f"{self.name} needs a start and an end for every turn, and {problem}")
            if (speakers := len(_stream_lengths(spoken))) > MAX_SPEAKERS:
                raise LimitError(f"{self.name} takes {MAX_SPEAKERS} speakers, and the {side} has {speakers}")
        sides = _segments(said, timed=True), _segments(heard, timed=True)
        return time_constrained_minimum_permutation_word_error_rate(*sides, collar=self._collar)


class ReferenceCombinationErrorRate(_ByMeetEval):
    """Each of the reference's turns may go to any of the system's speakers, so attribution costs nothing."""

    needs_hypothesis_speakers = False

    def __init__(self, search: str = "exact") -> None:
        super().__init__("orcwer")
        if search not in ("exact", "greedy"):
            raise InputError(f"orcwer searches in one of two ways, exact or greedy, not {search!r}")
        self._setting = search

    def _error_rate(self, said: _Spoken, heard: _Spoken, recording: str) -> Any:
        from meeteval.wer.wer.orc import greedy_orc_word_error_rate, orc_word_error_rate

        lengths, is_exact = _stream_lengths(heard), self._setting == "exact"
        if len(lengths) > MAX_STREAMS:
            raise LimitError(f"{self.name} takes {MAX_STREAMS} speakers of a system, not {len(lengths)}")
        if is_exact and (len(said) + 1) * prod(length + 1 for length in lengths) > MAX_STATES:
            size = f"{len(said):,} turns against {' x '.join(f'{length:,}' for length in lengths)} words"
            raise LimitError(f"{size} are more than the {MAX_STATES:,} states of orcwer; use orcwer=greedy")
        search = orc_word_error_rate if is_exact else greedy_orc_word_error_rate
        return search(_segments(said), _segments(heard), reference_sort=False, hypothesis_sort=False)


@contextmanager
def _without_warnings() -> Iterator[None]:
    """MeetEval logs remarks on times for each recording, and on options that users do not have here."""
    logger = logging.getLogger("preprocess")
    was_disabled, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = was_disabled


def _length(spoken: _Spoken) -> int:
    return sum(len(words) for _, words in spoken)


def _stream_lengths(spoken: _Spoken) -> list[int]:
    lengths: dict[str, int] = {}
    for turn, words in spoken:
        lengths[turn.speaker] = lengths.get(turn.speaker, 0) + len(words)
    return list(lengths.values())


def _segments(spoken: _Spoken, timed: bool = False) -> Any:
    from meeteval.io import SegLST

    segments = []
    for turn, words in spoken:
        segment: dict[str, Any] = {
            "speaker": turn.speaker,
            # Where characters are the unit, a space may be one.
            "words": " ".join([word.replace(" ", "␣") for word in words]),
        }
        times: Sequence[Any] = turn.start, turn.end
        segments.append(segment | ({"start_time": times[0], "end_time": max(times)} if timed else {}))
    return SegLST(segments)
