"""Gathers a corpus's rows by recording, for the metrics that assign speakers."""

from collections.abc import Sequence

from normwer.base.errors import InputError, LimitError, option
from normwer.formats.joining.overlap import has_words, names_speakers, recording_of
from normwer.normalizers.engine.normalizer import MAX_CHARACTERS
from normwer.scoring.metric import RecordingMetric
from normwer.utterance import Corpus, Row, Utterance

MAX_SPEAKERS = 500


def by_recording(corpus: Corpus, metrics: Sequence[RecordingMetric]) -> list[list[Row]]:
    """The rows of each recording, in the order in which the recordings first appear."""
    rows = list(corpus.rows)
    recordings: dict[str, list[Row]] = {}
    for row in rows:
        recordings.setdefault(recording_of(row[0]), []).append(row)
    for side, utterances in enumerate(zip(*rows, strict=True)):
        asking = [metric.name for metric in metrics if not side or metric.needs_hypothesis_speakers]
        if asking and has_words(utterances) and not names_speakers(utterances):
            raise _no_speakers(asking[0], corpus, side)
        for name, own in recordings.items():
            if excess := _excess([row[side] for row in own]):
                where = f"recording {name}" if name else "the segments that name no recording"
                problem = f"{_whose(corpus, side)}, {where}: {metrics[0].name} takes at most {excess}"
                raise LimitError(problem, _file(corpus, side))
    return list(recordings.values())


def _excess(utterances: list[Utterance]) -> str:
    if (size := sum(len(each.text) + 1 for each in utterances) - 1) > MAX_CHARACTERS:
        return f"{MAX_CHARACTERS:,} characters, not {size:,}"
    speakers = {turn.speaker for each in utterances for turn in each.each_turn()}
    return f"{MAX_SPEAKERS} speakers, not {len(speakers):,}" if len(speakers) > MAX_SPEAKERS else ""


def _no_speakers(metric: str, corpus: Corpus, side: int) -> InputError:
    advice: str
    if not side:
        advice = "a column `speaker`, " + option("utt2spk") + " or a format with turns can give them"
    elif len(corpus.files) == 1:
        advice = "in a file that holds both sides, the system's are in a column `pred_speaker`"
    else:
        advice = "a column `speaker` or a format with turns can give them"
    problem = f"{metric} needs speakers, and {_whose(corpus, side)} names none; "
    return InputError(problem + advice, _file(corpus, side))


def _whose(corpus: Corpus, side: int) -> str:
    name = corpus.systems[side - 1]
    return "the reference" if not side else "the hypothesis" if name == "hypothesis" else f"system {name}"


def _file(corpus: Corpus, side: int) -> str | None:
    return corpus.files[min(side, len(corpus.files) - 1)] if corpus.files else None
