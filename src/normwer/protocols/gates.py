"""Gates: limits on a score, and tests against a baseline, which another version may have written."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import product
from math import isnan, nan
from pathlib import Path

from msgspec.structs import replace

from normwer.analysis.groups import Group
from normwer.analysis.ranking import Check, Leaderboard
from normwer.api.gates import ERROR, Limits, on_mean, within
from normwer.base.document import error_at, require_known
from normwer.base.errors import NormwerError
from normwer.normalizers.profile import Profile
from normwer.protocols.definition import AVERAGE, Gate, Protocol, blaming, limit_value
from normwer.protocols.differences import real_changes
from normwer.protocols.evaluation import Scored, ScoredLanguages, ScoredSet, parts_of
from normwer.protocols.stored import LOCK, STATISTICS, Lock, SetStatistics, Statistics, read_lock
from normwer.reports.scores import shown_score
from normwer.scoring.counts import ERROR_RATES
from normwer.scoring.metric import Metric
from normwer.scoring.significance import paired_bootstrap
from normwer.scoring.significance.bootstrap import groups_to_resample
from normwer.scoring.significance.outcomes import p_text
from normwer.signature import RULES_DIGITS

# The digests that basic, sclite, whisper-basic and whisper-en had in profile format 1, and have in format 2.
_RESTATED = {
    "94c78a68b2d3": "b8ebe18f97f0",
    "2394cbc13a56": "8f3b8b0b49a9",
    "53ed0331c310": "24968f6f9d20",
    "28e0e1785480": "3024786b9d26",
}
_JOINING = ("missing", "extra", "join")
_NO_HYPOTHESES = "it has no hypotheses there"


def check_definitions(gates: list[Gate], sets: list[ScoredSet]) -> None:
    """Find a gate's mistakes before the work is done."""
    for gate, each in product(gates, sets):
        if _applies(gate, each) or each.dataset.name in gate.set or (AVERAGE in gate.set and each.weight):
            metric = each.metric_named(gate.metric or None)
            for limit in filter(None, (gate.at_most, gate.at_least)):
                if metric.is_rate and "%" not in limit and abs(limit_value(limit)) >= 1:
                    raise error_at(limit, f"write {limit}% if that is meant; a bare number is a fraction")
                if not metric.is_rate and "%" in limit:
                    raise error_at(limit, f"{metric.name} is not a percentage")


def _applies(gate: Gate, scored: Scored) -> bool:
    return not gate.set or scored.name in gate.set


def check_gates(
    protocol: Protocol, sets: list[Scored], board: Leaderboard, baselines: Mapping[str, Statistics]
) -> Iterator[Check]:
    protocol.require_gated_systems([row.system for row in board.standings])
    known = {AVERAGE, *(each.name for each in (*sets, *parts_of(sets)))}
    for gate in protocol.gates:
        for name in gate.set:
            require_known("set", name, known)
        for scored in sets:
            if isinstance(scored, ScoredSet):
                yield from _on_set(gate, scored, baselines) if _applies(gate, scored) else ()
            else:
                yield from _on_languages(gate, scored, baselines)
        if AVERAGE in gate.set and (metric := board.averaged):
            for row in board.standings:
                if not gate.system or row.system in gate.system:
                    verdict = within(_limits(gate), row.average, metric)
                    yield Check(AVERAGE, row.system, AVERAGE, row.average, *verdict)


def _on_languages(
    gate: Gate, scored: ScoredLanguages, baselines: Mapping[str, Statistics]
) -> Iterator[Check]:
    """A plain limit is on their mean. Groups and baselines are checked in each language."""
    is_on_all = _applies(gate, scored)
    is_on_each = is_on_all and bool(gate.by or gate.baseline)
    if is_on_all and not is_on_each:
        yield from _on_mean(gate, scored)
    with blaming(gate.by, f"set {scored.name!r}: "):
        chosen = [
            language for language, part in scored.languages.items() if is_on_each or part.name in gate.set
        ]
        groupings = scored.result.groups(str(gate.by)) if chosen and gate.by not in (None, "language") else {}
    for language in chosen:
        groups = groupings[language].groups if groupings else []
        yield from _on_set(gate, scored.languages[language], baselines, groups)
    if is_on_all and (baseline := baselines.get(gate.baseline or "")):
        for name in baseline.sets:
            if (gone := scored.dataset.language_in(name)) and gone not in scored.languages:
                finding = (
                    f"cannot be compared with {gate.baseline}: this run has no utterance in that language"
                )
                for system in map(str, gate.system or scored.result.system_names):
                    yield Check(name, system, gate.metric or ERROR, nan, False, finding)


def _on_mean(gate: Gate, scored: ScoredLanguages) -> Iterator[Check]:
    metric = scored.parts[0].metric_named(gate.metric or None)
    name = metric.name if gate.metric else scored.headline
    for system in map(str, gate.system or scored.result.system_names):
        if system in scored.result.system_names:
            found = on_mean(system, scored, name, metric, _limits(gate))
            yield Check(scored.name, system, found.metric, found.value, found.passed, found.finding)
        elif gate.set:
            yield Check(scored.name, system, name or ERROR, nan, False, _NO_HYPOTHESES)


