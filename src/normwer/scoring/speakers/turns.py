"""Cuts aligned pairs where the reference's speaker changes, so that each turn is a pair of its own."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

import regex

from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch, no_words
from normwer.scoring.alignment.distance import errors_in
from normwer.scoring.alignment.fitting import edges_among
from normwer.scoring.coding import Coded
from normwer.scoring.counts import CountColumns, Unit
from normwer.utterance import Turn, Utterance

# Raw text may be cut after a space and, in scripts without spaces, after a mark.
raw_words = regex.compile(r"(?<=\s|[^\P{P}\0-\u2fff])(?=\S)").split


class Stretch(NamedTuple):
    """A part of an alignment, with the units that it covers on each side."""

    operations: str
    said: slice
    heard: slice


def merged_turns(utterance: Utterance) -> list[Turn]:
    """Turns in a row of one speaker are one."""
    runs = [list(run) for _, run in groupby(utterance.each_turn(), attrgetter("speaker"))]
    return [Turn(run[0].speaker, text_of(run), run[0].start, run[-1].end) for run in runs]


def text_of(turns: Iterable[Turn]) -> str:
    return " ".join([turn.text for turn in turns if turn.text])


def turn_edges(turns: Sequence[Turn], units: Sequence[str], profile: Profile) -> list[int]:
    """Where each turn starts among the scored units of them all, and where the last ends."""
    if len(turns) < 2:
        return [0, len(units)]
    return edges_among(profile.normalize_all([turn.text for turn in turns]), units)


def stretches_at(edges: Sequence[int], operations: str) -> list[Stretch]:
    """An alignment cut at places in its reference. An insertion stays with the word before it."""
    # For each insertion, how many of the reference's units go before it.
    inserted = [i for kind, i, _ in errors_in(operations) if kind == "I"]
    cuts = [0, *(edge + bisect_left(inserted, edge + 1) for edge in edges[1:])]
    found, j = [], 0
    for (start, end), said in zip(pairwise(cuts), pairwise(edges), strict=True):
        own = operations[start:end]
        found.append(Stretch(own, slice(*said), slice(j, j := j + len(own) - own.count("D"))))
    return found


def count_operations(alignments: Sequence[str]) -> CountColumns:
    return CountColumns(
        [len(each) - each.count("I") for each in alignments],
        [len(each) - each.count("D") for each in alignments],
        [len(each) - each.count("C") for each in alignments],
        [each.count("S") for each in alignments],
    )


class TurnBatch(Batch):
    """A row for each of the `merged_turns` of a batch's references.

    Its alignments are cut from those of the `whole`, so in every unit its counts add up to the whole's.
    """

    def __init__(self, whole: Batch, profile: Profile) -> None:
        self.whole, self._profile = whole, profile
        self._turns = list(map(merged_turns, whole.references))
        self._cut: dict[Unit, list[tuple[Sequence[str], Sequence[str], str]]] = {}
        super().__init__([], [], [], [], whole.vocabulary, whole.unit, whole.spaces, lacks=whole.lacks)
        # Without its segmenter, a batch still has the normalizer's tokens.
        tokens = Batch(*_sides(whole), whole.vocabulary, "words", whole.spaces) if whole.lacks else whole
        for index, turns in enumerate(self._turns):
            stretches = self._stretches(tokens, index, "words")
            self.said += [Coded(whole.said[index][each.said]) for each in stretches]
            self.heard += [Coded(whole.heard[index][each.heard]) for each in stretches]
            self.references += _references(whole.references[index], turns)
            self.hypotheses += self._hypotheses(tokens, index, stretches)
        self.tokens = whole.tokens and TurnBatch(whole.tokens, profile)

    def _stretches(self, batch: Batch, index: int, unit: Unit) -> list[Stretch]:
        edges = turn_edges(self._turns[index], batch.units(index, unit)[0], self._profile)
        return stretches_at(edges, batch.operations(index, unit))

    def _hypotheses(self, batch: Batch, index: int, stretches: list[Stretch]) -> list[Utterance]:
        """The raw text that faces each turn."""
        heard = batch.hypotheses[index]
        if len(stretches) == 1:
            return [heard]
        words = raw_words(heard.text)
        edges = edges_among(self._profile.normalize_all(words), batch.units(index, "words")[1])
        cuts = [0, *(bisect_left(edges, each.heard.start) for each in stretches[1:]), len(words)]
        texts = ["".join(words[start:end]).strip() for start, end in pairwise(cuts)]
        return [Utterance(heard.id, text, heard.fields, (), heard.alternations) for text in texts]

    def _rows(self, unit: Unit) -> list[tuple[Sequence[str], Sequence[str], str]]:
        if unit not in self._cut:
            rows = []
            for index in range(len(self.whole)):
                said, heard = self.whole.units(index, unit)
                stretches = self._stretches(self.whole, index, unit)
                rows += [(said[each.said], heard[each.heard], each.operations) for each in stretches]
            self._cut[unit] = rows
        return self._cut[unit]

    def _counted(self, unit: Unit) -> CountColumns:
        return count_operations([operations for _, _, operations in self._rows(unit)])

    @cached_property
    def words(self) -> CountColumns:
        if self.lacks:
            raise no_words(self.lacks)
        return self._counted("words")

    @cached_property
    def characters(self) -> CountColumns:
        return self._counted("characters")

    @cached_property
    def mixed(self) -> CountColumns:
        return self._counted("mixed")

    def character_errors(self) -> tuple[list[int], list[int]]:
        return self.characters.errors, self.characters.reference

    def units(self, index: int, unit: Unit) -> tuple[Sequence[str], Sequence[str]]:
        return self._rows(unit)[index][:2]

    def operations(self, index: int, unit: Unit) -> str:
        return self._rows(unit)[index][2]


def _sides(batch: Batch) -> tuple[list[Utterance], list[Utterance], list[Coded], list[Coded]]:
    return batch.references, batch.hypotheses, batch.said, batch.heard


def _references(reference: Utterance, turns: list[Turn]) -> list[Utterance]:
    """Each has its speaker as a field. One that the whole has, as from a table of metadata, holds for all."""
    fields = reference.fields or {}
    texts = [reference.text] if len(turns) == 1 else [turn.text for turn in turns]
    return [
        Utterance(reference.id, text, {"speaker": turn.speaker, **fields}, (), reference.alternations)
        for turn, text in zip(turns, texts, strict=True)
    ]
