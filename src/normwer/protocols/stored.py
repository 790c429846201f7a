"""The JSON files that a run writes, its statistics and its lock, and reading them back."""

import json
import os
from collections.abc import Iterable, Iterator
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

import msgspec

from normwer import signature
from normwer.api.result import Result
from normwer.base.errors import InputError
from normwer.base.registry import Registry
from normwer.normalizers.engine.step import STEPS
from normwer.normalizers.loading.migration import OLD_TYPES
from normwer.normalizers.profile import Profile
from normwer.normalizers.segmenters import SEGMENTERS, segmenter_type
from normwer.protocols.definition import Protocol, part_name
from normwer.reports.exports import to_json
from normwer.scoring.significance import statistics_table
from normwer.signature import Signature
from normwer.utterance import Utterance
from normwer.version import __version__

T = TypeVar("T")

FORMAT = 1
LOCK, RESULTS, STATISTICS, REPORT = "lock.json", "results.json", "statistics.json", "report.html"
MOST_COLUMNS = 8
"""A metric with more statistics than this, such as a histogram of latencies, is not kept."""

_REGISTRIES: dict[str, Registry[Any]] = {"step": STEPS, "segmenter": SEGMENTERS}


class DamagedError(InputError):
    """A stored file is not as a run wrote it."""


def read_stored(path: Path) -> Any:
    try:
        content = json.loads(path.read_bytes())
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    except (ValueError, RecursionError) as error:
        problem = getattr(error, "msg", error)
        raise DamagedError(f"is not JSON: {problem}", path, getattr(error, "lineno", None)) from None
    stated = content.get("format") if isinstance(content, dict) else None
    if isinstance(stated, int) and stated > FORMAT:
        raise InputError(f"has format {stated}, and this normwer reads format {FORMAT}; upgrade it", path)
    if stated != FORMAT:
        raise DamagedError("has no format that `normwer run` writes", path)
    return content


def _typed(content: dict[str, Any], kind: type[T], path: Path) -> T:
    try:
        return msgspec.convert(content, kind)
    except ValueError as error:
        raise DamagedError(f"is not the {kind.__name__.lower()} of a run: {error}", path) from None


def plain_data(value: object) -> Any:
    """As it would come back from a JSON file."""
    return json.loads(json.dumps(msgspec.to_builtins(value, enc_hook=str)))


def text_digest(text: str) -> str:
    """The hash of the file that holds this text."""
    return sha256(text.encode(errors="backslashreplace")).hexdigest()


def digest_of(path: str | Path) -> str:
    """The SHA-256 of a file, or nothing where there is none."""
    if not os.path.isfile(path):
        return ""
    with open(path, "rb") as file:
        return file_digest(file, "sha256").hexdigest()


class SystemStatistics(msgspec.Struct):
    # For each metric: a column for each statistic, with a value for each utterance.
    metrics: dict[str, list[list[int | float]]]
    texts: list[str] = []


class SetStatistics(msgspec.Struct, omit_defaults=True):
    """What a run keeps of each utterance: enough to test against it later, and to say which one changed."""

    signature: Signature
    ids: list[str]
    # A checksum of each text. The texts themselves may not be free to publish.
    references: list[str]
    systems: dict[str, SystemStatistics]
    # In a baseline: the digest that its rules have now, where new versions of steps have changed that.
    current_rules: str | None = None

    def __post_init__(self) -> None:
        tables = [table for system in self.systems.values() for table in system.metrics.values()]
        if {len(self.references), *(len(column) for table in tables for column in table)} != {len(self.ids)}:
            raise ValueError("its lists differ in length")

    @property
    def rules(self) -> str:
        return self.current_rules or self.signature.rules

    def is_other_version_of(self, other: "SetStatistics") -> bool:
        """Whether the same rules were run by another version of the scorer, a step or a segmenter."""
        old, new = self.signature, other.signature
        return self.rules == other.rules and (old.scorer, old.rules) != (new.scorer, new.rules)


class Statistics(msgspec.Struct):
    format: int
    sets: dict[str, SetStatistics]

    @staticmethod
    def read(folder: Path) -> "Statistics":
        return _typed(read_stored(folder / STATISTICS), Statistics, folder / STATISTICS)


