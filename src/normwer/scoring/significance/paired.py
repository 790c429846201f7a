"""Tests of matched pairs: MAPSSWE on segments, McNemar's on utterances, sign and Wilcoxon's on speakers.

MAPSSWE is the matched-pair sentence-segment word error test (Gillick and Cox, 1989).
"""

from collections.abc import Sequence
from itertools import chain, combinations
from math import copysign, inf, sqrt

import numpy as np
from numpy.typing import NDArray

from normwer.scoring.alignment.batch import Batch
from normwer.scoring.significance.distributions import binomial_p, normal_p
from normwer.scoring.significance.outcomes import FEW_SEGMENTS, Mapsswe, McNemar, Sign, Wilcoxon

Integers = NDArray[np.int64]

# Where SciPy changes to the normal approximation, so that the two agree.
_EXACT_WITHOUT_TIES = 50
_EXACT_WITH_TIES = 13

# An error's place holds its utterance in the high bits. In the low bits, reference word i is 2i + 1,
# and the gap before it, where insertions fall, is 2i.
_LOW_BITS = 32


def mapsswe(systems: Sequence[Sequence[Batch]], boundary: int) -> list[Mapsswe]:
    """Test each pair of systems, in the order of `combinations`."""
    pairs = list(combinations(range(len(systems)), 2))
    moments = np.zeros((len(pairs), 4), np.int64)
    for batches in zip(*systems, strict=True):
        places = [error_places(batch.alignments()) for batch in batches]
        for row, (a, b) in enumerate(pairs):
            unlike = _unlike_references(batches[a], batches[b])
            z = segment_differences(_unsplit(places[a], unlike), _unsplit(places[b], unlike), boundary)
            moments[row] += len(z), np.count_nonzero(z), z.sum(), z @ z
    return [_mapsswe_of(*row) for row in moments.tolist()]


def error_places(operations: Sequence[str]) -> Integers:
    """Where the errors of some utterances fall, from their letters C, S, D and I."""
    letters = np.frombuffer("".join(operations).encode(), np.uint8)
    starts = np.cumsum([0, *map(len, operations)])
    is_word = letters != ord("I")
    words_before = np.concatenate([[0], np.cumsum(is_word)])
    errors = np.flatnonzero(letters != ord("C"))
    utterances = np.searchsorted(starts, errors, side="right") - 1
    offsets = 2 * (words_before[errors] - words_before[starts[utterances]]) + is_word[errors]
    places: Integers = (utterances.astype(np.int64) << _LOW_BITS) + offsets
    return places


def segment_differences(a: Integers, b: Integers, boundary: int) -> Integers:
    """For each segment with an error, a's errors minus b's."""
    order = np.argsort(places := np.concatenate([a, b]), kind="stable")
    places = places[order]
    right_before = places // 2 - (np.append(-1 << _LOW_BITS, places)[:-1] + 1) // 2
    starts = np.flatnonzero(right_before >= boundary)
    return np.add.reduceat(np.where(order < len(a), 1, -1), starts, dtype=np.int64)


def _unlike_references(a: Batch, b: Batch) -> list[int]:
    """The utterances where the systems took different alternatives of the reference, as sclite allows."""
    if a.vocabulary is b.vocabulary and a.said == b.said:
        return []
    return [index for index in range(len(a)) if a.text(a.said[index]) != b.text(b.said[index])]


def _unsplit(places: Integers, utterances: list[int]) -> Integers:
    """Make each of these utterances one segment."""
    owners = places >> _LOW_BITS
    return np.where(np.isin(owners, utterances), owners << _LOW_BITS, places)


def _mapsswe_of(segments: int, differing: int, total: int, squares: int) -> Mapsswe:
    mean = total / max(segments, 1)
    std = sqrt((segments * squares - total * total) / max(segments * (segments - 1), 1))
    if std:
        statistic = mean * sqrt(segments) / std
        p = normal_p(statistic)
    elif total:
        # Every segment gave the same difference, so only the signs are left to chance.
        statistic, p = copysign(inf, total), binomial_p(segments, 0)
    else:
        statistic, p = 0.0, 1.0
    return Mapsswe(segments, differing, mean, std, statistic, p / 2, segments <= FEW_SEGMENTS, p=p)


def mcnemar(systems: Sequence[Sequence[Batch]]) -> list[McNemar]:
    wrong = [np.fromiter(chain.from_iterable(b.counts.errors for b in batches), bool) for batches in systems]
    tables = (np.bincount(2 * a + b, minlength=4).tolist() for a, b in combinations(wrong, 2))
    return [McNemar(*table, p=binomial_p(*table[1:3])) for table in tables]


def sign(leads: NDArray[np.float64]) -> Sign:
    """`leads` says by how much a did better than b on each speaker."""
    a_better, b_better = int((leads > 0).sum()), int((leads < 0).sum())
    return Sign(a_better, b_better, len(leads) - a_better - b_better, p=binomial_p(a_better, b_better))


def wilcoxon(leads: NDArray[np.float64]) -> Wilcoxon:
    """The signed-rank test. Zeros are dropped, and equal sizes share their mean rank."""
    differing = leads[leads != 0]
    count = len(differing)
    _, group, sizes = np.unique(np.abs(differing), return_inverse=True, return_counts=True)
    # Twice a mean rank is a whole number.
    doubled = (2 * np.cumsum(sizes) - sizes + 1)[group]
    a_sum, b_sum = int(doubled[differing > 0].sum()), int(doubled[differing < 0].sum())
    exact = count <= _EXACT_WITH_TIES or len(sizes) == len(leads) <= _EXACT_WITHOUT_TIES
    if exact:
        # By their sum, the subsets of the ranks that come to no more than the smaller sum.
        ways = np.zeros(min(a_sum, b_sum) + 1, np.int64)
        ways[0] = 1
        for rank in doubled:
            ways[rank:] = ways[rank:] + ways[:-rank]
        p = min(1.0, 2 * int(ways.sum()) / 2**count)
    else:
        p = normal_p((a_sum - b_sum) / sqrt(sum(rank * rank for rank in doubled.tolist())))
    return Wilcoxon(count, min(a_sum, b_sum) / 2, a_sum / 2, b_sum / 2, exact, p=p)
