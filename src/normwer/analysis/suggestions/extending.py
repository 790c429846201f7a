"""The profile in use with one more step: as a file that extends it, and loaded."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from normwer.analysis.suggestions.entries import Entry
from normwer.normalizers.engine.patterns import RULES
from normwer.normalizers.loading.resolve import FORMAT
from normwer.normalizers.profile import Profile, load_profile

_STEP = "suggested"


def free_step_name(profile: Profile) -> str:
    taken = {step["name"] for step in profile.document["steps"]}
    names = (f"{_STEP} {number}" if number > 1 else _STEP for number in count(1))
    return next(name for name in names if name not in taken)


def with_entries(profile: Profile, entries: Iterable[Entry]) -> Profile:
    """The step goes last, since the differences were found in what the other steps wrote."""
    step = {"name": free_step_name(profile), "type": "replace", "words": {e.words: e.value for e in entries}}
    document = profile.document
    return Profile(
        {**document, "name": f"{profile.name}+", "steps": [*document["steps"], step]}, validate=False
    )


def extension_of(profile: Profile) -> dict[str, Any]:
    """A profile file that gives the same rules: it extends the profile's file, and repeats any settings."""
    own = profile.document
    whole = {key: value for key, value in own.items() if key not in ("description", "examples")}
    if not (profile.files and (file := profile.files[0]).is_file()):
        return whole
    # A path in a profile starts at its folder, and nobody knows yet where this one will be saved.
    name = file.stem if file.parent == RULES else str(file)
    base = load_profile(name).document
    if [(s["name"], s["type"]) for s in base["steps"]] != [(s["name"], s["type"]) for s in own["steps"]]:
        return whole
    scoring = {key: value for key, value in own["scoring"].items() if base["scoring"].get(key) != value}
    steps = [
        _step_changes(old, new) for old, new in zip(base["steps"], own["steps"], strict=True) if old != new
    ]
    return {"format": FORMAT, "extends": name, **({"scoring": scoring} if scoring else {}), "steps": steps}


def _step_changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    changes, without = {"name": new["name"]}, [key for key in old if key not in new]
    for key, value in new.items():
        if value != old.get(key):
            added = _added(old[key], value) if key in old else value
            changes[key] = value if added is None else added
            without += [key] * (added is None)
    return changes | ({"without": without} if without else {})


def _added(old: Any, new: Any) -> Any:
    """What gives `new` when it is merged into `old`. None where something would have to be taken out."""
    if isinstance(old, list) and isinstance(new, list):
        size = len(new) - len(old)
        return new[:size] if size > 0 and new[size:] == old else None
    if isinstance(old, dict) and isinstance(new, dict):
        added = {key: value for key, value in new.items() if old.get(key) != value}
        is_simple = old.keys() <= new.keys() and not any(isinstance(old.get(k), dict | list) for k in added)
        return added if is_simple else None
    return None if isinstance(old, dict | list) else new
