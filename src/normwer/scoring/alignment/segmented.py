"""Scoring by a segmenter's words. Readings are reconciled first, on the normalizer's tokens."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from normwer.base.errors import missing_extra
from normwer.normalizers.profile import Profile
from normwer.normalizers.segmenters import Segmenter
from normwer.normalizers.segmenters.units import unspaced
from normwer.scoring.alignment.aligners import Aligner
from normwer.scoring.alignment.batch import Batch, Side
from normwer.scoring.alignment.boundaries import Cutter
from normwer.scoring.alignment.cutting import cuts_of_long_pairs
from normwer.scoring.coding import Codec
from normwer.scoring.counts import Counts
from normwer.utterance import Row

# As in jieba's own files: a word, then perhaps a frequency and a tag.
_ENTRY = re.compile(r"(.*?)(?: +([0-9]{1,12}))?(?:(?<=[^ -~]|\d) +[a-z]{1,4})?", re.DOTALL)


class SegmentedBatch(Batch):
    """Its words are the segmenter's. `tokens` holds the same pairs as the normalizer cut them."""

    def __init__(self, tokens: Batch, references: list[str], hypotheses: list[str], words: list[str]) -> None:
        sides = Side(tokens.reference.utterances, references), Side(tokens.hypothesis.utterances, hypotheses)
        super().__init__(*sides, words, cuts_of_long_pairs(references, hypotheses), tokens.spaces)
        self.tokens = tokens


class _UncountedWords:
    """They add nothing to a system's totals, and a metric that reads them learns what to install."""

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
        super().__init__(tokens.reference, tokens.hypothesis, tokens.vocabulary, tokens.cuts, tokens.spaces)
        self.words = self._uncounted = _UncountedWords(extra)

    def operations(self, index: int) -> str:
        self._uncounted.refuse()


class SegmentingAligner:
    def __init__(self, aligner: Aligner, profile: Profile, kind: type[Segmenter]) -> None:
        self._aligner, self._profile, self._extra = aligner, profile, kind.extra
        self._segmenter = kind(_dictionary(profile)) if kind.is_installed() else None
        if self._segmenter is None and profile.conventions.unit == "words":
            _UncountedWords(kind.extra).refuse()
        self._codec = Codec(profile.normalizer)

    def align(self, rows: Sequence[Row]) -> list[Batch]:
        batches = self._aligner.align(rows)
        if (segmenter := self._segmenter) is None:
            return [CharacterBatch(batch, self._extra) for batch in batches]
        with self._profile.normalizer.lock:
            if self._codec.is_full:
                self._codec = Codec(self._profile.normalizer)
            # By raw text, since each system may have taken another of several references.
            cutters: dict[str, Cutter] = {}
            return [self._segmented(batch, segmenter, cutters) for batch in batches]

    def _segmented(self, batch: Batch, segmenter: Segmenter, cutters: dict[str, Cutter]) -> Batch:
        code, references, hypotheses = self._codec.code, [], []
        separate = self._profile.conventions.boundaries == "separate"
        for reference, said, hypothesis, heard in zip(*batch.reference, *batch.hypothesis, strict=True):
            if (cutter := cutters.get(reference.text)) is None:
                words = self._words(segmenter, reference.text, batch.text(said))
                cutter = cutters[reference.text] = Cutter(words, code)
            references.append(cutter.coded_words)
            if heard == said and not separate:
                hypotheses.append(cutter.coded_words)
                continue
            text = batch.text(heard)
            alone = partial(self._words, segmenter, hypothesis.text, text)
            hypotheses.append(code(" ".join(alone() if separate else cutter.cut(text, alone))))
        return SegmentedBatch(batch, references, hypotheses, self._codec.words)

    def _words(self, segmenter: Segmenter, raw: str, normalized: str) -> list[str]:
        if segmenter.reads_spaces:
            # Normalizing loses the spaces, so they are carried over from the words normalized one by one.
            spaced = " ".join(map(unspaced, self._profile.normalize_all(raw.split())))
            whole = unspaced(normalized).split()
            normalized = " ".join(Cutter(spaced.split(), self._codec.code).cut(normalized, whole.copy))
        return segmenter.words(normalized)


def _dictionary(profile: Profile) -> dict[str, int | None]:
    """The user's words as the profile writes them, since that is the text which the segmenter gets."""
    listed = profile.conventions.dictionary.words if profile.conventions.dictionary else []
    entries = [entry for line in listed if (entry := _ENTRY.fullmatch(line.strip()))]
    words = map(unspaced, profile.normalize_all([entry[1] for entry in entries]))
    return {
        word: int(entry[2]) if entry[2] else None for word, entry in zip(words, entries, strict=True) if word
    }
