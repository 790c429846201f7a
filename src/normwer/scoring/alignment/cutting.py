"""Cuts a long pair of texts into short stretches, at points that a best alignment passes through.

Texts are coded words or plain characters. As all through scoring, `i` is a position in the reference and `j`
one in the hypothesis.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise, starmap

from rapidfuzz.distance import Levenshtein, MatchingBlock

STRETCH = 256
"""Longer texts are cut, and the tie rule holds within each stretch."""
LIKELY_ERRORS = 64
"""A hint that makes rapidfuzz try narrow bands first."""

Cuts = list[tuple[int, int]]
"""Points (i, j), from (0, 0) to the ends of both texts."""
Avoid = tuple[Container[int], Container[int]]
"""The positions on each side at which a cut is unwelcome."""

# The usual distance between cuts, and how much agreement is kept between a cut and an error.
_STRIDE, _MARGIN = 32, 4
# Half the length of a run that both sides share. Runs of letters repeat by chance far more often.
_HALF_RUN_OF_WORDS, _HALF_RUN_OF_LETTERS = 3, 10
# How far a run may be from where it is expected. From _SUSPECT_DRIFT on, it must be half as long again.
_MOST_DRIFT, _SUSPECT_DRIFT = 300, 8
# A run that recurs within this distance may have been matched with the wrong copy.
_UNIQUE_WITHIN = 100


def matching_blocks(reference: str, hypothesis: str) -> list[MatchingBlock]:
    """The runs of agreement along a best alignment, and an empty one at the end."""
    return Levenshtein.editops(reference, hypothesis, score_hint=LIKELY_ERRORS).as_matching_blocks()


def stretches(reference: str, hypothesis: str, cuts: Cuts) -> Iterator[tuple[str, str]]:
    return ((reference[i:next_i], hypothesis[j:next_j]) for (i, j), (next_i, next_j) in pairwise(cuts))


def is_long(reference: str, hypothesis: str) -> bool:
    return len(reference) > STRETCH or len(hypothesis) > STRETCH


def cut(reference: str, hypothesis: str, avoid: Avoid = ((), ())) -> Cuts:
    """Proving a guess takes a fifth of the time of finding a best alignment, and it is mostly right."""
    guess = _at_shared_runs(reference, hypothesis, avoid)
    if len(guess) == 2 or not is_best(reference, hypothesis, guess):
        return _along_alignment(reference, hypothesis, avoid, 0, 0)
    cuts = [(0, 0)]
    for (i, j), (next_i, next_j) in pairwise(guess):
        if next_i - i > STRETCH or next_j - j > STRETCH:
            inner = _along_alignment(reference[i:next_i], hypothesis[j:next_j], avoid, i, j)
            cuts += [(i + down, j + across) for down, across in inner[1:-1]]
        cuts.append((next_i, next_j))
    return cuts


def is_best(reference: str, hypothesis: str, cuts: Cuts) -> bool:
    """Whether the stretches have no more errors than the whole."""
    errors = sum(starmap(Levenshtein.distance, stretches(reference, hypothesis, cuts)))
    return not errors or Levenshtein.distance(reference, hypothesis, score_cutoff=errors - 1) == errors


def cuts_of_long_pairs(
    references: Sequence[str], hypotheses: Sequence[str], done: Container[int] = ()
) -> dict[int, Cuts]:
    if max(map(len, [*references, *hypotheses]), default=0) <= STRETCH:
        return {}
    pairs = enumerate(zip(references, hypotheses, strict=True))
    return {index: cut(*pair) for index, pair in pairs if is_long(*pair) and index not in done}


def _at_shared_runs(reference: str, hypothesis: str, avoid: Avoid) -> Cuts:
    """The middles of runs that both sides have once, at about the same place."""
    is_words = len(set(reference[:STRETCH])) > STRETCH // 4  # An alphabet has fewer distinct letters.
    half = _HALF_RUN_OF_WORDS if is_words else _HALF_RUN_OF_LETTERS
    cuts = [(0, 0)]
    i = j = 0
    start, last, find = _STRIDE, len(reference) - 2 * half, hypothesis.find
    while start < last:
        end, expected = start + 2 * half, j + start - i
        # The sides can drift apart only as fast as the text goes on.
        drift = start - i if start - i < _MOST_DRIFT else _MOST_DRIFT
        found = find(run := reference[start:end], expected - drift, expected + drift + 2 * half)
        if (
            found >= 0
            and (
                abs(found - expected) < _SUSPECT_DRIFT
                or hypothesis.startswith(reference[start : end + half], found)
            )
            and find(run, found + 1, found + _UNIQUE_WITHIN) < 0
            and reference.find(run, start + 1, start + _UNIQUE_WITHIN) < 0
            and start + half not in avoid[0]
            and found + half not in avoid[1]
        ):
            cuts.append((i := start + half, j := found + half))
            start += _STRIDE
        else:
            start += half
    return [*cuts, (len(reference), len(hypothesis))]


def _along_alignment(reference: str, hypothesis: str, avoid: Avoid, first_i: int, first_j: int) -> Cuts:
    """Amid runs of agreement where possible. The texts start at `first_i` and `first_j` as `avoid` counts."""
    cuts = [(0, 0)]
    cut_i = cut_j = i = j = 0
    for block in matching_blocks(reference, hypothesis):
        next_i, next_j, size = block.a, block.b, block.size
        while next_i - cut_i > STRETCH or next_j - cut_j > STRETCH:
            # Between matches, any path that takes its substitutions first is as good as another.
            stride = STRETCH - max(i - cut_i, j - cut_j)
            cut_i, cut_j = i, j = min(i + stride, next_i), min(j + stride, next_j)
            cuts.append((i, j))
        i, j = next_i + size, next_j + size
        if i - cut_i > STRETCH or j - cut_j > STRETCH:
            # The run is a stretch of its own, so its length does not matter.
            margin = min(size // 2, STRETCH - max(next_i - cut_i, next_j - cut_j))
            cut_i, cut_j = i - min(size // 2, _MARGIN), j - min(size // 2, _MARGIN)
            cuts += (next_i + min(margin, _MARGIN), next_j + min(margin, _MARGIN)), (cut_i, cut_j)
        elif size >= _MARGIN and i - cut_i >= _STRIDE:
            middle_i, middle_j = i - size // 2, j - size // 2
            if first_i + middle_i not in avoid[0] and first_j + middle_j not in avoid[1]:
                cuts.append((cut_i := middle_i, cut_j := middle_j))
    return [*cuts, (len(reference), len(hypothesis))]
