"""What a run needs, gathered from a protocol and its rule files or from a lock alone."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import product
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from normwer.base import FilePath
from normwer.base.document import require_known
from normwer.base.errors import InputError, ProfileError, option
from normwer.formats.options import listed
from normwer.normalizers.auto import AutoProfile, is_auto
from normwer.normalizers.loading.resolve import apply_settings, locate, resolve
from normwer.normalizers.profile import Profile
from normwer.protocols import stored
from normwer.protocols.definition import AVERAGE, Dataset, Protocol, fill, read_protocol
from normwer.protocols.evaluation import Data
from normwer.protocols.gates import read_baseline, with_current_rules
from normwer.protocols.stored import LOCK, STATISTICS, Lock, Statistics
from normwer.scoring.metric import default_metrics

Systems = Sequence[str] | Mapping[str, FilePath | None]
"""Names, each with the path of its hypotheses where the protocol does not give one."""


class Plan(Struct):
    """All that a run needs, from a protocol and its rule files or from a lock alone."""

    source: Path
    protocol: Protocol
    data: Data
    # By set.
    profiles: dict[str, Profile | AutoProfile] = {}
    # By the path that the gates give. One that does not exist yet is left out.
    baselines: dict[str, Statistics] = {}
    lock: Lock | None = None
    # Beside the data, what outputs must not replace.
    protected: list[Path] = []
    # The sets that name no metrics, so that their data has a say in them.
    take_defaults: set[str] = set()

    def require_inputs(self) -> list[str]:
        return [self.data.require(name) for each in self.protocol.sets for name in self.data.named_by(each)]

    def profiles_of(self, names: Iterable[str], asked: Sequence[str] = ()) -> dict[str, Profile]:
        """For those `names` that are a set's or, as in fleurs/de, a language's. `asked` keeps only some."""
        found = {}
        for name, dataset in product(names, self.protocol.sets):
            if not asked or name in asked or dataset.name in asked:
                profile = self.profiles[dataset.name]
                if isinstance(profile, Profile) and name == dataset.name:
                    found[name] = profile
                elif isinstance(profile, AutoProfile) and (language := dataset.language_in(name)):
                    found[name] = profile.of(language)
        return found


def is_lock(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def open_plan(path: Path, data: FilePath | None) -> Plan:
    if not is_lock(path):
        return plan_from_protocol(path, data)
    lock, intact = stored.read_lock(path)
    if not intact:
        raise stored.DamagedError("was edited after it was written: its checksum does not match", path)
    return plan_from_lock(path, lock, data)


def plan_from_protocol(path: Path, data: FilePath | None) -> Plan:
    protocol, folder = read_protocol(path), path.parent
    plan = Plan(path, protocol, Data(folder / protocol.data if data is None else Path(data)))
    loaded: dict[str, Profile | AutoProfile] = {}
    for dataset in protocol.sets:
        if (key := repr((dataset.profile, dataset.settings))) not in loaded:
            loaded[key] = _profile_of(dataset, folder)
            plan.protected += loaded[key].files
        profile = plan.profiles[dataset.name] = loaded[key]
        if not dataset.metrics:
            plan.take_defaults.add(dataset.name)
            dataset.metrics = default_metrics(profile) if isinstance(profile, Profile) else []
        if dataset.significance is True:  # The lock then holds today's defaults.
            dataset.significance = dataset.compare_options
    for name in dict.fromkeys(gate.baseline for gate in protocol.gates if gate.baseline):
        place = folder / name
        place = place.parent if place.suffix == ".json" else place
        plan.protected += [place / STATISTICS, place / LOCK]
        if (place / STATISTICS).exists():
            asked = [gate.set or plan.profiles for gate in protocol.gates if gate.baseline == name]
            wanted = [title for each in asked for title in each]
            plan.baselines[str(name)] = read_baseline(place, partial(plan.profiles_of, asked=wanted))
    return plan


def _profile_of(dataset: Dataset, folder: Path) -> Profile | AutoProfile:
    if is_auto(dataset.profile):
        return AutoProfile(dataset.settings, folder)
    document = resolve(locate(dataset.profile, folder), dataset.profile)
    document.files += apply_settings(document, dataset.settings, folder)
    return Profile(document)


def plan_from_lock(path: Path, lock: Lock, data: FilePath | None) -> Plan:
    """The locked rules, for the versions that are installed."""
    try:
        profiles = {label: Profile(document) for label, document in lock.profiles.items()}
    except ProfileError as error:
        # Such as a step that is not installed, or an option that only a later version knows.
        reasons = "; ".join([str(error), *stored.other_versions(lock)])
        raise InputError(f"cannot score by this lock: {reasons}", path) from None
    by_set: dict[str, Profile | AutoProfile] = {}
    for name, locked in lock.sets.items():
        languages = {language: profiles[own.profile] for language, own in locked.languages.items()}
        by_set[name] = AutoProfile(locked=languages) if languages else profiles[locked.profile]
    by_part = {name: profiles[locked.profile] for name, locked in lock.parts.items()}
    baselines = {name: with_current_rules(each, lock, by_part) for name, each in lock.baselines.items()}
    # Under `auto` a lock lists no default metrics, since each language has its own.
    unlisted = {each.name for each in lock.protocol.sets if not each.metrics}
    return Plan(path, lock.protocol, data_of(path, lock, data), by_set, baselines, lock, [], unlisted)


def data_of(path: Path, lock: Lock, data: FilePath | None) -> Data:
    """Unless it is named, the data lies where it would if the lock were in its protocol's output folder."""
    if data is not None:
        return Data(Path(data))
    up = [os.pardir] * len(Path(lock.protocol.output).parts)
    return Data(Path(os.path.normpath(path.parent.joinpath(*up, lock.protocol.data))))


