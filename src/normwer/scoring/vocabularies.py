"""Each batch from a worker brings a copy of that worker's vocabulary, which can outweigh the batch."""

from collections.abc import Iterable
from operator import eq

from normwer.scoring.alignment.batch import Batch


class Vocabularies:
    """A vocabulary only grows, so one list can stand for all its copies."""

    def __init__(self) -> None:
        self._known: list[list[str]] = []

    def share(self, batches: Iterable[Batch]) -> None:
        for batch in batches:
            batch.vocabulary = self._longest(batch.vocabulary)
            self.share(inner for inner in vars(batch).values() if isinstance(inner, Batch))

    def _longest(self, vocabulary: list[str]) -> list[str]:
        for known in reversed(self._known):
            if all(map(eq, known, vocabulary)):
                known += vocabulary[len(known) :]
                return known
        self._known.append(list(vocabulary))
        return self._known[-1]
