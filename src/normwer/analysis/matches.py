"""The matches that normalization created: raw spans that differ and were scored as correct."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, compress

from normwer.analysis.alignments import Alignment
from normwer.analysis.pieces import Piece
from normwer.analysis.rescoring import count_rows
from normwer.analysis.touched import has_braces, steps_touching
from normwer.normalizers.profile import Profile
from normwer.utterance import Utterance

RawPair = tuple[str, str]


class Matches:
    def __init__(self, alignments: Iterable[Alignment], profile: Profile) -> None:
        found: Counter[tuple[tuple[Piece, ...], tuple[Piece, ...]]] = Counter()
        is_sclite = profile.conventions.aligner == "sclite"
        for alignment in alignments:
            sides = alignment.pair.reference, alignment.pair.hypothesis
            # A span of an alternation cannot be scored alone. To sclite, all braces are alternations.
            has_choices = any(has_braces(side.text) and (side.alternations or is_sclite) for side in sides)
            if sides[0].text != sides[1].text and not has_choices:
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
        # Each distinct pair of spans is scored alone. One that matched only in its context is put down to
        # the steps that touched it there.
        in_context = set(_unmatched(list(self._counts), profile))
        touching = steps_touching(profile, chain.from_iterable(self._counts))
        for pair in self._counts.keys() - in_context:
            self._steps[pair] = {*touching[pair[0]], *touching[pair[1]]}

    def lost_under(self, reduced: Profile, removed: Collection[str]) -> Counter[RawPair]:
        """The matches that fail under a profile that lacks some steps."""
        touched = [pair for pair, steps in self._steps.items() if not steps.isdisjoint(removed)]
        return Counter({pair: self._counts[pair] for pair in _unmatched(touched, reduced)})


def _unmatched(pairs: list[RawPair], profile: Profile) -> Iterator[RawPair]:
    rows = ((Utterance("", said), Utterance("", heard)) for said, heard in pairs)
    return compress(pairs, chain.from_iterable(counts.errors for counts in count_rows(rows, profile)))


def _raw(pieces: Iterable[Piece]) -> str:
    return "".join(piece.raw for piece in pieces).strip()
