"""Runs a protocol again, and names what differs from its stored outputs."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from math import isclose
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

import msgspec

from normwer.api.options import Progress, Scheduler, Workers, no_progress
from normwer.base import FilePath
from normwer.base.errors import InputError, NormwerError, option, some
from normwer.normalizers.auto import is_auto
from normwer.normalizers.loading.resolve import locate
from normwer.normalizers.profile import Profile
from normwer.protocols import stored
from normwer.protocols.definition import Dataset
from normwer.protocols.differences import ABSENT, DataChange, changes, rule_changes
from normwer.protocols.plan import Plan, data_of, is_lock, plan_from_lock, plan_from_protocol
from normwer.protocols.run import ProtocolRun, evaluate, lock_of
from normwer.protocols.stored import FORMAT, LOCK, RESULTS, STATISTICS, Lock, Statistics, plain_data
from normwer.reports.terminal import as_lines
from normwer.scoring.metric import OVERLAP_HEADLINE
from normwer.scoring.significance.options import CompareOptions
from normwer.version import __version__

DifferenceKind = Literal[
    "lock", "version", "library", "protocol", "rule", "input", "output", "number", "detail"
]

# These are listed, but whether they matter shows in the numbers.
_HARMLESS = ("version", "library", "detail")
_MOST_OF_A_KIND = 20
# Another Python may round otherwise, and so change the last of the nine digits of a p value.
_ROUNDING = 2e-8
_DECIMAL = re.compile(r"\d+\.\d+")


class Difference(NamedTuple):
    kind: DifferenceKind
    message: str

    @property
    def fails(self) -> bool:
        return self.kind not in _HARMLESS


class Verification(msgspec.Struct):
    # The causes come first, then the numbers that they changed.
    differences: list[Difference] = []
    # By set, as stored.
    signatures: dict[str, str] = {}

    @property
    def passed(self) -> bool:
        return not any(difference.fails for difference in self.differences)

    @property
    def is_other_version(self) -> bool:
        """Another version may have other defaults, store more, and word it otherwise."""
        return any(difference.kind == "version" for difference in self.differences)

    def __bool__(self) -> bool:
        return self.passed

    def add(self, kind: DifferenceKind, *messages: str) -> None:
        self.differences += [Difference(kind, message) for message in messages]

    def to_dict(self) -> dict[str, Any]:
        found = [{**difference._asdict(), "fails": difference.fails} for difference in self.differences]
        return {"format": FORMAT, "passed": self.passed, "signatures": self.signatures, "differences": found}

    def __repr__(self) -> str:
        lines = []
        for kind in dict.fromkeys(difference.kind for difference in self.differences):
            messages = [f"{kind}: {each.message}" for each in self.differences if each.kind == kind]
            lines += messages[:_MOST_OF_A_KIND]
            if len(messages) > _MOST_OF_A_KIND:
                lines.append(f"{kind}: and {len(messages) - _MOST_OF_A_KIND:,} more, which the JSON lists")
        if failing := [each.kind for each in self.differences if each.fails]:
            lines.append(f"Not verified: {len(failing):,} difference{'s' * (len(failing) > 1)}.")
            if "rule" in failing:
                lines.append("To check the results under their stored rules, verify the lock.")
        elif self.differences:
            lines += ["Verified: the rules, inputs and numbers are as stored. What is listed changed none."]
        else:
            lines.append("Verified: the rules, versions, inputs and results are as stored.")
        lines += [f"Signature of {name}: {signature}" for name, signature in self.signatures.items()]
        return as_lines(lines)


def verify_protocol(
    path: FilePath,
    *,
    data: FilePath | None = None,
    output: FilePath | None = None,
    jobs: int | None = 1,
    scheduler: Scheduler = None,
    progress: Progress = no_progress,
) -> Verification:
    """Check the outputs of a protocol under today's rule files, or those of a lock under its own rules.

    >>> import normwer
    >>> _ = Path("talks.yaml").write_text(
    ...     "sets: [{name: talk, reference: ref.txt, hypotheses: {a: system-a.txt}}]\\nreport: none"
    ... )
    >>> _ = normwer.run_protocol("talks.yaml")
    >>> verify_protocol("talks.yaml").passed
    True
    """
    source = Path(path)
    plan = None if is_lock(source) else plan_from_protocol(source, data)
    folder = Path(output) if output is not None else source.parent / (plan.protocol.output if plan else "")
    file = folder / LOCK if plan else source
    if plan and not file.exists():
        advice = "run the protocol first, or name its outputs with " + option("output")
        raise InputError("there is no lock here; " + advice, folder)
    try:
        lock, intact = stored.read_lock(file)
    except stored.DamagedError as error:
        if plan is None:
            raise
        return Verification([Difference("lock", str(error))])
    found = Verification(signatures={name: locked.signature for name, locked in lock.parts.items()})
    if not intact:
        found.add("lock", f"{file} was edited after it was written")
    found.add("version", *stored.other_versions(lock))
    if lock.release != __version__:
        found.add("version", f"the outputs were written by normwer {lock.release}, and this is {__version__}")
    if plan:
        _resample_as_locked(plan, lock)
        _default_metrics_as_locked(plan, lock)
        _compare_protocol(found, lock, plan)
        _compare_rules(found, lock, plan)
    place = plan.data if plan else data_of(source, lock, data)
    hashed = {name: digest for locked in lock.sets.values() for name, digest in locked.inputs.items()}
    digests = {place.path(name): digest for name, digest in hashed.items()}
    if hashed and not any(map(os.path.exists, digests)):
        place.require(next(iter(hashed)))
    run, failure = None, None
    if plan or intact:
        try:
            plan = plan or plan_from_lock(source, lock, data)
            plan.require_inputs()
            run = evaluate(plan, Workers(jobs, scheduler, progress))
        except NormwerError as error:
            failure = error
    changed = {path: now for path, old in digests.items() if (now := stored.digest_of(path)) != old}
    found.add("input", *(f"{path} {'has changed' if now else 'is missing'}" for path, now in changed.items()))
    if run:
        if changed:
            found.add("input", *_utterance_changes(_stored_statistics(folder), run.statistics))
        read = [place.path(name) for scored in run.sets for name in scored.digests()]
        new = [f"{path} is new" for path in read if path not in digests]
        # Another version may read more of a folder. That matters only if a number differs.
        found.add("detail" if found.is_other_version else "input", *new)
        found.add("library", *stored.other_libraries(lock, run.parts))
        if not found.differences:
            found.add("detail", *stored.other_signatures(lock, run.parts))
        _compare_results(found, run, folder)
    _compare_outputs(found, lock, run, folder)
    if run and not intact:
        for change in changes(plain_data(lock.sets), plain_data(lock_of(run, {}).sets)):
            found.add("lock", change.describe(new="found"))
    if failure:
        if not found.differences:  # Nothing has changed, so the fault is this installation's.
            raise failure
        found.add("number", "nothing could be recomputed: " + failure.message)
    found.differences = sorted(
        dict.fromkeys(found.differences), key=lambda d: get_args(DifferenceKind).index(d.kind)
    )
    return found


def _resample_as_locked(plan: Plan, lock: Lock) -> None:
    """Stored intervals and tests are checked by the method that made them."""
    earlier = {each.name: each for each in lock.protocol.sets if each.significance_version == 1}
    for dataset in plan.protocol.sets:
        if locked := earlier.get(dataset.name):
            for each in (dataset, locked):
                each.significance_version = 1
                each.significance = each.significance and each.compare_options


def _default_metrics_as_locked(plan: Plan, lock: Lock) -> None:
    """Whether cpWER joins a set's default metrics was settled when it was scored."""
    locked = {each.name: each.metrics for each in lock.protocol.sets if each.metrics}
    for dataset in plan.protocol.sets:
        own = locked.get(dataset.name)
        if dataset.name in plan.take_defaults and own in (
            dataset.metrics,
            [OVERLAP_HEADLINE, *dataset.metrics],
        ):
            plan.take_defaults.remove(dataset.name)
            dataset.metrics = locked[dataset.name]


