"""Scoring by a segmenter's words. Readings are reconciled first, on the normalizer's tokens.

The reference's boundaries are then carried over to the hypothesis, so that cutting text up adds no errors.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, compress, pairwise

from normwer.normalizers.profile import Profile
from normwer.normalizers.segmenters import Segmenter
from normwer.normalizers.segmenters.scripts import smallest_parts, unspaced
from normwer.scoring.alignment.batch import Batch, no_words
from normwer.scoring.alignment.distance import operations
from normwer.scoring.alignment.minimum import MinimumAligner
from normwer.scoring.alignment.parts import ends_of, respaced
from normwer.scoring.coding import Coded, Vocabulary
from normwer.utterance import Row

# As in jieba's own files: a word, then perhaps a frequency and a tag.
_ENTRY = re.compile(r"(.*?)(?: +([0-9]{1,12}))?(?:(?<=[^ -~]|\d) +[a-z]{1,4})?", re.DOTALL)
# Insertions beside a substitution are part of the same wrong word.
_STEP = re.compile("(?P<after>(?<=S)I+)|(?P<before>I+(?=S))|(?P<alone>I+)|[CS]+|D+")


class WordBoundaries:
    """Cuts hypotheses as one reference is cut. The two are aligned by their smallest parts."""

    def __init__(self, words: list[str], code: Callable[[list[str]], Coded]) -> None:
        self._code = code
        self._parts = smallest_parts(" ".join(words))
        self.coded_words, self._coded_parts = code(words), code(self._parts)
        ends, offsets = ends_of(words), accumulate(map(len, self._parts), initial=0)
        self._is_boundary = [offset in ends for offset in offsets]

    def carry_to(self, hypothesis: str, alone: Callable[[], list[str]]) -> list[str]:
        """`alone` gives the hypothesis its own words, whose boundaries hold inside what it inserts."""
        heard = respaced(self._parts, smallest_parts(hypothesis))
        letters = operations(self._coded_parts, self._code(heard))
        offsets = list(accumulate(map(len, heard), initial=0))
        own = ends_of(alone()) if "II" in letters else set()
        # Offsets in the hypothesis's characters: where a word ends, and where none may.
        cuts, joined, i, j = {0, offsets[-1]}, set(), 0, 0
        for step in _STEP.finditer(letters):
            size = len(step[0])
            if step[0][0] == "D":
                if any(self._is_boundary[i : i + size + 1]):
                    cuts.add(offsets[j])
                i += size
                continue
            start, j = j, j + size
            if not step.lastgroup:  # Correct or substituted parts.
                cuts.update(compress(offsets[start : j + 1], self._is_boundary[i : i + size + 1]))
                i += size
                continue
            if self._is_boundary[i]:
                cuts.update((offsets[start], offsets[j]))
            cuts.update(own.intersection(offsets[start + 1 : j]))
            edge = start if step.lastgroup == "after" else j
            # Two words of a spaced script stay two words.
            if step.lastgroup != "alone" and " " not in unspaced(" ".join(heard[edge - 1 : edge + 1])):
                joined.add(offsets[edge])
        text = "".join(heard)
        return [text[start:end] for start, end in pairwise(sorted(cuts - joined))]


class SegmentingAligner(MinimumAligner):
    def __init__(self, profile: Profile, kind: type[Segmenter]) -> None:
        super().__init__(profile)
        self._profile, self._extra = profile, kind.extra
        self._segmenter = kind(_dictionary(profile)) if kind.is_installed() else None
        if self._segmenter is None and profile.conventions.unit == "words":
            raise no_words(kind.extra)
        self._vocabulary = Vocabulary()

    def align(self, rows: Sequence[Row]) -> list[Batch]:
        batches = super().align(rows)
        if (segmenter := self._segmenter) is None:
            return [replace(batch, lacks=self._extra) for batch in batches]
        with self._normalizer.lock:
            if self._vocabulary.is_full:
                self._vocabulary = Vocabulary()
            # By raw text, since each system may have taken another of several references.
            known: dict[str, WordBoundaries] = {}
            return [self._segmented(batch, segmenter, known) for batch in batches]

    def _segmented(self, batch: Batch, segmenter: Segmenter, known: dict[str, WordBoundaries]) -> Batch:
        code, references, hypotheses = self._vocabulary.code, [], []
        separate = self._profile.conventions.boundaries == "separate"
        rows = zip(batch.references, batch.hypotheses, batch.said, batch.heard, strict=True)
        for reference, hypothesis, said, heard in rows:
            if (boundaries := known.get(reference.text)) is None:
                words = self._words(segmenter, reference.text, batch.text(said))
                boundaries = known[reference.text] = WordBoundaries(words, code)
            references.append(boundaries.coded_words)
            if heard == said and not separate:
                hypotheses.append(boundaries.coded_words)
                continue
            text = batch.text(heard)
            alone = partial(self._words, segmenter, hypothesis.text, text)
            hypotheses.append(code(alone() if separate else boundaries.carry_to(text, alone)))
        vocabulary = self._vocabulary.words
        return replace(
            batch, said=references, heard=hypotheses, vocabulary=vocabulary, cuts={}, spelled={}, tokens=batch
        )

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
