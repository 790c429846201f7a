"""An aligned utterance in either of the units that a profile can count: words or characters."""

from collections.abc import Sequence

from normwer.scoring import alignment
from normwer.scoring.batch import Batch


def units_of(batch: Batch, coded: str, unit: str) -> Sequence[str]:
    return batch.text(coded).split() if unit == "words" else batch.characters_of(coded)


def operations_of(batch: Batch, index: int, unit: str) -> str:
    """A letter for each position of the alignment: C, S, D or I."""
    if unit == "words":
        return batch.operations(index)
    said, heard = (batch.characters_of(side.coded[index]) for side in (batch.reference, batch.hypothesis))
    return alignment.operations(said, heard, alignment.cuts_of_long_pairs([said], [heard]).get(0))
