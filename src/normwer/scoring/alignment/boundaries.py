"""Carries a reference's boundaries over to a hypothesis, so that cutting text up adds no errors."""

import re
from collections.abc import Callable
from itertools import accumulate, compress, pairwise

from normwer.normalizers.segmenters.scripts import smallest_parts, unspaced
from normwer.scoring.alignment.cutting import matching_blocks
from normwer.scoring.alignment.distance import operations
from normwer.scoring.coding import Coded

# Insertions beside a substitution are part of the same wrong word.
_STEP = re.compile("(?P<after>(?<=S)I+)|(?P<before>I+(?=S))|(?P<alone>I+)|[CS]+|D+")


def _ends(parts: list[str]) -> set[int]:
    return {0, *accumulate(map(len, parts))}


def respaced(reference: list[str], hypothesis: list[str]) -> list[str]:
    """Where whole parts hold the same characters on both sides, as "wi fi" and "wifi" do, cut them alike."""
    said, heard = "".join(reference), "".join(hypothesis)
    if said == heard:
        return reference
    if len(said) == len(reference) and len(heard) == len(hypothesis):
        return hypothesis
    theirs, ours = _ends(reference), _ends(hypothesis)
    for i, j, size in matching_blocks(said, heard):
        shared = [offset for offset in range(size + 1) if i + offset in theirs and j + offset in ours]
        for offset in range(shared[0], shared[-1]) if shared else ():
            (ours.add if i + offset in theirs else ours.discard)(j + offset)
    return [heard[start:end] for start, end in pairwise(sorted(ours))]


class WordBoundaries:
    """Cuts hypotheses as one reference is cut. The two are aligned by their smallest parts."""

    def __init__(self, words: list[str], code: Callable[[str], Coded]) -> None:
        self._code = code
        text = " ".join(words)
        self._parts = smallest_parts(text)
        self.coded_words, self._coded_parts = code(text), code(" ".join(self._parts))
        ends, offsets = _ends(words), accumulate(map(len, self._parts), initial=0)
        self._is_boundary = [offset in ends for offset in offsets]

    def carry_to(self, hypothesis: str, alone: Callable[[], list[str]]) -> list[str]:
        """`alone` gives the hypothesis its own words, whose boundaries hold inside what it inserts."""
        heard = respaced(self._parts, smallest_parts(hypothesis))
        letters = operations(self._coded_parts, self._code(" ".join(heard)))
        offsets = list(accumulate(map(len, heard), initial=0))
        own = _ends(alone()) if "II" in letters else set()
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
