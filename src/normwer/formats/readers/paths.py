"""Dotted paths into nested data: `results.0.text` takes one item, and `results.*.text` every item."""

from functools import lru_cache
from typing import Any

Place = tuple[Any, Any]
"""A list or an object, and a key in it."""


class SeveralItemsError(ValueError):
    """A path meets a list, and does not say which of its items it means."""


def is_path(name: str) -> bool:
    return ("." in name or "[" in name) and bool(_steps(name))


@lru_cache(maxsize=256)
def _steps(path: str) -> list[str]:
    return [step for step in path.replace("[]", ".*").replace("[", ".").replace("]", "").split(".") if step]


def places(data: Any, path: str) -> list[Place]:
    """Wherever the path leads. That is nowhere if a step is missing."""
    found: list[Place] = [([data], 0)]
    for step in _steps(path):
        found = [place for holder, key in found for place in _step_into(holder[key], step)]
    return found


def split_at_list(path: str) -> tuple[str, str]:
    """The path as far as its last `*`, and the rest. The first is empty where there is none."""
    steps = _steps(path)
    count = len(steps) - steps[::-1].index("*") if "*" in steps else 0
    return ".".join(steps[:count]), ".".join(steps[count:])


def values(data: Any, path: str) -> list[Any]:
    return [holder[key] for holder, key in places(data, path)]


def _step_into(value: Any, step: str) -> list[Place]:
    if isinstance(value, dict):
        return [(value, key) for key in (value if step == "*" else [step]) if key in value]
    if not isinstance(value, list) or not value:
        return []
    if step == "*":
        return [(value, number) for number in range(len(value))]
    if step.removeprefix("-").isdecimal():
        return [(value, int(step))] if -len(value) <= int(step) < len(value) else []
    # The items may be parts of the speech or rival guesses at it.
    if len(value) > 1:
        raise SeveralItemsError(
            f"meets a list of {len(value):,} before {step!r}; write 0.{step} for the first item, "
            f"or *.{step} for all of them in order"
        )
    return _step_into(value[0], step) if isinstance(value[0], dict) else []
