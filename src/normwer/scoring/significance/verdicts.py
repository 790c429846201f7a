"""Which test decides, and the sentence that says what it found."""

from math import isnan

from normwer.scoring.significance.options import CompareOptions
from normwer.scoring.significance.outcomes import TEST_TITLES, Bootstrap, Comparison, Outcome

ERROR_RATES = {"words": "wer", "characters": "cer"}
"""The metric that MAPSSWE tests, for each unit that a profile can have."""

_SMALLEST_SHOWN = 0.001
# Four segments that all lean one way give W = 2, however many others tie.
_FEW_DIFFERING = 20


def p_text(p: float) -> str:
    return f"<{_SMALLEST_SHOWN}" if p < _SMALLEST_SHOWN else f"{p:.3f}"


def decide(
    comparison: Comparison, metric: str, unit: str, options: CompareOptions, resampled: str, adjusted: bool
) -> None:
    a, b = comparison.a, comparison.b
    # MAPSSWE takes segments as independent, which those of one speaker or recording are not.
    suits_mapsswe = metric == ERROR_RATES[unit] and resampled == "utterance"
    test = comparison.test = _deciding_test(comparison, suits_mapsswe, options)
    if test is None:
        reasons = "; ".join(dict.fromkeys(comparison.declined.values()))
        comparison.verdict = f"{a} and {b} could not be compared: {reasons}."
        return
    outcome: Outcome = getattr(comparison, test)
    comparison.p, comparison.p_holm = outcome.p, outcome.p_holm
    comparison.significant = outcome.p_holm <= options.alpha
    subject = {"mapsswe": ERROR_RATES[unit], "mcnemar": "ser"}.get(test, metric).upper()
    p = p_text(outcome.p_holm)
    shown = f"< {p[1:]}" if p[0] == "<" else f"= {p}"
    evidence = f"{TEST_TITLES[test]}, {'Holm-adjusted ' if adjusted else ''}p {shown}"
    if comparison.significant:
        comparison.better, worse = (a, b) if outcome.lead > 0 else (b, a)
        comparison.verdict = (
            f"{comparison.better} is significantly better than {worse} in {subject} ({evidence})."
        )
    elif isinstance(outcome, Bootstrap) and outcome.least_p > options.alpha and comparison.difference:
        too_few = f"{a} and {b} differ in too few {resampled}s"
        comparison.verdict = f"{too_few} to tell which is better in {subject} ({evidence})."
    elif isinstance(outcome, Bootstrap) and outcome.a_better in (0, 1):
        favoured = (
            f"Every resample favours {a if outcome.lead > 0 else b} over {b if outcome.lead > 0 else a}"
        )
        too_few = f"there are too few resamples or {resampled}s to call that significant"
        comparison.verdict = f"{favoured} in {subject}, but {too_few} ({evidence})."
    else:
        comparison.verdict = f"{a} and {b} do not differ significantly in {subject} ({evidence})."


def _deciding_test(comparison: Comparison, suits_mapsswe: bool, options: CompareOptions) -> str | None:
    """The choice never looks at a p. A test of something else than the metric decides only if asked for."""
    mapsswe = comparison.mapsswe
    is_sound = mapsswe and not mapsswe.few_segments and mapsswe.differing > _FEW_DIFFERING
    if is_sound and suits_mapsswe:
        return "mapsswe"
    if not options.tests and isnan(comparison.difference):
        return None
    order = ("bootstrap", "wilcoxon", "sign", "mapsswe", "mcnemar")
    return next((test for test in order if getattr(comparison, test)), None)
