"""Files that are packed, as their last extension shows."""

import sys
from importlib import import_module
from os.path import splitext
from pathlib import PurePath
from types import ModuleType

_LIBRARIES = {
    ".gz": "gzip",
    ".bz2": "bz2",
    ".xz": "lzma",
    ".zst": "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd",
}


def packer_of(name: str) -> ModuleType | None:
    """The library whose `open` reads and writes this file."""
    library = _LIBRARIES.get(splitext(name)[1].lower())
    return import_module(library) if library else None


def without_packing(name: str) -> str:
    rest, ending = splitext(name)
    return rest if ending.lower() in _LIBRARIES else name


def unpacked_name(name: str) -> PurePath:
    return PurePath(without_packing(name))
