"""The matches that normalization created: raw spans that differ and were scored as correct."""

from collections import Counter
from collections.abc import Iterable

from normwer.analysis.alignments import Alignment
from normwer.analysis.pieces import Piece
from normwer.normalizers.profile import Profile
from normwer.scoring.aligners import aligner_for
from normwer.scoring.scorer import in_batches
from normwer.utterance import Utterance

RawPair = tuple[str, str]


class Matches:
    def __init__(self, alignments: Iterable[Alignment], profile: Profile) -> None:
        found: Counter[tuple[tuple[Piece, ...], tuple[Piece, ...]]] = Counter()
        for alignment in alignments:
            if alignment.pair.reference.text != alignment.pair.hypothesis.text:
                found.update(
                    [
                        (tuple(said), tuple(heard))
                        for said, heard, operations in alignment.columns()
                        if said != heard and not operations.strip("C")
                    ]
                )
        self._counts: Counter[RawPair] = Counter()
        self._steps: dict[RawPair, set[str]] = {}
        for (said, heard), count in found.items():
            if (pair := (_raw(said), _raw(heard)))[0] != pair[1]:
                self._counts[pair] += count
                steps = self._steps.setdefault(pair, set())
                steps.update(rule.partition(": ")[0] for piece in said + heard for rule in piece.rules)
        self._need_context = set(self._unmatched(profile))

    def lost_under(self, reduced: Profile, removed: Iterable[str]) -> Counter[RawPair]:
        """The matches that fail under a profile that lacks some steps.

        Each distinct pair of spans is scored alone. One that matched only in its context is
        put down to the steps that touched it there.
        """
        return Counter(
            {
                pair: self._counts[pair]
                for pair in self._unmatched(reduced)
                if pair not in self._need_context or not self._steps[pair].isdisjoint(removed)
            }
        )

    def _unmatched(self, profile: Profile) -> list[RawPair]:
        rows = ((Utterance("", said), Utterance("", heard)) for said, heard in self._counts)
        aligner, unit = aligner_for(profile), profile.conventions.unit
        errors = [n for part in in_batches(rows) for n in getattr(aligner.align(part)[0], unit).errors]
        return [pair for pair, count in zip(self._counts, errors, strict=True) if count]


def _raw(pieces: Iterable[Piece]) -> str:
    return "".join(piece.raw for piece in pieces).strip()
