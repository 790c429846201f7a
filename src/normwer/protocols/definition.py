"""What a protocol file says."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import product
from math import inf
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from normwer.base.convert import Options, convert
from normwer.base.document import error_at, placed_like, read_document, refuse_namesakes, require_known
from normwer.base.errors import InputError, Option
from normwer.formats import ReadOptions
from normwer.normalizers.auto import is_auto
from normwer.normalizers.loading.names import language_names
from normwer.normalizers.profile import DEFAULT_PROFILE
from normwer.scoring.limits import parse_limit
from normwer.scoring.significance.options import CompareOptions

FORMAT = 1
SIGNIFICANCE_VERSION = 2
AVERAGE = "average"
"""What a gate names in place of a set, to check the average."""

# At the top of a protocol, these are the defaults of every set.
_SHARED = ("profile", "settings", "read", "systems", "metrics", "headline", "by", "significance")


class Dataset(Options, kw_only=True):
    name: str
    reference: str
    # A path with {system} in it, or a path for each system. Without it, the reference is a manifest.
    hypotheses: str | dict[str, str] | None = None
    systems: list[str] = []
    profile: str = DEFAULT_PROFILE
    settings: dict[str, Any] = {}
    read: ReadOptions = ReadOptions()
    metrics: list[str] = []
    # The metric that the leaderboard shows. By default, the error rate in the profile's unit.
    headline: str | None = None
    by: list[str] = []
    significance: CompareOptions | bool = True
    # 1 resamples utterances by default, and has no group correction. A lock that names no version has 1.
    significance_version: int = 1
    weight: float = 1.0

    def __post_init__(self) -> None:
        if not self.name.strip() or self.name == AVERAGE:
            raise ValueError(f"a set cannot be named {self.name!r}")
        if not 1 <= self.significance_version <= SIGNIFICANCE_VERSION:
            raise ValueError(f"significance_version is from 1 to {SIGNIFICANCE_VERSION}")
        if not 0 <= self.weight < inf:
            raise ValueError(f"a weight is a number from 0 up, not {self.weight}")
        if self.hypotheses is not None and not self.hypotheses:
            raise ValueError("hypotheses is empty; leave it out where the reference is a manifest")
        refuse_namesakes("system", self.systems)
        if isinstance(self.hypotheses, dict):
            for system in self.systems:
                if system not in self.hypotheses:
                    raise error_at(self.hypotheses, f"set {self.name!r} has no file for system {system!r}")
        elif self.hypotheses and "{system}" not in self.hypotheses and len(self.systems) != 1:
            raise error_at(self.hypotheses, "put {system} in this path, or give a path for each system")
        elif self.hypotheses and not self.systems:
            raise error_at(self.hypotheses, "list the names that {system} stands for, under systems")

    def hypothesis_files(self) -> dict[str, str]:
        if isinstance(given := self.hypotheses, str):
            return {name: placed_like(given, fill(given, self.name, name)) for name in self.systems}
        return {name: given[name] for name in self.systems or given} if given else {}

    def language_in(self, name: str) -> str | None:
        """Under `auto`, each language is a set of its own, named as in fleurs/de."""
        own, _, language = name.rpartition("/")
        return (
            language if own == self.name and is_auto(self.profile) and language in language_names() else None
        )

    def answers_to(self, name: str) -> bool:
        return name == self.name or self.language_in(name) is not None

    def system_names(self) -> list[str]:
        """Empty where only a manifest's columns can tell."""
        return list(self.hypothesis_files()) or self.systems

    @property
    def compare_options(self) -> CompareOptions:
        options = self.significance if isinstance(self.significance, CompareOptions) else CompareOptions()
        if self.significance_version > 1:
            return options
        unit = "utterance" if options.resample == "auto" else options.resample
        return replace(options, resample=unit, group_correction=False)


class Gate(Options):
    """Without `set` or `system`, it applies to each of them."""

    set: list[str] = []
    system: list[str] = []
    metric: str | None = None
    # A field, each of whose groups must be within the limits.
    by: str | None = None
    at_most: str | None = None
    at_least: str | None = None
    # The output folder of an earlier run.
    baseline: str | None = None
    baseline_system: str | None = None

    def __post_init__(self) -> None:
        limits = [limit for limit in (self.at_most, self.at_least) if limit is not None]
        if bool(limits) == bool(self.baseline):
            raise ValueError("a gate takes either a limit (at_most, at_least) or a baseline")
        for limit in limits:
            limit_value(limit)
        if self.baseline_system and not self.baseline:
            raise ValueError("baseline_system needs a baseline")
        if self.baseline and self.by:
            raise ValueError("a baseline is compared on a whole set, so it takes no `by`")
        if AVERAGE in self.set and (self.baseline or self.by or self.metric):
            raise ValueError("a gate on the average takes a limit, and no baseline, metric or `by`")


