"""A batch whose counts and alignments are sclite's."""

from collections.abc import Sequence
from functools import cache, cached_property

from normwer.normalizers.alternations import NULL
from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.loading.conventions import Conventions
from normwer.normalizers.loading.sclite_conventions import ScliteConventions
from normwer.scoring.alignment.batch import Batch, Side
from normwer.scoring.alignment.sclite.matcher import Aligned, Matcher
from normwer.scoring.alignment.sclite.network import Transcript, spelled_out
from normwer.scoring.alignment.sclite.words import characters_in
from normwer.scoring.coding import Codec
from normwer.scoring.counts import CountColumns
from normwer.utterance import Utterance

Written = tuple[Utterance, Transcript]


class ScliteBatch(Batch):
    """Characters are aligned apart from words, as by `sclite -c`, and may take other choices."""

    def __init__(
        self,
        pairs: Sequence[tuple[Written, Written]],
        aligned: list[Aligned],
        vocabulary: list[str],
        conventions: Conventions,
    ) -> None:
        super().__init__(
            Side([pair[0][0] for pair in pairs], [each.reference for each in aligned]),
            Side([pair[1][0] for pair in pairs], [each.hypothesis for each in aligned]),
            vocabulary,
            {},
            conventions.spaces,
        )
        self._pairs, self._aligned = pairs, aligned
        self._switches = conventions.sclite or ScliteConventions()

    @cached_property
    def words(self) -> CountColumns:
        return _counted(self._aligned)

    @cached_property
    def characters(self) -> CountColumns:
        # sclite never counts spaces, so a profile that does gets the usual count along the paths chosen.
        return super().characters if self.spaces else _counted(self._spelled[0])

    def character_errors(self) -> tuple[list[int], list[int]]:
        return self.characters.errors, self.characters.reference

    def operations(self, index: int) -> str:
        return self._aligned[index].operations

    def units(self, index: int, unit: str) -> tuple[Sequence[str], Sequence[str]]:
        if unit == "words" or self.spaces:
            return super().units(index, unit)
        aligned, vocabulary = self._spelled
        reference, hypothesis, _ = aligned[index]
        return reference.translate(vocabulary).split(), hypothesis.translate(vocabulary).split()

    def operations_in(self, index: int, unit: str) -> str:
        if unit == "words" or self.spaces:
            return super().operations_in(index, unit)
        return self._spelled[0][index].operations

    @cached_property
    def _spelled(self) -> tuple[list[Aligned], list[str]]:
        codec = Codec(Normalizer(Chain([])))
        matcher, null = Matcher(codec.words, self._switches), codec.code(NULL)

        @cache
        def spell(word: str) -> str:
            return codec.code(" ".join(characters_in(self.text(word), self._switches)))

        def is_unit(word: str) -> bool:
            return spell(word).translate(codec.words) == word.translate(self.vocabulary)

        def spelled(transcript: Transcript) -> Transcript:
            return spelled_out(transcript, spell, is_unit, null)

        aligned = [
            matcher.align(spelled(said), spelled(heard), utterance.id)
            for (utterance, said), (_, heard) in self._pairs
        ]
        return aligned, codec.words


def _counted(aligned: list[Aligned]) -> CountColumns:
    return CountColumns(
        [len(each.reference) for each in aligned],
        [len(each.hypothesis) for each in aligned],
        [each.errors for each in aligned],
        [each.operations.count("S") for each in aligned],
    )
