"""The JSON files that a run writes, and reading them back."""

import json
import os
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from normwer.base.errors import InputError

T = TypeVar("T")

FORMAT = 1
LOCK, RESULTS, STATISTICS, REPORT = "lock.json", "results.json", "statistics.json", "report.html"


class DamagedError(InputError):
    """A stored file is not as a run wrote it."""


def read_stored(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(path.read_bytes())
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    except (ValueError, RecursionError) as error:
        problem = getattr(error, "msg", error)
        raise DamagedError(f"is not JSON: {problem}", path, getattr(error, "lineno", None)) from None
    stated = content.get("format") if isinstance(content, dict) else None
    if isinstance(stated, int) and stated > FORMAT:
        raise InputError(f"has format {stated}, and this normwer reads format {FORMAT}; upgrade it", path)
    if stated != FORMAT:
        raise DamagedError("has no format that `normwer run` writes", path)
    stored: dict[str, Any] = content
    return stored


def typed(content: dict[str, Any], kind: type[T], path: Path) -> T:
    try:
        return msgspec.convert(content, kind)
    except ValueError as error:
        raise DamagedError(f"is not the {kind.__name__.lower()} of a run: {error}", path) from None


def plain_data(value: object) -> Any:
    """As it would come back from a JSON file."""
    return json.loads(json.dumps(msgspec.to_builtins(value, enc_hook=str)))


def text_digest(text: str) -> str:
    """The hash of the file that holds this text."""
    return sha256(text.encode(errors="backslashreplace")).hexdigest()


def digest_of(path: str | Path) -> str:
    """The SHA-256 of a file, or nothing where there is none."""
    if not os.path.isfile(path):
        return ""
    with open(path, "rb") as file:
        return file_digest(file, "sha256").hexdigest()
