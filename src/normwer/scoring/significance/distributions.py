"""Two-tailed probabilities, and Holm's adjustment of them."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan, cos, erfc, exp, lgamma, log, pi, sin, sqrt, tan


def normal_p(z: float) -> float:
    return erfc(abs(z) / sqrt(2))


def binomial_p(heads: int, tails: int) -> float:
    """The chance that a fair coin splits at least this unevenly."""
    tosses, fewer = heads + tails, min(heads, tails)
    if abs(heads - tails) < 2:
        return 1.0
    term = exp(lgamma(tosses + 1) - lgamma(fewer + 1) - lgamma(tosses - fewer + 1) - tosses * log(2))
    total = 0.0
    while total + term > total:
        total += term
        term *= fewer / (tosses - fewer + 1)
        fewer -= 1
    return 2 * total


def student_p(t: float, degrees: int) -> float:
    """By the finite series that holds for whole degrees of freedom."""
    angle, odd = atan(abs(t) / sqrt(degrees)), degrees % 2
    term, total, shrink = cos(angle) if odd else 1.0, 0.0, cos(angle) ** 2
    for power in range(odd, degrees - 1, 2):
        total += term
        term *= shrink * (power + 1) / (power + 2)
    return max(0.0, 1 - (2 / pi * (angle + sin(angle) * total) if odd else sin(angle) * total))


@lru_cache(maxsize=64)
def student_t(p: float, degrees: int) -> float:
    """The inverse of `student_p`."""
    low, high = 0.0, pi / 2
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if student_p(tan(middle), degrees) > p else (low, middle)
    return tan(high)


def holm(ps: Sequence[float]) -> list[float]:
    """Raise each p so that the chance of any false finding among them stays at the level."""
    adjusted, highest = list(ps), 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[index] = highest = min(1.0, max(highest, (len(ps) - rank) * ps[index]))
    return adjusted
