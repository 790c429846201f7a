"""Reads a profile file and folds in what it extends, its word lists and any settings."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from normwer.base import FilePath
from normwer.base.convert import Options, convert
from normwer.base.document import (
    Placed,
    error_at,
    placed_like,
    read_document,
    refuse_namesakes,
    require_known,
)
from normwer.base.errors import LimitError, nearest_name, unknown_name
from normwer.normalizers.engine.patterns import RULES
from normwer.normalizers.engine.step import STEPS
from normwer.normalizers.loading.migration import is_retired, migrated
from normwer.normalizers.loading.names import (
    AUTO,
    built_in_names,
    english_name,
    language_profile,
    profile_of_tag,
)
from normwer.normalizers.loading.wordlists import inline_word_lists

FORMAT = 2
MAX_EXTENDS = 20


class Example(Options):
    """Two texts that must score as the same or as different, or a text and what it `becomes`."""

    same: list[str] | None = None
    different: list[str] | None = None
    text: str | None = None
    becomes: str | None = None

    def __post_init__(self) -> None:
        lists = [texts for texts in (self.same, self.different) if texts is not None]
        if any(len(texts) < 2 for texts in lists) or (self.text is None) != (self.becomes is None):
            raise ValueError("an example needs two texts in same or different, or both text and becomes")


class ProfileFile(Options):
    # Format 1 let a file leave this out.
    format: int = 1
    name: str | None = None
    description: str = ""
    # How much of a language its rules know.
    depth: Literal["full", "numbers", "script"] | None = None
    extends: str | None = None
    # False where a profile reproduces a tool that changes its own output.
    idempotent: bool | None = None
    steps: list[dict[str, Any]] = []
    scoring: dict[str, Any] = {}
    examples: list[Example] = []


class Placement(Options):
    """The keys that every step has, whatever its type."""

    name: str | None = None
    type: str | None = None
    enabled: bool = True
    before: str | None = None
    after: str | None = None
    drop: bool = False
    # Entries to take out of the inherited step's lists and mappings, or whole keys.
    without: dict[str, Any] | list[str] = {}
    files: list[str] = []


class Resolved(dict[str, Any]):
    """A profile as one document, and the files that it was read from."""

    def __init__(self, content: Mapping[str, Any], files: Iterable[Path] = ()) -> None:
        super().__init__(content)
        self.files = list(files)


def locate(name: FilePath, folder: Path | None = None) -> Path:
    """The file of a built-in name, a language's tag or name, or a path.

    A file in `folder` may also name the parts that built-in profiles share, such as shared/library.yaml.
    """
    text = os.fspath(name)
    path = (folder or Path()) / text
    if text.startswith("shared/") and folder and not os.path.exists(path) and os.path.isfile(RULES / text):
        return RULES / text
    if not isinstance(name, str) or re.search(r"[./\\]|^$", text):
        return path
    if text.lower() == AUTO:
        problem = f"{AUTO} is no profile of its own: it picks one for each row, where rows are scored"
        raise error_at(name, f"{problem} or normalized. Here, name one language, such as de")
    built_in = text.lower() if text.lower() in built_in_names() else profile_of_tag(text)
    if built_in is None and os.path.isfile(path):
        return path
    if built_in := built_in or language_profile(text):
        return RULES / f"{built_in}.yaml"
    if language := english_name(text):
        message = f"unknown profile {text!r}: {language} has none built in. Use basic, or write one"
        # Most slips of three letters are some language's code.
        nearest = nearest_name(text, built_in_names())
        raise error_at(name, f"{message}; or did you mean {nearest!r}?" if nearest else message)
    raise error_at(name, unknown_name("profile", text, built_in_names()))


def resolve(path: Path, named_at: object = None, children: tuple[Path, ...] = ()) -> Resolved:
    """One document that needs no other file."""
    if path.resolve() in children:
        raise error_at(named_at, f"{path.name} extends itself")
    if len(children) > MAX_EXTENDS:
        raise LimitError(f"profiles may extend at most {MAX_EXTENDS} deep", path)
    document = read_document(path, named_at)
    own = checked_file(document)
    parent = Resolved({"steps": [], "scoring": {}, "idempotent": True})
    if own.extends is not None:
        parent = resolve(locate(own.extends, path.parent), own.extends, (*children, path.resolve()))
    steps, own_names, files = parent["steps"], [], [path, *parent.files]
    for step in document.get("steps") or ():
        step = inline_word_lists(step, path.parent, files)
        if isinstance(named := step.get("profile"), str) and named not in built_in_names():
            step["profile"] = _inner_profile(named, path, children)
            files += step["profile"].files
        if own.format < FORMAT:
            name = step.get("name") or step.get("type")
            step = migrated(step, next((each for each in steps if each["name"] == name), None))
        if isinstance(rules := step.get("rules"), list):
            refuse_namesakes("rule", [r["name"] for r in rules if isinstance(r, dict) and r.get("name")])
        own_names.append(_place(step, steps))
    refuse_namesakes("step", own_names)
    scoring = {key: inline_word_lists(value, path.parent, files) for key, value in own.scoring.items()}
    content = {
        "format": FORMAT,
        # Not the file's name, which would then be part of the signature.
        "name": own.name or (f"{parent['name']}+" if own.extends else "custom"),
        "description": own.description,
        "idempotent": parent["idempotent"] if own.idempotent is None else own.idempotent,
        "steps": steps,
        "scoring": _merged(parent["scoring"], scoring, extend_lists=False),
        "examples": document.get("examples") or [],
    }
    return Resolved(content, files)


def _inner_profile(name: str, outer: Path, children: tuple[Path, ...]) -> Resolved:
    inner = resolve(locate(name, outer.parent), name, (*children, outer.resolve()))
    if any(isinstance(step.get("profile"), dict) for step in inner["steps"]):
        raise error_at(name, f"{name} has another file's profile as a step, so it cannot be a step itself")
    return inner


def with_shared_settings(
    inner: str | dict[str, Any], shared: list[str], steps: list[dict[str, Any]]
) -> str | dict[str, Any]:
    """The profile of a step, with those of the `shared` options that the `steps` around it set."""
    by_name, settings = {step["name"]: step for step in steps}, {}
    for key in shared:
        name, _, option = key.partition(".")
        if option in (step := by_name.get(name, {"enabled": False})):
            settings[key] = step[option]
    if not settings:
        return inner
    own = resolve(locate(inner), inner) if isinstance(inner, str) else inner
    document, names = {**own, "steps": list(own["steps"])}, [step["name"] for step in own["steps"]]
    apply_settings(document, {key: settings[key] for key in settings if key.partition(".")[0] in names})
    return document


def is_resolved(document: dict[str, Any]) -> bool:
    steps = document.get("steps")
    return (
        "extends" not in document
        and "scoring" in document
        and isinstance(steps, list)
        and all(
            isinstance(step, dict) and "name" in step and isinstance(step.get("type"), str) for step in steps
        )
    )


def self_contained(document: dict[str, Any]) -> dict[str, Any]:
    """The document with the built-in profiles that its steps name. Loading is quicker without them."""
    steps = []
    for step in document["steps"]:
        if step["type"] == "profile" and isinstance(name := step.get("profile"), str):
            step = placed_like(step, {**step, "profile": self_contained(resolve(locate(name), name))})
        steps.append(step)
    return {**document, "steps": steps}


def checked_file(document: Any) -> ProfileFile:
    stated = document.get("format", FORMAT) if isinstance(document, dict) else FORMAT
    if not 1 <= convert(stated, int) <= FORMAT:
        raise error_at(stated, f"this normwer reads profile formats 1 to {FORMAT}, not {stated}; upgrade it")
    if not isinstance(document, dict):
        raise error_at(document, "a profile is a mapping with keys such as extends and steps")
    return convert(document, ProfileFile)


def current(document: dict[str, Any]) -> dict[str, Any]:
    """A resolved document, such as a lock holds, in the present format."""
    if checked_file(document).format == FORMAT:
        return document
    return {**document, "format": FORMAT, "steps": [migrated(step) for step in document["steps"]]}


def _place(step: dict[str, Any], steps: list[dict[str, Any]]) -> str:
    """Add, change or drop one step."""
    shared = {key: value for key, value in step.items() if key in Placement.__struct_fields__}
    placement = convert(placed_like(step, shared), Placement)
    if (name := placement.name or placement.type) is None:
        raise error_at(step, "a step needs a name or a type")
    own = placed_like(step, {"name": name})
    own.update({k: v for k, v in step.items() if k not in ("before", "after", "drop", "without")})
    position = len(steps)
    names = [each["name"] for each in steps]
    if name in names:
        inherited = steps.pop(position := names.index(name))
        if placement.type in (None, inherited["type"]):
            own = _merged(_without(inherited, placement.without), own)
    elif placement.drop or placement.without or not (placement.type or name in STEPS):
        raise error_at(name, unknown_name("step", name, names) + " (a new step needs a type)")
    own.setdefault("type", name)
    if neighbour := placement.before or placement.after:
        if placement.before and placement.after:
            raise error_at(neighbour, "give before or after, not both")
        position = _index(neighbour, steps) + bool(placement.after)
    if not placement.drop:
        steps.insert(position, own)
    return name


def _index(name: str, steps: list[dict[str, Any]]) -> int:
    names = [step["name"] for step in steps]
    require_known("step", name, names)
    return names.index(name)


def _label(item: Any) -> Any:
    return item.get("name", item) if isinstance(item, dict) else item


def _merged(old: Any, new: Any, extend_lists: bool = True) -> Any:
    """Mappings merge, and lists grow at the front, where rules win. A named item replaces its namesake."""
    if isinstance(old, dict) and isinstance(new, dict) and not isinstance(new, Resolved):
        table = placed_like(new, old)
        for key, value in new.items():
            # An entry of a word table is one value, though it may list several readings.
            inner = extend_lists and not (key in ("words", "tables", "nouns") and isinstance(value, dict))
            # Of the scoring conventions, this list alone grows: one more exception must not drop all others.
            table[key] = _merged(old[key], value, inner or key == "apart") if key in old else value
        return table
    if isinstance(old, list) and extend_lists and new != "":
        added = new if isinstance(new, list) else [new]
        labels, added_labels = list(map(_label, old)), list(map(_label, added))
        kept = [added[added_labels.index(_label(i))] if _label(i) in added_labels else i for i in old]
        return placed_like(new, [item for item in added if _label(item) not in labels] + kept)
    return new


def _without(old: Any, unwanted: Any) -> Any:
    if not isinstance(old, dict | list):
        raise error_at(unwanted, "`without` takes entries out of a list or a mapping")
    labels = [label for label in map(_label, old) if isinstance(label, str)]
    names = [unwanted] if isinstance(unwanted, str) else unwanted
    for name in names:
        if name not in labels and not is_retired(name):
            require_known("entry", name, labels)
    if isinstance(old, list):
        return placed_like(old, [item for item in old if _label(item) not in names])
    if isinstance(names, dict):
        return placed_like(old, {k: _without(v, names[k]) if k in names else v for k, v in old.items()})
    return placed_like(old, {key: value for key, value in old.items() if key not in names})


def apply_settings(
    document: dict[str, Any], settings: Mapping[str, object], folder: Path | None = None
) -> list[Path]:
    """Set options named as `step.option` or `scoring.option`, and give the files that were read for them.

    Settings that come from a file give its `folder`, and may then name only files in or below it.
    """
    files: list[Path] = []
    for key, value in settings.items():
        place = Placed()
        place.file = f"setting {key}"
        target, *path = (placed_like(place, part) for part in key.split("."))
        if not path:
            raise error_at(place, "name a step and its option, as in fillers.mode")
        is_scalar = isinstance(value, str | int | float | Path)
        change: Any = placed_like(place, str(value)) if is_scalar else value
        for part in reversed(path):
            change = placed_like(place, {part: change})
        if target == "scoring":
            document["scoring"] = _merged(document["scoring"], change, extend_lists=False)
        else:
            index = _index(target, document["steps"])
            step = document["steps"][index]
            change = migrated(change, step)
            change.setdefault("type", step["type"])
            change = inline_word_lists(change, folder or Path(), files, confined=folder is not None)
            document["steps"][index] = _merged(_without(step, change.pop("without", [])), change)
    return files
