"""The error rate on words that a vocabulary lacks."""

from collections.abc import Iterable, Sequence

from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Pair
from normwer.scoring.metrics.lists import File, as_words, digest, entries_of
from normwer.scoring.metrics.rates import Rate


class UnknownWordErrorRate(Rate):
    """Such words that were substituted, deleted or inserted, over those in the reference."""

    name = "oov"

    def __init__(self, vocabulary: File | Iterable[str]) -> None:
        rows = [entry.split() for entry in entries_of(vocabulary)]
        # Kaldi's words.txt and frequency lists have a number after each word.
        if all(len(row) == 2 and row[1].isdecimal() for row in rows):
            rows = [row[:1] for row in rows]
        self._entries = sorted(set(map(" ".join, rows)))

    def prepare(self, profile: Profile) -> None:
        self._known = frozenset(" ".join(as_words(self._entries, profile)).split())

    def statistics(self, pair: Pair) -> Sequence[float]:
        known = self._known
        unknown = sum([word not in known for word in pair.reference_words])
        if not unknown and known.issuperset(pair.hypothesis_words):
            return 0, 0
        wrong = [said or heard for kind, said, heard in pair.alignment if kind != "C"]
        return sum([word not in known for word in wrong]), unknown

    def fingerprint(self) -> str:
        return digest(self._entries)
