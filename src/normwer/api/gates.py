"""Holds scores against limits, for `score --fail-above` and for a protocol's gates."""

from collections.abc import Mapping
from math import inf, isnan, nan
from typing import NamedTuple

from normwer.analysis.ranking import RankedLanguages, RankedSet
from normwer.base.document import require_known
from normwer.base.errors import InputError, option
from normwer.base.records import PlainData
from normwer.reports.scores import shown_score
from normwer.scoring.languages import LanguageScores
from normwer.scoring.limits import parse_limit, rate_limit
from normwer.scoring.metric import Metric
from normwer.scoring.results import Scores

ERROR = "error"
"""What a check names as its metric where it concerns error rates in several units."""


class Limits(NamedTuple):
    # As the user wrote them: "at most 15%".
    asked: str
    at_most: float = inf
    at_least: float = -inf

    def margin(self, value: float) -> float:
        """How far a score is inside them."""
        return min(self.at_most - value, value - self.at_least)


class LimitCheck(PlainData):
    """One system's score against a limit. It is true if it passed, so that `all` of them is the verdict."""

    system: str
    metric: str
    value: float
    passed: bool
    finding: str

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return f"{'passed' if self.passed else 'FAILED'}: {self.system}: {self.finding}"


def check_limit(
    result: Scores | LanguageScores[Scores], limit: str | float, metric: str | None = None
) -> list[LimitCheck]:
    """Whether each system's rate is at most `limit`, as "12%" or 0.12. An undefined rate fails.

    The `metric` is by default the headline, or the result's first if it lacks that.
    Under `auto` the limit is on the mean of the languages.

    >>> import normwer
    >>> for check in check_limit(normwer.score("a b c d", {"old": "a b", "new": "a b c"}), "25%"):
    ...     print(check.passed, check.finding)
    False WER 50.00% is not at most 25%
    True WER 25.00% is at most 25%
    """
    if not isinstance(result, Scores | LanguageScores):
        raise InputError(f"a limit is checked on what normwer.score gives, not on a {type(result).__name__}")
    most = rate_limit(limit, "limit")
    limits = Limits(f"at most {100 * most:.10g}%", most)
    if isinstance(result, Scores):
        return [_on_system(each.name, _gated({"": result}, metric)[""], limits) for each in result.systems]
    if not result.languages:
        return [
            LimitCheck(name, ERROR, nan, False, "no utterance was scored") for name in result.system_names
        ]
    scored = RankedLanguages("", 1, _gated(result.languages, metric))
    return [on_mean(name, scored, scored.headline, scored.metric, limits) for name in result.system_names]


def require_error_rate(name: str, metric: Metric, limit_option: str) -> None:
    if metric.higher_is_better or not metric.is_rate:
        fault = "is better where it is higher" if metric.higher_is_better else "is no percentage"
        advice = "put an error rate first in " + option("metrics") + ", or use a protocol's gate"
        raise InputError(option(limit_option) + f" is for error rates, but {name} {fault}; " + advice)


def _gated(results: Mapping[str, Scores], metric: str | None) -> dict[str, RankedSet]:
    """Each result with the metric that counts in it."""
    if metric is None and not all(own.headline in own.metric_objects for own in results.values()):
        metric = next(name for own in results.values() for name in own.metric_objects)
    sets = {key: RankedSet(key, 1, own, metric or own.headline) for key, own in results.items()}
    for each in sets.values():
        require_known("metric", each.headline, each.result.metric_objects, InputError)
        require_error_rate(each.headline, each.metric, "limit")
    return sets


def _on_system(system: str, scored: RankedSet, limits: Limits) -> LimitCheck:
    name, value = scored.headline, scored.score_of(system)
    passed, finding = within(limits, value, scored.metric)
    return LimitCheck(system, name, value, passed, f"{name.upper()} {finding}")


def on_mean(
    system: str, scored: RankedLanguages, name: str | None, metric: Metric, limits: Limits
) -> LimitCheck:
    """Without the `name` of a metric, it is the mean of each language's headline."""
    value, undefined = scored.score_of(system, name), scored.not_averaged(name).get(system)
    passed, finding = within(limits, value, metric)
    finding = f"mean {name.upper() if name and not scored.mixes_units(name) else ERROR} {finding}"
    finding += f", without {', '.join(undefined)} (undefined)" if undefined else ""
    return LimitCheck(system, name or ERROR, value, passed, finding)


def within(limits: Limits, value: float, metric: Metric) -> tuple[bool, str]:
    """Whether the score passes, and the words for that."""
    if isnan(value):
        return False, "is undefined"
    # An average can be a rounding error past a limit that it meets exactly.
    passed, shown = limits.margin(value) > -1e-12, shown_score(value, metric)
    rounded = parse_limit(shown)
    if not passed and rounded is not None and limits.margin(rounded) >= 0:  # It would look like a pass.
        shown = f"{100 * value:.8g}%" if metric.is_rate else f"{value:.8g}"
    return passed, f"{shown} is {'' if passed else 'not '}{limits.asked}"
