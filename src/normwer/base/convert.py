"""Turns a document's strings into typed options, naming the line of whatever does not fit."""

from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

import msgspec

from normwer.base.document import Blank, error_at, require_known
from normwer.base.errors import NormwerError

T = TypeVar("T")

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SHAPES: dict[type, str] = {str: "a single value", list: "a list", dict: "a mapping"}


class Options(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """The base of every block of settings."""


def convert(value: Any, kind: type[T]) -> T:
    """Strings keep their identity, so later errors can still name their lines."""
    return cast(T, _convert(value, kind))


def _convert(value: Any, kind: Any) -> Any:
    if kind is Any or (kind is str and isinstance(value, str)):
        return value
    shape = dict if isinstance(value, dict) else list if isinstance(value, list) else str
    choices = _choices(kind)
    if shape not in choices:
        if value == "":  # A key with nothing after it.
            return _convert(next(iter(choices))(), kind)
        if shape is str and list in choices:
            return _convert([value], kind)
        hint = "; put quotes around text that starts with { or [" if str in choices else ""
        if shape is list and choices.get(dict, (None,))[0] is dict:
            hint += "; give each word its replacement, after a colon, or after a tab in a word list"
        raise error_at(value, f"expected {' or '.join(_SHAPES[each] for each in choices)}{hint}")
    kind, arguments = choices[shape]
    if shape is str:
        return _scalar(value, kind, arguments)
    if shape is list:
        return [_convert(item, arguments[0]) for item in value]
    if not arguments:
        return _struct(value, kind)
    if str in _plain(arguments[1]):  # Word lists are long, and mostly plain strings.
        if blank := next((key for key, item in value.items() if isinstance(item, Blank)), None):
            raise error_at(blank, f'{blank!r} has no value; write "" if you mean nothing')
        return {k: v if isinstance(v, str) else _convert(v, arguments[1]) for k, v in value.items()}
    return {key: _convert(item, arguments[1]) for key, item in value.items()}


def _plain(kind: Any) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


@cache
def _choices(kind: Any) -> dict[type, tuple[Any, tuple[Any, ...]]]:
    """The member of a union that takes each shape of value."""
    choices = {}
    for member in _plain(kind):
        origin = get_origin(member) or member
        if origin is not NoneType:
            is_struct = isinstance(origin, type) and issubclass(origin, msgspec.Struct)
            shape = dict if is_struct else origin if origin in (list, dict) else str
            choices[shape] = origin, get_args(member)
    return choices


def _scalar(value: Any, kind: Any, allowed: tuple[Any, ...]) -> Any:
    if kind is Literal:
        require_known("value", value, allowed)
        return value
    if kind is str:
        return value if isinstance(value, str) else str(value)
    try:
        return _BOOLEANS[str(value).lower()] if kind is bool else kind(value)
    except (KeyError, ValueError):
        expected = {bool: "true or false", int: "a whole number"}.get(kind, "a number")
        raise error_at(value, f"expected {expected}, found {value!r}") from None


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, tuple[str, Any]]:
    hints = get_type_hints(kind)
    names = zip(kind.__struct_encode_fields__, kind.__struct_fields__, strict=True)
    return {key: (name, hints[name]) for key, name in names}


def _struct(table: dict[str, Any], kind: type[msgspec.Struct]) -> Any:
    fields, values = _fields(kind), {}
    for key, value in table.items():
        require_known("key", key, fields)
        name, hint = fields[key]
        values[name] = _convert(value, hint)
    try:
        return kind(**values)
    except ValueError as error:  # From the struct's own checks.
        raise error if isinstance(error, NormwerError) else error_at(table, str(error)) from None
    except TypeError:
        fields_needed = (field.encode_name for field in msgspec.structs.fields(kind) if field.required)
        raise error_at(table, f"missing key {next(k for k in fields_needed if k not in table)!r}") from None
