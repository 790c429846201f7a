"""Word lists that belong to a metric."""

import os
import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import msgspec

from normwer.base.document import read_text
from normwer.base.errors import InputError
from normwer.normalizers.profile import Profile

File = str | os.PathLike[str]

_BEFORE_TAB = re.compile(r"(?P<entry>[^\t]+)")
_FIRST_CSV_CELL = re.compile(r'(")?(?P<entry>(?(1)[^"]|[^,;\t])+)')


def lines_of(file: File) -> list[tuple[int, str]]:
    """The lines that hold something, with their numbers. Those that start with `# ` are comments."""
    lines = enumerate(read_text(Path(file).expanduser()).splitlines(), 1)
    return [(number, line.strip()) for number, line in lines if line.strip() and line.split()[0] != "#"]


def entries_of(source: File | Iterable[str]) -> list[str]:
    """The entries of a collection, or those in a file's first column."""
    if not isinstance(source, str | os.PathLike):
        return list(source)
    first_cell = _FIRST_CSV_CELL if Path(source).suffix.lower() == ".csv" else _BEFORE_TAB
    cells = (first_cell.match(line) for _, line in lines_of(source))
    if not (entries := [cell["entry"] for cell in cells if cell]):
        raise InputError("this list is empty", source)
    return entries


def as_words(texts: Iterable[str], profile: Profile) -> list[str]:
    """Each text normalized. Where a segmenter finds the words, a listed word stays in one piece."""
    normalized = profile.normalize_all(list(texts))
    if profile.segmenter is None:
        return normalized
    from normwer.normalizers.segmenters.scripts import unspaced

    return list(map(unspaced, normalized))


def digest(content: object) -> str:
    return sha256(msgspec.json.encode(content, order="sorted")).hexdigest()[:12]