def _compare_protocol(found: Verification, lock: Lock, plan: Plan) -> None:
    for change in changes(plain_data(lock.protocol), plain_data(plan.protocol)):
        # Where things lie changes no score, and the rules are compared on their own.
        is_place = change.path[0] in ("data", "output")
        if not is_place and change.path[::2][:2] != ("sets", "profile"):
            is_new_default = found.is_other_version and _is_default(change)
            found.add(
                "detail" if is_new_default else "protocol",
                f"{plan.source}: {change.describe('was', 'is now')}",
            )
    for name in {**lock.baselines, **plan.baselines}:
        if _essence(lock.baselines.get(name)) != _essence(plan.baselines.get(name)):
            found.add("protocol", f"the baseline {name} is not the one that the gates were checked against")


def _essence(baseline: Statistics | None) -> object:
    """What is equal in two baselines that give the same verdicts."""
    return baseline and {
        name: (kept.signature, kept.ids, kept.references, {k: s.metrics for k, s in kept.systems.items()})
        for name, kept in baseline.sets.items()
    }


def _is_default(change: DataChange) -> bool:
    """Whether one of a set's options for reading or testing now has its default value."""
    defaults = plain_data(Dataset(name="set", reference="", significance=CompareOptions()))
    match change.path:
        case ("sets", _, "read" | "significance" as block, name):
            return bool(change.new == defaults[block].get(name))
    return False


def _compare_rules(found: Verification, lock: Lock, plan: Plan) -> None:
    kinds: dict[str, DifferenceKind] = {}
    for dataset in (dataset for dataset in plan.protocol.sets if dataset.name in lock.sets):
        own = lock.sets[dataset.name]
        if bool(own.languages) != is_auto(dataset.profile):
            kinds[f"set {dataset.name}: the profile was {own.profile}, is now {dataset.profile}"] = "rule"
        for name, profile in plan.profiles_of(lock.parts, [dataset.name]).items():
            locked = lock.rules_of(name)
            file = locate(dataset.language_in(name) or dataset.profile, plan.source.parent)
            if changed := [*rule_changes(locked, profile.resolved, file)]:
                kinds |= dict.fromkeys(changed, "detail" if _say_the_same(locked, profile) else "rule")
    found.differences += map(Difference, kinds.values(), kinds)