def statistics_of(result: Result) -> SetStatistics:
    systems = {}
    for system in result.systems:
        tables = {
            # Some metrics count with true and false.
            name: [[+value for value in column] for column in statistics_table(system, metric)]
            for name, metric in result.metric_objects.items()
            if 0 < len(system.totals.statistics.get(name, ())) <= MOST_COLUMNS
        }
        systems[system.name] = SystemStatistics(
            tables, _checksums(u for b in system.batches for u in b.hypotheses)
        )
    said = [utterance for batch in result.systems[0].batches for utterance in batch.references]
    return SetStatistics(result.signature_parts, [each.id for each in said], _checksums(said), systems)


def _checksums(utterances: Iterable[Utterance]) -> list[str]:
    texts = ("\n".join((each.text, *each.other_references)) for each in utterances)
    return [f"{crc32(text.encode(errors='backslashreplace')):08x}" for text in texts]


class Component(msgspec.Struct, frozen=True):
    """Code whose version can change a score: the scorer, a type of step or a segmenter."""

    kind: str
    name: str
    version: int | str
    # What pip installs to get this version. Empty for code that a program registered.
    release: str


class LockedSet(msgspec.Struct, omit_defaults=True):
    signature: str
    # A key of the lock's profiles.
    profile: str
    libraries: dict[str, str]
    # The SHA-256 of each file, by its path from the data folder.
    inputs: dict[str, str]
    # Under `auto`, each language has the signature, the profile and the libraries, and the set the inputs.
    languages: "dict[str, LockedSet]" = {}


class Lock(msgspec.Struct):
    """The resolved protocol and profiles, the version of all that ran, and a hash of each file."""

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
        if any(locked.profile not in self.profiles for locked in self.parts.values()):
            raise ValueError("a set's profile is missing")

    @property
    def parts(self) -> dict[str, LockedSet]:
        """Each set that has one profile, and each language of the others."""
        parts: dict[str, LockedSet] = {}
        for name, locked in self.sets.items():
            parts |= {part_name(name, key): own for key, own in locked.languages.items()} or {name: locked}
        return parts

    def rules_of(self, name: str) -> dict[str, Any]:
        """The resolved profile of one of the `parts`."""
        return self.profiles[self.parts[name].profile]

    def text(self) -> str:
        content = plain_data(self)
        return to_json({"format": self.format, "checksum": _checksum(content), **content}, indent=1) + "\n"


def read_lock(path: Path) -> tuple[Lock, bool]:
    """The lock, and whether it still is as it was written."""
    content = read_stored(path)
    if "checksum" not in content:
        raise DamagedError("is not a lock; name a protocol, or the lock.json that a run wrote", path)
    intact = content.pop("checksum") == _checksum(content)
    return _typed(content, Lock, path), intact


def _checksum(content: dict[str, Any]) -> str:
    return text_digest(json.dumps(content))


def components_of(profiles: list[Profile]) -> list[Component]:
    used = {("step", kind) for profile in profiles for kind in profile.step_types.values()}
    used |= {("segmenter", str(name)) for profile in profiles if (name := profile.conventions.segmenter)}
    return [
        Component(kind, name, _version(kind, name) or 0, _release(kind, name))
        for kind, name in [("scorer", "normwer"), *sorted(used)]
    ]


def _version(kind: str, name: str) -> int | str | None:
    if kind == "scorer":
        return signature.SCORER_VERSION
    if name not in _REGISTRIES.get(kind, ()):
        return None
    return (STEPS[name] if kind == "step" else segmenter_type(name)).version


def _release(kind: str, name: str) -> str:
    if registry := _REGISTRIES.get(kind):
        if name in registry.registered:
            return ""
        if package := registry.distribution(name):
            return f"{package.name}=={package.version}"
    return f"normwer=={__version__}"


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


def other_libraries(lock: Lock, results: dict[str, Result]) -> Iterator[str]:
    """A sentence for each set's libraries whose versions are not the lock's."""
    parts = lock.parts
    for name, result in results.items():
        now = result.signature_parts.libraries
        for library, version in parts[name].libraries.items() if name in parts else ():
            if now.get(library, version) != version:
                remedy = "it comes with Python" if library == "unicode" else f"install {library}=={version}"
                yield f"{library} was {version} and is {now[library]} here: {remedy}"


def other_signatures(lock: Lock, results: dict[str, Result]) -> list[str]:
    """A later release may give a step a new option, which the signature then covers."""
    parts = lock.parts
    return [
        f"the signature of {name} was {parts[name].signature} and is {result.signature} here"
        for name, result in results.items()
        if name in parts and result.signature != parts[name].signature
    ]
