"""McNemar's test on utterances, and the sign and Wilcoxon tests on speakers."""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from normwer.scoring.significance.distributions import binomial_p, normal_p
from normwer.scoring.significance.outcomes import McNemar, Sign, Wilcoxon

# Where SciPy changes to the normal approximation, so that the two agree.
_EXACT_WITHOUT_TIES = 50
_EXACT_WITH_TIES = 13


def mcnemar(a_wrong: NDArray[np.bool_], b_wrong: NDArray[np.bool_]) -> McNemar:
    neither, only_b, only_a, both = np.bincount(2 * a_wrong + b_wrong, minlength=4).tolist()
    return McNemar(neither, only_b, only_a, both, p=binomial_p(only_a, only_b))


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
        p = min(1.0, 2 * _subsets_up_to(doubled.tolist(), min(a_sum, b_sum)) / 2**count)
    else:
        p = normal_p((a_sum - b_sum) / sqrt(sum(rank * rank for rank in doubled.tolist())))
    return Wilcoxon(count, min(a_sum, b_sum) / 2, a_sum / 2, b_sum / 2, exact, p=p)


def _subsets_up_to(ranks: list[int], limit: int) -> int:
    ways = np.zeros(limit + 1, np.int64)
    ways[0] = 1
    for rank in ranks:
        ways[rank:] = ways[rank:] + ways[:-rank]
    return int(ways.sum())
