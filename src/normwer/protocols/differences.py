"""Says where two pieces of plain data differ."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import takewhile, zip_longest
from typing import Any, NamedTuple

ABSENT: Any = object()

_LABELS = ("name", "system", "field", "value")
_WIDTH = 70


class DataChange(NamedTuple):
    path: tuple[str, ...]
    old: Any
    new: Any
    # The nearest value on the new side that knows its file and line.
    place: Any
    # Whether a mapping has gained a key, as against a list an item.
    is_new_key: bool = False

    def describe(self, old: str = "was", new: str = "is now") -> str:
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
