"""Python values as a side."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from normwer.errors import InputError
from normwer.formats.side import Layout, Side, quoted
from normwer.utterance import Utterance

_SHAPES = "a string, strings in order, a mapping from id to text, or a pathlib.Path"
_HINTS = {
    bytes: "; decode it first",
    list: "; join words with spaces, or give several references in Utterance.other_references",
    int: "; with pandas, read the table with dtype=str",
}


def side_of(name: str, values: Any, is_reference: bool) -> Side:
    labels: Any = getattr(values, "index", None)
    if getattr(labels, "inferred_type", "") == "string" and labels.is_unique and values.ndim == 1:
        values = values.to_dict()  # A pandas column that is indexed by id.
    utterances: dict[str, Utterance] = {}
    side = Side(name, utterances, Layout("id" if isinstance(values, Mapping) else "position"))
    for key, value in _items(name, values):
        id = str(key)
        if isinstance(value, str):
            utterance = Utterance(id, value)
        elif isinstance(value, Utterance):
            if not isinstance(values, Mapping):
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


def is_null(value: object) -> bool:
    """None, NaN or pandas.NA."""
    return value is None or (isinstance(value, float) and value != value) or type(value).__name__ == "NAType"


def _items(name: str, values: Any) -> Iterable[tuple[object, object]]:
    if isinstance(values, str | Utterance):
        return [(1, values)]
    if isinstance(values, Mapping):
        return values.items()
    if hasattr(values, "columns") or hasattr(values, "column_names"):
        raise InputError("is a whole table; give one of its columns", name)
    if hasattr(values, "to_pylist"):  # Iterating an Arrow array gives Arrow's own scalars.
        values = values.to_pylist()
    unordered = isinstance(values, Set) and not hasattr(values, "mapping")
    listable = isinstance(values, Iterable) or hasattr(values, "__getitem__")
    if unordered or not listable or isinstance(values, bytes | bytearray):
        raise InputError(f"is {type(values).__name__}; give {_SHAPES}", name)
    return enumerate(values, 1)
