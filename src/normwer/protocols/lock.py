"""The lock: the resolved protocol and profiles, the version of all that ran, and a hash of each file."""

import json
from collections.abc import Iterator
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import msgspec

from normwer import signature
from normwer.base.registry import Registry
from normwer.normalizers.engine.step import STEPS
from normwer.normalizers.loading.migration import OLD_TYPES
from normwer.normalizers.profile import Profile
from normwer.normalizers.segmenters import SEGMENTERS, segmenter_type
from normwer.protocols.definition import Protocol
from normwer.protocols.statistics import Statistics
from normwer.protocols.stored import DamagedError, plain_data, read_stored, text_digest, typed
from normwer.reports.exports import to_json
from normwer.version import __version__

_REGISTRIES: dict[str, Registry[Any]] = {"step": STEPS, "segmenter": SEGMENTERS}


class Component(msgspec.Struct, frozen=True):
    """Code whose version can change a score: the scorer, a type of step or a segmenter."""

    kind: str
    name: str
    version: int | str
    # What pip installs to get this version. Empty for code that a program registered.
    release: str


class LockedSet(msgspec.Struct):
    signature: str
    # A key of the lock's profiles.
    profile: str
    libraries: dict[str, str]
    # The SHA-256 of each file, by its path from the data folder.
    inputs: dict[str, str]


class Lock(msgspec.Struct):
    format: int
    release: str
    components: list[Component]
    sets: dict[str, LockedSet]
    outputs: dict[str, str]
    protocol: Protocol
    profiles: dict[str, dict[str, Any]]
    baselines: dict[str, Statistics]

    def __post_init__(self) -> None:
        if [dataset.name for dataset in self.protocol.sets] != list(self.sets):
            raise ValueError("its sets are not those of its protocol")
        if any(locked.profile not in self.profiles for locked in self.sets.values()):
            raise ValueError("a set's profile is missing")

    def rules_of(self, name: str) -> dict[str, Any]:
        """The resolved profile of a set."""
        return self.profiles[self.sets[name].profile]

    def text(self) -> str:
        content = plain_data(self)
        return to_json({"format": self.format, "checksum": _checksum(content), **content}, indent=1) + "\n"


def read_lock(path: Path) -> tuple[Lock, bool]:
    """The lock, and whether it still is as it was written."""
    content = read_stored(path)
    if "checksum" not in content:
        raise DamagedError("is not a lock; name a protocol, or the lock.json that a run wrote", path)
    intact = content.pop("checksum") == _checksum(content)
    return typed(content, Lock, path), intact


def _checksum(content: dict[str, Any]) -> str:
    return text_digest(json.dumps(content))


def components_of(profiles: list[Profile]) -> list[Component]:
    used = {("step", kind) for profile in profiles for kind in profile.step_types.values()}
    used |= {("segmenter", str(name)) for profile in profiles if (name := profile.conventions.segmenter)}
    return [
        Component(kind, name, _version(kind, name) or 0, _release(kind, name))
        for kind, name in [("scorer", "normwer"), *sorted(used)]
    ]


def other_versions(lock: Lock) -> Iterator[str]:
    """A sentence for each component that is not installed in the version that was locked."""
    for locked in lock.components:
        # These two became one type. The scorer's version differs with them, and is named.
        if locked.kind == "step" and locked.name in OLD_TYPES:
            continue
        if (version := _version(locked.kind, locked.name)) != locked.version:
            subject = "the scorer" if locked.kind == "scorer" else f"{locked.kind} {locked.name}"
            found = "is not installed" if version is None else f"has version {version}"
            remedy = f"install {locked.release}" if locked.release else "register that version"
            yield f"{subject} was locked at version {locked.version} and {found} here; to match, {remedy}"


def _version(kind: str, name: str) -> int | str | None:
    if kind == "scorer":
        return signature.SCORER_VERSION
    if kind not in _REGISTRIES or name not in _REGISTRIES[kind]:
        return None
    return (STEPS[name] if kind == "step" else segmenter_type(name)).version


def _release(kind: str, name: str) -> str:
    if kind in _REGISTRIES:
        if name in _REGISTRIES[kind].registered:
            return ""
        if not getattr(_REGISTRIES[kind][name], "__module__", "").startswith("normwer."):
            points = entry_points(group=f"normwer.{kind}s", name=name)
            return next((f"{point.dist.name}=={point.dist.version}" for point in points if point.dist), "")
    return f"normwer=={__version__}"
