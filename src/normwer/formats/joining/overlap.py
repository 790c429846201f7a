"""Which rows make up one recording, and whether its speakers talk at once."""

from collections.abc import Iterable
from operator import attrgetter

from normwer.utterance import Row, Turn, Utterance

# In seconds. Times that were rounded, or added up from durations, overlap by less.
_LEAST_OVERLAP = 0.011


def recording_of(reference: Utterance) -> str:
    """The name of its recording, which may be its own. All segments that name none are one recording."""
    if (name := (reference.fields or {}).get("recording")) is not None:
        return str(name)
    return reference.id if reference.has_turns else ""


def names_speakers(utterances: Iterable[Utterance]) -> bool:
    return any(turn.speaker for utterance in utterances for turn in utterance.each_turn())


def has_words(utterances: Iterable[Utterance]) -> bool:
    return any(utterance.text.strip() for utterance in utterances)


def has_overlap(rows: Iterable[Row]) -> bool:
    """Whether the reference's turns overlap, and every side that has words names speakers."""
    rows = [row for row in rows if "start" in (row[0].fields or ()) or row[0].has_turns]
    sides = [side for side in zip(*rows, strict=True) if has_words(side)]
    if len(sides) < 2 or not all(map(names_speakers, sides)):
        return False
    recordings: dict[str, list[Turn]] = {}
    for said, *_ in rows:
        # Times say nothing about segments that are not known to be of one recording.
        if name := recording_of(said):
            recordings.setdefault(name, []).extend(said.each_turn())
    return any(map(turns_overlap, recordings.values()))


def turns_overlap(turns: Iterable[Turn]) -> bool:
    """Whether one speaker starts before another has finished."""
    timed = [turn for turn in turns if turn.start is not None and turn.speaker and turn.text.strip()]
    # Of the turns so far, the one that ends last.
    speaker, reached = "", float("-inf")
    for turn in sorted(timed, key=attrgetter("start")):
        if turn.speaker != speaker and reached - (turn.start or 0.0) > _LEAST_OVERLAP:
            return True
        if turn.end is not None and turn.end > reached:
            speaker, reached = turn.speaker, turn.end
    return False
