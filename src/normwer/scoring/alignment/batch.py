"""Aligned utterances: by column for speed, and one pair at a time for convenience."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from normwer.normalizers.engine.patterns import Pattern
from normwer.scoring.alignment import cutting, distance
from normwer.scoring.counts import CountColumns, Counts
from normwer.utterance import Utterance


class Operation(NamedTuple):
    """`kind` is C, S, D or I. The side that has no word has None."""

    kind: str
    reference: str | None
    hypothesis: str | None


class Side(NamedTuple):
    utterances: Sequence[Utterance]
    # A character for each word: its index in the batch's vocabulary.
    coded: list[str]


class Batch:
    """One system's hypotheses, reconciled with their references. Everything else is worked out on request."""

    def __init__(
        self,
        reference: Side,
        hypothesis: Side,
        vocabulary: list[str],
        cuts: dict[int, cutting.Cuts],
        spaces: bool | Pattern,
    ) -> None:
        self.reference, self.hypothesis = reference, hypothesis
        self.vocabulary, self.cuts, self.spaces = vocabulary, cuts, spaces

    def __len__(self) -> int:
        return len(self.reference.coded)

    def __iter__(self) -> Iterator["Pair"]:
        return (Pair(self, index) for index in range(len(self)))

    def text(self, coded: str) -> str:
        return coded.translate(self.vocabulary)[:-1]

    def characters_of(self, coded: str) -> str:
        """`spaces` says whether spaces count, or is a pattern for those that do not."""
        if isinstance(self.spaces, Pattern):
            return self.spaces.remove(self.text(coded))
        return self.text(coded) if self.spaces else self.text(coded).replace(" ", "")

    @cached_property
    def words(self) -> CountColumns:
        return distance.count(self.reference.coded, self.hypothesis.coded, self.cuts)

    @cached_property
    def characters(self) -> CountColumns:
        sides = [list(map(self.characters_of, side.coded)) for side in (self.reference, self.hypothesis)]
        return distance.count(sides[0], sides[1], cutting.cuts_of_long_pairs(sides[0], sides[1]))

    def character_errors(self) -> tuple[list[int], list[int]]:
        """Errors and reference lengths. Without the split into S, D and I they take far less time."""
        references = list(map(self.characters_of, self.reference.coded))
        hypotheses = map(self.characters_of, self.hypothesis.coded)
        return list(map(distance.error_total, references, hypotheses)), list(map(len, references))

    def operations(self, index: int) -> str:
        """A letter for each position of the word alignment: C, S, D or I."""
        return distance.operations(
            self.reference.coded[index], self.hypothesis.coded[index], self.cuts.get(index)
        )

    def units(self, index: int, unit: str) -> tuple[Sequence[str], Sequence[str]]:
        """The reference and the hypothesis as words or as characters."""
        said, heard = self.reference.coded[index], self.hypothesis.coded[index]
        if unit == "words":
            return self.text(said).split(), self.text(heard).split()
        return self.characters_of(said), self.characters_of(heard)

    def operations_in(self, index: int, unit: str) -> str:
        """The alignment of those units."""
        if unit == "words":
            return self.operations(index)
        said, heard = ("".join(side) for side in self.units(index, unit))
        return distance.operations(said, heard, cutting.cuts_of_long_pairs([said], [heard]).get(0))


class Pair:
    """One utterance as one system heard it."""

    __slots__ = ("batch", "index")

    def __init__(self, batch: Batch, index: int) -> None:
        self.batch, self.index = batch, index

    @property
    def id(self) -> str:
        return self.reference.id

    @property
    def reference(self) -> Utterance:
        return self.batch.reference.utterances[self.index]

    @property
    def hypothesis(self) -> Utterance:
        return self.batch.hypothesis.utterances[self.index]

    @property
    def reference_words(self) -> list[str]:
        return self.batch.text(self.batch.reference.coded[self.index]).split()

    @property
    def hypothesis_words(self) -> list[str]:
        """Normalized, and reconciled with the reference."""
        return self.batch.text(self.batch.hypothesis.coded[self.index]).split()

    @property
    def words(self) -> Counts:
        return self.batch.words[self.index]

    @property
    def characters(self) -> Counts:
        return self.batch.characters[self.index]

    @property
    def operations(self) -> str:
        return self.batch.operations(self.index)

    @property
    def alignment(self) -> list[Operation]:
        said, heard = iter(self.reference_words), iter(self.hypothesis_words)
        return [
            Operation(kind, None if kind == "I" else next(said), None if kind == "D" else next(heard))
            for kind in self.operations
        ]

    def __repr__(self) -> str:
        return f"<Pair {self.id!r} {self.words}>"
