"""Baselines: the statistics of an earlier run, which another version of normwer may have written."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from normwer.base.errors import NormwerError
from normwer.normalizers.profile import Profile
from normwer.protocols.lock import Lock, read_lock
from normwer.protocols.rule_changes import real_changes
from normwer.protocols.statistics import SetStatistics, Statistics, read_statistics
from normwer.protocols.stored import LOCK
from normwer.scoring.significance.options import ERROR_RATES
from normwer.signature import RULES_DIGITS, Signature

_JOINING = ("missing", "extra", "join")


def read_baseline(folder: Path, wanted: dict[str, Profile]) -> Statistics:
    """Only the `wanted` sets, since a lock will hold them. Each comes with the profile that it has now."""
    whole = read_statistics(folder)
    baseline = replace(whole, sets={name: kept for name, kept in whole.sets.items() if name in wanted})
    with suppress(NormwerError):  # A baseline needs no lock, but is then known by its digest alone.
        lock, intact = read_lock(folder / LOCK)
        if intact:
            return with_current_rules(baseline, lock, wanted)
    return baseline


def with_current_rules(baseline: Statistics, lock: Lock, profiles: dict[str, Profile]) -> Statistics:
    """A digest covers the steps' versions and default options too, so only a lock tells the same rules."""
    sets = dict(baseline.sets)
    for name, stored in baseline.sets.items():
        if name in lock.sets and f"|rules:{stored.rules[:RULES_DIGITS]}|" in lock.sets[name].signature:
            locked, profile = lock.rules_of(name), profiles[name]
            if any(real_changes(locked, profile.resolved)):
                profile = Profile(locked, validate=False)
            digest = profile.rules_digest
            sets[name] = replace(stored, current_rules=None if digest == stored.signature.rules else digest)
    return replace(baseline, sets=sets)


def is_same_baseline(old: Statistics | None, new: Statistics | None) -> bool:
    return _counts(old) == _counts(new)


def _counts(baseline: Statistics | None) -> object:
    return baseline and {
        name: (kept.signature, kept.ids, kept.references, {k: s.metrics for k, s in kept.systems.items()})
        for name, kept in baseline.sets.items()
    }


def has_other_version(stored: SetStatistics, own: SetStatistics) -> bool:
    """Whether the same rules were run by another version of the scorer, a step or a segmenter."""
    old, new = stored.signature, own.signature
    return stored.rules == own.rules and (old.scorer, old.rules) != (new.scorer, new.rules)


def obstacle(stored: SetStatistics, own: SetStatistics, metric: str) -> str | None:
    """Why a baseline's counts do not compare with these. Other versions or libraries alone are no reason."""
    if (stored.rules, _settings(stored.signature, metric)) != (own.rules, _settings(own.signature, metric)):
        return f"it was scored under other rules ({stored.signature})"
    if changed := sorted(
        {*zip(own.ids, own.references, strict=True)} ^ {*zip(stored.ids, stored.references, strict=True)}
    ):
        return f"its references differ, as in utterance {changed[0][0]!r}"
    if has_other_version(stored, own):
        before = _errors_by_text(stored)
        for (id, text, rate), counts in _errors_by_text(own).items():
            if before.get((id, text, rate), counts) != counts:
                return f"this version counts the same text otherwise, as in utterance {id!r}"
    return None


def _settings(signature: Signature, metric: str) -> list[str | None]:
    return list(map(signature.conventions.get, (*_JOINING, metric)))


def _errors_by_text(kept: SetStatistics) -> dict[tuple[str, str, str], list[int | float]]:
    """Only the error rates, since other metrics may depend on more than the text."""
    return {
        (id, text, rate): counts
        for system in kept.systems.values()
        for rate in ERROR_RATES.values()
        for id, text, *counts in zip(kept.ids, system.texts, *system.metrics.get(rate, [[]]), strict=False)
    }
