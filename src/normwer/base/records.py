"""Results as plain data for JSON, which has no NaN."""

from math import isfinite
from typing import Any

import msgspec


class PlainData(msgspec.Struct):
    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON, with None for an undefined rate."""
        return {name: plain(value) for name, value in msgspec.structs.asdict(self).items()}


def plain(value: Any) -> Any:
    if isinstance(value, float):
        return value if isfinite(value) else None
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    return value.to_dict() if hasattr(value, "to_dict") else value
