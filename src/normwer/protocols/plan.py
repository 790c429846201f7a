"""All that a run needs, from a protocol and its rule files or from a lock alone."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from normwer.api.result import Result
from normwer.base.document import Text, error_at, placed_like
from normwer.base.errors import InputError, ProfileError, option, unknown_name
from normwer.base.output import FilePath
from normwer.formats import InputFile, ReadOptions
from normwer.formats.options import listed
from normwer.formats.readers.folder import files_in
from normwer.normalizers.loading.resolve import apply_settings, locate, resolve
from normwer.normalizers.profile import Profile
from normwer.protocols.baselines import read_baseline, with_current_rules
from normwer.protocols.definition import AVERAGE, Dataset, Protocol, fill, read_protocol
from normwer.protocols.lock import Lock, other_versions, read_lock
from normwer.protocols.statistics import Statistics
from normwer.protocols.stored import LOCK, STATISTICS, DamagedError, digest_of
from normwer.scoring.metric import choose_metrics

Systems = Sequence[str] | Mapping[str, FilePath | None]
"""Names, each with the path of its hypotheses where the protocol does not give one."""

_TAKE_A_LIST = ("keywords", "oov", "wwer", "wwer_nist")


class Data:
    """The folder that a protocol's transcripts start from. Outputs name files only relative to it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, name: str) -> str:
        return os.fspath(self.folder / name)

    def name(self, path: str) -> str:
        whole = Path(path)
        # A protocol may give a file's absolute path.
        for start in (self.folder, Path(os.path.abspath(self.folder))):
            if whole.is_relative_to(start):
                return whole.relative_to(start).as_posix()
        return whole.as_posix()

    def reading(self, dataset: Dataset) -> ReadOptions:
        read = dataset.read
        by_column = dataset.systems if dataset.hypotheses is None else None
        return replace(
            read,
            hypothesis_column=read.hypothesis_column or by_column or None,
            utt2spk=read.utt2spk and self.path(read.utt2spk),
            metadata=read.metadata and self.path(read.metadata),
            other_references=list(map(self.path, listed(read.other_references))) or None,
        )

    def metrics(self, dataset: Dataset) -> list[str]:
        return [
            f"{metric.partition('=')[0]}={self.path(file)}" if (file := self._list_of(metric)) else metric
            for metric in dataset.metrics
        ]

    def _list_of(self, metric: str) -> str | None:
        """The file that a metric's argument names. Others are a number or a field."""
        head, _, argument = map(str.strip, metric.partition("="))
        is_number = argument.replace(".", "", 1).isdecimal()
        takes_one = head.rpartition(":")[2].strip().lower() in _TAKE_A_LIST
        if argument and not is_number and (takes_one or os.path.isfile(self.path(argument))):
            file: str = placed_like(metric, Text(argument))
            return file
        return None

    def _lists(self, dataset: Dataset) -> Iterator[str]:
        return filter(None, map(self._list_of, dataset.metrics))

    def named_by(self, dataset: Dataset) -> list[str]:
        hypotheses = dataset.hypothesis_files().values()
        return [dataset.reference, *hypotheses, *dataset.read.files(), *self._lists(dataset)]

    def require(self, name: str) -> None:
        if not os.path.exists(path := self.path(name)):
            raise error_at(
                name,
                f"cannot find {path}; if the data lies elsewhere, name its folder with " + option("data"),
            )
        if not (os.path.isfile(path) or os.path.isdir(path)):
            raise error_at(name, f"{path} is not a file or a folder, so it cannot be read again")

    def digests(self, dataset: Dataset, result: Result) -> dict[str, str]:
        """A hash of each file that was read. `result` names its sources relative to this folder."""
        names = [self.name(self.path(name)) for name in self._lists(dataset)]
        for source in result.sources:
            file = InputFile(self.path(source.name), dataset.read)
            file.format = source.format
            names += [self.name(part.path) for part in files_in(file)] if file.is_folder else [source.name]
        return {name: digest_of(self.path(name)) for name in sorted(names)}


@dataclass
class Plan:
    source: Path
    protocol: Protocol
    data: Data
    # By set. A document that came from YAML knows the file and line of each rule.
    documents: dict[str, dict[str, Any]]
    profiles: dict[str, Profile]
    # By the path that the gates give. One that does not exist yet is left out.
    baselines: dict[str, Statistics]
    lock: Lock | None = None
    # Beside the data, what outputs must not replace.
    protected: list[Path] = field(default_factory=list)


