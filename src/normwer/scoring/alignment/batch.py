"""Aligned utterances: by column for speed, and one pair at a time for convenience."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from normwer.base.errors import InputError, missing_extra
from normwer.normalizers.engine.patterns import Pattern
from normwer.scoring.alignment import distance
from normwer.scoring.alignment.parts import respaced
from normwer.scoring.coding import Coded, Vocabulary
from normwer.scoring.counts import CountColumns, Counts, Unit
from normwer.utterance import Utterance

SAID, HEARD = 0, 1
"""The places of the reference and of the hypothesis, wherever both are given."""


class Operation(NamedTuple):
    """`kind` is C, S, D or I. The side that has no word has None."""

    kind: str
    reference: str | None
    hypothesis: str | None


@dataclass(eq=False, repr=False)
class Batch:
    """One system's hypotheses, reconciled with their references. Everything else is worked out on request."""

    references: list[Utterance]
    hypotheses: list[Utterance]
    # Their words, as they are scored.
    said: list[Coded]
    heard: list[Coded]
    vocabulary: list[str]
    unit: Unit
    # Whether spaces count as characters, or a pattern for those that do not.
    spaces: bool | Pattern
    # Where the long pairs are cut, by their index. Until `words` is counted, these are guesses.
    cuts: dict[int, distance.Cuts] = field(default_factory=dict)
    # By index, and by a substitution's two words: the word that was misheard, where it is another reading's.
    misheard: dict[int, dict[tuple[str, str], str]] = field(default_factory=dict)
    # The indexes of the hypotheses that were rewritten to fit their references. None where that is not known.
    reconciled: list[int] | None = None
    # The characters of references. The batches of several systems share it.
    spelled: dict[Coded, str] = field(default_factory=dict)
    # Where a segmenter found the words: the same pairs as the normalizer cut them.
    tokens: "Batch | None" = None
    # Where the segmenter is not installed: the extra that has it. All that rests on characters still works.
    lacks: str = ""
    # What a family of metrics has worked out for this batch, under a key of its own.
    memo: dict[Hashable, Any] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return len(self.said)

    def __iter__(self) -> Iterator["Pair"]:
        return (Pair(self, index) for index in range(len(self)))

    def note_reconciled(self, index: int) -> None:
        if self.reconciled is not None:
            self.reconciled.append(index)

    def rows_reconciled(self) -> Sequence[int]:
        return range(len(self)) if self.reconciled is None else self.reconciled

    def coded(self, index: int) -> tuple[Coded, Coded]:
        return self.said[index], self.heard[index]

    def text(self, coded: Coded) -> str:
        return coded.translate(self.vocabulary)[:-1]

    def characters_of(self, coded: Coded) -> str:
        if isinstance(self.spaces, Pattern):
            return self.spaces.remove(self.text(coded))
        return self.text(coded) if self.spaces else self.text(coded).replace(" ", "")

    @cached_property
    def words(self) -> CountColumns:
        if self.lacks:
            raise no_words(self.lacks)
        return distance.count(self.said, self.heard, self.cuts)

    @cached_property
    def characters(self) -> CountColumns:
        return distance.count(*self._as_characters(), {})

    def _as_characters(self) -> tuple[list[str], list[str]]:
        spelled = self.spelled
        spelled.update([(each, self.characters_of(each)) for each in self.said if each not in spelled])
        references = list(map(spelled.__getitem__, self.said))
        return references, [spelled.get(each) or self.characters_of(each) for each in self.heard]

    @cached_property
    def _in_parts(self) -> "Batch":
        """The same pairs, with the units of `mixed` for words. No segmenter has a say in them."""
        from normwer.normalizers.segmenters.scripts import smallest_parts

        tokens, vocabulary = self.tokens or self, Vocabulary()
        said, heard = list[Coded](), list[Coded]()
        for index in range(len(self)):
            reference, hypothesis = (smallest_parts(tokens.text(side)) for side in tokens.coded(index))
            said.append(vocabulary.code(reference))
            heard.append(vocabulary.code(respaced(reference, hypothesis)))
        return Batch(self.references, self.hypotheses, said, heard, vocabulary.words, "words", self.spaces)

    @property
    def mixed(self) -> CountColumns:
        return self._in_parts.words

    @property
    def counts(self) -> CountColumns:
        """In the profile's unit."""
        columns: CountColumns = getattr(self, self.unit)
        return columns

    def character_errors(self) -> tuple[list[int], list[int]]:
        """Errors and reference lengths. Without the split into S, D and I they take far less time."""
        if self.unit == "characters":  # Then they are split anyway.
            return self.characters.errors, self.characters.reference
        return self._character_totals

    @cached_property
    def _character_totals(self) -> tuple[list[int], list[int]]:
        references, hypotheses = self._as_characters()
        return list(map(distance.error_total, references, hypotheses)), list(map(len, references))

    def units(self, index: int, unit: Unit) -> tuple[Sequence[str], Sequence[str]]:
        """The reference and the hypothesis in one of the units."""
        if unit == "mixed":
            return self._in_parts.units(index, "words")
        said, heard = self.coded(index)
        if unit == "words":
            return self.text(said).split(), self.text(heard).split()
        return self.characters_of(said), self.characters_of(heard)

    def alignments(self) -> list[str]:
        """The `operations` of every pair, in the profile's unit."""
        return self._alignments.split(" ")[:-1]

    @cached_property
    def _alignments(self) -> str:
        """One string takes half the memory of a list."""
        return "".join([self.operations(index, self.unit) + " " for index in range(len(self))])

    def operations(self, index: int, unit: Unit) -> str:
        """The alignment of those units, as a letter for each position: C, S, D or I."""
        if unit == "mixed":
            return self._in_parts.operations(index, "words")
        said, heard = self.coded(index)
        if unit == "words":
            is_right = not self.words.errors[index]
            return "C" * len(said) if is_right else distance.operations(said, heard, self.cuts.get(index))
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
        return self.batch.references[self.index]

    @property
    def hypothesis(self) -> Utterance:
        return self.batch.hypotheses[self.index]

    @property
    def reference_words(self) -> list[str]:
        return self.batch.text(self.batch.said[self.index]).split()

    @property
    def hypothesis_words(self) -> list[str]:
        """Normalized, and reconciled with the reference."""
        return self.batch.text(self.batch.heard[self.index]).split()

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


def no_words(extra: str) -> InputError:
    return missing_extra("finding the words of this language", extra)


def _lined_up(operations: str, reference: Sequence[str], hypothesis: Sequence[str]) -> Iterator[Operation]:
    said, heard = iter(reference), iter(hypothesis)
    for kind in operations:
        yield Operation(kind, None if kind == "I" else next(said), None if kind == "D" else next(heard))