class Protocol(Options, kw_only=True):
    format: int = FORMAT
    name: str
    description: str = ""
    # Both start from the protocol's folder.
    data: str = "."
    output: str
    sets: list[Dataset]
    average: Literal["mean", "pooled", "none"] = "mean"
    gates: list[Gate] = []
    report: Literal["full", "brief", "none"] = "full"

    def __post_init__(self) -> None:
        if not self.sets:
            raise ValueError("a protocol needs at least one set")
        refuse_namesakes("set", names := [dataset.name for dataset in self.sets])
        for name, dataset in product(names, self.sets):
            if dataset.language_in(name):
                raise error_at(name, f"{name!r} is the name of a language of set {dataset.name!r}")
        if self.average != "none" and not any(dataset.weight for dataset in self.sets):
            raise ValueError("every set has weight 0; say `average: none` for no average")
        for name in (name for gate in self.gates for name in gate.set):
            if name == AVERAGE and self.average == "none":
                raise error_at(name, "this protocol has no average to check")
            if not any(dataset.language_in(name) for dataset in self.sets):
                require_known("set", name, (*names, AVERAGE))
        if all(listed := [dataset.system_names() for dataset in self.sets]):
            self.require_gated_systems({system for systems in listed for system in systems})

    def require_gated_systems(self, known: Collection[str]) -> None:
        for name in (name for gate in self.gates for name in gate.system):
            require_known("system", name, known)


def read_protocol(path: Path) -> Protocol:
    document = read_document(path)
    if not isinstance(document, dict):
        raise error_at(document, "a protocol is a mapping with keys such as sets and systems")
    if convert(stated := document.get("format", FORMAT), int) != FORMAT:
        raise error_at(stated, f"this normwer reads protocol format {FORMAT}, not {stated}; upgrade it")
    for key in document:
        if key in CompareOptions.__struct_fields__:
            raise error_at(key, f"unknown key {key!r}; it goes under significance")
        require_known("key", key, (*Protocol.__struct_fields__, *_SHARED))
    shared = {key: document.pop(key) for key in _SHARED if key in document}
    document.setdefault("name", path.stem)
    document.setdefault("output", f"{path.stem}-results")
    if isinstance(document.get("sets"), list):
        document["sets"] = [_with_defaults(block, shared) for block in document["sets"]]
    return convert(document, Protocol)


def _with_defaults(block: Any, shared: dict[str, Any]) -> Any:
    if not isinstance(block, dict):
        raise error_at(block, "a set is a mapping with keys such as name, reference and hypotheses")
    merged = placed_like(block, shared | block)
    merged.setdefault("significance_version", SIGNIFICANCE_VERSION)
    for key in shared.keys() & block.keys():
        if isinstance(shared[key], dict) and isinstance(block[key], dict):
            merged[key] = placed_like(block[key], shared[key] | block[key])
    if isinstance(metrics := merged.get("metrics"), str):  # As --metrics takes them.
        merged["metrics"] = [placed_like(metrics, m) for m in metrics.split(",") if m.strip()]
    if isinstance(options := merged.get("significance"), dict):
        with blaming(options):  # Its own checks know no line.
            convert(options, CompareOptions)
    return merged


def part_name(dataset: str, language: str) -> str:
    return f"{dataset}/{language}"


def fill(pattern: str, dataset: str, system: str) -> str:
    return re.sub("{(set|system)}", lambda match: dataset if match[1] == "set" else system, pattern)


def limit_value(limit: str) -> float:
    if (value := parse_limit(limit)) is None:
        raise error_at(limit, f"a limit is a number such as 15% or 0.15, not {limit!r}")
    return value


@contextmanager
def blaming(value: object, context: str = "") -> Iterator[None]:
    """An `InputError` from the block gets the file and line where `value` was written."""
    try:
        yield
    except InputError as error:
        raise error_at(value, context + error.message) from None


def as_key(option: Option) -> str | Option:
    """Words the readers' advice as the keys that a protocol's author can write."""
    if option.name not in ReadOptions.__struct_fields__:
        return option
    value = "..." if option.value is None else json.dumps(option.value, ensure_ascii=False)
    return f"read: {{{option.name}: {value}}}"