def _say_the_same(locked: dict[str, Any], profile: Profile) -> bool:
    """As they do where a step was renamed, or a default is now written out."""
    try:
        return Profile(locked, validate=False).rules_digest == profile.rules_digest
    except NormwerError:
        return False


def _stored_statistics(folder: Path) -> Statistics:
    """Empty where the file is missing or damaged. It is then named among the outputs."""
    if (folder / STATISTICS).is_file():
        with suppress(stored.DamagedError):
            return Statistics.read(folder)
    return Statistics(FORMAT, {})


def _utterance_changes(earlier: Statistics, now: Statistics) -> Iterator[str]:
    for name, new in now.sets.items():
        if old := earlier.sets.get(name):
            sides = {"the reference": (old.references, new.references)}
            for system in (system for system in new.systems if system in old.systems):
                sides[f"system {system}"] = old.systems[system].texts, new.systems[system].texts
            for side, (before, after) in sides.items():
                was, texts = dict(zip(old.ids, before, strict=False)), dict(zip(new.ids, after, strict=True))
                if ids := [id for id in was | texts if was.get(id) != texts.get(id)]:
                    yield f"set {name}: {side} differs in utterance{'s' * (len(ids) > 1)} {some(ids)}"


def _compare_outputs(found: Verification, lock: Lock, run: ProtocolRun | None, folder: Path) -> None:
    # Where anything else has changed, the texts differ anyway.
    texts = run.texts() if run and not found.differences else {}
    for name, digest in lock.outputs.items():
        file = folder / Path(name).name
        if not (now := stored.digest_of(file)):
            found.add("output", f"{file} is missing")
        elif now != digest or (name in texts and stored.text_digest(texts[name]) != digest):
            line = _first_other_line(file, texts[name]) if name in texts and name != RESULTS else ""
            found.add("output", f"{file} is not as the run wrote it{line}")


def _first_other_line(file: Path, text: str) -> str:
    pairs = zip_longest(file.read_text("utf-8", "replace").split("\n"), text.split("\n"), fillvalue=ABSENT)
    for number, (old, new) in enumerate(pairs, 1):
        if old != new:
            return ": " + DataChange((f"line {number}",), old, new).describe()
    return ": its line ends or encoding differ"


def _compare_results(found: Verification, run: ProtocolRun, folder: Path) -> None:
    if not (folder / RESULTS).is_file():
        return
    try:
        results = stored.read_stored(folder / RESULTS)
    except stored.DamagedError as error:
        found.add("output", str(error))
        return
    # The scores come before the tests and intervals that follow from them.
    for change in sorted(
        changes(results, run.to_dict()), key=lambda each: _in_set(each.path)[2:3] != ("systems",)
    ):
        # What a signature stands for is compared on its own.
        if change.path[-1] == "signature" or (found.is_other_version and change.is_new_key):
            continue
        are_floats = isinstance(change.old, float) and isinstance(change.new, float)
        is_rounding = are_floats and isclose(change.old, change.new, rel_tol=_ROUNDING)
        is_detail = is_rounding or (found.is_other_version and _is_wording(change))
        found.add("detail" if is_detail else "number", f"{RESULTS}: {change.describe()}")
    if found.passed and found.differences:  # Changes in single utterances can cancel out in the totals.
        for change in changes(_counts(_stored_statistics(folder)), _counts(run.statistics)):
            if not change.is_new_key:
                found.add("number", f"{STATISTICS}: {change.describe()}")


def _in_set(path: tuple[str, ...]) -> tuple[str, ...]:
    """A place in one language of a set, as if it were in the set itself."""
    return path[:2] + path[4:] if path[2:3] == ("languages",) else path


def _is_wording(change: DataChange) -> bool:
    """The sentences, and the names of the inputs' formats. The inputs themselves are compared by hash."""
    match _in_set(change.path):
        case ("gates", _, "finding"):  # A baseline's score and p value are stored nowhere else.
            return set(_DECIMAL.findall(str(change.old))) <= set(_DECIMAL.findall(str(change.new)))
        case ("sets", _, "inputs", *_) | ("sets", _, "comparisons", _, "verdict" | "declined", *_):
            return True
    return False


def _counts(statistics: Statistics) -> dict[str, dict[int, tuple[float, ...]]]:
    """By the utterances' order, since another reader may give them other ids."""
    return {
        f"{name} > {system} > {metric} > utterance": dict(enumerate(zip(*table, strict=True), 1))
        for name, kept in statistics.sets.items()
        for system, own in kept.systems.items()
        for metric, table in own.metrics.items()
    }
