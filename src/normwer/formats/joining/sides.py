"""One side of a comparison, and how Python values become one."""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from functools import partial
from typing import Any

import msgspec

from normwer.base.errors import InputError, quoted
from normwer.formats.format import InputFile
from normwer.formats.layout import Layout, is_null
from normwer.utterance import Utterance, is_table

_SHAPES = "a string, strings in order, a mapping from id to text, or a pathlib.Path"
_EXTENSION = len(".TextGrid")
_HINTS = {
    bytes: "; decode it first",
    list: "; join words with spaces, or give several references in Utterance.other_references",
    int: "; with pandas, read the table with dtype=str",
}


class Side(msgspec.Struct):
    """The reference, or one system's hypotheses, by id."""

    name: str
    utterances: dict[str, Utterance]
    layout: Layout
    # None for Python values.
    file: InputFile | None = None
    # As a file's, and shared with it.
    left_out: defaultdict[str, int] = msgspec.field(default_factory=partial(defaultdict, int))
    # A pandas column's index, where that does not give the ids.
    labels: Any = None

    def first_fields(self) -> Mapping[str, Any]:
        """Those of its first utterance, which show what kind the others have."""
        for utterance in self.utterances.values():
            return utterance.fields or {}
        return {}

    def has_recordings(self) -> bool:
        return "recording" in self.first_fields()

    def recording_names(self) -> set[str]:
        tables = (utterance.fields for utterance in self.utterances.values())
        return {str(fields["recording"]) for fields in tables if fields and "recording" in fields}


def side_of(name: str, values: Any, is_reference: bool) -> Side:
    labels: Any = getattr(values, "index", None)
    if getattr(labels, "inferred_type", "") == "string" and labels.is_unique and values.ndim == 1:
        values = values.to_dict()  # A pandas column that is indexed by id.
    utterances: dict[str, Utterance] = {}
    is_mapping = type(values) is not list and isinstance(values, Mapping)
    side = Side(name, utterances, Layout("id" if is_mapping else "position"))
    if hasattr(labels, "inferred_type") and side.layout.key == "position":
        side.labels = labels
    for key, value in _items(name, values):
        id = str(key)
        if isinstance(value, str):
            utterance = Utterance(id, value)
        elif isinstance(value, Utterance):
            if not is_mapping:
                id, side.layout.key = value.id, "id"
            utterance = value
        elif not is_null(value):
            hint = _HINTS.get(type(value), "")
            raise InputError(f"utterance {id} is {type(value).__name__}, not a string{hint}", name)
        elif is_reference:
            raise InputError(
                f"utterance {id} is {value}, not a string; an empty reference is ''. "
                "With pandas, keep_default_na=False keeps empty cells and words such as NA",
                name,
            )
        else:
            utterance = Utterance(id, "")
            side.layout.absent.append(id)
        if id in utterances:
            raise InputError(f"duplicate id {quoted(id)}", name)
        utterances[id] = utterance
    return side


def refuse_file_names(references: Any, systems: Mapping[str, Any]) -> None:
    """A string is always text, so the name of a file would be scored in place of what it holds."""
    names = []
    for side in (references, *systems.values()):
        # A sentence is not worth asking the disk about, and this may be called in a loop.
        if type(side) is str and (" " not in side or "." in side[-_EXTENSION:-1]):
            names.append(side)
    if not names:
        return
    # Without an extension or a folder, one of them may well be a word.
    files = [name for name in names if _is_file_name(name)]
    if not files and len(set(names)) == len(systems) + 1 and all(map(os.path.exists, names)):
        files = names
    if files:
        raise InputError(
            f"{quoted(files[0])} is the name of a file or folder; "
            f"to read it, give pathlib.Path({quoted(files[0])}), or to score it as text, put it in a list"
        )


def _is_file_name(name: str) -> bool:
    if "/" in name.strip("/") or (name.strip("./") and name.endswith("/")):
        return os.path.exists(name)
    return "." in name[-_EXTENSION:-1] and os.path.isfile(name)


def _items(name: str, values: Any) -> Iterable[tuple[object, object]]:
    if type(values) is list:
        return enumerate(values, 1)
    if isinstance(values, str | Utterance):
        return [(1, values)]
    if isinstance(values, Mapping):
        return values.items()
    if is_table(values):
        raise InputError("is a whole table; give one of its columns", name)
    if hasattr(values, "to_pylist"):  # Iterating an Arrow array gives Arrow's own scalars.
        values = values.to_pylist()
    unordered = isinstance(values, Set) and not hasattr(values, "mapping")
    listable = isinstance(values, Iterable) or hasattr(values, "__getitem__")
    if unordered or not listable or isinstance(values, bytes | bytearray):
        raise InputError(f"is {type(values).__name__}; give {_SHAPES}", name)
    return enumerate(values, 1)
