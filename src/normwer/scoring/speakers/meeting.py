"""One recording as one system heard it, aligned in two ways: speaker by speaker, and whoever speaks.

A *stream* is all the words of one speaker. Errors are kept for each turn of the reference, so that they add
up by row and by speaker alike.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, pairwise, repeat
from operator import sub
from typing import NamedTuple

from msgspec.structs import replace

from normwer.formats.joining.overlap import recording_of, turns_overlap
from normwer.formats.readers.timing import speaker_on
from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.distance import error_total, operations
from normwer.scoring.counts import Counts, counts_of
from normwer.scoring.metric import Assignment
from normwer.scoring.speakers.assignment import aligned, assign, cheapest
from normwer.scoring.speakers.ordering import Words, coded, in_reference_order
from normwer.scoring.speakers.turns import count_operations, merged_turns, stretches_at, text_of, turn_edges
from normwer.utterance import Turn, Utterance


class SpeakerlessAlignment(NamedTuple):
    """The words of all speakers in one row, on each side."""

    said: Words
    heard: Words
    operations: str

    def steps(self) -> Iterator[tuple[str, int, int | None]]:
        """Each operation, with the reference's turn that it falls in, and the hypothesis's if it has one."""
        said, heard = iter(self.said.turns), iter(self.heard.turns)
        turn = self.said.turns[0] if self.said.turns else 0
        for kind in self.operations:
            turn = turn if kind == "I" else next(said)
            yield kind, turn, None if kind == "D" else next(heard)


class Side:
    """The turns of one side's rows. They are numbered row by row, and `order` has them as spoken."""

    def __init__(self, utterances: list[Utterance], turns_by_row: Sequence[Sequence[Turn]]) -> None:
        self.turns = [turn for own in turns_by_row for turn in own]
        edges = accumulate(map(len, turns_by_row), initial=0)
        self.by_row = [list(range(start, end)) for start, end in pairwise(edges)]
        self.order = [number for number, turn in enumerate(self.turns) if turn.text.strip()]
        if len(utterances) > 1 and all(self.turns[number].start is not None for number in self.order):
            self.order.sort(key=lambda number: self.turns[number].start or 0.0)
        self.by_speaker: dict[str, list[int]] = {}
        for number in self.order:
            self.by_speaker.setdefault(self.turns[number].speaker, []).append(number)
        self._alternations = any(each.alternations for each in utterances)

    def stream(self, speaker: str | None, id: str) -> Utterance:
        turns = [self.turns[number] for number in self.numbers_of(speaker)]
        return Utterance(id, text_of(turns), None, (), self._alternations)

    def numbers_of(self, speaker: str | None) -> list[int]:
        return [] if speaker is None else self.by_speaker[speaker]

    def words(self, groups: list[list[int]], units: list[Sequence[str]], profile: Profile) -> list[Words]:
        """For each group of turns that was scored as one text: its `units`, each with its turn."""
        found = []
        for numbers, own in zip(groups, units, strict=True):
            edges = turn_edges([self.turns[number] for number in numbers], own, profile)
            turns = chain.from_iterable(map(repeat, numbers, map(sub, edges[1:], edges)))
            found.append(Words(list(own), list(turns)))
        return found

    def with_words(self, groups: list[Words]) -> list[tuple[Turn, list[str]]]:
        """The turns that have any of these words, as spoken."""
        by_turn: dict[int, list[str]] = {}
        for unit, number in zip(*Words.joined(groups), strict=True):
            by_turn.setdefault(number, []).append(unit)
        return [(self.turns[number], by_turn[number]) for number in self.order if number in by_turn]


