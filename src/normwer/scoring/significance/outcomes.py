"""What a comparison gives back. Every difference is system a minus system b."""

from dataclasses import dataclass
from math import nan
from typing import Any, Literal

import msgspec

from normwer.base.records import plain
from normwer.scoring.results import Scores
from normwer.scoring.significance.options import TESTS, CompareOptions

Interval = tuple[float, float]
Intervals = dict[str, dict[str, Interval]]
"""By system, then by metric. Both ends are NaN where there is too little to resample."""

FEW_SEGMENTS = 50
_SMALLEST_SHOWN = 0.001
TEST_TITLES: dict[str, str] = dict(
    zip(TESTS, ("MAPSSWE", "McNemar", "sign test", "Wilcoxon", "paired bootstrap"), strict=True)
)


def p_text(p: float) -> str:
    return f"<{_SMALLEST_SHOWN}" if p < _SMALLEST_SHOWN else f"{p:.3f}"


class Resampling(msgspec.Struct):
    """The kind of group that the bootstrap drew, and how many there are. The names are keys of the JSON."""

    unit: Literal["utterance", "speaker", "recording"]
    units: int
    # The number of distinct speaker labels.
    speakers: int
    # The number of utterances that have none.
    without_speaker: int
    # Whether a label was taken for another speaker in each recording.
    within_recordings: bool = False


class Outcome(msgspec.Struct, kw_only=True):
    # Two-tailed.
    p: float
    # Adjusted by Holm's method over all the pairs that were compared.
    p_holm: float = nan

    @property
    def lead(self) -> float:
        """Positive where the test finds a better than b, and negative where it finds a worse."""
        raise NotImplementedError


class Mapsswe(Outcome):
    segments: int
    # Those in which one system has more errors than the other.
    differing: int
    mean: float
    std: float
    statistic: float
    # In the direction that was seen.
    p_one_tailed: float
    # With so few, the statistic is not close to normal.
    few_segments: bool

    @property
    def lead(self) -> float:
        return -self.mean


class McNemar(Outcome):
    """Utterances, by which systems made no error in them."""

    both_right: int
    only_a_right: int
    only_b_right: int
    both_wrong: int

    @property
    def lead(self) -> float:
        return self.only_a_right - self.only_b_right


class Sign(Outcome):
    """Speakers, by which system did better on them."""

    a_better: int
    b_better: int
    ties: int

    @property
    def lead(self) -> float:
        return self.a_better - self.b_better


class Wilcoxon(Outcome):
    # Those on whom the systems differ.
    speakers: int
    # The smaller of the two rank sums.
    statistic: float
    a_ranks: float
    b_ranks: float
    exact: bool

    @property
    def lead(self) -> float:
        return self.a_ranks - self.b_ranks


class Bootstrap(Outcome):
    difference: float
    low: float
    high: float
    # The share of resamples in which a did better; a tie counts half.
    a_better: float
    # How many utterances, speakers or recordings there are.
    units: int
    # The least p that so many differing groups could give.
    least_p: float

    @property
    def lead(self) -> float:
        return self.a_better - 0.5


class Comparison(msgspec.Struct):
    """Two systems. A test is None if it was not asked for, or if `declined` gives a reason."""

    a: str
    b: str
    difference: float
    mapsswe: Mapsswe | None = None
    mcnemar: McNemar | None = None
    sign: Sign | None = None
    wilcoxon: Wilcoxon | None = None
    bootstrap: Bootstrap | None = None
    declined: dict[str, str] = {}
    # The test that the verdict rests on, with its p before and after Holm's adjustment.
    test: str | None = None
    p: float = nan
    p_holm: float = nan
    significant: bool = False
    # The name of the better system, where the difference is significant.
    better: str | None = None
    verdict: str = ""


@dataclass(repr=False)
class Comparisons:
    """Every pair of a result's systems."""

    result: Scores
    options: CompareOptions
    metric: str
    comparisons: list[Comparison]
    # Empty unless the bootstrap is among the tests.
    intervals: Intervals
    resampling: Resampling

    @property
    def signature(self) -> str:
        return self.result.signature

    def to_dict(self) -> dict[str, Any]:
        options = msgspec.structs.replace(
            self.options,
            metric=self.metric,
            resample=self.resampling.unit,
            tests=self.options.tests or [*TESTS],
        )
        own = {
            "options": options,
            "resampling": self.resampling,
            "intervals": self.intervals,
            "comparisons": self.comparisons,
        }
        return {**self.result.to_dict(), **plain(msgspec.to_builtins(own, enc_hook=str))}

    def __repr__(self) -> str:
        return "\n".join(comparison.verdict for comparison in self.comparisons)
