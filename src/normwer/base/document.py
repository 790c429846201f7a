"""YAML as strings, lists and mappings that remember their file and line."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, TypeVar, cast

import yaml

from normwer.base.errors import LimitError, NormwerError, ProfileError, unknown_name

Value = TypeVar("Value")

MAX_BYTES = 20_000_000
MAX_VALUES = 1_000_000
MAX_DEPTH = 50

# The base loader leaves every scalar a string, so `no` and `3:30` stay what the author typed.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Placed:
    file: object = None
    line: int | None = None


class Text(str, Placed):
    pass


class Blank(Text):
    """A key with nothing after it, as against an empty string in quotes."""


class Items(list[Any], Placed):
    pass


class Entries(dict[str, Any], Placed):
    pass


def placed_like(model: object, value: Value) -> Value:
    """A copy of a text, a list or a mapping that counts as written where `model` was."""
    kind: Any = Entries if isinstance(value, dict) else Items if isinstance(value, list) else Text
    placed = kind(value)
    placed.file, placed.line = getattr(model, "file", None), getattr(model, "line", None)
    return cast(Value, placed)


def error_at(value: object, message: str, kind: type[NormwerError] = ProfileError) -> NormwerError:
    """An error that names where `value` was written."""
    return kind(message, getattr(value, "file", None), getattr(value, "line", None))


def require_known(
    what: str, name: object, known: Collection[str], kind: type[NormwerError] = ProfileError
) -> None:
    if name not in known:
        raise error_at(name, unknown_name(what, str(name), known), kind)


def refuse_namesakes(what: str, names: Iterable[object]) -> None:
    seen = set()
    for name in names:
        if str(name) in seen:
            raise error_at(name, f"two {what}s are named {name!r}; give each its own name")
        seen.add(str(name))


def read_text(path: Path, named_at: object = None) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise error_at(named_at, f"cannot read {path}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise LimitError(f"a rule file may hold at most {MAX_BYTES:,} bytes", path)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ProfileError("not UTF-8 text; save the file as UTF-8", path, line) from None


def read_document(path: Path, named_at: object = None) -> Any:
    text = read_text(path, named_at)
    try:
        return _Builder(path).build(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        problem = ", ".join(filter(None, (error.context, error.problem)))
        written = "".join(text.split("\n")[line - 1 : line]) if line else ""
        if "\t" in written:
            problem += "; indent with spaces, not tabs"
        elif ": {" in written or "escape" in problem:
            problem += "; put single quotes around a pattern, or a text that starts with {"
        raise ProfileError(f"bad YAML: {problem}", path, line) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise ProfileError(f"bad YAML: {error.reason}", path, line) from None


class _Builder:
    """Builds values from parser events, so that depth and aliases are bounded before they cost anything."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.size = 0
        self.anchors: dict[str, tuple[Any, int]] = {}

    def build(self, text: str) -> Any:
        self.events = yaml.parse(text, Loader=_LOADER)
        documents = [self._value(next(self.events), 0) for event in self.events if _opens_document(event)]
        if len(documents) != 1:
            raise ProfileError(f"expected one YAML document, found {len(documents)}", self.path, 1)
        return documents[0]

    def _value(self, event: Any, depth: int) -> Any:
        line, size_before = event.start_mark.line + 1, self.size
        if depth > MAX_DEPTH:
            raise LimitError(f"YAML may nest at most {MAX_DEPTH} deep", self.path, line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        if event.tag:
            raise ProfileError(
                f"YAML tags are not allowed; quote {event.tag!r} if it is text", self.path, line
            )
        value: Text | Items | Entries
        if isinstance(event, yaml.ScalarEvent):
            if "\0" in event.value or "\b" in event.value:
                message = r"a value holds \0 or \b as a control character; put a pattern in single quotes"
                raise ProfileError(message, self.path, line)
            value = Text(event.value) if event.value or event.style else Blank()
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Items(self._children(depth))
        else:
            value = self._table(self._children(depth))
        value.file, value.line = self.path, line
        self._grow(1 + len(value) // 20 if isinstance(value, Text) else 1, line)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before
        return value

    def _children(self, depth: int) -> list[Any]:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self._value(event, depth + 1))
        return children

    def _table(self, children: list[Any]) -> Entries:
        table = Entries()
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, str):
                raise error_at(key, "a key must be text; put quotes around braces and brackets")
            if key in table:
                raise error_at(key, f"duplicate key {key!r}")
            table[key] = value
        return table

    def _alias(self, anchor: str, line: int) -> Any:
        if anchor not in self.anchors:
            raise ProfileError(f"alias *{anchor} has no finished anchor above it", self.path, line)
        value, size = self.anchors[anchor]
        self._grow(size, line)
        return value

    def _grow(self, size: int, line: int) -> None:
        self.size += size
        if self.size > MAX_VALUES:
            raise LimitError(f"YAML may expand to at most {MAX_VALUES:,} values", self.path, line)


def _opens_document(event: object) -> bool:
    return isinstance(event, yaml.DocumentStartEvent)