def select(plan: Plan, systems: Systems, sets: Sequence[str]) -> None:
    """Keep only these systems and sets, and the gates that concern them."""
    protocol = plan.protocol
    known = [dataset.name for dataset in protocol.sets]
    for name in sets:
        require_known("set", name, known, InputError)
    chosen = [dataset for dataset in protocol.sets if not sets or dataset.name in sets]
    if systems:
        paths = systems if isinstance(systems, Mapping) else dict.fromkeys(systems)
        for name, path in paths.items():
            if path is not None and len(chosen) > 1 and "{set}" not in os.fspath(path):
                advice = f"put {{set}} in the path of system {name!r}, or choose one set with "
                raise InputError(advice + option("sets"))
        chosen = [_with_systems(dataset, paths, plan.data) for dataset in chosen]
    # An average of some of the sets would pass for the protocol's.
    whole = len(chosen) == len(known) and protocol.average != "none"
    kept = {system for dataset in chosen for system in dataset.system_names()}
    gone = {system for dataset in protocol.sets for system in dataset.system_names()} - kept
    gates = []
    for gate in protocol.gates:
        own_sets = [n for n in gate.set if (whole if n == AVERAGE else any(d.answers_to(n) for d in chosen))]
        own_systems = [name for name in gate.system if (name in systems if systems else name not in gone)]
        if bool(own_sets) == bool(gate.set) and bool(own_systems) == bool(gate.system):
            gates.append(replace(gate, set=own_sets, system=own_systems))
    plan.protocol = replace(protocol, sets=chosen, gates=gates, average=protocol.average if whole else "none")


def _with_systems(dataset: Dataset, paths: Mapping[str, FilePath | None], data: Data) -> Dataset:
    own = dataset.hypotheses
    if isinstance(own, str) and "{system}" in own:
        dataset = replace(dataset, systems=list(paths))
        if not any(paths.values()):
            return dataset
    if not any(paths.values()) and own is None:
        columns = dict(zip(dataset.systems, listed(dataset.read.hypothesis_column), strict=False))
        read = replace(dataset.read, hypothesis_column=[columns.get(name, name) for name in paths])
        return replace(dataset, systems=list(paths), read=read)
    known, files = dataset.hypothesis_files(), {}
    for name, path in paths.items():
        if path is not None:
            if not os.path.exists(file := fill(os.fspath(path), dataset.name, name)):
                raise InputError(f"cannot find the hypotheses of system {name!r}", file)
            files[name] = Path(os.path.relpath(os.path.realpath(file), data.folder.resolve())).as_posix()
        elif name in known:
            files[name] = known[name]
        else:
            problem = f"set {dataset.name!r} has no file for system {name!r}"
            raise InputError(f"{problem}; give its path with " + option("systems"))
    read = replace(dataset.read, hypothesis_column=None) if own is None else dataset.read
    return replace(dataset, hypotheses=files, systems=[], read=read)


def require_locked_inputs(plan: Plan, lock: Lock) -> None:
    """All but the hypotheses must be the files that the lock names, or the scores would not compare."""
    chosen = [dataset.name for dataset in plan.protocol.sets]
    for dataset in (dataset for dataset in lock.protocol.sets if dataset.name in chosen):
        files = [name for name in dataset.hypothesis_files().values() if name != dataset.reference]
        heard = [plan.data.name(plan.data.path(name)) for name in files]
        for name, digest in lock.sets[dataset.name].inputs.items():
            is_heard = any(map(Path(name).is_relative_to, heard))
            if not is_heard and stored.digest_of(plan.data.path(name)) != digest:
                raise InputError(f"is not the file that {plan.source} was made with", plan.data.require(name))
