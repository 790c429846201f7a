"""Error counts: frozen values that add."""

from math import nan
from typing import Literal

import msgspec

Unit = Literal["words", "characters", "mixed"]
"""What a rate counts. `mixed` is the characters of scripts without spaces, and the words of the others."""
ERROR_RATES = {"words": "wer", "characters": "cer", "mixed": "mixed"}


def ratio(part: float, whole: float) -> float:
    """A rate over nothing is undefined."""
    return part / whole if whole else nan


class Counts(msgspec.Struct, frozen=True, gc=False):
    correct: int = 0
    substitutions: int = 0
    deletions: int = 0
    insertions: int = 0

    def __post_init__(self) -> None:
        if min(self.correct, self.substitutions, self.deletions, self.insertions) < 0:
            raise ValueError(f"counts cannot be negative: {self}")

    @property
    def reference(self) -> int:
        return self.correct + self.substitutions + self.deletions

    @property
    def hypothesis(self) -> int:
        return self.correct + self.substitutions + self.insertions

    @property
    def errors(self) -> int:
        return self.substitutions + self.deletions + self.insertions

    @property
    def rate(self) -> float:
        return ratio(self.errors, self.reference)

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.correct + other.correct,
            self.substitutions + other.substitutions,
            self.deletions + other.deletions,
            self.insertions + other.insertions,
        )

    def to_dict(self) -> dict[str, int]:
        return {"reference": self.reference, **msgspec.structs.asdict(self)}


def counts_of(reference: int, hypothesis: int, errors: int, substitutions: int) -> Counts:
    """The two lengths fix how the other errors divide into deletions and insertions."""
    deletions = (errors - substitutions + reference - hypothesis) // 2
    correct = reference - substitutions - deletions
    return Counts(correct, substitutions, deletions, errors - substitutions - deletions)


class CountColumns(msgspec.Struct):
    """The counts of many utterances, a list for each quantity."""

    reference: list[int]
    hypothesis: list[int]
    errors: list[int]
    substitutions: list[int]

    def __getitem__(self, index: int) -> Counts:
        return counts_of(*(column[index] for column in msgspec.structs.astuple(self)))

    def total(self) -> Counts:
        return counts_of(*map(sum, msgspec.structs.astuple(self)))
