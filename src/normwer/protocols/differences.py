"""Says where two pieces of plain data differ, and for a profile's rules, in which file and line."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import takewhile, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from normwer.base.convert import convert
from normwer.base.document import read_document, read_text
from normwer.normalizers.engine.patterns import RULES
from normwer.normalizers.loading.resolve import checked_file, current, locate
from normwer.normalizers.profile import is_built_in

ABSENT: Any = object()

_LABELS = ("name", "system", "field", "value", "language")
_WIDTH = 70
_MOST_LOOKED_UP = 50


class DataChange(NamedTuple):
    path: tuple[str, ...]
    old: Any
    new: Any
    # The nearest value on the new side that knows its file and line.
    place: Any = None
    # Whether a mapping has gained a key, as against a list an item.
    is_new_key: bool = False

    def describe(self, old: str = "stored", new: str = "recomputed") -> str:
        where = " > ".join(self.path) + ": " if self.path else ""
        start = 0
        if isinstance(self.old, str) and isinstance(self.new, str):
            # Of two long texts, show the part where they differ.
            common = sum(takewhile(bool, map(str.__eq__, self.old, self.new)))
            start = max(0, common - _WIDTH // 2) if max(len(self.old), len(self.new)) > _WIDTH else 0
        return f"{where}{old} {_shown(self.old, start)}, {new} {_shown(self.new, start)}"


def changes(old: Any, new: Any, path: tuple[str, ...] = (), place: Any = None) -> Iterator[DataChange]:
    if getattr(new, "file", None) is not None:
        place = new
    are_lists = isinstance(old, list) and isinstance(new, list)
    if are_lists:
        if (old_named := _by_label(old)) is None or (new_named := _by_label(new)) is None:
            yield from _in_sequence(old, new, path, place)
            return
        old, new = old_named, new_named
        if [key for key in old if key in new] != [key for key in new if key in old]:
            yield DataChange((*path, "order"), ", ".join(old), ", ".join(new), place)
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            for change in changes(old.get(key, ABSENT), new.get(key, ABSENT), (*path, str(key)), place):
                yield change if key in old or are_lists else change._replace(is_new_key=True)
    elif old != new:
        yield DataChange(path, old, new, place)


def _by_label(items: list[Any]) -> dict[str, Any] | None:
    """Steps, rules, sets and systems are found by name, wherever they stand."""
    if not all(isinstance(item, dict) for item in items):
        return None
    for keys in (("a", "b"), ("set", "system", "metric"), *zip(_LABELS)):
        if all(isinstance(item.get(key), str) for item in items for key in keys):
            named = {" / ".join(item[key] for key in keys): item for item in items}
            if len(named) == len(items):
                return named
    return None


def _in_sequence(old: list[Any], new: list[Any], path: tuple[str, ...], place: Any) -> Iterator[DataChange]:
    if old == new:
        return
    matcher = SequenceMatcher(None, list(map(json.dumps, old)), list(map(json.dumps, new)))
    for kind, old_start, old_end, start, end in matcher.get_opcodes():
        if kind != "equal":
            pairs = zip_longest(old[old_start:old_end], new[start:end], fillvalue=ABSENT)
            for number, (before, after) in enumerate(pairs, start + 1):
                yield from changes(before, after, (*path, f"item {number}"), place)


def _shown(value: Any, start: int) -> str:
    if value is ABSENT:
        return "absent"
    text = json.dumps("..." + value[start:] if start else value, ensure_ascii=False)
    return text if len(text) <= _WIDTH + 5 else text[:_WIDTH] + "..."


def rule_changes(locked: dict[str, Any], document: dict[str, Any], file: Path) -> Iterator[str]:
    """Each rule that differs from a lock's, with its place. The profile in `file` resolves to `document`."""
    for number, change in enumerate(real_changes(locked, document)):
        in_yaml = _place(getattr(change.place, "file", None), getattr(change.place, "line", None))
        place = (number < _MOST_LOOKED_UP and _in_word_list(change, file)) or in_yaml
        yield f"{place}profile {document['name']}: {change.describe('was', 'is now')}"


def real_changes(locked: dict[str, Any], document: dict[str, Any]) -> Iterator[DataChange]:
    """The differences, less those by which format 2 restated the built-in rules with the same output."""
    migrated = current(locked)
    old, new = ({key: each.get(key) for key in ("name", "steps", "scoring")} for each in (migrated, document))
    rules_steps = {step["name"]: step for step in document["steps"] if step["type"] == "rules"}
    for change in changes(old, new):
        match change.path:
            case ("steps", step, "rules" | "forms" | "parts" | "tables" | "context", *_) if (
                step in rules_steps
            ):
                is_gone = change.new is ABSENT and any(map(is_built_in, rules_steps[step]["rules"]))
                is_restated = is_gone or is_built_in(change.place)
            case ("scoring", "uncounted_spaces"):
                is_restated = is_built_in(change.place)
            case _:
                is_restated = False
        if migrated is locked or not is_restated:
            yield change


def _in_word_list(change: DataChange, profile: Path) -> str | None:
    """The entries of a word list do not keep their lines, so they are looked up."""
    if change.path[2:3] != ("words",) or len(change.path) < 4 or change.place is change.new:
        return None
    lists = list(_word_lists(profile, change.path[1]))
    if change.new is ABSENT and len(lists) == 1:
        return _place(lists[0], None)
    for file in lists:
        for number, line in enumerate(read_text(file).splitlines(), 1):
            if line.strip() == change.new or line.partition("\t")[0].strip() == change.path[3]:
                return _place(file, number)
    return None


def _word_lists(profile: Path, name: str) -> Iterator[Path]:
    """The files of the step or scoring option of this name, here and in what the profile extends."""
    own = checked_file(read_document(profile))
    blocks = [step for step in own.steps if step.get("name", step.get("type")) == name]
    for block in (*blocks, own.scoring.get(name)):
        if isinstance(block, dict):
            yield from (profile.parent / file for file in convert(block.get("files", []), list[str]))
    if own.extends:
        yield from _word_lists(locate(own.extends, profile.parent), name)


def _place(file: object, line: int | None) -> str:
    if isinstance(file, Path) and file.is_relative_to(RULES):
        file = f"built-in {file.relative_to(RULES).as_posix()}"
    return "" if file is None else f"{file}:{line}: " if line else f"{file}: "