def is_lock(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def open_plan(path: Path, data: FilePath | None) -> Plan:
    if not is_lock(path):
        return plan_from_protocol(path, data)
    lock, intact = read_lock(path)
    if not intact:
        raise DamagedError("was edited after it was written: its checksum does not match", path)
    return plan_from_lock(path, lock, data)


def plan_from_protocol(path: Path, data: FilePath | None) -> Plan:
    protocol, folder = read_protocol(path), path.parent
    plan = Plan(path, protocol, Data(folder / protocol.data if data is None else Path(data)), {}, {}, {})
    loaded: dict[str, tuple[dict[str, Any], Profile]] = {}
    for dataset in protocol.sets:
        if (key := repr((dataset.profile, dataset.settings))) not in loaded:
            document = resolve(locate(dataset.profile, folder), dataset.profile)
            document.files += apply_settings(document, dataset.settings, folder)
            loaded[key] = document, Profile(document)
            plan.protected += document.files
        plan.documents[dataset.name], plan.profiles[dataset.name] = loaded[key]
        profile = loaded[key][1]
        dataset.metrics = (
            dataset.metrics or profile.conventions.metrics or list(choose_metrics(None, profile))
        )
        if dataset.significance is True:  # The lock then holds today's defaults.
            dataset.significance = dataset.compare_options
    for name in dict.fromkeys(gate.baseline for gate in protocol.gates if gate.baseline):
        stored = folder / name
        stored = stored.parent if stored.suffix == ".json" else stored
        plan.protected += [stored / STATISTICS, stored / LOCK]
        if (stored / STATISTICS).exists():
            asked = [gate.set or list(plan.profiles) for gate in protocol.gates if gate.baseline == name]
            wanted = {title: plan.profiles[title] for each in asked for title in each}
            plan.baselines[str(name)] = read_baseline(stored, wanted)
    return plan


def plan_from_lock(path: Path, lock: Lock, data: FilePath | None) -> Plan:
    """The locked rules, for the versions that are installed."""
    try:
        profiles = {label: Profile(document) for label, document in lock.profiles.items()}
    except ProfileError as error:
        # Such as a step that is not installed, or an option that only a later version knows.
        reasons = "; ".join([str(error), *other_versions(lock)])
        raise InputError(f"cannot score by this lock: {reasons}", path) from None
    by_set = {name: profiles[locked.profile] for name, locked in lock.sets.items()}
    return Plan(
        path,
        lock.protocol,
        data_of(path, lock, data),
        {name: lock.rules_of(name) for name in lock.sets},
        by_set,
        {name: with_current_rules(baseline, lock, by_set) for name, baseline in lock.baselines.items()},
        lock,
    )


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
        if name not in known:
            raise InputError(unknown_name("set", name, known))
    chosen = [dataset for dataset in protocol.sets if not sets or dataset.name in sets]
    if systems:
        paths = systems if isinstance(systems, Mapping) else dict.fromkeys(systems)
        for name, path in paths.items():
            if path is not None and len(chosen) > 1 and "{set}" not in os.fspath(path):
                raise InputError(
                    f"put {{set}} in the path of system {name!r}, or choose one set with " + option("sets")
                )
        chosen = [_with_systems(dataset, paths, plan.data) for dataset in chosen]
    # An average of some of the sets would pass for the protocol's.
    whole = len(chosen) == len(known) and protocol.average != "none"
    names = [*(dataset.name for dataset in chosen), *[AVERAGE] * whole]
    kept = {system for dataset in chosen for system in dataset.system_names()}
    gone = {system for dataset in protocol.sets for system in dataset.system_names()} - kept
    gates = []
    for gate in protocol.gates:
        own_sets = [name for name in gate.set if name in names]
        own_systems = [name for name in gate.system if (name in systems if systems else name not in gone)]
        if bool(own_sets) == bool(gate.set) and bool(own_systems) == bool(gate.system):
            gates.append(replace(gate, set=own_sets, system=own_systems))
    plan.protocol = replace(protocol, sets=chosen, gates=gates, average=protocol.average if whole else "none")


def _with_systems(dataset: Dataset, paths: Mapping[str, FilePath | None], data: Data) -> Dataset:
    own = dataset.hypotheses
    is_pattern = isinstance(own, str) and "{system}" in own
    if not any(paths.values()) and is_pattern:
        return replace(dataset, systems=list(paths))
    if not any(paths.values()) and own is None:
        columns = dict(zip(dataset.systems, listed(dataset.read.hypothesis_column), strict=False))
        read = replace(dataset.read, hypothesis_column=[columns.get(name, name) for name in paths])
        return replace(dataset, systems=list(paths), read=read)
    known = (replace(dataset, systems=list(paths)) if is_pattern else dataset).hypothesis_files()
    files = {}
    for name, path in paths.items():
        if path is not None:
            if not os.path.exists(file := fill(os.fspath(path), dataset.name, name)):
                raise InputError(f"cannot find the hypotheses of system {name!r}", file)
            files[name] = Path(os.path.relpath(os.path.realpath(file), data.folder.resolve())).as_posix()
        elif name in known:
            files[name] = known[name]
        else:
            raise InputError(
                f"set {dataset.name!r} has no file for system {name!r}; give its path with "
                + option("systems")
            )
    read = replace(dataset.read, hypothesis_column=None) if own is None else dataset.read
    return replace(dataset, hypotheses=files, systems=[], read=read)


def require_inputs(plan: Plan) -> None:
    for dataset in plan.protocol.sets:
        for name in plan.data.named_by(dataset):
            plan.data.require(name)


def require_locked_inputs(plan: Plan, lock: Lock) -> None:
    """All but the hypotheses must be the files that the lock names, or the scores would not compare."""
    chosen = [dataset.name for dataset in plan.protocol.sets]
    for dataset in (dataset for dataset in lock.protocol.sets if dataset.name in chosen):
        files = [name for name in dataset.hypothesis_files().values() if name != dataset.reference]
        heard = [plan.data.name(plan.data.path(name)) for name in files]
        for name, digest in lock.sets[dataset.name].inputs.items():
            path = plan.data.path(name)
            if not any(map(Path(name).is_relative_to, heard)) and digest_of(path) != digest:
                plan.data.require(name)
                raise InputError(f"is not the file that {plan.source} was made with", path)