def _on_set(
    gate: Gate, scored: ScoredSet, baselines: Mapping[str, Statistics], groups: list[Group] | None = None
) -> Iterator[Check]:
    """`groups` are those of the gate's `by`, where they are known already."""
    metric, systems = scored.metric_named(gate.metric or None), scored.statistics.systems
    name = metric.name
    if groups is None:
        with blaming(gate.by, f"set {scored.name!r}: "):
            groups = scored.result.groups(str(gate.by)).groups if gate.by else []
    for system in map(str, gate.system or systems):
        if system not in systems:
            if gate.set:
                yield Check(scored.name, system, name, nan, False, _NO_HYPOTHESES)
            continue
        value, where = scored.result[system].metrics[name], ""
        values = [(g.value, s.metrics[name]) for g in groups for s in g.systems if s.name == system]
        if defined := [(label, score) for label, score in values if not isnan(score)]:
            label, value = min(defined, key=lambda each: _limits(gate).margin(each[1]))
            where = f" for the worst {gate.by} ({label or 'none given'})"
        elif values:
            value, where = nan, f" for every {gate.by}"
        if gate.baseline:
            passed, finding = _against(gate, baselines.get(gate.baseline), scored, system, metric)
            finding = f"{shown_score(value, metric)} {finding}"
        else:
            passed, finding = within(_limits(gate), value, metric)
        yield Check(scored.name, system, name, value, passed, f"{name.upper()} {finding}{where}")


def _limits(gate: Gate) -> Limits:
    given = {"at_least": gate.at_least, "at_most": gate.at_most}
    asked = " and ".join(f"{key.replace('_', ' ')} {limit}" for key, limit in given.items() if limit)
    return Limits(asked, **{key: limit_value(limit) for key, limit in given.items() if limit})


def _against(
    gate: Gate, baseline: Statistics | None, scored: ScoredSet, system: str, metric: Metric
) -> tuple[bool, str]:
    """A baseline that cannot be compared fails the gate. The run still writes what can replace it."""
    cannot, own, name = f"cannot be compared with {gate.baseline}: ", scored.statistics, metric.name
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
    if reason := _obstacle(stored, own, name):
        return False, f"{cannot}{reason}; score it again"
    place = {id: index for index, id in enumerate(stored.ids)}
    table = [[column[place[id]] for id in own.ids] for column in stored.systems[rival].metrics[name]]
    options, ours = scored.dataset.compare_options, own.systems[system].metrics[name]
    groups, resampling = groups_to_resample(scored.result, options)
    test = paired_bootstrap(metric, ours, table, options, groups.numbers.tolist())
    if isnan(test.difference):
        return False, f"{cannot}the score is undefined"
    worse = test.p <= options.alpha and test.lead < 0
    theirs = shown_score(metric.value(list(map(sum, table))), metric)
    verdict = f"is {'' if worse else 'not '}significantly worse"
    says_unit = resampling.unit != "utterance" and scored.dataset.significance_version > 1
    evidence = f"p {p_text(test.p)}" + f", resampling {resampling.unit}s" * says_unit
    return not worse, f"{verdict} than {rival}'s {theirs} in {gate.baseline} ({evidence})"


def read_baseline(folder: Path, choose: Callable[[Iterable[str]], dict[str, Profile]]) -> Statistics:
    """Only the sets that `choose` keeps, since a lock will hold them. It gives their present profiles."""
    baseline = Statistics.read(folder)
    wanted = choose(baseline.sets)
    baseline.sets = {name: kept for name, kept in baseline.sets.items() if name in wanted}
    for name, kept in baseline.sets.items():
        if _RESTATED.get(kept.rules[:RULES_DIGITS]) == (digest := wanted[name].rules_digest)[:RULES_DIGITS]:
            kept.current_rules = digest
    with suppress(NormwerError):  # A baseline needs no lock, but is then known by its digest alone.
        lock, intact = read_lock(folder / LOCK)
        if intact:
            return with_current_rules(baseline, lock, wanted)
    return baseline


def with_current_rules(baseline: Statistics, lock: Lock, profiles: dict[str, Profile]) -> Statistics:
    """A digest covers the steps' versions and default options too, so only a lock tells the same rules."""
    sets, parts = dict(baseline.sets), lock.parts
    for name, stored in baseline.sets.items():
        if name in parts and f"|rules:{stored.rules[:RULES_DIGITS]}|" in parts[name].signature:
            locked, profile = lock.rules_of(name), profiles[name]
            if any(real_changes(locked, profile.resolved)):
                profile = Profile(locked, validate=False)
            digest = profile.rules_digest
            sets[name] = replace(stored, current_rules=None if digest == stored.signature.rules else digest)
    return replace(baseline, sets=sets)


def _obstacle(stored: SetStatistics, own: SetStatistics, metric: str) -> str | None:
    """Why a baseline's counts do not compare with these. Other versions or libraries alone are no reason."""
    old, new = stored.signature.conventions, own.signature.conventions
    if stored.rules != own.rules or any(old.get(key) != new.get(key) for key in (*_JOINING, metric)):
        return f"it was scored under other rules ({stored.signature})"
    ours, theirs = (set(zip(each.ids, each.references, strict=True)) for each in (own, stored))
    if changed := ours ^ theirs:
        return f"its references differ, as in utterance {min(changed)[0]!r}"
    if stored.is_other_version_of(own):
        before = _errors_by_text(stored)
        for (id, text, rate), counts in _errors_by_text(own).items():
            if before.get((id, text, rate), counts) != counts:
                return f"this version counts the same text otherwise, as in utterance {id!r}"
    return None


def _errors_by_text(kept: SetStatistics) -> dict[tuple[str, str, str], list[int | float]]:
    """Only the error rates, since other metrics may depend on more than the text."""
    return {
        (id, text, rate): counts
        for system in kept.systems.values()
        for rate in ERROR_RATES.values()
        for id, text, *counts in zip(kept.ids, system.texts, *system.metrics.get(rate, [[]]), strict=False)
    }
