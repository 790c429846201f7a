"""JSON that is safe to print."""

import json
import re
from typing import Any

from normwer.reports.terminal import UNPRINTABLE

_UNPRINTABLE_IN_STRING = re.compile(f"(?!\n){UNPRINTABLE.pattern}")


def to_json(value: Any, indent: int | None = 2) -> str:
    text = json.dumps(value, indent=indent, ensure_ascii=False, allow_nan=False)
    return _UNPRINTABLE_IN_STRING.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
