"""Gates: limits on a score, and tests against a stored baseline."""

from collections.abc import Iterator, Mapping
from math import isnan, nan

from normwer.analysis.ranking import Check, Leaderboard
from normwer.base.document import error_at
from normwer.base.errors import InputError
from normwer.protocols.baselines import obstacle
from normwer.protocols.definition import AVERAGE, Gate, Protocol, limit_value
from normwer.protocols.evaluation import ScoredSet, metric_named
from normwer.protocols.statistics import SetStatistics, Statistics
from normwer.protocols.stored import STATISTICS
from normwer.reports.scores import figure
from normwer.scoring.metric import Metric
from normwer.scoring.significance import paired_bootstrap
from normwer.scoring.significance.bootstrap import groups_to_resample
from normwer.scoring.significance.outcomes import p_text


def check_definitions(
    protocol: Protocol, metrics: Mapping[str, dict[str, Metric]], leads: Mapping[str, str]
) -> None:
    """Find a gate's mistakes before the work is done. Both mappings are by set."""
    for gate in protocol.gates:
        for dataset in protocol.sets:
            if not gate.set or dataset.name in gate.set or (AVERAGE in gate.set and dataset.weight):
                own = metrics[dataset.name]
                metric = own[metric_named(gate.metric or leads[dataset.name], own, dataset)]
                for limit in filter(None, (gate.at_most, gate.at_least)):
                    if metric.is_rate and "%" not in limit and abs(limit_value(limit)) >= 1:
                        raise error_at(limit, f"write {limit}% if that is meant; a bare number is a fraction")
                    if not metric.is_rate and "%" in limit:
                        raise error_at(limit, f"{metric.name} is not a percentage")


def check_gates(
    protocol: Protocol,
    sets: list[ScoredSet],
    board: Leaderboard,
    statistics: Statistics,
    baselines: Mapping[str, Statistics],
) -> list[Check]:
    checks: list[Check] = []
    protocol.require_gated_systems([standing.system for standing in board.standings])
    for gate in protocol.gates:
        for scored in sets:
            if not gate.set or scored.name in gate.set:
                checks += _on_set(gate, scored, statistics.sets[scored.name], baselines)
        if AVERAGE in gate.set and board.averaged:
            checks += [
                Check(
                    AVERAGE, each.system, AVERAGE, each.average, *_within(gate, each.average, board.averaged)
                )
                for each in board.standings
                if not gate.system or each.system in gate.system
            ]
    return checks


def _on_set(
    gate: Gate, scored: ScoredSet, own: SetStatistics, baselines: Mapping[str, Statistics]
) -> Iterator[Check]:
    result, title = scored.result, scored.name
    name = metric_named(gate.metric or scored.headline, dict(result.metric_objects), scored.dataset)
    metric = result.metric_objects[name]
    try:
        groups = result.groups(str(gate.by)).groups if gate.by else []
    except InputError as error:
        raise error_at(gate.by, f"set {title!r}: " + error.message) from None
    for system in map(str, gate.system or own.systems):
        if system not in own.systems:
            if gate.set:
                yield Check(title, system, name, nan, False, "it has no hypotheses there")
            continue
        value, where = result[system].metrics[name], ""
        if gate.baseline:
            passed, finding = _against(gate, baselines.get(gate.baseline), scored, own, system, name)
            yield Check(
                title, system, name, value, passed, f"{name.upper()} {_shown(value, metric)} {finding}"
            )
            continue
        values = [(g.value, s.metrics[name]) for g in groups for s in g.systems if s.name == system]
        if defined := [(label, score) for label, score in values if not isnan(score)]:
            label, value = min(defined, key=lambda each: _margin(gate, each[1]))
            where = f" for the worst {gate.by} ({label or 'none given'})"
        passed, finding = _within(gate, value, metric)
        yield Check(title, system, name, value, passed, f"{name.upper()} {finding}{where}")


def _margin(gate: Gate, value: float) -> float:
    """How far a score is inside its limits."""
    above = [value - limit_value(gate.at_least)] if gate.at_least else []
    return min(above + ([limit_value(gate.at_most) - value] if gate.at_most else []))


def _within(gate: Gate, value: float, metric: Metric) -> tuple[bool, str]:
    if isnan(value):
        return False, "is undefined"
    limits = (("at least", gate.at_least), ("at most", gate.at_most))
    asked = " and ".join(f"{words} {limit}" for words, limit in limits if limit)
    # An average can be a rounding error past a limit that it meets exactly.
    passed, shown = _margin(gate, value) > -1e-12, _shown(value, metric)
    if not passed and _margin(gate, limit_value(shown)) >= 0:  # Rounded, it would look like a pass.
        shown = f"{100 * value:.8g}%" if metric.is_rate else f"{value:.8g}"
    return passed, f"{shown} is {'' if passed else 'not '}{asked}"


def _shown(value: float, metric: Metric) -> str:
    return figure(value, metric) + "%" * (metric.is_rate and not isnan(value))


def _against(
    gate: Gate, baseline: Statistics | None, scored: ScoredSet, own: SetStatistics, system: str, name: str
) -> tuple[bool, str]:
    """A baseline that cannot be compared fails the gate. The run still writes what can replace it."""
    cannot = f"cannot be compared with {gate.baseline}: "
    if baseline is None:
        return False, f"{cannot}there is no {STATISTICS}; copy a run's outputs there"
    if (stored := baseline.sets.get(scored.name)) is None:
        return False, f"{cannot}it lacks this set"
    rival = gate.baseline_system or system
    if not gate.baseline_system and len(stored.systems) == 1:
        [rival] = stored.systems
    if rival not in stored.systems:
        return False, f"{cannot}it has no system {rival!r}; choose one with baseline_system"
    if name not in stored.systems[rival].metrics or name not in own.systems[system].metrics:
        return False, f"{cannot}it keeps no statistics for {name}"
    if reason := obstacle(stored, own, name):
        return False, f"{cannot}{reason}; score it again"
    place = {id: index for index, id in enumerate(stored.ids)}
    table = [[column[place[id]] for id in own.ids] for column in stored.systems[rival].metrics[name]]
    options, metric = scored.dataset.compare_options, scored.result.metric_objects[name]
    groups, resampling = groups_to_resample(scored.result, options)
    test = paired_bootstrap(
        metric, own.systems[system].metrics[name], table, options, groups.numbers.tolist()
    )
    if isnan(test.difference):
        return False, f"{cannot}the score is undefined"
    worse = test.p <= options.alpha and test.lead < 0
    theirs = _shown(metric.value(list(map(sum, table))), metric)
    verdict = f"is {'' if worse else 'not '}significantly worse"
    says_unit = resampling.unit != "utterance" and scored.dataset.significance_version > 1
    evidence = f"p {p_text(test.p)}" + f", resampling {resampling.unit}s" * says_unit
    return not worse, f"{verdict} than {rival}'s {theirs} in {gate.baseline} ({evidence})"
