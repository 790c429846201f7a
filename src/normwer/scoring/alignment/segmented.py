"""Scoring by a segmenter's words. Readings are reconciled first, on the normalizer's tokens."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from normwer.base.errors import missing_extra
from normwer.normalizers.profile import Profile
from normwer.normalizers.segmenters import Segmenter
from normwer.normalizers.segmenters.scripts import unspaced
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.boundaries import WordBoundaries
from normwer.scoring.alignment.cutting import cuts_of_long_pairs
from normwer.scoring.alignment.minimum import MinimumAligner
from normwer.scoring.coding import Coded, Vocabulary
from normwer.scoring.counts import Counts, Unit
from normwer.utterance import Row

# As in jieba's own files: a word, then perhaps a frequency and a tag.
_ENTRY = re.compile(r"(.*?)(?: +([0-9]{1,12}))?(?:(?<=[^ -~]|\d) +[a-z]{1,4})?", re.DOTALL)


class SegmentedBatch(Batch):
    """Its words are the segmenter's. `tokens` holds the same pairs as the normalizer cut them."""

    def __init__(self, tokens: Batch, said: list[Coded], heard: list[Coded], vocabulary: list[str]) -> None:
        sides = tokens.reference._replace(coded=said), tokens.hypothesis._replace(coded=heard)
        super().__init__(*sides, vocabulary, tokens.unit, tokens.spaces)
        self.tokens, self.cuts = tokens, cuts_of_long_pairs(said, heard)


class _UncountedWords:
    """They add nothing to a system's totals, and a metric that needs them learns what to install."""

    def __init__(self, extra: str) -> None:
        self._extra = extra

    def total(self) -> Counts:
        return Counts()

    def refuse(self, *_: object) -> NoReturn:
        raise missing_extra("finding the words of this language", self._extra)

    __getitem__ = refuse
    reference = hypothesis = errors = substitutions = property(refuse)


class CharacterBatch(Batch):
    """For a segmenter that is not installed: all that rests on characters works, and words are refused."""

    words: Any

    def __init__(self, tokens: Batch, extra: str) -> None:
        super().__init__(tokens.reference, tokens.hypothesis, tokens.vocabulary, tokens.unit, tokens.spaces)
        self.words = _UncountedWords(extra)

    def operations(self, index: int, unit: Unit) -> str:
        if unit == "words":
            self.words.refuse()
        return super().operations(index, unit)


class SegmentingAligner(MinimumAligner):
    def __init__(self, profile: Profile, kind: type[Segmenter]) -> None:
        super().__init__(profile)
        self._profile, self._extra = profile, kind.extra
        self._segmenter = kind(_dictionary(profile)) if kind.is_installed() else None
        if self._segmenter is None and profile.conventions.unit == "words":
            _UncountedWords(kind.extra).refuse()
        self._vocabulary = Vocabulary()

    def align(self, rows: Sequence[Row]) -> list[Batch]:
        batches = super().align(rows)
        if (segmenter := self._segmenter) is None:
            return [CharacterBatch(batch, self._extra) for batch in batches]
        with self._normalizer.lock:
            if self._vocabulary.is_full:
                self._vocabulary = Vocabulary()
            # By raw text, since each system may have taken another of several references.
            known: dict[str, WordBoundaries] = {}
            return [self._segmented(batch, segmenter, known) for batch in batches]

    def _segmented(self, batch: Batch, segmenter: Segmenter, known: dict[str, WordBoundaries]) -> Batch:
        code, references, hypotheses = self._vocabulary.code, [], []
        separate = self._profile.conventions.boundaries == "separate"
        for reference, said, hypothesis, heard in zip(*batch.reference, *batch.hypothesis, strict=True):
            if (boundaries := known.get(reference.text)) is None:
                words = self._words(segmenter, reference.text, batch.text(said))
                boundaries = known[reference.text] = WordBoundaries(words, code)
            references.append(boundaries.coded_words)
            if heard == said and not separate:
                hypotheses.append(boundaries.coded_words)
                continue
            text = batch.text(heard)
            alone = partial(self._words, segmenter, hypothesis.text, text)
            hypotheses.append(code(" ".join(alone() if separate else boundaries.carry_to(text, alone))))
        return SegmentedBatch(batch, references, hypotheses, self._vocabulary.words)

    def _words(self, segmenter: Segmenter, raw: str, normalized: str) -> list[str]:
        if segmenter.reads_spaces:
            # Normalizing loses the spaces, so they are carried over from the words normalized one by one.
            spaced = " ".join(map(unspaced, self._profile.normalize_all(raw.split())))
            whole = unspaced(normalized).split()
            normalized = " ".join(
                WordBoundaries(spaced.split(), self._vocabulary.code).carry_to(normalized, whole.copy)
            )
        return segmenter.words(normalized)


def _dictionary(profile: Profile) -> dict[str, int | None]:
    """The user's words as the profile writes them, since that is the text which the segmenter gets."""
    listed = profile.conventions.dictionary.words if profile.conventions.dictionary else []
    entries = [entry for line in listed if (entry := _ENTRY.fullmatch(line.strip()))]
    words = map(unspaced, profile.normalize_all([entry[1] for entry in entries]))
    return {
        word: int(entry[2]) if entry[2] else None for word, entry in zip(words, entries, strict=True) if word
    }
