"""Finds which of many items is past a limit. They are worked on in bulk, so the error does not say."""

from collections.abc import Callable
from math import isqrt
from typing import Any, TypeVar

from normwer.base.errors import LimitError

Item = TypeVar("Item")


class TextLimitError(LimitError):
    """One of many texts is past a limit. `index` counts from 0, and `reason` is the bare message."""

    def __init__(self, name: str, index: int, reason: str) -> None:
        super().__init__(f"{name}: {reason}")
        self.name, self.index, self.reason = name, index, reason

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.name, self.index, self.reason)


def limit_met(work: Callable[[list[Item]], object], items: list[Item]) -> LimitError | None:
    try:
        work(items)
    except LimitError as error:
        return error
    return None


def narrow_down(
    work: Callable[[list[Item]], object], items: list[Item], error: LimitError
) -> tuple[range, LimitError]:
    """The first item that fails alone, and its error. Where none does, a run of items that fail together.

    It takes two rounds. Halving would take many, and each may wait for a pattern's time to run out.
    """
    found = range(len(items))
    for size in (isqrt(len(items)), 1):
        parts = [found[start : start + size] for start in range(0, len(found), size)]
        for part in parts if len(parts) > 1 else ():
            if own := limit_met(work, items[part.start : part.stop]):
                found, error = part, own
                break
        else:
            if size > 1:
                break
    return found, error
