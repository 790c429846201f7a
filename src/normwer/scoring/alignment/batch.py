"""Aligned utterances: by column for speed, and one pair at a time for convenience."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from normwer.normalizers.engine.patterns import Pattern
from normwer.scoring.alignment import distance
from normwer.scoring.alignment.cutting import Cuts, cuts_of_long_pairs
from normwer.scoring.coding import Coded
from normwer.scoring.counts import CountColumns, Counts, Unit
from normwer.utterance import Utterance


class Operation(NamedTuple):
    """`kind` is C, S, D or I. The side that has no word has None."""

    kind: str
    reference: str | None
    hypothesis: str | None


class BatchSide(NamedTuple):
    utterances: list[Utterance]
    coded: list[Coded]


class Batch:
    """One system's hypotheses, reconciled with their references. Everything else is worked out on request."""

    def __init__(
        self,
        reference: BatchSide,
        hypothesis: BatchSide,
        vocabulary: list[str],
        unit: Unit,
        spaces: bool | Pattern,
    ) -> None:
        self.reference, self.hypothesis = reference, hypothesis
        self.vocabulary, self.unit, self.spaces = vocabulary, unit, spaces
        # The aligner adds an entry for each long pair.
        self.cuts: dict[int, Cuts] = {}

    def __len__(self) -> int:
        return len(self.reference.coded)

    def __iter__(self) -> Iterator["Pair"]:
        return (Pair(self, index) for index in range(len(self)))

    def text(self, coded: Coded) -> str:
        return coded.translate(self.vocabulary)[:-1]

    def characters_of(self, coded: Coded) -> str:
        """`spaces` says whether spaces count, or is a pattern for those that do not."""
        if isinstance(self.spaces, Pattern):
            return self.spaces.remove(self.text(coded))
        return self.text(coded) if self.spaces else self.text(coded).replace(" ", "")

    @cached_property
    def words(self) -> CountColumns:
        return distance.count(self.reference.coded, self.hypothesis.coded, self.cuts)

    @cached_property
    def characters(self) -> CountColumns:
        said, heard = (
            list(map(self.characters_of, side.coded)) for side in (self.reference, self.hypothesis)
        )
        return distance.count(said, heard, cuts_of_long_pairs(said, heard))

    @property
    def counts(self) -> CountColumns:
        """In the profile's unit."""
        return self.words if self.unit == "words" else self.characters

    def character_errors(self) -> tuple[list[int], list[int]]:
        """Errors and reference lengths. Without the split into S, D and I they take far less time."""
        references = list(map(self.characters_of, self.reference.coded))
        hypotheses = map(self.characters_of, self.hypothesis.coded)
        return list(map(distance.error_total, references, hypotheses)), list(map(len, references))

    def units(self, index: int, unit: Unit) -> tuple[Sequence[str], Sequence[str]]:
        """The reference and the hypothesis as words or as characters."""
        said, heard = self.reference.coded[index], self.hypothesis.coded[index]
        if unit == "words":
            return self.text(said).split(), self.text(heard).split()
        return self.characters_of(said), self.characters_of(heard)

    def operations(self, index: int, unit: Unit) -> str:
        """The alignment of those units, as a letter for each position: C, S, D or I."""
        said, heard = self.reference.coded[index], self.hypothesis.coded[index]
        if unit == "words":
            return distance.operations(said, heard, self.cuts.get(index))
        return distance.operations(self.characters_of(said), self.characters_of(heard))


class Pair:
    """One utterance as one system heard it.

    `counts`, `units`, `operations` and iterating over it are in the profile's unit.
    """

    __slots__ = ("_operations", "batch", "index", "system")

    def __init__(self, batch: Batch, index: int, system: str = "") -> None:
        self.batch, self.index, self.system = batch, index, system
        self._operations: str | None = None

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
    def alignment(self) -> list[Operation]:
        """Word by word."""
        operations = self.batch.operations(self.index, "words")
        return list(_lined_up(operations, self.reference_words, self.hypothesis_words))

    @property
    def counts(self) -> Counts:
        return self.batch.counts[self.index]

    @property
    def units(self) -> tuple[Sequence[str], Sequence[str]]:
        return self.batch.units(self.index, self.batch.unit)

    @property
    def operations(self) -> str:
        if self._operations is None:
            self._operations = self.batch.operations(self.index, self.batch.unit)
        return self._operations

    def __iter__(self) -> Iterator[Operation]:
        return _lined_up(self.operations, *self.units)

    def __repr__(self) -> str:
        return f"<Pair {self.id!r} {self.words}>"


def _lined_up(operations: str, reference: Sequence[str], hypothesis: Sequence[str]) -> Iterator[Operation]:
    said, heard = iter(reference), iter(hypothesis)
    for kind in operations:
        yield Operation(kind, None if kind == "I" else next(said), None if kind == "D" else next(heard))
