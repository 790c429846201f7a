"""The base of what an analysis gives back."""

from math import isfinite
from typing import Any

import msgspec

from normwer.scoring.counts import Counts


class Record(msgspec.Struct):
    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON, with None for an undefined rate."""
        return {name: plain(value) for name, value in msgspec.structs.asdict(self).items()}


def plain(value: Any) -> Any:
    if isinstance(value, Record | Counts):
        return value.to_dict()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    return None if isinstance(value, float) and not isfinite(value) else value