class Meeting:
    """`rows` are those of the batch that make up the recording. `heard` may cut their hypotheses finer."""

    def __init__(
        self, name: str, batch: Batch, rows: list[int], profile: Profile, heard: Sequence[Sequence[Turn]] = ()
    ) -> None:
        self.name, self.rows, self._batch, self._profile = name, rows, batch, profile
        self._references = references = [batch.references[row] for row in rows]
        hypotheses = [batch.hypotheses[row] for row in rows]
        self.said = Side(references, list(map(merged_turns, references)))
        self.heard = Side(hypotheses, heard or _heard_turns(references, hypotheses))

    @cached_property
    def speakers(self) -> list[tuple[str | None, str | None]]:
        """Each of the reference's with the system's that stands for it. None is nobody."""
        ours, theirs = list(self.said.by_speaker), list(self.heard.by_speaker)
        said = [self.said.stream(speaker, self.name) for speaker in ours]
        heard = [self.heard.stream(speaker, self.name) for speaker in theirs]
        chosen = assign(said, heard, self._profile)
        return [(None if r is None else ours[r], None if h is None else theirs[h]) for r, h in chosen]

    @cached_property
    def streams(self) -> Batch:
        """A row for each entry of `speakers`, or one of silence where nobody speaks."""
        said, heard = [], []
        for ours, theirs in self.speakers or [(None, None)]:
            id = f"{self.name} {ours or '-'}={theirs or '-'}".lstrip()
            said.append(self.said.stream(ours, id))
            heard.append(self.heard.stream(theirs, id))
        return aligned(said, heard, self._profile)

    def assignments(self) -> list[Assignment]:
        counts = self.streams.counts
        return [
            Assignment(self.name, *both, counts.errors[row], counts.reference[row])
            for row, both in enumerate(self.speakers)
        ]

    def counts_by_turn(self) -> list[Counts]:
        """The errors of the streams. Words of a speaker too many count where they were heard."""
        counts, unit = [Counts()] * len(self.said.turns), self._batch.unit
        for row, (ours, theirs) in enumerate(self.speakers):
            if numbers := self.said.numbers_of(ours):
                turns = [self.said.turns[number] for number in numbers]
                edges = turn_edges(turns, self.streams.units(row, unit)[0], self._profile)
                stretches = stretches_at(edges, self.streams.operations(row, unit))
                own = count_operations([each.operations for each in stretches])
                for place, number in enumerate(numbers):
                    counts[number] += own[place]
            elif size := self.streams.counts.hypothesis[row]:
                places = self._places_by_speaker.get(theirs or "") or [0]
                for number, inserted in Counter(places[k * len(places) // size] for k in range(size)).items():
                    counts[number] += counts_of(0, inserted, inserted, 0)
        return counts

    @cached_property
    def _places_by_speaker(self) -> dict[str, list[int]]:
        """For each of the system's speakers, the reference's turn that each of its words falls in."""
        places: dict[str, list[int]] = {}
        for _, turn, heard in self.speakerless.steps():
            if heard is not None:
                places.setdefault(self.heard.turns[heard].speaker, []).append(turn)
        return places

    @cached_property
    def _errors_as_given(self) -> int:
        return sum(map(self._batch.counts.errors.__getitem__, self.rows))

    @cached_property
    def _stream_errors(self) -> int:
        return sum(self.streams.counts.errors)

    @cached_property
    def reordered(self) -> tuple[Words, Words, int] | None:
        """The words in the reference's order with their errors, where that order is the better one."""
        if len(self.heard.by_speaker) < 2:
            return None
        turns = (turn for reference in self._references for turn in reference.each_turn())
        if self._stream_errors >= max(self._errors_as_given, 1) and not turns_overlap(turns):
            return None
        alignments = [pair.operations for pair in self.streams]
        speakers = {number: self.heard.turns[number].speaker for number in self.heard.order}
        streams = self._words_of_streams(self.said)
        said, heard = in_reference_order(*streams, alignments, self.said.order, speakers)
        errors = error_total(*coded(said.units, heard.units))
        # Where two people say the same at once, either order has no error, but only one has their speakers.
        wins_tie = errors == self._errors_as_given >= self._stream_errors
        return (said, heard, errors) if errors < self._errors_as_given or wins_tie else None

    @cached_property
    def speakerless(self) -> SpeakerlessAlignment:
        if self.reordered:
            ours, theirs, _ = self.reordered
            return SpeakerlessAlignment(ours, theirs, operations(*coded(ours.units, theirs.units)))
        said, heard = self._words_of_rows(self.said)
        letters = "".join([self._batch.operations(row, self._batch.unit) for row in self.rows])
        return SpeakerlessAlignment(Words.joined(said), Words.joined(heard), letters)

    def _words_of_rows(self, said: Side) -> tuple[list[Words], list[Words]]:
        units = [self._batch.units(row, self._batch.unit) for row in self.rows]
        return (
            said.words(said.by_row, [reference for reference, _ in units], self._profile),
            self.heard.words(self.heard.by_row, [hypothesis for _, hypothesis in units], self._profile),
        )

    def _words_of_streams(self, said: Side) -> tuple[list[Words], list[Words]]:
        units = [pair.units for pair in self.streams]
        ours = [said.numbers_of(speaker) for speaker, _ in self.speakers]
        theirs = [self.heard.numbers_of(speaker) for _, speaker in self.speakers]
        return (
            said.words(ours, [reference for reference, _ in units], self._profile),
            self.heard.words(theirs, [hypothesis for _, hypothesis in units], self._profile),
        )

    def words_by_turn(self) -> tuple[list[tuple[Turn, list[str]]], ...]:
        """On each side, the turns as they were given, with their scored words, from the better alignment."""
        said = Side(self._references, [each.each_turn() for each in self._references])
        if len(self.heard.by_speaker) > 1 and self._stream_errors < self._errors_as_given:
            words = self._words_of_streams(said)
        else:
            words = self._words_of_rows(said)
        return tuple(map(Side.with_words, (said, self.heard), words))

    def recognition_errors(self) -> int:
        """The errors that stay where nobody asks who spoke. The streams are one way to get no more."""
        fewest = min(self._errors_as_given, self._stream_errors)
        return min(fewest, self.reordered[2]) if fewest and self.reordered else fewest

    def recognition_errors_by_turn(self, counts: list[Counts]) -> list[int]:
        """`counts` are those of the streams."""
        if self.recognition_errors() == self._stream_errors:
            return [each.errors for each in counts]
        errors = Counter([turn for kind, turn, _ in self.speakerless.steps() if kind != "C"])
        return [errors[number] for number in range(len(counts))]

    def wrong_speakers_by_turn(self) -> list[tuple[int, int]]:
        """The aligned words that have the wrong speaker, under the best assignment for them, and all."""
        ours = {speaker: place for place, speaker in enumerate({t.speaker: 0 for t in self.said.turns})}
        theirs = {speaker: place for place, speaker in enumerate({t.speaker: 0 for t in self.heard.turns})}
        facing = Counter(
            (turn, theirs[self.heard.turns[heard].speaker])
            for kind, turn, heard in self.speakerless.steps()
            if heard is not None and kind != "I"
        )
        size = max(len(ours), len(theirs))
        costs = [[0] * size for _ in range(size)]
        for (turn, speaker), words in facing.items():
            costs[ours[self.said.turns[turn].speaker]][speaker] -= words
        right, found = cheapest(costs), [(0, 0)] * len(self.said.turns)
        for (turn, speaker), words in facing.items():
            is_wrong = right[ours[self.said.turns[turn].speaker]] != speaker
            found[turn] = found[turn][0] + words * is_wrong, found[turn][1] + words
        return found


def _heard_turns(references: list[Utterance], hypotheses: list[Utterance]) -> list[Sequence[Turn]]:
    """A row without a time takes its reference's start, and one without a speaker its reference's channel."""
    channels = [(reference.fields or {}).get("channel") for reference in references]
    found, has_channels = [], len(set(channels)) > 1
    for reference, hypothesis, channel in zip(references, hypotheses, channels, strict=True):
        turns = hypothesis.each_turn()
        if len(references) > 1 and turns[0].start is None:
            start = reference.each_turn()[0].start
            turns = [replace(turn, start=start) for turn in turns]
        if has_channels and not any(turn.speaker for turn in turns):
            turns = [replace(turn, speaker=speaker_on(channel)) for turn in turns]
        found.append(turns)
    return found


def meetings_in(batch: Batch, profile: Profile) -> list[Meeting]:
    rows: dict[str, list[int]] = {}
    for row, reference in enumerate(batch.references):
        rows.setdefault(recording_of(reference), []).append(row)
    return [Meeting(name, batch, own, profile) for name, own in rows.items()]
