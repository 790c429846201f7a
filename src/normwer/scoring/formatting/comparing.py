"""Counts, for each utterance of a batch, how the two sides differ in their marks and their capitals.

The words are aligned, and marks are compared *gap* by gap. A gap lies between two words that face one of the
other side's: correct ones, and those that are misheard one for one. Among other errors no word has a sure
partner, so all the marks there share one gap.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from normwer.normalizers.profile import Profile
from normwer.scoring.alignment.batch import Batch
from normwer.scoring.alignment.distance import operations
from normwer.scoring.formatting.marks import known_marks
from normwer.scoring.formatting.written import NO_CASE, Mask, Numbers, Reader, Written

_reader_for = lru_cache(maxsize=8)(Reader)


class Formatting(NamedTuple):
    # A row for each utterance.
    other_capitals: Numbers
    cased_words: Numbers
    # A row for each gap that has a mark: its utterance, and then a column for each mark.
    utterances: Numbers
    right: Numbers
    missed: Numbers
    added: Numbers


def formatting_of(batch: Batch, profile: Profile) -> Formatting:
    if "formatting" not in batch.memo:
        texts = ([each.text for each in side] for side in (batch.references, batch.hypotheses))
        batch.memo["formatting"] = _compared(*_reader_for(profile).read(*texts))
    found: Formatting = batch.memo["formatting"]
    return found


def _compared(said: Written, heard: Written) -> Formatting:
    # The word that ends each text is correct.
    letters = np.frombuffer(("C".join(map(operations, said.texts, heard.texts)) + "C").encode(), "S1")
    is_correct, in_said, in_heard = letters == b"C", letters != b"I", letters != b"D"
    ours, theirs = is_correct[in_said], is_correct[in_heard]
    # For each of the reference's words, its utterance.
    utterances = np.cumsum(said.words == 0, dtype=np.int32) - (said.words == 0)

    our_capitals, their_capitals = said.capitals[ours], heard.capitals[theirs]
    is_cased = (our_capitals != NO_CASE) & (their_capitals != NO_CASE)
    counted = (utterances[ours][mask] for mask in (is_cased & (our_capitals != their_capitals), is_cased))
    other_capitals, cased_words = (np.bincount(each, minlength=len(said.texts)) for each in counted)

    ends_gap = _have_partners(is_correct, in_said & in_heard)
    # A gap has the number of the words with partners before it.
    our_gaps, their_gaps = (
        np.concatenate([[0], np.cumsum(ends_gap[in_side])])[side.places]
        for side, in_side in ((said, in_said), (heard, in_heard))
    )
    gaps = np.union1d(our_gaps, their_gaps)
    wanted, allowed = _marks_by_gap(said, np.searchsorted(gaps, our_gaps), len(gaps))
    given, implied = _marks_by_gap(heard, np.searchsorted(gaps, their_gaps), len(gaps))
    right = np.minimum(wanted, given + implied)
    added = np.maximum(given - wanted - allowed, 0)
    return Formatting(
        other_capitals, cased_words, utterances[ends_gap[in_said]][gaps], right, wanted - right, added
    )


def _have_partners(is_correct: Mask, is_paired: Mask) -> Mask:
    """For each operation: whether it is correct, or among errors that are all substitutions."""
    stretches = np.cumsum(is_correct)
    has_others = np.zeros(stretches[-1] + 1, np.bool_)
    has_others[stretches[~is_paired]] = True
    found: Mask = is_correct | ~has_others[stretches]
    return found


def _marks_by_gap(side: Written, gaps: Numbers, size: int) -> tuple[Numbers, ...]:
    """How many of each mark each gap has: those that count, and the optional ones."""
    width = len(known_marks().names)
    cells = gaps * width + side.marks
    return tuple(
        np.bincount(cells[mask], minlength=size * width).reshape(size, width).astype(np.int32)
        for mask in (~side.is_optional, side.is_optional)
    )
